"""Moves: how far, round what, and onto what."""

import math

import pytest
from shapely import LineString, MultiPoint, Point

import hardpoint
from hardpoint.engine.battle import referee_of
from hardpoint.games.frame_zero.play.actions import Move
from hardpoint.testing.sampling import decisions
from tests.frame_zero.helpers import table, wall

WALKER, JUMPER, SPRINTER = "Rd B", "Rd G", "Rh"
TOWER = {"kind": "tower", "at": [8, 5], "length": 2, "width": 2, "height": 12, "bricks": 12}


def mover(written, value=6, at=(5, 5), **more):
    """Die 0 is a white of that value."""
    game = table((0, written, *at), (0, "WW", 5, 8), (1, "WW", 25, 25), **more)
    return game.begin(0, value, 1, 1)


def test_a_move_is_no_longer_than_its_die():
    game = mover(WALKER, 5)
    game.refuses("too long: 5.01 units, and the limit is 5", "move", die=0, to=[10.01, 5])
    game.refuses("too long: 7.00", "move", die=0, path=[[8, 5], [8, 9]])
    assert game.play("move", die=0, path=[[8, 9]]).frame(0)["at"] == [8, 9]


@pytest.mark.parametrize("bad", [math.nan, math.inf, "5", None, 1e308])
def test_a_move_must_be_finite(bad):
    mover(WALKER).refuses("finite number", "move", die=0, path=[[6, bad]])
    mover(WALKER).refuses("finite number", "move", die=0, to=[bad, 6])


def test_no_part_of_a_path_leaves_the_table():
    game = mover(JUMPER, at=(1, 1))
    game.refuses("off the table", "move", die=0, to=[0.4, 1])
    game.refuses("off the table", "move", die=0, path=[[-1, 1], [1, 2]])
    assert game.play("move", die=0, to=[0.5, 0.5]).frame(0)["at"] == [0.5, 0.5]


def test_a_walker_goes_round_cover_and_frames():
    game = mover(WALKER, pieces=[wall(7, 5)])
    game.refuses("blocked by wall 1", "move", die=0, path=[[9, 5]])
    game.refuses("blocked by A2", "move", die=0, path=[[5, 10]])
    game.refuses("on top of cover", "move", die=0, to=[7, 5])
    path = game.play("move", die=0, to=[8.5, 5]).events("move")[0]["path"]
    assert len(path) > 2
    assert (
        LineString(path).distance(LineString([(7, 3.75), (7, 6.25)]).buffer(0.25, cap_style="square")) > 0.49
    )


def test_the_way_round_counts_towards_the_length():
    mover(WALKER, 4, pieces=[wall(7, 5)]).refuses(r"too long: 5\.\d\d", "move", die=0, to=[8.5, 5])


def test_a_sprinter_crosses_cover_and_a_movement_system_may_also_stop_on_it():
    assert mover(SPRINTER, pieces=[wall(7, 5)]).play("move", die=0, path=[[9, 5]]).frame(0)["at"] == [9, 5]
    mover(SPRINTER, pieces=[wall(7, 5)]).refuses("on top of cover", "move", die=0, to=[7, 5])
    mover(SPRINTER).refuses("Another frame", "move", die=0, to=[5, 8])
    assert mover(JUMPER, pieces=[wall(7, 5)]).play("move", die=0, to=[7, 5]).frame(0)["at"] == [7, 5]
    assert mover(JUMPER).play("move", die=0, to=[5, 8]).frame(0)["at"] == [5, 8]


def test_low_ruins_and_stations_are_no_obstacle():
    game = mover(WALKER, pieces=[wall(7, 5, height=2)], stations=[(0, 8, 5)])
    assert game.play("move", die=0, path=[[10, 5]]).frame(0)["at"] == [10, 5]


def test_only_a_movement_system_crosses_difficult_ground():
    mud = {"zones": [{"kind": "difficult", "at": [7.5, 5], "length": 2}]}
    for written in (WALKER, SPRINTER):
        mover(written, **mud, difficult_terrain=True).refuses(
            "difficult ground", "move", die=0, path=[[10, 5]]
        )
    for game in (mover(JUMPER, **mud, difficult_terrain=True), mover(WALKER, **mud)):
        assert game.play("move", die=0, path=[[10, 5]]).frame(0)["at"] == [10, 5]


def test_climbing_costs_a_unit_for_each_six_bricks():
    tower = {"pieces": [{**TOWER, "stairs": False}], "climbing": True}
    mover(JUMPER, 4, **tower).refuses("5.00 units, with 2 for the climb", "move", die=0, to=[8, 5])
    mover(WALKER, **tower).refuses("on top of cover", "move", die=0, to=[8, 5])
    for written in (JUMPER, SPRINTER):
        assert mover(written, 5, **tower).play("move", die=0, to=[8, 5]).frame(0)["elevation"] == 12
    assert (
        mover(WALKER, 5, pieces=[TOWER], climbing=True).play("move", die=0, to=[8, 5]).frame(0)["elevation"]
        == 12
    )
    assert mover(JUMPER, 3, pieces=[TOWER]).play("move", die=0, to=[8, 5]).frame(0)["elevation"] == 0


def test_stepping_off_with_no_way_down_is_a_fall():
    game = mover("Rd Ra B", at=(8, 5), pieces=[{**TOWER, "stairs": False}], climbing=True)
    game.play("move", 3, 3, 4, 1, die=0, to=[11, 5])
    assert game.events("fall")[0]["bricks"] == 12
    assert game.play("lose", system="defense").asked[0] != "ChooseLoss"


@pytest.mark.parametrize("scenario", ["skirmish", "rough-country"])
def test_every_listed_move_is_legal_by_the_rule_and_by_shapely(scenario):
    battle, detours = (
        hardpoint.new("frame-zero", scenario=scenario, forces=["iron-wall", "militia"], seed=2),
        0,
    )
    for seat, _ in decisions(battle, 2, 260):
        referee = referee_of(battle)
        for option in battle.options(seat):
            form = option.to_json()
            if form["type"] in ("move", "give-ground", "place-frame", "declare"):
                assert referee.decision.accept(referee.state, seat, form) == option
            if isinstance(option, Move):
                line, frame = LineString(option.path), referee.state.frames[referee.decision.frame]
                assert line.length <= option.die.value + 0.005
                if scenario == "skirmish" and not frame.turn.loadout.crosses_cover:
                    detours += len(option.path) > 2
                    shapes = [piece.shape for piece in referee.state.standing]
                    assert all(
                        line.distance(MultiPoint(s.corners).convex_hull) > 0.49 + s.radius for s in shapes
                    )
                    assert all(line.distance(Point(f.at)) > 0.99 for f in referee.state.enemies(seat))
    assert detours > 10 or scenario != "skirmish"
