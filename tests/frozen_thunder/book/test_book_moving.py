"""Chapters 1 to 3 of the book: deployment, movement, danger and ramming."""

import pytest

from hardpoint.games.frozen_thunder.play.model.unit import CRIPPLED
from tests.frozen_thunder.helpers import FAR_AWAY, HOME, Fight, at, chart, northward, tank

SLAB = tank("AR6 AR6/AR6 CK GD/AR6 AR6")
SEA = chart({"2030": ".", "0130": "."}, ground="~")


def test_face_one_is_north_and_the_rest_run_clockwise():
    fight = Fight([at(SLAB, "1020", facing, 1) for facing in range(1, 7)])
    for unit in range(6):
        fight.order(unit, speed=1, plot={12: "F"})
    fight.round()
    assert [fight.hex(unit) for unit in range(6)] == ["1019", "1120", "1121", "1021", "0921", "0920"]


def test_a_ship_scatters_as_a_ground_unit_does():
    fight = Fight([{"unit": "corvette"}], map=SEA).load(scatter=6, direction_of_scatter=1)
    assert fight.act("deploy", 0, hex="1028").seal().hex(0) == "1027"


def test_victory_is_checked_only_when_the_round_ends():
    fight = Fight([at(tank("BMT BMT BMT CK GD"), "1020")], [at("infantry", "1016")]).order(0, "1019")
    fight.load(to_hit=[50, 50]).seal().fire(0, 1, [0, 1]).finish()
    assert (fight.stage, fight.status(1), fight.hex(0)) == ("over", "destroyed", "1019")


@pytest.mark.parametrize(
    ("unit", "top"),
    [("infantry", 1), ("jump-infantry", 2), ("ammo-crawler", 1), ("main-battle-tank", 2), ("lav", 2),
     ("civilian", 3), ("recon-drone", 3)],
)  # fmt: skip
def test_the_top_speed_of_each_small_unit(unit, top):
    fight = Fight([at(unit, "1020"), HOME], map=chart(road="1025 1010"))
    fight.refused(f"must be 0 to {top}", "order", 0, northward("1020", top + 1))
    assert fight.order(0, northward("1020", top)).round().hex(0) == f"10{20 - top}"


@pytest.mark.parametrize(("speed", "span"), [(0, "0 to 3"), (7, "4 to 10"), (11, "8 to 12")])
def test_a_grav_tank_changes_speed_by_three_up_to_twelve(speed, span):
    Fight([at(SLAB, "1020", speed=speed)]).refused(f"must be {span},", "order", 0, speed=13, plot={})


@pytest.mark.parametrize(("unit", "symbol"), [("ammo-crawler", "W"), ("ammo-crawler", "~"), ("lav", "~")])
def test_woods_and_water_stop_slow_tracks_and_wheels(unit, symbol):
    Fight([at(unit, "1020")], map=chart({"1019": symbol})).refused("cannot enter", "order", 0, "1019")


def test_a_cliff_stops_tracks_and_a_waterfall_stops_a_ship():
    fight = Fight(
        [at("main-battle-tank", "0520"), at("corvette", "1020")],
        map=chart(levels={"0519": 2, "1019": 2}, river="1025 1015"),
    )
    fight.refused("cliff", "order", 0, "0519")
    fight.refused("leave the water", "order", 1, "1019")


def test_rails_take_a_train_through_any_terrain():
    map = chart({"1019": "W", "1018": "~", "1017": "S"}, rail="1002 1028")
    fight = Fight([at("train", "1020", speed=3)], map=map).order(0, "1019 1018 1017").round()
    assert (fight.hex(0), fight.events("danger")) == ("1017", [])


def test_a_train_gains_a_hex_of_speed_a_round():
    Fight([at("train", "1020")], map=chart(rail="1002 1028")).refused("0 to 1", "order", 0, "1019 1018")


@pytest.mark.parametrize(("roll", "effect"), [(3, "slowed"), (6, "stopped"), (8, "accident"), (9, "crashed")])
def test_the_ends_of_the_danger_effect_rows(roll, effect):
    fight = Fight([at("lav", "1020"), HOME], map=chart({"1019": "w"})).order(0, "1019 1018")
    assert fight.load(danger=3, danger_effect=roll).round().events("danger")[0]["effect"] == effect


RAMS = {
    "main-battle-tank": (1, 3, [10, None, 7, 1]),
    "lav": (1, 2, [10, None, 8, 2]),
    "corvette": (1, 8, [10, None, 4, 1]),
    "helicopter": (2, 4, [8, 6, 4, 2]),
    "gun-drone": (2, 1, [8, 7, 6, 5]),
}
RAM_CASES = [
    (unit, speed, damage, target_speed, needed)
    for unit, (speed, damage, row) in RAMS.items()
    for target_speed, needed in zip((0, speed - 1, speed, speed + 1), row, strict=True)
    if needed
] + [("main-battle-tank", 2, 3, 1, 8), ("lav", 2, 2, 1, 9)]


@pytest.mark.parametrize(("unit", "speed", "damage", "target_speed", "needed"), RAM_CASES)
def test_each_row_of_the_ramming_table(unit, speed, damage, target_speed, needed):
    start, met = f"10{15 + speed}", f"10{15 - target_speed}"
    fight = Fight(
        [at(unit, start, 1, speed), HOME],
        [at(SLAB, met, 4, target_speed), FAR_AWAY],
        SEA if unit == "corvette" else None,
    )
    fight.order(0, northward(start, speed)).load(ram=needed).seal().until(12).act("ram", 0, target=2).finish()
    assert (fight.events("ram")[0]["needed"], fight.events("damage")[0]["strength"]) == (needed, damage)


@pytest.mark.parametrize(("target", "speed", "needed"), [(SLAB, 0, 4), ("helicopter", 1, 3)])
def test_a_supersonic_aircraft_rams_at_any_height_for_six(target, speed, needed):
    fight = Fight([at("supersonic-aircraft", "1028", 1, 24), HOME], [at(target, "1026", 1, speed), FAR_AWAY])
    fight.order(0, speed=24, plot=dict.fromkeys(range(1, 13), "FF")).order(2, northward("1026", speed))
    fight.load(ram=needed).seal().act("ram", 0, target=2).finish()
    assert (fight.events("ram")[0]["needed"], fight.events("damage")[0]["strength"]) == (needed, 6)


def test_an_aircraft_that_misses_a_ground_target_is_lost():
    fight = Fight([at("helicopter", "1016", 1, 1), HOME], [at("lav", "1015"), FAR_AWAY]).order(0, "1015")
    assert fight.load(ram=9).seal().until(12).act("ram", 0, target=2).finish().status(0) == "destroyed"


def test_a_ram_cannot_miss_a_cripple():
    fight = Fight([at(SLAB, "1020")], [at(tank("CK CB GD"), "1020", 4), at("infantry", "1020")])
    fight.damage(1, CK=1).units[1].status = CRIPPLED
    assert fight.seal().act("ram", 0, target=1).finish().events("ram")[0]["needed"] == 10
