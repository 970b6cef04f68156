"""Dice that people roll on a real table. Cards are still dealt by the generator, so hands stay secret."""

from collections import Counter
from typing import TypeVar

from hardpoint.engine.dice import Dice, DiceNeeded, Pool, ScriptedDice, Words

T = TypeVar("T")


class RealDice(ScriptedDice):
    """Raises `DiceNeeded` for the first die that has not been typed in yet."""

    def __init__(self, words: Words, values: list[int]) -> None:
        super().__init__(words, values)
        self.real = True
        self._dealing = False
        self.dealt = 0  # cards and lots
        self._why = ""
        self._pool: Pool = []  # what is left of the announced dice

    def announce(self, why: str, pool: Pool | None = None) -> None:
        self._why, self._pool = why, list(pool or [])

    def draw(self, deck: list[T], purpose: str) -> T:
        return deck.pop(self._deal(len(deck), purpose))

    def pick(self, things: list[T], purpose: str) -> T:
        return things[self._deal(len(things), purpose)]

    def _deal(self, count: int, purpose: str) -> int:
        self.dealt += 1
        self._dealing = True
        index = self.roll(count, purpose) - 1
        self._dealing = False
        return index

    def face(self, sides: int, purpose: str) -> int:
        if self._dealing or sides == 1:
            return Dice.face(self, sides, purpose)
        if not self.left:
            raise DiceNeeded(sides, self._why or purpose, self._pool)
        self._pool = self._pool[1:]
        self._why = self._why if self._pool else ""
        return super().face(sides, purpose)


def asking_for(pool: Pool, why: str) -> str:
    """Such as "Roll 2 d6 and a d8: ...", or "Flip a coin: ..."."""
    counts = Counter(sides for _, sides in pool)
    if set(counts) == {2}:
        asked = "Flip a coin" if len(pool) == 1 else f"Flip {len(pool)} coins"
    else:
        asked = "Roll " + " and ".join(f"{'a' if n == 1 else n} d{sides}" for sides, n in counts.items())
    return f"{asked}: {why}" if why.endswith((".", "?", "!")) else f"{asked}: {why}."
