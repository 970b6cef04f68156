"""Deployments with two zones a side, and the ways out of them (7.2)."""

import pytest

import hardpoint
from hardpoint.engine.battle import referee_of
from tests.frozen_thunder.helpers import (
    GAME,
    HOME,
    Fight,
    at,
    tank,
)

SLAB = tank("AR6 AR6/AR6 CK GD/AR6 AR6")
CORNERS = ["north-east", "south-west"]
CENTRAL = {"zone": "centre"}


def corners_taken(fight, seat=0):
    units = fight.battle.view(None)["units"]
    placed = [unit["hex"] for unit in units if unit["seat"] == seat and unit["hex"]]
    return sorted([sum(int(hex[2:]) < 15 for hex in placed), sum(int(hex[2:]) >= 15 for hex in placed)])


@pytest.mark.parametrize(("squads", "halves"), [(8, [4, 5]), (1, [1, 1]), (4, [2, 3])])
def test_a_force_is_halved_whatever_it_is_made_of(squads, halves):
    force = ["lancer", {"unit": "infantry", "count": squads}]
    fight = Fight(
        [{"unit": each} if isinstance(each, str) else each for each in force], first={"zone": CORNERS}
    )
    assert corners_taken(fight.load(scatter__first_die=5, scatter__second_die=6).seal()) == halves


def test_its_owner_picks_which_unit_takes_which_corner():
    fight = Fight([{"unit": "lav", "count": 4}], first={"zone": CORNERS})
    fight.act("deploy", 0, hex="0229").act("deploy", 1, hex="0229")
    fight.refused("has its share of the force", "deploy", 2, hex="0229")
    fight.act("deploy", 1, hex="1902").act("deploy", 2, hex="0229").load(scatter=[1] * 4).seal()
    assert [fight.hex(unit)[:2] < "10" for unit in range(4)] == [True, False, True, False]


@pytest.mark.parametrize("mission", ["retreat", "deep-raid"])
@pytest.mark.parametrize(("began", "status", "bonus"), [("0229", "exited", 10), ("1902", "escaped", 0)])
def test_a_unit_scores_only_by_the_corner_opposite_its_own(mission, began, status, bonus):
    fight = Fight(
        [at("lav", began), HOME], first={"zone": CORNERS, "mission": mission}, second=CENTRAL, turn_limit=1
    )
    fight.units[0].hex = fight.state.ground.map.at(18, 0)
    fight.order(0, "1900", speed=1).round()
    assert (fight.status(0), fight.events("end")[0]["missions"][0][1]) == (status, bonus)


def test_the_corner_that_a_unit_began_in_is_saved(tmp_path):
    settings = {"budget": 250, "deployment": "crossroads"}
    battle = hardpoint.new(GAME, scenario="random", settings=settings, seed=3)
    while battle.view(None)["round"] < 2:
        seat = battle.waiting[0]
        battle.play(seat, hardpoint.bot("veteran", seed=1).choose(battle, seat))
    battle.save(tmp_path / "battle.json")
    zones = [
        [unit.zone for unit in referee_of(each).state.units]
        for each in (battle, hardpoint.load(tmp_path / "battle.json"))
    ]
    assert zones[0] == zones[1] and set(zones[0]) == {0, 1}
