"""The editor's changes to a whole map, judged by where things are drawn, and its way back to the file."""

import random
import tomllib
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hardpoint import InputError
from hardpoint.content.hex_maps import MapSpec, build_map
from hardpoint.games.fire_and_steel.content.maps import KEY
from hardpoint.geometry import hexes
from hardpoint.geometry.hex_map import HexMap
from hardpoint.plugin.map_editor.chart import chart_of, ground_of
from hardpoint.plugin.map_editor.reshaping import flipped, mirrored, resized
from hardpoint.plugin.map_editor.rewriting import rewritten
from hardpoint.plugin.registry import find_game
from hardpoint.workshop.pack_library import library_of
from hardpoint.workshop.work import copy_of, editor_of

GAMES = ("fire-and-steel", "frozen-thunder")
AXES = ("west-east", "north-south", "half-turn")
STOCK = [(id, path) for id in GAMES for path in sorted(find_game(id).catalogue.stock_folder.glob("maps/*"))]
quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HARDPOINT_DATA", str(tmp_path))


def scatter(ground, seed, share=1.0):
    chance = random.Random(seed)
    for hex in chance.sample(ground.hexes, max(1, int(share * len(ground.hexes)))):
        ground.terrain[hex] = chance.choice(list(KEY.terrains))
        ground.level[hex] = chance.randrange(10)
        ground.add_border(chance.choice(KEY.borders), hex, chance.randrange(6))
        if ground.neighbours[hex]:
            ground.add_route(chance.choice(KEY.routes), [hex, chance.choice(ground.neighbours[hex])])
    ground.zones["camp"] = sorted(chance.sample(ground.hexes, 1 + len(ground.hexes) // 2))
    return ground


grounds = st.builds(
    lambda columns, rows, first, seed: scatter(HexMap("", columns, rows, "clear", first), seed),
    *(st.integers(1, 8), st.integers(1, 8), st.integers(0, 1), st.integers(0, 999)),
)


def place(ground, hex):
    """Where it is drawn, in whole numbers, from the first column: 6 to a column and 4 to a row."""
    x, y = hexes.centre(hex, 4)
    return round(x - 4) - 6 * ground.first_column, round(y / 3**0.5)


def drawn(ground):
    """Each thing on the map, with the place of its hex, or of the two hexes that it lies between."""
    things = {
        ((ground.terrain[hex], ground.level[hex]), frozenset([place(ground, hex)])) for hex in ground.hexes
    }
    things |= {(name, frozenset([place(ground, hex)])) for name, zone in ground.zones.items() for hex in zone}
    for (kind, sides), hex, side in product((ground.routes | ground.borders).items(), ground.hexes, range(6)):
        if sides[hex] >> side & 1:
            things.add((kind, frozenset([place(ground, hex), place(ground, hexes.neighbour(hex, side))])))
    return things


def moved(things, move):
    return {(what, frozenset(move(*at) for at in places)) for what, places in things}


@quick
@given(grounds, st.tuples(*[st.integers(-3, 3)] * 4))
def test_resizing_moves_nothing_out_of_line(ground, edges):
    north, east, south, west = edges
    columns, rows = ground.columns + west + east, ground.rows + north + south
    if min(columns, rows) < 1:
        with pytest.raises(InputError, match="no hexes"):
            resized(ground, "clear", *edges)
        return
    new = resized(ground, "clear", *edges)
    on = {place(new, hex) for hex in new.hexes}
    slid = moved(drawn(ground), lambda x, y: (x + 6 * west, y + 4 * north))
    kept = {(what, at) for what, at in slid if (at & on if what in KEY.borders else at <= on)}
    fresh = on - {spot for _, at in slid if len(at) == 1 for spot in at}
    assert (new.columns, new.rows) == (columns, rows)
    assert drawn(new) == kept | {(("clear", 0), frozenset([spot])) for spot in fresh}
    if min(edges) >= 0:
        assert drawn(resized(new, "clear", -north, -east, -south, -west)) == drawn(ground)


def test_the_largest_map_cannot_grow():
    with pytest.raises(InputError, match="is 99 columns by 100 rows"):
        resized(HexMap("", 99, 99, "clear"), "clear", 1, 0, 0, 0)
    with pytest.raises(InputError, match=r"first column is a low one: .* the most is 98"):
        resized(HexMap("", 98, 1, "clear"), "clear", 0, 0, 0, 1)


@quick
@given(grounds, st.sampled_from(AXES))
def test_a_flip_is_a_true_reflection(ground, axis):
    east, south = 6 * (ground.columns - 1), 4 * ground.rows + 2

    def reflect(x, y):
        return x if axis == "north-south" else east - x, y if axis == "west-east" else south - y

    assert drawn(flipped(ground, "clear", axis)) == moved(drawn(ground), reflect)


@pytest.mark.parametrize(("columns", "axis"), [(7, "west-east"), (8, "half-turn")])
@pytest.mark.parametrize("first", [0, 1])
def test_a_mirrored_map_is_its_own_flip_and_keeps_its_west(columns, axis, first):
    ground = scatter(HexMap("", columns, 5, "clear", first), 3)
    new = mirrored(ground, "clear", axis)
    assert drawn(flipped(new, "clear", axis)) == drawn(new) != drawn(ground)
    assert drawn(resized(new, "clear", 0, -5, 0, 0)) == drawn(resized(ground, "clear", 0, -5, 0, 0))


def test_a_hex_with_no_twin_stays():
    ground = build_map(MapSpec(terrain="tf\n.F\n.C"), KEY)
    assert chart_of(mirrored(ground, "clear", "north-south"), KEY)["layers"] == {"terrain": "tf.ftC"}
    assert chart_of(mirrored(ground, "clear", "west-east"), KEY)["layers"] == {"terrain": "tf.F.C"}


@quick
@given(grounds, grounds)
def test_any_painting_is_written_with_its_meaning_over_any_file(first, second):
    spec = MapSpec(terrain="f", legend={"f": "town", "x": "city"})
    for ground in (first, second):
        spec = MapSpec(**rewritten(spec, ground_of(chart_of(ground, KEY), KEY), KEY))
        assert drawn(build_map(spec, KEY)) == drawn(ground)


@pytest.mark.parametrize(("id", "path"), STOCK, ids=lambda it: getattr(it, "stem", it))
def test_a_stock_map_opens_and_saves_with_the_same_meaning(id, path):
    game = find_game(id)
    editor, library = editor_of(game, "map"), library_of(game, "map")
    ground = build_map(MapSpec(**tomllib.loads(path.read_text())), editor.key)
    copy = copy_of(game, path.stem, "map")
    chart = editor.chart(copy)
    assert editor.painted(copy, chart) == copy
    for design in (copy, editor.blanks()["map"]):
        saved = library.save(editor.painted(design, chart), None, "")
        assert drawn(build_map(game.catalogue.current().maps[saved["id"]], editor.key)) == drawn(ground)


TYPED = '''# By the old mill.
name = "Ford"
terrain = """
. . x .
. . . .
"""  # north is up

[legend]
x = "town"  # the mill

[routes]
Road = [
    "0101 0401",  # the high road
    "0102 0202",
]

[zones]
West = "0101 0102"  # where they come from
'''


def test_a_stroke_changes_only_its_own_lines_of_the_file():
    game = find_game("fire-and-steel")
    editor, library = editor_of(game, "map"), library_of(game, "map")
    library.folder.mkdir(parents=True)
    (library.folder / "ford.toml").write_text(TYPED)
    design = library.open("ford")["design"]
    ground = ground_of(editor.chart(design), KEY)
    ground.terrain[ground.at(0, 1)] = "town"
    ground.add_route("road", [ground.at(3, 0), ground.at(3, 1)])
    text = library.save(editor.painted(design, chart_of(ground, KEY)), "ford", TYPED)["text"]
    assert text == TYPED.replace(". . . .", "x . . .").replace('0202",\n', '0202",\n    "0401 0402",\n')


@pytest.mark.parametrize("id", GAMES)
def test_each_recipe_is_seeded_and_leaves_zones_open(id):
    editor = editor_of(find_game(id), "map")
    for recipe, size in product(editor.recipes, [(1, 1), (2, 9), (20, 14)]):
        old = HexMap("", *size, "clear", 1)
        old.zones["camp"] = old.hexes[:5]
        one, again, other = (editor.generated(old, recipe.name, seed) for seed in (4, 4, 5))
        assert drawn(one) == drawn(again)
        assert {(one.terrain[hex], one.level[hex]) for hex in one.zones["camp"]} == {("clear", 0)}
        if size == (20, 14):
            assert drawn(one) != drawn(other)
            assert ("river" in one.routes, "stream" in one.borders) == (recipe.river, recipe.stream)


@pytest.mark.parametrize(
    ("id", "viewer", "column", "wanted"),
    [
        ("fire-and-steel", 0, {"terrain": ". f . f"}, (True, "Cover adds 2 to a vehicle's Silhouette.")),
        ("fire-and-steel", 0, {"terrain": ". f F ."}, (False, "0103 is Dense Forest.")),
        ("fire-and-steel", 1, {"terrain": ". f F t"}, (True, "No cover.")),
        ("fire-and-steel", 1, {"terrain": ". C . ."}, (False, "0102 is City.")),
        ("fire-and-steel", 0, {"levels": "1 2 . ."}, (False, "0102 is at level 2, higher than both ends.")),
        ("fire-and-steel", 0, {"borders": "0102 S"}, (False, "A Crestline lies between 0102 and 0103.")),
        ("frozen-thunder", 0, {"terrain": "C w C w"}, (True, "Cover takes 80 from accuracy.")),
        ("frozen-thunder", 0, {"levels": ". . 1 ."}, (False, "0103 is at level 1, higher than both ends.")),
        ("frozen-thunder", 1, {"levels": ". . 1 .", "terrain": ". C . ."}, (True, "No cover.")),
    ],
)
def test_the_probe_says_what_blocks(id, viewer, column, wanted):
    editor = editor_of(find_game(id), "map")
    keys = {
        name: {"crestline": text} if name == "borders" else text.split()
        for name, text in ({"terrain": ". . . ."} | column).items()
    }
    ground = build_map(MapSpec(**keys), editor.key)
    assert editor.sight(ground, editor.viewers[viewer])(ground.hexes[0], ground.hexes[-1])[:2] == wanted


@pytest.mark.parametrize(("id", "path"), STOCK, ids=lambda it: getattr(it, "stem", it))
def test_a_blocked_line_has_a_cause_on_the_map(id, path):
    editor = editor_of(find_game(id), "map")
    ground = build_map(MapSpec(**tomllib.loads(path.read_text())), editor.key)
    look, chance = editor.sight(ground, editor.viewers[0]), random.Random(1)
    for _ in range(200):
        seen = look(*chance.choices(ground.hexes, k=2))
        assert (seen.clear or seen.causes) and all(ground.on[hex] for hex in seen.causes)
