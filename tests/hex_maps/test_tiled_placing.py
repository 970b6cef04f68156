"""Hexes of 80 by 70 with sides of 40: columns are 60 pixels apart, and every other one is 35 lower."""

import json

import pytest

from hardpoint import InputError
from tests.hex_maps.test_tiled import CLEAR, FOREST, TILES, features, layer, load, middle, tiled

SIZE = {"tilewidth": 80, "tileheight": 70, "hexsidelength": 40}
GROUND = layer([CLEAR] * 9)
SECOND_FOREST = 100 + FOREST


def woods(tile=FOREST, **more):
    return middle(tile, name="woods", **more)


def group(*layers, **more):
    return {"type": "group", "layers": list(layers)} | more


def objects(*members, **more):
    return {"type": "objectgroup", "name": "things", "objects": list(members)} | more


def over_ground(*layers, **more):
    return tiled(GROUND, *layers, **SIZE | more)


def with_second_set(**tile_set):
    sets = [{"firstgid": 1, "tiles": TILES}, {"firstgid": 101, "tiles": TILES} | tile_set]
    return over_ground(woods(SECOND_FOREST), tilesets=sets)


def forests(source, key):
    return list(features(load(source, key)))


@pytest.mark.parametrize(
    ("index", "x", "y", "label"),
    [
        ("odd", 0, 70, "0203"),
        ("odd", 0, -70, "0201"),
        ("odd", 60, 35, "0303"),
        ("odd", 60, -35, "0302"),
        ("odd", -60, 35, "0103"),
        ("odd", -58.5, -31, "0102"),
        ("odd", 6, -12, "0202"),
        ("even", 60, 35, "0402"),
        ("even", -60, -35, "0201"),
    ],
)
def test_an_offset_layer_lies_where_it_is_drawn(key, index, x, y, label):
    assert forests(over_ground(woods(offsetx=x, offsety=y), staggerindex=index), key) == [label]


def test_the_offsets_of_groups_add_up(key):
    nested = group(group(woods(offsetx=20), offsetx=40, offsety=-35), offsety=70)
    assert forests(over_ground(nested), key) == ["0303"]


def test_an_offset_that_every_layer_shares_moves_nothing(key):
    assert forests(tiled(group(GROUND, woods(), offsetx=30, offsety=35, parallaxx=2), **SIZE), key) == [
        "0202"
    ]


def test_a_zone_moves_with_its_layer(key):
    ground = load(over_ground(middle(CLEAR, name="zone home", offsety=70)), key)
    assert ground.zones == {"home": [ground.at(1, 2)]}


def test_a_tile_set_moves_its_tiles(key, tmp_path):
    assert forests(with_second_set(tileoffset={"x": 0, "y": 70}), key) == ["0203"]
    (tmp_path / "trees.tsx").write_text(
        '<tileset tilewidth="80" tileheight="70"><tileoffset x="60" y="-35"/>'
        '<tile id="1" type="dense forest"/></tileset>'
    )
    (tmp_path / "map.tmj").write_text(json.dumps(with_second_set(source="trees.tsx")))
    assert forests(tmp_path / "map.tmj", key) == ["0302"]


def test_an_offset_that_centres_a_large_picture_moves_nothing(key):
    large = with_second_set(tilewidth=200, tileheight=210, tileoffset={"x": -60, "y": 70})
    assert forests(large, key) == ["0202"]


@pytest.mark.parametrize(
    "unseen",
    [
        woods(opacity=0),
        woods(tintcolor="#00ffffff"),
        group(woods(), opacity=0),
        objects({"id": 1, "gid": FOREST, "visible": False}),
        objects({"id": 1, "text": {"text": "A note"}}, {"id": 2, "gid": 50}),
    ],
)
def test_what_shows_no_terrain_is_passed_over(key, unseen):
    assert forests(over_ground(unseen), key) == []


@pytest.mark.parametrize(
    ("above", "said"),
    [
        (woods(offsety=35), "'woods': x 1, y 1: an offset of 0, 35 pixels leaves this tile between hexes"),
        (woods(offsetx=60), "between hexes"),
        (woods(offsety=140), "'woods': x 1, y 1: an offset moves this tile off the map"),
        (group(woods(), parallaxy=0.5), "'woods': its parallax"),
        (objects({"id": 7, "gid": FOREST}), "'things': object 7: objects are not read"),
        (objects({"id": 7, "width": 90}, name="zone home"), "'zone home': object 7: objects are not read"),
        (objects({"id": 7, "template": "tree.tx"}), "object 7: its template may hold terrain"),
    ],
)
def test_what_lies_in_no_one_hex_is_refused(key, above, said):
    with pytest.raises(InputError, match=said):
        load(over_ground(above), key)
