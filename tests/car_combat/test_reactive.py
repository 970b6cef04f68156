"""Reactive armor ignores all the damage of its hit, however late it is drawn."""

from collections import Counter
from fractions import Fraction

import pytest

from hardpoint.games.car_combat.play.decks.cards import FRONT, LEFT
from hardpoint.games.car_combat.stored.vehicle_json import dump_vehicle
from hardpoint.games.car_combat.tools.odds import exact
from tests.car_combat.helpers import ARMOR, EVERYTHING, NO, NOTHING, REACTIVE, YES, Table

ALONE = ((100, 100, 0), (20, 20, 0))


def whole(vehicle):
    dumped = dump_vehicle(vehicle)
    return {**dumped, "decks": {place: Counter(deck) for place, deck in dumped["decks"].items()}}


@pytest.mark.parametrize(
    ("side", "first", "dice"),
    [
        ("left", "Tires", ()),
        ("left", ARMOR, ()),
        ("front", "Engine", (5,)),
        ("front", "Engine", (6,)),
        ("front", "Steering", (5,)),
        ("front", "Radiator", ()),
        ("front", "Cannon", (3,)),
        ("front", "Cannon", (6, YES, "Engine", "Steering", NOTHING, NOTHING, 6, 5)),
        ("front", "Flame thrower", (2,)),
        ("front", "Flame thrower", (6,)),
    ],
)
def test_drawn_later_in_a_chain_it_undoes_the_whole_hit(side, first, dice):
    table = Table()
    expected = whole(table.vehicle)
    expected["decks"][side] -= Counter([REACTIVE])
    table.hit(side, first, "Blow-through", *dice, 6, REACTIVE, damage=2, flame=True)
    assert whole(table.vehicle) == expected
    assert (table.car.slipping, table.road(), table.hits(1)) == (False, [], [])
    others = [card for card in table.events("card") if card["card"] != REACTIVE]
    assert {(card["note"], card["returned"]) for card in others} == {("cancelled", True)}


def test_it_brings_back_a_driver_whom_the_hit_had_killed():
    table = Table().hit("left", NOTHING, flame=True)
    table.hit("left", "Blow-through", "Fire", 1, "Driver", YES, REACTIVE, damage=2)
    assert (table.wrong_with("Driver"), "Driver" in table.deck("center")) == ([], True)
    assert table.deck("left").count("Fire") == 1


@pytest.mark.parametrize("computer", [False, True])
def test_a_hit_that_it_cancels_cannot_gut_the_vehicle(computer):
    table = Table(EVERYTHING, EVERYTHING).keep_only("front", REACTIVE, seat=1).keep_only("center", seat=1)
    assert table.fire("Machinegun", REACTIVE, computer=computer).other.out is None


def test_it_stops_a_vehicles_own_inferno_but_not_the_shot_that_caused_it():
    table = Table(at=ALONE).hit("front", "Flame thrower", "Cannon", 2, 2, "Engine", REACTIVE, damage=2)
    assert (table.wrong_with("Flame thrower"), table.wrong_with("Cannon")) == (["destroyed"], ["jammed"])
    assert (table.vehicle.faults, table.vehicle.fires, len(table.events("inferno"))) == (0, 0, 1)


def test_in_book_keeping_it_undoes_only_the_fire_that_drew_it():
    table = Table(at=ALONE).hit("center", "Fire extinguisher", NO).hit("rear", "Fuel tank", 1)
    table.hit("left", NOTHING, flame=True).keep_books(1, "Fire", REACTIVE)
    assert (table.vehicle.can_refuel(), table.road(), table.vehicle.fires) == (True, ["smoke"], 1)


def test_the_odds_count_nothing_that_it_undoes():
    table = Table().keep_only("left", "Tires", "Blow-through", REACTIVE).keep_only("center", NOTHING, NOTHING)
    # Of three pairs one has no Reactive armor, and its Blow-through finds that on a 6.
    assert exact(table.vehicle, LEFT, 2, 1000).outcomes["control lost"] == Fraction(1, 3) * Fraction(5, 6)


def test_the_odds_keep_the_shot_whose_inferno_it_stops():
    table = Table().keep_only("front", "Flame thrower", REACTIVE).keep_only("center", NOTHING, NOTHING)
    found = exact(table.vehicle, FRONT, 1, 1000).outcomes
    # Rows 2, 3, 4 and 6 destroy it. Only row 6 leaves a fire, since the armor stops row 2's.
    assert (found["weapon lost"], found["fire"]) == (Fraction(4, 12), Fraction(1, 12))
