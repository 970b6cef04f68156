"""The battles that members start by themselves."""

import pytest

from hardpoint.server.access import limits
from tests.server.running import KEY

GAME = "battlechrome"


def propose(club, person, *seats, expect=200, **more):
    return club.post("challenges", person.token, {"game": GAME, "seats": ["human", *seats], **more}, expect)


def roles(club, person):
    return [challenge["role"] for challenge in club.get("me", person.token)["challenges"]]


def only(club, person):
    (challenge,) = club.get("me", person.token)["challenges"]
    return f"challenges/{challenge['id']}"


@pytest.fixture
def three(club):
    return [club.invite(name) for name in ("Ann", "Bo", "Cy")]


def test_a_bot_accepts_at_once(club, three):
    battle = propose(club, three[0], "veteran")["battle"]
    assert club.get(f"battles/{battle}", three[0].token)["options"]
    club.post(f"battles/{battle}/concede", three[0].token)
    none, lost = {"won": 0, "drawn": 0, "lost": 0}, {"won": 0, "drawn": 0, "lost": 1}
    assert club.get("me", three[0].token)["record"] == [{"game": GAME, "people": none, "bots": lost}]


def test_a_challenge_waits_for_its_member_who_then_brings_a_force(club, three):
    ann, bo, cy = three
    assert propose(club, ann, bo.seat, forces=["excalibur", "phoenix"], title="Grudge") == {"battle": None}
    club.restart()
    assert [roles(club, person) for person in three] == [["challenger"], ["asked"], []]
    assert "excalibur" not in club.call("GET", "me", bo.token).text.lower()
    path = only(club, bo)
    club.post(f"{path}/accept", cy.token, expect=404)
    club.post(f"{path}/accept", ann.token, expect=409)
    battle = club.post(f"{path}/accept", bo.token)["battle"]
    club.post(f"{path}/accept", bo.token, expect=404)
    assert [[it["your_turn"] for it in club.get("me/battles", p.token)] for p in three] == [
        [False],
        [True],
        [],
    ]
    assert "excalibur" not in club.call("GET", f"battles/{battle}/status", bo.token).text.lower()
    club.post(f"battles/{battle}/join", bo.token, {"name": "Ann", "force": "phoenix"})
    seats = club.get(f"battles/{battle}/status", bo.token)["seats"]
    assert [(seat["name"], seat["force"]) for seat in seats] == [("Ann", "Excalibur"), ("Bo", "Phoenix")]
    club.post(f"battles/{battle}/call-off", bo.token, expect=403)
    club.post(f"battles/{battle}/concede", bo.token)
    home = club.get("me", ann.token)
    assert (home["finished"][0]["title"], home["record"][0]["people"]["won"]) == ("Grudge", 1)


def test_open_seats_go_to_the_first_comers(club, three):
    ann, bo, cy = three
    di = club.invite("Di")
    propose(club, ann, "open", "open", "veteran", teams=[0, 1, 0, 1])
    path = only(club, bo)
    assert club.post(f"{path}/accept", bo.token) == {"battle": None}
    club.post(f"{path}/accept", bo.token, expect=409)
    assert [roles(club, person) for person in three] == [["challenger"], ["seated"], ["free"]]
    club.ask("DELETE", path, cy.token, expect=403)
    club.ask("DELETE", path, bo.token)
    club.post(f"{path}/accept", di.token)
    battle = club.post(f"{path}/accept", cy.token)["battle"]
    club.post(f"{path}/accept", bo.token, expect=404)
    assert [club.get(f"battles/{battle}/status", it.token)["seat"] for it in (ann, di, cy)] == [0, 1, 2]
    club.post(f"battles/{battle}/call-off", bo.token, expect=401)
    club.post(f"battles/{battle}/call-off", di.token)
    assert club.get("me/battles", ann.token) == roles(club, ann) == []


@pytest.mark.parametrize("who", [0, 1])
@pytest.mark.parametrize("revoked", [False, True])
def test_a_challenge_ends_when_either_side_leaves(club, three, who, revoked):
    propose(club, three[0], three[1].seat)
    if revoked:
        club.ask("DELETE", f"players/{three[who].id}/link")
    else:
        club.ask("DELETE", only(club, three[who]), three[who].token)
    assert roles(club, three[1 - who]) == []


def test_the_hosts_lobby_cannot_be_called_off(club, three):
    battle = club.start(seats=[f"guest:{three[0].id}", "veteran"])
    club.post(f"battles/{battle.id}/call-off", three[0].token, expect=403)


def test_bad_challenges_are_explained(club, three):
    ann, bo, cy = three
    club.ask("DELETE", f"players/{cy.id}/link", KEY)
    for seats, more, said in [
        (["human"], {}, "exactly one"),
        ([ann.seat], {}, "exactly one"),
        (["guest"], {}, "guest"),
        ([bo.seat, bo.seat], {}, "only one"),
        (["player:nobody"], {}, "no member has the id"),
        ([cy.seat], {}, "revoked"),
        (["veteran"], {"seed": 1}, "seed"),
        ([bo.seat], {"scenario": {"name": "Rigged"}}, "only stock scenarios"),
        ([bo.seat], {"forces": ["nothing", "phoenix"]}, "nothing"),
    ]:
        assert said in propose(club, ann, *seats, expect=422, **more)["detail"]
    assert roles(club, ann) == []


def test_quotas_of_battles_and_challenges(club, three, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_CHALLENGES", 1)
    monkeypatch.setattr(limits, "UNFINISHED_BATTLES", 1)
    ann, bo, _ = three
    propose(club, ann, "open")
    assert "limit of 1 challenges" in propose(club, ann, "open", expect=409)["detail"]
    first = propose(club, bo, "random")["battle"]
    assert "limit of 1 unfinished" in propose(club, bo, "random", expect=409)["detail"]
    club.post(f"{only(club, bo)}/accept", bo.token, expect=409)
    club.post(f"battles/{first}/concede", bo.token)
    assert club.post(f"{only(club, bo)}/accept", bo.token)["battle"]
    club.post(f"battles/{first}/rematch", bo.token, expect=409)
