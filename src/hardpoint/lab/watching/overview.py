"""Many battles' surveys, summed up by side."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import pairwise

from hardpoint.geometry.plane import Point
from hardpoint.lab.outcome import DRAW, Outcome, Survey
from hardpoint.plugin.chronicle import WEAPONS, Doing, Option


@dataclass
class Lead:
    """How battles stood at one moment, of those that went on from it."""

    by_side: Counter[int] = field(default_factory=Counter)
    lost: int = 0  # by the side that led

    @property
    def held(self) -> int:
        """The battles in which some side led."""
        return self.by_side.total() - self.by_side[DRAW]


@dataclass
class Use:
    """Each side of each battle counts once in `offered` and `taken`."""

    offered: int = 0
    taken: int = 0
    attacks: int = 0
    damage: int = 0


class Overview:
    def __init__(self) -> None:
        self.battles = 0
        self.by_seat: defaultdict[tuple[Doing, int], Counter[Point]] = defaultdict(Counter)
        self.by_side: defaultdict[tuple[Doing, int], Counter[Point]] = defaultdict(Counter)
        self.after: defaultdict[int, Lead] = defaultdict(Lead)  # by round
        self.halfway = Lead()
        self.ended: defaultdict[int, Counter[int]] = defaultdict(Counter)  # by last round, the winning side
        self.changed_hands = 0  # battles in which one side led, and another later led or won
        self.uses: defaultdict[Option, Use] = defaultdict(Use)

    def add(self, outcome: Outcome, survey: Survey, sides: list[int]) -> None:
        """`sides` has the side in each seat. Allies go by the first of their sides."""
        self.battles += 1
        for (doing, seat, cell), times in survey.marks.items():
            self.by_seat[doing, seat][cell] += times
            self.by_side[doing, sides[seat]][cell] += times
        self._add_leads(outcome, survey, sides)
        for _, option in survey.offered:
            self.uses[option].offered += 1
        for _, option in survey.taken:
            self.uses[option].taken += 1
        for (_, weapon), attacks in survey.attacks.items():
            self.uses[Option(WEAPONS, weapon)].attacks += attacks
        for _, weapon, points in outcome.damage:
            self.uses[Option(WEAPONS, weapon)].damage += points

    def _add_leads(self, outcome: Outcome, survey: Survey, sides: list[int]) -> None:
        def side_of(seats: list[int]) -> int:
            return min((sides[seat] for seat in seats), default=DRAW)

        rounds = len(survey.leaders) + 1
        self.ended[rounds][side_of(outcome.winners)] += 1
        for round, seats in enumerate(survey.leaders, 1):
            for lead in [self.after[round], *[self.halfway] * (round == rounds // 2)]:
                lead.by_side[side_of(seats)] += 1
                lead.lost += bool(seats and outcome.winners) and set(seats).isdisjoint(outcome.winners)
        ahead = [set(seats) for seats in [*survey.leaders, outcome.winners] if seats]
        self.changed_hands += any(before.isdisjoint(after) for before, after in pairwise(ahead))
