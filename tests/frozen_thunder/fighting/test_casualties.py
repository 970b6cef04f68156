"""What damage does to a unit in battle: lost control and drives, disabling charges, and fires."""

import pytest

from tests.frozen_thunder.helpers import FAR_AWAY, HOME, Fight, at, chart, damaged, tank, volleys

SLAB = tank("AR6 AR6/AR6 CK GD/AR6 AR6")
BEAM = tank("b b b CK GD", b="BM")
MISSILES = {"code": "ML", "load": {"missile-3": 10}}


def test_losing_all_control_cripples_and_a_grav_tank_drifts_to_a_halt():
    target = at(tank("CK CB GD"), "1010", 4, 7)
    fight = Fight([at(tank("BMT CK GD"), "1216")], [target, FAR_AWAY]).load(to_hit=50, lanes=[11])
    fight.order(1, "1011 1012 1013 1014 1015 1016 1117").shoot(0, 1)
    assert (fight.status(1), fight.hex(1)) == ("crippled", "1017")
    assert [fight.round().hex(1) for _ in range(3)] == ["1021", "1022", "1022"]


@pytest.mark.parametrize(
    ("speed", "weather", "points"), [(4, {}, 4), (0, {}, 0), (5, {"low_gravity": True}, 2)]
)
def test_without_drives_a_grav_tank_falls_and_takes_its_speed_in_every_lane(speed, weather, points):
    target = at(tank("AR6 AR6/AR6 CK GD/AR6 AR6"), "1016", 1, speed)
    fight = Fight([at(tank("BM CK GD"), "1020")], [target, FAR_AWAY], weather=weather)
    fight.load(to_hit=50, lanes=[11]).shoot(0, 1)
    front = dict.fromkeys([(0, -1), (1, -1), (-1, 0)], points) if points else {}
    assert (damaged(fight.units[1]), fight.status(1), fight.hex(1)) == (
        {(0, 1): 1, **front},
        "crippled",
        "1016",
    )


def test_a_ship_without_drives_coasts_one_hex():
    ship = at(tank("CB BR PD", type="ship"), "1016", 1, 1)
    fight = Fight([at(tank("BM CK GD"), "1020")], [ship, FAR_AWAY], chart({"2030": "."}, ground="~"))
    fight.order(1, "1116").load(to_hit=50, lanes=[11]).shoot(0, 1)
    assert (fight.status(1), fight.hex(1), fight.round().hex(1)) == ("crippled", "1015", "1015")


def test_half_the_drives_halve_the_speed_at_once_and_the_path_is_kept():
    target = at(tank("CB CB CB CB/CB CK CK GD GD/CB CB CB CB"), "1020", 1, 12)
    fight = Fight([at(tank("BM CK GD"), "1026")], [target]).load(to_hit=50, lanes=[11])
    fight.order(1, "1019 1018 1118 1217 1317 1416 1516 1615 1715 1814 1914 2013").shoot(0, 1)
    assert (fight.units[1].speed, fight.hex(1)) == (6, "1516")
    fight.refused("must be 3 to 6.*4.6", "order", 1, speed=7, plot={})


def test_at_half_power_one_high_energy_device_runs_and_the_shield_is_one():
    design = tank("BM BM SH2 GD/CB CB CK CK GD/m CB CB CB", m=MISSILES)
    fight = Fight([at(design, "1020")], [at(BEAM, "1016", 4)]).damage(0, GD=1).seal()
    assert volleys(fight) == {1: [2, 0]}
    fight.refused("no power to spare", "fire", 0, target=1, weapons=[0, 1])
    fight.load(to_hit=[50, 99], **{"which side's fire is rolled first": 2}).fire(0, 1).fire(1, 0).finish()
    assert fight.events("shot")[0]["shields"] == 0
    fight.seal().load(to_hit=50).fire(1, 0).skip()
    assert (fight.events("shot")[-1]["shields"], volleys(fight)) == (2, {1: [2]})


def test_t14_a_third_of_the_control_is_a_third_of_the_systems():
    lines = ["BMT " * 11, "BMT " * 10, "BMT " * 2 + "CK " * 3 + "GD " * 6, "BMT " * 10, "BMT " * 11]
    fight = Fight([at(tank("/".join(lines), extra={"minimum_control": 3}), "1020")], [at(SLAB, "1016")])
    unit = fight.damage(0, CK=1).units[0]
    assert (unit.design.systems, unit.usable_systems()) == (45, 30)
    assert len(volleys(fight.seal())[1]) == 30
    fight.finish().order(0, facing=2).seal()
    assert len(volleys(fight)[1]) == 29  # piloting is a system too


def disabled(roll, target, map=None, speed=0):
    fight = Fight([at(tank("BME CK GD"), "1020")], [at(target, "1016", 4, speed), FAR_AWAY], map)
    return fight.load(to_hit=50, special_effect=5, disabling_table=roll).shoot(0, 1)


def test_with_its_drive_controls_out_a_tank_ploughs_into_the_trees():
    fight = disabled(1, tank("AR6 SH4/AR6 CK GD/AR6 AR6"), chart({"1019": "W"}), 2)
    fight.refused("must be 2, not 0.*4.6", "order", 1)
    fight.refused("nothing is steering", "order", 1, speed=2, plot={4: "R", 6: "F", 12: "F"})
    crash = fight.round().events("damage")[0]
    assert (crash["strength"], crash["shields"], crash["points"], fight.hex(1)) == (38, 3, 6, "1018")
    fight.order(1, facing=3)


def test_a_power_failure_silences_beams_and_gauss_for_one_round():
    design = tank("SH4 BM g m CK GD .", g={"code": "GC", "load": {"shell-1": 5}}, m=MISSILES)
    fight = disabled(26, design).seal()
    assert volleys(fight, 1) == {0: [2]}
    assert volleys(fight.finish().seal(), 1) == {0: [0, 1, 2]}


def test_shields_go_offline_for_one_round():
    fight = disabled(51, tank("SH4 CK GD"))
    assert [
        fight.battle.view(0)["units"][1]["shields"][0],
        fight.round().battle.view(0)["units"][1]["shields"][0],
    ] == [0, 3]


def test_deflectors_are_faced_in_the_orders():
    fight = Fight([at(BEAM, "1020")], [at(tank("DF2 DF4 CK GD ."), "1016")]).order(1, deflectors=[1, 4])
    assert fight.load(to_hit=50).shoot(0, 1).battle.view(0)["units"][1]["shields"] == [2, 0, 0, 1, 0, 0]


def burning(**more):
    """A level 2 fire in the two cargo bays. The shield takes the torpedo itself."""
    design = tank("a b SH4 EN GD", a="CB", b="CB")
    fight = Fight([at(tank("HX CK GD"), "1020")], [at(design, "1016"), *more.pop("friends", [])], **more)
    return fight.load(to_hit=50, special_effect=5, thermal_table=51, random_component=1).seal().fire(0, 1)


@pytest.mark.parametrize(("saved", "hits", "still"), [(0, [2, 2], [1]), (1, [3, 1], [])])
def test_t11_the_fire_that_is_not_fought_burns_on(saved, hits, still):
    fight = burning().load(firefighting=5)
    fight.battle.play(1, {"type": "douse", "cell": saved})
    assert (fight.units[1].hits[:2], fight.units[1].burning) == (hits, still)


@pytest.mark.parametrize(("roll", "alight"), [(5, [1]), (6, [])])
def test_a_burnt_out_component_may_set_its_neighbours_alight(roll, alight):
    fight = burning().load(firefighting=5, fire_spreading_aboard=roll)
    fight.battle.play(1, {"type": "douse", "cell": 1})
    assert fight.units[1].burning == alight


def test_a_repair_drone_in_the_hex_is_another_attempt():
    fight = burning(friends=[at("repair-drone", "1016")]).load(firefighting=[5, 5]).finish()
    assert (fight.units[1].hits[:2], fight.units[1].burning) == ([2, 1], [])


def test_a_fire_needs_air_and_goes_out_under_water():
    assert burning(weather={"vacuum": True}).units[1].burning == []
    fight = burning(map=chart({"1016": "~"})).finish()
    assert fight.order(1, speed=0, plot={4: "D"}).round().units[1].hits[:2] == [3, 2]


def test_a_unit_knocked_out_in_movement_does_not_fire():
    fight = Fight([at("gun-lav", "1020"), HOME], [at(SLAB, "1016")], chart({"1019": "w"})).order(
        0, "1019 1018"
    )
    assert fight.load(danger=1, danger_effect=9).seal().state.round == 2


def test_a_unit_is_destroyed_when_all_but_its_armour_is():
    gun = tank("g g CK GD .", g={"code": "GC", "load": {"shell-3": 1}})
    fight = Fight([at(gun, "1020")], [at(tank("AR6 CK GD"), "1016")]).load(to_hit=50, lanes=[11]).shoot(0, 1)
    assert (fight.status(1), fight.battle.result.winners) == ("destroyed", [0])
