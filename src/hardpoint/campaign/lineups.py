"""What a side may field in a mission, what it is lent, and its strongest choice."""

from collections.abc import Sequence
from functools import cached_property

from hardpoint.base.english import count
from hardpoint.base.errors import IllegalAction
from hardpoint.campaign import house, names
from hardpoint.campaign.model import Fielded, Mission
from hardpoint.campaign.war import War

BANDS = 200  # lineups are compared to one part in so many of the limit, which bounds the search


class Muster:
    """One side before one mission."""

    def __init__(self, war: War, side: int, mission: Mission) -> None:
        self.war, self.side, self.mission = war, side, mission
        self.roster = war.state.rosters[side]
        self.limit = war.limit(side, mission)
        self.fewest, self.most = mission.fewest[side], mission.most[side]
        self.guaranteed = self.limit * house.GUARANTEE / 100
        self.values = {id: war.value(side, id) for id in self.roster.active() if not self.kept_out(id)}
        lent = [design for design in war.plan.sides[side].loans if not war.bars(mission, side, design)]
        self.loan_costs = {design: war.design(design).cost for design in lent}

    def kept_out(self, id: int) -> str:
        """Why a unit cannot go, in a few words."""
        unit = self.roster.units[id]
        unfit = self.war.design(unit.design).unfit(unit.damage)
        return unfit or self.war.bars(self.mission, self.side, unit.design)

    def value(self, units: Sequence[int]) -> int:
        return sum(self.values[id] for id in units)

    def fits(self, number: int, value: int) -> bool:
        """With room left for the loans that must make up the number."""
        room = max(0, self.fewest - number) * min(self.loan_costs.values())
        return number <= self.most and value + room <= self.limit

    @cached_property
    def _rival(self) -> int | None:
        """The unit that a bot sends wherever the file says, and keeps at home elsewhere."""
        pilots = {id: self.roster.flown_by(id) for id in self.values if self.war.is_bot(self.side)}
        return next(
            (id for id, it in pilots.items() if it is not None and self.roster.pilots[it].rival), None
        )

    @cached_property
    def _candidates(self) -> list[tuple[int, ...]]:
        """Each has the rival first, and then its dearest units."""
        found: dict[tuple[int, int, bool], tuple[tuple[int, ...], int]] = {(0, 0, False): ((), 0)}
        for id in sorted(self.values, key=lambda id: (id != self._rival, -self.values[id])):
            for units, value in list(found.values()):
                units, value = (*units, id), value + self.values[id]
                if self.fits(len(units), value):
                    key = len(units), value * BANDS // self.limit, self._rival in units
                    if key not in found or value > found[key][1]:
                        found[key] = units, value
        return [units for units, _ in found.values()]

    @cached_property
    def is_short(self) -> bool:
        return not any(
            len(it) >= self.fewest and self.value(it) >= self.guaranteed for it in self._candidates
        )

    def loans(self, units: Sequence[int]) -> list[int]:
        """The designs that make up the number, and bring the value as near to the guarantee as they can."""
        lent: list[int] = []
        value = self.value(units)
        while self.is_short:
            number, lacking = len(units) + len(lent), self.guaranteed - value
            costs = {it: cost for it, cost in self.loan_costs.items() if self.fits(number + 1, value + cost)}
            share = lacking / max(1, self.fewest - number)
            best = min(costs, key=lambda design: abs(costs[design] - share), default=None)
            if best is None or (number >= self.fewest and costs[best] >= 2 * lacking):
                break
            lent.append(best)
            value += costs[best]
        return lent

    def strength(self, units: Sequence[int]) -> int:
        return self.value(units) + sum(self.loan_costs[design] for design in self.loans(units))

    def best(self) -> list[int]:
        def merit(units: tuple[int, ...]) -> float:
            strength, wanted = self.strength(units), (self._rival in units) == self.mission.rival
            return strength + self.value(units) / 2 + self.limit * (wanted and strength >= self.limit / 2)

        return list(
            max((it for it in self._candidates if self.is_short or len(it) >= self.fewest), key=merit)
        )

    def check(self, units: Sequence[int]) -> None:
        word = self.war.rules.unit_word
        if len(set(units)) < len(units):
            raise IllegalAction(f"A {word} is named twice.")
        for id in units:
            if id not in self.roster.active():
                raise IllegalAction(f"The roster has no {word} {id}.")
            if id not in self.values:
                raise IllegalAction(f"{self.roster.units[id].name} cannot go: {self.kept_out(id)}.")
        value = self.value(units)
        if len(units) > self.most:
            raise IllegalAction(f"This mission takes at most {count(self.most, word)}.")
        if value > self.limit:
            raise IllegalAction(f"These are worth {value}, and the mission's limit is {self.limit}.")
        if len(units) < self.fewest and not (self.is_short and self.fits(len(units), value)):
            raise IllegalAction(f"This mission needs {count(self.fewest, word)} within its limit.")


def engage(war: War) -> None:
    """Fix both forces for the battle."""
    taken, armies = war.unit_names(), []
    for side, roster in enumerate(war.state.rosters):
        assert roster.lineup is not None
        army = [war.fielded(side, id) for id in roster.lineup]
        for design in Muster(war, side, war.mission).loans(roster.lineup):
            taken.append(names.drawn(names.UNIT_NAMES, taken, war.dice(f"loan {war.battles} {len(taken)}")))
            army.append(Fielded(name=taken[-1], design=design))
        armies.append(army)
    war.state.fielded = armies
