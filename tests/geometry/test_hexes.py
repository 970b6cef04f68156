"""The hex grid against breadth-first search and plain trigonometry."""

import math
import random
from itertools import pairwise

import pytest

from hardpoint.geometry import hexes
from hardpoint.geometry.hex_arcs import bearing, direction_toward
from hardpoint.geometry.hex_lines import between, line, shortest_walk
from hardpoint.geometry.hex_map import HexMap

ORIGINS = [hexes.at(20, 20), hexes.at(1, 0)]
APOTHEM = math.sqrt(3) / 2


def point(hex):
    column, row = hexes.column_of(hex), hexes.row_of(hex)
    return 1 + 1.5 * column, APOTHEM * (1 + 2 * row + column % 2)


def degrees(origin, target):
    (x0, y0), (x1, y1) = point(origin), point(target)
    return round(math.degrees(math.atan2(x1 - x0, y0 - y1)), 6) % 360


def clip(start, end, hex, grown):
    """Where a segment enters a hex grown by a hair, and for how long it stays."""
    (x0, y0), (x1, y1), (cx, cy) = start, end, point(hex)
    enters, leaves = 0.0, 1.0
    for side in range(6):
        nx, ny = math.sin(side * math.pi / 3), -math.cos(side * math.pi / 3)
        room = APOTHEM + grown - (nx * (x0 - cx) + ny * (y0 - cy))
        rate = nx * (x1 - x0) + ny * (y1 - y0)
        if abs(rate) < 1e-12:
            leaves = leaves if room > 0 else -1
        elif rate > 0:
            leaves = min(leaves, room / rate)
        else:
            enters = max(enters, room / rate)
    return enters, (leaves - enters) * math.dist(start, end)


def crossed(start, end, candidates, grown, least):
    spans = sorted((*clip(start, end, hex, grown), hex) for hex in candidates)
    return [hex for _, length, hex in spans if length > least]


def test_labels_and_neighbours_follow_the_order_sheet():
    def around(label):
        return [hexes.label(hexes.neighbour(hexes.from_label(label), side)) for side in range(6)]

    assert around("1123") == ["1122", "1222", "1223", "1124", "1023", "1022"]
    assert around("1018") == ["1017", "1118", "1119", "1019", "0919", "0918"]
    assert hexes.from_label("0101") == hexes.at(0, 0)


@pytest.mark.parametrize("text", ["", "101", "01011", "01a1", "-101", "٠١٠١", "01²1"])
def test_other_text_is_no_label(text):
    assert hexes.from_label(text) == -1


def test_every_hex_near_the_largest_map_packs_and_unpacks():
    reach = range(-hexes.MARGIN, hexes.MOST + hexes.MARGIN)
    for column in reach:
        for row in reach:
            hex = hexes.at(column, row)
            assert (hexes.column_of(hex), hexes.row_of(hex)) == (column, row)
            assert 0 <= hex < hexes.table_size(hexes.MOST)


@pytest.mark.parametrize("origin", ORIGINS)
def test_distance_and_rings_match_a_search(origin):
    seen, frontier = {origin}, {origin}
    for radius in range(13):
        ring = hexes.ring(origin, radius)
        assert sorted(ring) == sorted(frontier)
        assert sorted(hexes.disc(origin, radius)) == sorted(seen)
        assert {hexes.distance(origin, hex) for hex in ring} == {radius}
        assert {hexes.distance(hex, origin) for hex in ring} == {radius}
        assert ring == sorted(ring, key=lambda hex: degrees(origin, hex))
        frontier = {hex + step for hex in frontier for step in hexes.STEPS} - seen
        seen |= frontier


@pytest.mark.parametrize("origin", ORIGINS)
def test_bearings_and_turns_match_angles(origin):
    for target in hexes.disc(origin, 9)[1:]:
        angle = degrees(origin, target)
        assert bearing(origin, target) == 2 * (angle // 30) + (angle % 30 > 0)
        off = [abs((angle - 60 * side + 180) % 360 - 180) for side in range(6)]
        assert off[direction_toward(origin, target)] <= 30
        for facing in range(6):
            turned = hexes.rotated(target, origin, facing)
            assert degrees(origin, turned) == pytest.approx((angle + 60 * facing) % 360)


def test_turns_go_the_short_way():
    assert [hexes.turns_between(4, to) for to in range(6)] == [2, 3, -2, -1, 0, 1]


def test_lines_match_a_clipped_segment():
    origin = ORIGINS[0]
    for target in hexes.disc(origin, 7)[1:]:
        near = hexes.disc(origin, hexes.distance(origin, target))
        start, end = point(origin), point(target)
        pairs = between(origin, target)
        inside = crossed(start, end, near, -1e-9, 1e-6)[1:-1]
        touched = crossed(start, end, near, 1e-9, 1e-6)[1:-1]
        assert [left for left, right in pairs if left == right] == inside
        assert {hex for pair in pairs for hex in pair} == set(touched)
        assert between(target, origin) == [(right, left) for left, right in reversed(pairs)]
        found = line(origin, target)
        for walk, hair in ((found.left_walk, 1e-5), (found.right_walk, -1e-5)):
            dx, dy = hair * (end[1] - start[1]), hair * (start[0] - end[0])
            moved = crossed((start[0] + dx, start[1] + dy), (end[0] + dx, end[1] + dy), near, 0, 0)
            assert [origin + offset for offset in walk] == moved


def test_a_line_due_east_runs_along_a_side():
    pairs = between(hexes.from_label("0303"), hexes.from_label("0503"))
    assert [tuple(map(hexes.label, pair)) for pair in pairs] == [("0402", "0403")]
    assert between(ORIGINS[0], ORIGINS[0]) == []


def test_a_shortest_walk_stays_under_the_thread():
    origin = ORIGINS[0]
    for target in hexes.disc(origin, 8):
        walk = shortest_walk(origin, target)
        assert (walk[0], walk[-1], len(walk)) == (origin, target, hexes.distance(origin, target) + 1)
        assert all(hexes.direction_of(a, b) >= 0 for a, b in pairwise(walk))
        assert set(walk[1:-1]) <= {hex for pair in between(origin, target) for hex in pair}


def test_a_point_belongs_to_the_nearest_centre():
    chance = random.Random(1)
    near = hexes.disc(hexes.at(2, 2), 8)
    for _ in range(400):
        x, y = chance.uniform(-2, 10), chance.uniform(-2, 10)
        hex = min(near, key=lambda hex: math.dist(point(hex), (x, y)))
        assert hexes.hex_at(30 * x, 30 * y, 30) == hex
        assert hexes.centre(hex, 1) == pytest.approx(point(hex))
    assert hexes.hex_at(-1e30, 1e30, 30) >= 0


def test_a_map_knows_its_edges_routes_and_borders():
    ground = HexMap("Test", 4, 3, "clear")
    a, b, c = (hexes.from_label(label) for label in ("0101", "0201", "0202"))
    assert len(ground.hexes) == sum(ground.on) == 12
    assert sorted(map(hexes.label, ground.neighbours[a])) == ["0102", "0201"]
    assert not any(ground.contains(hex) for hex in (-1, 10**9, hexes.at(4, 0), hexes.at(0, -1)))
    assert hexes.label(ground.nearest(hexes.at(9, -4))) == "0401"
    ground.add_route("road", [a, b, c])
    ground.add_border("stream", b, 3)
    assert [ground.route("road")[hex] for hex in (a, b, c)] == [0b000100, 0b101000, 0b000001]
    assert [ground.border("stream")[hex] for hex in (a, b, c)] == [0, 0b001000, 0b000001]
    assert not any(ground.route("rail"))
