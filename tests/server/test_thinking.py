"""The ace at the table. Most of these use a hall in this process, so that they can hold its thinking up."""

import logging
import multiprocessing
import queue
import threading
import time
from contextlib import closing
from dataclasses import replace

import pytest

import hardpoint
from hardpoint.plugin.registry import find_game
from hardpoint.server import autoplay, founding, limits
from hardpoint.server.database import Database
from hardpoint.server.hall import Hall
from hardpoint.server.sitting import Plan
from hardpoint.server.store import Store
from hardpoint.server.thinkers import Thinkers, answer
from tests.server.running import Server

PATIENCE = 120


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


class HeldThinkers(Thinkers):
    """Each question waits until the test answers it."""

    def __init__(self):
        super().__init__()
        self.questions, self.answers = queue.Queue(), queue.Queue()

    def think(self, question):
        self.questions.put(question)
        return self.answers.get(timeout=PATIENCE)

    def asked(self):
        return self.questions.get(timeout=PATIENCE)

    def close(self):
        self.answers.put(None)


def open_hall(folder):
    hall = Hall(Store(Database(folder)), lambda battle: None)
    hall.thinkers = HeldThinkers()
    hall.open()
    return hall


@pytest.fixture
def hall(tmp_path):
    with closing(opened := open_hall(tmp_path)):
        yield opened
    opened.store.database.close()


def new_table(game, players):
    return founding.new_table(find_game(game), Plan(), players, 1, False, False)


def found(hall, players, game="frozen-thunder"):
    """Both seats deploy at once in this game, so the ace is asked straight away."""
    return founding.admit(hall, new_table(game, players))["id"]


def actions_of(hall, battle, seat):
    with hall.enter(battle) as room:
        return [move.action for move in room.table.record.moves if move.seat == seat]


def test_people_read_and_play_at_every_table_while_the_ace_thinks(hall):
    battle = found(hall, ["human", "ace"])
    hall.thinkers.asked()
    for each in (battle, found(hall, ["human", "veteran"])):
        with hall.enter(each) as room:
            draft = room.table.draft()
            draft.play(0, draft.options(0)[0])
            hall.commit(room, draft)
        assert len(actions_of(hall, each, 0)) == 1
    assert actions_of(hall, battle, 1) == []
    with hall.enter(battle) as room:
        wanted = room.table.options(1)[-1].to_json()
    hall.thinkers.answers.put(wanted)
    hall.thinkers.asked()
    assert actions_of(hall, battle, 1) == [wanted]


def test_an_answer_is_dropped_if_the_seat_has_changed_hands(hall):
    battle = found(hall, ["human", "ace"])
    hall.thinkers.asked()
    with hall.enter(battle) as room:
        draft = room.table.draft()
        draft.hand_over(1, "human")
        hall.commit(room, draft)
    hall.thinkers.answers.put(draft.options(1)[0].to_json())
    eventually(lambda: not room.playing_on)
    assert actions_of(hall, battle, 1) == []


@pytest.mark.parametrize("reply", [None, {"type": "nonsense"}])
def test_the_veteran_stands_in_for_an_ace_that_fails(hall, reply):
    battle = found(hall, ["human", "ace"])
    hall.thinkers.asked()
    with hall.enter(battle) as room:
        veterans = autoplay.choice_of(room.table, 1, "veteran").to_json()
    hall.thinkers.answers.put(reply)
    hall.thinkers.asked()
    assert actions_of(hall, battle, 1) == [veterans]


def test_the_question_is_asked_again_after_a_restart(tmp_path):
    with closing(open_hall(tmp_path)) as first:
        battle = found(first, ["human", "ace"])
        question = first.thinkers.asked()
    first.store.database.close()
    with closing(open_hall(tmp_path)) as second:
        assert second.thinkers.asked() == question
        assert actions_of(second, battle, 1) == []
    second.store.database.close()


@pytest.mark.parametrize("game", hardpoint.game_ids())
def test_a_question_holds_the_battle_as_it_stands(game):
    """With no time to think, the ace must give a legal answer at each moment of a round."""
    table = new_table(game, ["ace", "ace"])
    for number in range(40):
        autoplay.play_on(table, 1.0)
        question = autoplay.question(table)
        if number % 3 == 0:
            table.check(question.seat, answer(question, 1e-6))
        autoplay.take_answer(table, question, None)


def test_a_dead_worker_is_replaced_and_a_fault_is_survived(monkeypatch, caplog):
    monkeypatch.setattr(limits, "THINKING_SECONDS", 0.01)
    table = new_table("battlechrome", ["ace", "ace"])
    question = autoplay.question(table)
    with closing(Thinkers()) as thinkers:
        table.check(question.seat, thinkers.think(question))
        (first,) = thinkers.idle
        first.process.kill()
        first.process.join()
        table.check(question.seat, thinkers.think(question))
        with caplog.at_level(logging.WARNING):
            assert thinkers.think(replace(question, state={})) is None
        (second,) = thinkers.idle
        assert second.process.is_alive()
    assert "the veteran stands in for the ace" in caplog.text
    assert not second.process.is_alive()


def test_closing_ends_a_worker_in_mid_thought(monkeypatch):
    monkeypatch.setattr(limits, "THINKING_SECONDS", 3600)
    thinkers, replies, others = Thinkers(), [], set(multiprocessing.active_children())
    question = autoplay.question(new_table("battlechrome", ["ace", "ace"]))
    asking = threading.Thread(target=lambda: replies.append(thinkers.think(question)))
    asking.start()
    eventually(lambda: set(multiprocessing.active_children()) - others)
    thinkers.close()
    asking.join(PATIENCE)
    assert replies == [None]
    assert set(multiprocessing.active_children()) <= others


def test_over_http_a_killed_server_carries_on_thinking(tmp_path):
    with Server(tmp_path) as server:
        assert server.call("GET", "server").json()["bots"] == ["random", "veteran", "ace"]
        battle = server.start("frozen-thunder", ["human", "ace"])
        battle.act(0)
        server.stop(kill=True)
    with Server(tmp_path) as battle.server:
        eventually(lambda: battle.see()["waiting"] == [0])


@pytest.mark.parametrize(
    "name", ["ace:1000000000", "ace:86400s", "this:Class", "hardpoint.bots.players:RandomBot"]
)
def test_a_request_names_no_budget_and_no_class(server, name):
    reply = server.call("POST", "battles", body={"game": "battlechrome", "seats": ["human", name]})
    assert (reply.status_code, "unknown player" in reply.text) == (422, True)
    battle = server.start(seats=["human", "human"])
    assert "unknown player" in battle.as_host("players", {"seat": 1, "player": name}, expect=422)["detail"]
