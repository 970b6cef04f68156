"""Points and segments on a free-measure table. x runs right and y runs down, as in SVG.

Only +, -, *, / and the square root are used. IEEE 754 fixes their results to the last bit, so every
machine and both builds agree; it makes no such promise for `hypot`, `pow` or trigonometry.
"""

import math
from typing import Final

Point = tuple[float, float]

GRAIN: Final = 1000.0  # stored positions are whole thousandths of a unit


def snap(value: float) -> float:
    """The nearest thousandth. Whatever is stored goes through this, so that it is short in JSON."""
    return math.floor(value * GRAIN + 0.5) / GRAIN


def snapped(point: Point) -> Point:
    return (snap(point[0]), snap(point[1]))


def distance(a: Point, b: Point) -> float:
    dx, dy = b[0] - a[0], b[1] - a[1]
    return math.sqrt(dx * dx + dy * dy)


def side(a: Point, b: Point, point: Point) -> float:
    """Positive if `point` is on your right as you go from `a` to `b`, and zero if it is on the line."""
    return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])


def turned(vector: Point, by: Point) -> Point:
    """Turned to the right by the angle that has this cosine and sine."""
    return (vector[0] * by[0] - vector[1] * by[1], vector[0] * by[1] + vector[1] * by[0])


def relative(at: Point, nose: Point, point: Point) -> Point:
    """How far `point` is ahead and to the right, for one at `at` who looks along the unit vector `nose`."""
    dx, dy = point[0] - at[0], point[1] - at[1]
    return (dx * nose[0] + dy * nose[1], dy * nose[0] - dx * nose[1])


def between(a: Point, b: Point, fraction: float) -> Point:
    return (a[0] + (b[0] - a[0]) * fraction, a[1] + (b[1] - a[1]) * fraction)


def towards(start: Point, goal: Point, length: float) -> Point:
    """The point `length` from `start` on the line to `goal`, or away from it if negative."""
    apart = distance(start, goal)
    return between(start, goal, length / apart) if apart > 0.0 else start


def nearest_on_segment(point: Point, a: Point, b: Point) -> Point:
    dx, dy = b[0] - a[0], b[1] - a[1]
    along = (point[0] - a[0]) * dx + (point[1] - a[1]) * dy
    if along <= 0.0:
        return a
    whole = dx * dx + dy * dy
    return b if along >= whole else between(a, b, along / whole)


def distance_to_segment(point: Point, a: Point, b: Point) -> float:
    return distance(point, nearest_on_segment(point, a, b))


def segments_cross(a: Point, b: Point, c: Point, d: Point) -> bool:
    """True if each passes clean through the other. Touching does not count."""
    return side(a, b, c) * side(a, b, d) < 0.0 and side(c, d, a) * side(c, d, b) < 0.0


def path_length(path: list[Point]) -> float:
    total = 0.0
    for at in range(1, len(path)):
        total += distance(path[at - 1], path[at])
    return total


def cut_short(path: list[Point], length: float) -> list[Point]:
    """The first `length` of a path, or all of it if it is shorter."""
    kept = [path[0]]
    for at in range(1, len(path)):
        leg = distance(path[at - 1], path[at])
        if leg > length:
            kept.append(towards(path[at - 1], path[at], length))
            break
        kept.append(path[at])
        length -= leg
    return kept
