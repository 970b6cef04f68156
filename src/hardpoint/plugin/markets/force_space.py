"""The design space of a game in which a force is a list of units, bought with points."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TypeVar

from hardpoint.base.json_types import Json
from hardpoint.engine.dice import Dice
from hardpoint.plugin.design_space import DesignSpace

T = TypeVar("T")

NEAR_ENOUGH = 0.95  # of the points. A force that spends so much is left as it is


def scaled(units: Sequence[T], prices: Sequence[float], points: float, most: int) -> list[T] | None:
    """The units in turn, over and over, while the points last. None if it spends about so much already."""
    if NEAR_ENOUGH * points <= sum(prices) <= points or not any(prices):
        return None
    force: list[T] = []
    for turn in range(most):
        for unit, price in zip(units, prices, strict=True):
            if price <= points and len(force) < most and (price or not turn):
                force.append(unit)
                points -= price
    return force


class ForceSpace(DesignSpace):
    """A unit goes by its id."""

    matches_opponents = True

    def __init__(self, prices: Mapping[str, float], points: float, most_units: int) -> None:
        self._prices = {id: price for id, price in prices.items() if 0 < price <= points}
        self._points = points
        self._most = most_units

    @abstractmethod
    def read(self, design: Json) -> list[str]: ...

    @abstractmethod
    def written(self, numbers: Counter[str]) -> Json: ...

    @abstractmethod
    def name_of(self, id: str) -> str: ...

    def allows(self, units: list[str]) -> bool:
        """Apart from their price and their number."""
        return True

    def sample(self, dice: Dice) -> Json:
        """Mostly of one, two or three kinds of unit."""
        kinds = [
            dice.pick(list(self._prices), "unit") for _ in range(dice.roll(3, "kinds") * bool(self._prices))
        ]
        return self._spent([], kinds, dice)

    def vary(self, design: Json, dice: Dice) -> Json:
        """One unit or all of one kind go, or one is added and others make way. Savings are spent."""
        units, change = self.read(design), dice.roll(4, "change")
        if not units or not self._prices:
            return self.sample(dice)
        wanted = dice.pick(units if dice.roll(2, "source") == 1 else list(self._prices), "unit")
        if change == 1:
            gone = dice.pick(units, "kind")
            units = [id for id in units if id != gone]
        elif change == 2:
            dice.draw(units, "unit")
        order = [wanted, *(dice.draw(units, "kept") for _ in range(len(units)))]
        return self._spent(order, [wanted], dice)

    def describe(self, design: Json) -> str:
        numbers = Counter(map(self.name_of, self.read(design)))
        return ", ".join(name if n == 1 else f"{n} × {name}" for name, n in numbers.items())

    def force(self, units: Sequence[str]) -> Json:
        """The dearest first, so that equal forces are written alike."""
        return self.written(Counter(sorted(units, key=lambda id: (-self._prices.get(id, 0), id))))

    def _spent(self, wanted: list[str], favoured: list[str], dice: Dice) -> Json:
        """As many of the wanted as fit, then more of the favoured kinds, and then whatever still fits."""
        units: list[str] = []

        def fits(id: str) -> bool:
            more = [*units, id]
            if id not in self._prices or len(more) > self._most:
                return False
            return sum(self._prices[one] for one in more) <= self._points and self.allows(more)

        for id in wanted:
            units += [id] * fits(id)
        for on_sale in (favoured, list(self._prices)):
            while on_sale := list(filter(fits, on_sale)):
                units.append(dice.pick(on_sale, "purchase"))
        return self.force(units)
