"""What a battle of a matchup comes to."""

from dataclasses import dataclass, field

from hardpoint.plugin.tools import DamageDealt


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


@dataclass(frozen=True)
class Crash:
    number: int
    seed: int
    seating: list[int]
    fault: str
