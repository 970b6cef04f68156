"""The stored records: samples of format version 1, which every later release must open."""

from pathlib import Path

import pytest

import hardpoint

RECORDS = Path(__file__).parent / "records"


@pytest.mark.parametrize("reason", ["destroyed", "escaped", "turn limit", "burned", "conceded"])
def test_each_ending_has_a_record(reason):
    battle = hardpoint.load(RECORDS / f"{reason.replace(' ', '-')}.json")
    assert battle.result.reason == reason
    assert battle.events(None)[-1]["kind"] == ("conceded" if reason == "conceded" else "end")


@pytest.mark.filterwarnings("error")
def test_an_unfinished_record_opens_in_the_middle_of_an_attack():
    view = hardpoint.load(RECORDS / "unfinished.json").view(0)
    assert (view["turn"], view["phase"]) == (2, "combat")
    assert view["attack"]["cards"]
