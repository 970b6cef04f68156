"""Places in words."""

import pytest

from hardpoint.games.frozen_thunder.words import places
from hardpoint.geometry.bearings import way
from hardpoint.geometry.hex_map import HexMap
from hardpoint.geometry.hexes import STEPS, from_label


def test_a_line_of_hexes_has_the_name_of_its_direction():
    start = from_label("1010")
    assert [way(start, start + 3 * step) for step in STEPS] == [f"3 hexes {to}" for to in places.COMPASS]
    assert way(start, from_label("1410")) == "4 hexes east"
    assert way(start, from_label("1011")) == "1 hex south"


@pytest.mark.parametrize(("hex", "name"), [("0101", "north-west"), ("0505", "middle"), ("1005", "east")])
def test_the_map_has_nine_areas(hex, name):
    assert places.area(HexMap("", 9, 9, "clear"), from_label(hex)) == f"the {name} of the map"
