"""What a battle is set up from."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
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

    def names_only(self, unit_ids: Collection[str], scenario_ids: Collection[str]) -> bool:
        """True if it uses nothing but ids and plain settings, so that what it leads to can be cached."""
        return (
            (self.scenario is None or (isinstance(self.scenario, str) and self.scenario in scenario_ids))
            and all(isinstance(force, str) and force in unit_ids for force in self.forces or ())
            and all(isinstance(value, str | int | float | None) for value in self.settings.values())
        )

    def __hash__(self) -> int:
        return hash((self.scenario, *(self.forces or ())))
