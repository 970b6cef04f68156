"""The veteran plays for each kind of objective, and uses what its units can do."""

from collections import Counter
from itertools import product

import pytest

import hardpoint
from hardpoint.bots.driver import play_out
from hardpoint.engine.battle import referee_of
from hardpoint.games.fire_and_steel.play import routes
from hardpoint.games.fire_and_steel.play.actions import Move
from hardpoint.games.fire_and_steel.play.model.counters import Armament, Ratings, Weapon
from hardpoint.games.fire_and_steel.veteran.estimates import Duel
from hardpoint.games.fire_and_steel.veteran.weighing import Weighing
from tests.fire_and_steel.helpers import GAME, Table, counter, land, mode, shot


def choice(table):
    return hardpoint.bot("veteran", 1).choose(table.battle, table.seat).to_json()


@pytest.mark.parametrize(
    ("scenario", "reason"), [("crossroads", "points"), ("assault", "captured"), ("convoy", "convoy through")]
)
def test_it_meets_its_scenarios_aim_against_an_enemy_that_cannot_be_hurt(scenario, reason):
    force = {"crossroads": "task-force", "assault": "shock-column", "convoy": "escort"}[scenario]
    idle = counter("A", speed=0, armor=12, silhouette=12, steps=8)
    battle = hardpoint.new(GAME, scenario=scenario, forces=[force, idle], seed=1, record=False)
    play_out(battle, [hardpoint.bot("veteran", 1)] * 2)
    assert (battle.result.winners, battle.result.reason) == ([0], reason)


def test_it_uses_every_kind_of_action():
    used = Counter()
    for seed, scenario in enumerate(["crossroads", "assault", "convoy", "skirmish"] * 3):
        battle, bot = (
            hardpoint.new(GAME, scenario=scenario, seed=seed, record=False),
            hardpoint.bot("veteran", 1),
        )
        while battle.waiting:
            action = bot.choose(battle, battle.waiting[0])
            used[action.to_json()["type"]] += 1
            battle.play(battle.waiting[0], action)
    assert set(used) >= {
        "move",
        "fire",
        "kata",
        "powerjump",
        "opportunity",
        "board",
        "leave",
        "transform",
        "red",
    }


@pytest.mark.parametrize(("armor", "steps", "use"), [(2, 3, "damage"), (5, 3, "armor"), (2, 1, "armor")])
def test_it_takes_a_red_number_the_better_way(armor, steps, use):
    table = Table([("0101", counter(laser=2, red=["laser"]))], [("0103", counter(armor=armor, steps=steps))])
    table.skip_to("ChooseTarget")
    table.fire("A1", "laser", "B1", 1, 6)
    assert choice(table)["choice"] == use


def test_its_opportunity_fire_wears_the_silhouette_down_with_the_weaker_weapon_first():
    watcher = counter(speed=0, laser=9, missile=9, red=["laser"])
    table = Table([("0105", counter())], [("0101", watcher)], land(terrain={"0203": "C", "0202": "C"}))
    table.move("A1", "0204", via=["0104"])
    for weapon in ("missile", "laser"):
        assert choice(table) == shot("B1", weapon, "A1")
        table.fire("B1", weapon, "A1", 1, 6, 6, 6)


@pytest.mark.parametrize(("objective", "use"), [("0101", "H"), ("1205", "A")])
def test_on_transforming_it_flies_again_only_with_far_to_go(objective, use):
    flier = counter("T", flip=mode("HA", name="Flight"))
    table = Table([("0101", flier)], [("1209", counter())], objectives=objective, objective_points=10)
    table.skip_to("ChooseTransform")
    table.play({"type": "transform", "unit": "A1"})
    assert choice(table)["use"] == use


def test_it_drives_round_a_forest_to_an_objective():
    wall = land(terrain={f"03{row:02}": "F" for row in range(1, 9)})
    aims = ({"capture": True}, {"holds_out": True})
    table = Table(
        [("0101", counter())], [("1209", counter(speed=0))], wall, first=None, aims=aims, objectives="0501"
    )
    play_out(table.battle, [hardpoint.bot("veteran", 1)] * 2)
    assert table.battle.result.reason == "captured"


@pytest.mark.parametrize("scenario", ["crossroads", "skirmish", "raid"])
def test_the_hexes_that_it_passes_over_are_never_the_best(scenario):
    battle = hardpoint.new(GAME, scenario=scenario, seed=3, record=False, settings={"turns": 3})
    bot, state = hardpoint.bot("veteran", 1), referee_of(battle).state
    while battle.waiting:
        action = bot.choose(battle, battle.waiting[0])
        if isinstance(action, Move):
            unit = state.units[action.unit.index]
            assert action.to == max(routes.ends(state, unit), key=Weighing(state, unit).score)
        battle.play(battle.waiting[0], action)


def test_the_volleys_that_it_remembers_are_right_for_every_range_and_cover():
    arms = [Armament(weapon, 9, 99, red=False) for weapon in Weapon]
    duel = Duel(Ratings(0, 0, 0, arms, {}), Ratings(0, 1, 2, [], {}), battleframe=False, can_melee=True)
    for hexes, cover in product(range(40), range(10)):
        each = [duel.mean(weapon, hexes, cover, 0) for weapon in Weapon]
        assert [duel.shot(arm, hexes, cover) for arm in range(4)] == each
        assert duel.volley(hexes, cover) == pytest.approx(sum(each))
