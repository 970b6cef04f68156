"""Dice that treat every candidate alike, so that a few rollouts can tell a good move from good luck."""

from typing import Final
from zlib import crc32

from hardpoint.engine.dice import MASK, Dice

STIR: Final = 0x045D9F3B
MOST_REMEMBERED: Final = 10_000

_codes: Final[dict[str, int]] = {}


class Luck(Dice):
    """A roll is settled by its purpose, the seat that acted last, and how many like it came before.

    One more shot in one rollout therefore leaves the other side's rolls as they were. A `mirrored` Luck
    rolls high wherever the plain one of that seed rolls low.
    """

    def __init__(self, seed: int, mirrored: bool) -> None:
        super().__init__((0, 0, 0, 0))
        self.seat = 0
        self._seed = seed
        self._mirrored = mirrored
        self._rolled: dict[int, int] = {}

    def turn_page(self) -> None:
        """Start counting afresh, which brings rollouts that have drifted apart back into step."""
        self._seed = _stirred(self._seed + 1)
        self._rolled.clear()

    def face(self, sides: int, purpose: str) -> int:
        kind = _code(purpose) + self.seat
        earlier = self._rolled.get(kind, 0)
        self._rolled[kind] = earlier + 1
        face = _times(_stirred(_stirred(self._seed ^ kind) + earlier), sides) >> 32
        return sides - face if self._mirrored else face + 1


def _code(purpose: str) -> int:
    code = _codes.get(purpose, -1)
    if code < 0:
        if len(_codes) >= MOST_REMEMBERED:
            _codes.clear()
        code = _codes[purpose] = crc32(purpose.encode())
    return code


def _times(word: int, factor: int) -> int:
    """By halves. Compiled code hands a larger product to Python, and aborts if Ctrl-C arrives meanwhile."""
    return ((word >> 16) * factor << 16) + (word & 0xFFFF) * factor


def _stirred(word: int) -> int:
    word &= MASK
    word = _times(word ^ word >> 16, STIR) & MASK
    word = _times(word ^ word >> 16, STIR) & MASK
    return word ^ word >> 16
