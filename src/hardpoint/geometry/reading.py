"""Numbers, points and paths from a submitted action. Each comes back finite and snapped."""

from typing import Final

from hardpoint.base.errors import MalformedAction
from hardpoint.geometry.plane import Point, snap

LARGEST: Final = 1_000_000  # far beyond any table, and far short of overflow
MOST_POINTS: Final = 64


def read_number(value: object, what: str) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise MalformedAction(f"{what} must be a finite number, not {_shown(value)}.")
    # `value` may be an int too large for a float, and "not within" also catches NaN.
    within = -LARGEST <= value <= LARGEST if isinstance(value, int) else -1e6 <= value <= 1e6
    if not within:
        raise MalformedAction(f"{what} must be a finite number within a million of 0, not {_shown(value)}.")
    return snap(float(value))


def read_point(value: object, what: str) -> Point:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise MalformedAction(f"{what} must be two finite numbers, [x, y], not {_shown(value)}.")
    return (read_number(value[0], f"{what}'s x"), read_number(value[1], f"{what}'s y"))


def read_path(value: object, what: str) -> list[Point]:
    if not isinstance(value, list | tuple) or len(value) > MOST_POINTS:
        raise MalformedAction(f"{what} must be a list of at most {MOST_POINTS} points, each [x, y].")
    return [read_point(value[at], f"{what}'s point {at + 1}") for at in range(len(value))]


def _shown(value: object) -> str:
    try:
        return ascii(value)[:40]
    except ValueError:  # an integer with more digits than Python will print
        return "a number that long"
