import json
from pathlib import Path

import pytest

import hardpoint
from hardpoint.base.errors import InputError
from hardpoint.cli.replay import replay
from hardpoint.debrief import advice, chances

RECORDS = Path(__file__).parents[1] / "battlechrome" / "records"


@pytest.fixture(autouse=True)
def hurried(monkeypatch):
    monkeypatch.setattr(chances, "SECONDS", 0.1)
    monkeypatch.setattr(advice, "SECONDS", 0.1)


def test_json_gains_the_chances_of_each_round(capsys):
    replay(str(RECORDS / "destroyed.json"), debrief=True, as_json=True)
    printed = json.loads(capsys.readouterr().out)
    assert len(printed["chances"]) == sum(event["kind"] == "turn" for event in printed["events"])
    seats = range(len(printed["seats"]))
    assert printed["chances"][-1] == [seat in printed["result"]["winners"] for seat in seats]
    assert [each["seat"] for each in printed["advice"]] == list(seats)


def test_it_is_printed_after_the_result_with_one_seats_advice(capsys):
    path = RECORDS / "destroyed.json"
    replay(str(path), seat=1, debrief=True)
    printed = capsys.readouterr().out.partition("\nResult: ")[2]
    assert all(f"\n{heading}" in printed for heading in ("Chance to win", "Turning points", "Luck", "Damage"))
    assert printed.count("Where the ace would have played otherwise") == 1
    assert printed.count("After turn") == sum(e["kind"] == "turn" for e in hardpoint.load(path).events(None))


def test_an_unfinished_battle_has_none():
    with pytest.raises(InputError, match=r"unfinished\.json: this battle is unfinished"):
        replay(str(RECORDS / "unfinished.json"), debrief=True)
