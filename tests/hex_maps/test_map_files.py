import random
import tomllib
from pathlib import Path

import pytest

from hardpoint import InputError
from hardpoint.content.hex_maps import build_map, spec_of
from hardpoint.geometry.hex_map import HexMap
from hardpoint.geometry.hexes import from_label, label
from tests.hex_maps.reading import read_map

FORD = Path(__file__).with_name("ford-1.toml")


def test_the_first_format_still_reads(key):
    ground = build_map(read_map(FORD, key, True), key)
    assert (ground.name, ground.columns, ground.rows) == ("Ford", 5, 3)
    found = {label(hex): ground.terrain[hex] for hex in ground.hexes if ground.terrain[hex] != "clear"}
    assert found == {"0202": "town", "0301": "dense-forest", "0401": "dense-forest", "0402": "dense-forest"}
    heights = {label(hex): ground.level[hex] for hex in ground.hexes if ground.level[hex]}
    assert heights == {"0301": 1, "0401": 2, "0402": 1}
    road = [[label(hex) for hex in walk] for walk in ground.courses("road")]
    assert road == [["0101", "0201", "0202", "0303", "0402", "0502"]]
    assert ground.border("stream")[from_label("0201")] == 0b000110
    assert [label(hex) for hex in ground.zones["west"]] == ["0101", "0102", "0103", "0201", "0202"]


def test_any_map_survives_being_written_out(key):
    chance = random.Random(3)
    for first_column in (0, 1) * 10:
        ground = HexMap("Any", 6, 5, "clear", first_column)
        for hex in ground.hexes:
            ground.terrain[hex] = chance.choice(list(key.terrains))
            ground.level[hex] = chance.randrange(10)
            ground.add_route("road", [hex, chance.choice(ground.neighbours[hex])])
            ground.add_border("stream", hex, chance.randrange(6))
        ground.zones["home"] = sorted(chance.sample(ground.hexes, 4))
        again = build_map(read_map(spec_of(ground, key).model_dump(), key, False), key)
        for part in ("hexes", "terrain", "level", "routes", "borders", "zones"):
            assert getattr(again, part) == getattr(ground, part)


def test_a_route_along_the_edge_stays_on_the_map(key):
    for ends in ("0101 0501", "0501 0101", "0202 0402", "0402 0202"):
        ground = build_map(
            read_map({"terrain": [".....", "....."], "routes": {"road": ends}}, key, False), key
        )
        (walk,) = ground.courses("road")
        assert all(ground.contains(hex) for hex in walk)
        assert {label(walk[0]), label(walk[-1])} == set(ends.split())


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"terrain": "...\n.q.\n..."}, r"terrain: row 2, column 2 \(hex 0202\): unknown terrain 'q'.*t town"),
        ({"terrain": "..\n...\n..."}, "terrain: row 1 is ragged: it has 2 hexes, but other rows have 3"),
        ({"terrain": " \n"}, "terrain: has no rows"),
        ({"terrain": "." * 100}, "is 100 columns by 1 rows, and the most is 99 by 99"),
        ({"levels": "....."}, "levels: has 1 rows, but the terrain has 3"),
        ({"levels": ".....\n....\n....."}, "levels: row 2 is ragged"),
        ({"levels": ".....\n..x..\n....."}, r"levels: row 2, column 3 \(hex 0302\): 'x' is no level"),
        ({"legend": {"x": "twon"}}, "legend: x: unknown terrain 'twon'. Did you mean 'town'"),
        ({"legend": {"xy": "town"}}, "legend: 'xy' should be one character"),
        ({"routes": {"raod": []}}, "routes: unknown route 'raod'"),
        ({"routes": {"road": ["0101 0102", "0101 0909"]}}, "road, item 2: hex 0909 is off the map.*0503"),
        ({"routes": {"road": "0101"}}, "needs two hexes or more"),
        ({"routes": {"road": "0101 12"}}, "'12' is no hex"),
        ({"borders": {"stream": "0101 E"}}, "stream, item 1: unknown hex side 'E'"),
        ({"borders": {"stream": "0101 0102 N"}}, "hex 0101 needs its sides"),
        ({"borders": {"stream": "N 0101"}}, "'N' is no hex"),
        ({"zones": {"home": ""}}, "zones, home: names no hex"),
        ({"zones": {"home": "0101", "Home": "0102"}}, "zones, Home: is given twice"),
        ({"game": "other"}, "this is for 'other'"),
        ({"format": 2}, "format"),
    ],
)
def test_a_bad_map_is_refused_with_the_place_and_the_cause(key, change, message):
    with pytest.raises(InputError, match=f"^the map: .*{message}"):
        read_map(tomllib.loads(FORD.read_text()) | change, key, False)


def test_a_path_is_only_opened_where_paths_are_allowed(key):
    stock = [FORD]
    assert read_map(" Ford 1", key, False, stock) == read_map(FORD, key, True)
    with pytest.raises(InputError, match="unknown map"):
        read_map(str(FORD), key, False, stock)
