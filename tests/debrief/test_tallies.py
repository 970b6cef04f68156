import math
from collections import defaultdict

import pytest

from hardpoint.debrief import tallies
from hardpoint.games.fire_and_steel.play import events
from hardpoint.games.fire_and_steel.play.model.counters import Weapon
from hardpoint.plugin.registry import find_game
from tests.debrief.battles import GAMES, fought

# Random players cost least, but in some games they hardly ever shoot.
SAMPLES = {
    "battlechrome": (30, "veteran"),
    "car-combat": (60, "random"),
    "fire-and-steel": (8, "veteran"),
    "frame-zero": (3, "veteran"),
    "frozen-thunder": (6, "veteran"),
}


@pytest.mark.parametrize("game", GAMES)
def test_over_many_battles_the_dice_give_what_was_expected(game):
    battles, bot = SAMPLES[game]
    by_kind = defaultdict(list)
    for seed in range(battles):
        for trial in tallies.trials_in(*fought(game, seed, (bot,))):
            by_kind[trial.what].append(trial)
    assert max(map(len, by_kind.values())) > 100
    for what, trials in by_kind.items():
        surplus = sum(trial.got - trial.expected for trial in trials)
        assert abs(surplus) < 3.3 * math.sqrt(sum(trial.variance for trial in trials)), what


def test_the_worse_of_two_dice_is_expected_to_hit_less_often():
    """Under 6 with a penalty of 2 is a 1, 2 or 3: one in two on one die, and one in four on both of two."""
    rolls = [events.ToHitRoll([1], 6, True), events.ToHitRoll([2, 5], 6, False)]
    shot = events.Fired(1, "B1", "A1", next(iter(Weapon)), False, 2, 2, 0, rolls, 1)
    assert list(find_game("fire-and-steel").tools.luck(None, [shot])) == [
        (1, "Hits", 1, 0.5, 0.25),
        (1, "Hits", 0, 0.25, 0.1875),
    ]


@pytest.mark.parametrize("game", GAMES)
def test_damage_by_unit_and_by_weapon_add_up_to_what_the_lab_counts(game):
    rules, record = fought(game, 1, ("veteran",))
    log = tallies.read_all(rules, [event for move in record.moves for event in move.events])
    counted = list(find_game(game).tools.damage_log(log))
    for seat, damage in enumerate(tallies.damage_by_seat(rules, record)):
        total = sum(points for dealer, _, points in counted if dealer == seat)
        assert [sum(row["points"] for row in damage[by]) for by in ("units", "weapons")] == [total, total]
        assert damage["total"] == total
    assert any(points for *_, points in counted)
