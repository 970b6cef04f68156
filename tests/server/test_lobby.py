"""The lobby: no seat learns anything of another's pick, and no stand-in gets in anyone's way."""

import json

import pytest

import hardpoint
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.request import Request
from hardpoint.server.tables import lobby, table_setup
from hardpoint.server.tables.table_state import Plan
from tests.server.running import KEY

# At list prices a Raiden costs 66, a Tiger 36, a Phantom 20 and a Gladiator 8.
TOURNAMENT = {"scenario": "tournament", "teams": [0, 1, 0, 1], "settings": {"budget": 100}}
FOUR = ["human", "guest", "guest", "guest"]


def pick(battle, seat, force, expect=200):
    return battle.post("join", seat, {"name": f"Player {seat}", "force": force}, expect)


def forces(battle):
    return [seat["force"] for seat in battle.post("table", 0)["seats"]]


def shown(battle, seat):
    row = next(row for row in battle.server.call("GET", "battles", KEY).json() if row["id"] == battle.id)
    return [battle.post("table", seat), battle.post("table", None), {**row, "id": "", "changed": 0}]


@pytest.mark.parametrize(
    ("game", "picks"),
    [
        ("battlechrome", ["raiden", "tiger"]),
        ("car-combat", ["jackal", "hornet"]),
        ("fire-and-steel", ["task-force", "storm-wing"]),
        ("frame-zero", ["line-company", "iron-wall", "legion"]),
        ("frozen-thunder", ["rhino", "sand"]),
    ],
)
def test_the_lobby_looks_the_same_whatever_a_rival_picks(shared, game, picks):
    after_a_guest, after_the_host = [], []
    for force in picks:
        battle = shared.start(game, ["guest", "guest"], forces=[picks[0]] * 2)
        pick(battle, 1, force)
        after_a_guest.append(shown(battle, 0))
        after_the_host.append(shown(shared.start(game, ["human", "guest"], forces=[force, picks[0]]), 1))
    for seen in (after_a_guest, after_the_host):
        assert all(other == seen[0] for other in seen)


def test_a_seat_is_called_after_its_own_pick(shared):
    battle = shared.start(seats=["guest"] * 3, scenario="free-for-all")
    pick(battle, 0, "raiden")
    pick(battle, 1, "raiden")
    assert [seat["force"] for seat in battle.post("table", 1)["seats"]] == ["", "Raiden", ""]


@pytest.mark.parametrize("giving_way", [1, 3])
def test_allies_who_overspend_are_told_no_more_than_that_and_either_may_give_way(shared, giving_way):
    battle = shared.start(seats=FOUR, forces=["tiger"] * 4, **TOURNAMENT)
    pick(battle, 1, "raiden")
    assert "Raiden" not in pick(battle, 3, "kamakazi", 422)["detail"]
    pick(battle, 3, "ronin")
    pick(battle, 2, "phantom")
    told = {seat: battle.post("table", seat) for seat in range(4)}
    assert [seat for seat in told if told[seat]["clash"]] == [1, 3]
    assert "raiden" not in json.dumps([told[0], told[2], told[3]]).lower()
    assert pick(battle, 3, "tiger", 422) == {"detail": lobby.CLASH}
    pick(battle, giving_way, "phantom")
    assert battle.see(0)["view"] is not None
    assert forces(battle)[giving_way].startswith("Phantom")


def test_handing_a_clashing_seat_to_a_bot_starts_the_battle(shared):
    battle = shared.start(seats=["veteran", "guest", "veteran", "guest"], **TOURNAMENT)
    pick(battle, 1, "raiden")
    pick(battle, 3, "ronin", 422)
    battle.as_host("players", {"seat": 3, "player": "veteran"})
    seats = battle.post("table", 1)["seats"]
    assert (seats[1]["force"][:6], seats[3]["force"][:5]) == ("Raiden", "Tanto")  # 31 of the 34 left


@pytest.mark.parametrize("named", [None, ["dragoon", "warthog"]])
def test_a_legal_force_is_not_refused_for_one_that_nobody_chose(shared, named):
    battle = shared.start(seats=["human", "guest"], forces=named, settings={"budget": 30})
    refusal = pick(battle, 1, "tiger", 422)["detail"]
    assert refusal.splitlines()[1:] == ["Tiger: Budget: it costs 36, and the budget is 30."]
    pick(battle, 1, "phantom")
    assert forces(battle) == ["Dragoon" if named else "Bricklayer", "Phantom"]


def test_the_hosts_own_force_must_be_legal_and_a_suggestion_must_exist(shared):
    for named, said in ((["warthog", "phantom"], "Warthog: Budget"), (["phantom", "fantom"], "fantom")):
        body = {"game": "battlechrome", "seats": ["human", "guest"], "settings": {"budget": 30}}
        reply = shared.call("POST", "battles", KEY, {**body, "forces": named})
        assert (reply.status_code, said in reply.text) == (422, True)


@pytest.mark.parametrize(
    ("game", "budget", "force"),
    [
        ("battlechrome", 7, {"name": "Mite", "frame": "Small Normal NT"}),
        ("car-combat", 50, {"name": "Mite", "chassis": "Sedan", "center": ["Driver"]}),
    ],
)
def test_guests_bring_designs_to_a_budget_that_no_stock_force_fits(shared, game, budget, force):
    battle = shared.start(game, ["guest", "guest"], settings={"budget": budget})
    pick(battle, 0, force)
    pick(battle, 1, force)
    assert forces(battle) == ["Mite A", "Mite B"]


def test_a_large_company_meets_one_of_its_size_if_the_host_chose_none(shared):
    battle = shared.start("frame-zero", ["human", "guest"])
    pick(battle, 1, "legion")
    assert battle.see(0)["view"] is not None


@pytest.mark.parametrize("game", [*map(find_game, hardpoint.game_ids())], ids=hardpoint.game_ids())
def test_every_scenario_starts_from_a_lobby_with_the_forces_it_would_have_had(game):
    for scenario in game.scenarios():
        table = table_setup.new_table(
            game, Plan(scenario=scenario.id), ["guest"] * scenario.players, None, True, False
        )
        for seat in range(scenario.players):
            lobby.join(table, seat, "Ann", lobby.force_of(table, seat))
        assert table.referee is not None, scenario.id
        assert table.rules.force_names == game.prepare(Request(scenario.id)).names
