"""Reading the pictures of a design.

Each line is a lane, the top one on the unit's right, and the nose is to the left. Lines are centred on
the template whatever their indentation, so a dot holds the place of an empty cell.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from hardpoint.base.errors import InputError

GAPS = (".", "-", "·")
MOST_ACROSS = 25  # more than the template holds, which `check` will say cell by cell


@dataclass(frozen=True)
class Mark:
    word: str
    q: int
    r: int
    place: str


def marks(picture: str, layer: str) -> Iterator[Mark]:
    lines = [words for line in picture.splitlines() if (words := line.replace(",", " ").split())]
    if lines and len(lines) % 2 == 0:
        raise InputError(
            f"{layer}: has {len(lines)} lines, and needs an odd number so that one is the middle lane. "
            "Add a line with just a dot, above or below."
        )
    if len(lines) > MOST_ACROSS or any(len(words) > MOST_ACROSS for words in lines):
        raise InputError(f"{layer}: is far larger than the template, which is 19 cells across")
    for number, words in enumerate(lines, 1):
        q = len(lines) // 2 + 1 - number
        if (len(words) + q) % 2 == 0 and any(word not in GAPS for word in words):
            raise InputError(
                f"{layer}, line {number}: has {len(words)} cells, and needs an {'even' if q % 2 else 'odd'} "
                "number to fit between its neighbours. Add a dot at one end."
            )
        for index, word in enumerate(words):
            if word not in GAPS:
                r = (2 * index - len(words) + 1 - q) // 2
                yield Mark(word, q, r, f"{layer} line {number}, cell {index + 1}")
