"""Vehicles that are knocked out, and battles that can go no further."""

import pytest

from hardpoint.engine.dice import seeded
from hardpoint.games.car_combat.play.decks.vehicle import Way
from hardpoint.games.car_combat.play.model.state import Marker, MarkerKind
from hardpoint.games.car_combat.play.stalemate import deadlocked
from hardpoint.games.car_combat.play.walking import WalkTurn
from hardpoint.games.car_combat.veteran.choice import choose
from tests.car_combat.helpers import EVERYTHING, NOTHING, PLAIN, YES, Table

THREE = ((50, 100, 0), (20, 20, 0), (20, 180, 0))
APART = ((100, 100, 0), (20, 20, 0))
UNARMED = {**PLAIN, "left": []}


def wreck(speed=0, at=THREE, table=None):
    table = table or Table(PLAIN, at=at)
    table.car.speed = speed
    return table.hit("center", "Driver", YES)


def test_a_vehicle_whose_only_driver_is_killed_slides_and_rolls_on_until_it_stops():
    table = wreck(12).settle(1, 6)  # a spin of 360°, at half speed
    assert (table.car.out, table.car.at, table.car.speed) == ("crew dead", (62, 100), 6)
    for speed in (5, 4, 3, 2, 1, 0):
        assert table.speeds(table.car.speed) == [speed]
        assert table.steer(speed).options() == []
    assert table.car.at == (62 + 2 * 15, 100)


def test_the_last_enemy_slides_before_the_battle_ends():
    table = wreck(12, APART).settle(1, 6)
    assert (table.car.at, table.flow.result.winners) == ((112, 100), [1])


def test_a_rolling_wreck_sets_off_mines_and_rams():
    table = wreck(at=((50, 100, 0), (68, 100, 0), (20, 20, 0)))
    table.state.hazards = [Marker(MarkerKind.MINE, (57.0, 100.0), 1.5, 3)]
    table.car.speed = 6
    table.steer(6, NOTHING, NOTHING)
    assert (table.road(), table.hits(1), table.car.speed) == ([], [("rear", 2)], 0)


def test_an_unarmed_vehicle_cruises_in_the_fight_until_it_stops():
    table = Table(UNARMED, at=APART)
    table.car.speed = 3
    table.hit("front", "Engine", 5).hit("front", "Oil leak", 4).settle()
    assert (table.car.out, max(table.speeds(3))) == (None, 2)
    assert table.drive(2, 30).flow.result is None
    table.speeds(1)
    assert (table.car.out, table.flow.result.winners) == ("disabled", [1])


def test_a_hauler_can_cruise_over_the_line_but_a_wreck_cannot():
    table = Table(UNARMED, at=APART, finish=110)
    table.car.speed = 6
    table.hit("front", "Engine", 5).hit("front", "Oil leak", 4).drive(5, 0)
    assert table.flow.result.reason == "convoy got through"
    assert (
        wreck(12, table=Table(PLAIN, at=APART, finish=110)).settle(1, 6).flow.result.reason
        == "convoy stopped"
    )


def test_survivors_stay_in_a_wreck_until_it_stops():
    table = Table(at=THREE).keep_only("center")
    table.car.speed = 2
    assert table.hit("center").speeds(2) == [1]
    assert table.state.pedestrians == []
    table.speeds(1)
    assert len(table.state.pedestrians) == 3


def test_locked_steering_holds_its_way_with_nobody_at_the_wheel():
    table = Table(at=THREE).hit("front", "Steering", 3).hit("center", "Driver", YES)
    table.car.last_way = Way.LEFT
    assert table.steer(4).car.heading == 355
    table.act().play({"type": "wheel"})
    assert all(label.endswith("left") for label in table.steer(4).labels())


def test_a_burning_wreck_smokes_and_lights_fuel_but_draws_no_cards():
    table = wreck(table=Table(PLAIN, at=THREE).hit("rear", NOTHING, flame=True))
    table.state.fuel = [Marker(MarkerKind.PUDDLE, (50.0, 104.0), 5.0)]
    assert table.keep_books().road() == ["smoke"]


def test_a_wrecks_stuck_gun_fires_until_it_is_empty():
    table = Table(PLAIN, at=((50, 100, 0), (50, 80, 0), (20, 180, 0))).hit("left", "Machinegun", 5)
    assert wreck(table=table).act(*[NOTHING] * 3).hits(1) == [("right", 3)]
    assert len(table.keep_books(1).act().events("shot")) == 1


def stranded(*units, at=APART):
    return Table(*units, at=at).hit("front", "Engine", 6).hit("front", "Engine", 6, seat=1)


def test_a_battle_ends_when_nobody_can_move_or_fire_and_the_better_condition_wins():
    table = stranded(PLAIN, PLAIN).hit("rear", NOTHING)
    table.keep_books()
    assert (table.flow.result.reason, table.flow.result.winners) == ("stalemate", [1])


IN_ARC = ((100, 100, 0), (100, 70, 0))


def test_a_shot_that_needs_a_repair_or_clear_air_is_no_stalemate():
    table = stranded(PLAIN, PLAIN, at=IN_ARC).hit("left", "Machinegun", 1)
    table.state.smoke = [Marker(MarkerKind.SMOKE, (100.0, 85.0), 5.0, until=3)]
    assert table.keep_books().flow.result is None


def test_smoke_that_never_clears_is_a_stalemate():
    tail_gun = {**UNARMED, "rear": ["Machinegun"]}
    table = stranded(tail_gun, PLAIN, at=((100, 100, 0), (70, 100, 0))).hit("left", NOTHING, flame=True)
    assert table.keep_books(NOTHING).flow.result.reason == "stalemate"


@pytest.mark.parametrize("walks", [True, False])
def test_those_who_can_go_on_foot_have_a_turn_to_do_so(walks):
    table = stranded(PLAIN, PLAIN)
    one = table.walker(150, 150)
    assert table.keep_books().flow.result is None
    table.state.deadlocked = deadlocked(table.state)
    table.begin(WalkTurn(one.id))
    assert "this turn is the last" in table.rules.prompt(table.referee.view(1))
    table.play({"type": "walk", "to": [145, 150]} if walks else {"type": "pass"})
    assert (table.keep_books().flow.result is None) == walks


@pytest.mark.parametrize(("hurt", "choice"), [(0, "Get out"), (1, "Do nothing")])
def test_the_veteran_gets_out_to_break_a_deadlock_that_it_would_lose(hurt, choice):
    table = stranded(EVERYTHING, EVERYTHING, at=((180, 180, 0), (20, 20, 0))).hit(
        "rear", NOTHING, NOTHING, damage=2, seat=hurt
    )
    table.state.deadlocked = deadlocked(table.state)
    assert choose(table.act(person=1).referee.view(0), table.options(), seeded(1)).label() == choice
