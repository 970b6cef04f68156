"""Objectives, convoys, each ending, and the records that must always open."""

from pathlib import Path

import pytest

import hardpoint
from tests.fire_and_steel.helpers import BYSTANDER, PASS, Table, counter

RECORDS = [
    path for path in sorted(Path(__file__).parent.glob("records/*.json")) if "unfinished" not in path.name
]


def ending(table):
    while table.battle.waiting:
        table.play(table.battle.options(table.seat)[0])
    result = table.battle.result
    return result.winners, result.scores, result.reason, table.battle.view(0)["turn"]


def test_an_objective_scores_each_turn_until_it_is_retaken():
    aims = ({"points": 30}, {"points": 30})
    table = Table([("0101", counter())], BYSTANDER, aims=aims, objectives="0101", objective_points=10)
    table.next_turn()
    table.move("A1", "0103")
    assert ending(table) == ([0], [30, 0], "points", 3)


@pytest.mark.parametrize(("holder", "enemy_at"), [(counter(), "0101"), (counter("A", speed=0), "1209")])
def test_a_contested_objective_or_an_airfoil_takes_nothing(holder, enemy_at):
    table = Table(
        [("0101", holder)], [(enemy_at, counter())], objectives="0101", objective_points=10, turns=2
    )
    assert ending(table) == ([], [0, 0], "turn limit", 2)


@pytest.mark.parametrize(
    ("objectives", "expected"), [("0101", ([0], "captured", 1)), ("0101 0505", ([1], "held out", 3))]
)
def test_capturing_needs_every_objective(objectives, expected):
    aims = ({"capture": True}, {"holds_out": True})
    winners, _, reason, turn = ending(
        Table([("0101", counter())], BYSTANDER, aims=aims, objectives=objectives, turns=3)
    )
    assert (winners, reason, turn) == expected


def convoy(enemy):
    truck = counter("W", truck=True, steps=1, silhouette=0, armor=0)
    aims = ({"convoy": [truck, truck], "deliver": 2, "exits": "west"}, {})
    return Table([("0301", counter())], enemy, aims=aims)


def test_a_convoy_leaves_by_its_exits_and_an_escort_does_not():
    table = convoy(BYSTANDER)
    table.move("A1", "0101")
    table.move("A2", "0101")
    table.next_turn()
    assert [table.unit(tag)["status"] for tag in ("A1", "A2", "A3")] == ["in play", "delivered", "in play"]
    table.move("A3", "0102")
    assert ending(table) == ([0], [20, 0], "convoy through", 2)


def test_a_convoy_that_is_too_small_has_lost():
    table = convoy([("0305", counter(laser=2))])
    table.play(PASS)
    table.play(PASS)
    table.fire("B1", "laser", "A2", 1)
    assert ending(table) == ([1], [0, 10], "convoy stopped", 1)


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_each_ending_has_a_record(path):
    battle = hardpoint.load(path)
    assert battle.result.reason == path.stem.removeprefix("both-").removesuffix("-2").replace("-", " ")
    assert battle.events(None)[-1]["kind"] == "end"
    assert len(RECORDS) == 9
