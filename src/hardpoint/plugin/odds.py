"""The odds of an attack, as a whole distribution."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TYPE_CHECKING

from hardpoint.base.json_types import Json

if TYPE_CHECKING:  # it is slow to load, and not every game uses it
    from icepool import Die

Distribution = Mapping[int, Fraction]


@dataclass(frozen=True)
class Odds:
    title: str
    damage: Distribution
    working: list[str] = field(default_factory=list)
    others: Mapping[str, Distribution] = field(default_factory=dict)  # outcomes that are not damage
    exact: bool = True  # false if it was sampled
    chances: Mapping[str, Fraction] = field(default_factory=dict)  # of things that either happen or do not

    def to_json(self) -> Json:
        outcomes = {
            name: {str(value): str(chance) for value, chance in distribution.items()}
            for name, distribution in {"damage": self.damage, **self.others}.items()
        }
        if self.chances:
            outcomes["chances"] = {name: str(chance) for name, chance in self.chances.items()}
        return {**outcomes, "mean": float(mean(self.damage)), "exact": self.exact}


def distribution(die: "Die[int]") -> dict[int, Fraction]:
    """A die's possible outcomes in order, with their chances."""
    return {outcome: Fraction(quantity, die.denominator()) for outcome, quantity in die.items() if quantity}


def mean(outcomes: Distribution) -> Fraction:
    return sum((value * chance for value, chance in outcomes.items()), Fraction(0))
