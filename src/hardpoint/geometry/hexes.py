"""Flat-topped hexes, each packed into one int, so that a step is an addition.

Columns and rows count from 0 in the north-west, and odd columns lie half a hex lower. Labels count from 1:
the first hex is 0101. Directions run clockwise from 0, which is north. Hexes off the map are ordinary hexes.
"""

from math import floor, sqrt
from typing import Final

MOST: Final = 99  # columns or rows: a label has two digits for each
MARGIN: Final = 32  # hexes this far off the largest map still pack into ints of 0 or more

_SHIFT: Final = 8
_SPAN: Final = 1 << _SHIFT
_MASK: Final = _SPAN - 1
_R_BIAS: Final = 104
_ROOT_3: Final = sqrt(3)

STEPS: Final[list[int]] = [-1, _SPAN - 1, _SPAN, 1, 1 - _SPAN, -_SPAN]
DIRECTIONS: Final[list[str]] = ["N", "NE", "SE", "S", "SW", "NW"]

_labels: Final[dict[int, str]] = {}


def axial(q: int, r: int) -> int:
    """The hex `q` steps south-east and `r` steps south of the first."""
    return ((q + MARGIN) << _SHIFT) + r + _R_BIAS


def q_of(hex: int) -> int:
    return (hex >> _SHIFT) - MARGIN


def r_of(hex: int) -> int:
    return (hex & _MASK) - _R_BIAS


def at(column: int, row: int) -> int:
    return axial(column, row - (column >> 1))


def column_of(hex: int) -> int:
    return q_of(hex)


def row_of(hex: int) -> int:
    return r_of(hex) + (q_of(hex) >> 1)


def table_size(columns: int) -> int:
    """The length of a list that any hex within `MARGIN` of that many columns can index."""
    return (columns + 2 * MARGIN) << _SHIFT


def label(hex: int) -> str:
    found = _labels.get(hex)
    if found is None:
        found = _labels[hex] = f"{column_of(hex) + 1:02d}{row_of(hex) + 1:02d}"
    return found


def from_label(text: str) -> int:
    """The hex with this label, or -1 if it is no label. Column or row 00 lies just off the map."""
    if len(text) != 4 or not text.isascii() or not text.isdigit():
        return -1
    return at(int(text[:2]) - 1, int(text[2:]) - 1)


def neighbour(hex: int, direction: int) -> int:
    return hex + STEPS[direction]


def opposite(direction: int) -> int:
    return (direction + 3) % 6


def turns_between(first: int, second: int) -> int:
    """The shortest turn from one direction to another: -2 to 3, and positive if clockwise."""
    return (second - first + 2) % 6 - 2


def direction_of(hex: int, adjacent: int) -> int:
    """The direction of a neighbour, or -1 if it is not one."""
    step = adjacent - hex
    for direction in range(6):
        if STEPS[direction] == step:
            return direction
    return -1


def distance(first: int, second: int) -> int:
    q = (second >> _SHIFT) - (first >> _SHIFT)
    r = (second & _MASK) - (first & _MASK)
    if q < 0:
        q = -q
        r = -r
    if r >= 0:
        return q + r
    return q if q > -r else -r


def ring(middle: int, radius: int) -> list[int]:
    """The hexes at this distance, clockwise from north."""
    if radius == 0:
        return [middle]
    hexes: list[int] = []
    hex = middle + STEPS[0] * radius
    for side in range(6):
        step = STEPS[(side + 2) % 6]
        for _ in range(radius):
            hexes.append(hex)
            hex += step
    return hexes


def disc(middle: int, radius: int) -> list[int]:
    """The hexes within this distance, nearest first."""
    hexes: list[int] = []
    for reach in range(radius + 1):
        hexes.extend(ring(middle, reach))
    return hexes


def rotated(hex: int, pivot: int, turns: int) -> int:
    """Where a hex lies after that many clockwise sixths of a turn about the pivot."""
    q = q_of(hex) - q_of(pivot)
    r = r_of(hex) - r_of(pivot)
    for _ in range(turns % 6):
        q, r = -r, q + r
    return pivot + q * _SPAN + r


def centre(hex: int, radius: float) -> tuple[float, float]:
    """In a drawing where corners are `radius` from centres, and the first hex touches both axes."""
    q = q_of(hex)
    return radius * (1 + 1.5 * q), radius * _ROOT_3 * (r_of(hex) + (q + 1) / 2)


def hex_at(x: float, y: float, radius: float) -> int:
    """The hex that holds a point. Points further than `MARGIN` from any map are first brought in to it."""
    across = min(max((x / radius - 1) / 1.5, 1.0 - MARGIN), MOST + MARGIN - 2.0)
    down = min(max(y / radius / _ROOT_3 - 0.5, 1.0 - MARGIN), MOST + MARGIN - 2.0)
    best = 0
    nearest = 100.0
    for column in range(floor(across), floor(across) + 2):
        drop = (column & 1) / 2
        row = floor(down - drop + 0.5)
        dx = 1.5 * (across - column)
        dy = _ROOT_3 * (down - drop - row)
        if dx * dx + dy * dy < nearest:
            nearest = dx * dx + dy * dy
            best = at(column, row)
    return best
