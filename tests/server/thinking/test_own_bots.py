"""`serve --bot`."""

import re
from contextlib import closing

import pytest

from hardpoint.base.errors import InputError
from hardpoint.server.access import limits
from hardpoint.server.tables import autoplay
from hardpoint.server.thinking import own_bots
from tests.club.in_process import Club
from tests.server.running import KEY, Remote
from tests.server.thinking.last import ORDERS
from tests.server.thinking.test_ace import eventually, new_table

SOURCE = "tests.server.thinking.last:Last"


@pytest.fixture
def orders(tmp_path, monkeypatch):
    monkeypatch.setenv("HARDPOINT_DATA", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    (file := tmp_path / ORDERS).write_text("")
    return file


@pytest.fixture
def mine(orders):
    with closing(own := own_bots.named_bots([f"Mine={SOURCE}"])["mine"]):
        own.games = ["battlechrome"]
        yield own


@pytest.fixture
def unhoused(mine, monkeypatch):
    """It thinks in this process, which is quicker."""

    def ask(task):
        try:
            return task()
        except InputError as error:
            return str(error)

    monkeypatch.setattr(mine, "_ask", ask)
    return mine


def start(club, game="battlechrome", expect=200):
    return club.ask("POST", "battles", KEY, {"game": game, "seats": ["human", "mine"]}, expect)


def until_its_turn(battle):
    state = battle.see()
    while state["waiting"] == [0]:
        state = battle.act(0, len([it for it in state["options"] if not it["quits"]]) - 1)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["bots:Mine"], "give NAME=module:Class"),
        (["my bot=a:B"], "a name is a letter"),
        (["Veteran=a:B"], "'veteran' already means something"),
        (["guest=a:B"], "'guest' already means something"),
        (["x=a:B", "X=a:C"], "'x' is given twice"),
    ],
)
def test_a_bad_flag_is_refused(flags, cause):
    with pytest.raises(InputError, match=cause):
        own_bots.named_bots(flags)


def test_it_is_offered_only_in_the_games_that_it_can_play(unhoused, orders):
    unhoused.games = []
    orders.write_text("1 / 0")
    with pytest.raises(InputError, match="none of the games"):
        unhoused.try_out()
    orders.write_text("assert 'battlechrome' in repr(battle)")
    said = own_bots.introduction(unhoused, unhoused.try_out())
    assert re.match(r"The bot mine plays BattleChrome\. .*\n  Car Combat: .* crashed: AssertionError", said)
    with Club(orders.parent, own_bots={"mine": unhoused}) as club:
        assert club.ask("GET", "server")["own_bots"] == {"mine": ["battlechrome"]}
        assert "does not play Car Combat, only BattleChrome" in start(club, "car-combat", 422)["detail"]
        club.ask("POST", "battles", KEY, {"game": "battlechrome", "seats": ["human", SOURCE]}, 422)


def test_a_missing_module_stops_the_start(unhoused):
    unhoused.source = "nowhere:Mine"
    with pytest.raises(InputError, match=r"--bot mine: .*there is no nowhere\.py"):
        unhoused.try_out()


def test_its_process_is_replaced_when_it_dies_or_hangs(mine, orders, monkeypatch, caplog):
    table = new_table("battlechrome", ["ace", "ace"])
    question = autoplay.question(table)
    last = [option for option in table.options(question.seat) if not option.quits][-1]
    orders.write_text("import os; os._exit(1)")
    assert mine.think(question) is None and "its process stopped" in caplog.text
    orders.write_text(f"assert self.seed != {question.seed}")
    assert mine.think(question) == last.to_json()
    process = mine._worker.process
    orders.write_text("import time; time.sleep(3600)")
    monkeypatch.setattr(limits, "OWN_BOT_SECONDS", 0.1)
    assert mine.think(question) is None and "no answer in 0.1 seconds" in caplog.text
    assert not process.is_alive()


def test_the_veteran_takes_the_seat_of_one_that_keeps_failing():
    table = new_table("battlechrome", ["ace", "ace"])
    for seat in table.seats:
        seat.player = "mine"
    while "veteran" not in (players := [seat.player for seat in table.seats]):
        autoplay.play_on(table, 60)
        autoplay.take_answer(table, autoplay.question(table), None)
    assert table.remarks[0] == "The mine bot failed, so the veteran made that choice."
    assert table.remarks[-1] == f"The veteran bot now plays for {table.called(players.index('veteran'))}."
    assert limits.OWN_BOT_FAULTS < len(table.remarks) <= 2 * limits.OWN_BOT_FAULTS


def test_without_its_flag_a_battle_waits_and_says_so_and_with_it_goes_on(unhoused, orders):
    with Club(orders.parent, own_bots={"mine": unhoused}) as club:
        battle = Remote(club, start(club))
        club.options = {}
        club.restart()
        until_its_turn(battle)
        held_up = battle.see()["held_up"]
        assert "waits for the bot mine" in held_up and battle.post("table", 0)["prompt"] == held_up
        with club.services.battle_cache.enter(battle.id) as cached:
            moves = len(cached.table.record.moves)
        club.options = {"own_bots": {"mine": unhoused}}
        club.restart()
        eventually(lambda: len(club.services.battle_cache.store.load(battle.id).record.moves) > moves)
        assert "held_up" not in battle.see()
        assert club.services.battle_cache.store.chat(battle.id) == []
