"""Exact odds, against the book's figures and the engine's own rolls."""

import itertools
import json
from collections import Counter
from fractions import Fraction

import pytest
from typer.testing import CliRunner

from hardpoint.cli.app import app
from hardpoint.games.frame_zero.play.damage_table import Row, damage_through
from tests.frame_zero.helpers import Scripted, table, wall


def run(flags):
    return CliRunner().invoke(app, ["odds", "frame-zero", *flags.split(), "--json"])


def odds(flags):
    return json.loads(run(flags).stdout)


def test_the_worked_odds():
    assert odds("--attack 5 --defense 2")["damage"] == {"0": "8/27", "1": "4/9", "2": "2/9", "3": "1/27"}
    assert round(odds("--attack 2d6,1d8 --spot 1d6 --defense 2d6")["mean"], 4) == 1.5517


@pytest.mark.parametrize("cover", ["terrain", "frame"])
def test_cover_that_gives_way_against_every_roll(cover):
    rolls = itertools.product(range(1, 7), repeat=5)
    ways = Counter(damage_through(list(roll), Row(cover), 2) for roll in rolls)
    found = odds(f"--attack 5 --defense 0 --cover {cover} --cover-hits 2")["damage"]
    assert found == {str(damage): str(Fraction(times, 6**5)) for damage, times in ways.items()}


def test_cover_holds_unless_its_hits_are_given_and_melee_ignores_it():
    assert odds("--attack 20 --spot 20 --defense 4 --cover terrain")["mean"] == 6
    assert odds("--attack 6 --defense 0 --cover terrain --cover-hits 0")["mean"] == 2
    assert odds("--attack 6 --defense 0 --cover frame --melee")["mean"] == 3
    assert odds("--attack 2 --defense 5")["damage"] == {"0": "1"}


@pytest.mark.parametrize(
    ("flags", "x", "band", "others", "pieces"),
    [
        ("", 11, "direct", [], []),
        ("--melee", 7, "hand-to-hand", [], []),
        ("--cover terrain --cover-hits 1", 11, "direct", [], [wall(10, 5, bricks=8)]),
        ("--cover terrain --cover-hits 2", 11, "direct", [], [wall(10, 5)]),
        ("--cover frame --cover-hits 2", 11, "direct", [(1, "WW", 9.5, 5)], []),
        ("--cover frame", 11, "direct", [(1, "2B", 9.5, 5)], []),
    ],
)
def test_the_odds_are_those_of_every_roll_that_the_engine_can_make(flags, x, band, others, pieces):
    game = table((0, "Rd Rh", 5, 5), (1, "2B", x, 5), *others, pieces=pieces).stand(1, 3)
    battle = game.begin(0, 1, 1, 6, 1, target=1, range=band).battle
    losses = Counter(
        4 - Scripted(battle).play("attack", *faces, die=2).lower().state.frames[1].hits_left()
        for faces in itertools.product(range(1, 7), repeat=3)
    )
    expected = {str(lost): str(Fraction(ways, 216)) for lost, ways in losses.items()}
    assert odds(f"--attack 6 --defense 3 {flags}")["damage"] == expected


@pytest.mark.parametrize(
    "flags", ["x", "-1", "99", "0d6", "2d0", "2d6,", "99d6", "2d6+1", "3 --cover-hits 1"]
)
def test_bad_dice_are_bad_input(flags):
    assert run(f"--defense 2 --attack {flags}").exit_code == 2
