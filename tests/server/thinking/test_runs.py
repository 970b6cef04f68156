"""Quick bots that answer after the request, by what a worker has foreseen."""

import pickle
import sqlite3
import threading
from contextlib import closing, suppress

import pytest

import hardpoint
from hardpoint.server.refusals import NotStored
from hardpoint.server.storage.database import Database
from hardpoint.server.storage.store import Store
from hardpoint.server.tables import autoplay
from hardpoint.server.tables.battle_cache import BattleCache
from hardpoint.server.thinking import crowd
from hardpoint.server.thinking.allowance import Allowance, Costs
from hardpoint.server.thinking.runs import Run
from tests.server.thinking.test_ace import eventually, new_table


def hold_back(table):
    """As a request does that has no time for bots."""
    autoplay.play_on(table, 60, Allowance(Costs(), -1.0, lambda: False))


def foreseen(table):
    run = Run(table)
    run.foreseen = pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(run.task))()))
    return run


def act(table):
    table.play(0, autoplay.choice_of(table, 0, "veteran"))


def actions(table, seat):
    return [move.action for move in table.record.moves if move.seat == seat]


def writing_orders():
    """Neither seat has written any yet."""
    table = new_table("frozen-thunder", ["human", "veteran"])
    while type(table.referee.decision).__name__ != "WriteOrders":
        autoplay.play_on(table, 60)
        act(table)
    return table


@pytest.mark.parametrize("game", hardpoint.game_ids())
def test_a_worker_plays_the_same_battle_as_a_request(game):
    here, away = (new_table(game, ["human", "veteran"]) for _ in range(2))
    runs = 0
    for _ in range(14):
        autoplay.play_on(here, 60)
        hold_back(away)
        while autoplay.waits_for_quick_bot(away):
            before, runs = len(away.record.moves), runs + 1
            autoplay.play_on(away, 60, foreseen(away).choice)
            assert len(away.record.moves) > before
        act(here)
        act(away)
    assert runs and away.referee.record_json() == here.referee.record_json()


def test_a_bots_secret_orders_are_the_same_whoever_writes_first():
    first, second = writing_orders(), writing_orders()
    autoplay.play_on(first, 60)
    run = foreseen(second)
    act(second)
    autoplay.play_on(second, 60, run.choice)
    assert actions(second, 1) == actions(first, 1) != actions(writing_orders(), 1)


def test_nothing_is_taken_from_a_run_once_the_seat_has_changed_hands():
    table = writing_orders()
    run, before = foreseen(table), actions(table, 1)
    table.hand_over(1, "random")
    autoplay.play_on(table, 60, run.choice)
    assert actions(table, 1) == before


def test_nothing_is_taken_from_a_run_for_a_move_that_was_undone():
    table = new_table("fire-and-steel", ["human", "veteran"])
    while not (autoplay.waits_for_quick_bot(table) and table.can_undo(0)):
        autoplay.play_on(table, 60)
        act(table)
        hold_back(table)
    run, version = foreseen(table), table.seats[1].version
    assert run.choice(table, 1) is not None
    table.undo(0)
    act(table)
    hold_back(table)
    table.seats[1].version = version  # so that only the position can tell
    assert table.waiting == [1] and run.choice(table, 1) is None


def test_a_bot_is_never_left_waiting_where_that_would_show_its_hand():
    table, waits = new_table("battlechrome", ["veteran", "veteran"]), 0
    while not table.over:
        hold_back(table)
        if not table.over:
            waits += 1
            assert not table.referee.decision.is_secret()
            table.play(table.waiting[0], autoplay.own_choice(table, table.waiting[0]))
    assert 0 < waits < len(table.record.moves)


def test_only_requests_that_overlap_at_different_tables_make_a_crowd(monkeypatch):
    monkeypatch.setattr(crowd, "MEETING_SECONDS", 3600)
    people = crowd.Crowd()

    def ask(battle):
        for _ in range(crowd.MEETINGS):
            with people.visit(battle):
                pass

    for battle in "abc":
        ask(battle)
    for battle, thick in (("a", False), ("b", True)):
        with people.visit("a"):
            (other := threading.Thread(target=ask, args=[battle])).start()
            other.join()
        assert people.is_thick == thick


def test_in_a_crowd_the_action_is_stored_alone_and_a_worker_answers(tmp_path, monkeypatch):
    monkeypatch.setattr(crowd.Crowd, "is_thick", True)
    monkeypatch.setattr(Costs, "of", lambda self, kind: 1.0)
    with closing(cache := BattleCache(Store(Database(tmp_path)), lambda battle: None)):
        cache.thinkers.runners.prepare("car-combat")
        eventually(lambda: cache.thinkers.runners.is_ready("car-combat"))
        alone = new_table("car-combat", ["human", "veteran"])
        while hold_back(alone) or not autoplay.waits_for_quick_bot(alone):
            act(alone)
        asked = alone.draft()
        autoplay.play_on(alone, 60)
        monkeypatch.setattr(autoplay, "own_choice", None)  # nobody thinks in this process from here on
        with cache.enter(alone.id, new=True) as cached:
            cache.commit(cached, asked, {})
            assert cache.store.load(alone.id).waiting == [1] and cache.store.due() == [alone.id]
        eventually(lambda: cache.store.due() == [])
        assert cache.store.load(alone.id).referee.record_json() == alone.referee.record_json()
    cache.store.database.close()


@pytest.mark.parametrize(
    ("fault", "kept"),
    [(None, [1, 2, 3]), (ValueError(), [1, 3]), (sqlite3.OperationalError("disk is full"), [3])],
)
def test_writers_who_share_a_transaction_are_told_truly_what_was_stored(tmp_path, fault, kept):
    with closing(database := Database(tmp_path)):
        database.rows("CREATE TABLE numbers (number)")
        told, writers = [], []

        def write(number):
            with suppress(ValueError, NotStored):
                with database.writing() as sql:
                    sql.execute("INSERT INTO numbers VALUES (?)", [number])
                    if number < 3:
                        writers.append(threading.Thread(target=write, args=[number + 1]))
                        writers[-1].start()
                        eventually(lambda: database._queue)
                    if number == 2 and fault is not None:
                        raise fault
                told.append(number)

        write(1)
        for writer in writers:
            writer.join()
    with closing(sqlite3.connect(database.path)) as sql:
        assert [number for (number,) in sql.execute("SELECT number FROM numbers")] == sorted(told) == kept
