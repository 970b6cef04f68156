"""The public routes."""

import json

import pytest

import hardpoint

SHORT = {"settings": {"turn_limit": 2}}


def asked_to_move(state):
    return any(option["action"]["type"] == "move" for option in state["options"])


def test_a_battle_is_played_to_its_end_and_its_record_agrees(server, tmp_path):
    battle = server.start(seed=4, **SHORT)
    assert [token is None for token in (battle.tokens[0], battle.tokens[1])] == [False, True]
    state = battle.play()
    assert (state["waiting"], state["options"], state["result"]["reason"]) == ([], [], "turn limit")
    (tmp_path / "record.json").write_bytes(battle.call("GET", "record", 0).content)
    assert hardpoint.load(tmp_path / "record.json").result.to_json() == state["result"]


@pytest.mark.parametrize("game", hardpoint.game_ids())
def test_every_game_shows_each_seat_what_the_library_shows_it(server, game, tmp_path):
    battle = server.start(game, ["human", "human"], seed=1)
    battle.play(12)
    (tmp_path / "record.json").write_bytes(battle.call("GET", "record", 0).content)
    local = hardpoint.load(tmp_path / "record.json")
    for seat in (0, 1, None):
        state = battle.see(seat)
        assert state["view"] == json.loads(json.dumps(local.view(seat)))
        labels = [] if seat is None else [str(option) for option in local.options(seat)]
        assert [option["label"] for option in state["options"]] == labels
        table = battle.post("table", seat)
        steps = [step["line"] for beat in table["beats"] for step in beat["steps"]]
        lines = [line for line in table["lines"] + steps if not line["summary"]]
        told = [part["text"] for line in lines for part in line["parts"] or [line]]
        assert sorted(told) == sorted(event["text"] for event in local.events(seat))


def test_a_repeated_submission_is_refused_as_stale(server):
    battle = server.start(seed=1)
    submission = {"version": battle.see()["version"], "option": 0}
    after = battle.post("actions", 0, submission)
    assert "stale" in battle.post("actions", 0, submission, expect=409)["detail"]
    assert battle.see() == after


def test_an_illegal_action_gives_the_rule_and_changes_nothing(server):
    battle = server.start(forces=["gorsky", "gorsky"], seed=1)
    state = battle.play(until=asked_to_move)
    places = [option["action"].get("place") for option in state["options"]]
    far = {"type": "move", "place": next(place for place in range(6) if place not in places)}
    assert "Rule: " in battle.post("actions", 0, {"version": state["version"], "action": far}, 422)["detail"]
    assert "Rule: " in battle.post("preview", 0, {"action": far}, 422)["detail"]
    assert battle.see() == state


@pytest.mark.parametrize("wanted", [{}, {"option": 99}, {"option": -1}, {"option": True}, {"action": {}}])
def test_a_malformed_submission_is_refused(server, wanted):
    battle = server.start(seed=1)
    state = battle.see()
    battle.post("actions", 0, {"version": state["version"], **wanted}, expect=422)
    assert battle.see() == state


def test_a_preview_changes_nothing(server):
    battle = server.start(seed=1)
    state = battle.play(until=asked_to_move)
    preview = battle.post("preview", 0, {"action": state["options"][0]["action"]})
    assert preview["label"] == state["options"][0]["label"]
    assert any("Range" in line for line in preview["lines"])
    assert battle.see() == state


def test_a_version_stands_while_its_seat_is_asked_nothing(server):
    battle = server.start(seats=["human", "human"], seed=1)
    state = battle.play(until=lambda state: "Control left" in state["view"]["prompt"])
    (seat,) = state["waiting"]
    before = battle.see(1 - seat)["version"]
    assert battle.act(seat)["waiting"] == [seat]
    assert battle.see(1 - seat)["version"] == before
    assert (
        "not your turn" in battle.post("actions", 1 - seat, {"version": before, "option": 0}, 422)["detail"]
    )


def test_bots_alone_play_to_the_end(server):
    assert server.start(seats=["random", "veteran"], **SHORT).play()["result"] is not None


@pytest.mark.parametrize(
    ("request_", "said"),
    [
        ({"game": "battlecrome"}, "Did you mean 'battlechrome'"),
        ({"game": "battlechrome", "seats": ["human", "vetran"]}, "Did you mean 'veteran'"),
        ({"game": "battlechrome", "seats": ["human", "os:getcwd"]}, "unknown player"),
        ({"game": "battlechrome", "seats": ["human"]}, "2 to 6 players"),
        ({"game": "battlechrome", "sets": []}, "sets"),
        ({"game": "battlechrome", "forces": ["phoenix"]}, "disagree"),
    ],
)
def test_a_bad_set_up_is_refused_with_its_cause(server, request_, said):
    reply = server.call("POST", "battles", body=request_)
    assert reply.status_code == 422
    assert said in reply.json()["detail"]


@pytest.mark.parametrize("game", hardpoint.game_ids())
def test_a_request_cannot_name_a_file(server, game, tmp_path):
    path = tmp_path / "unit.toml"
    path.write_text("only_in_the_file = 1")
    for keys in ({"forces": [str(path)] * 2}, {"scenario": str(path)}, {"settings": {"map": str(path)}}):
        reply = server.call("POST", "battles", body={"game": game, **keys})
        assert reply.status_code == 422
        assert "only_in_the_file" not in reply.text


def test_a_force_can_be_given_inline(server):
    lancer = {"name": "Lancer", "frame": "Medium Normal NT", "systems": ["Cannon H"]}
    battle = server.start(forces=[lancer, "phoenix"])
    assert [seat["force"] for seat in battle.post("table", 0)["seats"]] == ["Lancer", "Phoenix"]
