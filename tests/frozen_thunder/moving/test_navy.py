"""Submarines, naval guns and anti-ship missiles."""

import pytest

from hardpoint.games.frozen_thunder.play.model.unit import NO_POWER
from tests.frozen_thunder.helpers import (
    FAR_AWAY,
    Fight,
    at,
    chart,
    tank,
    volleys,
)

SLAB = tank("AR6 AR6/AR6 CK GD/AR6 AR6")
BEAM = tank("b b b CK GD", b="BM")
SEA = chart({"2030": ".", "0130": ".", "1018": "."}, ground="~", river="1019 1018")
SUB = tank("BMT BR BT PD AB", type="ship")
FAR_TARGET = at(SLAB, "1001", 4)


def launcher(**load):
    return tank("m CK GD", m={"code": "ML", "load": {key.replace("_", "-"): n for key, n in load.items()}})


def test_an_anti_ship_missile_has_extreme_range_and_no_bonus_at_point_blank():
    fight = Fight([at(launcher(anti_ship_1=2), "1030")], [FAR_TARGET]).shoot(0, 1)
    assert fight.accuracy() == {"direct fire": 80, "stationary": 20}
    fight = Fight([at(launcher(anti_ship_1=2), "1001")], [at("building", "1001"), FAR_AWAY]).shoot(0, 1)
    assert fight.accuracy() == {"direct fire": 80, "stationary": 20}


def test_a_launcher_with_two_loads_fires_the_strongest_that_reaches():
    design = launcher(missile_3=4, anti_ship_1=2)
    for hex, strength in (("1009", 3), ("1010", 2)):
        assert Fight([at(design, hex)], [FAR_TARGET]).shoot(0, 1).events("shot")[0]["strength"] == strength
    fight = Fight([at(design, "1010")], [FAR_TARGET]).seal()
    fight.refused("range 9.*reaches 8", "fire", 0, target=1, weapons=[0], ammo="missile-3")


@pytest.mark.parametrize(
    ("code", "hex", "fires"), [("NG", "1025", True), ("NG", "1026", False), ("NB", "1030", True)]
)
def test_naval_guns_reach_long_and_extreme_range_and_need_no_power(code, hex, fires):
    ship = tank("g BR PD", type="ship", g={"code": code, "load": {"shell-2": 10}})
    fight = Fight([at(ship, hex)], [FAR_TARGET], SEA)
    fight.units[0].faults = NO_POWER
    assert volleys(fight.seal()) == ({1: [0]} if fires else {})


def test_a_submarine_dives_and_is_then_seen_only_in_its_own_hex():
    fight = Fight([at(SUB, "1020")], [at(BEAM, "1016", 4)], SEA).order(0, dive=True).round()
    assert fight.battle.view(1)["units"][0]["height"] == -1
    assert fight.seal().state.round == 3
    fight.order(0, "1019").round().refused("only in open water", "order", 0, "1018")
    assert fight.order(0, dive=False).seal().stage == "fire"


def test_a_ship_dives_only_with_a_working_ballast_tank_and_in_open_water():
    Fight([at(SUB, "1020")], map=SEA).damage(0, BT=1).refused(
        "cannot end that path under water", "order", 0, dive=True
    )
    Fight([at(SUB, "1018")], map=SEA).refused("cannot end that path under water", "order", 0, dive=True)
    Fight([at(SUB, "1020")], map=SEA).refused("cannot change its height", "order", 0, speed=0, plot={4: "U"})


def test_sea_mines_attack_a_submarine_and_marines_leave_it_under_water():
    fight = Fight(
        [at(SUB, "1021"), {"unit": "marines"}], map=SEA, second={"minefields": [{"at": "1020", "sea": True}]}
    )
    fight.order(0, dive=True).round().order(0, "1020").round().order(0, task="unload").round()
    assert (len(fight.events("mine")), fight.hex(1)) == (1, "1020")
