"""The hexes under a thread stretched between two centres, found with integers alone."""

from typing import Final

from hardpoint.geometry.hex_arcs import bearing
from hardpoint.geometry.hexes import STEPS, q_of, r_of

# Stretched so that corners are whole numbers too, a hex's centre is at (3q, 2r + q).
# Side d runs clockwise from corner d to corner d + 1.
_CORNER_X: Final[list[int]] = [-1, 1, 2, 1, -1, -2, -1]
_CORNER_Y: Final[list[int]] = [-1, -1, 0, 1, 1, 0, -1]


class Line:
    """Every list holds offsets: add the hex that the line starts from. Lines are shared, so change nothing.

    `left[i]` and `right[i]` are the i-th intervening hex. They differ only where the thread runs along the
    side between the two. A hex that the thread touches only at a corner does not intervene.

    `left_walk` and `right_walk` go from neighbour to neighbour, both ends included, with the thread moved
    a hair to that side. They tell which hex sides are crossed.
    """

    def __init__(self, left_walk: list[int], right_walk: list[int], along_sides: bool) -> None:
        self.left_walk: Final = left_walk
        self.right_walk: Final = right_walk
        crossed = [offset for offset in left_walk[1:-1] if along_sides or offset in right_walk]
        self.left: Final = crossed
        self.right: Final = right_walk[1:-1] if along_sides else crossed


_lines: Final[dict[int, Line]] = {}


def line(start: int, end: int) -> Line:
    q = q_of(end) - q_of(start)
    r = r_of(end) - r_of(start)
    key = q * 1024 + r
    found = _lines.get(key)
    if found is None:
        along_sides = start != end and bearing(start, end) % 4 == 2
        found = Line(_walk(q, r, 1), _walk(q, r, -1), along_sides)
        _lines[key] = found
    return found


def between(start: int, end: int) -> list[tuple[int, int]]:
    """The intervening hexes as (left, right), which differ only along a hex side."""
    found = line(start, end)
    return [(start + found.left[i], start + found.right[i]) for i in range(len(found.left))]


def shortest_walk(start: int, end: int) -> list[int]:
    """A shortest way from neighbour to neighbour that keeps close to the thread, both ends included."""
    hexes = [start]
    if start == end:
        return hexes
    first = bearing(start, end) // 4
    q = q_of(end) - q_of(start)
    r = r_of(end) - r_of(start)
    for _ in range(first):
        q, r = q + r, -q
    steps = -r  # of which q go in the next direction clockwise
    turned = 0
    for step in range(1, steps + 1):
        due = (2 * step * q + steps - 1) // (2 * steps)
        hexes.append(hexes[-1] + STEPS[(first + due - turned) % 6])
        turned = due
    return hexes


def _walk(q: int, r: int, tie: int) -> list[int]:
    """Leaves each hex by the side whose first corner is left of the thread and whose second is right."""
    goal_x = 3 * q
    goal_y = 2 * r + q
    x = 0
    y = 0
    offsets = [0]
    while x != goal_x or y != goal_y:
        for side in range(6):
            first = 2 * (goal_x * (y + _CORNER_Y[side]) - goal_y * (x + _CORNER_X[side])) + tie
            second = 2 * (goal_x * (y + _CORNER_Y[side + 1]) - goal_y * (x + _CORNER_X[side + 1])) + tie
            if first < 0 < second:
                x += _CORNER_X[side] + _CORNER_X[side + 1]
                y += _CORNER_Y[side] + _CORNER_Y[side + 1]
                offsets.append(offsets[-1] + STEPS[side])
                break
    return offsets
