"""The template, the profiles, shields, armour and criticals, one attack at a time."""

import pytest

from hardpoint.games.frozen_thunder.play.combat.rolls import DIRECT_HIT, MISS, ON_TARGET, Rolls, outcome_of
from hardpoint.games.frozen_thunder.play.damage import shields
from hardpoint.games.frozen_thunder.play.damage.component_damage import condition
from hardpoint.games.frozen_thunder.play.model import template
from hardpoint.games.frozen_thunder.play.model.unit import NO_HELM, NO_POWER, NO_SHIELDS
from hardpoint.geometry.hexes import disc, q_of, r_of
from tests.frozen_thunder.helpers import Loaded, cells, damaged, hit, lone, set_hits, tank

# Five lanes, three deep in the middle. The front cells are (-2,0) (-1,-1) (0,-1) (1,-2) (2,-2).
BLOCK = tank("CB CB CB/CB CB CB CB/CK CB GD/CB CB CB CB/CB CB CB")
WHOLE = {spot: index for index, spot in enumerate(disc(template.CENTRE, 9))}


def test_t1_the_dice_conventions():
    assert Rolls(Loaded(lane__first_die=10, lane__second_die=9)).lane(False) == 19
    assert [outcome_of(roll, 80) for roll in (3, 10, 11, 30, 80, 81, 100)] == [
        DIRECT_HIT, DIRECT_HIT, ON_TARGET, ON_TARGET, ON_TARGET, MISS, MISS,
    ]  # fmt: skip
    assert (outcome_of(5, 10), outcome_of(100, 100)) == (ON_TARGET, ON_TARGET)


@pytest.mark.parametrize(
    ("face", "first"), list(enumerate([(0, -9), (9, -9), (9, 0), (0, 9), (-9, 9), (-9, 0)]))
)
def test_the_lanes_of_each_face(face, first):
    lanes, spots = template.lay_lanes(WHOLE, face, 0), list(WHOLE)
    assert [len(lanes[lane]) for lane in range(2, 21)] == [19 - abs(lane - 11) for lane in range(2, 21)]
    assert (q_of(spots[lanes[11][0]]), r_of(spots[lanes[11][0]])) == first
    assert lanes[14] == template.lay_lanes(WHOLE, (face + 3) % 6, 0)[14][::-1]


@pytest.mark.parametrize(("lanes", "chance"), [(1, 10), (3, 28), (5, 44), (7, 58), (9, 70), (11, 80)])
def test_how_often_a_hull_of_each_width_is_struck(lanes, chance):
    lines = ["CB" if (line - lanes // 2) % 2 == 0 else "CB CB" for line in range(lanes)]
    assert lone(tank("/".join(lines))).design.widths[0] == chance


def test_a_drill_passes_through_wrecks_and_blows_through():
    unit = lone(BLOCK)
    hit(unit, 4, "drill", lanes=[11])
    assert damaged(unit) == {(0, -1): 3, (0, 0): 1}
    assert hit(unit, 20, "drill", lanes=[11]).points() == 5
    assert hit(unit, 3, "drill", lanes=[11]).points() == 0


def test_a_component_is_disabled_then_damaged_then_destroyed():
    unit = lone(BLOCK)
    cockpit, states = cells(unit, "CK")[0], []
    for _ in range(3):
        hit(unit, 1, "drill", lanes=[11])
        states.append(condition(unit, cockpit))
    assert states == ["disabled", "damaged", "destroyed"]


def test_a_sweep_walks_onto_the_hull_and_off_the_template():
    unit = lone(BLOCK)
    hit(unit, 4, "sweep", lanes=[15], direction_of_sweep=5)
    assert damaged(unit) == {(2, -2): 1, (1, -2): 1}
    assert hit(unit, 5, "sweep", lanes=[19], direction_of_sweep=6).lanes == [19, 20]


def test_each_point_of_a_scatter_has_its_own_lane_and_a_direct_hit_rolls_again_for_each_that_misses():
    unit = lone(BLOCK)
    hit(unit, 3, "scatter", direct=True, lanes=[3, 9, 18, 9, 2, 13])
    assert damaged(unit) == {(-2, 0): 2, (2, -2): 1}
    unit = lone(BLOCK)
    hit(unit, 3, "scatter", lanes=[3, 9, 18])
    assert damaged(unit) == {(-2, 0): 1}


@pytest.mark.parametrize(
    ("points", "side", "centre"),
    list(
        zip(
            range(1, 13),
            [0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3],
            [1, 2, 1, 2, 3, 4, 3, 4, 5, 6, 5, 6],
            strict=True,
        )
    ),
)
def test_the_shares_of_an_explosion(points, side, centre):
    unit = lone(BLOCK)
    hit(unit, points, "explode", lanes=[11])
    by_lane = [sum(hits for (q, _), hits in damaged(unit).items() if q == lane) for lane in (-1, 0, 1)]
    assert by_lane == [side, centre, side]


def test_an_explosion_in_an_empty_lane_misses_and_a_share_beside_the_hull_is_lost():
    assert hit(lone(BLOCK), 9, "explode", lanes=[14]).points() == 0
    assert hit(lone(BLOCK), 9, "explode", lanes=[13]).points() == 7


def test_an_enveloping_torpedo_goes_round_the_outline_both_ways_and_once_only():
    unit = lone(tank("CB CB/CK CB GD/CB CB"))
    hit(unit, 3, "envelop", lanes=[11])
    assert damaged(unit) == {(0, -1): 1, (1, -1): 1, (-1, 0): 1}
    unit = lone(tank("CB CB/CK CB GD/CB CB"))
    assert hit(unit, 9, "envelop", lanes=[11]).points() == 6
    assert (0, 0) not in damaged(unit)


def test_a_tandem_charge_bursts_where_it_has_drilled():
    unit = lone(BLOCK)
    hit(unit, 8, "tandem", lanes=[11])
    assert damaged(unit) == {(0, -1): 3, (0, 0): 3, (-1, -1): 1, (1, -2): 1}


def test_the_turret_is_rolled_for_only_where_it_overlaps_the_hull():
    design = tank("CK TM GD", "AR6 AR6/AR6/. .")
    unit = lone(design)
    hit(unit, 1, "drill", lanes=[11], turret_or_hull=3)
    hit(unit, 1, "drill", lanes=[11], turret_or_hull=4)
    hit(unit, 1, "drill", lanes=[12])
    assert damaged(unit) == {("turret", 0, 0): 1, (0, -1): 1, ("turret", 1, -1): 1}


def test_a_turned_turret_lies_across_other_lanes():
    unit = lone(tank("CK TM GD", "AR6 AR6 ."))
    assert hit(unit, 1, "drill", lanes=[12]).points() == 0
    unit.turret = 1
    hit(unit, 1, "drill", lanes=[12])
    assert damaged(unit) == {("turret", 0, -1): 1}


def test_armour_only_loses_points():
    unit = lone(tank("AR6 CK GD"))
    hit(unit, 5, "drill", lanes=[11])
    assert condition(unit, 0) == "working"
    hit(unit, 2, "drill", lanes=[11])
    assert damaged(unit) == {(0, -1): 6, (0, 0): 1}


def test_resistant_armour_cancels_a_point_and_is_never_removed():
    unit = lone(tank("AX AX CK GD ."))
    for profile in ("sweep", "scatter", "drill"):
        assert hit(unit, 1, profile, lanes=[11]).points() == 0
    hit(unit, 3, "drill", lanes=[11])
    assert damaged(unit) == {(0, 0): 2}


def test_a_loaded_rack_explodes_on_its_own_layer():
    design = tank("x CB/CB CK GD/. .", "CB", x={"code": "XO", "load": {"missile-1": 1}})
    unit = lone(design)
    hit(unit, 1, "drill", lanes=[12])
    assert damaged(unit) == {(1, -1): 1, (1, 0): 1, (0, -1): 1, (0, 0): 1}
    unit = lone(design)
    unit.ammo = [0]
    hit(unit, 1, "drill", lanes=[12])
    assert damaged(unit) == {(1, -1): 1}


def test_a_destroyed_magazine_loses_its_contents_without_exploding():
    unit = lone(tank("M ML CK", M={"code": "MZ", "load": {"missile-1": 50}}))
    hit(unit, 2, "drill", lanes=[11])
    assert unit.ammo == [50]
    hit(unit, 1, "drill", lanes=[11])
    assert (unit.ammo, damaged(unit)) == ([0], {(0, -1): 3})


def test_t7_two_beams_against_three_points_of_shield():
    unit = lone(tank("CB CB CB/CB CB CB CB/CK SH3 GD/CB CB CB CB/CB CB CB"))
    assert hit(unit, 4, "sweep", lanes=[9]).points() == 1
    assert hit(unit, 4, "sweep", lanes=[9], direction_of_sweep=6).points() == 4


def test_shields_drain_one_at_a_time_whatever_the_lane():
    unit = lone(tank("SH3 SH4 CK GD ."))
    hit(unit, 4, "drill")
    assert (unit.hits[:2], shields.strength(unit, 0)) == ([1, 0], 3)
    set_hits(unit, SH4=1)
    assert shields.strength(unit, 0) == 0


def test_a_deflector_covers_one_face_and_comes_before_the_shield():
    unit = lone(tank("SH2 DF4 CK GD ."))
    unit.deflectors = [1]
    assert [shields.strength(unit, face) for face in range(6)] == [2, 6, 2, 2, 2, 2]
    hit(unit, 3, "drill", face=2)
    assert [shields.strength(unit, face) for face in (0, 1)] == [2, 3]
    assert hit(unit, 3, "drill", face=5, lanes=[2]).absorbed == 2
    assert shields.strength(unit, 1) == 1


def test_an_advanced_shield_is_twice_as_strong_against_its_family():
    design = tank("X CK GD", X={"code": "SX", "tuned": "beam"})
    assert hit(lone(design), 9, "drill", family="beam", lanes=[2]).absorbed == 8
    assert hit(lone(design), 9, "drill", family="gauss", lanes=[2]).absorbed == 4


@pytest.mark.parametrize(("generators", "chance"), [(1, 5), (3, 15), (13, 60)])
def test_flicker_shields_stop_a_whole_attack(generators, chance):
    design = tank(" ".join(["SF"] * generators + ["CK", "GD"]))
    assert hit(lone(design), 9, "drill", flicker_shield=chance).flickered
    assert hit(lone(design), 1, "drill", flicker_shield=chance + 1, lanes=[11]).points() == 1


SALEM = tank(
    "CB SH2 GD/s SH2 GD GD/AR4 SH2 CK EN CK/b m SH2 SH2/AR4 CB CB",
    s="SH2", b="BM", m="ML",
)  # fmt: skip


def salem_after_the_beams():
    unit = lone(SALEM)
    assert hit(unit, 8, "sweep").absorbed == 8
    assert (shields.strength(unit, 0), sum(unit.hits)) == (4, 4)
    report = hit(unit, 8, "sweep", direct=True, lanes=[15, 12], direction_of_sweep=1)
    assert (report.absorbed, report.lanes) == (4, [12, 11, 10, 9])
    return unit


def test_t8_salem():
    unit = salem_after_the_beams()
    hit(unit, 3, "drill", lanes=[10])
    assert hit(unit, 3, "drill", lanes=[8]).points() == 0
    hits = {name: [unit.hits[cell] for cell in cells(unit, name)] for name in ("AR4", "s", "b", "m")}
    assert hits == {"AR4": [1, 1], "s": [2], "b": [3], "m": [1]}


def test_t8_salem_with_an_explosive_missile():
    unit = salem_after_the_beams()
    hit(unit, 3, "explode", lanes=[10])
    assert [unit.hits[cell] for name in ("AR4", "b", "m") for cell in cells(unit, name)] == [2, 2, 2, 0]


SCORPIO = tank(
    "GD CB CB/GD CB CB CB/GD CB TM SH2 SH2/GD CK SH2 CK/a a CB",
    "s CB/c M CB/AR4 CB",
    a="AB",
    s="SH2",
    c="SH2",
    M="MZ",
)


def test_t9_scorpio_with_its_shields_down():
    unit = lone(SCORPIO)
    unit.faults = NO_SHIELDS
    hit(unit, 5, "sweep", face=1, lanes=[10], direction_of_sweep=6, turret_or_hull=[4, 4, 4])
    assert [unit.hits[cell] for cell in cells(unit, "GD")] == [1, 1, 1, 1]
    hit(unit, 5, "drill", lanes=[9])
    assert [unit.hits[cell] for cell in cells(unit, "a")] == [3, 2]
    hit(unit, 5, "explode", lanes=[11], turret_or_hull=3)
    assert [unit.hits[cells(unit, name)[0]] for name in ("c", "s", "AR4", "M")] == [3, 1, 1, 0]


def test_t9_five_points_of_sweep_disable_five_components_and_halve_the_speed():
    unit = lone(tank("CB CB CB/GD CB CB CB/GD CB CK CK GD/CB CK CB CB/CB CB CB CB CB"))
    assert not unit.at_half_power()
    hit(unit, 5, "sweep", lanes=[9], direction_of_sweep=6)
    assert (list(damaged(unit).values()), unit.at_half_power()) == ([1] * 5, True)


def test_t9_scorpio_with_its_shields_up():
    unit = lone(SCORPIO)
    assert [hit(unit, 5, profile).absorbed for profile in ("sweep", "drill")] == [5, 5]
    assert [unit.hits[cell] for cell in cells(unit, "SH2")] == [1] * 5
    hit(unit, 5, "explode", lanes=[11], turret_or_hull=3)
    assert [unit.hits[cells(unit, name)[0]] for name in ("c", "s", "AR4", "M")] == [3, 2, 1, 1]


# A ring around the cockpit. Cells count in the order drawn, so the cockpit is the fourth.
RING = tank("CB GD/AR4 CK SH4/CB CQ")


def critical(table, roll, design=RING, **script):
    unit = lone(design)
    hit(unit, 2, "drill", critical=table, special_effect=10, **{f"{table}_table": roll}, **script)
    return unit


def test_a_critical_needs_contact_and_five_in_a_hundred_for_each_raw_point():
    assert hit(lone(RING), 2, "drill", critical="meson", special_effect=11).critical == ""
    assert hit(lone(RING), 2, "drill", critical="meson", special_effect=10).critical != ""
    assert hit(lone(BLOCK), 20, "drill", critical="meson", lanes=[2]).critical == ""


@pytest.mark.parametrize(
    ("roll", "faults"), [(25, NO_HELM), (26, NO_POWER), (75, NO_SHIELDS), (76, NO_HELM | NO_POWER)]
)
def test_the_disabling_table(roll, faults):
    assert critical("disabling", roll).next_faults == faults


def test_an_auxiliary_bridge_stands_one_computer_failure_in_a_round():
    unit = critical("disabling", 90, tank("CB GD/AR4 CI SH4/CB CQ"))
    assert not unit.next_faults & (NO_HELM | NO_POWER)
    hit(unit, 2, "drill", critical="disabling", special_effect=1, disabling_table=90)
    assert unit.next_faults & NO_HELM and unit.next_faults & NO_POWER


@pytest.mark.parametrize(
    ("table", "roll", "pick", "hits", "burning"),
    [
        ("thermal", 25, 3, [0, 0, 0, 1, 0, 0, 0], 0),
        ("thermal", 26, 4, [0, 0, 0, 2, 0, 0, 0], 1),
        ("meson", 20, 1, [2, 0, 0, 0, 0, 0, 0], 0),
        ("meson", 21, 2, [0, 0, 0, 0, 0, 0, 2], 0),
        ("gravitic", 25, [], [0, 2, 0, 0, 0, 0, 0], 0),
        ("gravitic", 50, 4, [0, 0, 0, 0, 2, 0, 0], 0),
        ("gravitic", 51, [], [0, 0, 0, 2, 0, 0, 0], 0),
    ],
)
def test_criticals_on_one_component(table, roll, pick, hits, burning):
    unit = critical(table, roll, random_component=pick)
    assert (unit.hits, len(unit.burning)) == (hits, burning)


@pytest.mark.parametrize(
    ("table", "roll", "middle", "neighbours", "burning"),
    [
        ("thermal", 51, 2, 1, 2),
        ("thermal", 76, 2, 2, 3),
        ("meson", 41, 3, 1, 0),
        ("meson", 81, 3, 4, 0),
        ("gravitic", 76, 2, 3, 0),
    ],
)
def test_criticals_that_reach_neighbours(table, roll, middle, neighbours, burning):
    unit = critical(table, roll, random_component=4)
    assert (unit.hits[3], sum(unit.hits) - middle, len(unit.burning)) == (middle, neighbours, burning)


def test_a_random_pick_may_be_wasted_on_a_wreck():
    unit = lone(RING)
    set_hits(unit, CB=3)
    report = hit(unit, 2, "drill", critical="meson", special_effect=1, meson_table=1, random_component=1)
    assert (report.critical, report.points()) == ("inner hit", 0)


def test_a_small_unit_takes_an_attack_whole_and_ignores_criticals():
    unit = lone("main-battle-tank")
    report = hit(unit, 3, "sweep", critical="meson")
    assert (report.wounds, report.critical, unit.is_wrecked()) == (3, "", False)
    hit(unit, 1, "drill")
    assert unit.is_wrecked()
