"""The throws that an attack makes. The odds replace each with its distribution."""

from enum import StrEnum
from typing import Final

from mypy_extensions import mypyc_attr

from hardpoint.engine.dice import Dice
from hardpoint.geometry.hexes import STEPS


class ToHit(StrEnum):
    MISS = "miss"
    ON_TARGET = "on target"
    DIRECT_HIT = "direct hit"


MISS: Final = ToHit.MISS
ON_TARGET: Final = ToHit.ON_TARGET
DIRECT_HIT: Final = ToHit.DIRECT_HIT


def outcome_of(roll: int, accuracy: int) -> ToHit:
    if roll > accuracy:
        return MISS
    return DIRECT_HIT if roll <= 10 and accuracy > 10 else ON_TARGET


def drifted(dice: Dice, hex: int) -> int:
    """Where a shot at a hex lands when it misses."""
    if dice.real:
        dice.announce("The shot misses and drifts a hex: 1 is north, and the rest go round clockwise.")
    return hex + STEPS[dice.roll(6, "drift") - 1]


def band_of(roll: int, tops: list[int]) -> int:
    """The row of a table whose rows end at these numbers."""
    return len([top for top in tops if roll > top])


@mypyc_attr(allow_interpreted_subclasses=True)
class Rolls:
    def __init__(self, dice: Dice) -> None:
        self.dice = dice

    def to_hit(self, accuracy: int) -> ToHit:
        return outcome_of(self.dice.roll(100, "to hit"), accuracy)

    def at_most(self, most: int, sides: int, purpose: str) -> bool:
        return self.dice.roll(sides, purpose) <= most

    def lane(self, close: bool) -> int:
        """2d10, or 2d6+4 for something that goes off against the hull."""
        if close:
            return self.dice.roll(6, "lane, first die") + self.dice.roll(6, "lane, second die") + 4
        return self.dice.roll(10, "lane, first die") + self.dice.roll(10, "lane, second die")

    def lane_among(self, lanes: list[int], close: bool) -> int:
        while True:
            lane = self.lane(close)
            if lane in lanes:
                return lane

    def row(self, tops: list[int], purpose: str) -> int:
        return band_of(self.dice.roll(100, purpose), tops)

    def pick(self, cells: list[int], purpose: str) -> int:
        return cells[0] if len(cells) == 1 else self.dice.pick(cells, purpose)
