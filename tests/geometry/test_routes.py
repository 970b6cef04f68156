"""Routes round obstacles, against shapely and lengths worked out with tangents and arcs."""

import math
import random

import pytest
from shapely import LineString, MultiPoint, Point

from hardpoint.geometry.plane import path_length
from hardpoint.geometry.routes import COARSE, FINE, route
from hardpoint.geometry.shapes import circle, line, rectangle

ROOM = rectangle((10, 10), 20, 20)


def test_round_a_disc_is_two_tangents_and_an_arc():
    path = route((5, 10), (15, 10), [circle((10, 10), 1.5)], 0.5, ROOM, 99, FINE)
    exact = 2 * math.sqrt(5**2 - 2**2) + 2 * (math.pi - 2 * math.acos(2 / 5))
    assert exact <= path_length(path) <= exact * 1.005


def test_no_route_through_a_wall_that_spans_the_room_or_beyond_the_limit():
    assert route((5, 10), (15, 10), [rectangle((10, 10), 1, 20)], 0.5, ROOM, 99, FINE) is None
    assert route((5, 10), (15, 10), [rectangle((10, 10), 1, 6)], 0.5, ROOM, 11, FINE) is None


@pytest.mark.parametrize("bend", [COARSE, FINE])
def test_routes_keep_clear(bend):
    detours = 0
    for seed in range(150):
        rng = random.Random(seed)
        places = [(rng.uniform(5, 15), rng.uniform(5, 15)) for _ in range(6)]
        obstacles = [
            *(rectangle(at, 3, 0.5, rng.uniform(0, 180)) for at in places[:3]),
            circle(places[3], 1),
            line(places[4], places[5], 0.4),
        ]
        path = route((1, 9), (19, 11), obstacles, 0.5, ROOM, 99, bend)
        detours += len(path) > 2
        assert (path[0], path[-1]) == ((1, 9), (19, 11))
        assert all(Point(10, 10).buffer(10, cap_style="square").contains(Point(at)) for at in path)
        for shape in obstacles:
            assert LineString(path).distance(MultiPoint(shape.corners).convex_hull) > 0.5 + shape.radius
    assert detours > 100
