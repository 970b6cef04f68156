"""Line of sight and cover. From 0101, column 01 is a straight row, and 0301 lies along a hex side."""

import random

import pytest

from hardpoint.content.hex_maps import MapSpec, build_map
from hardpoint.games.fire_and_steel.content.catalogue import catalogue
from hardpoint.games.fire_and_steel.content.maps import KEY
from hardpoint.games.fire_and_steel.play.sight import Sight
from hardpoint.geometry.hexes import from_label
from tests.fire_and_steel.helpers import Table, counter, land, shot

BLOCKED = None


def cover(start="0101", end="0105", air=False, infantry=False, **features):
    sight = Sight(build_map(MapSpec.model_validate(land(**features)), KEY))
    return sight.cover(from_label(start), from_label(end), air, infantry)


@pytest.mark.parametrize(
    ("symbol", "unit", "infantry"), [(".", 0, 0), ("f", 1, 2), ("t", 1, 2), ("F", 2, 2), ("C", 2, 2)]
)
def test_the_targets_own_hex(symbol, unit, infantry):
    terrain = {"0101": "C", "0105": symbol}
    assert (cover(terrain=terrain), cover(terrain=terrain, infantry=True)) == (unit, infantry)
    assert cover(terrain=terrain, air=True) == 0


@pytest.mark.parametrize(
    ("symbol", "ground", "air"), [("f", 1, 0), ("t", BLOCKED, 0), ("F", BLOCKED, 0), ("C", BLOCKED, BLOCKED)]
)
def test_a_hex_between(symbol, ground, air):
    assert (cover(terrain={"0103": symbol}), cover(terrain={"0103": symbol}, air=True)) == (ground, air)


def test_each_light_forest_between_adds_one_even_for_infantry():
    assert cover(terrain={"0102": "f", "0103": "f", "0105": "f"}, infantry=True) == 4


@pytest.mark.parametrize(
    ("ends", "middle", "seen"), [((0, 0), 1, False), ((1, 0), 1, True), ((0, 1), 1, True), ((1, 1), 2, False)]
)
def test_ground_blocks_only_if_it_is_higher_than_both_ends(ends, middle, seen):
    levels = {"0101": ends[0], "0103": middle, "0105": ends[1]}
    assert (cover(levels=levels) != BLOCKED) == seen
    assert cover(levels=levels, air=True) == 0


@pytest.mark.parametrize(
    ("side", "seen"),
    [("0101 S", True), ("0102 S", False), ("0103 S", False), ("0104 S", True), ("0103 NE SE", True)],
)
def test_a_crestline_blocks_unless_either_unit_borders_it(side, seen):
    for air in (False, True):
        assert (cover(borders={"crestline": side}, air=air) != BLOCKED) == seen


@pytest.mark.parametrize(
    ("north", "south", "expected"),
    [("C", ".", 0), (".", "C", 0), ("C", "F", BLOCKED), ("f", ".", 0), ("f", "f", 1), ("t", "f", 1)],
)
def test_a_line_along_a_hex_side_takes_the_kinder_hex(north, south, expected):
    assert cover("0103", "0303", terrain={"0202": north, "0203": south}) == expected


@pytest.mark.parametrize(
    ("sides", "seen"),
    [("0303 NE SE", False), ("0303 NE", True), ("0402 S", True), ("0303 NE 0503 SW", False)],
)
def test_a_line_along_hex_sides_is_blocked_only_by_a_crestline_across_both_ways(sides, seen):
    assert (cover("0103", "0703", borders={"crestline": sides}) != BLOCKED) == seen


def test_along_the_edge_the_hex_on_the_map_decides():
    assert (cover("0101", "0301"), cover("0101", "0301", terrain={"0201": "C"})) == (0, BLOCKED)


@pytest.mark.parametrize("name", ["three-bells", "port-amber", "wolf-pass"])
def test_sight_is_symmetric(name):
    ground, chance = build_map(catalogue().maps[name], KEY), random.Random(1)
    sight = Sight(ground)
    for _ in range(3000):
        a, b, air = chance.choice(ground.hexes), chance.choice(ground.hexes), chance.random() < 0.3
        assert sight.between(a, b, air=air) == sight.between(b, a, air=air)


def test_either_end_being_an_airfoil_is_enough_but_hover_is_not():
    enemies = [("0105", counter(move)) for move in "THA"]
    walker, flier = counter("B", laser=4), counter("A", battleframe=True, laser=4)
    table = Table([("0101", walker), ("0101", flier)], enemies, land(terrain={"0103": "F"}))
    assert [form["target"] for form in table.options("fire", "A1")] == ["B3"]
    assert len(table.options("fire", "A2")) == 3
    table.refuses(shot("A1", "laser", "B1"), "Dense Forest 2 hexes south hides Unit B1 from Unit A1")
