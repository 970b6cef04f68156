"""Courses, against shapely."""

import math
import random

import pytest
import shapely
from shapely import affinity

from hardpoint.geometry.courses import (
    CLEAR,
    ROUGH_STRIDE,
    TABLE_EDGE,
    Course,
    blocker,
    drive,
    nearest_points,
    rough_drive,
)
from hardpoint.geometry.shapes import circle, rectangle

TABLE = (60.0, 50.0)
FLOOR = shapely.box(0, 0, *TABLE)


def body(x, y, heading, length=7.0, width=3.0):
    box = shapely.box(-length / 2, -width / 2, length / 2, width / 2)
    return affinity.translate(affinity.rotate(box, heading, origin=(0, 0)), x, y)


def obstacle(chance):
    x, y, size = chance.uniform(0, 60), chance.uniform(0, 50), chance.uniform(2, 9)
    if chance.random() < 0.3:
        return circle((x, y), size / 2), shapely.Point(x, y).buffer(size / 2, quad_segs=128)
    heading = chance.uniform(0, 360)
    return rectangle((x, y), size, 2.0, heading), body(x, y, heading, size, 2.0)


def poses(course, end, steps=120):
    """By small straight steps, which owe nothing to the formula for an arc."""
    x, y = course.start
    across = math.radians(course.heading + 90)
    for step in range(steps):
        along = math.radians(course.heading + course.turn * end * (step + 0.5) / steps)
        x += (course.length * math.cos(along) + course.sideways * math.cos(across)) * end / steps
        y += (course.length * math.sin(along) + course.sideways * math.sin(across)) * end / steps
        yield x, y, course.heading + (course.turn + course.slew) * end * (step + 1) / steps


def test_blocking_and_nearest_points():
    chance = random.Random(1)
    for _ in range(600):
        x, y, heading = chance.uniform(5, 55), chance.uniform(5, 45), chance.uniform(0, 360)
        ours, theirs = rectangle((x, y), 7.0, 3.0, heading), body(x, y, heading)
        shape, outline = obstacle(chance)
        assert (blocker(ours, [shape], TABLE) == 0) == theirs.intersects(outline)
        if not theirs.intersects(outline):
            assert math.dist(*nearest_points(ours, shape)) == pytest.approx(
                theirs.distance(outline), abs=0.001
            )


def test_a_drive_stops_just_short_of_the_first_thing_in_its_way():
    chance, stops = random.Random(2), set()
    for _ in range(150):
        course = Course(
            (chance.uniform(10, 50), chance.uniform(10, 40)),
            chance.uniform(0, 360),
            chance.uniform(-6, 28),
            chance.choice([0.0, chance.uniform(-120, 120)]),
            chance.choice([0.0, 0.0, 6.0]),
            chance.choice([0.0, 0.0, -180.0]),
        )
        shapes, outlines = zip(*(obstacle(chance) for _ in range(5)), strict=True)
        solid = shapely.union_all([*outlines, FLOOR.exterior])
        if body(*course.start, course.heading).intersects(solid):
            continue
        end, met = drive(course, 7.0, 3.0, list(shapes), TABLE)
        path = list(poses(course, end))
        assert course.point(end) == pytest.approx(path[-1][:2], abs=0.01)
        assert not any(body(*pose, 6.4, 2.4).intersects(solid) for pose in path[::4])  # a corner may brush
        if met == CLEAR:
            assert end == 1
        else:
            assert body(*path[-1]).distance(FLOOR.exterior if met == TABLE_EDGE else outlines[met]) < 0.26
        stops.add(min(met, 0))
    assert stops == {CLEAR, TABLE_EDGE, 0}


def test_a_rough_drive_stops_where_a_drive_does_and_seldom_misses_a_graze():
    chance = random.Random(3)
    stopped = differed = 0
    for _ in range(600):
        shapes = [obstacle(chance)[0] for _ in range(3)]
        start, heading = (chance.uniform(5, 55), chance.uniform(5, 45)), chance.uniform(0, 360)
        bends = chance.choice([(chance.uniform(-120, 120), 0.0, 0.0), (0.0, 6.0, 0.0), (0.0, 0.0, -90.0)])
        course = Course(start, heading, chance.uniform(-6, 26), *bends)
        if blocker(course.body(0.0, 7.0, 3.0), shapes, TABLE) == CLEAR:
            (end, met), (rough_end, rough_met) = (
                go(course, 7.0, 3.0, shapes, TABLE) for go in (drive, rough_drive)
            )
            stopped += met != CLEAR
            differed += met != rough_met or abs(end - rough_end) * course.span > ROUGH_STRIDE
    assert stopped > 100
    assert differed < stopped / 20


@pytest.mark.parametrize("shape", [circle((24.0, 13.5), 2.0), rectangle((24.0, 12.5), 8.0, 2.0)])
def test_to_touch_exactly_is_to_be_stopped(shape):
    assert drive(Course((20.0, 10.0), 0.0, 1.0, 0.0), 7.0, 3.0, [shape], TABLE)[1] == 0
    assert drive(Course((20.0, 9.999), 0.0, 1.0, 0.0), 7.0, 3.0, [shape], TABLE) == (1.0, CLEAR)
