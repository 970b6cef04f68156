"""Headings in degrees: 0 points along +x and 90 along +y, so they run clockwise, like SVG's `rotate`.

The C library's trigonometry differs in the last bit between machines, so these sum their own series.
"""

import math
from typing import Final

from hardpoint.geometry.plane import Point

RADIAN: Final = 0.017453292519943295  # of one degree


def normal(degrees: float) -> float:
    """The same heading, from 0 up to but not including 360."""
    turned = degrees % 360.0
    return 0.0 if turned == 360.0 else turned


def turn_between(start: float, end: float) -> float:
    """The shorter turn from one heading to another: up to 180 to the right, or negative to the left."""
    turn = normal(end - start)
    return turn - 360.0 if turn > 180.0 else turn


def direction(degrees: float) -> Point:
    """The cosine and the sine, exact at each right angle."""
    heading = normal(degrees)
    quarter = int((heading + 45.0) / 90.0)
    x = (heading - 90.0 * quarter) * RADIAN
    square = x * x
    cosine = sine = 1.0
    for order in range(16, 0, -2):
        cosine = 1.0 - cosine * square / (order * (order - 1))
        sine = 1.0 - sine * square / (order * (order + 1))
    sine *= x
    if quarter == 1:
        return (0.0 - sine, cosine)
    if quarter == 2:
        return (0.0 - cosine, 0.0 - sine)
    if quarter == 3:
        return (sine, 0.0 - cosine)
    return (cosine, sine)


def bearing(start: Point, goal: Point) -> float:
    """The heading from `start` to `goal`, or 0 if they are one point."""
    dx, dy = goal[0] - start[0], goal[1] - start[1]
    across, down = abs(dx), abs(dy)
    if across == down:
        angle = 45.0 if across > 0.0 else 0.0
    else:
        angle = _arctangent(down / across) if across > down else 90.0 - _arctangent(across / down)
    if dx < 0.0:
        angle = 180.0 - angle
    return normal(-angle) if dy < 0.0 else angle


def _arctangent(slope: float) -> float:
    for _ in range(2):  # halving the angle twice makes the series short
        slope /= 1.0 + math.sqrt(1.0 + slope * slope)
    total = 0.0
    for order in range(23, 0, -2):
        total = 1.0 / order - total * slope * slope
    return 4.0 * slope * total / RADIAN


def ahead(start: Point, heading: float, length: float) -> Point:
    cosine, sine = direction(heading)
    return (start[0] + cosine * length, start[1] + sine * length)


def along_arc(start: Point, heading: float, length: float, turn: float) -> Point:
    """Where you are after going `length` while turning steadily through `turn` degrees."""
    if abs(turn) < 1e-6:
        return ahead(start, heading, length)
    half = turn / 2.0
    return ahead(start, heading + half, length * direction(abs(half))[1] / (abs(half) * RADIAN))
