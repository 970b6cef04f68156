"""The shortest way for a disc to go round convex obstacles."""

import math
from typing import Final

from hardpoint.geometry.plane import Point, distance, snapped
from hardpoint.geometry.shapes import Shape

COARSE: Final = -0.1  # as the cosine of the sharpest bend: one waypoint for a right angle
FINE: Final = 0.9  # four waypoints for a right angle
MOST_MET: Final = 10  # obstacles in one search, which bounds its cost in a maze
MARGIN: Final = 0.003  # keeps snapped waypoints clear


def route(
    start: Point, goal: Point, obstacles: list[Shape], radius: float, room: Shape, limit: float, bend: float
) -> list[Point] | None:
    """A path from `start` to `goal` whose waypoints are in `room`, or None if none is found within `limit`.

    Most obstacles are never in the way, so each joins the search only once a path has run into it.
    """
    if distance(start, goal) > limit:
        return None
    met: list[Shape] = []
    waypoints = [start, goal]
    path: list[Point] | None = [start, goal]
    while path is not None:
        blocker = first_in_the_way(path, obstacles, radius)
        if blocker is None:
            return path
        if len(met) == MOST_MET:
            return None
        met.append(blocker)
        for point in rim(blocker, radius, bend):
            if distance(start, point) + distance(point, goal) <= limit and room.contains(point):
                waypoints.append(point)
        path = _shortest(waypoints, met, radius, limit)
    return None


def first_in_the_way(path: list[Point], obstacles: list[Shape], radius: float) -> Shape | None:
    for at in range(1, len(path)):
        for obstacle in obstacles:
            if obstacle.near_segment(path[at - 1], path[at], radius):
                return obstacle
    return None


def is_clear(a: Point, b: Point, obstacles: list[Shape], radius: float) -> bool:
    for obstacle in obstacles:  # noqa: SIM110 (a generator is slow in the pure build)
        if obstacle.near_segment(a, b, radius):
            return False
    return True


def rim(shape: Shape, radius: float, bend: float) -> list[Point]:
    """The corners of a polygon along which a disc just clears the shape."""
    reach = shape.radius + radius + MARGIN
    corners = shape.corners
    points: list[Point] = []
    if len(corners) == 1:
        _round_corner(corners[0], (0.0, -1.0), (0.0, 1.0), reach, max(bend, 0.5), points)
        _round_corner(corners[0], (0.0, 1.0), (0.0, -1.0), reach, max(bend, 0.5), points)
        return points
    for at in range(len(corners)):
        before, after = corners[at - 1], corners[(at + 1) % len(corners)]
        corner = corners[at]
        _round_corner(corner, _outward(before, corner), _outward(corner, after), reach, bend, points)
    return points


def _outward(a: Point, b: Point) -> Point:
    length = distance(a, b)
    return ((b[1] - a[1]) / length, (a[0] - b[0]) / length) if length > 0.0 else (1.0, 0.0)


def _round_corner(
    corner: Point, first: Point, last: Point, reach: float, bend: float, points: list[Point]
) -> None:
    """Add waypoints clockwise from one outward direction to the other, halving any bend that is too sharp."""
    cosine = first[0] * last[0] + first[1] * last[1]
    if cosine >= bend:
        scale = reach / (1.0 + cosine)
        x, y = corner[0] + (first[0] + last[0]) * scale, corner[1] + (first[1] + last[1]) * scale
        points.append(snapped((x, y)))
        return
    middle = _outward(first, last)
    _round_corner(corner, first, middle, reach, bend, points)
    _round_corner(corner, middle, last, reach, bend, points)


def _shortest(points: list[Point], obstacles: list[Shape], radius: float, limit: float) -> list[Point] | None:
    """A* from the first point to the second."""
    count = len(points)
    to_go = [distance(point, points[1]) for point in points]
    so_far = [math.inf] * count
    came_from = [-1] * count
    settled = [False] * count
    so_far[0] = 0.0
    here = 0
    while here != 1:
        settled[here] = True
        best, least = -1, math.inf
        for other in range(count):
            if settled[other]:
                continue
            length = so_far[here] + distance(points[here], points[other])
            shorter = length < so_far[other] and length + to_go[other] <= limit
            if shorter and is_clear(points[here], points[other], obstacles, radius):
                so_far[other], came_from[other] = length, here
            if so_far[other] + to_go[other] < least:
                best, least = other, so_far[other] + to_go[other]
        if best < 0:
            return None
        here = best
    path = []
    while here >= 0:
        path.append(points[here])
        here = came_from[here]
    return path[::-1]
