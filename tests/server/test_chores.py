"""A chore's button finishes the chore, whatever it has to wait for, and does no more than that."""

import pytest

from hardpoint.plugin.registry import find_game
from hardpoint.server.access import limits
from hardpoint.server.tables import autoplay, table_setup
from hardpoint.server.tables.table_state import Plan, TableState
from tests.fire_and_steel.helpers import GAME, PASS, counter, land, scenario

RUNNERS = [("0101", counter(armor=6)), ("0103", counter(armor=6)), ("0105", counter(armor=6))]
FLAGS = {"objectives": "0401 0403 0405", "objective_points": 10}


def race(rival, enemy, real_dice=False, runners=RUNNERS):
    """The first seat's three units are about to make for three flags, in full view of the enemy."""
    plan = Plan(scenario=scenario(runners, [("1209", enemy)], land(), **FLAGS))
    table = table_setup.new_table(find_game(GAME), plan, ["human", rival], 1, False, real_dice)
    table.play(0, {"type": "order", "first": True})
    return table


def hexes(table):
    view = table.rules.view_json(table.under_way().view(0))
    return [unit["hex"] for unit in view["units"] if unit["seat"] == 0]


def assert_finished(table):
    assert hexes(table) == ["0401", "0403", "0405"]


@pytest.mark.parametrize("rival", ["ace", "human"])
def test_it_goes_on_after_the_other_side_has_answered(rival):
    table = race(rival, counter(laser=4))
    autoplay.do_chore(table, 0)
    answers = 0
    while table.under_way().decision.is_interrupt():
        table.table_state = TableState.model_validate_json(table.table_state.model_dump_json())
        table.play(1, PASS)
        answers += 1
        autoplay.play_on(table, 60)
    assert answers == 9
    assert_finished(table)


def test_it_goes_on_after_a_real_die():
    frames = [(hex, counter("B", laser=4)) for hex, _ in RUNNERS]
    table = race("human", counter(), real_dice=True, runners=frames)
    autoplay.do_chore(table, 0)
    dice = 0
    while table.table_state.asked is not None:
        table.roll(0, [6])
        dice += 1
        autoplay.play_on(table, 60)
    assert (dice, table.waiting) == (3, [1])
    assert_finished(table)


def test_it_goes_on_in_the_background_once_the_request_is_out_of_time(monkeypatch):
    monkeypatch.setattr(limits, "CHORE_SECONDS", 0)
    table = race("human", counter())
    autoplay.do_chore(table, 0)
    assert table.waiting == [0] and autoplay.is_due(table)
    autoplay.play_on(table, 60)
    assert table.waiting == [1]
    assert_finished(table)


def test_it_leaves_the_next_round_s_move_to_the_person():
    table = race("human", counter(), real_dice=True)
    autoplay.do_chore(table, 0)
    table.play(1, PASS)
    table.roll(1, [1, 6])
    table.play(1, {"type": "order", "first": False})
    moves = len(table.record.moves)
    autoplay.play_on(table, 60)
    assert (len(table.record.moves), table.waiting, autoplay.is_due(table)) == (moves, [0], False)


def test_undo_calls_off_one_that_is_waiting():
    table = race("human", counter(laser=4))
    autoplay.do_chore(table, 0)
    table.undo(0)
    autoplay.play_on(table, 60)
    assert hexes(table) == ["0101", "0103", "0105"]


@pytest.mark.parametrize("game", ["battlechrome", "frame-zero", "frozen-thunder"])
def test_one_press_is_enough_against_a_rival_who_takes_time(game):
    def offered():
        options = table.options(0)
        return table.game.table.scene(table.under_way().view(0), options).chore if options else ""

    table = table_setup.new_table(find_game(game), Plan(), ["human", "human"], 1, False, False)
    while not (chore := offered()):
        table.play(table.waiting[0], autoplay.choice_of(table, table.waiting[0], "veteran"))
    autoplay.do_chore(table, 0)
    while 0 not in table.waiting:
        table.play(1, autoplay.choice_of(table, 1, "veteran"))
        autoplay.play_on(table, 60)
    assert offered() != chore
