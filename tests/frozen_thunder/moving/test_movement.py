"""Orders, the movement table, each kind of unit's limits, and danger."""

import random

import pytest

import hardpoint
from hardpoint.engine.battle import referee_of
from hardpoint.games.frozen_thunder.play.movement import routes
from hardpoint.games.frozen_thunder.play.movement.move_types import MOVE_PHASES
from hardpoint.games.frozen_thunder.play.turn import plotting
from hardpoint.geometry.hexes import from_label
from tests.frozen_thunder.helpers import (
    FAR_AWAY,
    GAME,
    HOME,
    Fight,
    at,
    chart,
    damaged,
    northward,
    scenario,
    tank,
)

BOOK_TABLE = """
    ...........x .....x.....x ...x...x...x ..x..x..x..x ..x..x.x.x.x .x.x.x.x.x.x
    .x.xx.xx.x.x .xx.xx.xx.xx .xxx.xxx.xxx .xxxxx.xxxxx .xxxxxxxxxxx xxxxxxxxxxxx
"""
SLAB = tank("AR6 AR6/AR6 CK GD/AR6 AR6")
RAILS = {"rail": "1002 1028"}


def phases_moved(fight, unit):
    return [e["phase"] for e in fight.events("moves") for m in e["moves"] if m["unit"] == unit and m["path"]]


@pytest.mark.parametrize(("speed", "row"), list(enumerate(BOOK_TABLE.split(), 1)))
def test_a_unit_moves_on_the_phases_of_the_books_table(speed, row):
    fight = Fight([at(SLAB, "1020", speed=speed)]).order(0, northward("1020", speed)).round()
    assert phases_moved(fight, 0) == [phase for phase, mark in enumerate(row, 1) if mark == "x"]
    assert fight.hex(0) == f"10{20 - speed:02}"


def test_t2_the_sample_order_sheet():
    fight = Fight(
        [at(SLAB, "1123", speed=5), at(SLAB, "1323", speed=5), at("infantry", "1018")],
        second={"minefields": [{"at": "1320"}]},
    )
    fight.order(0, northward("1123", 6), facing=1).order(1, northward("1323", 6), facing=1).order(
        2, "1019"
    ).round()
    assert [phases_moved(fight, unit) for unit in range(3)] == [[2, 4, 6, 8, 10, 12]] * 2 + [[12]]
    assert [fight.hex(unit) for unit in range(3)] == ["1117", "1317", "1019"]
    log = fight.battle.events(0)
    found = next(place for place, event in enumerate(log) if event["kind"] == "mines_found")
    assert (log[found - 1]["phase"], log[found + 1]["unit"]) == (6, 1)


@pytest.mark.parametrize(("turns", "facings"), [("RRR", [2, 3, 4]), ("RLL", [2, 1, 6])])
def test_t3_turning_on_the_spot(turns, facings):
    fight = Fight([at("main-battle-tank", "1020")])
    fight.order(0, speed=0, plot=dict(zip((4, 8, 12), turns, strict=True))).round()
    seen = [(event["phase"], event["moves"][0]["facing"]) for event in fight.events("moves")]
    assert seen == list(zip((4, 8, 12), facings, strict=True))


@pytest.mark.parametrize(
    ("speed", "plot", "words"),
    [
        (2, {6: "RF", 12: "F"}, "phase 6 in 1020: .*only on phases 4, 8 and 12.*3.0 Movement"),
        (3, {4: "F", 8: "F"}, "phase 12 in 1018: .*must move"),
        (3, {4: "F", 5: "F", 8: "F"}, "phase 5 in 1019: .*no step"),
        (3, {4: "RFR", 8: "F", 12: "F"}, "twice in one phase"),
        (3, {4: "FR", 5: "R", 8: "F", 12: "F"}, "phase 5 in 1019: .*straight for long enough.*3.6"),
        (3, {4: "2", 8: "F", 12: "F"}, "only into the hex that it faces"),
        (7, {}, "speed 3, and its new speed must be 0 to 6, not 7.*3.6"),
        (0, {5: "U"}, "changes height"),
        (0, {4: "D"}, "no open water"),
    ],
)
def test_an_impossible_order_is_refused_with_its_hex_and_rule(speed, plot, words):
    Fight([at(SLAB, "1020", speed=3)]).refused(words, "order", 0, speed=speed, plot=plot)


@pytest.mark.parametrize(("speed", "straight"), [(3, 1), (5, 1), (6, 2), (8, 2), (9, 3), (11, 3), (12, 4)])
@pytest.mark.parametrize("second", ["RF", ">"])
def test_the_turn_modes(speed, straight, second):
    def plot(gap):
        steps = dict.fromkeys(MOVE_PHASES[speed], "F")
        return {**steps, MOVE_PHASES[speed][0]: "<", MOVE_PHASES[speed][1 + gap]: second}

    fight = Fight([at(SLAB, "0828", speed=speed)])
    fight.refused("straight for long enough", "order", 0, speed=speed, plot=plot(straight - 1))
    fight.order(0, speed=speed, plot=plot(straight))


def test_the_straight_run_carries_over_to_the_next_round():
    fight = Fight([at(SLAB, "1028", speed=6)])
    fight.order(0, speed=6, plot={**dict.fromkeys(range(2, 12, 2), "F"), 12: "RF"}).round()
    steps = dict.fromkeys(range(2, 13, 2), "F")
    fight.refused("straight", "order", 0, speed=6, plot={**steps, 2: "LF"})
    fight.order(0, speed=6, plot={**steps, 2: "FL"})


def test_a_side_slip_shifts_a_hex_and_keeps_the_facing():
    fight = Fight([at(SLAB, "1020", speed=3)]).order(0, speed=3, plot={4: "F", 8: "U>", 12: "F"}).round()
    assert (fight.hex(0), fight.units[0].facing, fight.units[0].height) == ("1118", 0, 1)


def test_a_path_is_turned_into_turns_or_slips_by_its_facing():
    fight = Fight([at(SLAB, "1020", speed=3)])
    assert ">" in fight.order(0, "1019 1018 1118", facing=1).units[0].order.plot.written()
    assert fight.order(0, "1019 1018 1118").units[0].order.facing == 1
    fight.refused("from 1019 into 1020: .*turn that sharply", "order", 0, "1019 1020 1021")
    fight.refused("1017 is not next to 1019", "order", 0, "1019 1017")


@pytest.mark.parametrize(
    ("unit", "symbol", "speed", "words"),
    [
        (SLAB, "W", 1, "from 1020 into 1019: .*heavy woods.*3.6"),
        ("infantry", "~", 1, "cannot enter water.*3.1"),
        ("jump-infantry", "~", 1, "cannot enter water"),
        ("ammo-crawler", "S", 1, "cannot enter swamp.*3.2"),
        ("ammo-crawler", "m", 1, "cannot enter marsh"),
        ("main-battle-tank", "W", 1, "cannot enter heavy woods"),
        ("main-battle-tank", "~", 1, "cannot enter water"),
        ("lav", "W", 1, "cannot enter heavy woods.*3.3"),
        ("lav", "S", 2, "only at speed 1"),
        ("lav", "s", 2, "only at speed 1"),
        ("main-battle-tank", "*", 2, "only at speed 1"),
        ("jump-infantry", "i", 2, "only at speed 1"),
        ("infantry", "W", 1, None),
        ("marines", "~", 1, None),
        ("main-battle-tank", "S", 2, None),
        ("main-battle-tank", "s", 2, None),
        ("lav", "S", 1, None),
        ("lav", "i", 1, None),
        (SLAB, "~", 2, None),
    ],
)
def test_where_each_unit_may_go(unit, symbol, speed, words):
    fight = Fight([at(unit, "1020")], map=chart({"1019": symbol}))
    if words:
        fight.refused(words, "order", 0, northward("1020", speed))
    else:
        assert fight.order(0, northward("1020", speed)).round().hex(0) == f"10{20 - speed}"


@pytest.mark.parametrize(
    ("unit", "crosses"), [("infantry", False), ("lav", False), (SLAB, False), ("jump-infantry", True)]
)
def test_cliffs_and_slopes(unit, crosses):
    fight = Fight([at(unit, "1020")], map=chart(levels={"1019": 2, "1120": 1}))
    fight.order(0, "1120")
    if crosses:
        assert fight.order(0, "1019").round().hex(0) == "1019"
    else:
        fight.refused("cliff", "order", 0, "1019")


def test_popping_up_clears_woods_and_cliffs_without_danger():
    fight = Fight([at(SLAB, "1020")], map=chart({"1019": "W", "1018": "C", "1017": "W"}, {"1019": 3}))
    fight.refused("heavy woods", "order", 0, speed=3, plot={4: "UF", 8: "F", 12: "FD"})
    fight.order(0, "1019 1018 1017", pop_up=True).round()
    assert (fight.hex(0), fight.events("danger")) == ("1017", [])


def test_a_river_stops_vehicles_but_for_a_bridge_and_infantry_ford_it():
    river = {"river": "0119 2019"}
    fight = Fight([at("lav", "1020"), at("infantry", "1020")], map=chart(**river))
    fight.refused("no bridge.*5.0", "order", 0, "1019")
    fight.order(1, "1019")
    Fight([at("lav", "1020")], map=chart(**river, road="1025 1015")).order(0, "1019 1018")


def test_a_road_cancels_bans_and_danger():
    fight = Fight([at("lav", "1020")], map=chart({"1019": "W", "1018": "C"}, road="1025 1015"))
    assert fight.order(0, "1019 1018").round().events("danger") == []


def test_turns_at_full_speed_on_tracks_and_wheels():
    fight = Fight([at("main-battle-tank", "1020"), at("lav", "1020")])
    two, three = {4: "R", 6: "F", 8: "R", 12: "F"}, {4: "R", 6: "F", 8: "R", 12: "RF"}
    fight.refused("only one turn", "order", 0, speed=2, plot=two)
    fight.order(0, speed=1, plot={4: "R", 8: "R", 12: "RF"}).order(1, speed=2, plot=two)
    fight.refused("only two turns", "order", 1, speed=2, plot=three)
    fight.refused("side-slip", "order", 1, speed=1, plot={12: "<"})


def test_a_civilian_keeps_to_roads_and_sand_and_risks_each_city_hex():
    map = chart({"1019": "C", "1018": "C", "1120": "s"}, road="1025 1015")
    fight = Fight([at("civilian", "1020")], map=map)
    fight.refused("leave the road", "order", 0, "0920")
    fight.order(0, "1120").order(0, "1019 1018 1017").load(danger=[4, 3], danger_effect=8).round()
    assert (len(fight.events("danger")), fight.status(0)) == (2, "destroyed")


@pytest.mark.parametrize(
    ("unit", "symbol", "speed", "rolls"),
    [
        ("jump-infantry", "W", 2, True),
        ("jump-infantry", "S", 2, True),
        ("jump-infantry", "w", 2, False),
        ("jump-infantry", "C", 2, False),
        ("main-battle-tank", "w", 2, True),
        ("main-battle-tank", "S", 2, True),
        ("main-battle-tank", "C", 1, False),
        ("lav", "C", 2, True),
        (SLAB, "w", 2, True),
        (SLAB, "m", 2, True),
        (SLAB, "C", 1, False),
        ("recon-drone", "w", 3, True),
        ("recon-drone", "w", 2, False),
    ],
)
def test_who_makes_a_danger_roll(unit, symbol, speed, rolls):
    fight = (
        Fight([at(unit, "1020"), HOME], map=chart({"1019": symbol}))
        .order(0, northward("1020", speed))
        .round()
    )
    assert len(fight.events("danger")) == rolls


@pytest.mark.parametrize(
    ("unit", "roll", "limit", "wounds"),
    [
        ("lav", 3, 1, 0),
        ("lav", 4, 0, 0),
        ("lav", 7, 1, 1),
        ("main-battle-tank", 7, 0, 0),
        ("main-battle-tank", 9, 1, 1),
    ],
)
def test_the_danger_effects(unit, roll, limit, wounds):
    fight = Fight([at(unit, "1020")], map=chart({"1019": "w"})).order(0, "1019 1018")
    fight.load(danger=3, danger_effect=roll).round()
    assert (fight.hex(0), fight.units[0].wounds) == ("1019", wounds)
    fight.refused("3.8 Danger", "order", 0, northward("1019", limit + 1))
    if limit == 0:
        fight.refused("mishap has stopped it", "order", 0, facing=2)
    fight.round().order(0, "1018 1017")


def test_jump_infantry_take_two_off_the_effect_and_a_drone_is_destroyed():
    fight = Fight([at("jump-infantry", "1020"), at("recon-drone", "1020")], map=chart({"1019": "S"}))
    fight.order(0, "1019 1018").order(1, "1019 1018 1017").load(danger=[1, 1], danger_effect=10).round()
    assert (fight.units[0].wounds, fight.status(0), fight.status(1)) == (1, "active", "destroyed")


@pytest.mark.parametrize(("step", "hex", "cell"), [("F", "1019", (0, -1)), (">", "1120", (1, -1))])
def test_a_grav_mishap_drills_its_speed_into_the_leading_face(step, hex, cell):
    fight = Fight([at(SLAB, "1020", speed=3)], map=chart({hex: "w"}))
    fight.order(0, speed=3, plot={4: step, 8: "F", 12: "F"}).load(danger=3, lanes=[11]).round()
    assert (damaged(fight.units[0]), fight.units[0].speed) == ({cell: 3}, 3)


def test_under_water_at_speed_one_and_a_crash_at_two():
    lake = chart(dict.fromkeys(["1019", "1018", "1017"], "~"))
    fight = Fight([at(SLAB, "1020")], map=lake).order(0, speed=1, plot={12: "FD"}).round()
    assert fight.units[0].height == -1
    fight.refused("must be 0 to 1", "order", 0, "1018 1017")
    fight.refused("only in open water", "order", 0, speed=1, plot={12: "RF"})
    fight = Fight([at(SLAB, "1020")], map=lake).order(0, speed=2, plot={6: "FD", 12: "F"}).round()
    assert (damaged(fight.units[0]), fight.hex(0)) == ({(0, -1): 2, (1, -1): 2, (-1, 0): 2}, "1019")


def test_t4_a_train_takes_three_hexes_to_stop_and_may_then_reverse():
    fight = Fight([at("train", "1020", speed=3)], map=chart(**RAILS))
    fight.refused("must be 2 to 3", "order", 0, "1019")
    fight.refused("stop before it reverses", "order", 0, "1021 1022")
    fight.refused("no rails", "order", 0, "1120 1119")
    fight.order(0, "1019 1018").round().order(0, "1017").round().order(0).round()
    assert fight.hex(0) == "1017"
    assert fight.order(0, "1018").round().hex(0) == "1018"


@pytest.mark.parametrize(("track", "status"), [("rail", "destroyed"), ("double_rail", "active")])
@pytest.mark.parametrize("other", ["1018", "1019"])
def test_trains_pass_only_on_double_track(track, status, other):
    fight = Fight([at("train", "1020", speed=1)], [at("train", other, 4, 1)], chart(**{track: "1002 1028"}))
    fight.round()
    assert fight.status(0) == fight.status(1) == status


@pytest.mark.parametrize(("task", "status"), [({}, "active"), ({"task": "block"}, "destroyed")])
def test_a_vehicle_on_the_rails_chooses_whether_it_is_hit(task, status):
    fight = Fight([at("train", "1020", speed=1)], [at("ammo-crawler", "1019"), FAR_AWAY], chart(**RAILS))
    fight.order(1, **task).round()
    assert fight.status(0) == fight.status(1) == status


def test_a_train_that_cannot_stop_runs_off_the_end_of_the_line():
    fight = Fight([at("train", "1003", speed=3), HOME], map=chart(**RAILS)).round()
    assert fight.status(0) == "destroyed"


def test_a_warship_goes_any_way_but_astern_or_stays_and_turns():
    fight = Fight(
        [at("corvette", "1020"), HOME], [FAR_AWAY], chart({"0130": ".", "2030": ".", "1019": "."}, ground="~")
    )
    fight.refused("astern.*3.5", "order", 0, "1021")
    fight.refused("leave the water", "order", 0, "1019")
    fight.refused("must be 0 to 1", "order", 0, "1120 1119")
    fight.order(0, facing=4).order(0, "1121").round()
    assert (fight.hex(0), fight.units[0].facing) == ("1121", 2)


def test_a_ship_follows_a_river():
    assert (
        Fight([at("corvette", "1020")], map=chart(river="1025 1015")).order(0, "1019").round().hex(0)
        == "1019"
    )


def test_a_tanker_takes_three_rounds_to_start_and_turns_every_other_round():
    fight = Fight([at("tanker", "1020")], map=chart({"2030": "."}, ground="~"))
    for _ in range(2):
        fight.refused("must be 0, not 1", "order", 0, "1019")
        fight.order(0, task="engines").round()
    fight.refused("only one turn", "order", 0, facing=3)
    fight.order(0, "1019", facing=2).round()
    fight.refused("must be 1, not 0", "order", 0)
    fight.refused("turned last round", "order", 0, speed=1, plot={12: "FR"})
    fight.round().order(0, speed=1, plot={12: "FR"})


def test_an_aircraft_keeps_its_speed_turns_twice_and_comes_back():
    fight = Fight([at("strike-aircraft", "1010", speed=12)], map=chart({"1009": "W"}))
    ahead = dict.fromkeys(range(1, 13), "F")
    fight.refused("must be 12", "order", 0, "1009")
    fight.refused("only two turns", "order", 0, speed=12, plot={**ahead, 1: "RF", 2: "LF", 3: "<"})
    fight.order(0, speed=12, plot=ahead).round()
    assert (fight.status(0), fight.stage) == ("reserve", "deploy")
    assert fight.seal().status(0) == "active"


def test_a_supersonic_aircraft_moves_or_slips_two_hexes_a_phase():
    fight = Fight([at("supersonic-aircraft", "1028", speed=24)])
    fight.order(0, speed=24, plot={**dict.fromkeys(range(1, 13), "FF"), 1: ">>", 2: ">F"}).round()
    assert (fight.events("moves")[0]["moves"][0]["path"], fight.hex(0)) == (["1128", "1227"], "1306")


def test_a_drone_steps_in_any_directions():
    assert Fight([at("gun-drone", "1020"), HOME]).order(0, "1021 1121 1120").round().hex(0) == "1120"


def test_turrets_turn_a_face_on_every_fourth_phase_until_the_mount_is_hit():
    fight = Fight([at("badger", "1020")], [at("infantry", "1030")])
    fight.order(0, turret=[1, 0, 1]).round()
    assert [(e["phase"], e["turrets"][0]["turret"]) for e in fight.events("turrets")] == [(4, 1), (12, 2)]
    assert fight.round().units[0].turret == 3  # left to itself, it tracks the nearest enemy
    fight.damage(0, TM=1).refused("locked", "order", 0, turret=[1, 0, 0])
    assert fight.order(0, facing=2).round().units[0].turret == 3


def test_a_planned_order_is_legal_and_is_carried_out_as_traced():
    chance = random.Random(4)
    units = [
        at(SLAB, "1020", speed=5),
        at("lav", "0820"),
        at("jump-infantry", "1220"),
        at(SLAB, "0510", 3, 9),
    ]
    woods = {f"{chance.randint(1, 20):02}{chance.randint(1, 19):02}": chance.choice("W~") for _ in range(70)}
    fight = Fight(units, map=chart({**woods, "0510": "."}), quiet_limit=30)
    for _ in range(6):
        ends = []
        for unit in fight.units[:4]:
            goal = from_label(f"{chance.randint(4, 17):02}{chance.randint(4, 27):02}")
            order = routes.plan(fight.state, unit, goal)
            fight.battle.play(0, order.to_json())
            pose = plotting.trace(fight.state, unit, order)[-1]
            ends.append((pose.hex, pose.height))
        fight.round()
        assert [(unit.hex, unit.height) for unit in fight.units[:4]] == ends


def test_a_plan_reaches_any_hex_that_can_be_reached():
    fight = Fight([at(SLAB, "1020", speed=4)])
    order = routes.plan(fight.state, fight.units[0], from_label("1318"), facing=3)
    assert (order.end, order.facing) == (from_label("1318"), 3)


def test_orders_can_be_rewritten_and_stay_secret_until_they_are_done():
    views = []
    for path in ("1019 1018 1017", "1019 1119 1118"):
        battle = hardpoint.new(
            GAME, scenario=scenario([at("badger", "1020")], [at("badger", "1014", 4)]), seed=1
        )
        for written in ("1021", path):
            battle.play(0, {"type": "order", "unit": 0, "path": written.split()})
        battle.play(0, {"type": "seal"})
        seen = [battle.view(1), battle.events(1)]
        battle.play(1, {"type": "seal"})
        assert referee_of(battle).state.phase == 1
        views.append([*seen, battle.view(1), battle.events(1), battle.imagine(1, 5).view(0)])
    assert views[0] == views[1]
