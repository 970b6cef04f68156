"""Bundling in one data folder and importing in another."""

import json
import re
import shutil
import tomllib
from pathlib import Path

import jsonschema_rs
import pytest

import hardpoint
from hardpoint.base.errors import InputError
from hardpoint.bundles import bundle_file, importing
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.request import Request
from tests.bundles.makers import FOLDERS, battlechrome, stock

BC = "battlechrome"
SAMPLE = Path(__file__).with_name("bundle-1.toml")


def played(game, scenario):
    """The set-up's numbers, and the log of the first 60 moves. Ids are left out, since they may change."""
    battle, player = hardpoint.new(game, scenario=scenario, seed=5), hardpoint.bot("random", seed=1)
    for _ in range(60):
        for seat in battle.waiting[:1]:
            battle.play(seat, player.choose(battle, seat))
    setup = json.dumps(find_game(game).prepare(Request(scenario)).setup_json())
    return re.findall(r"(?<=[ \[])-?[\d.]+(?=[,\]}])", setup), battle.events(0)


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.*")}


def set_ups(game):
    found = find_game(game)
    return {one.id: found.prepare(Request(one.id)).setup_json() for one in found.scenarios()[:2]}


def imported(run, *flags):
    done = json.loads(run("import", "out.toml", "--json", *flags))
    return {f"{one['kind']} {one['was']}": one for one in done["files"]}, done["notes"]


@pytest.mark.parametrize("game", FOLDERS)
def test_the_same_seed_plays_the_same_battle_in_an_empty_folder_and_a_full_one(game, user, run):
    maker, friend, holds = FOLDERS[game]()
    home = user("maker", game, maker)
    battle, before = played(game, "ambush"), files_in(home)
    made = json.loads(run("bundle", game, "ambush", "-o", "out.toml", "--json"))
    assert ({f"{it['kind']} {it['id']}" for it in made["files"]}, made["notes"]) == (holds, [])
    imported(run)
    assert files_in(home) == before

    for name, files in (("empty", {}), ("full", friend)):
        folder = user(name, game, files)
        own, others = files_in(folder), set_ups(game)
        placed, notes = imported(run)
        assert not [note for note in notes if "exactly" in note or "differently" in note]
        assert played(game, placed["scenario ambush"]["id"]) == battle
        assert set_ups(game) == others and own.items() <= (after := files_in(folder)).items()
        if not files:
            assert {key for key in holds if placed[key]["result"] != "added"} <= {"unit phantom"}
        assert {one["result"] for one in imported(run)[0].values()} == {"unchanged"}
        assert files_in(folder) == after


def test_comments_are_kept_paths_become_ids_and_nothing_stock_is_shadowed(user, run):
    user("maker", BC, battlechrome()[0])
    run("bundle", BC, "ambush", "-o", "out.toml")
    folder = user("friend", BC)
    assert "unit phantom-2: added, since the id phantom is taken" in run("import", "out.toml")
    text = (folder / "ambush.toml").read_text()
    assert text.startswith("# For Sam.\n") and '["gem", "phantom-2"]  # by path' in text
    assert (folder / "gem.toml").read_text() == battlechrome()[0]["gem.toml"]
    assert "# More dodging." in (folder / "deck.toml").read_text()
    assert find_game(BC).check("phantom", {}).name == "Phantom"


def test_replace_takes_the_place_of_the_users_files_but_of_nothing_stock(user, run):
    maker, friend, _ = battlechrome()
    user("maker", BC, maker)
    battle = played(BC, "ambush")
    run("bundle", BC, "ambush", "-o", "out.toml")
    folder = user("friend", BC, friend)
    placed, notes = imported(run, "--replace")
    assert [placed[key]["result"] for key in ("unit gem", "pack deck", "unit phantom")] == [
        "replaced",
        "replaced",
        "renamed",
    ]
    assert played(BC, "ambush") == battle and "now set up differently" in notes[0]
    assert sorted(files_in(folder)) == ["ambush.toml", "deck.toml", "gem.toml", "phantom-2.toml"]


def test_a_design_by_path_brings_the_pack_of_its_part_and_no_other(user, run):
    zap = {**json.loads(stock(BC, "systems", "cannon h")), "name": "Zap", "aliases": []}
    maker = battlechrome()[0] | {"zaps.json": json.dumps({"systems": [zap]})}
    user("maker", BC, maker)
    Path("loose.toml").write_text(maker["gem.toml"].replace("Cannon H", "Zap"))
    verdict = run("check", BC, "loose.toml", "--json")
    assert run("bundle", BC, "loose.toml", "-o", "out.toml").split()[4:] == ["unit", "loose", "pack", "zaps"]
    user("friend", BC)
    run("import", "out.toml")
    assert run("check", BC, "loose", "--json") == verdict


def test_a_packs_own_scenario_and_units_take_free_ids_too(user, run):
    maker, friend, _ = battlechrome()
    pack = f"{maker['deck.toml']}\n[[units]]\n{maker['gem.toml']}\n"
    pack += '[[scenarios]]\nname = "Ambush"\nforces = ["gem"]\n'
    user("maker", BC, {"all.toml": pack})
    battle = played(BC, "ambush")
    run("bundle", BC, "all", "-o", "out.toml")
    folder = user("friend", BC, friend)
    placed, _ = imported(run)
    assert placed["scenario ambush"]["id"] == "ambush-2" and played(BC, "ambush-2") == battle
    before = files_in(folder)
    imported(run)
    assert files_in(folder) == before


def test_a_design_that_other_battles_will_buy_is_not_imported_silently(user, run):
    game = "frozen-thunder"
    user("maker", game, {"gem.json": stock(game, "units", "lancer", name="Gem")})
    run("bundle", game, "gem", "-o", "out.toml")
    user("friend", game)
    assert "random" in imported(run)[1][0]


def bundle_of(*files, **keys):
    listed = [{"kind": kind, "id": id, "text": text} for kind, id, text in files]
    items = [{"kind": "unit", "id": "gem"}]
    return json.dumps(
        {"format": "hardpoint-bundle", "version": 1, "game": BC, "items": items, "files": listed} | keys
    )


GEM = ("unit", "gem", battlechrome()[0]["gem.toml"])
TILED = '{"orientation": "hexagonal", "tilesets": [{"source": "../x.tsj"}]}'


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (bundle_of(GEM, ("unit", "../out", GEM[2])), "files, item 2, id: must be an id, not a path"),
        (bundle_of(GEM, ("scenario", "a", 'name = "A"\nforces = ["../gem.toml"]')), "is a path"),
        (bundle_of(GEM, ("scenario", "a", 'name = "A"\nboard = "line"\npacks = ["/x.toml"]')), "is a path"),
        (bundle_of(GEM, ("scenario", "a", 'name = "A"\nforces = ["lost"]')), "unknown unit 'lost'"),
        (bundle_of(GEM, ("pack", "a", "[[cards]]\nname = 'Nonesuch'\ncopies = -1")), "a.toml: cards, item 1"),
        (bundle_of(GEM, ("unit", "a", "name = ")), "files, item 2: is not valid TOML"),
        (bundle_of(GEM, ("map", "a", GEM[2])), "is a unit, not a map"),
        (bundle_of(GEM, GEM), "given twice"),
        (bundle_of(*[GEM] * 201), "at most 200"),
        (bundle_of(("map", "a", TILED), game="fire-and-steel"), "another program's format"),
        (bundle_of(GEM, version=2), "needs a newer Hardpoint"),
        (GEM[2], "is not a bundle"),
    ],
    ids=lambda value: value[:30] if len(value) < 60 else "",
)
def test_a_bad_bundle_is_refused_whole(text, cause, user, run, tmp_path):
    user("friend", BC)
    Path("out.toml").write_text(text)
    assert cause in (said := run("import", "out.toml", status=2)) and "hardpoint-" not in said
    assert [path.name for path in tmp_path.iterdir()] == ["out.toml"]


def test_a_write_that_fails_leaves_the_library_as_it_was(user, run, monkeypatch):
    folder = user("friend", BC, battlechrome()[1])
    before, write = files_in(folder), importing.write_atomically

    def full_disk(path, content):
        if path.name == "phantom-2.toml":
            raise InputError("no space")
        write(path, content)

    monkeypatch.setattr(importing, "write_atomically", full_disk)
    assert "no space" in run("import", SAMPLE, "--replace", status=2)
    assert files_in(folder) == before


def test_a_bundle_overwrites_only_another_bundle(user, run):
    folder = user("maker", BC, battlechrome()[0])
    assert "would be overwritten" in run("bundle", BC, "gem", "-o", folder / "spare.toml", status=2)
    run("bundle", BC, "gem", "-o", "out.toml")
    run("bundle", BC, "spare", "-o", "out.toml")
    assert tomllib.loads(Path("out.toml").read_text())["items"] == [{"kind": "unit", "id": "spare"}]


@pytest.mark.parametrize("text", ["a = '''x'''\n", 'a = """\\n"""', "# \x1b '", '\'\'\'"""""', "é\n"])
def test_any_text_comes_back_as_it_was(text):
    bundle = bundle_file.read_bundle(bundle_of(("unit", "gem", text + "\n" + text)).encode(), "")
    assert bundle_file.read_bundle(bundle_file.text_of(bundle).encode(), "") == bundle


def test_the_first_version_still_opens_and_fits_the_published_schema(user, run):
    schema = (Path(__file__).parents[2] / "schemas" / "bundle.json").read_text()
    assert schema == bundle_file.schema_text(), "run tools/write_schemas.py"
    jsonschema_rs.validate(json.loads(schema), tomllib.loads(SAMPLE.read_text()))
    user("friend", BC)
    shutil.copy(SAMPLE, "out.toml")
    assert imported(run)[0].keys() == battlechrome()[2]


@pytest.mark.parametrize("game", FOLDERS)
def test_check_gives_the_kind_of_any_file(game, user, run):
    maker, _, holds = FOLDERS[game]()
    folder = user("maker", game, maker)
    run("bundle", game, "ambush", "-o", "out.toml")
    verdicts = json.loads(run("check", game, *sorted(folder.glob("*.*")), "out.toml", "--json"))
    kinds = {held.split()[0] for held in holds if "extras" not in held}
    assert {verdict["kind"] for verdict in verdicts} == {*kinds, "bundle"}


def test_files_outside_the_library_travel_with_all_that_their_paths_reach(user, run):
    game = "frozen-thunder"
    maker = FOLDERS[game]()[0]
    Path("work/units").mkdir(parents=True)
    Path("work/units/Troop.json").write_text(stock(game, "units", "lancer", name="Troop", faction=None))
    Path("work/raid.json").write_text(
        maker["ambush.json"].replace('"unit": "gem"', '"unit": "units/Troop.json"')
    )
    user("maker", game)
    battle = played(game, "work/raid.json")
    run("bundle", game, "work/raid.json", "-o", "out.toml")
    user("friend", game)
    placed, notes = imported(run)
    assert (placed.keys(), notes) == ({"scenario raid", "unit troop"}, [])
    assert played(game, "raid") == battle
