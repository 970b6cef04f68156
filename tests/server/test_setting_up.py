"""People's names, and what the set-up screen is told before a battle starts."""

import json

import pytest

from tests.server.running import Server

FORCES = ["tiger", "mongul"]


def log_of(battle, seat=0):
    table = battle.post("table", seat)
    steps = [step["line"] for beat in table["beats"] for step in beat["steps"]]
    return " ".join(line["text"] for line in table["lines"] + steps)


def test_a_person_has_one_name_which_outlasts_a_restart_and_reaches_no_other_battle(tmp_path):
    with Server(tmp_path) as server:
        named = server.start(forces=FORCES, seed=1, names=["Annika"])
        plain = server.start(forces=FORCES, seed=1)
        for battle in (named, plain):
            battle.play(12)
        assert "Annika" in log_of(named)
        assert "Tiger" in log_of(plain)
        assert log_of(named).replace("Annika", "Tiger") == log_of(plain)
        records = [json.loads(battle.call("GET", "record", 0).content) for battle in (named, plain)]
        assert records[0] == records[1]
    with Server(tmp_path) as named.server:
        table = named.post("table", 0)
        assert [(seat["name"], seat["force"]) for seat in table["seats"]] == [
            ("Annika", "Tiger"),
            ("", "Mongul"),
        ]
        assert "Annika" in [panel["title"] for panel in table["scene"]["panels"]]


def test_a_new_name_holds_for_the_whole_log_and_twins_are_told_apart(server):
    battle = server.start(seats=["human", "human"], forces=FORCES, seed=1, names=["Sam", "Kim"])
    battle.play(12)
    battle.post("join", 1, {"name": "Sam"})
    assert [seat["name"] for seat in battle.post("table", 0)["seats"]] == ["Sam A", "Sam B"]
    assert "Sam B" in log_of(battle)
    assert "Kim" not in log_of(battle)
    assert battle.play()["result"] is not None


def test_a_bad_name_is_refused_in_plain_words(server):
    refusal = server.start().post("join", 0, {"name": " "}, expect=422)
    assert refusal["detail"] == "name: must have 1 to 60 characters"


def trial(server, game, **more):
    return server.call("POST", "trial", body={"game": game, **more}).json()


@pytest.mark.parametrize("game", ["battlechrome", "car-combat", "fire-and-steel", "frame-zero"])
def test_just_the_numbers_of_seats_that_can_start_are_offered(server, game):
    described = server.call("GET", f"games/{game}").json()
    for scenario in described["scenarios"][-2:]:
        request = {"game": game, "scenario": scenario["id"]}
        offered = trial(server, seats=["human"] * scenario["players"], **request)
        assert offered["problem"] == ""
        for count in range(2, described["most_seats"] + 1):
            started = server.call("POST", "battles", body={**request, "seats": ["human"] * count})
            assert started.is_success == (count in offered["seats"])


def test_a_trial_names_the_forces_that_are_over_the_budget_and_stores_nothing(server):
    before = server.call("GET", "battles").json()
    costs = {
        force["id"]: force["cost"] for force in server.call("GET", "games/battlechrome").json()["forces"]
    }
    budget = sorted(costs.values())[2]
    dearest = max(costs, key=costs.get)
    found = trial(server, "battlechrome", settings={"budget": budget}, forces=[dearest] * 2)
    assert set(found["unfit"]) == {id for id, cost in costs.items() if cost > budget}
    assert "budget" in found["problem"]
    assert server.call("GET", "battles").json() == before
