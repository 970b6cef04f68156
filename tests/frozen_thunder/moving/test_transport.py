"""Squads, drones, loads in tow, and resupply."""

import pytest

from tests.frozen_thunder.helpers import FAR_AWAY, HOME, Fight, at, chart, tank

SLAB = tank("AR6 AR6/AR6 CK GD/AR6 AR6")
BUS = tank("AB CK GD")
SEA = chart({"2030": ".", "0130": "."}, ground="~")


def hangar(**load):
    return tank("h CK GD", h={"code": "HG", "load": {key.replace("_", "-"): n for key, n in load.items()}})


@pytest.mark.parametrize("carrier", [BUS, "lav"])
def test_a_squad_rides_and_unloads_in_a_round_at_rest(carrier):
    fight = Fight([at(carrier, "1020"), "infantry"])
    fight.refused("is carried by", "order", 1)
    fight.refused("must be at speed 0", "order", 0, "1019", task="unload")
    fight.order(0, "1019").round().order(0, task="unload").round()
    assert (fight.hex(1), fight.order(1, "1018").round().hex(1)) == ("1019", "1018")


def test_a_squad_boards_a_carrier_that_stays_and_a_bay_holds_one():
    fight = Fight([at(BUS, "1020"), at("infantry", "1020"), at("infantry", "1020")])
    fight.order(0, "1019").order(1, task="board", target=0).round()
    assert len(fight.events("task_failed")) == 1
    fight.order(0, "1020").round().order(0).order(1, task="board", target=0).round()
    assert fight.units[1].carrier == 0
    fight.refused("no room", "order", 2, task="board", target=0)


def test_jump_infantry_leave_at_speed_two():
    fight = Fight([at(BUS, "1020"), "jump-infantry"])
    fight.refused("speed 0", "order", 0, "1019 1018 1017", task="unload")
    assert fight.order(0, "1019 1018", task="unload").round().hex(1) == "1018"


def test_only_marines_leave_a_ship_at_sea():
    fight = Fight([at(tank("AB AB BR PD .", type="ship"), "1020"), "infantry", "marines"], map=SEA)
    fight.order(0, task="unload").round()
    assert [unit.carrier for unit in fight.units[1:3]] == [0, None]


@pytest.mark.parametrize(("hull", "aboard"), [("BK CK GD", False), ("BK CB CK GD .", True)])
def test_marines_in_barracks_need_a_cargo_bay(hull, aboard):
    assert (Fight([at(tank(hull), "1020"), "marines"]).units[1].carrier == 0) == aboard


def shot_at(carrier, points):
    gun = tank("g CK GD", g={"code": "GC", "load": {f"shell-{points}": 1}})
    fight = Fight([at(gun, "1020")], [at(carrier, "1016", 4), "infantry", FAR_AWAY])
    return fight.load(to_hit=50, lanes=[11]).shoot(0, 1)


def test_a_squad_dies_with_its_bay_and_leaves_a_cripple_wounded():
    assert [shot_at(BUS, 2).status(2), shot_at(BUS, 3).status(2), shot_at("lav", 3).status(2)] == [
        "active",
        "destroyed",
        "destroyed",
    ]
    fight = shot_at(tank("CK AB GD"), 1)
    assert (fight.status(1), fight.hex(2), fight.units[2].wounds) == ("crippled", "1016", 1)


def test_a_squad_escapes_with_its_carrier():
    fight = Fight([at(BUS, "1030", 4), "infantry"]).order(0, "1031").round()
    assert (fight.status(1), fight.battle.result.scores) == ("escaped", [0, 5])


def test_a_hangar_launches_one_drone_a_round_and_it_acts_from_the_next():
    fight = Fight([at(hangar(gun_drone=2), "1020")], [at("infantry", "1020")]).seal()
    fight.act("launch", 0, weapon=0, drone=1).skip()
    assert (fight.hex(1), fight.battle.waiting) == ("1020", [1])
    fight.finish().seal().fire(1, 3).act("launch", 0, weapon=0, drone=2).finish()
    assert (fight.events("shot")[0]["unit"], fight.hex(2)) == (1, "1020")


def test_a_magazine_holds_drones_and_a_rack_takes_a_round_more():
    design = tank(
        "x HG M CK GD",
        x={"code": "XO", "load": {"recon-drone": 1}},
        M={"code": "MZ", "load": {"gun-drone": 1}},
    )
    fight = (
        Fight([at(design, "1020")])
        .seal()
        .act("launch", 0, weapon=0, drone=1)
        .act("launch", 0, weapon=1, drone=2)
    )
    fight.order(2, "1019").refused("until round 3", "order", 1, "1019")


def test_a_drone_is_recovered_at_speed_three_and_rearmed_from_a_magazine():
    design = tank(
        "h M CK GD .",
        h={"code": "HG", "load": {"missile-drone": 1}},
        M={"code": "MZ", "load": {"missile-3": 5}},
    )
    fight = Fight([at(design, "1020", speed=3)], [at("building", "1016"), FAR_AWAY])
    fight.seal().until(12).act("launch", 0, weapon=0, drone=1)
    fight.order(0, "1016 1015 1014 1013").order(1, "1016", fire="will").shoot(1, 2)
    assert fight.units[1].ammo == [1]
    fight.order(0, "1012 1011 1010 1009").order(1, "1015 1014 1013").round()
    fight.order(0, "1008").order(1, "1012 1011 1010").round()
    fight.order(0, "1007").order(1, "1009 1008 1007", task="board", target=0).round()
    assert (fight.units[1].carrier, fight.units[1].ammo, fight.units[0].ammo) == (0, [2], [4])


def test_point_defence_kills_a_drone_in_its_hex_before_it_attacks():
    fight = Fight([at("missile-drone", "1020"), HOME], [at(tank("PB CK GD"), "1020")]).seal().fire(0, 2)
    fight.load(point_defence=4).battle.play(1, {"type": "intercept", "batteries": [[2, 1]]})
    assert (fight.status(0), fight.events("shot")) == ("destroyed", [])


def test_a_defence_drone_is_a_battery_and_a_recon_drone_paints():
    fight = Fight(
        [at("missile-lav", "1019"), at("recon-drone", "1014")],
        [at(SLAB, "1016"), at("defense-drone", "1016")],
    )
    fight.seal().fire(0, 2).battle.play(1, fight.battle.options(1)[0])
    assert ([event["unit"] for event in fight.events("intercept")], fight.accuracy()["painted"]) == ([3], 10)


def test_drones_score_nothing_and_fall_with_their_side():
    fight = Fight([at(hangar(gun_drone=1), "1030", 4)]).seal().act("launch", 0, weapon=0, drone=1)
    fight.order(0, "1031").round()
    assert (fight.status(1), fight.battle.result.scores) == ("destroyed", [0, 3])


@pytest.mark.parametrize(
    ("code", "kind", "rounds"), [("DA", "grav", 2), ("MG", "grav", 1), ("TR", "grav", 1), ("TL", "ship", 2)]
)
def test_each_grapple_takes_its_time(code, kind, rounds):
    tug = tank(f"{code} CK {'GD' if kind == 'grav' else 'PD'}", type=kind)
    fight = Fight([at(tug, "1020"), at("lav", "1020")], map=chart(river="1025 1015", road="0120 2020"))
    for _ in range(rounds):
        assert fight.units[1].carrier is None
        fight.order(0, task="grab", target=1).round()
    assert fight.order(0, "1019").round().units[1].carrier == 0


def test_only_a_tractor_beam_takes_hold_on_the_move_and_of_something_smaller():
    fight = Fight(
        [at(tank("TR CK GD"), "1020"), at(tank("MG CK GD"), "1020"), at("lav", "1017"), at(SLAB, "1017")]
    )
    fight.refused("at speed 3", "order", 1, "1019 1018 1017", task="grab", target=2)
    fight.refused("cannot take .* in tow", "order", 0, "1019 1018 1017", task="grab", target=3)
    assert fight.order(0, "1019 1018 1017", task="grab", target=2).round().units[2].carrier == 0


@pytest.mark.parametrize(("path", "status"), [("1019", "active"), ("1019 1018", "destroyed")])
def test_a_load_dropped_above_speed_one_is_wrecked(path, status):
    fight = Fight([at(tank("MG CK GD"), "1020"), at("lav", "1020")]).order(0, task="grab", target=1).round()
    assert fight.order(0, path, task="drop").round().status(1) == status


def test_a_crawler_reloads_a_missile_tank_in_its_hex():
    fight = (
        Fight([at("missile-tank", "1020"), at("ammo-crawler", "1021")], [at(SLAB, "1005")])
        .shoot(0, 2)
        .shoot(0, 2)
    )
    assert fight.units[0].ammo == [4]
    fight.order(1, "1020").round()
    assert (fight.units[0].ammo, fight.units[1].ammo) == ([6], [4])
