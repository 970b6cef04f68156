"""Invitations and personal links."""

import pytest

from hardpoint.server.access import limits
from hardpoint.server.access.hosting import Hosting
from tests.club.in_process import Club
from tests.server.running import KEY


def test_a_personal_link_works_for_the_members_own_seats_only(club):
    ann, bo, cy = map(club.invite, ["Ann", "Bo", "Cy"])
    battle = club.start(seats=[ann, bo], title="The final")
    for seat, person in enumerate([ann, bo]):
        status = club.get(f"battles/{battle.id}/status", person.token)
        assert (status["seat"], status["seats"][seat]["name"]) == (seat, person.name)
        with club.listen(battle.id, person.token) as socket:
            assert socket.receive_json()["seat"] == seat
        (listed,) = club.get("me/battles", person.token)
        assert (listed["id"], listed["title"], listed["result"]) == (battle.id, "The final", None)
        assert listed["your_turn"] == (seat in status["waiting"])
    club.get(f"battles/{battle.id}", cy.token, expect=401)
    assert club.get("me/battles", cy.token) == []
    club.restart()
    assert battle.post("concede", 0)["result"]["winners"] == [1]
    assert [(it["your_turn"], it["result"]["winners"]) for it in club.get("me/battles", bo.token)] == [
        (False, [1])
    ]


def test_nobody_is_given_a_link_to_a_members_seat(club):
    seats = [club.invite("Ann").seat, "human"]
    started = club.post("battles", KEY, {"game": "battlechrome", "seats": seats})
    assert [token is None for token in started["tokens"]] == [True, False]
    club.post(f"battles/{started['id']}/links", KEY, {"seat": 0}, expect=409)


def test_a_member_who_brings_a_force_is_waited_for(club):
    ann = club.invite("Ann")
    battle = club.start(seats=[f"guest:{ann.id}", "veteran"])
    assert club.get("me/battles", ann.token)[0]["your_turn"]
    club.post(f"battles/{battle.id}/join", ann.token, {"name": "Ann"})
    assert not club.get(f"battles/{battle.id}/status", ann.token)["lobby"]


@pytest.mark.parametrize("method", ["POST", "DELETE"])
def test_a_reissued_or_revoked_link_is_shut_out_at_once_with_its_sockets(club, method):
    ann, bo = club.invite("Ann"), club.invite("Bo")
    battle = club.start(seats=[ann, bo])
    with club.listen(battle.id, ann.token) as socket:
        socket.receive_json()
        club.ask(method, f"players/{ann.id}/link")
        assert "detail" in socket.receive_json()
        assert socket.receive()["code"] == 4401
    for path in ("me", "me/battles", f"battles/{battle.id}", "games/battlechrome/workshop"):
        club.get(path, ann.token, expect=401)
    assert [member["active"] for member in club.get("members")] == [method == "POST", True]
    assert len(club.get("me/fellows", bo.token)) == (method == "POST")
    again = club.post(f"players/{ann.id}/link")["token"]
    assert club.get(f"battles/{battle.id}/status", again)["seat"] == 0
    club.ask(method, "players/nobody/link", expect=404)


def test_a_rematch_keeps_its_members(club):
    ann, bo = club.invite("Ann"), club.invite("Bo")
    battle = club.start(seats=[ann, bo])
    battle.post("concede", 0)
    battle.post("rematch", 0)
    rematch = battle.post("rematch", 1)["rematch"]
    assert {it["id"] for it in club.get("me/battles", ann.token)} == {battle.id, rematch}
    assert club.get(f"battles/{rematch}", ann.token)["result"] is None


def test_the_club_has_a_size_and_keeps_no_token(club, monkeypatch):
    monkeypatch.setattr(limits, "MEMBERS", 1)
    ann = club.invite("Ann")
    club.post("players", KEY, {"name": "Bo"}, expect=409)
    club.ask("DELETE", f"players/{ann.id}/link")
    bo = club.invite("Bo")
    club.post(f"players/{ann.id}/link", expect=409)
    club.post(f"members/{bo.id}/name", KEY, {"name": "Bo <b>"})
    assert club.get("server", bo.token)["member"] == {"id": bo.id, "name": "Bo <b>"}
    stored = b"".join(path.read_bytes() for path in club.folder.glob("*.sqlite3*"))
    assert bo.id.encode() in stored and bo.token.encode() not in stored


def test_on_a_private_server_a_personal_link_is_not_the_hosts_key(tmp_path):
    with Club(tmp_path, Hosting()) as club:
        ann = club.invite("Ann")
        assert [club.get("server", token)["is_host"] for token in (None, ann.token)] == [True, False]
        assert club.start(seats=[ann, "veteran"], seed=1).see(0)["options"]


def test_a_name_that_is_taken_gets_a_number(club):
    first, *_ = map(club.invite, ["Bo", "Ann", "ann", "A\u200bnn", "x" * 60, "x" * 60])
    club.post(f"members/{first.id}/name", body={"name": "Ann"})
    names = ["Ann (4)", "Ann", "ann (2)", "A\u200bnn (3)", "x" * 60, "x" * 56 + " (2)"]
    assert [it["name"] for it in club.get("members")] == names


def test_a_name_or_a_title_can_be_seen_and_reads_one_way(club):
    ann = club.invite("Ann")
    for bad in ("\u200b", "\u3164 \u2060", "\u0301", "a\u202eb", "a\u2067b"):
        for path, body in (
            ("players", {"name": bad}),
            (f"members/{ann.id}/name", {"name": bad}),
            ("battles", {"game": "battlechrome", "seats": ["human", "random"], "title": bad}),
            ("leagues", {"game": "battlechrome", "players": [ann.id, "random"], "title": bad}),
        ):
            assert "character" in club.post(path, body=body, expect=422)["detail"]
    for good in ("שרה", "👩\u200d🚀", "علی\u200cرضا"):
        assert club.get("me", club.invite(good).token)["name"] == good
