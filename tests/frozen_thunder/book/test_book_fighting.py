"""Chapters 4 and 5 of the book, and its appendix on nuclear weapons."""

import pytest

import hardpoint
from hardpoint.engine.battle import referee_of
from tests.frozen_thunder.helpers import FAR_AWAY, GAME, HOME, Fight, at, chart, scenario, tank, volleys

SLAB = tank("AR6 AR6/AR6 CK GD/AR6 AR6")
BEAM = tank("b b b CK GD", b="BM")
LAUNCHER = tank("m CK GD", m={"code": "ML", "load": {"missile-1": 10}})
LAYER = tank("i CK GD", i={"code": "MI", "load": {"mine": 1}})


def test_each_weapon_takes_its_own_target_or_holds():
    fight = Fight([at(tank("BMT BMT BMT CK GD"), "1020")], [at(SLAB, "1016"), at(SLAB, "1024")]).seal()
    fight.fire(0, 1, [0]).fire(0, 2, [1]).finish()
    assert [shot["target"] for shot in fight.events("shot")] == [1, 2]


def test_a_weapon_fires_every_third_round():
    gun = {"name": "Slow", "damage": 1, "range": 3, "profiles": "drill", "rate": 3}
    slow = {"name": "Slow", "type": "tracked", "top_speed": 1, "cost": 1, "points": 1, "weapons": [gun]}
    fight = Fight([at(slow, "1020")], [at(SLAB, "1018")]).shoot(0, 1)
    assert [fight.seal().stage for _ in range(3)] == ["orders", "orders", "fire"]


def test_a_hit_launcher_is_silent_and_its_neighbour_is_not():
    design = tank("m m CK GD .", m={"code": "ML", "load": {"missile-1": 10}})
    assert volleys(Fight([at(design, "1020")], [at(SLAB, "1016")]).damage(0, m=1).seal()) == {1: [1]}


def test_the_firer_may_send_a_missile_indirectly_in_plain_sight():
    fight = Fight([at(LAUNCHER, "1020")], [at(SLAB, "1016", 4, 1)]).shoot(0, 1, indirect=True)
    assert fight.accuracy() == {"indirect fire": 40}


def test_the_firer_picks_among_a_magazines_shells():
    design = tank("GC M CK GD .", M={"code": "MZ", "load": {"shell-3": 1, "flechette-1": 1}})
    fight = Fight([at(design, "1020")], [at(SLAB, "1016")]).shoot(0, 1, ammo="flechette-1")
    assert fight.events("shot")[0]["profile"] == "scatter"


def test_two_squads_in_a_hex_roll_no_bearing():
    fight = Fight([at("infantry", "1020")], [at("infantry", "1020")]).shoot(0, 1)
    assert (fight.events("met"), len(fight.events("shot"))) == ([], 1)


def test_a_vehicle_can_start_in_a_prepared_position():
    fight = Fight([at(BEAM, "1020")], [at("lav", "1016", dug_in=True)]).shoot(0, 1)
    assert fight.accuracy() == {"direct fire": 80, "stationary": 20, "dug in": -20}


def test_point_defence_may_double_up_on_one_missile():
    fight = Fight([at(LAUNCHER, "1020")], [at(tank("PB PB PB CK GD"), "1016")]).seal().fire(0, 1)
    fight.load(point_defence=[6, 5]).battle.play(1, {"type": "intercept", "batteries": [[1, 0], [1, 0]]})
    assert ([event["stopped"] for event in fight.events("intercept")], fight.events("shot")) == (
        [False, True],
        [],
    )


def test_a_mine_launchers_field_is_harmless_in_the_round_that_it_is_laid():
    design = tank("n CK GD", n={"code": "MN", "load": {"mine": 1}})
    fight = Fight([at(design, "1020")], [at(SLAB, "1022")]).order(1, "1021").seal()
    fight.act("lay", 0, weapon=0, hex="1021").finish().order(1, "1020").round()
    assert fight.events("mine") == []
    assert len(fight.order(1, speed=1, plot={4: "R", 8: "R", 12: "RF"}).round().events("mine")) == 1


@pytest.mark.parametrize(("path", "attacks"), [("", 0), ("1019", 1)])
def test_a_mine_layers_field_sleeps_until_the_layer_leaves(path, attacks):
    fight = Fight([at(LAYER, "1020")], [at(SLAB, "1021")]).seal().act("lay", 0, weapon=0, hex="1020").finish()
    assert len(fight.round().order(0, path).order(1, "1020").round().events("mine")) == attacks


def test_mines_dropped_on_water_by_a_strike_are_duds():
    strikes = {"strikes": {"count": 1, "munitions": "mines"}}
    fight = Fight([HOME], map=chart({"1015": "~"}), first=strikes)
    fight.battle.play(0, {"type": "strike", "munition": "mines", "hex": "1015"})
    assert fight.load(strike=80).round().state.mines == []


@pytest.mark.parametrize(("unit", "shots"), [("missile-lav", 4), ("missile-tank", 6), ("missile-drone", 2)])
def test_small_units_fire_their_missiles_one_at_a_time_until_they_run_out(unit, shots):
    fight = Fight([at(unit, "1020"), HOME], [at(SLAB, "1019")])
    for _ in range(shots):
        fight.shoot(0, 2)
    assert (len(fight.events("shot")), fight.units[0].ammo, volleys(fight.seal())) == (shots, [0], {})


@pytest.mark.parametrize(("unit", "by_day"), [(BEAM, 80), ("mobile-gun", 40)])
def test_at_night_the_base_is_40_for_either_kind_of_fire(unit, by_day):
    fight = Fight([at(unit, "1020")], [at(SLAB, "1016", 4, 1)], weather={"night": True}).shoot(0, 1)
    assert (max(fight.accuracy().values()), sum(fight.accuracy().values())) == (by_day, 40)


@pytest.mark.parametrize("unit", ["helicopter", "recon-drone", "lav", tank("BR CD FL", type="ship")])
def test_what_needs_air_cannot_be_brought_into_a_vacuum(unit):
    written = scenario([at(unit, "1020"), HOME], map=chart(river="1025 1015"), weather={"vacuum": True})
    with pytest.raises(hardpoint.InputError, match="needs air"):
        hardpoint.new(GAME, scenario=written)


def test_low_gravity_does_not_soften_a_ram():
    fight = Fight([at(SLAB, "1020")], [at("building", "1020"), FAR_AWAY], weather={"low_gravity": True})
    assert fight.seal().act("ram", 0, target=1).events("damage")[0]["strength"] == 4


@pytest.mark.parametrize(("hull", "hits"), [("AB DF4 CK GD .", {}), ("AB SH2 CK GD .", {"SH2": 1})])
def test_neither_a_deflector_nor_a_fallen_shield_keeps_out_radiation(hull, hits):
    fight = Fight([at(tank(hull), "1020"), "infantry"], [at(SLAB, "1001")], weather={"radiation": 4})
    assert fight.damage(0, **hits).round().status(1) == "destroyed"


NUKE = tank("m CK GD", m={"code": "ML", "load": {"nuke-2": 1}})


def air_burst(fight):
    return fight.load(to_hit=1).shoot(0, 1, ammo="nuke-2", profile="air-burst")


def test_a_missiles_radiation_lasts_one_round_after_the_burst():
    fight = air_burst(Fight([at(NUKE, "1020")], [at(SLAB, "1014")]))
    assert [len(fight.state.radiation), len(fight.round().state.radiation)] == [7, 0]


def test_a_strikes_fallout_outlasts_a_missiles_radiation_over_it():
    fight = Fight(
        [at(NUKE, "1020")], [at(SLAB, "1014")], first={"strikes": {"count": 1, "munitions": "nuclear"}}
    )
    fight.battle.play(0, {"type": "strike", "munition": "nuclear", "hex": "1013"})
    assert air_burst(fight.load(strike=1)).round().battle.view(0)["radiation"] == {"1013": 1}


def test_fallout_in_a_version_1_checkpoint_outlasts_a_missiles_radiation_over_it():
    fight = Fight([at(NUKE, "1020")], [at(SLAB, "1014")])
    rules = fight.referee.rules
    old = rules.restore(rules.dump(fight.state) | {"version": 1, "radiation": {"1013": 1}})
    fight.state.radiation, fight.state.doses = old.radiation, old.doses
    assert air_burst(fight).round().battle.view(0)["radiation"] == {"1013": 1}


def test_fading_radiation_and_a_sleeping_minefield_are_saved(tmp_path):
    written = scenario([at(NUKE, "1020"), at(LAYER, "0520")], [at(SLAB, "1014")])
    battle = hardpoint.new(GAME, scenario=written, seed=1)
    for seat in (0, 1):
        battle.play(seat, {"type": "seal"})
    battle.play(
        0, {"type": "fire", "unit": 0, "target": 2, "weapons": [0], "ammo": "nuke-2", "profile": "air-burst"}
    )
    battle.play(0, {"type": "lay", "unit": 1, "weapon": 0, "hex": "0520"})
    battle.save(tmp_path / "battle.json")
    was, now = (referee_of(each).state for each in (battle, hardpoint.load(tmp_path / "battle.json")))
    assert (now.round, now.doses, len(now.doses), now.mines[0].layer) == (2, was.doses, 7, 1)


@pytest.mark.parametrize(
    ("code", "profile"),
    [("BM", "sweep"), ("PT", "explode"), ("GX", "explode"), ("HX", "explode"), ("EX", "envelop")],
)
def test_the_profile_of_each_energy_weapon(code, profile):
    fight = Fight([at(tank(f"{code} CK GD"), "1020")], [at(SLAB, "1016")]).shoot(0, 1)
    assert fight.events("shot")[0]["profile"] == profile


def test_mines_strike_a_sweeper_on_2d10():
    ship = at(tank("MW BR PD", type="ship"), "1020")
    fight = Fight([ship], map=chart(river="1025 1015"), second={"minefields": [{"at": "1019", "sea": True}]})
    assert fight.order(0, "1019").load(mine_attack=40, lanes=[19]).round().events("damage")[0]["lanes"] == [
        19
    ]
