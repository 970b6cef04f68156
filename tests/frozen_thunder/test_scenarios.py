"""Victory, missions, the generator, and scenarios that cannot be played."""

import re
import tomllib
from collections import Counter
from pathlib import Path

import pytest

import hardpoint
from hardpoint.engine.battle import referee_of
from hardpoint.games.frozen_thunder.content.scenario_specs import FACTIONS
from hardpoint.games.frozen_thunder.play.turn import missions
from hardpoint.plugin.registry import find_game
from tests.frozen_thunder.helpers import FAR_AWAY, GAME, HOME, Fight, at, chart, scenario, tank

GUN = tank("g CK GD", g={"code": "GCT", "load": {"shell-3": 10}})  # 7 CP
BUS = tank("AB CK GD")  # 4 CP


def test_kills_score_their_dry_cost_and_escapes_half():
    north = [at("gun-lav", "1018"), at("york", "1001")]
    fight = Fight([at(GUN, "1020")], north).order(2, "1000").load(to_hit=50).shoot(0, 1)
    assert fight.battle.result.to_json() == {"winners": [0], "scores": [24 + 30, 0], "reason": "withdrew"}


def test_the_points_decide_unless_the_scenario_is_for_the_field():
    for victory, winners in (("points", [1]), ("field", [0])):
        fight = Fight([at(GUN, "1020"), at(BUS, "1030", 4, value=99)], [at("lav", "1016")], victory=victory)
        assert fight.order(1, "1031").load(to_hit=50).shoot(0, 2).battle.result.winners == winners


def test_a_surrender_scores_in_full_and_both_sides_can_fall():
    result = (
        Fight([at(BUS, "1020")], [at(BUS, "1010")])
        .order(0, task="surrender")
        .order(1, task="surrender")
        .round()
        .battle.result
    )
    assert result.to_json() == {"winners": [], "scores": [4, 4], "reason": "knocked out"}


def test_ten_rounds_without_damage_end_it():
    fight = Fight([HOME]).round(9)
    assert (fight.battle.result, fight.round().battle.result.reason) == (None, "turn limit")


def test_with_three_sides_a_kill_counts_for_its_maker():
    sides = scenario([at(GUN, "1020")], [at("lav", "1016")])["sides"] + [
        {"name": "West", "zone": "west", "fixtures": [HOME]}
    ]
    fight = Fight([], sides=sides, players=3).load(to_hit=50).shoot(0, 1)
    assert (fight.battle.result, [side["points"] for side in fight.battle.view(0)["sides"]]) == (
        None,
        [16, 0, 0],
    )


def on_mission(mission, south, north=(FAR_AWAY,), other=None, zones=("south", "north")):
    fight = Fight(
        south,
        north,
        first={"mission": mission, "zone": zones[0]},
        second={"mission": other, "zone": zones[1]},
    )
    while fight.stage == "deploy":
        fight.seal()
    return fight


def bonus(fight, seat=0):
    return missions.bonus(fight.state, fight.state.sides[seat])


def test_search_and_destroy_counts_grav_tanks_and_ships():
    fight = on_mission(1, [at(GUN, "1020")], [at(tank("CK GD CB"), "1016", 4), at("lav", "1017"), FAR_AWAY])
    assert bonus(fight.load(to_hit=[50, 50], lanes=[11]).shoot(0, 1).shoot(0, 2)) == 20


def test_freighters_score_for_each_cargo_bay_through_the_enemys_zone():
    fight = on_mission(2, [HOME])
    assert [unit.name for unit in fight.units[2:]] == ["Freighter AF1", "Freighter AF2", "Freighter AF3"]
    for unit, hex in ((2, "1101"), (3, "0101")):
        fight.units[unit].hex, fight.units[unit].facing = fight.state.ground.map.at(int(hex[:2]) - 1, 0), 0
    fight.refused("may not leave", "order", 3, speed=1, plot={12: "F"})
    fight.damage(2, CB=3).order(2, "1100").round()
    assert (bonus(fight), fight.status(2), fight.battle.view(0)["sides"][1]["points"]) == (60, "exited", 0)


def test_freighters_need_only_survive_if_the_enemy_is_in_the_middle():
    assert bonus(on_mission(2, [HOME], zones=("south", "centre"))) == 3 * 63


@pytest.mark.parametrize(("mission", "points"), [("retreat", 20 + 10 + 10), ("deep-raid", 10 + 20 + 10)])
def test_retreat_and_deep_raid(mission, points):
    fight = on_mission(mission, [at(BUS, "1101"), at(GUN, "1101"), at("gun-lav", "1101"), "infantry"])
    for unit in range(3):
        fight.order(unit, "1100")
    assert fight.round().battle.result.scores == [points, 0]


def test_the_flagship_is_the_largest_and_then_the_dearest():
    north = [at(tank("CK GD CB"), "1016", 4), at(tank("CK GD BM"), "1017", 4), at("mobile-gun", "2001")]
    fight = on_mission(4, [at(GUN, "1020")], north).load(to_hit=[50, 50], lanes=[11, 11])
    assert [bonus(fight.shoot(0, 1)), bonus(fight.shoot(0, 2))] == [0, 50]


@pytest.mark.parametrize(("hull", "rounds"), [("MG CK GD", 1), ("CB CK GD", 4)])
def test_the_artifact_is_loaded_and_taken_home(hull, rounds):
    fight = on_mission(6, [at(tank(hull), "1116", 4)])
    for _ in range(rounds):
        assert fight.units[2].carrier is None
        fight.order(0, task="grab", target=2).round()
    row = 16
    for speed in (3, 6, 6):
        fight.order(0, " ".join(f"11{row + step + 1}" for step in range(speed))).round()
        row += speed
    assert fight.battle.result.scores == [50, 0]


def test_the_artifact_cannot_be_shot_and_clearing_the_map_secures_it():
    fight = on_mission(6, [at(GUN, "1118")], [at("lav", "1114")]).seal()
    fight.refused("not an enemy", "fire", 0, target=2, weapons=[0])
    assert fight.load(to_hit=50).fire(0, 1).battle.result.scores == [16 + 50, 0]


def test_the_spys_data_is_taken_at_range_three_and_carried_home():
    fight = on_mission(7, [at(BUS, "1130", 4), at(BUS, "1129", 4)], [at(BUS, "1126")]).round()
    assert (fight.battle.view(0)["own"]["couriers"], fight.events("data", 1)) == ([1], [])
    fight.order(0, "1131").order(1, "1130 1131").round()
    assert (fight.status(0), fight.status(1), bonus(fight)) == ("escaped", "exited", 25)


def test_defending_and_destroying_the_base():
    fight = on_mission(8, [HOME], [at(GUN, "1112")]).load(to_hit=50).shoot(1, 2)
    assert bonus(fight) == 97
    fight = on_mission(9, [at(GUN, "1120")]).load(to_hit=[50, 50])
    fight.units[2].wounds = 95
    assert [bonus(fight.shoot(0, 2)), bonus(fight.shoot(0, 2))] == [0, 100]


def test_with_two_base_missions_the_base_is_neutral():
    fight = on_mission(8, [HOME], [at(GUN, "1112")], other=9).load(to_hit=50).shoot(1, 2)
    assert (fight.units[2].seat, bonus(fight), bonus(fight, 1)) == (-1, 0, 3)
    assert fight.order(1, task="surrender").round().battle.result.scores == [7 + 97, 3]


def test_the_bunker_calls_a_strike_every_fifth_round_which_lands_though_it_falls():
    fight = on_mission(10, [at(GUN, "1106")])
    call = {"type": "strike", "munition": "smoke", "hex": "1015"}
    for _ in range(4):
        with pytest.raises(hardpoint.IllegalAction, match="no strike"):
            fight.battle.play(1, call)
        fight.round()
    fight.battle.play(1, call)
    fight.units[2].wounds = 49
    fight.load(to_hit=50, strike=1).shoot(0, 2)
    assert (bonus(fight), fight.battle.view(0)["smoke"], fight.battle.view(0)["sides"][1]["strikes"]) == (
        50,
        ["1015"],
        0,
    )


def generated(seed=1, forces=None, **settings):
    return hardpoint.new(GAME, scenario="random", seed=seed, settings=settings, forces=forces)


def test_the_generator_rolls_every_row_of_its_tables():
    seen = {key: Counter() for key in ("budget", "deployment", "environment", "factions", "mission")}
    for seed in range(40):
        battle = generated(seed)
        event = battle.events(0)[0]
        for key in ("budget", "deployment", "environment"):
            seen[key][event[key]] += 1
        seen["factions"].update(event["factions"])
        seen["mission"].update(battle.view(seat)["own"]["mission"] for seat in (0, 1))
        entries = referee_of(battle).state.scenario.entries
        for seat in (0, 1):
            spent = sum(entry.design.price() for entry in entries if entry.seat == seat and entry.value)
            assert 90 * event["budget"] <= spent <= 100 * event["budget"]
    assert sorted(seen["budget"]) == [250, 500, 750, 1000, 1500, 2000]
    assert [len(seen[key]) for key in ("deployment", "factions", "mission")] == [6, 6, 10]
    assert {"fair", "night", "bad", "terrible", "radiation-1"} < set(seen["environment"])


@pytest.mark.parametrize(
    ("deployment", "size", "zones"),
    [
        (1, (40, 30), [["south"], ["north"]]),
        (2, (40, 30), [["east"], ["west"]]),
        (3, (20, 60), [["centre"], ["south"]]),
        (4, (40, 30), [["centre"], ["north-east", "south-west"]]),
        (6, (40, 30), [["north-west", "south-east"], ["north-east", "south-west"]]),
    ],
)
def test_each_deployment_can_be_picked(deployment, size, zones):
    made = referee_of(generated(budget=750, deployment=deployment)).state.scenario
    assert (made.ground.map.columns, made.ground.map.rows) == size
    assert [[zone.name for zone in each] for each in made.zones] == zones


def test_in_the_bear_trap_infantry_hide_on_the_enemys_half_outside_its_zone():
    force = {"units": ["warden", "infantry"]}
    battle = generated(
        forces=[force, force], budget=250, deployment="bear trap", first_mission=1, second_mission=1
    )
    for hex in ("2115", "0216"):
        with pytest.raises(hardpoint.IllegalAction, match="outside its zone"):
            battle.play(0, {"type": "deploy", "unit": 1, "hex": hex})
    for seat in (0, 1):
        battle.play(seat, {"type": "seal"})
    assert [battle.view(seat)["units"][1]["hex"] is None for seat in (0, 1)] == [False, True]


@pytest.mark.parametrize("faction", FACTIONS)
def test_a_faction_buys_its_own_designs(faction):
    battle = generated(budget=1000, first_faction=faction, environment="vacuum")
    rules = referee_of(battle).rules
    own = [entry for entry in referee_of(battle).state.scenario.entries if entry.seat == 0 and entry.value]
    assert not any(entry.design.combustion for entry in own)
    for entry in own:
        made_by = rules.setup.units[entry.key].faction
        assert entry.design.hull <= 35 if faction == "raiders" else made_by in (faction, None)


def test_a_generated_map_has_a_river_for_a_force_with_ships():
    battle = generated(forces=[{"units": ["corvette"]}, "auto"], budget=250, environment=1)
    while battle.view(0)["stage"] == "deploy":
        battle.play(battle.waiting[0], {"type": "seal"})
    assert any("speed 1" in str(option) for option in battle.options(0))


@pytest.mark.parametrize("budget", [40, 250, 1000, 3000])
def test_the_last_stand_is_even_at_any_budget(budget):
    battle = hardpoint.new(GAME, scenario="last-stand", settings={"budget": budget})
    view = battle.view(0)
    forces = [[unit["design"] for unit in view["units"] if unit["seat"] == seat] for seat in (0, 1)]
    assert (forces[0], view["map"]["columns"], view["map"]["rows"]) == (forces[1], 40, 30)


@pytest.mark.parametrize(
    ("keywords", "words"),
    [
        ({"forces": [{"units": [{"unit": "york", "count": 4}]}, "auto"]}, "North is over budget: .* 256 CP"),
        (
            {"forces": [{"units": ["lav", "infantry", "marines"]}, "auto"]},
            "2 infantry units, and its vehicles carry 1",
        ),
        ({"forces": ["outpost", "auto"]}, "Outpost is a base, which this scenario does not allow"),
        ({"forces": ["mobile-gun", "auto"]}, "is artillery"),
        ({"forces": ["strike-aircraft", "auto"]}, "only a scenario can bring"),
        ({"forces": [{"units": ["badger", "gun-drone"]}, "auto"]}, "load of a hangar"),
        (
            {"forces": [{"units": ["bagder"]}, "auto"]},
            "units, item 1: unknown unit 'bagder'. Did you mean 'badger'",
        ),
        ({"forces": [{"units": [{"unit": "badger", "hidden": True}]}, "auto"]}, "unknown key 'hidden'"),
        ({"forces": [{"units": [{"unit": "badger", "hits": {"9,9": 1}}]}, "auto"]}, "has no cell '9,9'"),
        ({"settings": {"budget": 3}}, "buys North nothing"),
        ({"settings": {"deployment": 2}}, 'for the scenario "random"'),
        ({"scenario": "random", "settings": {"players": 3}}, "for two players"),
        ({"scenario": "random", "settings": {"budget": 100}, "forces": ["meridian", "auto"]}, "over budget"),
        (
            {"scenario": "random", "settings": {"environment": "vacuum"}, "forces": ["lav", "auto"]},
            "needs air",
        ),
        (
            {"scenario": scenario([{"unit": "hayden"}])},
            "LSV Hayden needs water, and there is none in its deployment zone",
        ),
        ({"scenario": scenario([at("train", "1010")])}, "needs rails, and there is none in 1010"),
        ({"scenario": scenario([at("lav", "4040")])}, "fixtures, item 1: hex 4040 is not on the map"),
        ({"scenario": scenario([at("building", "1010")])}, "no unit that can fight"),
        ({"scenario": scenario([at("lancer", "1010", hidden=True)])}, "ECM pod"),
        (
            {"scenario": scenario([HOME], first={"zone": "sooth"})},
            "zone: unknown zone 'sooth'. Did you mean 'south'",
        ),
        (
            {"scenario": scenario([HOME], first={"minefields": [{"at": "1010", "sea": True}]})},
            "sea mines need water",
        ),
        (
            {"scenario": scenario([HOME], first={"minefields": [{"trigger": "command"}]})},
            "need a unit with a command post",
        ),
        ({"scenario": scenario([HOME], fires="1010")}, "1010 cannot burn"),
    ],
)
def test_what_cannot_be_played_is_refused_with_the_cause(keywords, words):
    with pytest.raises(hardpoint.InputError, match=words):
        hardpoint.new(GAME, **keywords)


def test_a_scenario_file_finds_its_map_and_units_beside_it(tmp_path):
    (tmp_path / "field.toml").write_text("terrain = " + str(chart()["terrain"]))
    (tmp_path / "gnat.toml").write_text('name = "Gnat"\nhull = "BM CK GD"')
    (tmp_path / "duel.toml").write_text(
        'name = "Duel"\nmap = "field.toml"\n'
        '[[sides]]\nname = "A"\nzone = "south"\nunits = ["gnat.toml"]\n'
        '[[sides]]\nname = "B"\nzone = "north"\nunits = ["lav"]\n'
    )
    assert hardpoint.new(GAME, scenario=tmp_path / "duel.toml").view(0)["units"][0]["name"] == "Gnat A1"
    (tmp_path / "duel.toml").write_text((tmp_path / "duel.toml").read_text().replace("lav", "corvette"))
    with pytest.raises(hardpoint.InputError, match=r"duel\.toml: Duel cannot be played"):
        hardpoint.new(GAME, scenario=tmp_path / "duel.toml")


def test_the_manuals_examples_work():
    page = (Path(__file__).parents[2] / "docs/games/frozen-thunder-files.md").read_text(encoding="utf-8")
    design, force, written = map(tomllib.loads, re.findall(r"```toml\n(.*?)```", page, re.DOTALL))
    assert not find_game(GAME).check(design, {}).problems
    assert hardpoint.new(GAME, forces=[force, design]).view(0)["units"][4]["name"] == "Old Faithful"
    assert hardpoint.new(GAME, scenario=written).view(0)["weather"]["night"]
