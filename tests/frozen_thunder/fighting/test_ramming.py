"""Ramming."""

import pytest

from tests.frozen_thunder.helpers import FAR_AWAY, HOME, Fight, at, chart, northward, tank

SLAB = tank("AR6 AR6/AR6 CK GD/AR6 AR6")
RAILS = {"rail": "1002 1028"}


def ram(rammer, target, map=None, target_speed=0, **script):
    """The rammer comes from the south into the target's hex on phase 12."""
    speed = rammer["speed"]
    start = at(rammer["unit"], f"10{15 + speed}", 1, speed)
    fight = Fight([start, HOME], [target, FAR_AWAY], map).order(0, northward(start["at"], speed))
    fight.load(**script).seal().until(12)
    return fight.act("ram", 0, target=2).finish()


def dealt_and_taken(fight):
    return [event["strength"] for event in fight.events("damage")]


def test_t5_what_rams_deal_and_take():
    mbt = {"unit": "main-battle-tank", "speed": 1}
    fight = ram(mbt, at("lav", "1015"))
    assert (dealt_and_taken(fight), fight.units[0].speed) == ([3, 2], 0)
    fight = ram({"unit": SLAB, "speed": 5}, at("train", "1015"), chart(**RAILS), ram=9)
    assert (dealt_and_taken(fight), fight.units[0].speed) == ([9, 6], 2)
    assert dealt_and_taken(
        ram({"unit": "corvette", "speed": 1}, at("bridge", "1015"), chart(river="1025 1010"))
    ) == [8, 8]
    assert dealt_and_taken(ram(mbt, at("building", "1015", points=1))) == [3, 1]


@pytest.mark.parametrize(("points", "speed"), [(20, 0), (9, 2)])
def test_a_grav_tank_stops_only_for_a_building_that_stands(points, speed):
    fight = ram(
        {"unit": SLAB, "speed": 5},
        at("building", "1015", points=points),
        lane__first_die=1,
        lane__second_die=1,
    )
    assert fight.units[0].speed == speed
    assert fight.events("damage")[1]["lanes"] == [6]  # 2d6 + 4


@pytest.mark.parametrize(("speed", "needed"), [(0, 9), (1, 8), (2, 6), (3, 4)])
def test_the_roll_to_ram_depends_on_the_speeds(speed, needed):
    fight = ram({"unit": SLAB, "speed": 2}, at(SLAB, f"10{15 - speed}", 4, speed), ram=needed + 1)
    assert [(event["needed"], event["hit"]) for event in fight.events("ram")] == [(needed, False)]
    assert dealt_and_taken(fight) == []


def test_a_drone_that_misses_a_surface_target_is_lost():
    assert ram({"unit": "gun-drone", "speed": 2}, at("lav", "1015"), ram=9).status(0) == "destroyed"


def test_what_cannot_be_rammed():
    north_side = [at("infantry", "1015"), at(SLAB, "1015"), at("recon-drone", "1015")]
    fight = Fight([at("lav", "1016")], north_side).order(0, "1015").order(2, pop_up=True).seal().until(12)
    for target, words in ((1, "only vehicles and structures"), (2, "same height"), (3, "only aircraft")):
        fight.refused(words, "ram", 0, target=target)


def test_a_rammer_must_survive_the_phases_fire():
    fight = Fight([at("lav", "1016"), HOME], [at("gun-lav", "1015")]).order(0, "1015").seal().until(12)
    fight.load(to_hit=50).act("ram", 0, target=2).fire(2, 0).finish()
    assert (fight.status(0), fight.events("ram")) == ("destroyed", [])
