"""Strikes, nuclear weapons and radiation."""

from collections import Counter

import pytest

from hardpoint import IllegalAction
from tests.frozen_thunder.helpers import FAR_AWAY, HOME, Fight, at, chart, damaged, tank

SLAB = tank("AR6 AR6/AR6 CK GD/AR6 AR6")
LAKE = {"1020": "~", "1019": "~", "1018": "~"}


def strike(munition, north=(FAR_AWAY,), map=None, south=(HOME,), weather=None, support=None, **aim):
    strikes = {"count": 3, "direction": 4, "munitions": munition, **(support or {})}
    fight = Fight(south, north, map, first={"strikes": strikes}, weather=weather or {})
    fight.battle.play(0, {"type": "strike", "munition": munition, **aim})
    return fight


def test_t13_a_strike_is_secret_and_lands_on_phase_twelve():
    fight = (
        strike("smoke", [at("lav", "1020"), at("gun-lav", "0129")], hex="1015")
        .load(strike=80)
        .seal()
        .until(12)
    )
    assert (fight.battle.view(1)["smoke"], fight.battle.view(1)["sides"][0]["strikes"]) == ([], 3)
    view = fight.finish().battle.view(1)
    assert (view["smoke"], view["sides"][0]["strikes"]) == (["1015"], 2)


def test_no_more_strikes_than_the_scenario_gives():
    fight = strike("smoke", support={"count": 1}, hex="1015")
    with pytest.raises(IllegalAction, match="no strike to call"):
        fight.battle.play(0, {"type": "strike", "munition": "smoke", "hex": "1015"})


def test_a_cluster_strike_drifts_and_hits_friend_and_foe_in_every_lane():
    shielded = tank("AR6 AR6/SH4 CK GD/AR6 AR6")
    fight = strike(
        "cluster", [at(SLAB, "1014", 4), at(shielded, "1014")], south=[at("lav", "1014")], hex="1015"
    )
    fight.load(strike=81, drift=1).round()
    assert fight.units[0].wounds == 1
    assert damaged(fight.units[1]) == {(0, -1): 1, (1, -1): 1, (-1, 0): 1}
    assert (fight.events("damage")[2]["strength"], fight.events("damage")[2]["shields"]) == (19, 4)


def test_a_cluster_strike_clears_mines_and_a_mine_strike_is_a_dud_in_a_city():
    fight = strike("mines", map=chart({"1016": "C"}), support={"munitions": ["mines", "cluster"]}, hex="1015")
    fight.battle.play(0, {"type": "strike", "munition": "mines", "hex": "1016"})
    fight.load(strike=[1, 1, 1]).round().battle.play(
        0, {"type": "strike", "munition": "cluster", "hex": "1015", "clear": True}
    )
    assert [(field["hex"], field["cleared"]) for field in fight.round().battle.view(1)["minefields"]] == [
        ("1015", True)
    ]


@pytest.mark.parametrize(
    ("symbol", "fires", "smoke"), [("w", ["1015"], ["1015"]), ("S", [], ["1015"]), ("C", [], [])]
)
def test_an_incendiary_strike(symbol, fires, smoke):
    view = strike("incendiary", map=chart({"1015": symbol}), hex="1015").load(strike=1).round().battle.view(0)
    assert (view["fires"], view["smoke"]) == (fires, smoke)


@pytest.mark.parametrize(
    ("target", "spotter", "weather", "total"),
    [
        (at(SLAB, "1016", 4, 1), "0130", {}, 20),
        (at(SLAB, "1016", 4, 1), "1019", {}, 60),
        (at(SLAB, "1016"), "0130", {}, 60),
        (at(SLAB, "1016"), "0130", {"radiation": 1}, 40),
        (at(SLAB, "1016"), "0130", {"jamming": True}, 40),
        (at(tank("GF CK GD"), "1016"), "0130", {}, 30),
        (at("building", "1016"), "0130", {}, 80),
    ],
)
def test_the_accuracy_of_a_precision_strike(target, spotter, weather, total):
    fight = strike(
        "penetrator", [target, FAR_AWAY], chart({"1016": "C"}), [at("infantry", spotter)], weather, target=1
    )
    event = fight.round().events("strike")[0]
    assert (sum(amount for _, amount in event["accuracy"]), fight.events("damage")) == (total, [])


@pytest.mark.parametrize(
    ("munition", "profile", "points"),
    [
        ("penetrator", "drill", 6),
        ("high-explosive", "explode", 6),
        ("flechette", "scatter", 6),
        ("tandem", "tandem", 8),
    ],
)
def test_precision_munitions_come_from_the_scenarios_direction(munition, profile, points):
    event = strike(munition, [at(SLAB, "1016", 2)], target=1).load(strike=50).round().events("damage")[0]
    assert (event["profile"], event["strength"], event["face"]) == (profile, points, 3)


@pytest.mark.parametrize(("level", "rings"), [(3, {3: 1, 2: 6, 1: 12}), (4, {4: 1, 3: 6, 2: 12, 1: 18})])
def test_t20_a_nuclear_strike_leaves_rings_of_radiation_fire_and_a_crater(level, rings):
    fight = strike("nuclear", map=chart({"1013": "w", "1015": "W"}), support={"nuclear": level}, hex="1015")
    view = fight.load(strike=1).round(5).battle.view(0)
    assert (Counter(view["radiation"].values()), view["fires"], view["scars"]) == (
        rings,
        ["1013"],
        {"1015": "crater"},
    )


def test_a_nuclear_strike_beside_water_leaves_a_lake():
    assert strike("nuclear", map=chart(LAKE), hex="1017").load(strike=1).round().battle.view(0)["scars"] == {
        "1017": "water"
    }


def nuked(target, profile, level=2, **script):
    design = tank("m CK GD", m={"code": "ML", "load": {f"nuke-{level}": 1}})
    fight = Fight([at(design, "1020")], [at(target, "1014", 4), FAR_AWAY]).load(**script).seal()
    return fight.fire(0, 1, ammo=f"nuke-{level}", profile=profile)


def test_a_contact_burst_burns_every_facing_component_after_twenty_points_a_level_of_shield():
    assert damaged(nuked(SLAB, "contact", to_hit=50).units[1]) == {(0, -1): 2, (1, -1): 2, (-1, 0): 2}
    fight = nuked(tank("SH4 SH4/SH4 CK GD/SH4 SH4"), "contact", 1, to_hit=50)
    assert (fight.events("shot")[0]["shields"], fight.events("shot")[0]["points"]) == (20, 0)


def test_an_air_burst_evades_point_defence_and_only_irradiates():
    assert nuked(tank("PB CK GD"), "contact").stage == "intercept"
    fight = nuked(tank("PB CK GD"), "air-burst", 1, to_hit=50)
    assert (damaged(fight.units[1]), fight.battle.view(0)["radiation"]) == ({}, {"1014": 1})


@pytest.mark.parametrize(("level", "fallen"), [(1, 0), (2, 1), (3, 2), (4, 3)])
def test_what_each_level_of_radiation_kills(level, fallen):
    units = ["infantry", "lav", "main-battle-tank", SLAB, tank("DF4 CK GD"), tank("SH2 CK GD")]
    fight = Fight(
        [at(unit, "1020") for unit in units], [at(tank("SH2 CK GD"), "1001")], weather={"radiation": level}
    )
    assert [fight.round().status(0) != "active"] + [fight.status(n) != "active" for n in range(1, 6)] == [
        n < fallen for n in range(6)
    ]


def test_radiation_is_checked_on_entry():
    fight = strike("nuclear", south=[at("jump-infantry", "1017"), HOME], support={"nuclear": 3}, hex="1015")
    fight.load(strike=1).round().order(0, "1016 1017").round()
    assert (fight.status(0), fight.hex(0)) == ("destroyed", "1016")


def test_shell_smoke_drifts_for_three_rounds():
    fight = strike("smoke", weather={"wind": 1}, hex="1015").load(strike=1)
    assert [fight.round().battle.view(0)["smoke"] for _ in range(4)] == [["1015"], ["1014"], ["1013"], []]
