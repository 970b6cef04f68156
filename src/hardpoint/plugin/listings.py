"""What a game says about its units and scenarios."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NotRequired

from typing_extensions import TypedDict

from hardpoint.base.json_types import Json


@dataclass(frozen=True)
class UnitListing:
    id: str
    name: str
    cost: float
    source: str  # "book", "house" or "user"
    summary: str


@dataclass(frozen=True)
class SideListing:
    name: str
    force: Json | None = None  # what the scenario gives it, where `forces` has only a stand-in for that


@dataclass(frozen=True)
class ScenarioListing:
    id: str
    name: str
    source: str
    summary: str
    players: int  # by default
    forces: Sequence[str] | None  # each seat's by default; None if it takes no forces
    free_for_all: bool
    settings: Mapping[str, Any]  # its own values for the game's settings
    sides: Sequence[SideListing] = ()  # by seat, if it names them


class VerdictJson(TypedDict):
    name: str
    legal: bool
    cost: float
    problems: list[str]
    kind: NotRequired[str]
    notes: NotRequired[list[str]]


@dataclass(frozen=True)
class Verdict:
    name: str
    cost: float
    problems: Sequence[str]
    notes: Sequence[str] = ()  # what is legal, but should be known
    kind: str = ""  # where it is asked for, or is not that of a design

    def to_json(self) -> VerdictJson:
        problems = list(self.problems)
        data = VerdictJson(name=self.name, legal=not problems, cost=self.cost, problems=problems)
        if self.kind:
            data["kind"] = self.kind
        return {**data, "notes": list(self.notes)} if self.notes else data
