"""The odds against the rulings, against every sequence of dice in the engine, and by the command line."""

import json
from collections import Counter
from fractions import Fraction

import pytest
from typer.testing import CliRunner

from hardpoint.cli.app import app
from hardpoint.engine.dice import DiceNeeded
from hardpoint.games.fire_and_steel.play.model.counters import (
    LASER,
    MELEE,
    MISSILE,
    WEB,
    Armament,
    Ratings,
    Weapon,
)
from hardpoint.games.fire_and_steel.tools.odds import (
    Shot,
    damage_done,
    hits_scored,
    odds_command,
    volley_done,
)
from hardpoint.games.fire_and_steel.veteran.estimates import Duel
from hardpoint.plugin.odds import distribution, mean
from tests.fire_and_steel.helpers import PASS, Table, counter, land, shot


def fractions(*texts):
    return {number: Fraction(text) for number, text in enumerate(texts)}


def test_the_table_in_the_rulings():
    assert odds_command(1, 0, 0).damage == {0: 1}
    odds = odds_command(4, 2, 3)
    assert odds.others["hits"] == fractions("1/2", "5/12", "17/216", "1/216")
    assert odds.damage == fractions("6293/7776", "923/5184", "1/81", "5/15552")


def every_outcome(referee, actions, chance=Fraction(1), rolls=()):
    """Plays the actions, each for as long as it is on offer, with every possible sequence of dice."""
    if not actions:
        target = referee.state.units[-1]
        return Counter({target.damage + target.web: chance})
    seat = referee.waiting[0]
    if actions[0] not in [option.to_json() for option in referee.options(seat)]:
        return every_outcome(referee, actions[1:], chance)
    try:
        after = referee.with_rolls(seat, actions[0], list(rolls))
    except DiceNeeded:
        faces = (every_outcome(referee, actions, chance / 6, (*rolls, face)) for face in range(1, 7))
        return sum(faces, Counter())
    return every_outcome(after, actions[actions[0]["type"] != "red" :], chance)


def stopping(**ratings):
    """A target that is asked to transform when combat is over, which stops the dice there."""
    unit = counter(steps=8, **ratings)
    return unit | {"modes": [unit["modes"][0], unit["modes"][0] | {"name": "Other"}]}


@pytest.mark.parametrize(
    "case",
    [
        Shot(LASER, 3, 2, 2, 3),
        Shot(MISSILE, 5, 4, 1, 4, cover=1),
        Shot(MELEE, 3, 0, 4, 2, cover=1, battleframe=True),
        Shot(WEB, 4, 4, 3, 5, battleframe=True),
        Shot(LASER, 3, 1, 1, 4, red=True, pierce=True),
        Shot(LASER, 3, 1, 1, 4, red=True),
    ],
)
def test_the_odds_are_those_of_the_engines_own_rolls(case):
    weapon, at = case.weapon.value, f"01{case.range + 1:02}"
    firer = counter(**{weapon: case.to_hit}, red=[weapon] * case.red)
    target = stopping(move="B" if case.battleframe else "T", silhouette=case.silhouette, armor=case.armor)
    table = Table([("0101", firer)], [(at, target)], land(terrain={at: ".f"[case.cover]}))
    table.skip_to("ChooseTarget")
    table.referee.record = None
    actions = [shot("A1", weapon, "B1"), {"type": "red", "choice": "armor" if case.pierce else "damage"}]
    assert every_outcome(table.referee, actions) == distribution(damage_done(case))


def test_the_odds_of_opportunity_fire_with_two_weapons_are_the_engines():
    table = Table([("0101", counter(laser=2, missile=2))], [("0104", stopping(silhouette=1, armor=0))])
    table.play(PASS)
    table.move("B1", "0103")
    table.referee.record = None
    actions = [{"type": "opportunity", "unit": "A1", "powerjump": False}, PASS]
    shots = [Shot(weapon, 2, 2, 1, 0, two_dice=True) for weapon in (LASER, MISSILE)]
    assert every_outcome(table.referee, actions) == distribution(volley_done(shots))


@pytest.mark.parametrize("weapon", Weapon)
@pytest.mark.parametrize("two_dice", [False, True])
def test_the_veterans_averages_are_the_exact_ones(weapon, two_dice):
    hexes = 0 if weapon == MELEE else 4
    firer = Ratings(0, 0, 0, [Armament(weapon, 8, 5, red=False)], {})
    duel = Duel(firer, Ratings(0, 4, 3, [], {}), battleframe=True, can_melee=True)
    exact = damage_done(Shot(weapon, 8, hexes, 4, 3, 1, battleframe=True, two_dice=two_dice, earlier=1))
    assert duel.mean(weapon, hexes, 1, 1, two_dice=two_dice) == pytest.approx(
        float(mean(distribution(exact)))
    )


def test_two_dice_hit_as_often_as_both_would():
    assert distribution(hits_scored(Shot(LASER, 4, 1, 0, 0, two_dice=True)))[0] == 1 - Fraction(3, 6) ** 2


def run(flags):
    return CliRunner().invoke(
        app, ["odds", "fire-and-steel", "--json", *flags.split()], catch_exceptions=False
    )


@pytest.mark.parametrize(
    ("flags", "damage"),
    [
        ("--to-hit 2 --silhouette 2 --armor 3 --cover 1", {"0": "23/24", "1": "1/24"}),
        ("--to-hit 2 --silhouette 3 --armor 6 --weapon web --range 4", {"0": "11/12", "1": "1/12"}),
        ("--to-hit 6 --silhouette 0 --armor 0 --weapon web --range 5", {"0": "1"}),
        ("--to-hit 6 --silhouette 0 --armor 0 --weapon melee --range 1", {"0": "1"}),
        ("--to-hit 2 --silhouette 5 --armor 0 --weapon melee", {"0": "11/12", "1": "1/12"}),
        ("--to-hit 4 --silhouette 0 --armor 0 --weapon missile --range 8", {"0": "5/6", "1": "1/6"}),
        ("--to-hit 2 --silhouette 0 --armor 3 --red damage", {"0": "11/12", "2": "1/12"}),
        ("--attacker gladiator --weapon melee --target skimmer", {"0": "1"}),
    ],
)
def test_the_flags(flags, damage):
    assert json.loads(run(flags).stdout)["damage"] == damage


def test_units_supply_their_ratings():
    named = odds_command(
        attacker="bulldog", attacker_damage=1, target="phoenix", target_mode="flight", cover=2
    )
    assert named.damage == odds_command(6, 4, 2, battleframe=True).damage
    assert named.damage != odds_command(6, 4, 2).damage
