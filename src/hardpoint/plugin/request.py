"""What a battle is set up from."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from hardpoint.content.sources import Source


@dataclass(frozen=True)
class Request:
    """What somebody asked of a new battle. Whatever is left out, the scenario supplies."""

    scenario: Source | None = None
    forces: Sequence[Source] | None = None
    teams: Sequence[int] | None = None  # a number for each seat
    settings: Mapping[str, Any] = field(default_factory=dict)
    seats: int | None = None  # how many seats the caller has players for
    allow_paths: bool = True  # false for anything that came over HTTP
    guests: tuple[int, ...] = ()  # seats for which the game picks none of the user's own designs

    def is_plain(self) -> bool:
        """True if it holds nothing but words and numbers."""
        values = (self.scenario, *(self.forces or ()), *self.settings.values())
        return all(isinstance(value, str | int | float | None) for value in values)
