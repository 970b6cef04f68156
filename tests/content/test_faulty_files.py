"""Something in the user's folder that cannot be used costs only itself, and is named."""

import json
import os
import sys
import tomllib
from pathlib import Path

import pytest

import hardpoint
from hardpoint.base.errors import InputError
from hardpoint.plugin.registry import find_game
from hardpoint.workshop.checking import left_out
from hardpoint.workshop.library import Library
from tests.content.samples import DESIGNS, design, folder_with, pack

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs links and pipes")


def misnamed_record(path):
    hardpoint.new("battlechrome", seed=1).save(saved := path.with_suffix(".json"))
    saved.rename(path)


FAULTS = {
    "dangling link": lambda path: path.symlink_to("nowhere"),
    "link to itself": lambda path: path.symlink_to(path.name),
    "folder": Path.mkdir,
    "pipe": lambda path: os.mkfifo(path),
    "not text": lambda path: path.write_bytes(bytes(range(256))),
    "too large": lambda path: path.write_bytes(b"#" * 2_000_001),
    "not content": lambda path: path.write_text('shopping = ["dice"]'),
    "record": misnamed_record,
}


@pytest.mark.parametrize("game", DESIGNS)
@pytest.mark.parametrize("fault", FAULTS)
def test_the_rest_of_the_folder_works_and_a_save_replaces_nothing(game, fault, data_folder, caplog):
    folder = folder_with(data_folder, game, mine=design(game, "Mine"), pack=pack(game))
    FAULTS[fault](folder / "odd.toml")
    game = find_game(game)
    assert {"mine", "packed"} <= {unit.id for unit in game.units()}
    assert hardpoint.new(game.id).waiting
    assert str(folder / "odd.toml") in caplog.text
    assert [cause.partition(": ")[0] for cause in left_out(game)] == [str(folder / "odd.toml")]
    library = Library(game)
    assert [entry["id"] for entry in library.shelf()] == ["mine"]
    for name in ("Mine", "Odd"):
        assert library.save(tomllib.loads(design(game.id, name)), None, "")["id"] == f"{name.lower()}-2"
    assert (folder / "mine.toml").read_text() == design(game.id, "Mine")
    assert not (folder / "nowhere").exists()


def test_a_file_that_may_not_be_read_costs_only_itself(data_folder, monkeypatch):
    folder = folder_with(data_folder, "battlechrome", locked="", pack=pack("battlechrome"))
    opened = Path.open

    def refusing(path, *more, **options):  # a file's mode would not stop a test that runs as root
        if path.name == "locked.toml":
            raise PermissionError(13, "Permission denied")
        return opened(path, *more, **options)

    monkeypatch.setattr(Path, "open", refusing)
    game = find_game("battlechrome")
    assert game.check("packed", {}).name == "Packed"
    assert left_out(game) == [f"{folder / 'locked.toml'}: cannot be read: Permission denied"]


def test_a_folder_that_is_itself_a_dangling_link_is_named(data_folder):
    (data_folder / "content").mkdir()
    (link := data_folder / "content" / "battlechrome").symlink_to("unplugged")
    [cause] = left_out(find_game("battlechrome"))
    assert cause.startswith(f"{link}: is a link")


@pytest.mark.parametrize("game", DESIGNS)
def test_of_two_files_with_one_id_the_unused_one_is_named(game, data_folder, caplog):
    folder = folder_with(data_folder, game, twin=design(game, "Second"))
    (folder / "twin.json").write_text(json.dumps(tomllib.loads(design(game, "First"))))
    assert find_game(game).check("twin", {}).name == "Second"
    assert f"{folder / 'twin.json'}: has the id 'twin', which twin.toml takes" in caplog.text


@pytest.mark.parametrize("game", DESIGNS)
def test_a_stock_unit_never_stands_in_for_a_faulty_file_of_its_id(game, data_folder):
    stock = find_game(game).units()[-1].id
    folder_with(data_folder, game, **{stock: design(game, "Mine") + "\ncolour = 1"})
    with pytest.raises(InputError, match=f"{stock}.toml: unknown key 'colour'"):
        find_game(game).check(stock, {})
    assert find_game(game).scenarios()
    assert len(left_out(find_game(game))) == 1


@pytest.mark.parametrize("game", DESIGNS)
@pytest.mark.parametrize("slip", [b"\ncolour = 1", b"\nnote = [", b"\n= # J\xe4ger"])
def test_nothing_is_played_without_a_pack_that_has_a_mistake(game, slip, data_folder):
    (folder_with(data_folder, game) / "pack.toml").write_bytes(pack(game).encode() + slip)
    with pytest.raises(InputError, match=r"(?s)pack\.toml.*Mend it, or move it"):
        hardpoint.new(game)


def test_a_pack_that_replaces_the_units_leaves_the_users_designs(data_folder):
    game = "battlechrome"
    folder_with(data_folder, game, mine=design(game, "Mine"), pack=f'replace = ["units"]\n{pack(game)}')
    assert [unit.id for unit in find_game(game).units()] == ["mine", "packed"]
