"""Every chance in a battle comes from a `Dice`, which is passed to the rules."""

from hashlib import sha256
from struct import unpack_from
from typing import Final, TypeVar

from mypy_extensions import mypyc_attr

from hardpoint.base.errors import InputError

T = TypeVar("T")
Roll = tuple[str, int, int]  # purpose, sides, value
Pool = list[tuple[str, int]]  # dice that are rolled together: what tells each from the rest, and its sides
Words = tuple[int, int, int, int]

MASK: Final = 0xFFFFFFFF


class DiceNeeded(Exception):
    """Scripted dice ran out: somebody must roll this one, and with it the rest of its `pool`."""

    def __init__(self, sides: int, purpose: str, pool: Pool | None = None) -> None:
        super().__init__(f"a d{sides} is needed for {purpose}")
        self.sides = sides
        self.purpose = purpose
        self.pool = pool or [("", sides)]


@mypyc_attr(allow_interpreted_subclasses=True)
class Dice:
    """Seeded dice. The generator is sfc32, whose four words copy far faster than `random.Random`."""

    def __init__(self, words: Words) -> None:
        self._a, self._b, self._c, self._count = words
        self.log: list[Roll] | None = None
        self.real = False  # true if people roll them

    def words(self) -> Words:
        return (self._a, self._b, self._c, self._count)

    def roll(self, sides: int, purpose: str) -> int:
        """A number from 1 to `sides`."""
        value = self.face(sides, purpose)
        if self.log is not None:
            self.log.append((purpose, sides, value))
        return value

    def announce(self, why: str, pool: Pool | None = None) -> None:
        """Tell whoever rolls the next die, or the next `pool`, whose it is, what for, and what it needs.

        A roll's purpose is stored, and so can never be reworded. This is not. Call it only `if dice.real`.
        """

    def draw(self, deck: list[T], purpose: str) -> T:
        """Take a random card out of `deck`. Decks are never shuffled, so their order hides nothing."""
        return deck.pop(self.roll(len(deck), purpose) - 1)

    def pick(self, things: list[T], purpose: str) -> T:
        return things[self.roll(len(things), purpose) - 1]

    def face(self, sides: int, purpose: str) -> int:
        b, c = self._b, self._c
        word = (self._a + b + self._count) & MASK
        self._count = (self._count + 1) & MASK
        self._a = b ^ (b >> 9)
        self._b = (c + (c << 3)) & MASK
        self._c = (((c << 21) | (c >> 11)) + word) & MASK
        return word % sides + 1


class ScriptedDice(Dice):
    """Gives these numbers in order, then raises `DiceNeeded`: for tests, and for real dice."""

    def __init__(self, words: Words, values: list[int]) -> None:
        super().__init__(words)
        self.left = values[::-1]

    def face(self, sides: int, purpose: str) -> int:
        if not self.left:
            raise DiceNeeded(sides, purpose)
        value = self.left.pop()
        if not 1 <= value <= sides:
            raise InputError(f"a d{sides} cannot show {value} ({purpose})")
        super().face(sides, purpose)  # keeps the generator where a replay of these rolls leaves it
        return value


def seeded(seed: int, use: str = "battle") -> Dice:
    """Dice for one `use` of a seed. Different uses of the same seed are unrelated."""
    digest = sha256(f"{use} {seed}".encode()).digest()
    a, b, c = unpack_from(">3I", digest)
    return Dice((a, b, c, 1))
