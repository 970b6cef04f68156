"""The ace at the table. Most of these use a battle cache in this process, to hold its thinking up."""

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
from hardpoint.server.access import limits
from hardpoint.server.storage.database import Database
from hardpoint.server.storage.store import Store
from hardpoint.server.tables import autoplay, table_setup
from hardpoint.server.tables.battle_cache import BattleCache
from hardpoint.server.tables.table_state import Plan
from hardpoint.server.thinking.questions import answer
from hardpoint.server.thinking.workers import BotWorkers
from tests.server.running import Server

PATIENCE = 120


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


class HeldWorkers(BotWorkers):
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


def open_cache(folder):
    battle_cache = BattleCache(Store(Database(folder)), lambda battle: None)
    battle_cache.thinkers.workers = HeldWorkers()
    battle_cache.open()
    return battle_cache


@pytest.fixture
def battle_cache(tmp_path):
    with closing(opened := open_cache(tmp_path)):
        yield opened
    opened.store.database.close()


def new_table(game, players):
    return table_setup.new_table(find_game(game), Plan(), players, 1, False, False)


def found(battle_cache, players, game="frozen-thunder"):
    """Both seats deploy at once in this game, so the ace is asked straight away."""
    return table_setup.admit(battle_cache, new_table(game, players))["id"]


def actions_of(battle_cache, battle, seat):
    with battle_cache.enter(battle) as cached:
        return [move.action for move in cached.table.record.moves if move.seat == seat]


def test_people_read_and_play_at_every_table_while_the_ace_thinks(battle_cache):
    battle = found(battle_cache, ["human", "ace"])
    battle_cache.thinkers.workers.asked()
    for each in (battle, found(battle_cache, ["human", "veteran"])):
        with battle_cache.enter(each) as cached:
            draft = cached.table.draft()
            draft.play(0, draft.options(0)[0])
            battle_cache.commit(cached, draft)
        assert len(actions_of(battle_cache, each, 0)) == 1
    assert actions_of(battle_cache, battle, 1) == []
    with battle_cache.enter(battle) as cached:
        wanted = cached.table.options(1)[-1].to_json()
    battle_cache.thinkers.workers.answers.put(wanted)
    battle_cache.thinkers.workers.asked()
    assert actions_of(battle_cache, battle, 1) == [wanted]


def test_an_answer_is_dropped_if_the_seat_has_changed_hands(battle_cache):
    battle = found(battle_cache, ["human", "ace"])
    battle_cache.thinkers.workers.asked()
    with battle_cache.enter(battle) as cached:
        draft = cached.table.draft()
        draft.hand_over(1, "human")
        battle_cache.commit(cached, draft)
    battle_cache.thinkers.workers.answers.put(draft.options(1)[0].to_json())
    eventually(lambda: not cached.playing_on)
    assert actions_of(battle_cache, battle, 1) == []


@pytest.mark.parametrize("reply", [None, {"type": "nonsense"}])
def test_the_veteran_stands_in_for_an_ace_that_fails(battle_cache, reply):
    battle = found(battle_cache, ["human", "ace"])
    battle_cache.thinkers.workers.asked()
    with battle_cache.enter(battle) as cached:
        veterans = autoplay.choice_of(cached.table, 1, "veteran").to_json()
    battle_cache.thinkers.workers.answers.put(reply)
    battle_cache.thinkers.workers.asked()
    assert actions_of(battle_cache, battle, 1) == [veterans]


def test_the_question_is_asked_again_after_a_restart(tmp_path):
    with closing(open_cache(tmp_path)) as first:
        battle = found(first, ["human", "ace"])
        question = first.thinkers.workers.asked()
    first.store.database.close()
    with closing(open_cache(tmp_path)) as second:
        assert second.thinkers.workers.asked() == question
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
    with closing(BotWorkers()) as bot_workers:
        table.check(question.seat, bot_workers.think(question))
        (first,) = bot_workers.idle
        first.process.kill()
        first.process.join()
        table.check(question.seat, bot_workers.think(question))
        with caplog.at_level(logging.WARNING):
            assert bot_workers.think(replace(question, position=replace(question.position, state={}))) is None
        (second,) = bot_workers.idle
        assert second.process.is_alive()
    assert "the veteran stands in for the ace" in caplog.text
    assert not second.process.is_alive()


def test_closing_ends_a_worker_in_mid_thought(monkeypatch):
    monkeypatch.setattr(limits, "THINKING_SECONDS", 3600)
    bot_workers, replies, others = BotWorkers(), [], set(multiprocessing.active_children())
    question = autoplay.question(new_table("battlechrome", ["ace", "ace"]))
    asking = threading.Thread(target=lambda: replies.append(bot_workers.think(question)))
    asking.start()
    eventually(lambda: set(multiprocessing.active_children()) - others)
    bot_workers.close()
    asking.join(PATIENCE)
    assert replies == [None]
    assert set(multiprocessing.active_children()) <= others


def test_over_http_a_killed_server_carries_on_thinking(tmp_path):
    with Server(tmp_path) as server:
        assert server.call("GET", "server").json()["bots"] == ["random", "novice", "veteran", "expert", "ace"]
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
