"""A rectangle driven along an arc, perhaps sliding or slewing as it goes, and what it runs into."""

import math
from typing import Final

from mypy_extensions import mypyc_attr

from hardpoint.geometry.angles import RADIAN, ahead, along_arc, direction, normal
from hardpoint.geometry.plane import Point, distance, relative, side, snap, snapped, turned
from hardpoint.geometry.shapes import HAIR, Shape, rectangle, rectangle_along

CLEAR: Final = -1
TABLE_EDGE: Final = -2
STRIDE: Final = 1.0  # near an obstacle, no corner moves farther than this between two looks
HALVINGS: Final = 2
ROUGH_STRIDE: Final = 2.0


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
    room = _room(course.start, obstacles, table) - radius
    while done < 1.0 and room < course.span * (1.0 - done) + 0.01:
        if room > STRIDE:
            done += (room - 0.01) / course.span
            room = _room(course.point(done), obstacles, table) - radius
            continue
        trial = min(1.0, done + STRIDE / travel)
        at = course.point(trial)
        room = _room(at, obstacles, table) - radius
        if room < HAIR:
            met = _blocker_at(at, direction(course.facing(trial)), length, width, obstacles, table)
            if met != CLEAR:
                for _ in range(HALVINGS):
                    middle = (done + trial) / 2.0
                    nose = direction(course.facing(middle))
                    found = _blocker_at(course.point(middle), nose, length, width, obstacles, table)
                    if found == CLEAR:
                        done = middle
                    else:
                        trial, met = middle, found
                return (done, met)
        done = trial
    return (1.0, CLEAR)


def rough_drive(
    course: Course, length: float, width: float, obstacles: list[Shape], table: Point
) -> tuple[float, int]:
    """A much quicker `drive`, for plans. It may miss a graze, and stops up to `ROUGH_STRIDE` short."""
    radius = math.sqrt(length * length + width * width) / 2.0
    swing = course.turn + course.slew
    travel = course.span + radius * abs(swing) * RADIAN
    if travel == 0.0 or _room(course.start, obstacles, table) - radius > course.span:
        return (1.0, CLEAR)
    looks = 1.0
    while looks * ROUGH_STRIDE < travel:
        looks += 1.0
    nose = direction(course.heading)
    slip_x, slip_y = -nose[1] * course.sideways / looks, nose[0] * course.sideways / looks
    half = direction(course.turn / looks / 2.0)
    bend = turned(half, half)
    spin = bend if course.slew == 0.0 else direction(swing / looks)
    way, pace = turned(nose, half), course.length / looks
    x, y = course.start
    look = 0.0
    while look < looks:
        x, y = x + way[0] * pace + slip_x, y + way[1] * pace + slip_y
        way, nose = turned(way, bend), turned(nose, spin)
        met = _blocker_at((x, y), nose, length, width, obstacles, table)
        if met != CLEAR:
            return (look / looks, met)
        look += 1.0
    return (1.0, CLEAR)


def blocker(body: Shape, obstacles: list[Shape], table: Point) -> int:
    """The first obstacle that a shape overlaps, or `TABLE_EDGE`, or `CLEAR`."""
    if not body.inside(table[0], table[1]):
        return TABLE_EDGE
    for index in range(len(obstacles)):
        if _clash(body, obstacles[index]):
            return index
    return CLEAR


def _blocker_at(
    at: Point, nose: Point, length: float, width: float, obstacles: list[Shape], table: Point
) -> int:
    """The `blocker` of a rectangle, which is made only if it all but touches something."""
    x, y = at
    across = (abs(nose[0]) * length + abs(nose[1]) * width) / 2.0 + HAIR
    down = (abs(nose[1]) * length + abs(nose[0]) * width) / 2.0 + HAIR
    left, right, top, bottom = x - across, x + across, y - down, y + down
    gap = min(min(left, table[0] - right), min(top, table[1] - bottom)) + HAIR
    met = TABLE_EDGE
    if gap > HAIR:
        met = 0
        for other in obstacles:
            if other.left <= right and other.right >= left and other.top <= bottom and other.bottom >= top:
                gap = _parting(at, nose, length / 2.0, width / 2.0, other)
                if gap <= HAIR:
                    break
            met += 1
    if gap > HAIR:
        return CLEAR
    return met if gap < -HAIR else blocker(rectangle_along(at, length, width, nose), obstacles, table)


def _parting(at: Point, nose: Point, half_length: float, half_width: float, other: Shape) -> float:
    """Above 0 if a rectangle is apart from the shape, and below if they overlap. 0 leaves it open."""
    corners = other.corners
    if len(corners) == 1:
        forward, right = relative(at, nose, other.centre)
        forward, right = max(0.0, abs(forward) - half_length), max(0.0, abs(right) - half_width)
        return forward * forward + right * right - other.radius * other.radius
    if len(corners) == 2 or other.radius > 0.0:
        return 0.0
    x0, y0 = relative(at, nose, corners[-1])
    least_x, most_x, least_y, most_y = x0, x0, y0, y0
    gap = -math.inf
    for corner in corners:
        x, y = relative(at, nose, corner)
        gap = max(gap, x * y0 - y * x0 - abs(x - x0) * half_width - abs(y - y0) * half_length)
        if gap > HAIR:
            return gap
        least_x, most_x, least_y, most_y = min(least_x, x), max(most_x, x), min(least_y, y), max(most_y, y)
        x0, y0 = x, y
    return max(gap, max(max(least_x, -most_x) - half_length, max(least_y, -most_y) - half_width))


def nearest_points(a: Shape, b: Shape) -> tuple[Point, Point]:
    """Of two shapes that are apart, the point of each that is nearest the other."""
    nearest, of_a = b.centre, False
    least = math.inf
    for corner in a.corners:
        there = b.nearest(corner)
        apart = distance(corner, there) - a.radius
        if apart < least:
            least, nearest = apart, there
    for corner in b.corners:
        here = a.nearest(corner)
        apart = distance(corner, here) - b.radius
        if apart < least:
            least, nearest, of_a = apart, here, True
    return (nearest, b.nearest(nearest)) if of_a else (a.nearest(nearest), nearest)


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
