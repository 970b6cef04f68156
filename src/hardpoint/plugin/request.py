"""What a battle is set up from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from hardpoint.content.references import Wanted
from hardpoint.content.sources import Source

PLAIN = (str, int, float, type(None))


@dataclass(frozen=True)
class Request:
    """What somebody asked of a new battle. Whatever is left out, the scenario supplies."""

    scenario: Wanted | None = None
    forces: Sequence[Source] | None = None
    teams: Sequence[int] | None = None  # a number for each seat
    settings: Mapping[str, Any] = field(default_factory=dict)
    seats: int | None = None  # how many seats the caller has players for
    allow_paths: bool = True  # false for anything that came over HTTP
    guests: tuple[int, ...] = ()  # seats for which the game picks none of the user's own designs
    bots: bool = False  # true if it is known that a bot will play

    def cache_key(self) -> tuple[object, ...] | None:
        """None unless it holds nothing but words and numbers."""
        forces = None if self.forces is None else tuple(self.forces)
        settings = [one for it in self.settings.values() for one in (it if isinstance(it, list) else [it])]
        for value in (self.scenario, *(forces or ()), *settings):
            if not isinstance(value, PLAIN):
                return None
        teams = None if self.teams is None else tuple(self.teams)
        asker = self.seats, self.allow_paths, self.guests, self.bots
        return self.scenario, forces, teams, repr(self.settings), asker
