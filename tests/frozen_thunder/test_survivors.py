"""Repairs after a battle, and the survivors as a force."""

import tomllib

from typer.testing import CliRunner

import hardpoint
from hardpoint.cli.app import app
from hardpoint.games.frozen_thunder.repair import survivors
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
    force = find_game(GAME).survivors(fight.referee.rules, fight.referee.view(0))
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
