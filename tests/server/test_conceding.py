"""Conceding over HTTP."""

import json
import sqlite3
from contextlib import closing

import hardpoint
from hardpoint.server.storage.database import FILE_NAME
from tests.server.running import Remote, Server

THREE = {"seats": ["human"] * 3, "scenario": "free-for-all", "seed": 1}


def escape(battle, seat):
    def way_out(state):
        return next((option["id"] for option in state["options"] if option["quits"]), None)

    state = battle.play(until=lambda state: state["waiting"] == [seat] and way_out(state) is not None)
    battle.act(seat, way_out(state))


def test_the_route_is_public(server):
    route = server.http.get(f"{server.url}openapi.json").json()["paths"]["/api/battles/{battle}/concede"][
        "post"
    ]
    assert route["tags"] == ["public"]
    battle = server.start()
    assert battle.post("concede", 0) == battle.see(0)
    battle.post("concede", 0, expect=422)


def test_a_seat_that_has_escaped_does_not_win(server, tmp_path):
    battle = server.start(**THREE)
    escape(battle, 1)
    won = {"winners": [2], "scores": [0, 0, 1], "reason": "conceded"}
    assert battle.post("concede", 0)["result"] == won
    assert server.call("GET", "battles").json()[0]["result"] == won
    (tmp_path / "record.json").write_bytes(battle.call("GET", "record", 0).content)
    assert hardpoint.load(tmp_path / "record.json").result.to_json() == won


def test_a_concession_outlasts_undo_and_an_upload(server):
    battle = server.start(**THREE)
    while not (undoers := [seat for seat in range(3) if battle.post("table", seat)["can_undo"]]):
        battle.play(1)
    quitter = (undoers[0] + 1) % 3
    battle.post("concede", quitter)
    battle.post("undo", undoers[0], {"version": battle.see(undoers[0])["version"]}, expect=422)
    copy = Remote(server, server.http.post("records", content=battle.call("GET", "record", 0).content).json())
    assert copy.post("table", None)["seats"][quitter]["conceded"]
    copy.as_host("players", {"seat": quitter, "player": "human"}, expect=409)
    assert quitter not in copy.play()["result"]["winners"]


def test_a_sides_bots_give_up_with_its_last_person(server):
    battle = server.start(seats=["human", "human", "veteran", "veteran"], teams=[0, 1, 0, 1])
    assert battle.post("concede", 0)["result"]["winners"] == [1, 3]


def test_a_concession_that_an_older_database_kept_beside_the_record_counts(tmp_path):
    with Server(tmp_path) as server:
        battle = server.start(**THREE)
        escape(battle, 1)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database, database:
        table_state = json.loads(database.execute("SELECT sitting FROM battles").fetchone()[0])
        table_state["seats"][0] |= {"conceded": True, "player": "veteran"}
        database.execute("UPDATE battles SET sitting = ?", [json.dumps(table_state)])
    with Server(tmp_path) as battle.server:
        assert battle.see(2)["result"]["winners"] == [2]
        assert battle.server.call("GET", "battles").json()[0]["result"]["winners"] == [2]


def test_the_log_says_when_a_bot_takes_over(server):
    for seats, ending in [
        (["human"] * 3, "concedes. A bot plays their force from here."),
        (["human"] * 2, "concedes."),
    ]:
        battle = server.start("car-combat", seats=seats, scenario="arena", seed=1)
        battle.post("concede", 0)
        table = battle.post("table", 1)
        lines = [*table["lines"], *(step["line"] for beat in table["beats"] for step in beat["steps"])]
        [told] = [line["text"] for line in lines if "concedes" in line["text"]]
        assert told.endswith(ending)
