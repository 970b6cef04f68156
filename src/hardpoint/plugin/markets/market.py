"""What has a price, and how forces are made of it."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from hardpoint.base.json_types import Json
from hardpoint.content.sources import Source
from hardpoint.engine.dice import Dice

UNIT = "unit"
MISSES = 12  # offers that a buyer turns down before it stops
MOST_PICKED = 60
STEPS = 1000


@dataclass(frozen=True)
class Ware:
    """A unit or a part. It holds all its content, so one from any set-up can be put in another."""

    kind: str  # UNIT, or the game's word for this kind of part
    name: str
    cost: float
    source: str  # "book", "house" or "user"
    content: Any = field(compare=False, repr=False)
    armed: bool = False
    fixed: bool = False  # a design never goes without it
    aliases: tuple[str, ...] = ()

    def is_a(self, other: "Ware") -> bool:
        """Whatever their prices."""
        return (self.kind, self.name) == (other.kind, other.name)


Force = list[Ware]  # an army's units, or a design's parts


class Side(NamedTuple):
    """A force in a battle that tries a ware. If the ware costs p, the force costs `rest + copies * p`."""

    force: Force
    copies: float
    rest: float


Contest = tuple[Side, Side]  # the ware's side first


class Market(ABC):
    """Made for one battle's rules. A game subclasses `Armies` or `Designs`."""

    price_keys: Sequence[str] = ("cost",)  # the keys of a set-up that are prices
    can_stage = True  # false in a scenario that makes its own forces

    @abstractmethod
    def wares(self) -> list[Ware]:
        """All the catalogue's units and parts."""

    @abstractmethod
    def unit(self, source: Source, allow_paths: bool) -> Ware | None:
        """None if it names a whole force. Raises `InputError`."""

    @abstractmethod
    def fielded(self) -> list[Force]:
        """By seat. A force is empty if it is made only once the battle starts."""

    @abstractmethod
    def staged(self, forces: Sequence[Force]) -> Json:
        """This battle's set-up with these forces, whatever its budget."""

    @abstractmethod
    def content_at(self, ware: Ware, price: float) -> Any:
        """Its content with another price, since victory points and bots go by prices too."""

    @abstractmethod
    def problems(self, force: Force) -> list[str]:
        """The rules that it breaks in this battle, apart from the budget."""

    @abstractmethod
    def contest(self, ware: Ware, price: float, spread: float, dice: Dice) -> Contest | None:
        """Random forces with the ware and without it. None if this draw made no legal pair.

        At that price, the logarithm of the ratio of their points is within about `spread` of 0.
        """

    def budget(self, seat: int) -> float | None:
        """The scenario's, if it has one."""
        return None

    def without_budget(self, setup: Json) -> Json:
        """For a game that refuses a set-up whose forces are over budget."""
        return setup

    def cost(self, force: Force) -> float:
        return sum(ware.cost for ware in force)

    def repriced(self, force: Force, ware: Ware, price: float) -> Force:
        return [
            replace(one, cost=price, content=self.content_at(one, price)) if one.is_a(ware) else one
            for one in force
        ]

    def side(self, force: Force, ware: Ware) -> Side:
        rest, more = (self.cost(self.repriced(force, ware, price)) for price in (0, 1))
        return Side(force, round(more - rest, 6), round(rest, 6))

    def filled(self, force: Force, budget: float, on_sale: Force, dice: Dice, strict: bool = False) -> Force:
        """With random purchases. Unless it is `strict`, one may pass the budget if that comes nearer."""
        misses, left = 0, budget - self.cost(force)
        while on_sale and misses < MISSES and left > 0:
            larger = [*force, dice.pick(on_sale, "purchase")]
            then = budget - self.cost(larger)
            if abs(then) < left and not (strict and then < -1e-9) and not self.problems(larger):
                force, left = larger, then
            else:
                misses += 1
        return force


def how_many(points: float, mean_cost: float, dice: Dice) -> int:
    """Of things picked blind, to cost these points on average.

    To fill a small gap exactly would take only cheap things, and those may be the game's bargains.
    """
    return min(MOST_PICKED, int(points / mean_cost + between(0, 1, dice))) if mean_cost > 0 else 0


def described(force: Force) -> str:
    numbers = Counter(ware.name for ware in force)
    return ", ".join(name if number == 1 else f"{number} × {name}" for name, number in numbers.items())


def between(low: float, high: float, dice: Dice) -> float:
    return low + (high - low) * (dice.roll(STEPS, "amount") - 0.5) / STEPS
