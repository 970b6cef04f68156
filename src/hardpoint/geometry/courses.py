"""A rectangle driven along an arc, perhaps sliding or slewing as it goes, and what it runs into."""

import math
from typing import Final

from mypy_extensions import mypyc_attr

from hardpoint.geometry.angles import RADIAN, ahead, along_arc, normal
from hardpoint.geometry.plane import Point, distance, side, snap, snapped
from hardpoint.geometry.shapes import Shape, rectangle

CLEAR: Final = -1
TABLE_EDGE: Final = -2
STRIDE: Final = 1.0  # near an obstacle, no corner moves farther than this between two looks
HALVINGS: Final = 2


@mypyc_attr(acyclic=True)
class Course:
    """`length` along an arc that bends by `turn` degrees, backwards if it is negative. On the way the body
    also moves `sideways` to the right of where it first pointed, and swings `slew` degrees beyond the arc.
    """

    def __init__(
        self,
        start: Point,
        heading: float,
        length: float,
        turn: float,
        sideways: float = 0.0,
        slew: float = 0.0,
    ) -> None:
        self.start = start
        self.heading = heading
        self.length = length
        self.turn = turn
        self.sideways = sideways
        self.slew = slew
        self.span = abs(length) + abs(sideways)  # the centre goes no farther

    def point(self, fraction: float) -> Point:
        at = along_arc(self.start, self.heading, self.length * fraction, self.turn * fraction)
        if self.sideways != 0.0:
            at = ahead(at, self.heading + 90.0, self.sideways * fraction)
        return snapped(at)

    def facing(self, fraction: float) -> float:
        return normal(snap(normal(self.heading + (self.turn + self.slew) * fraction)))

    def body(self, fraction: float, length: float, width: float) -> Shape:
        return rectangle(self.point(fraction), length, width, self.facing(fraction))


def drive(
    course: Course, length: float, width: float, obstacles: list[Shape], table: Point
) -> tuple[float, int]:
    """How much of the course a body of this size can drive, and the index of the obstacle that stops it,
    or `TABLE_EDGE`, or `CLEAR`. The body is clear at that fraction, within a quarter of `STRIDE` of contact.
    """
    radius = math.sqrt(length * length + width * width) / 2.0
    travel = course.span + radius * abs(course.turn + course.slew) * RADIAN
    if travel == 0.0:
        return (1.0, CLEAR)
    done = 0.0
    at = course.start
    while done < 1.0:
        room = _room(at, obstacles, table) - radius
        if room >= course.span * (1.0 - done) + 0.01:
            break
        if room > STRIDE:
            done += (room - 0.01) / course.span
            at = course.point(done)
            continue
        trial = min(1.0, done + STRIDE / travel)
        at = course.point(trial)
        met = blocker(rectangle(at, length, width, course.facing(trial)), obstacles, table)
        if met != CLEAR:
            for _ in range(HALVINGS):
                middle = (done + trial) / 2.0
                found = blocker(course.body(middle, length, width), obstacles, table)
                if found == CLEAR:
                    done = middle
                else:
                    trial, met = middle, found
            return (done, met)
        done = trial
    return (1.0, CLEAR)


def blocker(body: Shape, obstacles: list[Shape], table: Point) -> int:
    """The first obstacle that a shape overlaps, or `TABLE_EDGE`, or `CLEAR`."""
    if not body.inside(table[0], table[1]):
        return TABLE_EDGE
    for index in range(len(obstacles)):
        if _clash(body, obstacles[index]):
            return index
    return CLEAR


def nearest_points(a: Shape, b: Shape) -> tuple[Point, Point]:
    """Of two shapes that are apart, the point of each that is nearest the other."""
    on_a, on_b = a.centre, b.centre
    least = math.inf
    for corner in a.corners:
        there = b.nearest(corner)
        apart = distance(corner, there) - a.radius
        if apart < least:
            least, on_a, on_b = apart, a.nearest(there), there
    for corner in b.corners:
        here = a.nearest(corner)
        apart = distance(corner, here) - b.radius
        if apart < least:
            least, on_a, on_b = apart, here, b.nearest(here)
    return (on_a, on_b)


def _room(at: Point, obstacles: list[Shape], table: Point) -> float:
    """No more than the distance to the nearest thing."""
    x, y = at
    room = min(min(x, table[0] - x), min(y, table[1] - y))
    for shape in obstacles:
        room = min(room, max(max(shape.left - x, x - shape.right), max(shape.top - y, y - shape.bottom)))
    return room


def _clash(body: Shape, other: Shape) -> bool:
    """`Shape.overlaps`, by a quicker way for two polygons."""
    if (
        other.left > body.right
        or other.right < body.left
        or other.top > body.bottom
        or other.bottom < body.top
    ):
        return False
    if len(other.corners) == 1:
        return body.near(other.corners[0], other.radius)
    if body.radius + other.radius > 0.0 or len(body.corners) < 3 or len(other.corners) < 3:
        return body.overlaps(other)
    return not _has_parting_edge(body, other) and not _has_parting_edge(other, body)


def _has_parting_edge(shape: Shape, other: Shape) -> bool:
    before = shape.corners[-1]
    for corner in shape.corners:
        parts = True
        for point in other.corners:
            if side(before, corner, point) >= 0.0:
                parts = False
                break
        if parts:
            return True
        before = corner
    return False
