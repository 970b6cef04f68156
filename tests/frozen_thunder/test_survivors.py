"""Repairs after a battle, and the survivors as a force."""

import tomllib
from random import Random

import pytest
from typer.testing import CliRunner

import hardpoint
from hardpoint.cli.app import app
from hardpoint.engine.battle import referee_of
from hardpoint.games.frozen_thunder.play.model.unit import DESTROYED
from hardpoint.games.frozen_thunder.tools.survivors import survivors
from hardpoint.lab.matchup import arrange
from hardpoint.plugin.registry import find_game
from tests.frozen_thunder.helpers import GAME, HOME, Fight, at, chart, tank

GUN = tank("g CK GD", g={"code": "GCT", "load": {"shell-3": 10}})  # 7 CP
BUS = tank("AB CK GD")  # 4 CP


def after_a_battle(hull, depot=False, friends=(), **hits):
    fight = Fight([at(tank(hull), "1020"), *friends], [at(BUS, "1001")]).damage(0, **hits)
    fight.order(len(friends) + 1, "1000").round()
    picks = survivors(fight.referee.rules.setup, fight.state, 0, depot)["units"]
    return picks[0].get("hits", {})


def test_crews_mend_the_disabled_repair_bays_the_damaged_and_depots_all():
    hits = {"AR4": 1, "CB": [1, 2, 3]}
    assert after_a_battle("AR4 CB CB CB CK GD CQ", **hits) == {"0,-3": 1, "0,-1": 2, "0,0": 3}
    assert after_a_battle("AR4 CB CB CB CK GD RB", **hits) == {"0,-3": 1, "0,0": 3}
    assert after_a_battle("AR4 CB CB CB CK GD CQ", True, **hits) == {}


def test_a_robot_needs_a_repair_drone_but_for_its_regenerating_shield():
    assert after_a_battle("SR SH2 AI GD CB", SR=1, SH2=1) == {"0,-1": 1}
    assert after_a_battle("SR SH2 AI GD CB", friends=[at("repair-drone", "1020")], SR=1, SH2=1) == {}


def test_cripples_are_recovered_by_the_side_that_holds_the_field_but_a_dead_ship_sinks():
    south = [at(tank("CK CB GD"), "1020"), at(tank("PD CB BR", type="ship"), "1019"), HOME]
    gun = tank("a b CK GD .", a="BM", b="BM")
    fight = (
        Fight(south, [at(gun, "1016", 4)], chart({"1019": "~"})).load(to_hit=[50, 50], lanes=[11, 11]).seal()
    )
    fight.fire(3, 0, [0]).fire(3, 1, [1]).order(3, task="surrender").round()
    assert [fight.status(0), fight.status(1)] == ["crippled"] * 2
    picks = survivors(fight.referee.rules.setup, fight.state, 0)["units"]
    assert [pick["unit"] if pick["unit"] == "infantry" else pick["unit"]["hull"] for pick in picks] == [
        "CK CB GD",
        "infantry",
    ]


def test_survivors_are_saved_and_fight_again_with_their_damage(tmp_path):
    fight = Fight([at("badger", "1020")], [at(GUN, "1016")]).load(to_hit=50, lanes=[11], turret_or_hull=9)
    fight.damage(0, SH2=[1, 1, 1])
    fight.order(1, task="surrender").shoot(1, 0)
    force = find_game(GAME).tools.survivors(fight.referee.rules, fight.referee.view(0))
    assert tomllib.loads(force)["units"] == [{"unit": "badger", "hits": {"0,-2": 3}}]
    fight.battle.save(tmp_path / "battle.json")
    arguments = ["survivors", str(tmp_path / "battle.json"), "-o", str(tmp_path / "force.toml")]
    assert CliRunner().invoke(app, arguments).exit_code == 0
    assert sum(hardpoint.new(GAME, forces=[tmp_path / "force.toml", "auto"]).view(0)["units"][0]["hits"]) == 3


def test_a_cripple_that_is_towed_away_is_recovered():
    tug, wreck = at(tank("TR CK GD CB ."), "1030", 4), at(tank("CK CB GD"), "1030")
    fight = Fight([tug, wreck], [at(tank("BM CK GD"), "1026", 4)]).load(to_hit=50, lanes=[11])
    fight.order(0, task="grab", target=1).shoot(2, 1).order(0, "1031").round()
    assert (fight.status(1), len(survivors(fight.referee.rules.setup, fight.state, 0)["units"])) == (
        "crippled",
        2,
    )


def brought_home(battle, seat, lost=()):
    """The file's content, once the units with these names are destroyed."""
    referee = referee_of(battle)
    for unit in referee.state.units:
        if unit.name in lost:
            unit.status = DESTROYED
    text = find_game(GAME).tools.survivors(referee.rules, referee.view(seat))
    return text and tomllib.loads(text)


@pytest.mark.parametrize("scenario", ["last-stand", "random"])
def test_all_that_a_force_file_says_comes_home(scenario, tmp_path):
    units = [
        {"unit": "badger", "name": "Ash", "hits": {"0,-2": 3}},
        {"unit": "badger", "name": 'Birch "鋼" \\'},
        {"unit": "york"},
        {"unit": "infantry", "name": "Walkers", "aboard": False, "wounds": 1},
        {"unit": "main-battle-tank", "plough": True},
    ]
    force = {"name": "Twins", "summary": "Two of a kind.", "units": units}
    hardpoint.new(GAME, scenario=scenario, forces=[force, force], seed=1).save(tmp_path / "battle.json")
    for seat in (0, 1):  # in the battle, the second seat's names are altered to tell them apart
        home = brought_home(hardpoint.load(tmp_path / "battle.json"), seat)
        assert home == {"game": GAME, "format": 1, **force}


def test_a_squad_that_outlives_its_carrier_fights_on():
    force = {"units": [{"unit": "york", "name": "Bus"}, "infantry", "badger"]}
    home = brought_home(hardpoint.new(GAME, forces=[force, "auto"], seed=1), 0, lost=["Bus"])
    assert home["units"] == [{"unit": "infantry", "stranded": True}, {"unit": "badger"}]
    assert brought_home(hardpoint.new(GAME, forces=[home, "auto"], seed=1), 0) == home


def test_a_garrison_that_has_lost_its_command_post_can_hold_the_ridge_again():
    home = brought_home(hardpoint.new(GAME, scenario="raven-ridge", seed=1), 1)
    home["units"] = [pick for pick in home["units"] if pick["unit"] != "outpost"]
    for force in (home, "badger"):
        assert hardpoint.new(GAME, scenario="raven-ridge", forces=["auto", force], seed=1).waiting


def test_the_name_that_is_kept_for_survivors_does_not_stop_a_run_from_resuming():
    forces = [{"units": ["badger"]}, {"name": "Twins", "summary": "One is away.", "units": ["badger"]}]
    plain, named = (arrange(GAME, None, [force, "rhino"], ["random"], {}, 1) for force in forces)
    assert plain.digest == named.digest and "headings" not in plain.setups[0]


def test_what_the_scenario_adds_stays_with_it_and_a_bought_base_comes_home():
    landing = brought_home(hardpoint.new(GAME, scenario="skerry-sound", seed=1), 0)
    assert "strike-aircraft" not in [pick["unit"] for pick in landing["units"]]
    garrison = brought_home(hardpoint.new(GAME, scenario="raven-ridge", seed=1), 1)
    assert [pick["unit"] for pick in garrison["units"]][:3] == ["outpost", "pillbox", "pillbox"]


@pytest.mark.parametrize("scenario", [listing.id for listing in find_game(GAME).scenarios()])
@pytest.mark.parametrize("seed", range(2))
def test_survivors_are_legal_and_can_fight_the_same_scenario_again(scenario, seed):
    """Three battles on end. In each, a round is played, and then units are lost and damaged at random."""
    chance, forces = Random(seed), ["auto", "auto"]
    for _ in range(3):
        battle = hardpoint.new(GAME, scenario=scenario, forces=forces, seed=seed, settings={"turn_limit": 1})
        while battle.waiting:
            battle.play(battle.waiting[0], chance.choice(battle.options(battle.waiting[0])))
        units = referee_of(battle).state.units
        for unit in units:
            cells = unit.design.cells
            worn = [
                0 if c.part.resistant or chance.random() < 0.9 else chance.randint(1, c.toughness)
                for c in cells
            ]
            unit.set_hits(list(map(max, unit.hits, worn)))
        lost = [unit.name for unit in units if chance.random() < 0.3]
        forces = [brought_home(battle, seat, lost) or "auto" for seat in (0, 1)]
        assert [find_game(GAME).check(force, {}).problems for force in forces] == [[], []]
    assert hardpoint.new(GAME, scenario=scenario, forces=forces, seed=seed).waiting


@pytest.mark.parametrize(
    ("units", "problem"),
    [
        ([{"unit": "infantry", "wounds": 99}, "york"], "too damaged"),
        ([{"unit": BUS, "hits": {"0,0": 1}}], "too damaged"),
        ([{"unit": "badger", "wounds": 1}], "not `wounds`"),
        ([{"unit": "gun-lav", "count": 600}] * 2, "1000 units"),
    ],
)
def test_check_refuses_what_no_scenario_would_take(units, problem):
    assert problem in " ".join(find_game(GAME).check({"units": units}, {}).problems)
    with pytest.raises(hardpoint.InputError, match=problem):
        hardpoint.new(GAME, forces=[{"units": units}, "auto"])


@pytest.mark.parametrize("units", [["badger"], ["badger", "infantry"], ["badger", "pillbox"]], ids=str)
def test_check_names_just_the_scenarios_whose_rules_refuse_a_force(units):
    game = find_game(GAME)
    notes = " ".join(game.check({"units": units}, {}).notes)
    for listing in game.scenarios():
        try:
            hardpoint.new(GAME, scenario=listing.id, forces=[{"units": units}, "auto"], seed=1)
        except hardpoint.InputError:
            assert listing.name in notes
        else:
            assert listing.name not in notes
