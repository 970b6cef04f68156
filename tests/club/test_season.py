"""A whole season on a real server, which is killed, while a player vanishes and the receiver fails."""

import threading
import time
from collections import Counter
from contextlib import suppress
from itertools import combinations
from pathlib import Path

import httpx
import pytest

from hardpoint.base.files import write_atomically
from tests.club.in_process import Person
from tests.club.leagues import League
from tests.club.receiver import Receiver
from tests.server.running import KEY, Server

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
MINUTE, DAY = 60, 86_400
BANK = 3 * DAY


def until(found):
    for _ in range(2400):
        if found():
            return
        time.sleep(0.05)
    pytest.fail("it never happened")


class Season:
    """Stands for the server, whichever process that is by now."""

    def __init__(self, folder, receiver):
        self.folder, self.receiver, self.now, self.kills = folder, receiver, 1_800_000_000, 0
        self.start()

    def start(self):
        self.wait(0)
        self.server = Server(self.folder, shared=True, program=[Path(__file__).with_name("moved_clock.py")])

    def call(self, *request):
        return self.server.call(*request)

    def wait(self, seconds):
        self.now += seconds
        write_atomically(self.folder / "now", str(self.now).encode())

    def kill(self, during=lambda: None, when=lambda: True):
        """It stays down for longer than any bank lasts."""
        killer = threading.Thread(target=lambda: (until(when), self.server.process.kill()))
        killer.start()
        with suppress(httpx.TransportError):
            during()
        killer.join()
        self.server.stop(kill=True)
        self.now, self.kills = self.now + BANK + DAY, self.kills + 1
        self.start()

    def heard(self, person, words, page):
        return sum(
            message.startswith(f"{person.name}: {words}") and message.endswith(f"#/{page}")
            for message in self.receiver.messages
        )


@pytest.fixture
def season(tmp_path, monkeypatch):
    with Receiver() as receiver:
        monkeypatch.setenv("HARDPOINT_NOTIFY", receiver.url)
        season = Season(tmp_path, receiver)
        yield season
        with season.server:  # which checks every server's log
            pass


def test_six_play_a_round_robin_through_kills_a_vanishing_and_a_failing_receiver(season):
    receiver = season.receiver
    people = [Person(**season.call("POST", "players", KEY, {"name": it}).json(), name=it) for it in NAMES]
    *stayers, flo = people
    terms = {"scenario": "learn", "settings": {"turn_limit": 1}, "clock": {"bank": BANK}, "at_once": 3}
    league, acknowledged = League(season, people, **terms), {}

    def battles_of(person):
        return league.ask("GET", "me/battles", person.token)

    def turns(among):
        return [(person, it["id"]) for person in among for it in battles_of(person) if it["your_turn"]]

    def play(person, battle):
        """One turn. Ed gives up against Ann."""
        path = f"battles/{battle}"
        state = league.ask("GET", path, person.token)
        if person.name == "Ed" and battle in [it["id"] for it in battles_of(people[0])]:
            state = league.ask("POST", f"{path}/concede", person.token)
        while state["options"]:
            state = league.ask(
                "POST", f"{path}/actions", person.token, {"version": state["version"], "option": 0}
            )
        if state["result"]:
            acknowledged[battle] = state["result"]

    def play_on():
        while league.see() and (due := turns(stayers)):
            for turn in due:
                play(*turn)

    def all_are_told_once_the_receiver_is_back():
        """It first refuses, and the server is then killed with the notices unsent."""
        refused = receiver.refused
        season.wait(MINUTE)
        until(lambda: receiver.refused > refused)
        season.kill()
        receiver.failing = False
        season.wait(10 * MINUTE)

    receiver.failing = True
    opening = turns(people)
    all_are_told_once_the_receiver_is_back()
    until(lambda: all(season.heard(person, "It is your turn", f"battle/{it}") for person, it in opening))
    assert len(opening) == len(receiver.taken) == 9 and turns(people) == opening

    play(*next(turn for turn in opening if turn[0] is flo))  # and she is never seen again
    receiver.failing = True
    for results in (2, 5):
        season.kill(during=play_on, when=lambda results=results: len(acknowledged) >= results)
        receiver.failing = False

    while True:
        play_on()
        season.wait(10 * MINUTE)
        stalled = [battle for _, battle in turns([flo])]
        until(lambda s=stalled: all(season.heard(flo, "It is your turn", f"battle/{it}") for it in s))
        season.wait(BANK - DAY / 2)
        until(lambda s=stalled: all(season.heard(flo, "You have less than", f"battle/{it}") for it in s))
        receiver.failing = last = len(battles_of(flo)) == 5
        season.wait(DAY)
        until(lambda s=stalled: all(it["result"] for it in battles_of(flo) if it["id"] in s))
        if last:
            break
    all_are_told_once_the_receiver_is_back()

    # Each pair has had one battle, and the table is what those battles' own results add up to.
    final, seated, points = league.see(), {}, Counter()
    for person in people:
        for battle in battles_of(person):
            seated.setdefault(battle["id"], []).append(person)
            result, won = battle["result"], battle["seat"] in battle["result"]["winners"]
            points[person.id] += 2 if won else not result["winners"]
            assert result == acknowledged.get(battle["id"], result)
            if flo in seated[battle["id"]]:
                assert (result["reason"], len(result["winners"]), won) == ("on time", 1, False)
    assert final["finished"] and season.kills == 4
    assert (
        sorted(final["battles"]) == sorted(seated) == sorted(it["id"] for it in league.ask("GET", "battles"))
    )
    assert sorted(tuple(it.name for it in pair) for pair in seated.values()) == list(combinations(NAMES, 2))
    assert [(row["player"], row["points"]) for row in final["standings"]] == sorted(
        ((row["player"], points[row["player"]]) for row in final["standings"]), key=lambda row: -row[1]
    )
    assert [(row["name"], row["forfeits"]) for row in final["standings"] if row["forfeits"]] == [("Flo", 5)]

    # Whoever did not end a battle has heard how it ended, and everyone has heard where they came.
    def told_the_result(person, battle):
        return any(
            season.heard(person, it, f"battle/{battle}") for it in ("You have won", "You have lost", "Nobody")
        )

    until(
        lambda: all(season.heard(person, "“BattleChrome league” is over", league.page) for person in people)
    )
    for battle, pair in seated.items():
        told = [told_the_result(person, battle) for person in pair]
        assert all(told) if flo in pair else any(told)
    everything = "\n".join([*receiver.messages, season.server.log.read_text()])
    assert not any(secret in everything for secret in [KEY, *(person.token for person in people)])
