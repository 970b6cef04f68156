"""A campaign's file is checked like any other."""

import json
import re
import tomllib
from pathlib import Path

import jsonschema_rs
import pytest

import hardpoint
from hardpoint.plugin.registry import find_game
from hardpoint.workshop.schemas import schema
from tests.campaign.test_files import run

FS = "fire-and-steel"
GAMES = ["battlechrome", "car-combat", FS, "frame-zero", "frozen-thunder"]
MANUAL = (Path(__file__).parents[2] / "docs/campaign-files.md").read_text(encoding="utf-8")
(EXAMPLE,) = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HARDPOINT_DATA", str(tmp_path))
    (tmp_path / "content" / FS).mkdir(parents=True)
    return tmp_path / "content" / FS


def test_the_manuals_example_is_legal_and_can_be_won(folder):
    (folder / "march.toml").write_text(EXAMPLE)
    for name in ("march", folder / "march.toml"):
        assert run("check", FS, name).stdout == "The Short March: legal, a campaign\n"
    assert jsonschema_rs.is_valid(schema(find_game(FS), "campaign"), tomllib.loads(EXAMPLE))
    campaign = hardpoint.new_campaign(FS, "march", seed=1)
    while campaign.result is None:
        while campaign.waiting:
            campaign.play(0, campaign.suggest(0))
        campaign.enter({"winner": 0})
    assert (campaign.result.scores, campaign.result.reason) == ([2, 0], "war meter")


@pytest.mark.parametrize("game", GAMES)
def test_the_written_campaign_fits_the_schema_and_a_misspelt_key_does_not(game):
    (path,) = (find_game(game).catalogue.stock_folder / "campaigns").iterdir()
    content, validator = tomllib.loads(path.read_text("utf-8")), schema(find_game(game), "campaign")
    jsonschema_rs.validate(validator, content)
    content["missions"][0]["rewards"] = 1
    assert not jsonschema_rs.is_valid(validator, content)


def test_every_fault_is_given_with_its_file_and_place(folder):
    slips = {
        '"tiger"': '"tigre"',
        '"stubborn"': '"sturdy"',
        "turns = 5 }": "turn = 5 }",
        "[80, 90]": "[80, 2]",
    }
    text = EXAMPLE.replace('held = "mill"', 'held = "mile"')
    for old, new in slips.items():
        text = text.replace(old, new)
    (path := folder / "march.toml").write_text(text)
    checked = run("check", FS, "march")
    assert checked.exit_code == 2
    for fault in (
        "sides, item 1, recruits, item 1: unknown counter 'tigre'",
        "sides, item 2, units, item 1, edges: unknown edge 'sturdy'",
        "missions, item 1: unknown key 'turn'",
        "missions, item 2: limit: that of The Reavers can fall to 1,",
        "missions, item 3: objectives, item 1: unknown area 'mile'",
    ):
        assert f"{path}: {fault}" in checked.stderr


@pytest.mark.parametrize("written", ["true", '"80, 90"', "[80]"])
def test_a_pair_is_one_number_or_two(folder, written):
    (folder / "march.toml").write_text(EXAMPLE.replace("limit = 80", f"limit = {written}"))
    assert (
        "missions, item 1, limit: should be one whole number, or a list" in run("check", FS, "march").stderr
    )


def test_an_illegal_design_makes_it_not_legal(tmp_path):
    content = find_game("car-combat").catalogue.stock().campaigns["toll-war"].model_dump(mode="json")
    content["sides"][0]["loans"][0] = {"name": "Empty", "chassis": "Sedan"}
    (tmp_path / "war.json").write_text(json.dumps(content))
    checked = run("check", "car-combat", tmp_path / "war.json", "--json")
    (problem,) = json.loads(checked.stdout)[0]["problems"]
    assert checked.exit_code == 1 and "war.json: sides, item 1, loans, item 1: " in problem


@pytest.mark.parametrize(
    "text",
    [EXAMPLE.replace("stage = 2", "stage = 3"), EXAMPLE.replace('name = "The Short March"', 'counters = "')],
    ids=["a gap", "unreadable, with a pack's key and no name"],
)
def test_a_faulty_one_costs_only_itself(folder, text):
    (folder / "march.toml").write_text(text)
    assert hardpoint.new(FS, seed=1).waiting and hardpoint.new_campaign(FS, seed=1).waiting
    checked = run("check", FS, "march")
    assert checked.exit_code == 2 and f"{folder / 'march.toml'}: " in checked.stderr


@pytest.mark.parametrize("game", GAMES)
def test_only_a_file_with_a_campaigns_own_key_is_taken_for_one(game):
    kind_of = find_game(game).catalogue.kind_of
    shared = {"name": "Half Done", "summary": "", "briefing": "", "sides": [{"name": "Us", "units": []}]}
    assert kind_of(shared) == "scenario"
    assert kind_of({**shared, "misions": []}) == kind_of({**shared, "Missions": []}) == "campaign"
