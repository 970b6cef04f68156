"""A market in which a side buys any number of units."""

from abc import abstractmethod
from functools import cached_property
from math import exp
from statistics import fmean

from hardpoint.engine.dice import Dice
from hardpoint.plugin.markets.market import UNIT, Contest, Force, Market, Ware, between, how_many

SIZES = (0.7, 1.3)  # of a contest's forces, against the scenario's own
SHARES = (0.35, 0.85)  # of its side's points that go on the unit which is tried
LEAST_SHARED = 0.15
MOST_COPIES = 24


class Armies(Market):
    most_units: int  # on one side

    @abstractmethod
    def stock_units(self) -> Force:
        """The armed stock units that may play in this battle."""

    def variants(self, part: Ware, dice: Dice) -> tuple[Ware, Ware] | None:
        """If units have parts: a random stock unit with this one, and with another in its place."""
        return None

    @cached_property
    def field(self) -> Force:
        return [unit for unit in self.stock_units() if unit.cost > 0]

    @cached_property
    def _own_forces(self) -> list[Force]:
        return self.fielded()

    def usual_points(self, ware: Ware | None = None, price: float = 0) -> float:
        """What a side has in this scenario, with the ware at that price."""
        forces = [self.repriced(force, ware, price) if ware else force for force in self._own_forces]
        return fmean(self.budget(seat) or self.cost(force) for seat, force in enumerate(forces))

    def problems(self, force: Force) -> list[str]:
        return [f"A side has at most {self.most_units} units."] if len(force) > self.most_units else []

    def contest(self, ware: Ware, price: float, spread: float, dice: Dice) -> Contest | None:
        """Both sides start from the same stock units, so that errors in those prices cancel."""
        tried: tuple[Ware, ...] | None = (ware,) if ware.kind == UNIT else self.variants(ware, dice)
        if tried is None:
            return None
        one, *other = self.repriced(list(tried), ware, price)
        on_sale = self.repriced([unit for unit in self.field if not unit.is_a(ware)], ware, price)
        size, share = self.usual_points(ware, price) * between(*SIZES, dice), between(*SHARES, dice)
        copies = max(1, min(round(share * size / one.cost), int(share * MOST_COPIES)))
        shared = max(copies * one.cost * (1 - share) / share, size * LEAST_SHARED)
        own = foe = base = self.filled([], shared, on_sale, dice)
        for _ in range(copies):
            if not self.problems([*own, one]):
                own, foe = [*own, one], [*foe, *other]
        if own is base:
            return None
        ratio = exp(between(-spread, spread, dice))

        def brought_to(force: Force, points: float) -> Force:
            if ware.kind == UNIT or not on_sale:
                return self.filled(force, points, on_sale, dice)
            number = how_many(points - self.cost(force), self.cost(on_sale) / len(on_sale), dice)
            return [*force, *(dice.pick(on_sale, "purchase") for _ in range(number))]

        if self.cost(own) > self.cost(foe) * ratio:
            foe = brought_to(foe, self.cost(own) / ratio)
        else:
            own = brought_to(own, self.cost(foe) * ratio)
        if not foe or self.problems(foe) or self.problems(own):
            return None
        return self.side(own, ware), self.side(foe, ware)
