"""Leagues over HTTP, with a clock that the test moves."""

import sqlite3
import time
from contextlib import closing

import pytest

from hardpoint import game_ids
from hardpoint.server.refusals import NotStored
from hardpoint.server.storage.backups.making import back_up
from hardpoint.server.storage.backups.restoring import restore
from hardpoint.server.storage.store import Store
from tests.club.leagues import League
from tests.server.running import KEY

HOUR = 3600


@pytest.fixture
def people(club):
    return [club.invite(name) for name in ("Ann", "Bo", "Cy", "Di")]


def stored_battles(club):
    return sorted(battle["id"] for battle in club.get("battles"))


def until(found):
    for _ in range(1200):
        if result := found():
            return result
        time.sleep(0.05)
    pytest.fail("it never happened")


def test_a_round_robin_runs_to_its_standings_and_opens_its_replays(club, people):
    ann, bo, cy, di = people
    league, order = League(club, [ann, bo, cy], title="Winter"), [cy.id, ann.id, bo.id]
    fixtures = league.under_way()
    assert league.see(di.token)["battles"] == [it["battle"] for it in fixtures] and len(fixtures) == 3
    assert {it["title"] for it in club.get("me/battles", ann.token)} == {"Winter: Round 2", "Winter: Round 3"}
    for fixture in fixtures:
        assert not league.see()["finished"]
        for route in ("", "/record"):
            club.get(f"battles/{fixture['battle']}{route}", di.token, expect=401)
        league.concede(fixture, max(fixture["seats"], key=order.index))
        club.post(f"battles/{fixture['battle']}/review", di.token, {"move": 0})
    assert (league.table(), league.see()["finished"]) == ([("Cy", 4), ("Ann", 2), ("Bo", 0)], True)
    club.ask("DELETE", f"battles/{fixtures[0]['battle']}")
    assert (league.table()[0], len(league.see()["battles"])) == (("Cy", 4), 2)
    (listed,) = club.get("leagues", ann.token)
    assert (listed["leaders"], listed["rank"], listed["decided"]) == (["Cy"], 2, 3)
    private = club.start(seats=[ann, bo])
    private.post("concede", 0)
    club.get(f"battles/{private.id}/record", di.token, expect=401)


def test_the_next_battle_starts_though_nobody_looks(club, people):
    league = League(club, people, format="knock-out")
    for fixture in league.under_way():
        league.concede(fixture, fixture["seats"][1])
    until(
        lambda: (
            "BattleChrome knock-out: Final" in [it["title"] for it in club.get("me/battles", people[0].token)]
        )
    )


def test_a_player_has_no_more_battles_at_once_than_the_league_says(club, people):
    cases = [(0, 0), (1, 2), (2, 4)]
    for at_once, started in cases:
        league = League(club, people, at_once=at_once)
        assert len(league.under_way()) == started
        for fixture in league.fixtures()[:2]:
            league.rule(fixture, None)
        assert len(league.under_way()) == started


def test_bots_play_their_own_battles_and_the_league_ends(club):
    league = League(club, ["veteran", "random", "Random"], scenario="learn", settings={"turn_limit": 2})
    until(lambda: league.see()["finished"])
    assert sorted(name for name, _ in league.table()) == ["Random bot", "Random bot 2", "Veteran bot"]
    for fixture in league.fixtures():
        (result,) = [it["result"] for it in club.get("battles") if it["id"] == fixture["battle"]]
        assert fixture["result"]["winner"] == next((fixture["seats"][at] for at in result["winners"]), None)
        assert fixture["result"]["scores"] == dict(zip(fixture["seats"], result["scores"], strict=True))


def test_any_game_has_a_league(club, people):
    ann, bo, *_ = people
    cases = [*((game, None) for game in game_ids()), ("car-combat", "hit")]
    for game, scenario in cases:
        league = League(club, [ann, bo], game=game, scenario=scenario, legs=2)
        assert [it["seats"] for it in league.under_way()] == [[ann.id, bo.id], [bo.id, ann.id]]
        for fixture in league.under_way():
            league.concede(fixture, ann.id)
        assert league.table() == [("Bo", 4), ("Ann", 0)]


@pytest.mark.parametrize("stored", [False, True])
def test_a_battle_starts_once_wherever_the_server_stops(club, people, monkeypatch, stored):
    save = Store.save

    def cut_short(*arguments):
        if stored:
            save(*arguments)
        raise NotStored("The power failed.")

    with monkeypatch.context() as patch:
        patch.setattr(Store, "save", cut_short)
        league = League(club, people[:3])
        if not stored:
            assert {it["problem"] for it in league.fixtures()} == {"The power failed."}
    club.restart()
    assert sorted(league.see()["battles"]) == stored_battles(club) and len(league.under_way()) == 3


def test_an_empty_bank_is_a_forfeit_and_downtime_is_not_charged(club, people):
    ann, bo, *_ = people
    league = League(club, [ann, bo], scenario="learn", clock={"bank": HOUR})
    (fixture,) = league.under_way()
    while league.move(fixture, ann.id):
        pass
    club.restart(down_for=100 * HOUR)
    club.clock.advance(HOUR - 1)
    assert club.get(f"battles/{fixture['battle']}", ann.token)["result"] is None
    club.clock.advance(1)
    until(lambda: league.see()["finished"])
    assert [(row["name"], row["forfeits"]) for row in league.see()["standings"]] == [("Ann", 0), ("Bo", 1)]


def test_free_forces_keep_to_the_budget_and_a_lobby_does_not_wait_for_ever(club, people):
    ann, bo, *_ = people
    league = League(club, [ann, bo], forces="free", settings={"budget": 40}, clock={"bank": HOUR})
    path = f"battles/{league.under_way()[0]['battle']}"
    costs = {it["id"]: it["cost"] for it in club.get("games/battlechrome")["forces"]}
    dearest, cheapest = max(costs, key=costs.get), min(costs, key=costs.get)
    assert costs[cheapest] <= 40 < costs[dearest]
    club.post(f"{path}/join", ann.token, {"name": "Ann", "force": dearest}, expect=422)
    club.post(f"{path}/join", ann.token, {"name": "Ann", "force": cheapest})
    for down_for, up_for, in_lobby in ((0, HOUR - 100, True), (9 * HOUR, 99, True), (0, 1, False)):
        if down_for:
            club.restart(down_for)
            league.see()
        club.clock.advance(up_for)
        league.see()
        assert club.get(f"{path}/status", bo.token)["lobby"] == in_lobby
    assert club.get(f"{path}/status", ann.token)["seats"][0]["force"].lower() == cheapest


def test_bots_take_free_forces_that_fit_a_tight_budget(club, people):
    league = League(
        club, [people[0], "random", "random"], forces="free", settings={"budget": 25, "turn_limit": 1}
    )
    assert len(league.see()["battles"]) == 3


def test_a_correction_redraws_a_knock_out_and_can_be_taken_back(club, people):
    ann, bo, cy, _ = people
    league = League(club, [ann, bo, cy], format="knock-out")
    (semi,) = league.under_way()
    league.concede(semi, cy.id)
    (final,) = league.under_way()
    assert final["seats"] == [ann.id, bo.id]
    league.rule(semi, None, note="They agreed a draw")
    (replay,) = league.under_way()
    assert replay["seats"] == [cy.id, bo.id] and final["battle"] not in stored_battles(club)
    assert league.move(replay, cy.id) or league.move(replay, bo.id)
    league.rule(replay, cy.id, scores={cy.id: 5, bo.id: 2})
    (final,) = league.under_way()
    league.concede(final, ann.id)
    assert (league.table(), league.see()["finished"]) == ([("Cy", 4), ("Ann", 2), ("Bo", 0)], True)
    assert [it["result"]["by"] for it in league.fixtures()] == ["host", "host", "battle"]
    assert not league.take_back(semi)["finished"]
    assert [set(it["seats"]) for it in league.under_way()] == [{ann.id, bo.id}]


def test_a_withdrawn_player_forfeits_what_is_left(club, people):
    ann, bo, cy, _ = people
    league = League(club, [ann, bo, cy])
    league.concede(next(it for it in league.under_way() if cy.id not in it["seats"]), bo.id)
    club.post(f"{league.path}/withdrawals", KEY, {"player": ann.id, "withdrawn": True})
    assert [set(it["seats"]) for it in league.under_way()] == [{bo.id, cy.id}]
    assert (league.table(), len(stored_battles(club))) == ([("Cy", 2), ("Ann", 2), ("Bo", 0)], 2)
    club.ask("DELETE", league.path)
    assert (club.get("leagues"), len(stored_battles(club))) == ([], 1)


def test_a_league_that_could_not_be_played_is_refused(club):
    cases = [
        ({"players": ["veteran"]}, "players"),
        ({"players": ["veteran", "nobody"]}, "players: no member has the id 'nobody'"),
        ({"players": ["veteran"] * 25}, "at most 24"),
        ({"format": "swiss"}, "round-robin"),
        ({"scenario": "nowhere"}, "nowhere"),
        ({"scenario": "learn", "forces": "free"}, "cannot be free"),
        ({"settings": {"budget": 1}}, "budget"),
        ({"clock": {"bank": 9, "cap": 1}}, "cap"),
    ]
    for body, words in cases:
        league = {"game": "battlechrome", "players": ["veteran", "ace"], **body}
        assert words in club.post("leagues", KEY, league, expect=422)["detail"]
        assert club.get("leagues") == []


def test_a_result_must_fit_its_fixture(club, people):
    ann, bo, cy, _ = people
    assert (
        "twice" in club.post("leagues", KEY, {"game": "battlechrome", "players": [ann.id] * 2}, 422)["detail"]
    )
    league = League(club, [ann, bo], at_once=0)
    (fixture,) = league.fixtures()
    league.rule(fixture, cy.id, expect=422)
    league.rule(fixture, ann.id, scores={ann.id: 1}, expect=422)
    league.rule({"id": "9.a.b.1"}, ann.id, expect=404)
    assert not league.see()["finished"]


def test_a_restored_league_goes_on_and_learns_what_was_played_meanwhile(club, people, tmp_path):
    league = League(club, people[:3])
    first, second, _ = league.under_way()
    league.concede(first, first["seats"][0])
    club.__exit__()
    back_up(tmp_path, tmp_path / "backup.sqlite3", pytest.fail)
    club.__enter__()
    league.move(second, second["seats"][0]) or league.move(second, second["seats"][1])
    club.ask("DELETE", league.path)
    league.concede(second, second["seats"][0])
    club.__exit__()
    restore(tmp_path / "backup.sqlite3", tmp_path)
    club.__enter__()
    winners = [it["result"] and it["result"]["winner"] for it in league.fixtures()]
    assert winners == [first["seats"][1], second["seats"][1], None]


def test_a_damaged_league_is_named_and_stops_no_other(club, people):
    damaged, sound = League(club, people[:2]), League(club, people[2:])
    with closing(sqlite3.connect(club.folder / "hardpoint.sqlite3")) as sql, sql:
        sql.execute("UPDATE leagues SET terms = '{' WHERE rowid = 1")
    assert "damaged" in club.get(damaged.path, expect=422)["detail"]
    assert [bool(it["damaged"]) for it in club.get("leagues")] == [False, True]
    club.ask("DELETE", damaged.path)
    assert len(sound.under_way()) == 1
