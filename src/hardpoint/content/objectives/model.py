"""Objectives bound to one battle's sides, units and areas. A unit is its place in the game's list of them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum


@dataclass(frozen=True)
class Member:
    """A unit. A file may call it by any of its `names`, of which the first is the one that is shown."""

    team: int
    names: Sequence[str]


class Fate(StrEnum):
    WAITING = "waiting"
    PRESENT = "present"
    LOST = "lost"
    GONE = "gone"  # it left the table whole, and so is never also lost


@dataclass(frozen=True)
class Survey:
    """How a battle stands, as far as objectives ask."""

    round: int
    fates: Sequence[Fate]  # by unit
    inside: Mapping[str, Collection[int]]  # for each of `Objectives.areas`, the units that stand in it
    scores: Sequence[int]  # by team
    cannot_hold: Collection[int] = ()  # such as aircraft: they neither hold an area nor contest it
    out: Collection[int] = ()  # the teams that are beaten, whose objectives are no longer judged


@dataclass(frozen=True)
class Condition:
    """`number` is its round, its score, its rounds in a row, or how many of its `units` are needed."""

    test: str
    number: int = 0
    area: str = ""
    teams: tuple[int, ...] = ()
    units: tuple[int, ...] = ()
    parts: tuple["Condition", ...] = ()
    who: str = ""  # its units or its side, in words


@dataclass(frozen=True)
class Objective:
    """One side's. An entry of the file that is every side's makes one for each, with the same `entry`."""

    entry: int
    team: int
    name: str
    when: Condition
    points: int
    wins: bool
    arrivals: tuple[int, ...]
    at: str
    message: str
    repeats: bool


@dataclass(frozen=True)
class Objectives:
    """A battle's progress is a list of numbers: how often each has been met, and then the `streaks`."""

    listed: Sequence[Objective] = ()
    members: Sequence[Member] = ()
    areas: Sequence[str] = ()  # those that they name, as the game spells them
    streaks: Sequence[tuple[str, int]] = ()  # each area and team whose rounds in a row are counted
    round_word: str = "round"

    def __bool__(self) -> bool:
        return bool(self.listed)

    def start(self) -> list[int]:
        return [0] * (len(self.listed) + len(self.streaks))

    def reserves(self) -> list[int]:
        """The units that wait off the table at the start."""
        return sorted({unit for objective in self.listed for unit in objective.arrivals})

    def pending(self, progress: Sequence[int]) -> list[Objective]:
        return [each for each, times in zip(self.listed, progress, strict=False) if each.repeats or not times]

    def streak(self, progress: Sequence[int], area: str, team: int) -> int:
        return progress[len(self.listed) + self.streaks.index((area, team))]


NO_OBJECTIVES = Objectives()
