"""What a Frame and its pilot bring to a campaign's Mission. All of it is house rules."""

from dataclasses import dataclass
from typing import Final

from hardpoint.games.battlechrome.play.model.parts import System

BLOWN_APART: Final = 2  # a last hit of this much more than a Frame's Integrity leaves nothing to mend

# By the id that is stored. Each acts all the time, as an Action card's effect does for one turn.
EDGES: Final[dict[str, tuple[str, str, int]]] = {
    "marksman": ("Marksman", "accuracy", 1),
    "elusive": ("Elusive", "silhouette", -1),
    "leadfoot": ("Leadfoot", "speed", 1),
}


@dataclass(eq=False)
class Service:
    """The `missing` Systems were Destroyed in earlier Missions, and are no part of the Frame's design."""

    pilot: str
    edges: list[tuple[str, str, int]]
    missing: list[System]
