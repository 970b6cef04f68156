"""Declaring fire, arcs, accuracy and point defence."""

import pytest

from tests.frozen_thunder.helpers import FAR_AWAY, Fight, at, cells, chart, tank, volleys

SLAB = tank("AR6 AR6/AR6 CK GD/AR6 AR6")
BEAM = tank("b b b CK GD", b="BM")
MISSILES = {"code": "ML", "load": {"missile-3": 10}}
LAUNCHERS = tank("m m m CK GD", m=MISSILES)
GUN = tank("g g g g CK GD .", g={"code": "GC", "load": {"shell-1": 10}})
MOVING = at(SLAB, "1016", 4, 1)


def test_t10_the_badgers_arcs():
    targets = [at(SLAB, hex) for hex in ("1011", "1016", "1319", "1322")]
    fight = Fight([at("badger", "1020")], targets).order(0, turret=[0, 0, 0]).seal()
    names = [weapon.name for weapon in fight.units[0].design.weapons]
    bearing = {
        target: sorted(names[index] for index in weapons) for target, weapons in volleys(fight).items()
    }
    ahead = sorted(["Left Beam", "Right Beam", *(f"Missile Launcher {n}" for n in range(1, 5))])
    assert bearing == {2: ahead, 3: sorted([*ahead, "Right Rear Beam"]), 4: ["Right Rear Beam"]}
    fight.refused("range 9, and .* reaches 8", "fire", 0, target=1, weapons=[1])
    fight.refused("outside the arc", "fire", 0, target=4, weapons=[1])
    fight.fire(0, 2, [1]).refused("not ready until phase 1 of round 2", "fire", 0, target=3, weapons=[1])


def test_a_fixed_weapon_fires_down_one_row_and_a_spinal_one_to_24():
    fight = Fight(
        [at(tank("BMF BMS BMT CK GD"), "1028")],
        [at(SLAB, hex) for hex in ("1021", "1122", "1004", "1003", "1030")],
    )
    assert volleys(fight.seal()) == {1: [0, 1, 2], 2: [2], 3: [1], 5: [2]}


def test_a_turret_weapon_aims_from_the_turrets_facing():
    fight = Fight([at(tank("CK TM GD", "BM"), "1020")], [at(SLAB, "1024")]).seal()
    assert fight.state.phase == 8  # two faces round, the target is on the edge of the arc


def test_t7_a_weapon_fired_on_phase_ten_is_ready_on_phase_two():
    fight = Fight([at(BEAM, "1020")], [at(SLAB, "1016")]).seal().until(10).fire(0, 1)
    assert (fight.stage, fight.seal().state.phase) == ("orders", 2)


def test_a_slow_weapon_fires_every_other_round():
    gun = {"name": "Slow", "damage": 1, "range": 3, "profiles": "drill", "rate": 2}
    slow = {"name": "Slow", "type": "tracked", "top_speed": 1, "cost": 1, "points": 1, "weapons": [gun]}
    fight = Fight([at(slow, "1020")], [at(SLAB, "1018")]).shoot(0, 1)
    assert [fight.seal().stage, fight.seal().stage] == ["orders", "fire"]


def test_t7_a_group_loses_a_point_with_each_member_and_spends_a_shell_for_each():
    fight = Fight([at(GUN, "1020")], [MOVING]).damage(0, g=1).shoot(0, 1)
    assert (fight.events("shot")[0]["strength"], sum(fight.units[0].ammo)) == (3, 37)


def test_magazines_feed_their_neighbours_first_and_only_while_they_work():
    design = tank(
        "a M CK GD b",
        a={"code": "GC", "load": {"shell-1": 1}},
        b={"code": "GC", "load": {"shell-1": 1}},
        M={"code": "MZ", "load": {"shell-1": 5, "explosive-3": 1}},
    )
    fight = Fight([at(design, "1020")], [at(SLAB, "1016")]).shoot(0, 1, [0, 1])
    assert [(shot["strength"], shot["profile"]) for shot in fight.events("shot")] == [
        (3, "explode"),
        (1, "drill"),
    ]
    assert fight.shoot(0, 1).units[0].ammo == [1, 4, 0, 0]
    assert fight.damage(0, M=1).shoot(0, 1).units[0].ammo == [0, 4, 0, 0]
    assert fight.seal().stage == "orders"


def test_two_launchers_cannot_fire_a_magazines_last_round_twice():
    fight = Fight(
        [at(tank("ML M ML CK GD", M={"code": "MZ", "load": {"missile-1": 1}}), "1020")], [MOVING]
    ).seal()
    assert volleys(fight) == {1: [0]}
    fight.refused("no ammunition", "fire", 0, target=1, weapons=[0, 1])


def test_an_advanced_launcher_fires_a_barrage():
    fight = Fight(
        [at(tank("X CK GD", X={"code": "MX", "load": {"missile-1": 10}}), "1020")], [at(SLAB, "1016")]
    )
    assert len(fight.shoot(0, 1, salvo=3).events("shot")) == 3
    assert len(fight.shoot(0, 1).events("shot")) == 10


def test_the_firer_picks_a_flak_profile_a_sweep_and_a_corner():
    design = tank("f b b CK GD", f={"code": "GCM", "load": {"shell-2": 2}}, b="BM")
    fight = Fight([at(design, "1020")], [at(SLAB, "1217", 4)]).load(to_hit=[50, 50], lanes=[2, 2, 11]).seal()
    fight.refused("cannot strike face 3", "fire", 0, target=1, weapons=[0], face=3)
    fight.fire(0, 1, [0], profile="scatter", face=1).fire(0, 1, [1], sweep="low", face=2).finish()
    assert [(shot["face"], shot["lanes"]) for shot in fight.events("shot")] == [(1, [2, 2]), (2, [11, 10])]


@pytest.mark.parametrize(("facing", "face"), [(4, 1), (3, 2), (2, 3), (1, 4), (6, 5), (5, 6)])
def test_the_face_struck(facing, face):
    assert Fight([at(BEAM, "1020")], [at(SLAB, "1016", facing)]).shoot(0, 1).events("shot")[0]["face"] == face


def test_fire_is_simultaneous_and_overkill_is_wasted():
    fight = Fight([at(LAUNCHERS, "1020")], [at("gun-lav", "1018"), FAR_AWAY]).seal()
    fight.load(to_hit=[50] * 4, lanes=[11], **{"which side's fire is rolled first": 1})
    fight.fire(0, 1, [0, 1, 2]).fire(1, 0).finish()
    assert [(shot["unit"], shot["points"]) for shot in fight.events("shot")] == [
        (0, 3),
        (1, 3),
        (0, 0),
        (0, 0),
    ]
    assert (fight.status(1), fight.units[0].ammo) == ("destroyed", [0, 9, 9])


def test_declarations_are_blind():
    fight = Fight([at(LAUNCHERS, "1020")], [at(BEAM, "1016", 4)]).seal()
    before = fight.battle.view(1)
    assert fight.fire(0, 1).battle.view(1) == before


def test_a_unit_ordered_to_hold_fire_cannot_fire_and_nobody_can_tell():
    fight = Fight([at(BEAM, "1020")], [MOVING]).order(0, fire="hold").seal()
    assert (fight.battle.waiting, [str(option) for option in fight.battle.options(0)]) == ([0], ["Hold fire"])
    fight.refused("ordered to hold", "fire", 0, target=1, weapons=[0])


def test_t8_the_salems_attack_rolls():
    hunter = tank(
        "a a a a a a a a/b b b b b b b b m/m m m CK CK CK GD GD GD .",
        a="BM",
        b="BM",
        m={"code": "ML", "load": {"lance-3": 1}},
    )
    fight = Fight([at(hunter, "1020")], [at("salem", "1016", 4, 1)], chart({"1016": "w"}))
    fight.load(to_hit=[28, 1, 17, 50, 73, 98], lanes=[15, 12, 10, 8], direction_of_sweep=1).shoot(
        0, 1, range(6)
    )
    shots = fight.events("shot")
    assert fight.accuracy() == {"direct fire": 80, "target's terrain": -20}
    assert [shot["outcome"] for shot in shots] == [
        "on target",
        "direct hit",
        "on target",
        "on target",
        "miss",
        "miss",
    ]
    assert [(shot["shields"], shot["points"]) for shot in shots[:4]] == [(8, 0), (4, 4), (0, 3), (0, 0)]
    salem = fight.units[1]
    assert [salem.hits[cells(salem, name)[-1]] for name in ("a", "m")] == [3, 1]


@pytest.mark.parametrize(
    ("terrain", "terms"),
    [
        ({"1020": "C"}, {}),
        ({"1019": "w", "1018": "S", "1017": "m"}, {"terrain between": -40}),
        ({"1019": "W", "1016": "C"}, {"terrain between": -20, "target's terrain": -40}),
        ({"1019": "*", "1018": "~", "1017": "s", "1016": "i"}, {}),
    ],
)
def test_terrain_into_and_through_which_it_fires(terrain, terms):
    fight = Fight([at(BEAM, "1020")], [MOVING], chart(terrain)).shoot(0, 1)
    assert fight.accuracy() == {"direct fire": 80, **terms}


def test_t12_along_a_hex_side_the_defender_takes_the_city():
    fight = Fight([at(BEAM, "1020")], [at(SLAB, "1119", 4, 1)], chart({"1019": "w", "1120": "C"})).shoot(0, 1)
    assert fight.accuracy() == {"direct fire": 80, "terrain between": -40}


def test_a_shot_with_no_accuracy_cannot_be_declared_and_units_do_not_block():
    fight = Fight([at(BEAM, "1020")], [at(SLAB, "1019"), MOVING], chart({"1018": "C", "1017": "C"})).seal()
    fight.refused("accuracy of 0", "fire", 0, target=2, weapons=[0])
    assert list(volleys(Fight([at(BEAM, "1020")], [at(SLAB, "1019"), MOVING]).seal())) == [1, 2]


@pytest.mark.parametrize(("who", "cover"), [(0, {"target's terrain": -20}), (1, {})])
def test_popping_up_gives_up_only_its_own_cover_and_sees_over_a_hill(who, cover):
    fight = Fight([at(BEAM, "1020")], [at(SLAB, "1016")], chart({"1017": "C", "1016": "w"}, {"1018": 1}))
    fight.order(who, speed=0, plot={8: "U"}).seal()
    assert fight.state.phase == 8
    assert fight.fire(0, 1).accuracy() == {"direct fire": 80, "stationary": 20, **cover}


@pytest.mark.parametrize(
    ("levels", "seen"),
    [({"1019": 1, "1120": 1}, False), ({"1019": 2}, True), ({"1019": 1, "1120": 1, "1119": 1}, True)],
)
def test_a_solid_hill_blocks_sight_and_a_split_one_does_not(levels, seen):
    fight = Fight([at(BEAM, "1020")], [at(SLAB, "1119")], chart(levels=levels)).seal()
    assert (fight.stage == "fire") == seen


def test_indirect_fire_needs_no_spotter_and_counts_only_the_targets_hex():
    map = chart({"1017": "C", "1016": "w"}, {"1018": 1})
    fight = Fight([at(LAUNCHERS, "1020")], [MOVING], map).shoot(0, 1)
    assert fight.accuracy() == {"indirect fire": 40, "target's terrain": -20}


def test_artillery_fires_only_indirectly_and_to_24():
    fight = Fight([at("mobile-gun", "1028")], [at(SLAB, "1004")]).seal()
    fight.refused("no direct shot", "fire", 0, target=1, weapons=[0], indirect=False)
    assert fight.fire(0, 1, profile="drill").accuracy() == {"indirect fire": 40, "stationary": 20}


@pytest.mark.parametrize(
    ("shooter", "target", "terms"),
    [
        (tank("b F CK GD .", b="BM", F={"code": "FC", "directs": "b"}), SLAB, {"fire control": 10}),
        (tank("b F F CK GD", b="BM", F={"code": "FC", "directs": "b"}), SLAB, {"fire control": 20}),
        (LAUNCHERS, tank("EP EP CK GD ."), {"ECM pod": -20}),
        (BEAM, tank("EP CK GD"), {}),
        (BEAM, tank("GF CK GD"), {"ghost field": -30}),
        (BEAM, tank("MT GD CK MT ."), {"thrusters": -10}),
    ],
)
def test_equipment_modifies_accuracy_while_it_works(shooter, target, terms):
    fight = Fight([at(shooter, "1020")], [at(target, "1012", 4, 3)]).shoot(0, 1)
    assert fight.accuracy() == {"direct fire": 80, **terms}
    fight.damage(0, F=[1, 1]).damage(1, EP=[1, 1], GF=1, MT=[1, 1]).shoot(0, 1)
    assert fight.accuracy() == {"direct fire": 80}


def test_nobody_starts_the_last_stand_cloaked():
    fight = Fight([at(BEAM, "1020")], [at(tank("GF CK GD"), "1014", 4, 1)], cloak_from=2).shoot(0, 1)
    assert "ghost field" not in fight.accuracy()
    assert "ghost field" in fight.shoot(0, 1).accuracy()


def test_infantry_dig_in_by_staying_a_round_and_paint_at_two_hexes():
    fight = Fight([at(BEAM, "1020"), at("infantry", "1013")], [at("infantry", "1016")])
    assert fight.order(1, "1014").shoot(0, 2).accuracy() == {"direct fire": 80}
    assert fight.order(2, "1017").shoot(0, 2).accuracy() == {"direct fire": 80, "dug in": -20, "painted": 10}
    assert fight.shoot(0, 2).accuracy() == {"direct fire": 80}


def test_point_blank_is_for_close_short_and_standard_weapons():
    fight = Fight([at(tank("BMT HH BMS CK GD"), "1020")], [at("building", "1020"), FAR_AWAY]).shoot(
        0, 1, [0, 1, 2]
    )
    assert ["point blank" in dict(shot["accuracy"]) for shot in fight.events("shot")] == [True, False, False]


@pytest.mark.parametrize(("roll", "face", "can_fire"), [(4, 1, True), (1, 4, False), (3, 6, True)])
def test_in_one_hex_a_die_gives_the_bearing_from_the_slower(roll, face, can_fire):
    fight = Fight([at(BEAM, "1021")], [at(tank("BMT CK GD"), "1020", 4)]).order(0, "1020")
    fight.load(bearing_in_the_hex=roll).seal().until(12)
    assert (1 in volleys(fight)) == can_fire
    assert fight.fire(1, 0).finish().events("shot")[0]["face"] == {4: 1, 1: 4, 3: 6}[roll] == face
    assert len(fight.order(0).round().events("met")) == 1


def test_against_something_immobile_the_attacker_picks_the_side():
    fight = Fight([at(tank("BMT CK GD"), "1020")], [at("pillbox", "1020")]).shoot(0, 1, face=5)
    assert fight.events("shot")[0]["face"] == 5


def test_native_rock_blinds_a_strong_point():
    design = tank("RK PS/BMT CP RK/. .", type="base")
    fight = Fight([at(design, "1020")], [at(SLAB, "1016"), at(SLAB, "1024"), at(SLAB, "1422")]).seal()
    assert list(volleys(fight)) == [1]


def test_a_submerged_tank_fights_only_in_its_own_hex():
    fight = Fight([at(tank("BMT CK GD"), "1020")], [at(tank("BMT CK GD"), "1019")], chart({"1020": "~"}))
    fight.order(0, speed=0, plot={4: "D"}).round().order(1, "1020").seal()
    assert (fight.state.phase, fight.battle.waiting) == (12, [0, 1])


DEFENDED = tank("PB PB PB CK GD")


def test_t6_point_defence_is_allocated_before_it_is_rolled():
    fight = Fight([at("missile-lav", "1018"), at("missile-lav", "1018")], [at(DEFENDED, "1016")]).seal()
    fight.fire(0, 2).fire(1, 2).load(point_defence=[1, 7])
    fight.battle.play(1, {"type": "intercept", "batteries": [[2, 0], [2, 1]]})
    assert [(event["needed"], event["stopped"]) for event in fight.events("intercept")] == [
        (6, True),
        (6, False),
    ]
    assert [shot["unit"] for shot in fight.events("shot")] == [1]


@pytest.mark.parametrize(
    ("ammo", "needed"), [("missile-1", 5), ("anti-ship-1", 6), ("lance-1", 4), ("smart-1", 3)]
)
def test_point_defence_covers_friends_in_its_hex_and_fires_every_phase(ammo, needed):
    shooter = tank("m m BM CK GD", m={"code": "ML", "load": {ammo: 1}})
    fight = Fight(
        [at(shooter, "1020")], [at(SLAB, "1016"), at(tank("PB CK GD"), "1016"), at(DEFENDED, "1015")]
    ).seal()
    for weapons in ([0, 2], [1]):
        fight.fire(0, 1, weapons)
        if fight.stage == "fire":
            fight.skip()
        fight.battle.play(1, fight.battle.options(1)[0])
    assert [(event["unit"], event["needed"]) for event in fight.events("intercept")] == [(2, needed)] * 2


def test_point_defence_is_no_use_against_shells_or_plasma():
    design = tank("g PT CK GD .", g={"code": "GC", "load": {"explosive-1": 1}})
    assert Fight([at(design, "1020")], [at(DEFENDED, "1016")]).seal().fire(0, 1, [0, 1]).stage == "orders"


def test_aircraft_are_above_hills_and_the_cover_between():
    map = chart({"1017": "C", "1016": "w"}, {"1018": 5})
    fight = Fight([at("helicopter", "1019")], [at(SLAB, "1016")], map).shoot(0, 1)
    assert fight.accuracy() == {"direct fire": 80, "target's terrain": -20, "stationary": 20}


def test_melee_weapons_reach_only_their_own_hex():
    claws = tank("HE HH HT CK GD")
    assert Fight([at(claws, "1020")], [at("building", "1019"), FAR_AWAY]).seal().state.round == 2
    fight = Fight([at(claws, "1020")], [at("building", "1020"), FAR_AWAY]).shoot(0, 1, [0, 1, 2])
    assert [shot["profile"] for shot in fight.events("shot")] == ["sweep", "drill", "drill"]


def test_a_spinal_gun_fires_over_the_horizon_and_a_spinal_beam_does_not():
    design = tank("g BMS CK GD .", g={"code": "GCS", "load": {"shell-1": 1}})
    fight = Fight([at(design, "1028"), at("lav", "1206")], [at(SLAB, "1006")], chart(levels={"1018": 1}))
    assert volleys(fight.seal()) == {2: [0]}


@pytest.mark.parametrize(
    ("code", "table"), [("BME", "disabling"), ("BMR", "meson"), ("HX", "thermal"), ("GX", "gravitic")]
)
def test_each_special_weapon_rolls_on_its_own_table(code, table):
    fight = Fight([at(tank(f"{code} CK GD"), "1020")], [at(tank("SH4 CK GD"), "1016")])
    dice = fight.load(to_hit=50, special_effect=5).shoot(0, 1).events("shot")[0]["dice"]
    assert f"{table} table" in [purpose for purpose, _, _ in dice]
