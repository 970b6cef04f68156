"""What a battle of a matchup comes to."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from hardpoint.plugin.tools import DamageDealt

if TYPE_CHECKING:
    from hardpoint.plugin.chronicle import Doing, Option

DRAW = -1  # in the place of a side that wins, or leads


@dataclass(frozen=True)
class Outcome:
    """`rounds` and `damage` are known only in a detailed matchup."""

    number: int
    seed: int
    seating: list[int]  # the entrant in each seat
    winners: list[int]  # seats
    scores: list[int]  # by seat
    reason: str
    decisions: int
    rounds: int = 0
    damage: list[DamageDealt] = field(default_factory=list)  # one total for each seat's weapon

    def won_by(self, entrant: int) -> bool:
        return self.seating.index(entrant) in self.winners


@dataclass(frozen=True, kw_only=True)
class CampaignOutcome(Outcome):
    """A whole campaign's, in which a seat is a side."""

    battles: list[tuple[int, int | None, bool]]  # each one's mission, its winner, and if the loser withdrew
    kept: int  # how many of the player's first units are still on the roster


class EventRow(NamedTuple):
    round: int
    kind: str
    actor_seat: int | None
    actor: str | None
    target_seat: int | None
    target: str | None
    weapon: str | None
    damage: int | None
    details: str  # the event's own fields, as JSON


@dataclass(frozen=True)
class Survey:
    """What a report draws of one battle. Each whole number in a key is a seat."""

    marks: Counter[tuple[Doing, int, tuple[float, float]]]
    attacks: Counter[tuple[int, str]]  # by weapon
    leaders: list[list[int]] = field(default_factory=list)  # after each round but the last
    offered: set[tuple[int, Option]] = field(default_factory=set)
    taken: set[tuple[int, Option]] = field(default_factory=set)


@dataclass(frozen=True, kw_only=True)
class Watched(Outcome):
    """With whatever its matchup's `Watch` asked for."""

    events: list[EventRow]
    record: bytes
    survey: Survey | None


@dataclass(frozen=True)
class Crash:
    number: int
    seed: int
    seating: list[int]
    fault: str
