"""The odds, against sums done by hand, against brute force and against the engine's own draws."""

import json
import math
from collections import Counter
from fractions import Fraction

import pytest
from typer.testing import CliRunner

from hardpoint.cli.app import app
from hardpoint.engine.dice import DiceNeeded, ScriptedDice
from hardpoint.games.car_combat.content.catalogue import catalogue
from hardpoint.games.car_combat.play.decks.cards import (
    CENTER,
    FRONT,
    LEFT,
    REAR,
    CardKind,
    plain,
)
from hardpoint.games.car_combat.play.decks.copies import copy_vehicle
from hardpoint.games.car_combat.play.decks.drawing import strike
from hardpoint.games.car_combat.play.decks.hit import Hit
from hardpoint.games.car_combat.play.decks.vehicle import build
from hardpoint.games.car_combat.tools.hit_tallies import tally_of
from hardpoint.games.car_combat.tools.odds import exact, hit_odds, sampled, summed
from hardpoint.games.car_combat.tools.odds_command import MOST_POSITIONS
from tests.car_combat.helpers import ARMOR, EVERYTHING, NOTHING, PLAIN, REACTIVE, Table


def test_one_card_from_a_small_deck():
    table = (
        Table(PLAIN)
        .keep_only("left", "Tires", "Blow-through", NOTHING, NOTHING)
        .keep_only("center", "Driver", NOTHING)
    )
    found = exact(table.vehicle, LEFT, 1, 1000)
    # Tires 1/4. Blow-through 1/4 finds the Driver half the time, and on a 6 also finds the Tires 1 time in 3.
    through, both = Fraction(1, 4), Fraction(1, 6) * Fraction(1, 3)
    harmless = Fraction(1, 2) + through * (1 - both) / 2
    assert found.outcomes["no effect"] == found.cards[0] == harmless
    assert found.outcomes["control lost"] == 1 - harmless
    assert found.cards[2] == through * both / 2
    assert found.outcomes["crew killed"] == found.outcomes["wreck"] == through / 2 / 2
    assert found.outcomes["fire"] == found.outcomes["weapon lost"] == 0


def test_reactive_armor_cancels_the_flame_too():
    table = Table().keep_only("left", REACTIVE, ARMOR, ARMOR, "Tires")
    found = exact(table.vehicle, LEFT, 2, 1000, flame=True)
    assert found.outcomes["fire"] == found.outcomes["no effect"] == Fraction(1, 2)
    assert found.outcomes["control lost"] == Fraction(2, 6)


def by_brute_force(vehicle, location, damage, flame):
    """Plays the whole hit once for every way that the dice can fall."""
    tallies, scripts = Counter(), [([], Fraction(1))]
    while scripts:
        faces, chance = scripts.pop()
        hit = Hit(copy_vehicle(vehicle), ScriptedDice((0, 0, 0, 0), faces))
        try:
            tallies[tally_of(strike(hit, location, damage, flame=flame), vehicle.fires)] += chance
        except DiceNeeded as die:
            scripts += [([*faces, face + 1], chance / die.sides) for face in range(die.sides)]
    return summed(vehicle, tallies, 0)


def with_decks(location, side, center):
    vehicle = Table(
        {**EVERYTHING, "front": ["Machinegun", "Flame thrower"], "turret": ["Autocannon"]}
    ).vehicle
    vehicle.nitro_used = True
    parts = {part.name: part for part in vehicle.layout.parts}
    for place, names in ((location, side), (CENTER, center)):
        vehicle.decks[place] = []
        for name in names:
            vehicle.add(parts.get(name) or plain(CardKind(name), place))
    return vehicle


BLOW = "Blow-through"
SMALL_DECKS = {
    "a gun cooks off past the armor": (FRONT, ["Machinegun", BLOW, ARMOR, "Tires"], ["Driver", ARMOR], 2),
    "the center is all blanks": (REAR, ["Fuel tank", BLOW, ARMOR, ARMOR], ["Driver", "Radio"], 2),
    "the center's draws keep their order": (
        REAR,
        ["Mine", BLOW, ARMOR, ARMOR],
        [ARMOR, "Gunner", NOTHING],
        1,
    ),
    "the center cancels the side": (REAR, ["Spikes", BLOW, "Tires", ARMOR], [REACTIVE, "Driver", NOTHING], 2),
    "the decks run out": (REAR, ["Mine", "Oil dispenser"], ["Passenger"], 2),
    "the engine and the radiator": (FRONT, ["Engine", "Radiator", "Oil leak"], [NOTHING], 2),
    "used nitro seizes the engine": (FRONT, ["Engine", BLOW, ARMOR], ["Nitro", NOTHING], 2),
    "the turret and its gun": (LEFT, [], ["Turret", "Autocannon", "Gunner"], 2),
    "the turret seeks the gunner": (LEFT, [BLOW, ARMOR], ["Turret", "Gunner", REACTIVE, NOTHING], 1),
    "an inferno waits": (FRONT, ["Flame thrower", REACTIVE, "Tires", NOTHING, ARMOR], ["Driver"], 2),
    "a fire spreads": (LEFT, ["Fire", BLOW, REACTIVE, "Tires"], ["Fire", "Driver"], 1),
    "two tanks": (REAR, ["Fuel tank", "Fuel tank", ARMOR], ["Driver", NOTHING], 2),
}


@pytest.mark.parametrize("name", SMALL_DECKS)
def test_exact_odds_equal_those_by_brute_force(name):
    location, side, center, damage = SMALL_DECKS[name]
    vehicle, flame = with_decks(location, side, center), "gun" in name
    assert exact(vehicle, location, damage, 100_000, flame=flame) == by_brute_force(
        vehicle, location, damage, flame
    )


@pytest.mark.parametrize("target", ["scorpion", "mammoth"])
def test_the_heaviest_hit_on_a_deck_of_explosives_is_exact(target):
    vehicle = build(catalogue().blueprint(target).layout())
    assert sum(exact(vehicle, REAR, 5, MOST_POSITIONS // 4).cards.values()) == 1


def damaged():
    table = Table({**EVERYTHING, "front": ["Machinegun"], "turret": ["Autocannon"]})
    table.keep_only("front", "Engine", "Radiator", "Machinegun", "Blow-through", REACTIVE, ARMOR)
    table.keep_only("center", "Driver", "Gunner", "Turret", "Autocannon")
    return table.hit("front", "Radiator", flame=True).hit("front", "Engine", 5).vehicle, FRONT, 3


def rear_end():
    table = Table().keep_only("rear", "Fuel tank", "Mine", "Spikes", "Oil dispenser", "Blow-through", ARMOR)
    return table.keep_only("center", "Driver", "Gunner", "Nitro", NOTHING).vehicle, REAR, 2


def turret_and_flames():
    table = Table().keep_only("front", "Flame thrower", "Blow-through", "Steering", REACTIVE, ARMOR, NOTHING)
    return table.keep_only("center", "Turret", "Gunner", "Radio").vehicle, FRONT, 2


@pytest.mark.parametrize("case", [damaged, rear_end, turret_and_flames])
def test_exact_odds_agree_with_the_engines_draws(case):
    vehicle, location, damage = case()
    samples = 20_000
    counted = exact(vehicle, location, damage, 50_000)
    drawn = sampled(vehicle, lambda hit: strike(hit, location, damage, flame=False), samples)
    assert sum(counted.cards.values()) == 1
    for ours, theirs in ((counted.cards, drawn.cards), (counted.outcomes, drawn.outcomes)):
        for key, chance in ours.items():
            assert (
                abs(theirs.get(key, 0) - chance) <= 4 * math.sqrt(chance * (1 - chance) / samples) + 1e-4
            ), key


def test_a_hit_with_too_many_ways_is_sampled_and_says_so():
    assert hit_odds(Table().vehicle, FRONT, 4, 20, 50).samples == 50


def test_the_command():
    flags = ["odds", "car-combat", "--weapon", "machine gun", "--target", "jackal", "--facing", "left"]
    found = json.loads(CliRunner().invoke(app, [*flags, "--json"]).stdout)
    assert found["exact"]
    assert list(found["chances"]) == [
        "no effect",
        "weapon lost",
        "control lost",
        "fire",
        "crew killed",
        "wreck",
    ]
    assert found["damage"]["0"] == found["chances"]["no effect"]
    assert "3 damage" in CliRunner().invoke(app, [*flags, "--speed", "0"]).stdout
