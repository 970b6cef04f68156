"""The veteran's flying, its fire, and its missions."""

from collections import Counter

import pytest

import hardpoint
from hardpoint.bots.driver import play_out
from hardpoint.engine.battle import referee_of
from hardpoint.games.frozen_thunder.content.scenario_specs import MISSIONS
from hardpoint.games.frozen_thunder.play.model.unit import Status
from hardpoint.games.frozen_thunder.play.turn import missions
from hardpoint.geometry.hexes import label
from tests.frozen_thunder.helpers import GAME, Fight, at, chart, tank


def unopposed(battle, seat):
    """The other seat stays where it is, and never fires."""
    veteran = hardpoint.bot("veteran", 1)
    while battle.waiting:
        asked = battle.waiting[0]
        options = battle.options(asked)
        kinds = [option.to_json()["type"] for option in options]
        idle = options[-1] if "pass" in kinds else {"type": "seal"} if "seal" in kinds else options[0]
        battle.play(asked, veteran.choose(battle, asked) if asked == seat else idle)
    state = referee_of(battle).state
    return missions.bonus(state, state.sides[seat])


@pytest.mark.parametrize("number", range(10), ids=MISSIONS)
def test_unopposed_it_completes_its_mission(number):
    settings = {"budget": 250, "environment": "fair", "deployment": number % 6 + 1}
    settings |= {"first_mission": MISSIONS[number], "second_mission": "search-and-destroy"}
    assert (
        unopposed(hardpoint.new(GAME, scenario="random", seed=number, settings=settings, record=False), 0) > 0
    )


def test_it_neither_hits_the_terrain_nor_blunders_off_the_map():
    for seed in range(3):
        battle = hardpoint.new(GAME, seed=seed)
        play_out(battle, [hardpoint.bot("veteran", seed)] * 2)
        events = battle.events(None)
        assert [event["text"] for event in events if event["kind"] in ("danger", "halted")] == []
        assert not [
            e
            for e in events
            if e["kind"] == "lost" and e["rule"].startswith("7.1") and e["status"] != "escaped"
        ]


def test_it_concentrates_its_fire():
    gunner = tank("BMT CK GD")
    fight = Fight(
        [at(gunner, hex) for hex in ("0920", "1020", "1120")], [at("rhino", "0816"), at("rhino", "1216")]
    ).seal()
    veteran, targets = hardpoint.bot("veteran", 1), Counter()
    while fight.state.phase == 1 and 0 in fight.battle.waiting:
        action = veteran.choose(fight.battle, 0)
        targets[action.to_json()["target"]] += 1
        fight.battle.play(0, action)
    assert list(targets.values()) == [3]


def test_it_brings_a_fixed_gun_to_bear():
    fight = Fight([at("jackal", "1020", 4)], [at("building", "1315", value=9), at("infantry", "2001")])
    fight.battle.play(0, hardpoint.bot("veteran", 1).choose(fight.battle, 0))
    assert fight.seal().stage == "fire"


def test_it_goes_round_or_over_a_minefield_that_it_knows_of():
    fields = [{"at": f"{column:02}18", "hidden": False} for column in range(1, 21)]
    fight = Fight([at("badger", "1020", speed=4)], [at("lav", "1002")], second={"minefields": fields})
    fight.battle.play(0, hardpoint.bot("veteran", 1).choose(fight.battle, 0))
    assert (fight.round().events("mine"), int(fight.hex(0)[2:]) < 18) == ([], True)


def test_it_leaves_for_its_mission_over_heavy_woods():
    woods = chart({f"{column:02}{row:02}": "W" for column in range(1, 21) for row in (1, 2)})
    fight = Fight([at("badger", "1110")], map=woods, first={"mission": "retreat"})
    assert unopposed(fight.battle, 0) == 10


def test_it_withdraws_a_tank_with_nothing_left_to_fire():
    fight = Fight([at("jackal", "1020"), at("infantry", "0130")]).damage(0, g=[1] * 4)
    unopposed(fight.battle, 0)
    assert fight.status(0) == "escaped"


def test_it_uses_its_drones_mines_and_strikes():
    south = [at("foundry", "1022"), at("sirocco", "1019")]
    support = {"strikes": {"count": 1, "munitions": ["smoke", "tandem"]}}
    fight = Fight(south, [at("pillbox", "1016")], first=support, turn_limit=2)
    unopposed(fight.battle, 0)
    assert fight.events("set_down") and fight.events("mines_laid")
    assert [event["munition"] for event in fight.events("strike")] == ["tandem"]


@pytest.mark.parametrize(("enemy", "height"), [("1001", -1), ("1022", 0)])
def test_its_submarine_dives_until_it_has_a_target_in_range(enemy, height):
    submarine = at(tank("BMT BR BT PD AB", type="ship"), "1025")
    fight = Fight([submarine], [at("building", enemy), at("pillbox", enemy)], chart({enemy: "."}, ground="~"))
    fight.battle.play(0, hardpoint.bot("veteran", 1).choose(fight.battle, 0))
    assert fight.round().units[0].height == height


def advised(fight, seat=0):
    """The veteran writes and seals one seat's orders."""
    veteran = hardpoint.bot("veteran", 1)
    while seat in fight.battle.waiting and fight.stage == "orders":
        fight.battle.play(seat, veteran.choose(fight.battle, seat))
    return fight


LAKE = chart({f"{column:02}{row:02}": "~" for column in (9, 10, 11) for row in (16, 17, 18)})


def test_a_tank_with_no_gun_and_no_way_home_hides_under_water():
    south = [at(tank("CK GD GD"), "1021"), at("infantry", "0130")]
    fight = Fight(south, [at("pillbox", "1008")], LAKE, first={"zone": "centre"})
    heights = [advised(fight).round().units[0].height for _ in range(5)]
    assert heights[-2:] == [-1, -1]
    assert not fight.events("halted")


def test_a_burning_tank_over_water_dives_to_put_the_fire_out():
    fight = Fight([at("badger", "1017")], [at("pillbox", "1002")], LAKE)
    fight.units[0].burning = [0]
    assert (advised(fight).round().units[0].height, fight.units[0].burning) == (-1, [])


def test_it_goes_into_the_hex_of_a_submerged_tank_to_shoot_at_it():
    fight = Fight([at("badger", "1020")], [at("badger", "1017")], LAKE)
    fight.units[1].height = -1
    assert advised(fight).round().hex(0) == "1017"


@pytest.mark.parametrize(("gunner", "smoke"), [("1015", ["1020"]), ("1001", [])])
def test_it_lays_smoke_on_a_unit_at_rest_that_has_guns_on_it(gunner, smoke):
    support = {"strikes": {"count": 1, "munitions": ["smoke"]}}
    fight = Fight([at("pillbox", "1020")], [at("jackal", gunner, 4)], first=support)
    advised(fight).load(strike=1).round()
    assert [label(hex) for hex in fight.state.smoke] == smoke


@pytest.mark.parametrize(
    ("generated", "lost", "where", "fate"),
    [
        (True, True, "1028", "escaped"),
        (True, True, "1005", "surrendered"),
        (True, False, "1005", "active"),
        (False, True, "1005", "active"),
    ],
)
def test_it_gives_up_a_generated_battle_that_it_cannot_win(generated, lost, where, fate):
    """A squad cannot make up for a lost tank. From 1005 it would take over 20 rounds to walk home."""
    fight = Fight([at("infantry", where), at("rhino", "0130")], [at("infantry", "2001")])
    fight.state.scenario.rolled = {} if generated else None
    fight.state.round = fight.state.last_damage = 15
    if lost:
        fight.units[1].status = Status.DESTROYED
    for _ in range(4):
        if fight.battle.waiting:
            advised(fight).round()
    assert fight.status(0) == fate


def test_an_order_that_no_longer_fits_its_unit_is_refused_as_an_object_too():
    fight = Fight([at("badger", "1020", speed=6)], [at("lav", "1002")])
    order = hardpoint.bot("veteran", 1).choose(fight.battle, 0)
    assert fight.referee.check(0, order).to_json() == fight.referee.check(0, order.to_json()).to_json()
    with pytest.raises(hardpoint.IllegalAction, match="not yours"):
        fight.battle.play(1, order)
    fight.units[0].speed = 0
    with pytest.raises(hardpoint.IllegalAction, match="new speed must be"):
        fight.battle.play(0, order)
