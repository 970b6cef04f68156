import random
from xml.etree import ElementTree

import pytest
from shapely import Polygon, unary_union

from hardpoint.geometry.hex_map import HexMap
from hardpoint.scene.draw import document
from hardpoint.scene.hex_art import SUMMER, WINTER, landscape, map_art
from hardpoint.scene.hex_art.bridges import STONE
from hardpoint.scene.hex_shapes import board_size, corner, hex_under, rims, spot
from hardpoint.scene.paper.hex_ink import Patch
from hardpoint.scene.paper.page import PAPERS, Page

TERRAINS = "light-woods heavy-woods swamp marsh snow ice sand water town city crater".split()  # noqa: SIM905
ROUTES = ("trail", "road", "highway", "rail", "double-rail", "river")


def test_rims_enclose_exactly_their_hexes():
    chance = random.Random(5)
    for _ in range(20):
        members = chance.sample(HexMap("Any", 7, 7, "clear").hexes, 30)
        union = unary_union([Polygon([corner(hex, i) for i in range(6)]).buffer(1e-6) for hex in members])
        loops = [Polygon(loop) for loop in rims(members)]
        area = sum(loop.area if loop.exterior.is_ccw else -loop.area for loop in loops)
        assert area == pytest.approx(union.area, rel=1e-5)
        assert sum(loop.length for loop in loops) == pytest.approx(union.length, rel=1e-5)


@pytest.mark.parametrize("first_column", [0, 1])
def test_every_hex_lies_on_the_board(first_column):
    ground = HexMap("Any", 5, 4, "clear", first_column)
    xs, ys = zip(*(corner(hex, i) for hex in ground.hexes for i in range(6)), strict=True)
    assert min(xs) >= 0 <= min(ys)
    assert (max(xs), max(ys)) == pytest.approx(board_size(ground), abs=0.1)
    assert all(hex_under(spot(hex)) == hex for hex in ground.hexes)


def test_everything_on_a_map_has_a_look_of_its_own():
    grounds = [HexMap("Any", 3, 3, terrain) for terrain in ["clear", *TERRAINS]]
    for kind in (*ROUTES, "stream", "crestline", 1, 2):
        ground = HexMap("Any", 3, 3, "clear")
        if kind in ROUTES:
            ground.add_route(kind, ground.hexes[:3])
        elif isinstance(kind, str):
            ground.add_border(kind, ground.at(1, 1), 0)
        else:
            ground.level[ground.at(1, 1)] = kind
        grounds.append(ground)
    assert len({landscape(ground, SUMMER) for ground in grounds}) == len(grounds)


@pytest.mark.parametrize("palette", [SUMMER, WINTER])
def test_a_large_map_is_few_shapes(palette):
    chance = random.Random(2)
    ground = HexMap("Any", 40, 30, "clear")
    for hex in chance.sample(ground.hexes, 400):
        ground.terrain[hex] = chance.choice(TERRAINS)
        ground.level[hex] = chance.randrange(4)
        ground.add_route(chance.choice(ROUTES), [hex, chance.choice(ground.neighbours[hex])])
        ground.add_border(chance.choice(("stream", "crestline")), hex, chance.randrange(6))
    picture = ElementTree.fromstring(document(*board_size(ground), map_art(ground, palette)))
    assert len(list(picture.iter())) < 300


@pytest.mark.parametrize("water", ["lake", "river", "stream"])
def test_a_bridge_is_drawn_only_where_a_route_crosses_water(water):
    def bridged(column):
        """The road runs south down that column, and the water lies in column 1."""
        ground = HexMap("Any", 5, 3, "clear")
        middle = ground.at(1, 1)
        if water == "lake":
            ground.terrain[middle] = "water"
        elif water == "river":
            ground.add_route("river", [ground.at(0, 1), middle, ground.at(2, 2)])
        else:
            ground.add_border("stream", middle, 0)
        ground.add_route("road", [ground.at(column, row) for row in range(3)])
        page = Page(PAPERS["a4"], "Map")
        Patch(page, ground, ground.hexes, (0, 0), 10).draw()
        return STONE in landscape(ground, SUMMER), 'stroke-width="4.20"' in "".join(page.shapes)

    assert (bridged(1), bridged(4)) == ((True, True), (False, False))
