"""The stock content, and the files that users write."""

import json
import re
import shutil
from pathlib import Path

import pytest

import hardpoint
from hardpoint.base.errors import IllegalForce, InputError
from hardpoint.bots.driver import play_out
from hardpoint.content.hex_maps import build_map
from hardpoint.games.fire_and_steel.content.catalogue import catalogue
from hardpoint.games.fire_and_steel.content.maps import KEY
from hardpoint.games.fire_and_steel.tools.odds import odds_command
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.request import Request
from tests.fire_and_steel.helpers import BYSTANDER, GAME, counter, land, mode, scenario

ROOT = Path(__file__).parents[2]
game = find_game(GAME)

LANCER = """
name = "Lancer"
cost = 25
[[modes]]
move = "Tracked/hover"
steps = [{ speed = 5, silhouette = 3, armor = 3, laser = 6, red = "Laser" }]
"""
FIELD = 'terrain = """\n. . f .\n. t . .\n. . . F\n"""'
AMBUSH = """
name = "Ambush"
map = "field.toml"
turns = 3
[[sides]]
name = "Red"
force = "troop.toml"
start = "west"
[[sides]]
name = "Blue"
force = { units = ["tiger", "lancer.toml"] }
start = "0401 0402"
"""


def test_the_house_counters_cover_what_the_rules_can_do():
    counters = list(catalogue().counters.values())
    modes = [mode for spec in counters for mode in spec.modes]
    steps = [step for mode in modes for step in mode.steps]
    assert len(counters) >= 16
    assert {letter for mode in modes for letter in mode.move} == set("BIWTHA")
    assert all(
        any(getattr(step, weapon) for step in steps) for weapon in ("melee", "web", "laser", "missile")
    )
    assert any(step.red for step in steps) and any(spec.truck for spec in counters)
    flips = {tuple(mode.name for mode in spec.modes) for spec in counters}
    assert {("Ground", "Flight"), ("Mounted", "Dismounted")} <= flips
    assert all(not game.check(unit.id, {}).problems and unit.source == "house" for unit in game.units())


def test_the_house_maps_use_every_terrain_and_feature():
    maps = [build_map(spec, KEY) for spec in catalogue().maps.values()]
    assert {ground.terrain[hex] for ground in maps for hex in ground.hexes} == set(KEY.terrains)
    assert {kind for ground in maps for kind in (*ground.routes, *ground.borders)} == {
        *KEY.routes,
        *KEY.borders,
    }
    assert all(max(ground.level) == 2 for ground in maps)


def write(folder, **files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / f"{name}.toml").write_text(text)


def test_a_scenarios_files_lie_beside_it_and_its_record_needs_none_of_them(tmp_path):
    write(tmp_path, lancer=LANCER, field=FIELD, ambush=AMBUSH, troop='units = ["lancer.toml", "rifles"]')
    hardpoint.new(GAME, scenario=tmp_path / "ambush.toml", seed=1).save(tmp_path / "battle.json")
    for path in tmp_path.glob("*.toml"):
        path.unlink()
    units = hardpoint.load(tmp_path / "battle.json").view(0)["units"]
    assert [(unit["name"], unit["hex"]) for unit in units] == [
        ("Lancer", "0102"), ("Rifle Squad", "0101"), ("Tiger", "0401"), ("Lancer", "0402"),
    ]  # fmt: skip
    assert (units[0]["move_type"], units[0]["red"]) == ("T", ["laser"])


def test_the_users_folder_adds_and_replaces(data_folder):
    write(data_folder / "content" / GAME, tiger=LANCER, field=FIELD, troop='units = ["tiger", "tiger"]')
    listed = {unit.id: (unit.cost, unit.source) for unit in game.units()}
    assert (listed["tiger"], listed["troop"]) == ((25, "user"), (50, "user"))
    view = hardpoint.new(
        GAME, scenario="skirmish", forces=["troop", "truck"], settings={"map": "field"}
    ).view(0)
    assert (len(view["units"]), view["objectives"][0]["hex"]) == (3, "0302")


def test_content_that_came_over_http_opens_no_file(tmp_path):
    write(tmp_path, lancer=LANCER, field=FIELD)
    lancer, field = str(tmp_path / "lancer.toml"), str(tmp_path / "field.toml")
    inline = scenario([("0101", counter())], [("0102", counter())])
    for keywords in (
        {"forces": [lancer, "tiger"]},
        {"forces": [{"units": [lancer]}, "tiger"]},
        {"scenario": "skirmish", "settings": {"map": field}},
        {"scenario": inline | {"map": field}},
    ):
        game.prepare(Request(**keywords))
        with pytest.raises(InputError, match="unknown"):
            game.prepare(Request(**keywords, allow_paths=False))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("speed = 5", "sped = 5", "modes, item 1, steps, item 1: unknown key 'sped'. Did you mean 'speed'"),
        ("speed = 5", "speed = -1", "steps, item 1, speed: should be at least 0"),
        ("speed = 5", "speed = true", "speed: should be a number"),
        ("Tracked/hover", "X", "move, item 1: should be 'B', 'I'"),
        ("cost = 25", "", "cost: is missing"),
        ("cost = 25", "cost = ", "is not valid TOML"),
        ("cost = 25", 'cost = 1\ngame = "battlechrome"', "this is for 'battlechrome'"),
    ],
)
def test_a_bad_counter_file_is_refused_with_the_place(tmp_path, old, new, message):
    write(tmp_path, lancer=LANCER.replace(old, new))
    with pytest.raises(InputError, match=f"lancer.toml: .*{message}"):
        game.check(tmp_path / "lancer.toml", {})


@pytest.mark.parametrize(
    ("unit", "problem"),
    [
        (counter(flip=mode("H", 3, "Flight")), "same number of steps"),
        (counter("B", battleframe=False), "Move Type B is for BattleFrames"),
        (counter("B", truck=True), "cannot be a Truck"),
        (counter("I", truck=True), "can be a Foot Soldier"),
        (counter(red=["laser"], steps=1), "laser is red, but has no To Hit"),
    ],
)
def test_an_illegal_counter_is_reported_and_cannot_be_fielded(unit, problem):
    (found,) = game.check(unit, {}).problems
    assert problem in found
    with pytest.raises(IllegalForce, match=problem):
        hardpoint.new(GAME, forces=[unit, "tiger"])


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        (
            {"ground": land(terrain={"0302": "x"})},
            r"map: .*row 2, column 3 \(hex 0302\): unknown terrain 'x'",
        ),
        ({"ground": {"terrain": ["....", "...", "...."]}}, "map: .*row 2 is ragged"),
        ({"ground": land(3, 3)}, "sides, item 2, start: hex 1209 is off the map"),
        ({"objectives": "middle"}, "objectives: unknown zone 'middle'"),
        ({"attacker": "C"}, "attacker: unknown side 'C'"),
        ({"aims": ({"capture": True}, {})}, "item 1, capture: the scenario has no flags"),
        ({"aims": ({}, {"deliver": 1})}, "item 2, deliver: is 1, but the convoy has 0"),
        ({"aims": ({"convoy": ["truck"]}, {})}, "exits: a convoy needs hexes"),
        ({"aims": ({"holds_out": True},) * 2}, "only one side"),
        (
            {"aims": ({"force": {"units": ["tigre"]}}, {})},
            "force: units, item 1: unknown counter 'tigre'. Did you",
        ),
        ({"aims": ({"start": []}, {})}, "start: names no hex"),
    ],
)
def test_a_scenario_that_cannot_be_played_is_refused(tmp_path, changes, message):
    (tmp_path / "test.json").write_text(json.dumps(scenario([("0101", counter())], BYSTANDER, **changes)))
    with pytest.raises(InputError, match=f"test.json: .*{message}"):
        hardpoint.new(GAME, scenario=tmp_path / "test.json")


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ({}, "give --to-hit"),
        ({"to_hit": 4, "silhouette": 1}, "give --silhouette and --armor"),
        ({"attacker": "tiger", "target": "truck"}, "Tiger has no Laser. Choose a --weapon from: melee, web"),
        ({"attacker": "bulldog", "target": "truck", "target_damage": 2}, "would destroy Truck"),
    ],
)
def test_odds_say_what_is_missing(flags, message):
    with pytest.raises(InputError, match=message):
        odds_command(**flags)


def test_a_tiled_map_plays_by_its_path_or_from_the_users_folder(data_folder):
    sample = ROOT / "examples/tiled/fire-and-steel-sample.tmj"
    write(data_folder / "content" / GAME)
    shutil.copy(sample, data_folder / "content" / GAME / "mine.tmj")
    battles = [
        hardpoint.new(GAME, scenario="skirmish", settings={"map": m}, seed=1) for m in (str(sample), "mine")
    ]
    assert battles[0].view(0)["map"]["terrain"] == battles[1].view(0)["map"]["terrain"]
    play_out(battles[0], [hardpoint.bot("veteran", 1)] * 2)
    assert battles[0].result.winners


def test_the_files_in_the_manual_play(tmp_path):
    page = (ROOT / "docs/games/fire-and-steel-files.md").read_text(encoding="utf-8")
    write(tmp_path, **dict(re.findall(r"```toml\n# (\w+)\.toml\n(.*?)```", page, re.DOTALL)))
    assert game.check(tmp_path / "troop.toml", {}).cost == 2 * 30 + game.check("rifles", {}).cost
    battle = hardpoint.new(GAME, scenario=tmp_path / "raid.toml", seed=1)
    play_out(battle, [hardpoint.bot("veteran", 1)] * 2)
    assert battle.result.winners


def test_two_players_and_no_more():
    with pytest.raises(hardpoint.InputError, match="2"):
        hardpoint.new(GAME, forces=["task-force"] * 3)


def test_units_start_whole_on_the_scenarios_hexes():
    lines = scenario([("0102", "tiger"), ("0304", "rifles")], [("0909", "tanto")])
    units = hardpoint.new(GAME, scenario=lines).view(0)["units"]
    placed = [(unit["name"], unit["hex"], unit["damage"]) for unit in units]
    assert placed == [("Tiger", "0102", 0), ("Rifle Squad", "0304", 0), ("Tanto", "0909", 0)]
