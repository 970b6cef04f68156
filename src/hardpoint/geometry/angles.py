"""Headings in degrees: 0 points along +x and 90 along +y, so they run clockwise, like SVG's `rotate`.

The C library's trigonometry differs in the last bit between machines, so these sum their own series.
"""

import math
from typing import Final

from hardpoint.geometry.plane import Point

RADIAN: Final = 0.017453292519943295  # of one degree


def normal(degrees: float) -> float:
    """The same heading, from 0 up to but not including 360."""
    if 0.0 <= degrees < 360.0:
        return degrees + 0.0  # never -0.0
    turned = degrees % 360.0
    return 0.0 if turned == 360.0 else turned


def turn_between(start: float, end: float) -> float:
    """The shorter turn from one heading to another: up to 180 to the right, or negative to the left."""
    turn = normal(end - start)
    return turn - 360.0 if turn > 180.0 else turn


def _summed(heading: float) -> Point:
    """Taylor's series about the nearest right angle, written out because a loop is slow when compiled."""
    turns = (heading + 45.0) / 90.0
    axis = (
        0.0
        if turns < 1.0
        else 90.0
        if turns < 2.0
        else 180.0
        if turns < 3.0
        else 270.0
        if turns < 4.0
        else 360.0
    )
    x = (heading - axis) * RADIAN
    square = x * x
    cosine, sine = 1.0 - square / 240.0, 1.0 - square / 272.0
    cosine, sine = 1.0 - cosine * square / 182.0, 1.0 - sine * square / 210.0
    cosine, sine = 1.0 - cosine * square / 132.0, 1.0 - sine * square / 156.0
    cosine, sine = 1.0 - cosine * square / 90.0, 1.0 - sine * square / 110.0
    cosine, sine = 1.0 - cosine * square / 56.0, 1.0 - sine * square / 72.0
    cosine, sine = 1.0 - cosine * square / 30.0, 1.0 - sine * square / 42.0
    cosine, sine = 1.0 - cosine * square / 12.0, 1.0 - sine * square / 20.0
    cosine, sine = 1.0 - cosine * square / 2.0, (1.0 - sine * square / 6.0) * x
    if axis == 90.0:
        return (0.0 - sine, cosine)
    if axis == 180.0:
        return (0.0 - cosine, 0.0 - sine)
    if axis == 270.0:
        return (sine, 0.0 - cosine)
    return (cosine, sine)


class _Known:
    def __init__(self, heading: float) -> None:
        self.heading = heading
        self.direction = _summed(heading)


_HALF_DEGREES: Final = [_Known(half / 2.0) for half in range(720)]


def direction(degrees: float) -> Point:
    """The cosine and the sine, exact at each right angle."""
    heading = normal(degrees)
    known = _HALF_DEGREES[int(2.0 * heading)]
    return known.direction if known.heading == heading else _summed(heading)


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
    total, order = 0.0, 23.0
    while order > 0.0:
        total = 1.0 / order - total * slope * slope
        order -= 2.0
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
