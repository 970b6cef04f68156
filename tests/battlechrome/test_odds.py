"""Exact odds against the rulings' table, an independent calculation, and the engine's own rolls."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb, sqrt

import pytest

import hardpoint
from hardpoint.engine.battle import referee_of
from hardpoint.engine.dice import seeded
from hardpoint.games.battlechrome.play.gunnery import aim
from hardpoint.games.battlechrome.play.model.table import Bonus
from hardpoint.games.battlechrome.play.to_hit import ChooseBlock
from hardpoint.games.battlechrome.tools.odds import odds_command, through
from tests.battlechrome.helpers import Bench, unit

NINE_SHOTS = {k: comb(9, k) * Fraction(3, 10) ** k * Fraction(7, 10) ** (9 - k) for k in range(10)}


@pytest.mark.parametrize(
    ("attack", "damage"),
    [
        (("phantom", "Cannon H", "phoenix", 2), {0: Fraction(4, 5), 2: Fraction(1, 5)}),
        (("phantom", "Cannon H", "phoenix", 5), {0: 1}),
        (("phoenix", "AutoCannon H", "barbarian", 3), NINE_SHOTS),
        (("raiden", "Laser M", "gorsky", 4), {0: 1}),
        (("kamakazi", "Laser H", "gorsky", 4), {0: Fraction(1, 10), 1: Fraction(9, 10)}),
        (("phantom", "heavy cannon", "phoenix", 2, ["Sepia"]), {0: 1}),
        (("phantom", "Cannon H", "phoenix", 0, [], Bonus.ACCURACY), {0: Fraction(2, 5), 2: Fraction(3, 5)}),
        (
            ("phantom", "Cannon H", "phoenix", 0, ["Shield"], Bonus.DAMAGE),
            {0: Fraction(4, 5), 1: Fraction(1, 5)},
        ),
    ],
)
def test_known_odds(attack, damage):
    assert odds_command(*attack).damage == damage


def test_web_is_reported_apart_from_damage():
    assert odds_command("tiger", "Death Web", "phoenix", 1).to_json() == {
        "damage": {"0": "1"},
        "web": {"0": "2/5", "2": "3/5"},
        "mean": 0.0,
        "exact": True,
    }


@pytest.mark.parametrize(
    ("attack", "message"),
    [
        (("phantom", "Laser M", "phoenix", 2), "Phantom has no Laser M"),
        (("phantom", "Canon H", "phoenix", 2), "Did you mean 'Cannon H'"),
        (("phantom", "Cannon H", "phoenix", 2, ["Shield", "Shield"]), "no Shield M left"),
        (("phantom", "Cannon H", "phoenix", 2, [], Bonus.DAMAGE), "--range 0 only"),
    ],
)
def test_an_attack_that_cannot_be_made_is_refused(attack, message):
    with pytest.raises(hardpoint.InputError, match=message):
        odds_command(*attack)


def declared(weapon, armor, engage):
    """The Attack, with nothing left to happen but the target's pass and the dice."""
    target = unit(*armor, *engage, "Shield L")
    bench = Bench(unit(weapon, frame="Titan Normal"), target).ready([weapon], [*engage, "Shield L"])
    bench.attack(weapon)
    for name in engage:
        bench.do("defend", system=name)
    return bench


def test_a_burst_against_armor_shield_and_buckler_by_counting_every_case():
    """3 shots of 3 Damage, at 9 less Sepia's 4. Bi-Phase stops 1, Sepia 1 once, the Buckler 1 on 7."""
    expected = Counter()
    for shots in product(["miss", "saved", "unsaved"], repeat=3):
        chance, damage, hits = Fraction(1), 0, 0
        for shot in shots:
            chance *= {"miss": Fraction(1, 2), "saved": Fraction(7, 20), "unsaved": Fraction(3, 20)}[shot]
            if shot != "miss":
                damage += 3 - 1 - (hits == 0) - (shot == "saved")
                hits += 1
        expected[damage] += chance
    table = declared("Laser Array H", ["Bi-Phase Armor"], ["Sepia", "Buckler"]).table
    assert through(aim(table, table.attack)) == expected


@pytest.mark.parametrize(
    "attack",
    [
        ("AutoCannon M", [], ["Shield M"]),
        ("Missile Mattress M", ["Bi-Phase Armor", "Agility"], ["Kite Shield"]),
        ("Laser Array H", ["Reactive Armor"], ["Buckler", "Sepia"]),
        ("Death Web H", ["Meta Armor"], ["Sepia"]),
    ],
    ids=lambda attack: attack[0],
)
def test_the_engines_own_rolls_follow_the_odds(attack):
    bench, trials, seen = declared(*attack), 1500, Counter()
    odds = through(aim(bench.table, bench.table.attack))
    for seed in range(trials):
        referee = referee_of(bench.battle).copy()
        referee.flow.dice = seeded(seed)
        referee.play(1, {"type": "pass"})
        while isinstance(referee.decision, ChooseBlock):  # the odds take each Shield to be used as usual
            referee.play(1, referee.decision.usual(referee.state, 1, referee.options(1)))
        seen[sum(referee.record.moves[-1].events[0].data["through"])] += 1
    assert set(seen) <= set(odds)
    for points, chance in odds.items():
        assert abs(seen[points] - trials * chance) <= 1 + 4 * sqrt(trials * chance * (1 - chance))
