"""The stored records: samples of each version, which every later release must open."""

import json
from pathlib import Path

import pytest

import hardpoint

RECORDS = Path(__file__).parent / "records"


@pytest.mark.parametrize(
    "reason", ["destroyed", "escaped", "turn limit", "burned", "conceded", "on time", "time called"]
)
def test_each_ending_has_a_record(reason):
    battle = hardpoint.load(RECORDS / f"{reason.replace(' ', '-')}.json")
    assert battle.result.reason == reason
    assert battle.events(None)[-1]["kind"] == ("conceded" if reason in ("conceded", "on time") else "end")


@pytest.mark.filterwarnings("error")
def test_an_unfinished_record_opens_in_the_middle_of_an_attack():
    view = hardpoint.load(RECORDS / "unfinished.json").view(0)
    assert (view["turn"], view["phase"]) == (2, "combat")
    assert view["attack"]["cards"]


def stored(name):
    return json.loads((RECORDS / name).read_text(encoding="utf-8"))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", ["shields-1.json", "haggling-1.json"])
def test_a_round_of_the_first_edition_replays_without_the_choices_that_it_lacked(name):
    logged = [event for move in stored(name)["moves"] for event in move.get("events", [])]
    events = hardpoint.load(RECORDS / name).events(None)
    assert [(event["kind"], event.get("through")) for event in events] == [
        (event["kind"], event["data"].get("through")) for event in logged
    ]


def test_a_checkpoint_of_version_1_starts_each_frame_at_its_sides_end():
    assert stored("burned.json")["moves"][-1]["checkpoints"][-1]["state"]["version"] == 1
    frames = hardpoint.load(RECORDS / "burned.json").view(None)["frames"]
    assert sorted(frame["start"] for frame in frames) == [0, 5]


@pytest.mark.filterwarnings("error")
def test_version_2_keeps_limits_by_side_and_where_each_frame_began():
    assert stored("uneven-2.json")["setup"]["version"] == 2
    view = hardpoint.load(RECORDS / "uneven-2.json").view(None)
    assert (view["turn_limit"], [frame["start"] for frame in view["frames"]]) == (None, [2, 5])


@pytest.mark.filterwarnings("error")
def test_version_3_keeps_an_opening():
    assert stored("opening-3.json")["setup"]["version"] == 3
    view = hardpoint.load(RECORDS / "opening-3.json").view(None)
    assert [card["name"] for card in view["terrain"]] == ["Marsh", "Highway", "Rail Yard", "Command Bunker"]


@pytest.mark.filterwarnings("error")
def test_version_4_keeps_objectives_and_what_cards_have_left_lasting():
    assert stored("composed-4.json")["setup"]["version"] == 4
    view = hardpoint.load(RECORDS / "composed-4.json").view(None)
    assert [objective["met"] for objective in view["objectives"]] == [1]
    assert view["frames"][0]["lasting"] == [["Dig In", "armor", 1, 3]]


@pytest.mark.filterwarnings("error")
def test_version_5_keeps_what_frames_bring_from_a_campaign():
    assert stored("campaign-5.json")["setup"]["version"] == 5
    first, second, _ = hardpoint.load(RECORDS / "campaign-5.json").view(None)["frames"]
    assert (first["pilot"], first["edges"], first["missing"]) == ("Anvil's pilot", ["Marksman"], ["Shield M"])
    assert second["blown_apart"]
