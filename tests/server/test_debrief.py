"""The debrief over HTTP, and who plays on in an uploaded battle."""

import json
import time

from hardpoint.debrief import findings
from hardpoint.plugin.opening import read_record_json
from tests.server.running import KEY


def complete(battle, seat):
    while (reply := battle.call("GET", "debrief", seat).json())["working"]:
        time.sleep(0.1)
    return reply


def test_the_server_works_out_in_parts_what_the_library_does_at_once(server):
    battle = server.start(seats=["veteran", "human"], seed=3, settings={"turn_limit": 1})
    assert battle.call("GET", "debrief", 1).status_code == 409
    battle.play(3)
    battle.post("concede", 1)
    reply = complete(battle, 1)
    rules, record = read_record_json(battle.call("GET", "record", 1).json(), "the record")
    rules.rename(reply["names"])
    assert (reply["seat"], reply["problem"]) == (1, "")
    assert reply["findings"] == findings.debrief(rules, record, [1])
    assert battle.call("GET", "debrief", None).json() == reply  # at once, since it is kept
    assert battle.call("GET", "debrief?seat=2", 1).status_code == 422


def test_a_shared_battles_debrief_is_for_those_who_may_have_its_record(shared):
    battle = shared.start(settings={"turn_limit": 1})
    path = f"battles/{battle.id}/debrief"
    assert [shared.call("GET", path, token).status_code for token in (KEY, battle.tokens[None])] == [403, 403]
    battle.post("concede", 0)
    assert shared.call("GET", path).status_code == 401
    assert complete(battle, None)["findings"]["graph"][-1]["chances"] == [0, 1]


def test_an_uploaded_battle_keeps_its_players_or_is_given_others(server):
    def players(route, record):
        reply = server.http.post(route, content=json.dumps(record)).json()
        if "id" not in reply:
            return reply["players"]
        moment = server.call("POST", f"battles/{reply['id']}/review", body={"move": 0}).json()
        return [seat["player"] for seat in moment["seats"]]

    record = server.start(seats=["random", "human"]).call("GET", "record", 1).json()
    assert players("records/players", record) == players("records", record) == ["random", "human"]
    stranger = {**record, "seed": "20310405"}
    assert players("records/players", stranger) == ["human", "veteran"]
    assert players("records?seats=human&seats=ace", stranger) == ["human", "ace"]
    assert server.http.post("records?seats=human", content=json.dumps(record)).status_code == 422
