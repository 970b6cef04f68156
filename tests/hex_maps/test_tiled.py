import base64
import gzip
import json
import math
import struct
import sys
import zlib
from itertools import combinations

import pytest

from hardpoint import InputError
from hardpoint.content.hex_maps import build_map
from hardpoint.geometry import hexes
from tests.hex_maps.reading import read_map

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

# Where Tiled 1.8 itself draws a road tile with sides N, SE and S, for each value of the top four bits.
DRAWN = [
    "N SE S",
    "SE SW NW",
    "NE S SW",
    "N S NW",
    "N NE S",
    "SE S NW",
    "NE SE SW",
    "N S SW",
    "N S SW",
    "N SE NW",
    "NE SW NW",
    "N NE S",
    "N S NW",
    "NE SE NW",
    "N NE SW",
    "N SE S",
]
CLEAR, FOREST, TOWN, HILL, ROAD, STREAM = range(1, 7)
PLAN = [CLEAR, FOREST, CLEAR, CLEAR, CLEAR, TOWN, CLEAR, CLEAR, CLEAR]


def tile(id, **values):
    return {"id": id, "properties": [{"name": name, "value": value} for name, value in values.items()]}


TILES = [
    tile(0, terrain="clear"),
    {"id": 1, "type": "Heavy Forest"},
    {"id": 2, "class": "town"},
    tile(3, level=2),
    tile(4, route="road", sides="N SE S"),
    tile(5, border="stream", sides="N SE S"),
    tile(6, terrain="lava"),
]


def layer(data=PLAN, **more):
    return {"type": "tilelayer", "name": "ground", "width": 3, "height": 3, "data": data} | more


def middle(tile, **more):
    return layer([0, 0, 0, 0, tile, 0, 0, 0, 0], **more)


def tiled(*layers, **more):
    return {
        "orientation": "hexagonal",
        "staggeraxis": "x",
        "staggerindex": "odd",
        "width": 3,
        "height": 3,
        "layers": list(layers or [layer()]),
        "tilesets": [{"firstgid": 1, "name": "mine", "tiles": TILES}],
    } | more


def packed(ids, compression=""):
    squeeze = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd.compress}[compression]
    data = base64.b64encode(squeeze(struct.pack(f"<{len(ids)}I", *ids))).decode()
    return layer(data, encoding="base64", compression=compression)


def load(source, key):
    return build_map(read_map(source, key, allow_paths=not isinstance(source, dict)), key)


def features(ground):
    return {hexes.label(hex): ground.terrain[hex] for hex in ground.hexes if ground.terrain[hex] != "clear"}


@pytest.mark.parametrize("compression", [None, "", "zlib", "gzip", "zstd"])
def test_every_layer_format_gives_the_same_map(key, compression):
    flipped = [tile | (index + 7) << 28 for index, tile in enumerate(PLAN)]
    ground = load(tiled(layer(flipped) if compression is None else packed(flipped, compression)), key)
    assert features(ground) == {"0201": "dense-forest", "0302": "town"}


@pytest.mark.parametrize("bits", range(16))
def test_flips_and_turns_move_routes_and_borders_as_tiled_draws_them(key, bits):
    ground = load(tiled(layer(), middle(ROAD | bits << 28), middle(STREAM | bits << 28)), key)
    sides = sum(1 << hexes.DIRECTIONS.index(name) for name in DRAWN[bits].split())
    assert ground.route("road")[ground.at(1, 1)] == ground.border("stream")[ground.at(1, 1)] == sides


@pytest.mark.parametrize("index", ["odd", "even"])
@pytest.mark.parametrize("left", [0, 1, -3, -16])
def test_hexes_touch_just_as_they_do_in_the_editor(key, index, left):
    chunk = {"x": left, "y": -5, "width": 4, "height": 3, "data": [CLEAR] * 12}
    ground = load(tiled(layer(None, chunks=[chunk]), infinite=True, staggerindex=index), key)

    def drawn(column, row):
        low = (left + column) % 2 == (index == "odd")
        return 1.5 * column, math.sqrt(3) * (row + low / 2)

    assert (ground.columns, ground.rows) == (4, 3)
    for a, b in combinations([(column, row) for column in range(4) for row in range(3)], 2):
        touch = math.dist(drawn(*a), drawn(*b)) < 1.8
        assert (ground.at(*b) in ground.neighbours[ground.at(*a)]) == touch


def test_groups_levels_zones_and_what_is_passed_over(key):
    group = {"type": "group", "layers": [middle(HILL), middle(TOWN, name="Zone: Home")]}
    hidden = {"type": "group", "visible": False, "layers": [middle(FOREST)]}
    notes = {"type": "objectgroup", "objects": [{"name": "a note"}]}
    ground = load(tiled(layer(), group, hidden, notes, properties=[{"name": "name", "value": "Vale"}]), key)
    hex = hexes.from_label("0202")
    assert (ground.name, ground.terrain[hex], ground.level[hex]) == ("Vale", "clear", 2)
    assert ground.zones == {"home": [hex]}


def test_tile_sets_beside_the_map_in_either_format(key, tmp_path):
    (tmp_path / "a.tsj").write_text(json.dumps({"tiles": TILES[:1]}))
    (tmp_path / "b.tsx").write_text(
        '<tileset><tile id="0" type="town"/>'
        '<tile id="3"><properties>'
        '<property name="terrain" value="dense-forest"/></properties></tile></tileset>'
    )
    sets = [{"firstgid": 65, "source": "b.tsx"}, {"firstgid": 1, "source": "a.tsj"}]
    path = tmp_path / "vale.tmj"
    path.write_text(json.dumps(tiled(layer([1, 68, 1, 1, 1, 65, 1, 1, 1]), tilesets=sets)))
    ground = load(path, key)
    assert (ground.name, features(ground)) == ("vale", {"0201": "dense-forest", "0302": "town"})
    (tmp_path / "b.tsx").unlink()
    with pytest.raises(InputError, match=r"vale\.tmj: .*b\.tsx: cannot be read"):
        load(path, key)


def test_inline_content_opens_no_file(key, tmp_path):
    path = tmp_path / "mine.tsj"
    path.write_text(json.dumps({"tiles": TILES}))
    with pytest.raises(InputError, match=r"separate file.*Embed Tileset"):
        read_map(tiled(tilesets=[{"firstgid": 1, "source": str(path)}]), key, allow_paths=True)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (tiled(orientation="orthogonal"), "orientation: is 'orthogonal', but the map must be 'hexagonal'"),
        (tiled(orientation="staggered"), "orientation: is 'staggered'"),
        (tiled(staggeraxis="y"), "staggeraxis: is 'y'.*wrong orientation"),
        (tiled(staggerindex="both"), "staggerindex: unknown index 'both'"),
        (tiled(layer(), middle(7)), r"layer 'ground': x 1, y 1 \(hex 0202\): unknown terrain 'lava'"),
        (tiled(layer(), middle(40)), "x 1, y 1 .* unknown terrain: tile 39 of the tile set 'mine'"),
        (tiled(tilesets=[]), "tile 1 is in none of the map's tile sets"),
        (tiled(layer(PLAN[:8])), "layer 'ground': its rows are ragged: it holds 8 tiles"),
        (tiled(layer(width=9, height=1)), "ragged: it is 9 columns by 1 rows, but the map is 3 by 3"),
        (tiled(layer([*PLAN[:8], 0])), r"x 2, y 2 \(hex 0303\): has no terrain tile"),
        (tiled(middle("1")), "x 1, y 1: '1' is no tile number"),
        (tiled(packed([1] * 100_000, "gzip")), "it holds more than 9 tiles"),
        (tiled(packed(PLAN) | {"compression": "zlib"}), "its data is not valid zlib"),
        (tiled(packed(PLAN) | {"compression": "zstd"}), "its data is not valid zstd"),
        (tiled(packed(PLAN) | {"compression": "rar"}), "unknown compression 'rar'"),
        (tiled(packed(PLAN) | {"data": "é!"}), "not valid base64"),
        (tiled(layer(visible=False)), "has no visible tile layer"),
        (tiled(layer([1] * 100, width=100, height=1), width=100, height=1), "the most is 99 by 99"),
        (tiled(layer(), middle(HILL, type="Tile Layer")), "layers, item 2, type: should be 'tilelayer'"),
        (tiled(width="wide"), "width: should be a valid integer"),
        ({"type": "tileset", "tiledversion": "1.8"}, "is a tile set, not a map"),
    ],
)
def test_a_bad_map_is_refused_with_the_place_and_the_cause(key, source, message):
    with pytest.raises(InputError, match=f"^the map: .*{message}"):
        load(source, key)
