"""Records outlive corrected rules, and damaged ones are refused by name and left alone."""

import json
import os
import warnings
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest

import hardpoint
from hardpoint.base.errors import RecordWarning
from hardpoint.engine.battle import Battle, referee_of
from hardpoint.engine.record_reader import read_record
from hardpoint.engine.replay import follow
from hardpoint.testing.sampling import play_on
from tests.engine.toy import Toy, aim, opened, play_round, toy

SAMPLE = Path(__file__).parents[1] / "battlechrome" / "records" / "unfinished.json"


def stored(battle):
    return json.loads(json.dumps(referee_of(battle).record_json()))


@pytest.fixture
def midway():
    """Round 1 is over. In round 2, moves 4 and 5 aim at 3 and 9, and the mark has been rolled."""
    battle = toy()
    play_round(battle, 10, 0)
    battle.play(0, aim(3))
    battle.play(1, aim(9))
    return battle


def test_a_record_opens_at_any_move(midway):
    data = stored(midway)
    assert [opened(data, last).referee.state["round"] for last in range(6)] == [1, 1, 1, 2, 2, 2]
    assert opened(data, 4).referee.state["aims"] == [3, None]
    assert stored(Battle(opened(data).referee)) == data


@pytest.mark.parametrize(
    ("correction", "cause"), [({"longest": 8}, "runs from 0 to 8"), ({"die": 12}, "calls for other dice")]
)
def test_a_corrected_rule_opens_the_battle_just_before_the_move_that_it_refuses(midway, correction, cause):
    data = stored(midway)
    result = opened(data, **correction)
    assert "move 5" in result.notice and cause in result.notice
    battle = Battle(result.referee)
    assert (battle.waiting, battle.view(0)["aims"]) == ([1], [3, None])
    assert battle.view(0)["scores"] == midway.view(0)["scores"]  # round 1 broke the new rule too, and stands
    battle.play(1, aim(5))
    again = stored(battle)
    assert again["set_aside"][0]["moves"] == data["moves"][5:]
    assert opened(again, **correction).notice is None


def test_a_round_that_now_begins_with_other_dice_is_begun_again(midway):
    result = opened(stored(midway), omen=True)
    assert "move 3" in result.notice
    assert (result.referee.state["round"], result.referee.waiting) == (2, [0, 1])


def test_a_finished_battle_never_changes_its_result(midway):
    play_round(midway)
    play_round(midway, 10, 10)
    result = opened(stored(midway), longest=1, die=3, omen=True)
    assert result.notice is None
    assert Battle(result.referee).result == midway.result
    assert Battle(result.referee).events(0) == midway.events(0)


def test_stepping_through_an_old_record_falls_back_on_its_checkpoints(midway):
    def aims(**corrections):
        rules, record = read_record(stored(midway), "toy.json", lambda *_: Toy(2, **corrections))
        return [(referee.state["round"], referee.state["aims"][0]) for referee in follow(rules, record, 0)]

    assert aims() == [(1, None), (1, 10), (1, None), (2, None), (2, 3), (2, None)]
    assert aims(longest=9) == [(1, None), (0, None), (0, None), (2, None), (2, 3), (2, None)]


def test_a_checkpoint_that_its_game_cannot_even_audit_is_refused(midway):
    data = changed(stored(midway), ["moves", 0, "checkpoints", 0, "state"], {})
    with pytest.raises(hardpoint.InputError, match=r"toy\.json: damaged record"):
        opened(data)


def test_load_warns_when_it_opens_early(tmp_path):
    data = json.loads(SAMPLE.read_text())
    data["moves"][-1]["action"] = {"type": "escape"}
    (tmp_path / "old.json").write_text(json.dumps(data))
    with pytest.warns(RecordWarning, match=rf"old\.json: .* move {len(data['moves']) - 1} "):
        assert hardpoint.load(tmp_path / "old.json").waiting


def changed(data, path, value):
    data = json.loads(json.dumps(data))
    reduce(getitem, path[:-1], data)[path[-1]] = value
    return data


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["version"], 99, "too new: its record format has version 99"),
        (["setup", "version"], 99, "too new: its set-up"),
        (["moves", 0, "checkpoints", 0, "state", "version"], 99, "too new: its checkpoint"),
        (["format"], "pgn", "not a Hardpoint record"),
        (["game"], "battlechrom", "Did you mean 'battlechrome'"),
        (["moves"], [], "damaged record: moves"),
        (["moves", 0, "checkpoints"], [], "the opening has no checkpoint"),
        (["moves", 0, "rolls", 0, 2], 11, "a number that it does not have"),
        (["moves", 2, "seat"], 5, "move 2: it lacks its seat"),
        (["moves", 0, "events", 0, "data"], {}, "event cannot be read"),
        (["moves", 0, "checkpoints", 0, "state", "deck"], ["Jink"], "do not add up"),
    ],
)
def test_a_damaged_or_too_new_record_is_refused_and_left_as_it_is(path, value, message, tmp_path):
    file, text = tmp_path / "mine.json", json.dumps(changed(json.loads(SAMPLE.read_text()), path, value))
    file.write_text(text)
    with pytest.raises(hardpoint.InputError, match=rf"mine\.json: .*{message}"):
        hardpoint.load(file)
    assert file.read_text() == text


@pytest.mark.parametrize(
    "raw", [b"", b"[]", b"\xff\x00\x9c" * 9, b"[" * 100_000, SAMPLE.read_bytes()[:5000]], ids=range(5)
)
def test_a_file_that_is_no_record_is_refused(raw, tmp_path):
    (tmp_path / "mine.json").write_bytes(raw)
    with pytest.raises(hardpoint.InputError, match=r"mine\.json: damaged record"):
        hardpoint.load(tmp_path / "mine.json")


def places(data, path=()):
    """The path to every value."""
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield (*path, key)
        yield from places(data[key], (*path, key))


def test_damage_anywhere_is_refused_or_leaves_a_battle_that_plays(tmp_path):
    data, file = json.loads(SAMPLE.read_text()), tmp_path / "mine.json"
    shapes = {tuple(key for key in path if isinstance(key, str)): path for path in places(data)}
    wrong = [None, -1, 99, "?", [], {}, "briefing", 1, [7]]
    refused = 0
    for number, path in enumerate(shapes.values()):
        for value in (wrong[number % 9], wrong[(number + 4) % 9]):
            file.write_text(json.dumps(changed(data, path, value)))
            try:
                with warnings.catch_warnings(action="ignore", category=RecordWarning):
                    battle = hardpoint.load(file)
            except hardpoint.InputError:
                refused += 1
            else:
                play_on(battle, 1, 60)
                assert battle.events(0) and battle.view(0), (path, value)
    assert refused > len(shapes)


@pytest.mark.parametrize("failing", ["fsync", "replace"])
def test_a_failed_save_leaves_the_old_file_and_no_litter(failing, tmp_path, monkeypatch):
    def disk_full(*_):
        raise OSError(28, "No space left on device")

    (tmp_path / "mine.json").write_text("old")
    monkeypatch.setattr(os, failing, disk_full)
    with pytest.raises(hardpoint.InputError, match=r"mine\.json: cannot be written: No space"):
        toy().save(tmp_path / "mine.json")
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("mine.json", "old")]


@pytest.mark.skipif(os.name == "nt", reason="links and modes are POSIX's")
def test_saving_goes_through_a_link_and_keeps_the_files_mode(tmp_path):
    real, link = tmp_path / "real.json", tmp_path / "link.json"
    real.touch(mode=0o600)
    link.symlink_to(real)
    toy().save(link)
    assert link.is_symlink() and real.stat().st_mode & 0o777 == 0o600
    assert json.loads(real.read_text())["game"] == "toy"


def test_a_decision_that_is_new_is_answered_as_before_in_old_moves_and_asked_in_new_ones(midway):
    data = stored(midway)
    result = opened(data, edition=2)
    battle = Battle(result.referee)
    assert result.notice is None and stored(battle) == data
    while battle.view(0)["round"] == 2:
        battle.play(battle.waiting[0], {"type": "pass"})
    assert [str(option) for option in battle.options(0)] == ["Ready"]
    again = stored(battle)
    assert {move.get("edition", 1) for move in again["moves"][len(data["moves"]) :]} == {2}
    assert [str(option) for option in opened(again, edition=2).referee.options(0)] == ["Ready"]
    with pytest.raises(hardpoint.InputError, match="too new"):
        opened(again)
