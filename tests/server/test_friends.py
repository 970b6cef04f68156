"""A shared server: guests, spectators, live news, and what each is kept from."""

import json
import threading

import pytest
from websockets.exceptions import ConnectionClosed

import hardpoint
from tests.server.running import KEY, Remote, hear

TWO = ["human", "human"]


@pytest.mark.parametrize(
    ("method", "path"),
    [("GET", "battles"), ("POST", "battles"), ("POST", "records"), ("POST", "qr"), ("DELETE", "battles/x")],
)
def test_the_hosts_routes_need_the_key(shared, method, path):
    token = shared.start().tokens[0]
    for offered in (None, "wrong", token):
        assert shared.call(method, path, offered, {}).status_code == 401


def test_the_hosts_library_is_closed_to_guests(shared):
    folder = shared.folder / "content" / "battlechrome"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "ambush.toml").write_text('name = "Ambush"\nframe = "Medium Normal NT"\nsystems = ["Cannon H"]')
    assert "Ambush" in shared.call("GET", "games/battlechrome", KEY).text
    assert "Ambush" not in shared.call("GET", "games/battlechrome").text
    assert "ambush" in shared.call("POST", "games/battlechrome/prices", KEY, {}).json()["prices"]
    assert "ambush" not in shared.call("POST", "games/battlechrome/prices", None, {}).json()["prices"]
    assert shared.call("POST", "games/battlechrome/force", body={"force": "ambush"}).status_code == 403
    shared.start(seats=["human", "guest"]).post("join", 1, {"name": "Ann", "force": "ambush"}, expect=403)


def test_a_token_opens_only_its_own_battle_and_the_key_opens_no_seat(shared):
    one, other = shared.start(), shared.start()
    for token in (other.tokens[0], KEY, None):
        assert shared.call("GET", f"battles/{one.id}", token).status_code == 401


def test_nobody_chooses_the_seed_or_gets_the_record_before_the_end(shared):
    assert shared.call("POST", "battles", KEY, {"game": "battlechrome", "seed": 1}).status_code == 422
    battle = shared.start(seats=TWO, settings={"turn_limit": 1})
    for token in (KEY, *battle.tokens.values()):
        assert shared.call("GET", f"battles/{battle.id}/record", token).status_code == 403
        assert shared.call("POST", f"battles/{battle.id}/review", token, {"move": 0}).status_code == 403
    battle.as_host("branch", {"move": 0, "seats": TWO}, expect=403)
    sent = [battle.post("table", 0), battle.see(0), shared.call("GET", "battles", KEY).json()]
    battle.play()
    assert battle.call("GET", "record", None).json()["seed"] not in json.dumps(sent)


def test_a_hand_reaches_nobody_else_on_any_route_or_socket(shared):
    battle = shared.start(seats=TWO)
    with battle.listen(1) as rival, battle.listen(None) as spectator:
        received = {1: [hear(rival)], None: [hear(spectator)]}
        battle.play(until=lambda state: "Move up to" in state["view"]["prompt"])
        for seat, listener in ((1, rival), (None, spectator)):
            cursor = battle.post("table", seat)["cursor"]
            while received[seat][-1]["cursor"] != cursor:
                received[seat].append(hear(listener))
            received[seat] += [battle.see(seat), battle.post("table", seat)]

    def hand(seat):
        panels = battle.post("table", seat)["scene"]["panels"]
        return {
            card["name"] for panel in panels if panel["id"] == "hand" for card in panel["rows"][0]["cards"]
        }

    assert len(hand(0)) > 1
    assert [name for name in hand(0) - hand(1) if name in json.dumps(received[1])] == []
    assert [name for name in hand(0) | hand(1) if name in json.dumps(received[None])] == []


@pytest.mark.parametrize("route", ["concede", "suggestion", "rematch"])
def test_a_spectator_can_only_watch(shared, route):
    shared.start().post(route, None, expect=403)


def test_a_guest_brings_a_name_and_a_force_that_nobody_sees_in_the_lobby(shared):
    battle = shared.start(seats=["human", "guest", "guest"], forces=["tiger"] * 3, teams=[0, 1, 1])
    assert battle.see(1) == {"version": 0, "waiting": [], "view": None, "options": [], "result": None}
    overloaded = {"name": "Heap", "frame": "Small Normal NT", "systems": ["Cannon L"] * 9}
    assert "Hardpoint" in battle.post("join", 1, {"name": "Ann", "force": overloaded}, 422)["detail"]
    battle.post("join", 1, {"name": "Ann", "force": "kamakazi"})
    for seen in (
        battle.post("table", 0),
        battle.post("table", 2),
        shared.call("GET", "battles", KEY).json()[0],
    ):
        assert "Ann" in json.dumps(seen)
        assert "Kamakazi" not in json.dumps(seen)
    battle.post("join", 2, {"name": "Bo"})
    seats = battle.post("table", 0)["seats"]
    assert [(seat["name"], seat["force"]) for seat in seats] == [
        ("", "Tiger A"),
        ("Ann", "Kamakazi"),
        ("Bo", "Tiger C"),
    ]
    battle.post("join", 1, {"name": "Ann", "force": "phoenix"}, expect=409)


def test_moves_presence_and_chat_arrive_live(shared):
    battle = shared.start(seats=TWO)
    with battle.listen(0) as first:
        assert hear(first)["present"] == [0]
        with battle.listen(1):
            hear(first, lambda news: news["present"] == [0, 1])
            battle.play(1)
            assert "Initiative numbers" in hear(first, lambda news: news["events"])["events"][0]["text"]
            battle.post("chat", 1, {"text": "<b>good luck</b>"})
            (line,) = hear(first, lambda news: news["chat"])["chat"]
            assert (line["seat"], line["text"]) == (1, "<b>good luck</b>")
        hear(first, lambda news: news["present"] == [0])
    with battle.listen(None) as late:
        assert hear(late)["chat"] == [line]


def test_a_returning_player_is_shown_what_happened_since(shared):
    battle = shared.start(seats=TWO)
    had = int(battle.post("table", 0)["cursor"].partition(".")[0])
    battle.play(6)
    back = battle.post("table", 0)
    assert back["new_from"] == len(back["lines"]) == had
    assert back["beats"]
    assert battle.post("table", 0)["beats"] == []


def test_a_new_link_shuts_out_the_old_one(shared):
    battle = shared.start(seats=TWO)
    with battle.listen(1) as old:
        hear(old)
        token = battle.as_host("links", {"seat": 1})["token"]
        assert "replaced" in hear(old, lambda news: "detail" in news)["detail"]
        with pytest.raises(ConnectionClosed):
            old.recv(timeout=60)
    assert battle.call("GET", "", 1).status_code == 401
    battle.tokens[1] = token
    assert battle.post("table", 1)["seat"] == 1


def test_the_host_hands_a_seat_to_a_bot(shared):
    battle = shared.start(seats=TWO, settings={"turn_limit": 1})
    battle.as_host("players", {"seat": 1, "player": "veteran"})
    battle.post("actions", 1, {"version": 0, "option": 0}, expect=403)
    battle.as_host("links", {"seat": 1}, expect=409)
    battle.tokens[1] = None
    assert battle.play()["result"] is not None


@pytest.mark.parametrize("game", hardpoint.game_ids())
def test_conceding_ends_the_battle_and_a_rematch_needs_both(shared, game):
    battle = shared.start(game, TWO)
    battle.post("rematch", 0, expect=409)
    battle.play(3)
    battle.post("concede", 1)
    assert battle.post("table", 0)["result"] == {"winners": [0], "scores": [1, 0], "reason": "conceded"}
    assert battle.post("rematch", 1) == {"rematch": None}
    again = Remote(shared, {"id": battle.post("rematch", 0)["rematch"], "tokens": [], "spectator": ""})
    again.tokens = battle.tokens
    assert again.play(1)["result"] is None
    assert battle.post("rematch", 1) == {"rematch": again.id}


def test_with_three_sides_the_veteran_takes_over_from_whoever_concedes(shared):
    battle = shared.start(seats=["human"] * 3, scenario="free-for-all")
    battle.post("concede", 0)
    assert battle.post("table", 1)["seats"][0]["player"] == "veteran"
    assert battle.see(1)["result"] is None
    battle.post("concede", 2)
    assert battle.see(1)["result"]["winners"] == [1]


def submit_together(battle, submissions):
    statuses, gate = [], threading.Barrier(len(submissions))

    def submit(seat, body):
        gate.wait()
        statuses.append(battle.call("POST", "actions", seat, body).status_code)

    threads = [threading.Thread(target=submit, args=submission) for submission in submissions]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    return sorted(statuses)


def test_one_action_sent_five_times_at_once_is_played_once(shared):
    battle = shared.start()
    assert (
        submit_together(battle, [(0, {"version": battle.see()["version"], "option": 0})] * 5)
        == [200] + [409] * 4
    )


def test_a_lobby_tells_its_limits_and_no_secret_mission(server):
    settings = {"budget": 400, "first_mission": "head-hunter"}
    battle = server.start("frozen-thunder", ["guest", "guest"], scenario="random", settings=settings)
    assert battle.call("GET", "status", 1).json()["limits"] == {"budget": 400}
