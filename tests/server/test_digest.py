"""Grouped lines, summaries of rounds, and one choice that orders several units."""

import re

import pytest

HALT = {"type": "several", "halt": True}
FIELD = {
    "name": "Field",
    "map": {"terrain": ["." * 12] * 14},
    "turn_limit": 3,
    "sides": [
        {
            "name": "North",
            "zone": "north",
            "units": [{"unit": "arbiter", "at": at, "speed": 0, "facing": 4} for at in ("0608", "0708")],
        },
        {
            "name": "South",
            "zone": "south",
            "units": [{"unit": "lav", "at": "0611", "speed": 0, "facing": 1}] * 2,
        },
    ],
}


def all_lines(table):
    return table["lines"] + [step["line"] for beat in table["beats"] for step in beat["steps"]]


def test_the_log_is_the_same_live_after_a_reload_and_in_a_review(server):
    battle = server.start("frozen-thunder", scenario=FIELD, seed=1)
    live, cursor = [], None
    for _ in range(40):
        table = battle.post("table", 0, {"cursor": cursor})
        live, cursor = live + all_lines(table), table["cursor"]
        if table["result"]:
            break
        battle.post(
            "actions", 0, {"version": table["version"], "action": battle.post("suggestion", 0)["action"]}
        )
    assert all_lines(battle.post("table", 0)) == live
    reviewed = battle.post("review", 0, {"move": 0, "seat": 0, "with_log": True})["log"]
    assert [{key: line[key] for key in live[0]} for line in reviewed] == live

    volley = next(line for line in live if " shots at " in line["text"])
    assert all(part["working"][0].startswith("Accuracy") for part in volley["parts"])
    summaries = [line["text"] for line in live if line["summary"]]
    assert len(summaries) == sum(line["heading"] for line in live)
    assert table["result"]["winners"] == [0]
    assert all(sum(name in text for text in summaries) == 1 for name in ("LAV B1", "LAV B2"))
    assert f"Score: North {table['result']['scores'][0]}" in summaries[-1]


def test_several_orders_are_previewed_kept_secret_and_undone_as_one(server):
    battle = server.start("frozen-thunder", ("human", "human"), scenario=FIELD, seed=1)
    before, theirs = battle.see(0), battle.post("table", 1)
    assert battle.post("look", 0, {"action": HALT})["label"] == "Halt 2 units"
    battle.post("table/actions", 0, {"version": before["version"], "action": HALT})
    assert battle.see(0)["options"][0]["action"] == {"type": "seal"}
    moves = battle.call("GET", "record", 0).json()["moves"]
    assert [move["action"]["type"] for move in moves[-2:]] == ["order", "order"]
    now = battle.post("table", 1)
    assert all(now[key] == theirs[key] for key in ("scene", "cursor", "version"))

    battle.post("undo", 0, {"version": battle.see(0)["version"]})
    assert battle.see(0)["view"] == before["view"]


def test_only_what_the_scene_offers_is_ordered_together(server):
    battle = server.start("frozen-thunder", scenario=FIELD, seed=1)
    for action in ({"type": "several", "follow": 2}, {"type": "several"}):
        refused = battle.call(
            "POST", "table/actions", 0, {"version": battle.see()["version"], "action": action}
        )
        assert refused.json()["detail"] == "That is not open to you now."


@pytest.mark.parametrize("game", ["fire-and-steel", "frame-zero"])
def test_other_games_sum_up_each_round(server, game):
    battle = server.start(game, scenario="learn", seed=1)
    for _ in range(80):
        if (state := battle.see())["result"]:
            break
        battle.post(
            "actions", 0, {"version": state["version"], "action": battle.post("suggestion", 0)["action"]}
        )
    table = battle.post("table", 0)
    summaries = [line["text"] for line in all_lines(table) if line["summary"]]
    assert [text.split()[1] for text in summaries] == [str(number + 1) for number in range(len(summaries))]
    assert any(" lost " in text for text in summaries)
    scores = re.findall(r" (\d+)(?: \(.\d+\))?[,.]", summaries[-1].partition("Score:")[2])
    assert list(map(int, scores)) == table["result"]["scores"]
