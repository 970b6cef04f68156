"""Undo, standing orders, advice, real dice, and the log's cursor."""

import pytest

import hardpoint
from hardpoint.engine.replay import show_at
from hardpoint.server.tables import playback


def placing_online(state):
    return "Control left" in state["view"]["prompt"]


def moves_of(battle):
    return battle.call("GET", "record", 0).json()["moves"]


def undo(battle, seat=0, expect=200):
    return battle.post("undo", seat, {"version": battle.see(seat)["version"]}, expect)


def test_undo_takes_back_a_choice_and_never_reuses_a_version(server):
    battle = server.start(seed=1)
    before = battle.play(until=placing_online)
    after = battle.act(0)
    undo(battle)
    again = battle.see()
    assert (again["view"], again["options"]) == (before["view"], before["options"])
    assert again["version"] > after["version"] > before["version"]


def test_undo_is_open_exactly_until_a_roll_a_reveal_or_another_seats_choice(server):
    battle = server.start(seed=2, forces=["tiger", "mongul"])
    seen = set()
    for _ in range(40):
        count = len(moves_of(battle))
        if battle.act(0)["result"]:
            break
        own, *rest = moves_of(battle)[count:]
        rolled = any("rolls" in move for move in (own, *rest))
        revealed = any(event.get("reveals") for move in (own, *rest) for event in move.get("events", []))
        answered = any(not move.get("automatic") for move in rest)
        seen.add(rolled or revealed or answered)
        assert battle.post("table", 0)["can_undo"] == (not (rolled or revealed or answered))
        if rolled or revealed or answered:
            undo(battle, expect=422)
    assert seen == {True, False}


def test_a_cursor_from_before_an_undo_gets_the_whole_log(server):
    battle = server.start(forces=["gorsky", "gorsky"], seed=1)
    battle.play(until=lambda state: "Move up to" in state["view"]["prompt"])
    first = battle.post("table", 0)["cursor"]
    battle.act(0)
    moved = battle.post("table", 0, {"cursor": first})
    assert not moved["whole_log"]
    assert "stays in" in moved["beats"][0]["steps"][0]["line"]["text"]
    undo(battle)
    battle.act(0, 1)
    assert battle.post("table", 0, {"cursor": moved["cursor"]})["whole_log"]


def test_art_is_sent_once(server):
    battle = server.start(seed=1)
    first = battle.post("table", 0)
    assert first["art"]
    assert battle.post("table", 0, {"cursor": first["cursor"], "have": list(first["art"])})["art"] == {}


def test_standing_orders_decide_which_interrupts_are_asked(server):
    asked = {}
    for order in ("always", "answer", "never"):
        battle = server.start(seed=5, settings={"turn_limit": 3})
        battle.post("order", 0, {"order": order})
        battle.play(1)
        states = []
        battle.play(until=states.append)
        asked[order] = [len(s["options"]) for s in states if "play a card" in s["view"]["prompt"].lower()]
    assert asked["never"] == []
    assert min(asked["answer"]) > 1
    assert 1 in asked["always"]


def test_a_suggestion_is_an_option_and_changes_nothing(server):
    battle = server.start(seed=1)
    state = battle.see()
    assert battle.post("suggestion", 0)["action"] in [option["action"] for option in state["options"]]
    assert battle.see() == state


def test_a_chore_is_finished_in_one_go(server):
    battle = server.start(scenario="assault", settings={"defender": 0}, seed=1)
    before = battle.see()
    assert "card 1 of 6" in before["view"]["prompt"]
    battle.post("chore", 0, {"version": before["version"]})
    assert "Set up on any" in battle.see()["view"]["prompt"]
    undo(battle)
    assert battle.see()["view"] == before["view"]


def roll(battle, values, expect=200):
    return battle.post("rolls", 0, {"version": battle.see()["version"], "values": values}, expect)


def test_real_dice_are_asked_for_checked_and_used(server, tmp_path):
    battle = server.start(real_dice=True, forces=["tiger", "mongul"], seed=1)
    assert battle.post("table", 0)["prompt"].startswith("Roll 2 d10: ")
    assert "cannot show 11" in roll(battle, [11], expect=422)["detail"]
    roll(battle, [3])
    undo(battle)
    roll(battle, [9, 2])
    while (state := battle.see())["result"] is None:
        battle.act(0) if state["options"] else roll(battle, [1])
    rolls = [each for move in moves_of(battle) for each in move.get("rolls", [])]
    assert [value for purpose, _, value in rolls if purpose == "roll-off"] == [9, 2]
    assert {value for purpose, _, value in rolls if purpose == "To Hit"} == {1}
    (tmp_path / "record.json").write_bytes(battle.call("GET", "record", 0).content)
    assert hardpoint.load(tmp_path / "record.json").result.to_json() == state["result"]


@pytest.mark.parametrize("game", hardpoint.game_ids())
def test_every_game_can_be_played_with_real_dice(server, game):
    battle = server.start(game, real_dice=True, seed=1)
    sides = []
    for _ in range(400):
        if len(sides) == 12 or battle.see()["result"]:
            break
        if battle.see()["options"]:
            action = battle.post("suggestion", 0)["action"]
            battle.post("actions", 0, {"version": battle.see()["version"], "action": action})
        else:
            sides.append(battle.post("table", 0)["roll"]["pool"][0][1])
            roll(battle, [1 + len(sides) % sides[-1]])
    assert sides
    assert set(sides) <= {2, 3, 4, 6, 8, 10, 12, 20, 100}


@pytest.mark.parametrize("game", ["battlechrome", "fire-and-steel", "frozen-thunder"])
def test_playback_that_goes_on_from_the_last_is_what_a_replay_gives(server, monkeypatch, game):
    def replayed(table, played, shown):
        return [(number, show_at(table.rules, table.record, number)) for number in played]

    battle, beats = server.start(game=game, seed=3), 0
    cursor = battle.post("table", 0)["cursor"]
    for _ in range(12):
        battle.act(0)
        quick = battle.post("table", 0, {"cursor": cursor})
        with monkeypatch.context() as patch:
            patch.setattr(playback, "_after_each", replayed)
            assert battle.post("table", 0, {"cursor": cursor})["beats"] == quick["beats"]
        cursor, beats = quick["cursor"], beats + len(quick["beats"])
    assert beats > 1
