"""Saved campaigns, and the commands."""

import json
import random

import pytest
import tomlkit
from typer.testing import CliRunner

import hardpoint
from hardpoint.cli.app import app
from tests.campaign.little_war import DESTROYED, HALF, begun, engage, fought, little_war


@pytest.fixture
def saved(tmp_path):
    campaign = fought(begun(), 0, A=HALF, X=DESTROYED)
    engage(campaign)
    campaign.save(tmp_path / "war.json")
    return tmp_path / "war.json"


def test_a_saved_campaign_needs_none_of_its_files(tmp_path):
    content = little_war()
    (tmp_path / "ground.toml").write_text(
        'name = "Ground"\nmap = "three-bells"\nturns = 1\n'
        'sides = [{name = "W", force = "rifles", start = "west"},'
        '{name = "E", force = "rifles", start = "east"}]'
    )
    content["missions"] = [{**it, "scenario": "ground.toml"} for it in content["missions"]]
    (tmp_path / "war.toml").write_text(tomlkit.dumps(content))
    campaign = hardpoint.new_campaign("fire-and-steel", tmp_path / "war.toml", seed=3)
    campaign.save(tmp_path / "war.json")
    for name in ("ground.toml", "war.toml"):
        (tmp_path / name).unlink()
    loaded = hardpoint.load_campaign(tmp_path / "war.json")
    for each in (campaign, loaded):
        engage(each)
        each.fight()
    assert loaded.view(0) == campaign.view(0) and loaded.view(0)["fought"]


def test_saving_replaces_only_a_campaign(saved, tmp_path):
    campaign = hardpoint.load_campaign(saved)
    campaign.save(saved)
    campaign.battle().save(tmp_path / "battle.json")
    with pytest.raises(hardpoint.InputError, match="is not a saved campaign, and would be overwritten"):
        campaign.save(tmp_path / "battle.json")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version":1,"game"', '"version":2,"game"', "newer|too new"),
        ('"status":"destroyed"', '"status":"active"', "damaged campaign"),
        ('"amount":50', '"amount":-500', "spent more than it had"),
        ('"meter":1', '"meter":2', "war meter does not follow"),
        ('"hardpoint-campaign"', '"hardpoint-record"', "is not a saved campaign"),
    ],
)
def test_a_changed_file_is_refused_with_the_cause(saved, old, new, cause):
    assert old in saved.read_text()
    saved.write_text(saved.read_text().replace(old, new))
    with pytest.raises(hardpoint.InputError, match=cause):
        hardpoint.load_campaign(saved)


def places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list) and key != "terms":
            yield from places(value)


def test_whatever_damage_is_not_refused_leaves_a_campaign_that_can_be_finished(saved):
    chance, text, refused = random.Random(1), saved.read_text(), 0
    for _ in range(150):
        data = json.loads(text)
        holder, key = chance.choice(list(places(data)))
        holder[key] = chance.choice([None, 0, 1, 7, 99, -1, "x", [], {}, True])
        saved.write_text(json.dumps(data))
        try:
            campaign = hardpoint.load_campaign(saved)
        except hardpoint.InputError as error:
            refused += str(error).startswith(str(saved))
            continue
        while campaign.result is None:
            while campaign.waiting:
                side = next(side for side in campaign.waiting if campaign.suggest(side))
                campaign.play(side, campaign.suggest(side))
            assert campaign.view(0)["fielded"]
            campaign.enter({"winner": 0})
    assert refused > 75


def run(*words):
    return CliRunner().invoke(app, list(map(str, words)))


def test_the_campaigns_are_listed_with_the_written_one_first():
    listed = json.loads(run("campaigns", "fire-and-steel", "--json").stdout)
    assert [list(it) for it in listed] == [["id", "name"]] * 2 and listed[1]["id"] == "generated"


def test_a_simulation_is_the_same_with_more_workers_and_after_a_resume(tmp_path):
    (tmp_path / "war.toml").write_text(tomlkit.dumps(little_war()))
    words = ["sim", "fire-and-steel", "--campaign", tmp_path / "war.toml", "--seed", 5, "--json"]
    resume = ["--workers", 1, "--resume", tmp_path / "run.jsonl"]
    assert run(*words, "-n", 2, *resume).exit_code == 0
    resumed, pooled = (json.loads(run(*words, "-n", 4, *more).stdout) for more in (resume, ["--workers", 2]))
    assert resumed == pooled
    assert (pooled["campaigns"], sum(pooled["wins"]) + pooled["draws"], pooled["crashed"]) == (4, 4, 0)
    assert 3 * 4 <= pooled["battles"] == sum(it["battles"] for it in pooled["missions"]) <= 5 * 4


def test_flags_for_single_battles_are_refused():
    refused = run("sim", "fire-and-steel", "--campaign", "generated", "--scenario", "raid")
    assert (refused.exit_code, "does not go with --scenario" in refused.stderr) == (2, True)
