"""Into a campaign's battle and out of it: edges, damage, loads, fates and field repairs."""

import json

import pytest

import hardpoint
from hardpoint.bots.driver import play_out
from hardpoint.content.references import Reference
from hardpoint.engine.battle import Battle, referee_of
from hardpoint.engine.dice import seeded
from hardpoint.engine.referee import start
from hardpoint.games.frozen_thunder.play.model.commanders import MARKSMAN
from hardpoint.games.frozen_thunder.play.model.unit import Status
from hardpoint.games.frozen_thunder.play.movement import edges
from hardpoint.games.frozen_thunder.play.turn import victory
from hardpoint.games.frozen_thunder.scene import notes
from hardpoint.games.frozen_thunder.tools.campaign.rules import FrozenThunderCampaign
from hardpoint.games.frozen_thunder.tools.sheets.forces import forces_of
from hardpoint.games.frozen_thunder.tools.sheets.record import _stores
from hardpoint.geometry.hexes import STEPS
from hardpoint.plugin.campaigns.designs import Fate, Fighter
from hardpoint.plugin.printer import PrintJob
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.tracker import Players
from hardpoint.scene.paper.flow import Tally
from tests.frozen_thunder.helpers import GAME, Fight, at, chart, scenario, tank

RULES = FrozenThunderCampaign()
GUN = tank("g CK GD", g={"code": "GCT", "load": {"shell-3": 10}})  # 7 CP, and 3 of shells
ARMOURED = tank("AR4 g CK GD CB", g={"code": "GCT", "load": {"shell-3": 10}})  # 10 CP, and 3
CARRIER = tank("h CK GD", h={"code": "HG", "load": {"repair-drone": 2}})
SHIP = tank("PD CB BR", type="ship")
LAKE = chart({"1030": "~", "1001": "~"})


def design(unit):
    return RULES.open_design(json.loads(json.dumps(RULES.design(Reference(unit)))))


def terms(**more):
    return json.loads(json.dumps(RULES.terms(Reference(scenario([], [], **more)))))


def mustered(south, north=None, **more):
    forces = [south, north or [Fighter("Foe", design(GUN))]]
    rules = RULES.set_up(terms(**more), forces, ["Us", "Them"])
    return rules, rules.initial_state(), forces


def duel(south, north):
    """A campaign's set-up, with each unit given a hex: 4 apart, on a map that a test can script."""
    rules, _, forces = mustered(south, north)
    sides = rules.setup_json()["scenario"]["sides"]
    placed = [
        [
            unit | at(rules.setup_json()["units"][unit["unit"]], f"{10 + n}{row}", facing)
            for n, unit in enumerate(side["units"])
        ]
        for side, row, facing in zip(sides, (20, 16), (1, 4), strict=True)
    ]
    return Fight(*placed), forces


def outcomes(fight, forces):
    rules = fight.referee.rules
    return RULES.outcomes(rules, fight.state, list(map(rules.read_event, fight.battle.events(None))), forces)


@pytest.mark.parametrize(
    ("edge", "hex", "woods", "gain"),
    [
        ("marksman", "1016", [], 10),
        ("marksman", "1017", [], None),
        ("brawler", "1017", [], 10),
        ("brawler", "1016", [], None),
        ("stalker", "1016", [], None),
        ("stalker", "1016", ["1018"], 20),
        ("stalker", "1016", ["1016"], 20),
        ("stalker", "1016", ["1018", "1016"], 20),
    ],
)
def test_a_gunnery_edge_is_a_named_term_and_decides_the_shot(edge, hex, woods, gain):
    needed = 40 + 20 - 20 * len(woods) + (gain or 0)  # at night, against a stationary tank
    for roll, outcome in ((needed, "on target"), (needed + 1, "miss")):
        ground = chart(dict.fromkeys(woods, "w"))
        fight = Fight([at(GUN, "1020", edges=[edge])], [at(GUN, hex)], ground, weather={"night": True})
        fight.load(to_hit=roll).shoot(0, 1)
        assert fight.accuracy().get(edge) == gain
        assert fight.events("shot")[-1]["outcome"] == outcome


@pytest.mark.parametrize(("speed", "term"), [(2, {}), (3, {"jinker": -10})])
def test_a_jinker_is_harder_to_hit_at_speed(speed, term):
    fight = Fight([at(GUN, "1020")], [at(GUN, "1016", 1, speed, edges=["Jinker"])]).shoot(0, 1)
    assert fight.accuracy() == {"direct fire": 80, **term}


def test_damage_and_spent_rounds_go_in_and_come_out_with_the_new():
    worn = {"0,-2": 1, "0,2": 3, "0,-1 shell-3": 4}
    fight, forces = duel([Fighter("Ours", design(ARMOURED), worn)], [Fighter("Foe", design(GUN))])
    assert (fight.units[0].hits, fight.units[0].ammo) == ([1, 0, 0, 0, 3], [6])
    assert outcomes(fight, forces)[0][0].damage == worn
    fight.load(to_hit=[99, 50], lanes=[11]).seal().fire(0, 1).fire(1, 0).finish()
    assert outcomes(fight, forces)[0][0].damage == {"0,-2": 4, "0,2": 3, "0,-1 shell-3": 5}


def test_twins_keep_their_own_damage_and_the_killer_its_kill():
    twins = [Fighter("Castor", design(GUN)), Fighter("Pollux", design(GUN), {"0,-1 shell-3": 9})]
    fight, forces = duel(twins, [Fighter("Foe", design(tank("CK CB GD")))])
    fight.load(to_hit=50, lanes=[11]).shoot(0, 2)
    (castor, pollux), (foe,) = outcomes(fight, forces)
    assert (castor.kills, castor.damage) == (1, {"0,-1 shell-3": 1})
    assert (pollux.kills, pollux.damage) == (0, {"0,-1 shell-3": 9})
    assert (foe.fate, foe.damage) == (Fate.DISABLED, {"0,-1": 3})
    assert forces[1][0].design.unfit(foe.damage) == "no control space"


def test_two_designs_of_one_name_stay_apart():
    _, state, _ = mustered([Fighter("Thin", design(GUN)), Fighter("Thick", design(ARMOURED))])
    assert [(unit.name, unit.design.cost) for unit in state.units] == [("Thin", 7), ("Thick", 10), ("Foe", 7)]


def test_carried_damage_is_not_scored_again():
    _, state, _ = mustered([Fighter("Ours", design(ARMOURED), {"0,-2": 4, "0,2": 2, "0,-1 shell-3": 10})])
    assert victory.combat_points(state, 1) == 0
    state.units[0].status = Status.CRIPPLED
    assert victory.combat_points(state, 1) == 10 - 2 - 1


@pytest.mark.parametrize(
    ("status", "fate"),
    [
        *[(each, Fate.SURVIVED) for each in ("active", "reserve")],
        *[(each, Fate.ESCAPED) for each in ("escaped", "exited", "departed")],
        *[(each, Fate.DISABLED) for each in ("crippled", "surrendered")],
        ("destroyed", Fate.DESTROYED),
    ],
)
def test_each_status_has_its_fate(status, fate):
    rules, state, forces = mustered([Fighter("Ours", design(GUN))])
    state.units[0].status = Status(status)
    assert RULES.outcomes(rules, state, [], forces)[0][0].fate is fate


def test_a_towed_cripple_comes_home_and_a_dead_ship_sinks():
    south = [Fighter("Tug", design("magpie")), Fighter("Tow", design(GUN)), Fighter("Ship", design(SHIP))]
    rules, state, forces = mustered(south, map=LAKE)
    _, towed, ship = state.units[:3]
    towed.status, towed.carrier, ship.status = Status.CRIPPLED, 0, Status.CRIPPLED
    ship.set_hits([1, 0, 0])
    fates = [each.fate for each in RULES.outcomes(rules, state, [], forces)[0]]
    assert fates == [Fate.SURVIVED, Fate.SURVIVED, Fate.DESTROYED]


def test_lost_drones_stay_lost():
    rules, state, forces = mustered([Fighter("Hive", design(CARRIER), {"0,-1 repair-drone": 1})])
    assert [unit.design.name for unit in state.units] == ["Test", "Repair Drone", "Test"]
    state.units[1].status = Status.DESTROYED
    assert RULES.outcomes(rules, state, [], forces)[0][0].damage == {"0,-1 repair-drone": 2}


def test_rounds_bought_for_a_destroyed_gun_wait_for_it():
    rules, state, forces = mustered([Fighter("Ours", design(GUN), {"0,-1": 3})])
    assert state.units[0].ammo == [0]
    assert RULES.outcomes(rules, state, [], forces)[0][0].damage == {"0,-1": 3}


def test_field_repairs_are_the_books():
    hauler, bay = design(tank("AR4 CB CB CB CK GD CQ")), design(tank("RB CK GD"))
    hits = {"0,-3": 1, "0,-2": 1, "0,-1": 2, "0,0": 3}
    assert RULES.field_repairs([(hauler, hits)]) == [{"0,-3": 1, "0,-1": 2, "0,0": 3}]
    squad = design("infantry"), {"wounds": 1}
    assert RULES.field_repairs([(hauler, hits), squad, (bay, {})]) == [{"0,-3": 1, "0,0": 3}, {}, {}]
    assert RULES.field_repairs([squad, (bay, {"0,-1": 2})]) == [{"wounds": 1}, {"0,-1": 2}]


@pytest.mark.parametrize(("lost", "left"), [(1, {}), (2, {"0,-1": 1})])
def test_a_robot_is_mended_while_a_repair_drone_is_left(lost, left):
    spent = {"0,-1 repair-drone": lost}
    force = [(design(tank("SH2 AI GD")), {"0,-1": 1}), (design(CARRIER), spent)]
    assert RULES.field_repairs(force) == [left, spent]


def test_repairs_cost_half_of_what_a_part_is_worth():
    tank_ = design(ARMOURED)
    prices = {part.key: part.price * part.most for part in tank_.parts}
    assert tank_.cost == 13
    assert prices == pytest.approx(
        {"0,-2": 1, "0,-1": 2, "0,0": 0.5, "0,1": 1, "0,2": 0.5, "0,-1 shell-3": 1.5}
    )
    assert tank_.value({"0,-2": 2, "0,-1": 1, "0,-1 shell-3": 5}) == pytest.approx(13 - 1 - 4 - 1.5)


def test_a_refit_changes_a_third_of_the_cells_and_no_typed_figure():
    old = design(tank("AR4 CB CK GD CB"))
    assert old.refuses_refit(design(old.file)) == ""
    assert old.refuses_refit(design(tank("AR6 BM CK GD CB"))) == ""
    assert "changes 3" in old.refuses_refit(design(tank("AR6 BM CK GD BM")))
    squad, warden = design("infantry"), design("warden")
    assert "template" in squad.refuses_refit(design(squad.file | {"points": 50}))
    assert "control" in warden.refuses_refit(design(warden.file | {"minimum_control": 1}))


def test_what_cannot_be_on_a_roster_or_in_a_mission():
    for unit in ("helicopter", "repair-drone", "building"):
        with pytest.raises(hardpoint.InputError, match="cannot be on a roster"):
            design(unit)
    with pytest.raises(hardpoint.InputError, match="not generated"):
        RULES.terms(Reference("random"))
    assert RULES.bars(terms(), 0, design(SHIP)) == "it needs water"
    assert RULES.bars(terms(map=LAKE), 0, design(SHIP)) == ""
    assert RULES.bars(terms(weather={"vacuum": True}), 1, design("lav")) == "it needs air"
    assert RULES.bars(terms(forbid=["artillery"]), 1, design("mobile-gun")) == "it is artillery"


@pytest.mark.parametrize(
    ("spent", "cause"), [({"0,-1 shell-3": 11}, "carries 10"), ({"0,0 shell-3": 1}, "load")]
)
def test_a_force_cannot_have_spent_what_it_never_had(spent, cause):
    with pytest.raises(hardpoint.InputError, match=f"units, item 1: spent: .*{cause}"):
        find_game(GAME).check({"units": [{"unit": GUN, "spent": spent}]}, {})


def test_the_table_names_the_commander_and_the_edges():
    _, state, _ = mustered([Fighter("Ours", design(GUN), {"0,-1 shell-3": 4}, "Wren", ["brawler"])])
    told = " ".join(notes.describe(state, state.units[0]))
    assert "Commanded by Wren. Brawler (house rule)." in told and "ammunition 6" in told


def test_a_record_keeps_all_that_was_carried_in(tmp_path):
    worn = {"0,-2": 1, "0,-1 shell-3": 4}
    rules, _, forces = mustered([Fighter("Ours", design(ARMOURED), worn, "Wren", ["marksman"])], turn_limit=3)
    battle = Battle(start(rules, 1, recording=True))
    play_out(battle, [hardpoint.bot("veteran", seat) for seat in (0, 1)])
    battle.save(tmp_path / "battle.json")
    played, loaded = referee_of(battle), referee_of(hardpoint.load(tmp_path / "battle.json"))
    assert RULES.outcomes(rules, loaded.state, [], forces) == RULES.outcomes(rules, played.state, [], forces)
    first = loaded.rules.initial_state()
    assert RULES.outcomes(rules, first, [], forces)[0][0].damage == worn
    assert (first.entries[0].commander, first.entries[0].edges) == ("Wren", MARKSMAN)


def test_the_record_sheet_ticks_off_what_is_spent():
    picks = [
        {"unit": GUN, "spent": {"0,-1 shell-3": 4}},
        {"unit": CARRIER, "spent": {"0,-1 repair-drone": 1}},
    ]
    (force,) = forces_of(PrintJob(None, [{"units": picks}]))
    tallies = [each for it in force.members for each in _stores(it, {0: "1"}) if isinstance(each, Tally)]
    assert tallies == [Tally("1: Shell III", 10, 4), Tally("1: Repair Drone", 2, 1)]


def test_a_breakout_cannot_be_won_by_turning_back():
    war = hardpoint.new_campaign(GAME, seed=1)._war
    (mission,) = [each for each in war.plan.missions if each.name == "Run the Sound"]
    forces = [[Fighter(f"{side}{n}", design(GUN)) for n in range(3)] for side in "AB"]
    state = RULES.set_up(war.plan.terms[mission.terms], forces, ["Us", "Them"]).initial_state()
    runner, ground = state.units[0], state.ground.map
    runner.status = Status.ACTIVE
    ways_off = [
        (hex, hex + step) for hex in ground.hexes for step in STEPS if not ground.contains(hex + step)
    ]
    assert {edges.fate(state, runner, *way) for way in ways_off} == {edges.FORBIDDEN}


def test_the_tracker_starts_from_the_damage_and_gives_back_what_was_entered():
    worn = {"0,-2": 1, "0,-1 shell-3": 4}
    rules, _, forces = mustered(
        [Fighter("Ours", design(ARMOURED), worn)], [Fighter("Foe", design("infantry"))]
    )
    opener = find_game(GAME).tools.tracker()
    setup, dump = json.loads(json.dumps(RULES.tracker(rules, forces)))
    tracker = opener.open(setup, dump)
    assert RULES.tracked(tracker, forces)[0][0].damage == worn
    shoot = next(act for entry in tracker.page().sections[1].entries for act in entry.acts if act.main)
    shoot.run(Players(seeded(1), []), 0, 0, 0)
    (ours,), (foe,) = RULES.tracked(opener.open(setup, tracker.dump()), forces)
    assert (ours.fate, ours.damage) == (Fate.SURVIVED, {"0,-2": 1, "0,-1 shell-3": 5})
    assert (foe.fate, foe.damage) == (Fate.DESTROYED, {"wounds": 2})
