"""Where two rules meet: hangars from round to round, cripples, and what being asked gives away."""

import pytest

from tests.frozen_thunder.helpers import FAR_AWAY, HOME, Fight, at, chart, tank

MISSILES = {"code": "ML", "load": {"missile-1": 10}}
CARRIER = tank("h CK GD", h={"code": "HG", "load": {"recon-drone": 2}})


def test_a_hangar_recovers_a_drone_in_the_round_after_it_launched_one():
    fight = Fight([at(CARRIER, "1020")]).seal().until(12).act("launch", 0, weapon=0, drone=1).finish()
    assert fight.order(1, task="board", target=0).round().units[1].carrier == 0


def test_a_hangar_recovers_one_drone_in_every_round():
    fight = Fight([at(CARRIER, "1020"), at("gun-drone", "1020"), at("gun-drone", "1020")])
    fight.order(1, task="board", target=0).order(2, task="board", target=0).round()
    assert [fight.hex(2), fight.units[1].carrier] == ["1020", 0]
    assert fight.order(2, task="board", target=0).round().units[2].carrier == 0


def test_a_hangar_that_has_launched_this_round_recovers_nothing():
    fight = Fight([at(CARRIER, "1020"), at("gun-drone", "1020")]).order(1, task="board", target=0)
    fight.seal().act("launch", 0, weapon=0, drone=2).finish()
    assert (fight.hex(1), len(fight.events("task_failed"))) == ("1020", 1)


def test_a_ship_crippled_at_rest_makes_no_more_turns():
    ship = at(tank("CB BR PD", type="ship"), "1016")
    fight = Fight([at(tank("BM CK GD"), "1020")], [ship, FAR_AWAY], chart({"2030": "."}, ground="~"))
    fight.order(1, speed=0, plot={4: "R", 8: "R"}).load(to_hit=50, lanes=[11]).shoot(0, 1)
    assert (fight.status(1), fight.units[1].facing) == ("crippled", 0)


def short_of_control(system):
    """Piloting and one more system, with half its control: it can use one or the other."""
    design = tank(f"CB CB CB CB/{system} CK CK GD GD/CB CB CB CB")
    return at(design, "1016", 4)


@pytest.mark.parametrize("plot", [{}, {12: "R"}], ids=["staying", "turning"])
def test_being_asked_to_fire_does_not_tell_of_a_turn_to_come(plot):
    fight = Fight([at("lav", "1020")], [short_of_control("BM")]).damage(1, CK=1)
    fight.order(1, speed=0, plot=plot).seal()
    assert (fight.state.phase, fight.battle.waiting) == (1, [1])
    assert len(fight.battle.options(1)) == (1 if plot else 2)


@pytest.mark.parametrize("plot", [{}, {12: "R"}], ids=["staying", "turning"])
def test_being_asked_for_point_defence_does_not_tell_of_a_turn_to_come(plot):
    fight = Fight([at(tank("m CK GD", m=MISSILES), "1020")], [short_of_control("PB")]).damage(1, CK=1)
    fight.order(1, speed=0, plot=plot).seal().fire(0, 1)
    assert (fight.stage, fight.battle.waiting) == ("intercept", [1])
    assert len(fight.battle.options(1)) == (1 if plot else 2)


def test_defence_drones_of_two_sides_fire_at_the_same_time():
    fight = Fight([at("defense-drone", "1020"), HOME], [at("defense-drone", "1020"), FAR_AWAY])
    fight.load(point_defence=[1, 1]).seal().skip()
    while fight.stage == "intercept":
        fight.answer(0)
        assert fight.referee.rules.audit(fight.state) == []
    assert (fight.status(0), fight.status(2)) == ("destroyed", "destroyed")


@pytest.mark.parametrize(
    ("ammo", "needed"), [("anti-ship-1", 6), ("missile-1", 5), ("lance-1", 4), ("smart-1", 3)]
)
def test_a_point_defence_pod_needs_the_roll_that_the_table_gives_each_missile(ammo, needed):
    rack = tank("x CK GD", x={"code": "XO", "load": {ammo: 1}})
    fight = Fight([at(rack, "1020")], [at(tank("PX CK GD"), "1016")]).seal().fire(0, 1)
    fight.load(point_defence=needed).battle.play(1, fight.battle.options(1)[0])
    assert ([event["needed"] for event in fight.events("intercept")], fight.events("shot")) == ([needed], [])


@pytest.mark.parametrize(("weather", "points"), [({}, 3), ({"low_gravity": True}, 1)])
def test_low_gravity_halves_a_mishap_and_rounds_down(weather, points):
    fight = Fight([at(tank("AR6 CK GD"), "1020")], map=chart({"1019": "w"}), weather=weather)
    fight.order(0, speed=3, plot={4: "F", 8: "F", 12: "F"}).load(danger=1, lanes=[11]).round()
    assert fight.events("damage")[0]["points"] == points


@pytest.mark.parametrize(("code", "profile"), [("HE", "sweep"), ("HH", "drill"), ("HT", "drill")])
def test_melee_weapons_strike_only_in_their_own_hex(code, profile):
    fight = Fight([at(tank(f"{code} CK GD"), "1020")], [at("pillbox", "1020"), at("building", "1019")]).seal()
    fight.refused("is at range 1", "fire", 0, target=2, weapons=[0])
    assert fight.fire(0, 1).finish().events("shot")[0]["profile"] == profile


def test_a_spinal_gauss_cannon_fires_over_a_hill_for_a_spotter():
    gun = tank("g CK GD", g={"code": "GCS", "load": {"shell-1": 1}})
    hill = chart(levels={"1020": 1})
    fight = Fight([at(gun, "1026"), at("infantry", "1006")], [at("building", "1002"), FAR_AWAY], hill)
    assert fight.shoot(0, 2).accuracy() == {"indirect fire": 40, "stationary": 20}


@pytest.mark.parametrize(("kind", "least", "most"), [("helicopter", 0, 7), ("slow-aircraft", 5, 12)])
def test_the_speeds_of_helicopters_and_slow_planes(kind, least, most):
    fight = Fight([at(kind, "1020", speed=6)])
    fight.refused(f"must be {least} to {most}", "order", 0, speed=most + 1, plot={})


def test_a_flamethrower_sets_woods_alight():
    fight = Fight([at("flamethrower-team", "1020")], [at("infantry", "1020")], chart({"1020": "w"}))
    assert fight.load(setting_the_woods_alight=5).shoot(0, 1).battle.view(0)["fires"] == ["1020"]
