"""The user's library: ordinary files, which no name, draft or slip can turn against the game."""

import json
import logging
import os

import pytest

import hardpoint
from hardpoint.base.errors import IllegalForce, InputError
from hardpoint.plugin.registry import find_game
from hardpoint.workshop.library import ChangedMeanwhile, InUse, Library, file_stem
from hardpoint.workshop.work import copy_of
from hardpoint.workshop.writing.files import as_toml
from tests.workshop.bench import Bench

UNFINISHED = {
    "battlechrome": {"frame": "Small", "systems": ["Shield"] * 20},
    "car-combat": {"chassis": "Buggy"},
    "fire-and-steel": {"units": []},
    "frame-zero": {"frames": []},
    "frozen-thunder": {"hull": "AR2 . .", "faction": "sand"},
}
UNREADABLE = {
    "battlechrome": 'frame = "Mediun"',
    "car-combat": 'chassis = "Sedam"',
    "fire-and-steel": 'units = ["tigre"]',
    "frame-zero": 'frames = [{ loadout = "soldeir" }]',
    "frozen-thunder": 'hull = "CK GD XYZ"',
}
TYPED = """# Bought at the spring fair.
Name = "Old Faithful"  # keep this
FRAME = "medium normal"

# Guns first.
systems = ["Heavy Cannon", "Shield"]
"""


@pytest.fixture
def library(data_folder):
    return Library(find_game("battlechrome"))


@pytest.mark.parametrize("game", UNFINISHED)
def test_an_unfinished_design_is_kept_and_listed_but_stops_nothing(game, data_folder):
    game = find_game(game)
    stock = game.units()
    saved = Library(game).save({"name": stock[0].name, **UNFINISHED[game.id]}, None, "")
    assert [unit.id for unit in game.units() if unit not in stock] == [saved["id"]]
    [entry] = Library(game).shelf()
    assert game.check(saved["id"], {}).problems == entry["problems"] != []
    for scenario in game.scenarios():
        assert hardpoint.new(game.id, scenario=scenario.id, seed=1).waiting
    with pytest.raises(IllegalForce):
        hardpoint.new(game.id, forces=[saved["id"], saved["id"]])


@pytest.mark.parametrize("game", UNREADABLE)
@pytest.mark.parametrize("slip", ["{}", "{}\ncolour = 1", "{}\nnote = ["])
def test_a_design_that_cannot_be_read_is_left_out_with_a_warning(game, slip, data_folder, caplog):
    library, stock = Library(find_game(game)), find_game(game).units()
    library.folder.mkdir(parents=True)
    (library.folder / "slip.toml").write_text('name = "Slip"\n' + slip.format(UNREADABLE[game]))
    with caplog.at_level(logging.WARNING):
        assert find_game(game).units() == stock
    assert "Left out of the library" in caplog.text
    assert hardpoint.new(game).waiting
    [entry] = library.shelf()
    assert "slip.toml" in entry["error"]
    library.delete("slip")
    assert [*library.folder.iterdir()] == []


def test_a_faulty_pack_is_still_an_error_and_no_design(library):
    library.folder.mkdir(parents=True)
    (library.folder / "cards.toml").write_text('[[systems]]\nname = "Shield M"\nmas = 1\n')
    with pytest.raises(InputError, match=r"cards\.toml: systems, item 1: unknown key 'mas'"):
        find_game("battlechrome").units()
    with pytest.raises(InputError, match="unknown design"):
        library.delete("cards")


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("../../etc/x", "etc-x"),
        ("C:\\a\\b.toml", "c-a-b-toml"),
        ("...", "design"),
        ("NUL", "nul-design"),
        ("Красный  Щит!", "красный-щит"),
        ("x" * 60, "x" * 40),
    ],
)
def test_a_name_becomes_a_plain_file_name(name, stem, library):
    assert file_stem(name) == stem
    library.save({"name": name, "frame": "Small"}, None, "")
    assert [path.name for path in library.folder.iterdir()] == [f"{stem}.toml"]
    assert find_game("battlechrome").check(stem, {}).name == " ".join(name.split())


def test_an_id_is_never_a_path(library, data_folder):
    (data_folder / "outside.toml").write_text(TYPED)
    for use in (library.open, library.delete):
        with pytest.raises(InputError, match="unknown design"):
            use("../../outside")
    assert library.save({"name": "A", "frame": "Small"}, "../../outside", TYPED)["id"] == "a"
    assert (data_folder / "outside.toml").read_text() == TYPED


def test_a_new_design_replaces_nothing(library):
    ids = [library.save({"name": "Phoenix", "frame": "Small"}, None, "")["id"] for _ in range(2)]
    assert ids == ["phoenix-2", "phoenix-3"]
    game = find_game("fire-and-steel")
    assert (
        Library(game).save({**copy_of(game, "rifles"), "id": "tiger"}, None, "")["design"]["id"] == "tiger-2"
    )
    assert game.check("tiger", {}).name == "Tiger"


def test_import_and_export_change_nothing_and_an_edit_changes_only_its_value(library):
    game = find_game("battlechrome")
    file = Library(game).opened(TYPED.replace("\n", "\r\n").encode("utf-16"), "old.toml")
    saved = library.save(file["design"], None, file["text"])
    assert (library.folder / "old-faithful.toml").read_text() == saved["text"] == TYPED
    edited = Bench("battlechrome", saved["design"]).use("Remove Shield").design
    wanted = TYPED.replace('["Heavy Cannon", "Shield"]', '["Heavy Cannon"]')
    assert as_toml(game.id, game.tools.designer(), edited, TYPED) == wanted
    assert library.save(edited, saved["id"], TYPED)["text"] == wanted


def test_a_file_changed_in_an_editor_is_not_overwritten(library):
    saved = library.save({"name": "A", "frame": "Small"}, None, "")
    (library.folder / "a.toml").write_text(TYPED)
    with pytest.raises(ChangedMeanwhile):
        library.save(saved["design"], "a", saved["text"])
    assert (library.folder / "a.toml").read_text() == TYPED


def test_a_json_file_stays_json(library):
    library.folder.mkdir(parents=True)
    (library.folder / "A.json").write_text('{"name": "A", "frame": "Small Normal"}')
    file = library.open("a")
    library.save({**file["design"], "name": "B"}, "a", file["text"])
    assert json.loads((library.folder / "A.json").read_text())["name"] == "B"


USERS = [
    ("fire-and-steel", "rifles", 'name = "Patrol"\nunits = ["tiger", "Scout"]'),
    ("fire-and-steel", "rifles", 'name = "Patrol"\nunits = ["./scout.toml"]'),
    ("fire-and-steel", "rifles", '[[forces]]\nname = "Patrol"\nunits = ["scout"]'),
    ("frozen-thunder", "rhino", 'name = "Patrol"\nunits = [{ unit = "scout", count = 2 }]'),
    (
        "frozen-thunder",
        "rhino",
        'name = "Hive"\nhull = "a CK GD"\nparts.a = { code = "Drone Bay", load = { scout = 1 } }',
    ),
    ("battlechrome", "phoenix", 'name = "Duel"\nforces = ["scout", "phoenix"]'),
    ("car-combat", "jackal", 'name = "Duel"\nforces = ["scout"]'),
    ("frame-zero", "line-company", 'name = "Duel"\nforces = ["scout"]'),
]


@pytest.mark.parametrize(("game", "unit", "user"), USERS)
def test_a_design_that_another_file_uses_is_deleted_only_knowingly(game, unit, user, data_folder):
    library = Library(find_game(game))
    saved = library.save({**copy_of(find_game(game), unit), "name": "Scout"}, None, "")
    library.save({**saved["design"], "name": "Renamed"}, "scout", saved["text"])
    library.save(saved["design"], None, "")  # it has the old name, but does not use the file
    (library.folder / "user.toml").write_text(user)
    assert find_game(game).check("scout", {}).name == "Renamed"
    assert {entry["id"]: entry["used_by"] for entry in library.shelf() if entry["used_by"]} == {
        "scout": ["user.toml"]
    }
    with pytest.raises(InUse, match=r"used by user\.toml"):
        library.delete("scout")
    library.delete("scout", ["user.toml"])
    assert not (library.folder / "scout.toml").exists()


def test_a_second_design_of_one_name_is_numbered(library):
    names = [library.save({"name": name, "frame": "Small"}, None, "")["design"]["name"] for name in "AaA"]
    assert names == ["A", "a 2", "A 3"]


def test_an_import_that_replaces_a_design_keeps_its_id(data_folder):
    game = find_game("fire-and-steel")
    library, counter = Library(game), {**copy_of(game, "rifles"), "name": "Scout"}
    library.save({**counter, "id": "eyes"}, None, "")
    edited = {**counter, "name": "Ranger", "cost": 9}
    assert library.twin_of(edited, "other.toml") is None
    assert library.twin_of({"name": "Scout", "units": []}, "scout.toml") is None
    twin = library.twin_of(edited, "scout.toml")
    with pytest.raises(ChangedMeanwhile):
        library.save(edited, twin["id"], "", over="an older text")
    library.save(edited, twin["id"], "", over=twin["text"])
    assert [(entry["id"], entry["name"]) for entry in library.shelf()] == [("eyes", "Ranger")]
    assert game.check("eyes", {}).cost == 9


@pytest.mark.parametrize("game_id", UNFINISHED)
def test_the_folder_is_listed_no_more_often_for_more_designs(game_id, data_folder, monkeypatch):
    game = find_game(game_id)
    library, design = Library(game), copy_of(game, game.units()[0].id)
    listed, scandir = [], os.scandir
    monkeypatch.setattr(os, "scandir", lambda path: listed.append(path) or scandir(path))
    times = []
    for designs in (1, 2, 3):
        library.save(design, None, "")
        listed.clear()
        assert len(library.shelf()) == designs <= len(game.units())
        times.append(listed.count(library.folder))
    assert 0 < times[0] == times[-1]
