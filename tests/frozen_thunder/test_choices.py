"""The small questions that the book leaves to a player."""

import pytest

import hardpoint
from hardpoint.games.frozen_thunder.tools.odds_command import odds_command
from hardpoint.games.frozen_thunder.veteran.judge import FrozenThunderJudge
from hardpoint.games.frozen_thunder.words.prompts import prompt
from tests.frozen_thunder.helpers import (
    FAR_AWAY,
    GAME,
    Fight,
    at,
    chart,
    northward,
    tank,
    volleys,
)

SLAB = tank("AR6 AR6/AR6 CK GD/AR6 AR6")
BEAM = tank("b b b CK GD", b="BM")
POST = at(tank("CP PS .", type="base"), "0101")
HALF_POWER = tank("BM BM SH2 GD/CB CB CK CK GD/CB CB CB CB")


def under_fire():
    fight = Fight([at(HALF_POWER, "1020")], [at(BEAM, "1016", 4)], asks=True).damage(0, GD=1)
    fight.load(to_hit=50).seal().fire(1, 0).skip()
    assert (fight.stage, fight.battle.waiting) == ("power", [0])
    return fight


@pytest.mark.parametrize(("use", "absorbed", "left"), [("shields", 2, {}), ("weapons", 0, {1: [0]})])
def test_at_half_power_its_owner_says_whether_the_shields_take_a_hit(use, absorbed, left):
    fight = under_fire().act("power", 0, to=use)
    assert fight.events("shot")[0]["shields"] == absorbed
    assert volleys(fight) == left


def test_an_order_can_keep_the_shields_off_through_a_minefield():
    for power, absorbed in (("shields", 2), ("weapons", 0)):
        fight = Fight([at(HALF_POWER, "1020")], second={"minefields": [{"at": "1019"}]}).damage(0, GD=1)
        fight.order(0, "1019", power=power).load(mine_attack=50).round()
        assert fight.events("damage")[0]["shields"] == absorbed


def test_nobody_is_asked_about_power_that_no_weapon_could_use():
    fight = Fight([at(HALF_POWER, "1020")], [at(BEAM, "1016", 4)], asks=True).damage(0, GD=1, BM=[1, 1])
    assert fight.load(to_hit=50).seal().fire(1, 0).events("shot")[0]["shields"] == 2


def mined(*south, **field):
    fields = [{"at": "1019", "trigger": "command", **field}]
    return Fight(south, [POST], second={"minefields": fields}, asks=True)


def test_command_mines_wait_for_their_owners_word():
    fight = mined(at("lav", "1020"), at(SLAB, "1020")).order(0, "1019").order(1, "1019").seal()
    assert (fight.stage, fight.battle.waiting, fight.events("mine")) == ("mines", [1], [])
    fight.battle.play(1, {"type": "spare", "unit": 0, "field": 0})
    assert fight.battle.view(0)["minefields"][0]["hex"] is None
    fight.battle.play(1, {"type": "detonate", "unit": 1, "field": 0})
    assert [event["unit"] for event in fight.events("mine")] == [1]


@pytest.mark.parametrize(("hidden", "stage"), [(True, "mines"), (False, "orders")])
def test_being_asked_does_not_tell_where_hidden_command_mines_lie(hidden, stage):
    assert mined(at("lav", "1010"), hidden=hidden).order(0, "1009").seal().stage == stage


@pytest.mark.parametrize(
    ("plot", "hex", "facing"),
    [("F", "1015", 1), ("LF", "0916", 6), ("RF", "1116", 2), ("FL", "1015", 6), ("FR", "1015", 2)],
)
def test_a_ship_without_drives_has_one_last_turn(plot, hex, facing):
    ship = at(tank("CB BR PD", type="ship"), "1016", 1, 1)
    sea = chart({"2030": "."}, ground="~")
    fight = Fight([at(tank("BM CK GD"), "1020")], [ship, FAR_AWAY], sea, asks=True)
    fight.order(1, "1015").load(to_hit=50, lanes=[11]).seal().fire(0, 1)
    assert (fight.stage, fight.status(1)) == ("coasting", "crippled")
    fight.act("coast", 1, plot=plot).finish().round()
    assert (fight.hex(1), fight.units[1].facing + 1) == (hex, facing)


def test_a_turret_turns_after_the_bearings_in_its_hex_are_rolled():
    turreted = tank("CK TM GD", "b", b="BM")
    fight = Fight([at(turreted, "1020", 1, 3)], [at(SLAB, "1019")], asks=True)
    fight.order(0, "1019 1018 1017", turret=[0, 0, 0]).load(bearing_in_the_hex=6).seal()
    while fight.stage == "fire":
        fight.skip()
    assert (fight.stage, fight.state.phase) == ("turret", 4)
    assert [option.to_json()["turn"] for option in fight.battle.options(0)] == [0, -1, 1]
    # It lies north-west of the slower unit, which is then to its south-east: outside the arc until it turns.
    assert volleys(fight.act("turret", 0, turn=1)) == {1: [0]}


def slowed():
    target = at(tank("CB CB CB CB/CB CK CK GD GD/CB CB CB CB"), "1020", 1, 12)
    fight = Fight([at(tank("BM CK GD"), "1026")], [target], asks=True).load(to_hit=50, lanes=[11])
    fight.order(1, northward("1020", 12)).seal().fire(0, 1)
    assert (fight.stage, fight.hex(1), fight.units[1].speed) == ("amending", "1019", 6)
    return fight


def test_a_unit_that_is_slowed_may_amend_the_rest_of_its_order():
    assert slowed().answer(0).finish().hex(1) == "1013"
    turning = {2: "RF", 4: "F", 6: "F", 8: "F", 10: "F", 12: "F"}
    assert slowed().order(1, speed=6, plot=turning).finish().hex(1) == "1616"


def test_an_amended_order_keeps_to_the_rules_of_manoeuvre():
    fight = slowed()
    sharp = {2: "RF", 4: "RF", 6: "F", 8: "F", 10: "F", 12: "F"}
    fight.refused("not flown straight for long enough", "order", 1, speed=6, plot=sharp)
    fight.refused("Phase 1 is over", "order", 1, speed=6, plot={1: "L"})
    fight.refused("at speed 6", "order", 1, speed=3, plot={})


def test_the_owner_picks_among_the_nearest_hexes_after_a_scatter():
    fight = Fight([{"unit": "lav"}], map=chart({"1027": "~"}), asks=True)
    fight.load(scatter=6, direction_of_scatter=1).act("deploy", 0, hex="1028").seal()
    offered = {option.to_json()["hex"] for option in fight.battle.options(0)}
    assert (fight.stage, offered) == ("landing", {"1026", "1127", "1128", "1028", "0928", "0927"})
    assert (fight.act("land", 0, hex="1026").hex(0), fight.stage) == ("1026", "orders")


def bear_trap():
    own = {"hide_infantry": "0101-2010", "units": ["lav", {"unit": "infantry", "count": 3}, "lav", "lav"]}
    return Fight([], first=own).load(scatter=[1, 1])


def test_in_a_bear_trap_each_squad_hides_or_deploys_or_rides():
    fight = bear_trap().act("deploy", 0, hex="1029").act("deploy", 1, hex="1005").act("deploy", 2, hex="1028")
    fight.act("deploy", 3, aboard=0).refused("cannot start aboard", "deploy", 2, aboard=0)
    seen = fight.seal().battle.view(1)["units"][1:4]
    assert [(unit["hidden"], unit["hex"], unit["carrier"], unit["dug_in"]) for unit in seen] == [
        (True, None, None, False),
        (False, "1028", None, False),
        (False, None, 0, False),
    ]
    assert (fight.hex(1), fight.units[1].dug_in, fight.status(3)) == ("1005", True, "active")


def test_allies_all_allocate_point_defence_before_any_of_it_is_rolled():
    guard = tank("PB CK GD")
    launcher = tank("m m CK GD .", m={"code": "ML", "load": {"missile-1": 10}})
    forces = [
        ("South", 0, at(guard, "1020")),
        ("North", 1, at(launcher, "1016", 4)),
        ("Ally", 0, at(guard, "1020")),
    ]
    sides = [
        {"name": name, "team": team, "zone": "south-edge", "fixtures": [unit]} for name, team, unit in forces
    ]
    battle = hardpoint.new(GAME, scenario={"name": "Test", "map": chart(), "sides": sides}, seed=1)
    for seat in range(3):
        battle.play(seat, {"type": "seal"})
    battle.play(1, {"type": "fire", "unit": 1, "target": 0, "weapons": [0, 1]})
    allocated = []
    for seat in (0, 2):
        assert (battle.waiting, [each for each in battle.events(None) if each["kind"] == "intercept"]) == (
            [seat],
            [],
        )
        allocated.append(battle.options(seat)[0].to_json()["batteries"])
        battle.play(seat, battle.options(seat)[0])
    assert allocated == [[[0, 0]], [[2, 1]]]
    assert len([each for each in battle.events(None) if each["kind"] == "intercept"]) == 2


def test_the_question_of_power_names_the_fire_that_is_coming():
    assert "Test B1 may do 3 points to Test A1" in prompt(under_fire().referee.view(0))


def test_a_squad_that_may_hide_is_told_which_hexes_hide_it():
    said = [label.split()[2] for label in bear_trap().act("deploy", 0, hex="1029").labels(0)]
    assert {"hide", "deploy", "start"} <= set(said)


def test_at_half_power_the_strongest_weapon_gets_it():
    gun = {"code": "GC", "load": {"shell-3": 5}}
    design = tank("BM CB g CB/CB CB CK CK GD/CB CB CB CB", g=gun)
    fight = Fight([at(design, "1020")], [at("building", "1016"), FAR_AWAY]).seal()
    assert fight.labels(0)[0].endswith("Gauss Cannon at Building B1")
    assert max(odds_command(design, "main-battle-tank", 3).damage) == 3


def test_the_ace_tries_no_whole_new_order_for_a_slowed_unit():
    fight = slowed()
    options, decision = fight.battle.options(1), fight.referee.decision
    assert FrozenThunderJudge().rivals(fight.state, decision, 1, options, options[1]) == []


@pytest.mark.parametrize(("hits", "task"), [(0, "unload"), (1, None)])
def test_the_veteran_unloads_only_from_a_whole_bay(hits, task):
    carrier = at(tank("BM AB CK GD ."), "1020")
    fight = Fight([carrier, {"unit": "infantry"}], [at("pillbox", "1018")]).damage(0, AB=hits)
    assert hardpoint.bot("veteran", 1).choose(fight.battle, 0).to_json().get("task") == task
