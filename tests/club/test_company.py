"""The lobby's chat and changes of force, the table's remarks, and rematches."""

from pathlib import Path

import pytest

import hardpoint
from hardpoint.engine.battle import referee_of
from hardpoint.engine.referee import narration_of
from tests.club.test_clocks import TERMS, remarks
from tests.server.running import Remote


def status(battle, seat):
    return battle.call("GET", "status", seat).json()


def test_guests_talk_in_the_lobby_and_change_force_until_all_are_ready(club):
    battle = club.start(seats=["guest", "guest"])
    battle.post("chat", 1, {"text": "Something light?"})
    with club.listen(battle.id, battle.tokens[0]) as socket:
        assert [(line["seat"], line["text"]) for line in socket.receive_json()["chat"]] == [
            (1, "Something light?")
        ]
    battle.post("join", 0, {"name": "Ann", "force": "tiger"})
    battle.post("unready", 0)
    battle.post("join", 1, {"name": "Bob", "force": "ronin"})
    assert status(battle, 1)["lobby"]
    battle.post("join", 0, {"name": "Ann", "force": "phantom"})
    assert [seat["force"] for seat in status(battle, 1)["seats"]] == ["Phantom", "Ronin"]
    battle.post("unready", 0, expect=409)


def test_a_seat_that_changes_hands_in_the_lobby_is_not_named_by_its_secret_force(club):
    battle = club.start(seats=["guest", "guest"], forces=["tiger", "ronin"])
    battle.as_host("players", {"seat": 1, "player": "random"})
    assert remarks(battle) == ["The random bot now plays for seat 2."]


def test_everyone_is_told_of_a_concession(club):
    battle = club.start(seats=["human"] * 3, scenario="arena", names=["Ann", "Bob", "Cat"])
    with club.listen(battle.id, battle.tokens[None]) as socket:
        socket.receive_json()
        battle.post("concede", 1)
        (line,) = socket.receive_json()["chat"]
    assert (line["seat"], line["text"]) == (-1, "Bob conceded. A bot plays their force from here.")
    battle.post("concede", 2)
    assert battle.post("table", 0)["prompt"] == "Bob and Cat conceded. Ann wins."


@pytest.fixture
def finished(club):
    battle = club.start(
        seats=[club.invite(name) for name in ("Ann", "Bob", "Cat")], scenario="arena", clock=TERMS
    )
    for seat in (1, 2):
        battle.post("concede", seat)
    return battle


def test_a_rematch_names_whom_it_waits_for_and_the_host_can_seat_a_bot(club, finished):
    result = finished.see()["result"]
    assert status(finished, None)["rematch_awaits"] == []
    finished.post("rematch", 0)
    assert status(finished, None)["rematch_awaits"] == [1, 2]
    finished.post("rematch", 1)
    finished.post("players", 0, {"seat": 2, "player": "veteran"}, 401)
    finished.as_host("players", {"seat": 2, "player": "veteran"})
    rematch = Remote(
        club, {"id": status(finished, 0)["rematch"], "tokens": [finished.tokens[0]], "spectator": ""}
    )
    now = status(rematch, 0)
    assert [(seat["name"], seat["player"]) for seat in now["seats"]] == [
        ("Ann", "human"),
        ("Bob", "human"),
        ("", "veteran"),
    ]
    assert now["clock"]["terms"] == TERMS
    assert finished.see()["result"] == result
    assert remarks(finished)[-1] == "In a rematch, the veteran bot takes the place of Cat."
    assert status(finished, 2)["rematch"] is None
    finished.post("rematch", 2, expect=409)
    finished.as_host("players", {"seat": 2, "player": "human"}, 409)


def test_a_friend_who_is_back_in_time_has_their_seat_in_the_rematch(club, finished):
    finished.as_host("players", {"seat": 2, "player": "veteran"})
    rematch = [finished.post("rematch", seat) for seat in (2, 1, 0)][-1]["rematch"]
    assert club.get(f"battles/{rematch}/status", finished.tokens[2])["seats"][2]["player"] == "human"


@pytest.mark.parametrize(
    "game", ["battlechrome", "car-combat", "fire-and-steel", "frame-zero", "frozen-thunder"]
)
def test_each_game_marks_the_line_that_tells_its_ending_and_no_other(game):
    paths = sorted((Path(__file__).parents[1] / game.replace("-", "_") / "records").glob("*.json"))
    battles = (hardpoint.load(path) for path in paths)
    battle = next(it for it in battles if it.result and it.result.reason not in ("conceded", "on time"))
    verdicts = [narration_of(referee_of(battle).rules, event).verdict for event in battle.events(None)]
    assert verdicts[-1] and not any(verdicts[:-1])
