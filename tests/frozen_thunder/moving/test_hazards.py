"""Minefields, structures, fire and weather."""

import pytest

from tests.frozen_thunder.helpers import FAR_AWAY, HOME, Fight, at, chart, damaged, tank

SLAB = tank("AR6 AR6/AR6 CK GD/AR6 AR6")
BEAM = tank("b b b CK GD", b="BM")
SHIP = tank("AR6 BR PD", type="ship")
POST = at(tank("CP PS CB", type="base"), "2001")
LAKE = {"1020": "~", "1019": "~", "1018": "~"}
MOVING = at(SLAB, "1016", 4, 1)


def mined(unit, map=None, north=(FAR_AWAY,), **field):
    return Fight([unit, HOME], north, map, second={"minefields": [{"at": "1019", **field}]})


def test_a_mine_is_a_six_point_explosion_at_80_on_2d6_plus_4():
    fight = mined(at(SLAB, "1020"), chart({"1019": "w"})).order(0, "1019")
    fight.load(mine_attack=80, lane__first_die=3, lane__second_die=4).round()
    assert damaged(fight.units[0]) == {(0, -1): 4, (1, -1): 1, (-1, 0): 1}
    fight.order(0).round().order(0, "1018").round()
    assert len(fight.events("mine")) == 1  # not while it sits, nor as it leaves
    assert len(fight.order(0, "1019").round().events("mine")) == 2


@pytest.mark.parametrize(
    ("unit", "sea", "step", "attacked"),
    [
        ("lav", False, "F", True),
        ("infantry", False, "1", False),
        (SLAB, False, "UF", False),
        ("gun-drone", False, "1", False),
        (SHIP, True, "F", True),
        (SLAB, True, "F", False),
        (SLAB, True, "DF", True),
    ],
)
def test_mines_attack_only_at_their_own_level(unit, sea, step, attacked):
    fight = (
        mined(at(unit, "1020"), chart(LAKE if sea else {}), sea=sea)
        .order(0, speed=1, plot={12: step})
        .round()
    )
    assert len(fight.events("mine")) == attacked


@pytest.mark.parametrize(("trigger", "victims"), [("dumb", [0, 1]), ("smart", [0]), ("command", [0])])
def test_the_triggers(trigger, victims):
    fight = Fight(
        [at(SLAB, "1020")],
        [at(SLAB, "1018", 4), POST],
        second={"minefields": [{"at": "1019", "trigger": trigger}]},
    )
    fight.order(0, "1019").order(1, "1019").round()
    assert [event["unit"] for event in fight.events("mine")] == victims


def test_command_mines_hold_when_told_to_and_need_their_post():
    fight = mined(at(SLAB, "1020"), north=[POST, FAR_AWAY], trigger="command")
    fight.battle.play(1, {"type": "arm", "field": 0, "armed": False})
    assert fight.order(0, "1019").round().battle.view(0)["minefields"][0]["hex"] is None
    fight = mined(at(SLAB, "1020"), north=[POST, FAR_AWAY], trigger="command").damage(2, CP=1)
    assert fight.order(0, "1019").round().events("mine") == []


def test_mines_are_laid_in_sight_and_arm_next_round():
    design = tank("i CK GD n .", i={"code": "MI", "load": {"mine": 2}}, n={"code": "MN", "load": {"mine": 2}})
    fight = Fight([at(design, "1020")], [at(SLAB, "1022")], chart({"1121": "C"})).order(1, "1021").seal()
    fight.refused("cannot put mines in 1019", "lay", 0, weapon=1, hex="1019")
    fight.refused("cannot put mines in 1021", "lay", 0, weapon=0, hex="1021")
    fight.refused("no place for land mines", "lay", 0, weapon=1, hex="1121")
    fight.act("lay", 0, weapon=0, hex="1020").act("lay", 0, weapon=1, hex="1021").finish()
    assert ([field["hex"] for field in fight.battle.view(1)["minefields"]], fight.events("mine")) == (
        ["1020", "1021"],
        [],
    )
    assert len(fight.order(0, "1019").order(1, "1020").round().events("mine")) == 1


def test_a_shore_takes_both_kinds_of_mine():
    fields = {"minefields": [{"at": "1019"}, {"at": "1019", "sea": True}]}
    fight = Fight([at(SHIP, "1020"), at(SLAB, "1020")], map=chart(river="1025 1015"), second=fields)
    assert [event["unit"] for event in fight.order(0, "1019").order(1, "1019").round().events("mine")] == [
        0,
        1,
    ]


@pytest.mark.parametrize("sea", [False, True])
def test_clearing_gear_halves_the_risk_and_leaves_a_path(sea):
    leader = at(tank("MW BR PD", type="ship"), "1020") if sea else at("lav", "1020", plough=True)
    fight = mined(leader, chart(LAKE if sea else {}), sea=sea).order(0, "1019").load(mine_attack=41).round()
    assert [(event["accuracy"], event["hit"]) for event in fight.events("mine")] == [(40, False)]
    assert fight.state.mines[0].cleared
    assert fight.units[0].design.cost == (3 if sea else 19)


def test_a_sweeper_clears_its_own_hex_at_rest_or_tows_a_sled_over_water():
    sweeper = at(tank("MW CK GD"), "1020")
    fight = mined(sweeper).order(0, "1019", pop_up=True).round()
    assert not fight.state.mines[0].cleared
    assert fight.order(0, pop_up=True, task="sweep").round().state.mines[0].cleared
    assert not mined(sweeper, chart(LAKE), sea=True).order(0, "1019 1018").round().state.mines[0].cleared
    assert mined(sweeper, chart(LAKE), sea=True).order(0, "1019").round().state.mines[0].cleared


def test_a_nuclear_mine_goes_off_once():
    fight = mined(at("lav", "1020"), nuclear=1).order(0, "1019").load(mine_attack=50).round()
    view = fight.battle.view(0)
    assert (fight.status(0), view["scars"], view["minefields"][0]["cleared"]) == (
        "destroyed",
        {"1019": "crater"},
        True,
    )


@pytest.mark.parametrize(
    ("weather", "hex", "terms"),
    [
        ({"night": True}, "1016", {"night": -40}),
        ({"fog": True}, "1016", {"fog": -40}),
        ({"storm": True}, "1019", {"storm": -40}),
        ({"storm": True}, "1020", {"storm": -20, "point blank": 20}),
        ({"radiation": 1}, "1016", {"radiation": -10}),
        ({"radiation": 2}, "1016", {"radiation": -20}),
        ({"radiation": 3}, "1016", {"radiation": -40}),
    ],
)
def test_weather_and_accuracy(weather, hex, terms):
    fight = Fight([at(tank("BMT CK GD"), "1020")], [at(SLAB, hex, 1, 1)], weather=weather).shoot(0, 1)
    assert fight.accuracy() == {"direct fire": 80, **terms}


def test_night_leaves_indirect_fire_at_40_and_jamming_spoils_missiles():
    fight = Fight([at("missile-tank", "1020")], [at(SLAB, "1016")], weather={"night": True}).shoot(0, 1)
    assert fight.accuracy() == {"indirect fire": 40, "stationary": 20}
    fight = Fight(
        [at("missile-lav", "1019")], [at(tank("EP CK GD"), "1016", 1, 1)], weather={"jamming": True}
    ).shoot(0, 1)
    assert fight.accuracy() == {"direct fire": 80, "jamming": -40}


@pytest.mark.parametrize(("weather", "hex"), [({"storm": True}, "1018"), ({"radiation": 4}, "1019")])
def test_storms_and_the_worst_radiation_blind(weather, hex):
    assert Fight([at(BEAM, "1020")], [at(SLAB, hex)], weather=weather).seal().stage != "fire"


def test_in_extreme_cold_water_carries_vehicles_and_ships_are_frozen_in():
    fight = Fight([at("lav", "1021"), at(SHIP, "1020")], map=chart(LAKE), weather={"cold": True})
    fight.order(0, "1020").refused("must be 0, not 1.*5.2", "order", 1, "1019")


def test_low_gravity_adds_a_hex_for_ground_units_but_keeps_the_danger():
    fight = Fight(
        [at("lav", "1020"), at("infantry", "0520")], map=chart({"1018": "w"}), weather={"low_gravity": True}
    )
    fight.order(0, "1019 1018 1017").order(1, "0519 0518").round()
    assert (fight.hex(0), fight.hex(1), len(fight.events("danger"))) == ("1017", "0518", 1)


def test_in_a_vacuum_drones_and_ordinary_missiles_do_not_fly():
    design = tank(
        "a b h CK GD",
        a={"code": "ML", "load": {"missile-1": 1}},
        b={"code": "ML", "load": {"smart-1": 1}},
        h={"code": "HG", "load": {"recon-drone": 1}},
    )
    fight = Fight([at(design, "1020")], [MOVING], weather={"vacuum": True}).seal()
    assert [option.to_json().get("weapons") for option in fight.battle.options(0)] == [[1], None]


@pytest.mark.parametrize(
    ("weather", "pilot", "steers", "fires"),
    [({}, "CB", True, True), ({"toxic": True}, "CB", False, False), ({"vacuum": True}, "AI", False, True)],
)
def test_a_breach_beside_the_crew_disables_a_vehicle_for_a_round(weather, pilot, steers, fires):
    gun = tank("g CK GD", g={"code": "GC", "load": {"shell-3": 1}})
    fight = Fight([at(gun, "1020")], [at(tank(f"CB CK {pilot} BM GD"), "1016", 4)], weather=weather)
    fight.load(to_hit=50, lanes=[11]).shoot(0, 1)
    assert (fight.units[1].can_steer(), fight.seal().stage == "fire") == (steers, fires)
    assert fight.finish().units[1].can_steer()


@pytest.mark.parametrize(("roll", "fires"), [(5, ["1016"]), (6, [])])
def test_plasma_may_set_woods_alight_whether_it_hits_or_not(roll, fires):
    fight = Fight([at(tank("PT CK GD"), "1020")], [at(SLAB, "1016")], chart({"1016": "w"}))
    assert fight.load(setting_the_woods_alight=roll).shoot(0, 1).battle.view(0)["fires"] == fires


def test_plasma_can_be_fired_at_the_woods_themselves():
    fight = Fight([at(tank("PT CK GD"), "1020")], [at(SLAB, "1016")], chart({"1018": "w"})).seal()
    fight.refused("no shot at unburnt woods", "lay", 0, weapon=0, hex="1017")
    assert fight.load(setting_the_woods_alight=1).act("lay", 0, weapon=0, hex="1018").battle.view(0)[
        "fires"
    ] == ["1018"]


def test_smoke_lies_three_hexes_downwind_counts_as_fog_and_the_fire_spreads():
    map = chart({"1015": "w", "1016": "w"})
    fight = Fight([at(BEAM, "1020")], [at(SLAB, "1017", 4, 1)], map, fires="1015", weather={"wind": 4})
    assert fight.battle.view(0)["smoke"] == ["1015", "1016", "1017", "1018"]
    assert fight.load(fire_spreading=[2, 1]).shoot(0, 1).accuracy()["smoke"] == -20
    assert [len(fight.state.fires), len(fight.round().state.fires)] == [1, 2]


def test_t12_fire_is_a_mishap_on_six_and_a_whole_round_in_it_is_the_end():
    units = [at("infantry", "1016"), at(SLAB, "1016"), HOME]
    fight = (
        Fight(units, map=chart({"1015": "C"}), fires="1015").order(0, "1015").order(1, "1015", pop_up=True)
    )
    fight.load(danger=6, danger_effect=5).round()
    assert [(event["unit"], event["effect"]) for event in fight.events("danger")] == [(0, "slowed")]
    fight.order(1, pop_up=True).round()
    assert (fight.status(0), fight.status(1)) == ("destroyed", "active")


def test_a_fallen_bridge_cuts_the_road():
    map = chart(river="0119 2019", road="1025 1015")
    fight = Fight([at("gun-lav", "1020")], map=map, neutral=[{"unit": "bridge", "at": "1019", "points": 5}])
    fight.load(to_hit=[50, 50]).shoot(0, 2).order(0, "1019").shoot(0, 2)
    assert (fight.status(2), fight.hex(0)) == ("destroyed", "1020")
    fight.refused("no bridge", "order", 0, "1019")


def test_a_flamethrower_sets_woods_alight():
    fight = Fight([at("flamethrower-team", "1020")], [at("infantry", "1020")], chart({"1020": "W"}))
    assert fight.load(setting_the_woods_alight=5).shoot(0, 1).battle.view(0)["fires"] == ["1020"]


def test_a_train_crashes_where_the_track_is_blown():
    track = [{"unit": "track", "at": "1017"}]
    north = [at("train", "1020", speed=3), FAR_AWAY]
    fight = Fight([at("main-battle-tank", "1216")], north, chart(rail="1002 1028"), neutral=track)
    fight.order(1, "1019 1018 1017").load(to_hit=50).shoot(0, 3)
    assert (fight.status(1), fight.hex(1)) == ("destroyed", "1018")
