import re
from math import sqrt

import pytest
from shapely import Point, Polygon, box

from hardpoint.plugin.printer import HEX_SIZE
from hardpoint.plugin.registry import find_game, game_ids
from hardpoint.scene.paper.cutting import COUNTER
from tests.sheets.reading import WIDE, assert_clean, printed

HEX_GAMES = [
    game
    for game in game_ids()
    if find_game(game).tools.has("printer") and find_game(game).tools.printer().maps()
]


def labels(sheet):
    return {text: place for text, place in sheet.words if re.fullmatch(r"\d{4}", text)}


@pytest.mark.parametrize(("paper", "size"), [("a4", 25.4), ("letter", 32)])
@pytest.mark.parametrize("game", HEX_GAMES)
def test_pages_cover_the_map_and_share_their_edges(game, paper, size):
    ground = {"name": WIDE, "terrain": "\n".join(["C" + "." * 12] * 10), "routes": {"road": ["0105 1105"]}}
    key, *tiles = printed(game, map=ground, paper=paper, hex_size=size)
    assert_clean([key, *tiles], paper)
    assert "City" in key.text and "Road" in key.text and "Slope" not in key.text
    pages = {tile.words[0][0]: tile for tile in tiles}
    assert {"A1", "B1", "A2", "B2"} <= set(pages) <= {text for text, _ in key.words}
    everywhere = {label for tile in tiles for label in labels(tile)}
    assert everywhere == {f"{column:02}{row:02}" for column in range(1, 14) for row in range(1, 11)}

    first = labels(pages["A1"])
    assert first["0102"][1] - first["0101"][1] == pytest.approx(size, abs=0.05)
    assert first["0301"][0] - first["0101"][0] == pytest.approx(size * sqrt(3), abs=0.05)
    assert first["0201"][1] - first["0101"][1] == pytest.approx(size / 2, abs=0.05)
    assert "East: B1 · South: A2" in pages["A1"].text
    for neighbour, line in (("B1", slice(2)), ("A2", slice(2, 4))):
        other = labels(pages[neighbour])
        shared = first.keys() & other.keys()
        assert len({label[line] for label in shared}) == 1
        shifts = [(first[hex][0] - other[hex][0], first[hex][1] - other[hex][1]) for hex in shared]
        assert all(shift == pytest.approx(shifts[0], abs=0.05) for shift in shifts)


def test_a_counter_lies_inside_the_usual_hex():
    corners = Point(0, 0).buffer(HEX_SIZE / sqrt(3), quad_segs=3).exterior.coords[::2]
    hexagon = Polygon(corners)
    assert hexagon.contains(box(-COUNTER[0] / 2, -COUNTER[1] / 2, COUNTER[0] / 2, COUNTER[1] / 2))
