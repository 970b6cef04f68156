"""The veteran's habits."""

import pytest

from hardpoint.engine.dice import seeded
from hardpoint.games.car_combat.play.decks import faults
from hardpoint.games.car_combat.play.model.state import Marker, MarkerKind
from hardpoint.games.car_combat.play.sight import facing_towards
from hardpoint.games.car_combat.veteran.choice import choose
from tests.car_combat.helpers import EVERYTHING, PLAIN, YES, Table

TURRETED = {**PLAIN, "left": [], "turret": ["Cannon"]}


def its_choice(table):
    return choose(table.referee.view(table.referee.waiting[0]), table.options(), seeded(1))


def test_it_brakes_and_turns_before_a_wall():
    table = Table(at=((175, 100, 0), (20, 100, 0)))
    table.speeds(11)
    table.steer(its_choice(table).speed)
    assert table.play(its_choice(table)).events("collision") == []


def test_it_steers_round_a_mine():
    table = Table(at=((100, 100, 0), (180, 100, 180)))
    table.state.hazards = [Marker(MarkerKind("mine"), (114.0, 100.0), 1.5, 3)]
    assert table.steer(6).play(its_choice(table)).road() == ["mine"]


def test_it_shows_the_enemy_the_side_that_has_armor():
    shown = []
    for side in ("left", "right"):
        table = Table({**TURRETED, "armor": {side: 9}}, TURRETED, at=((100, 100, 0), (130, 100, 180)))
        table.keep_only("front").steer(4).play(its_choice(table))
        shown.append(facing_towards(table.car, table.other.at))
    assert shown == [3, 1]


def test_it_repairs_a_gun_and_takes_the_wheel():
    table = Table(EVERYTHING, at=((100, 100, 0), (20, 20, 0))).hit("front", "Cannon", 2)
    assert its_choice(table.act()).label() == "Repair Cannon"
    assert its_choice(table.hit("center", "Driver", YES).act()).label() == "Take the wheel"


@pytest.mark.parametrize(
    ("fault", "speed", "takes"),
    [
        (faults.UNDRIVABLE, 0, False),
        (faults.UNDRIVABLE, 5, False),
        (faults.SEIZED, 0, False),
        (faults.SEIZED, 5, True),
    ],
)
def test_it_takes_the_wheel_only_where_that_can_do_something(fault, speed, takes):
    table = Table().hit("center", "Driver", YES)
    table.vehicle.faults |= fault
    table.car.speed, table.car.slipping = speed, False
    assert "Take the wheel" in table.act().labels()
    assert its_choice(table).label().startswith("Take the wheel" if takes else "Fire")


def test_it_refuels_only_an_engine_that_would_run():
    for fault, choice in ((0, "Refuel"), (faults.SEIZED, "Fire")):
        table = Table()
        table.vehicle.faults |= faults.OUT_OF_FUEL | fault
        assert "Refuel from the spare can" in table.act().labels()
        assert its_choice(table).label().startswith(choice)


def test_it_lays_smoke_before_a_pursuer():
    smoker = {**PLAIN, "rear": ["Smoke generator"]}
    assert (
        its_choice(Table(smoker, EVERYTHING, at=((100, 100, 0), (70, 100, 0))).act()).label() == "Drop smoke"
    )
