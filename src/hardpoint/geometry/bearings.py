"""Directions in a player's words."""

from math import atan2, tau

from hardpoint.base.english import count
from hardpoint.geometry.hexes import centre, distance

# By twelfths of a turn, so that a line of hexes has the name of its direction.
_POINTS = [
    *("north", "north", "north-east", "east", "south-east", "south"),
    *("south", "south", "south-west", "west", "north-west", "north"),
]


def compass(east: float, south: float) -> str:
    return _POINTS[round(atan2(east, -south) / tau * 12) % 12]


def way(start: int, end: int) -> str:
    """Such as "3 hexes north-east". The hexes must differ."""
    (x0, y0), (x1, y1) = centre(start, 1), centre(end, 1)
    return f"{count(distance(start, end), 'hex', 'hexes')} {compass(x1 - x0, y1 - y0)}"
