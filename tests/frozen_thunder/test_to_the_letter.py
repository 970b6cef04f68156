"""Rules that are easily misread, each with the book's own case."""

import pytest

import hardpoint
from hardpoint.engine.battle import referee_of
from hardpoint.games.frozen_thunder.play.model.unit import NO_HELM
from tests.frozen_thunder.helpers import (
    FAR_AWAY,
    GAME,
    HOME,
    Fight,
    at,
    chart,
    lone,
    tank,
    volleys,
)

SLAB = tank("AR6 AR6/AR6 CK GD/AR6 AR6")
BEAM = tank("b b b CK GD", b="BM")
LAUNCHER = tank("m CK GD", m={"code": "ML", "load": {"missile-3": 10}})
ROBOT = tank("CB AI GD")


def nuke(level):
    return tank("m CK GD", m={"code": "ML", "load": {f"nuke-{level}": 1}})


def test_infantry_in_a_city_is_as_hard_to_hit_from_a_tank_that_has_popped_up():
    for plot in ({}, {4: "U"}):
        fight = Fight([at(BEAM, "1020")], [at("infantry", "1016")], chart({"1016": "C"}))
        fight.order(0, speed=0, plot=plot).seal().until(5).fire(0, 1)
        assert fight.events("shot")[0]["accuracy"] == [["direct fire", 80], ["target's terrain", -40]]


def test_an_air_burst_kills_at_once_whatever_would_have_moved_or_fired():
    north = [at("heavy-weapon", "1014"), at("jump-infantry", "1013"), at("infantry", "1012"), FAR_AWAY]
    fight = Fight([at(nuke(3), "1020")], north).order(2, "1012 1011").load(to_hit=50).seal()
    fight.fire(0, 1, ammo="nuke-3", profile="air-burst")
    assert [fight.status(unit) for unit in (1, 2, 3)] == ["destroyed", "destroyed", "active"]
    assert fight.hex(2) == "1013"


def test_level_four_spares_robots_drones_and_control_spaces_but_not_a_squad_in_an_unshielded_bay():
    carriers = [at(tank("AB CK GD"), "1020"), at(tank("AB SH2 CK GD ."), "1020")]
    south = [*carriers, {"unit": "infantry", "count": 2}, at(ROBOT, "1020"), at("recon-drone", "1020")]
    fight = Fight(south, [at(SLAB, "1001")], weather={"radiation": 4}).round()
    assert [unit for unit in range(6) if fight.status(unit) != "active"] == [2]


def test_level_four_jams_the_call_for_a_strike():
    fight = Fight(
        [at(SLAB, "1020")], [at(SLAB, "1001")], first={"strikes": {"count": 1}}, weather={"radiation": 4}
    )
    with pytest.raises(hardpoint.IllegalAction, match="no strike to call"):
        fight.battle.play(0, {"type": "strike", "munition": "cluster", "hex": "1001"})


def test_indirect_fire_pays_for_fog_as_for_smoke_in_the_targets_hex_alone():
    fight = Fight([at("mobile-gun", "1020")], [at(SLAB, "1014")], weather={"fog": True}).shoot(0, 1)
    assert fight.accuracy() == {"indirect fire": 40, "fog": -10, "stationary": 20}


def test_fog_counts_in_a_shared_hex_as_smoke_does():
    fight = Fight([at("infantry", "1020")], [at("infantry", "1020")], weather={"fog": True}).shoot(0, 1)
    assert fight.accuracy()["fog"] == -10


@pytest.mark.parametrize(("speed", "spoofed"), [(0, False), (2, False), (3, True)])
def test_an_ecm_pod_does_nothing_for_a_slow_or_stationary_tank(speed, spoofed):
    fight = Fight([at(LAUNCHER, "1020")], [at(tank("EP CK GD"), "1014", 4, speed)]).shoot(0, 1)
    assert ("ECM pod" in fight.accuracy()) == spoofed


def test_the_systems_lost_with_a_control_space_are_rounded_down():
    lancer = lone("lancer")
    hits = lancer.hits.copy()
    hits[lancer.design.controls[0]] = 1
    lancer.set_hits(hits)
    assert (len(lancer.design.controls), lancer.design.systems, lancer.usable_systems()) == (2, 3, 2)
    transport = tank("CB CB CB CB/CB CK CK GD GD/CB CB CB CB")
    fight = Fight([at(transport, "1020", 1, 3)]).damage(0, CK=1).order(0, speed=0, plot={}).round()
    assert (fight.units[0].speed, fight.hex(0)) == (0, "1020")


@pytest.mark.parametrize(("steers", "hex"), [(False, "1019"), (True, "1020")])
def test_flying_its_drones_is_one_of_a_carriers_systems(steers, hex):
    lines = ["CB " * 7, "CB " * 6, "h CK CK CK GD GD GD", "CB " * 6, "."]
    carrier = tank("/".join(lines), h={"code": "HG", "load": {"recon-drone": 1}})
    fight = Fight([at(carrier, "1020")]).seal().act("launch", 0, weapon=0, drone=1).finish()
    unit = fight.damage(0, CK=[1, 1]).units[0]
    assert (unit.design.systems, unit.usable_systems()) == (3, 1)
    assert fight.order(0, speed=0, plot={4: "L"} if steers else {}).order(1, "1019").round().hex(1) == hex


def test_a_bay_that_has_been_hit_does_not_unload():
    fight = Fight([at(tank("AB AB CK GD ."), "1020"), {"unit": "infantry", "count": 2}]).damage(0, AB=[1, 0])
    fight.refused("bay that has been hit", "order", 0, task="unload", target=1)
    assert [unit.carrier for unit in fight.order(0, task="unload").round().units[1:3]] == [0, None]


@pytest.mark.parametrize("face", range(1, 7))
@pytest.mark.parametrize("target", ["base", "stopped"])
def test_any_face_of_an_immobile_unit_in_the_same_hex_may_be_picked(target, face):
    design = tank("CB CP PS", type="base") if target == "base" else SLAB
    fight = Fight([at(tank("BMF CK GD"), "1020")], [at(design, "1020")])
    fight.units[1].faults = NO_HELM
    assert fight.seal().fire(0, 1, face=face).finish().events("shot")[0]["face"] == face


def cluster(target, **more):
    fight = Fight([HOME], [target], first={"strikes": {"count": 1}}, second={"minefields": [{"at": "1010"}]})
    fight.battle.play(0, {"type": "strike", "munition": "cluster", "hex": "1010", **more})
    return fight.load(strike=50).round()


@pytest.mark.parametrize(("tuned", "absorbed"), [("beam", 8), ("missile", 4)])
def test_cluster_bombs_strike_a_shield_as_a_beam(tuned, absorbed):
    fight = cluster(at(tank("s CK GD", s={"code": "SX", "tuned": tuned}), "1010"))
    assert fight.events("damage")[0]["shields"] == absorbed


@pytest.mark.parametrize("clear", [False, True])
def test_cluster_bombs_attack_or_clear_mines_but_not_both(clear):
    fight = cluster(at("lav", "1010"), clear=clear)
    assert (fight.state.mines[0].cleared, fight.units[1].wounds) == (clear, 0 if clear else 1)


@pytest.mark.parametrize(("second", "status"), [("1018", "active"), ("", "destroyed")])
def test_a_unit_that_goes_from_one_fire_to_the_next_has_stayed_in_neither(second, status):
    fight = Fight([at(SLAB, "1020"), HOME], map=chart({"1019": "w", "1018": "w"}), fires="1018 1019")
    assert fight.order(0, "1019").round().order(0, second).round().status(0) == status


def test_flechette_shells_scatter():
    gun = tank("g g CK GD .", g={"code": "GC", "load": {"flechette-2": 10}})
    shot = Fight([at(gun, "1020")], [at(SLAB, "1016")]).shoot(0, 1).events("shot")[0]
    assert (shot["strength"], shot["profile"]) == (4, "scatter")


def test_a_sweeper_takes_its_own_sides_mines_back_aboard():
    layer = tank("m MW CK GD .", m={"code": "MI", "load": {"mine": 1}})
    fight = Fight([at(layer, "1020")]).seal().act("lay", 0, weapon=0, hex="1020").finish()
    assert fight.units[0].ammo == [0]
    fight.order(0, task="sweep").round()
    assert (fight.units[0].ammo, fight.state.mines[0].cleared) == ([1], True)


@pytest.mark.parametrize(("facing", "bears"), [(1, True), (2, True), (3, False), (4, False)])
def test_a_small_vehicles_hull_gun_has_an_arc(facing, bears):
    gun = {"name": "Gun", "damage": 4, "range": 3, "profiles": "drill", "mount": "standard"}
    hunter = {"name": "Hunter", "type": "tracked", "cost": 20, "points": 3, "top_speed": 1, "weapons": [gun]}
    assert bool(volleys(Fight([at(hunter, "1020", facing)], [at("infantry", "1018")]).seal())) == bears


def test_no_bearing_is_rolled_against_the_artifact():
    fight = Fight([at(SLAB, "1020")], neutral=[{"unit": "artifact", "at": "1020"}]).round()
    assert fight.events("met") == []


@pytest.mark.parametrize(
    ("victory", "text"),
    [
        ("points", "Only North is left on the map, but points decide. South wins."),
        ("field", "Only North is left on the map. North wins."),
    ],
)
def test_the_ending_says_who_is_left(victory, text):
    fight = Fight(
        [at(BEAM, "1030", 4)], [at("infantry", "0930", value=500), at("infantry", "0101")], victory=victory
    )
    fight.order(0, speed=0, plot={4: "R"}).load(to_hit=50).seal().fire(0, 1).finish()
    fight.order(0, speed=1, plot={4: "L", 12: "F"}).round()
    assert fight.events("end")[0]["text"] == text


def test_raven_ridge_is_won_by_holding_it():
    assert referee_of(hardpoint.new(GAME, scenario="raven-ridge")).state.scenario.hold_the_field


def test_only_the_seat_that_hunts_the_flagship_sees_it_marked():
    fight = Fight(
        [at(SLAB, "1020")], [at("lav", "1001"), at(SLAB, "1101")], first={"mission": "destroy-the-flagship"}
    )
    assert [fight.battle.view(seat)["own"]["flagships"] for seat in (0, 1)] == [[2], []]
    assert ["★" in fight.referee.rules.picture(fight.referee.view(seat)) for seat in (0, 1)] == [True, False]


@pytest.mark.parametrize(("target", "salvo"), [("infantry", 2), ("arbiter", 10)])
def test_the_veteran_fires_no_more_of_a_salvo_than_its_target_calls_for(target, salvo):
    launcher = tank("m CK GD", m={"code": "MX", "load": {"missile-2": 10}})
    fight = Fight([at(launcher, "1020")], [at(target, "1016")]).seal()
    fight.battle.play(0, hardpoint.bot("veteran", seed=1).choose(fight.battle, 0))
    assert fight.units[0].ammo == [10 - salvo]


def test_the_veteran_stays_low_against_a_squad_in_a_city():
    fight = Fight([at(BEAM, "1020")], [at("infantry", "1016")], chart({"1016": "C"}))
    assert "U" not in "".join(hardpoint.bot("veteran", seed=1).choose(fight.battle, 0).to_json()["plot"])
