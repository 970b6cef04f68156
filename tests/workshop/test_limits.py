"""Limits are saved with a design, and count wherever it is judged alone, but never in a battle."""

import json

import jsonschema_rs
import pytest
import tomli
from typer.testing import CliRunner

import hardpoint
from hardpoint.base.errors import IllegalForce, InputError
from hardpoint.cli.app import app
from hardpoint.plugin.registry import find_game
from hardpoint.workshop.library import Library
from hardpoint.workshop.schemas import schema
from hardpoint.workshop.work import copy_of

TRIO = {"name": "Trio", "frames": [{"name": name, "systems": ["direct"], "rockets": 1} for name in "ABC"]}
FOUR_PLAYERS = {"players": 4}


def run(*words):
    return CliRunner().invoke(app, list(map(str, words)))


@pytest.fixture
def library(data_folder):
    library = Library(find_game("frame-zero"))
    library.save(TRIO, None, "", FOUR_PLAYERS)
    return library


def test_three_frames_for_four_players_come_back_legal(library, tmp_path):
    assert library.open("trio")["settings"] == FOUR_PLAYERS
    assert [entry["legal"] for entry in library.shelf()] == [True]
    for source in ("trio", library.folder / "trio.toml"):
        assert run("check", "frame-zero", source).output.startswith("Trio: legal")
        assert run("check", "frame-zero", source, "--set", "Players=2").output.startswith("Trio: not legal")
    assert run("sheet", "frame-zero", "trio", "-o", tmp_path / "trio.pdf").exit_code == 0


def test_a_battle_goes_by_its_own_limits(library):
    with pytest.raises(IllegalForce):
        hardpoint.new("frame-zero", forces=["trio", "trio"])
    battle = hardpoint.new("frame-zero", forces=["trio"] * 4, seed=1)
    battle.save(library.folder.parent / "battle.json")
    assert '"limits"' not in (library.folder.parent / "battle.json").read_text(encoding="utf-8")


def test_cleared_limits_leave_the_file(library):
    file = library.open("trio")
    assert "limits" not in library.save(file["design"], "trio", file["text"], {})["text"]


@pytest.mark.parametrize(
    ("game", "kind", "design"),
    [
        ("battlechrome", "unit", "phoenix"),
        ("car-combat", "unit", "jackal"),
        ("frozen-thunder", "unit", "rhino"),
        ("frozen-thunder", "force", {"name": "Pair", "units": ["rhino"]}),
    ],
)
def test_a_saved_budget_is_checked(game, kind, design, data_folder):
    game = find_game(game)
    design = copy_of(game, design) if isinstance(design, str) else design
    saved = Library(game).save(design, None, "", {"budget": 10})
    content = tomli.loads(saved["text"])
    assert json.dumps(content["limits"]) == '{"budget": 10}'
    assert [entry["legal"] for entry in Library(game).shelf()] == [False]
    assert "not legal" in run("check", game.id, saved["id"]).output
    assert run("check", game.id, saved["id"], "--set", "budget=400").exit_code == 0
    assert jsonschema_rs.is_valid(schema(game, kind), content)
    assert not jsonschema_rs.is_valid(schema(game, kind), {**content, "limits": {"turn_limit": 3}})


@pytest.mark.parametrize(
    ("limits", "said"),
    [("{ playres = 4 }", "Did you mean 'players'"), ("{ players = 9 }", "players"), ("4", "")],
)
def test_a_slip_in_the_limits_is_named(limits, said, tmp_path):
    path = tmp_path / "trio.toml"
    path.write_text(f'name = "Trio"\nframes = []\nlimits = {limits}\n')
    with pytest.raises(InputError, match=rf"trio\.toml: limits: .*{said}"):
        Library(find_game("frame-zero")).opened(path.read_bytes(), path.name)
    assert "trio.toml: limits: " in run("check", "frame-zero", path).output
