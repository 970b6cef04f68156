"""The tile sets and samples in examples/tiled. The samples were written by Tiled 1.8."""

import json
from pathlib import Path

import pytest

from hardpoint.content.hex_maps import build_map
from hardpoint.content.hex_maps.tile_sets import stock_tiles
from hardpoint.games.fire_and_steel.content.maps import KEY as FIRE_AND_STEEL
from hardpoint.games.frozen_thunder.content.maps import KEY as FROZEN_THUNDER
from hardpoint.geometry.hexes import from_label, label
from tests.hex_maps.reading import read_map

EXAMPLES = Path(__file__).parents[2] / "examples" / "tiled"
both_games = pytest.mark.parametrize("key", [FIRE_AND_STEEL, FROZEN_THUNDER], ids=lambda key: key.game_id)


@both_games
def test_the_shipped_tile_set_is_the_one_that_uploaded_maps_are_read_with(key):
    tiles = json.loads((EXAMPLES / f"{key.game_id}.tsj").read_text())["tiles"]
    shipped = {tile["id"]: {one["name"]: one["value"] for one in tile["properties"]} for tile in tiles}
    assert shipped == dict(enumerate(stock_tiles(key)))


@both_games
def test_a_sample_reads_the_same_from_its_path_and_as_content(key):
    path = EXAMPLES / f"{key.game_id}-sample.tmj"
    spec = read_map(path, key, True)
    assert spec == read_map(json.loads(path.read_text()), key, False)
    ground = build_map(spec, key)
    assert (ground.columns, ground.rows) == (14, 8)
    assert (ground.terrain[from_label("1306")], ground.level[from_label("1104")]) == ("city", 3)
    (road,) = ground.courses("road")
    assert {label(road[0]), label(road[-1])} == {"0104", "1206"}
    assert set(ground.routes) == set(key.routes)
    assert set(ground.borders) == set(key.borders)
