"""Every game: a saved battle opens as it was."""

import json
import os
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import hardpoint
from hardpoint.engine.battle import Battle, referee_of
from hardpoint.engine.dice import ScriptedDice
from hardpoint.engine.replay import reopen
from hardpoint.testing.looks import scene_of
from hardpoint.testing.sampling import (
    Case,
    Suite,
    cases_of,
    moments,
    outlook,
    play_on,
    playthrough,
    record_of,
    reloaded,
    result_of,
)


def stored_records(suite: Suite) -> list[Path]:
    if suite.records is None:
        pytest.skip("no saved battles are kept yet: name their folder in Suite(records=...)")
    paths = sorted(suite.records.glob("*.json"))
    assert paths, f"{suite.records} needs a record of each ending"
    return paths


def stored(battle: Battle) -> object:
    return json.loads(json.dumps(referee_of(battle).record_json()))


def sights(battle: Battle) -> object:
    seats = [None, *range(battle.seats)]
    return outlook(battle), [scene_of(battle, seat) for seat in seats]


def test_save_and_load_gives_the_same_future(case: Case, tmp_path: Path) -> None:
    for moment in moments(case, 0.35):
        battle = moment.battle()
        loaded = reloaded(battle, tmp_path)
        assert outlook(loaded) == outlook(battle)
        assert play_on(loaded, 4, 60) == play_on(battle, 4, 60)
        assert outlook(loaded) == outlook(battle)
        assert stored(loaded) == stored(battle)


def test_a_finished_battle_opens_with_its_result_and_log(case: Case, tmp_path: Path) -> None:
    battle = playthrough(case).ended
    loaded = reloaded(battle, tmp_path)
    assert loaded.result == battle.result
    assert json.dumps(loaded.events(0)) == json.dumps(battle.events(0))
    assert sights(loaded) == sights(battle)
    assert stored(loaded) == stored(battle)


def test_a_concession_saves_and_loads(case: Case, tmp_path: Path) -> None:
    at_the_start = case.new(1)
    for battle in [at_the_start, *(moment.battle() for moment in moments(case, 0.25))]:
        teams = referee_of(battle).rules.teams
        for seat in range(battle.seats):
            if battle.result is None and teams[seat] != teams[1]:
                battle.play(seat, {"type": "concede"})
        loaded = reloaded(battle, tmp_path)
        assert (loaded.result, result_of(loaded).reason) == (battle.result, "conceded")
        assert {teams[seat] for seat in result_of(loaded).winners} == {teams[1]}
        assert outlook(loaded)["waiting"] == []
        assert sights(loaded) == sights(battle)


def test_stored_records_open_with_their_results(suite: Suite) -> None:
    for path in stored_records(suite):
        last = json.loads(path.read_text(encoding="utf-8"))["moves"][-1].get("checkpoints", [{}])[-1]
        battle = hardpoint.load(path)
        assert (battle.result and battle.result.to_json()) == last.get("result"), path.name
        assert battle.events(0)
        play_on(battle, 1, 20)


def test_each_stored_ending_opens_as_its_last_move_left_it(suite: Suite) -> None:
    for path in stored_records(suite):
        loaded = hardpoint.load(path)
        rules, record = referee_of(loaded).rules, record_of(loaded)
        last = record.moves[-1]
        if loaded.result is None:
            continue
        opened = reopen(rules, record, len(record.moves) - 2)
        if opened.notice is not None:  # only a correction of the rules may cost a battle its last round
            assert last.edition < rules.edition, f"{path.name}: {opened.notice}"
            continue
        played = opened.referee
        played.edition = last.edition
        played.flow.dice = ScriptedDice(played.flow.dice.words(), [value for _, _, value in last.rolls])
        played.repeat(last)
        assert sights(loaded) == sights(Battle(played)), path.name


def test_play_does_not_depend_on_the_hash_seed(suite: Suite) -> None:
    digests = [
        subprocess.run(
            [sys.executable, "-m", "hardpoint.testing.digest"],
            input=pickle.dumps(cases_of(suite)),
            env={**os.environ, "PYTHONHASHSEED": seed},
            stdout=subprocess.PIPE,
            check=True,
        ).stdout.splitlines()
        for seed in ("1", "2")
    ]
    assert digests[0]
    assert digests[0] == digests[1]
