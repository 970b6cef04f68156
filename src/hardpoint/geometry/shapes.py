"""Convex shapes: circles, thick lines, polygons and turned rectangles, all as one class."""

from __future__ import annotations

import math
from typing import Final

from mypy_extensions import mypyc_attr

from hardpoint.geometry.angles import direction
from hardpoint.geometry.plane import (
    Point,
    distance,
    distance_to_segment,
    nearest_on_segment,
    segments_cross,
    side,
    towards,
)

HAIR: Final = 1e-6  # far more than any rounding. A short cut leaves what is this close to the full test


@mypyc_attr(acyclic=True)
class Shape:
    """All that lies within `radius` of a convex core of one or more corners, clockwise. Immutable."""

    def __init__(self, corners: list[Point], radius: float = 0.0) -> None:
        self.corners = corners
        self.radius = radius
        left = right = corners[0][0]
        top = bottom = corners[0][1]
        for x, y in corners:
            left, right, top, bottom = min(left, x), max(right, x), min(top, y), max(bottom, y)
        self.left = left - radius
        self.right = right + radius
        self.top = top - radius
        self.bottom = bottom + radius
        self.centre: Point = ((left + right) / 2.0, (top + bottom) / 2.0)  # of the bounding box
        across, down = right - left, bottom - top
        self.extent = (
            math.sqrt(across * across + down * down) / 2.0 + radius
        )  # none of it is farther from there

    def grown(self, by: float) -> Shape:
        return Shape(self.corners, self.radius + by)

    def inside(self, width: float, height: float) -> bool:
        """True if it is wholly on a table that runs from (0, 0) to (width, height)."""
        return self.left >= 0.0 and self.top >= 0.0 and self.right <= width and self.bottom <= height

    def distance_to(self, point: Point) -> float:
        """Zero for a point inside."""
        return max(0.0, distance(point, self._nearest_in_core(point)) - self.radius)

    def nearest(self, point: Point) -> Point:
        core = self._nearest_in_core(point)
        return point if distance(core, point) <= self.radius else towards(core, point, self.radius)

    def near(self, point: Point, reach: float) -> bool:
        """True if `point` is no farther off than `reach`. Quick when it is far."""
        x, y = point
        if x < self.left - reach or x > self.right + reach or y < self.top - reach or y > self.bottom + reach:
            return False
        return self.distance_to(point) <= reach

    def contains(self, point: Point) -> bool:
        return self.near(point, 0.0)

    def distance_to_segment(self, a: Point, b: Point) -> float:
        return max(0.0, self._core_to_segment(a, b) - self.radius)

    def near_segment(self, a: Point, b: Point, reach: float = 0.0) -> bool:
        """True if the segment comes within `reach`: a line of sight, or a disc of that radius on the move."""
        ax, ay, bx, by = a[0], a[1], b[0], b[1]
        if max(ax, bx) < self.left - reach or min(ax, bx) > self.right + reach:
            return False
        if max(ay, by) < self.top - reach or min(ay, by) > self.bottom + reach:
            return False
        dx, dy = bx - ax, by - ay
        square = dx * dx + dy * dy
        aside, berth = dx * (self.centre[1] - ay) - dy * (self.centre[0] - ax), self.extent + reach + HAIR
        if aside * aside > berth * berth * square:
            return False
        if len(self.corners) > 1 and self._to_one_side(
            a, b, (self.radius + reach + HAIR) * math.sqrt(square)
        ):
            return False
        return self._core_to_segment(a, b) <= self.radius + reach

    def gap(self, other: Shape) -> float:
        """The distance between the nearest points, or zero if they touch or overlap."""
        if other._core_holds(self.corners[0]):
            return 0.0
        least = math.inf
        before = other.corners[-1]
        for corner in other.corners:
            least = min(least, self._core_to_segment(before, corner))
            before = corner
        return max(0.0, least - self.radius - other.radius)

    def within(self, other: Shape, reach: float) -> bool:
        """True if the gap is `reach` or less. Quick when they are far apart."""
        if other.left > self.right + reach or other.right < self.left - reach:
            return False
        if other.top > self.bottom + reach or other.bottom < self.top - reach:
            return False
        return self.gap(other) <= reach

    def overlaps(self, other: Shape) -> bool:
        """Touching counts."""
        return self.within(other, 0.0)

    def _to_one_side(self, a: Point, b: Point, by: float) -> bool:
        """True if the whole core is on one side of that line, by more than this as `side` measures."""
        least = most = side(a, b, self.corners[0])
        for corner in self.corners:
            aside = side(a, b, corner)
            least, most = min(least, aside), max(most, aside)
        return least > by or most < -by

    def _core_holds(self, point: Point) -> bool:
        if len(self.corners) < 3:
            return False
        before = self.corners[-1]
        for corner in self.corners:
            if side(before, corner, point) < 0.0:
                return False
            before = corner
        return True

    def _nearest_in_core(self, point: Point) -> Point:
        if len(self.corners) == 1:
            return self.corners[0]
        if self._core_holds(point):
            return point
        best = before = self.corners[-1]
        least = math.inf
        for corner in self.corners:
            on_edge = nearest_on_segment(point, before, corner)
            apart = distance(point, on_edge)
            if apart < least:
                best, least = on_edge, apart
            before = corner
        return best

    def _core_to_segment(self, a: Point, b: Point) -> float:
        before = self.corners[-1]
        for corner in self.corners:
            if segments_cross(a, b, before, corner):
                return 0.0
            before = corner
        least = math.inf
        for corner in self.corners:
            least = min(least, distance_to_segment(corner, a, b))
        from_ends = min(distance(a, self._nearest_in_core(a)), distance(b, self._nearest_in_core(b)))
        return min(least, from_ends)


def circle(centre: Point, radius: float) -> Shape:
    return Shape([centre], radius)


def line(a: Point, b: Point, width: float = 0.0) -> Shape:
    """A segment, with round ends if it has any width."""
    return Shape([a, b], width / 2.0)


def rectangle(centre: Point, length: float, width: float, heading: float = 0.0) -> Shape:
    """`length` lies along `heading`. The corners are front left, front right, rear right and rear left."""
    return rectangle_along(centre, length, width, direction(heading))


def rectangle_along(centre: Point, length: float, width: float, nose: Point) -> Shape:
    cosine, sine = nose
    x, y = centre
    fx, fy = cosine * length / 2.0, sine * length / 2.0
    rx, ry = -sine * width / 2.0, cosine * width / 2.0
    front_left, front_right = (x + fx - rx, y + fy - ry), (x + fx + rx, y + fy + ry)
    return Shape([front_left, front_right, (x - fx + rx, y - fy + ry), (x - fx - rx, y - fy - ry)])
