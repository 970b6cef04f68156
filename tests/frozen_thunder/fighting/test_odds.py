"""Odds, against sums done on paper and against the engine's own rolls."""

import json
from collections import Counter
from fractions import Fraction

import pytest
from typer.testing import CliRunner

import hardpoint
from hardpoint.base.progress import COUNTING, watched_by
from hardpoint.cli.app import app
from hardpoint.engine.dice import seeded
from hardpoint.games.frozen_thunder.tools.odds import THOROUGH, fire_odds
from hardpoint.games.frozen_thunder.tools.odds_command import odds_command
from tests.frozen_thunder.helpers import Fight, at, tank

NEEDLE = tank("AR2 CK GD")


def test_one_drill_at_a_hull_one_lane_wide():
    odds = odds_command(tank("g CK GD", g={"code": "GC", "load": {"shell-3": 1}}), NEEDLE, 4, face=1)
    struck = Fraction(10, 100) + Fraction(70, 100) * Fraction(
        10, 100
    )  # a direct hit, or on target and lane 11
    assert (odds.damage, odds.exact) == ({0: 1 - struck, 3: struck}, True)
    assert list(odds.chances.values()) == [struck, struck, struck, 0]


def test_a_hopeless_count_is_given_up_early():
    def watch(stage, share):
        if stage != COUNTING:
            raise KeyboardInterrupt
        shares.append(share)

    shares = []
    with pytest.raises(KeyboardInterrupt), watched_by(watch):
        odds_command("defiance", "hayden", 3)
    assert 0 < max(shares) < 0.25


def test_point_defence_and_a_small_target():
    assert odds_command("gun-lav", "main-battle-tank", 3).damage == {0: Fraction(1, 5), 3: Fraction(4, 5)}
    odds = odds_command("missile-lav", tank("PB CK GD"), 2)
    assert odds.chances["hit on Point Defense Battery at 0,-1"] == Fraction(4, 10) * Fraction(17, 100)


def test_the_flags_pick_weapons_and_out_of_range_is_no_damage():
    arguments = ["odds", "frozen-thunder", "--attacker", "york", "--target", "lav", "--json", "--range"]
    twice = ["--face", "3", "--weapon", "missile launcher", "--weapon", "ML"]
    odds = json.loads(CliRunner().invoke(app, [*arguments, "8", *twice]).stdout)
    assert (odds["damage"], odds["exact"]) == ({"0": "1/25", "1": "8/25", "2": "16/25"}, True)
    assert json.loads(CliRunner().invoke(app, [*arguments, "9"]).stdout)["damage"] == {"0": "1"}
    with pytest.raises(hardpoint.InputError, match="unknown weapon 'bean'"):
        odds_command("york", "lav", 1, weapon=["bean"])


@pytest.mark.parametrize(
    ("shooter", "target", "effort"),
    [
        (
            tank("b b b m CK GD .", b="BM", m={"code": "ML", "load": {"missile-3": 1}}),
            tank("SF PB/CK TM GD/DF2 AX", "CB CB ."),
            THOROUGH,
        ),
        (tank("e e HX CK GD", e="EX"), tank("CB XO/CB CK GD/AR2 CB"), THOROUGH),
        ("york", "badger", 3000),
    ],
)
def test_the_odds_agree_with_the_engines_rolls(shooter, target, effort):
    fight = Fight([at(shooter, "1020")], [at(target, "1016", 4)]).order(1, fire="hold").seal()
    if 1 in fight.battle.waiting:
        fight.battle.play(1, {"type": "pass"})
    volley, trials = fight.battle.options(0)[0], 600
    _, odds = fire_odds(fight.referee.view(0).state, volley, effort)
    assert odds.exact == (effort == THOROUGH) and sum(odds.damage.values()) == 1
    points, cells, crippled = 0, Counter(), 0
    for seed in range(trials):
        twin = fight.referee.copy()
        twin.flow.dice = seeded(seed)
        twin.play(0, volley)
        if type(twin.decision).__name__ == "Intercept":
            twin.play(1, twin.options(1)[0])
        events = [event for move in twin.record.moves[-2:] for event in move.events]
        shots = [event.data for event in events if event.kind == "shot"]
        points += sum(shot["points"] for shot in shots)
        cells.update({cell for shot in shots for cell, _ in shot["cells"]})
        crippled += any(event.kind == "lost" and event.rule.startswith("4.5") for event in events)
    assert points / trials == pytest.approx(float(sum(n * p for n, p in odds.damage.items())), abs=0.3)
    assert crippled / trials == pytest.approx(float(odds.cripple), abs=0.06)
    assert [cells[cell] / trials for cell in range(len(odds.cells))] == pytest.approx(
        list(map(float, odds.cells)), abs=0.08
    )
