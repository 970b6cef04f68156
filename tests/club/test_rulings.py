"""The host's powers over a league's battles: what they stop, what is counted, and who is told."""

import pytest

from hardpoint import game_ids
from hardpoint.server.club.notices.channels import read_channels
from hardpoint.server.storage.store import Store
from tests.club.in_process import Club
from tests.club.leagues import League
from tests.club.receiver import Receiver

HOUR = 3600


@pytest.fixture
def people(club):
    return [club.invite(name) for name in ("Ann", "Bo", "Cy")]


def record(club, person):
    return [tuple(game["people"].values()) for game in club.get("me", person.token)["record"]]


def begin(league, fixture):
    assert any(league.move(fixture, player) for player in fixture["seats"])


def test_a_corrected_semi_final_stops_the_final_and_everyone_is_told_once(tmp_path, monkeypatch):
    monkeypatch.setenv("HARDPOINT_DATA", str(tmp_path))
    with Receiver() as receiver, Club(tmp_path, channels=read_channels([receiver.url])) as club:

        def news():
            club.services.notices.send_due()
            said, receiver.taken = [it.splitlines()[0] for it in receiver.messages], []
            return sorted(said)

        ann, bo, cy = people = [club.invite(name) for name in ("Ann", "Bo", "Cy")]
        league = League(club, people, format="knock-out", title="Cup", clock={"bank": HOUR})
        (semi,) = league.under_way()
        league.concede(semi, cy.id)
        (void,) = league.under_way()
        begin(league, void)
        news()
        league.rule(semi, cy.id)
        corrected = "The host has corrected the result for Bo against Cy in “Cup” (Semi-finals): Cy wins."
        voided = (
            "Ann against Bo in “Cup” (Final) no longer counts, since the host has changed an earlier result."
        )
        assert news() == [f"Ann: {voided}", f"Bo: {voided}", f"Bo: {corrected}", f"Cy: {corrected}"]
        listed = {it["id"]: it for it in club.get("me/battles", bo.token)}[void["battle"]]
        assert (listed["your_turn"], listed["result"]["reason"]) == (False, "void")
        (final,) = league.under_way()
        league.rule(final, ann.id)
        assert sum("is over, and won by Ann" in it for it in news()) == 3
        league.rule(final, ann.id, note="Checked")
        club.clock.advance(2 * HOUR)
        club.app.state.timekeeper.tick()
        assert news() == []
        assert [record(club, it) for it in people] == [[(1, 0, 0)], [(0, 0, 1)], [(1, 0, 1)]]
        league.rule(final, cy.id)
        assert sum("is over, and won by Cy" in it for it in news()) == 3


def test_a_finished_final_leaves_the_record_and_comes_back(club, people):
    ann, _, cy = people
    league = League(club, people, format="knock-out")
    (semi,) = league.under_way()
    league.concede(semi, cy.id)
    league.concede(league.under_way()[0], ann.id)
    league.rule(semi, cy.id)
    assert [record(club, it) for it in people] == [[], [(0, 0, 1)], [(1, 0, 0)]]
    assert league.take_back(semi)["finished"]
    assert [record(club, it) for it in people] == [[(0, 0, 1)], [(2, 0, 0)], [(0, 0, 1)]]


@pytest.mark.parametrize("game", game_ids())
def test_a_battle_that_is_overruled_stops_still_opens_and_starts_afresh_if_that_is_taken_back(
    club, people, game
):
    ann, bo, _ = people
    league = League(club, [ann, bo], game=game, title="Cup")
    (fixture,) = league.under_way()
    begin(league, fixture)
    league.rule(fixture, bo.id)
    club.restart()
    path = f"battles/{fixture['battle']}"
    prompt = club.post(f"{path}/table", ann.token)["prompt"]
    assert prompt == "The battle was called off. The host's result counts instead. Bo wins."
    last = len(club.get(f"{path}/record", ann.token)["moves"]) - 1
    assert club.post(f"{path}/review", ann.token, {"move": last})["result"]["reason"] == "called off"
    assert (record(club, ann), record(club, bo)) == ([(0, 0, 1)], [(1, 0, 0)])
    league.take_back(fixture)
    assert league.under_way()[0]["battle"] != fixture["battle"] and record(club, bo) == []
    for person in (ann, bo):
        club.post(f"{path}/rematch", person.token)
    assert club.get("me/battles", ann.token)[0]["title"] == "Cup: Round 1 (friendly rematch)"


def test_a_final_that_both_forfeit_has_no_champion(club, people):
    league = League(club, people[:2], format="knock-out")
    seen = league.rule(league.under_way()[0], None, forfeit=True)
    assert (seen["finished"], seen["winners"], club.get("leagues")[0]["leaders"]) == (True, [], [])
    assert record(club, people[0]) == [(0, 0, 1)]


def test_a_leagues_pauses_are_limited_shown_and_ended_by_the_host(club, people):
    ann = people[0]
    league = League(club, [ann, "random"], clock={"bank": HOUR, "cap": 3 * HOUR})
    pause = f"battles/{league.under_way()[0]['battle']}/pause"
    assert "3 hours in all" in club.post(pause, ann.token, {"seconds": 90 * 86_400}, 409)["detail"]
    club.post(pause, ann.token, {"seconds": 3 * HOUR})
    assert league.fixtures()[0]["paused_until"] == club.clock.now + 3 * HOUR
    club.clock.advance(HOUR)
    club.ask("DELETE", pause)
    club.ask("DELETE", pause, expect=409)
    assert league.fixtures()[0]["paused_until"] is None
    assert "has 2 hours left" in club.post(pause, ann.token, {"seconds": 2 * HOUR + 1}, 409)["detail"]
    club.post(pause, ann.token, {"seconds": 2 * HOUR})
    club.clock.advance(2 * HOUR)
    assert "has none left" in club.post(pause, ann.token, {"seconds": 1}, 409)["detail"]
    club.clock.advance(HOUR)
    club.app.state.timekeeper.tick()
    assert league.table() == [("Random bot", 2), ("Ann", 0)]


def test_the_time_that_a_game_takes_to_load_after_a_restart_is_not_charged(club, people, monkeypatch):
    battle, load, slow = club.start(seats=people[:2], clock={"bank": 60}), Store.load, [4]

    def load_slowly(store, id):
        table = load(store, id)
        club.clock.advance(slow.pop() if slow else 0)
        return table

    monkeypatch.setattr(Store, "load", load_slowly)
    club.restart(down_for=10)
    assert club.get(f"battles/{battle.id}/clock", people[0].token)["left"] == [60, 60] and not slow
