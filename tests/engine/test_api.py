"""The public Python API, which other people's scripts depend on."""

import copy
import json
import os
import subprocess
import sys

import pytest

import hardpoint
from hardpoint.testing.sampling import play_on

GAME = "battlechrome"


@pytest.fixture
def battle():
    return hardpoint.new(GAME, forces=["phoenix", "excalibur"], seed=7)


def public(thing):
    return sorted(name for name in dir(thing) if not name.startswith("_"))


def test_the_public_names(battle):
    assert (
        " ".join(hardpoint.__all__)
        == "IllegalAction InputError bot game_ids load load_campaign new new_campaign"
    )
    assert set(hardpoint.__all__) <= set(dir(hardpoint))
    assert " ".join(public(battle)) == "copy events imagine options play result save seats view waiting"
    play_on(battle, 1)
    assert public(battle.result) == ["reason", "scores", "to_json", "winners"]
    assert public(hardpoint.bot("random")) == ["choose"]


def test_the_seed_fixes_the_battle_and_without_one_battles_differ():
    def log(seed):
        played = hardpoint.new(GAME, seed=seed)
        play_on(played, 1, 50)
        return played.events(0)

    assert log(2**70) == log(2**70) != log(-1)
    assert log(None) != log(None)


def test_teams_are_given_by_seat_or_as_lists_of_seats():
    for teams in ([0, 0, 1], [7, 7, 9], [[0, 1], [2]]):
        assert [frame["team"] for frame in hardpoint.new(GAME, teams=teams).view(0)["frames"]] == [0, 0, 1]


def test_events_since(battle):
    play_on(battle, 1, 40)
    assert battle.events(1, since=5) == battle.events(1)[5:]
    assert battle.events(1, since=10_000) == []


def test_what_a_battle_hands_out_can_be_changed_without_harm(battle):
    play_on(battle, 1, 40)
    seat = battle.waiting[0]

    def handed_out():
        return [battle.waiting, battle.options(seat), battle.view(seat), battle.events(seat)]

    def wreck(thing):
        if isinstance(thing, list | dict):
            for part in list(thing.values() if isinstance(thing, dict) else thing):
                wreck(part)
            thing.clear()

    before = json.dumps(handed_out(), default=str)
    wreck(handed_out())
    assert json.dumps(handed_out(), default=str) == before


def test_the_copy_module_copies_a_battle(battle):
    for twin in (copy.copy(battle), copy.deepcopy(battle)):
        play_on(twin, 1)
        assert twin.result is not None and battle.result is None


def test_imagining_rolls_new_dice_and_keeps_no_record(battle, tmp_path):
    futures = [battle.imagine(0, seed) for seed in (1, 1, 2)]
    for future in futures:
        play_on(future, 1, 30)
    assert futures[0].view(0) == futures[1].view(0) != futures[2].view(0)
    with pytest.raises(hardpoint.InputError, match="keeps no record"):
        futures[0].save(tmp_path / "dream.json")


def test_the_random_bot_never_quits_and_a_bot_needs_a_decision(battle):
    play_on(battle, 1)
    assert battle.result.reason != "escaped"
    with pytest.raises(hardpoint.IllegalAction, match="nothing to decide"):
        hardpoint.bot("veteran").choose(battle, 0)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda _: hardpoint.new("battlecrome"), "Did you mean 'battlechrome'"),
        (lambda _: hardpoint.new(GAME, forces="phoenix"), "forces must be a list"),
        (lambda _: hardpoint.new(GAME, forces=[1, 2]), "a unit is an id"),
        (lambda _: hardpoint.new(GAME, forces=["no/such.toml"] * 2), "such.toml: cannot be read"),
        (lambda _: hardpoint.new(GAME, forces=["tiger"] * 2, teams=[0, 1, 0]), "disagree"),
        (lambda _: hardpoint.new(GAME, teams=[[0], [0, 1]]), "exactly one team"),
        (lambda _: hardpoint.new(GAME, seed="7"), "seed must be a whole number"),
        (lambda _: hardpoint.new(GAME, settings=[]), "must be a dictionary"),
        (lambda _: hardpoint.new(GAME, settings={"turn_limit": 0}), "turn_limit: should be at least 1"),
        (lambda _: hardpoint.bot("vetran"), "Did you mean 'veteran'"),
        (lambda _: hardpoint.load("no-such-record.json"), "no-such-record.json: cannot be read"),
        (lambda _: hardpoint.load(None), "None: cannot be read"),
        (lambda battle: battle.save("no/such/folder.json"), "cannot be written"),
        (lambda battle: battle.save(None), "cannot be written"),
        (lambda battle: battle.save("nul\0.json"), "cannot be written"),
        (lambda battle: battle.options(2), "no seat 2"),
        (lambda battle: battle.view(-1), "no seat -1"),
        (lambda battle: battle.play("0", {}), "a seat must be a whole number"),
        (lambda battle: battle.events(0, since=1.5), "since must be a whole number"),
        (lambda battle: battle.play(battle.waiting[0], {"type": "frist"}), "Did you mean 'first'"),
    ],
)
def test_bad_input_is_an_input_error(battle, call, message):
    with pytest.raises(hardpoint.InputError, match=message):
        call(battle)


def test_an_action_that_is_illegal_but_well_formed_is_not_bad_input(battle):
    with pytest.raises(hardpoint.IllegalAction, match="Rule: ") as refusal:
        battle.play(battle.waiting[0], {"type": "escape"})
    assert not isinstance(refusal.value, hardpoint.InputError)


def test_another_package_can_register_a_game(tmp_path):
    info = tmp_path / "sixth-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: sixth\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[hardpoint.games]\nsixth = sixth:Sixth\n")
    source = "from hardpoint.games.battlechrome.game import BattleChrome\n"
    (tmp_path / "sixth.py").write_text(source + "class Sixth(BattleChrome):\n    id = 'sixth'")
    script = "import hardpoint; print('sixth' in hardpoint.game_ids(), hardpoint.new('sixth').seats)"
    environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
    assert subprocess.check_output([sys.executable, "-c", script], env=environment).split() == [b"True", b"2"]
