"""Every game: a saved battle opens as it was, and its log can be read."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import hardpoint
from hardpoint.engine.battle import Battle, referee_of
from hardpoint.engine.replay import reopen
from tests.common.looks import scene_of
from tests.common.sampling import CASES, GAMES, folder_of, moments, outlook, play_on, playthrough

pytestmark = pytest.mark.filterwarnings("error::hardpoint.base.errors.RecordWarning")
every_case = pytest.mark.parametrize("case", CASES, ids=str)
every_game = pytest.mark.parametrize("game", GAMES)


def reloaded(battle, folder):
    battle.save(folder / "battle.json")
    return hardpoint.load(folder / "battle.json")


def stored(battle):
    return json.loads(json.dumps(referee_of(battle).record_json()))


def sights(battle):
    seats = [None, *range(battle.seats)]
    return outlook(battle), [scene_of(battle, seat) for seat in seats]


@every_case
def test_save_and_load_gives_the_same_future(case, tmp_path):
    for moment in moments(case, 0.35):
        battle = moment.battle()
        loaded = reloaded(battle, tmp_path)
        assert outlook(loaded) == outlook(battle)
        assert play_on(loaded, 4, 60) == play_on(battle, 4, 60)
        assert outlook(loaded) == outlook(battle)
        assert stored(loaded) == stored(battle)


@every_case
def test_a_finished_battle_opens_with_its_result_and_log(case, tmp_path):
    battle = playthrough(case).ended
    loaded = reloaded(battle, tmp_path)
    assert loaded.result == battle.result
    assert json.dumps(loaded.events(0)) == json.dumps(battle.events(0))
    assert sights(loaded) == sights(battle)
    assert stored(loaded) == stored(battle)


@every_case
def test_a_concession_saves_and_loads(case, tmp_path):
    at_the_start = case.new(1)
    for battle in [at_the_start, *(moment.battle() for moment in moments(case, 0.25))]:
        teams = referee_of(battle).rules.teams
        for seat in range(battle.seats):
            if battle.result is None and teams[seat] != teams[1]:
                battle.play(seat, {"type": "concede"})
        loaded = reloaded(battle, tmp_path)
        assert (loaded.result, loaded.result.reason) == (battle.result, "conceded")
        assert 0 not in loaded.result.winners
        assert outlook(loaded)["waiting"] == []
        assert sights(loaded) == sights(battle)


@every_case
def test_every_event_is_told_and_cites_a_rule(case):
    battle = playthrough(case).ended
    for seat in (None, battle.seats - 1):
        log = battle.events(seat)
        json.dumps(log, allow_nan=False)
        assert any(event["heading"] for event in log)
        for event in log:
            assert event["text"].strip(), event
            assert event["rule_text"], event
            assert all(isinstance(line, str) for line in event["working"]), event


@every_game
def test_stored_records_open_with_their_results(game):
    paths = sorted((folder_of(game) / "records").glob("*.json"))
    assert paths, f"{folder_of(game).name}/records needs a record of each ending"
    for path in paths:
        last = json.loads(path.read_text(encoding="utf-8"))["moves"][-1].get("checkpoints", [{}])[-1]
        battle = hardpoint.load(path)
        assert (battle.result and battle.result.to_json()) == last.get("result"), path.name
        assert battle.events(0)
        play_on(battle, 1, 20)


@every_game
def test_each_stored_ending_opens_as_its_last_move_left_it(game):
    for path in sorted((folder_of(game) / "records").glob("*.json")):
        loaded = hardpoint.load(path)
        rules, record = referee_of(loaded).rules, referee_of(loaded).record
        last = record.moves[-1]
        if loaded.result is None:
            continue
        played = reopen(rules, record, len(record.moves) - 2).referee
        if loaded.result.reason == "conceded":
            played.concede(last.seat, loaded.result.winners)
        else:
            played = played.with_rolls(last.seat, last.action, [value for _, _, value in last.rolls])
        assert sights(loaded) == sights(Battle(played)), path.name


@every_game
def test_play_does_not_depend_on_the_hash_seed(game):
    digests = [
        subprocess.run(
            [sys.executable, "-m", "tests.common.digest", game],
            cwd=Path(__file__).parents[2],
            env={**os.environ, "PYTHONHASHSEED": seed},
            stdout=subprocess.PIPE,
            text=True,
            check=True,
        ).stdout.splitlines()
        for seed in ("1", "2")
    ]
    assert digests[0]
    assert digests[0] == digests[1]
