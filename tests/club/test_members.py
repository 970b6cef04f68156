"""Invitations and personal links."""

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
