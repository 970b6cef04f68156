"""The free-measure plane, against shapely and the C library."""

import math
import random

import pytest
from shapely import LineString, MultiPoint, Point, affinity, box

from hardpoint import IllegalAction
from hardpoint.geometry import angles, plane
from hardpoint.geometry.reading import read_number, read_path, read_point
from hardpoint.geometry.shapes import Shape, circle, line, rectangle
from hardpoint.geometry.sweep import NEVER, slide_contact


def close(value):
    return pytest.approx(value, abs=1e-9)


def any_point(rng):
    """Whole numbers half of the time, so that corners meet and edges line up."""
    if rng.random() < 0.5:
        return (float(rng.randint(0, 8)), float(rng.randint(0, 8)))
    return (rng.uniform(0, 8), rng.uniform(0, 8))


def any_shape(rng):
    kind = rng.randrange(4)
    if kind == 0:
        return circle(any_point(rng), rng.uniform(0.1, 2))
    if kind == 1:
        return line(any_point(rng), any_point(rng), rng.choice([0.01, 0.5]))
    if kind == 2:
        return rectangle(any_point(rng), rng.randint(1, 4), 2, rng.choice([0, 90, rng.uniform(0, 360)]))
    hull = MultiPoint([any_point(rng) for _ in range(rng.randint(3, 5))]).convex_hull
    corners = hull.exterior.coords[:0:-1] if hull.area else hull.coords
    return Shape(list(corners), rng.choice([0, 0.3]))


def core(shape):
    return MultiPoint(shape.corners).convex_hull


def cases(count):
    return [random.Random(seed) for seed in range(count)]


def test_segments():
    for rng in cases(1000):
        a, b, c, d = (any_point(rng) for _ in range(4))
        first, second = MultiPoint([a, b]).convex_hull, MultiPoint([c, d]).convex_hull
        assert plane.distance_to_segment(c, a, b) == close(first.distance(Point(c)))
        assert line(a, b).distance_to_segment(c, d) == close(first.distance(second))


def test_paths():
    for rng in cases(200):
        path, length = [any_point(rng) for _ in range(4)], rng.uniform(0, 15)
        assert plane.path_length(path) == close(LineString(path).length)
        assert plane.cut_short(path, length)[-1] == close(LineString(path).interpolate(length).coords[0])


def test_distances_from_a_shape():
    for rng in cases(1500):
        shape, other, a, b = any_shape(rng), any_shape(rng), any_point(rng), any_point(rng)
        to_point = max(0, core(shape).distance(Point(a)) - shape.radius)
        to_segment = max(0, core(shape).distance(MultiPoint([a, b]).convex_hull) - shape.radius)
        gap = max(0, core(shape).distance(core(other)) - shape.radius - other.radius)
        assert shape.distance_to(a) == close(to_point)
        assert plane.distance(a, shape.nearest(a)) == close(to_point)
        assert shape.distance_to_segment(a, b) == close(to_segment)
        assert shape.gap(other) == close(gap)
        reach = rng.uniform(0, 2)
        assert shape.near(a, reach) == (to_point <= reach)
        assert shape.near_segment(a, b, reach) == (to_segment <= reach)
        assert shape.within(other, reach) == (gap <= reach)


def test_rectangle():
    for rng in cases(200):
        heading = rng.uniform(-400, 400)
        expected = affinity.rotate(box(-0.5, 0.5, 6.5, 3.5), heading)
        assert core(rectangle((3, 2), 7, 3, heading)).hausdorff_distance(expected) == close(0)


def test_a_slide_stops_at_the_first_contact():
    for rng in cases(1500):
        shape, obstacle = any_shape(rng), any_shape(rng)
        dx, dy = (value * 2 - 8 for value in any_point(rng))

        def gap_by(fraction, shape=shape, obstacle=obstacle, dx=dx, dy=dy):
            moved = [(x + dx * fraction, y + dy * fraction) for x, y in shape.corners]
            swept = MultiPoint(shape.corners + moved).convex_hull
            return swept.distance(core(obstacle)) - shape.radius - obstacle.radius

        when = slide_contact(shape, dx, dy, obstacle)
        if when == NEVER:
            assert gap_by(1) > -1e-9
            assert gap_by(1) > 0 or shape.radius + obstacle.radius > 0
        else:
            assert gap_by(when) <= 1e-9
            assert when < 1e-4 or gap_by(when - 1e-4) > 0


def test_angles_agree_with_the_c_library():
    for rng in cases(1000):
        degrees, a, b = rng.uniform(-720, 720), any_point(rng), any_point(rng)
        expected = (math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))
        assert angles.direction(degrees) == pytest.approx(expected, abs=1e-14)
        heading = math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))
        assert angles.turn_between(angles.bearing(a, b), heading) == close(0)


def test_right_angles_are_exact():
    assert [angles.direction(90 * n) for n in range(-1, 4)] == [(0, -1), (1, 0), (0, 1), (-1, 0), (0, -1)]
    assert [angles.bearing((0, 0), to) for to in [(2, 0), (2, 2), (0, 2), (-2, 0), (0, -2)]] == [
        *(0, 45, 90, 180, 270)
    ]
    assert angles.normal(-1e-20) == 0


@pytest.mark.parametrize("turn", [90, -90, 30, -200])
def test_an_arc_is_a_swing_about_its_pivot(turn):
    pivot = angles.ahead((1, 2), 20 + 90, 10 / math.radians(turn))
    assert angles.along_arc((1, 2), 20, 10, turn) == close(
        affinity.rotate(Point(1, 2), turn, pivot).coords[0]
    )


def test_snapping():
    assert repr(plane.snapped((0.1 + 0.2, -0.0001))) == "(0.3, 0.0)"
    assert read_path([[1, 2.00049], (3.0005001, 4)], "The path") == [(1, 2), (3.001, 4)]


@pytest.mark.parametrize("bad", [math.nan, math.inf, -math.inf, 1e300, 10**400, "1", None, True, [1]])
def test_only_finite_numbers_are_read(bad):
    with pytest.raises(IllegalAction, match="The turn must be a finite number"):
        read_number(bad, "The turn")
    with pytest.raises(IllegalAction, match="finite number"):
        read_point([1, bad], "The place")
    with pytest.raises(IllegalAction, match="The path"):
        read_path(bad, "The path")
