import csv
import json
from pathlib import Path

import pytest

from hardpoint.lab.statistics import paired_interval
from hardpoint.lab.values import changed
from tests.lab.helpers import RANDOM, matchup

DUEL = ["battlechrome", *RANDOM, "--force", "phantom", "--force", "dragoon", "--workers", 1, "--seed", 1]
STRONGER_CANNON = """
[[systems]]
name = "Cannon H"
generation = 0
mass = 2
cost = 3
weapon = { kind = "cannon", ranges = [0, 1, 2, 3, 4], accuracy = 9, damage = 3 }
"""


def first_entrants_wins(cli, *flags):
    cli("sim", *DUEL, "-n", 24, "--csv", "rows", *flags)
    return [int(row["won_1"]) for row in csv.DictReader(Path("rows").read_text().splitlines())]


def check_against(cli, change, before, after):
    found = json.loads(cli("what-if", *DUEL, "-n", 24, "--change", change, "--json").stdout)["wins"][0]
    differences = [new - old for old, new in zip(before, after, strict=True)]
    assert any(differences)
    assert (found["before"], found["after"]) == (sum(before), sum(after))
    assert found["difference"] == pytest.approx(sum(differences) / 24)
    assert found["interval"] == list(paired_interval(differences.count(1), differences.count(-1), 24))


def test_changing_a_value_is_the_same_as_editing_the_catalogue(cli, data_folder):
    before = first_entrants_wins(cli)
    (folder := data_folder / "content/battlechrome").mkdir(parents=True)
    (folder / "mine.toml").write_text(STRONGER_CANNON)
    after = first_entrants_wins(cli)
    (folder / "mine.toml").unlink()
    check_against(cli, "cannon h.accuracy=9", before, after)


def test_changing_a_setting_is_the_same_as_setting_it(cli):
    check_against(
        cli, "Turn-Limit=4", first_entrants_wins(cli), first_entrants_wins(cli, "--set", "turn_limit=4")
    )


def test_a_change_that_no_battle_feels_changes_no_battle(cli):
    found = json.loads(cli("what-if", *DUEL, "-n", 6, "--change", "Cannon H.generation=1", "--json").stdout)
    assert (found["differing"], found["wins"][0]["difference"]) == (0, 0)


def test_a_name_may_hold_dots():
    duel = matchup([{"name": "Mk. II", "frame": "Medium Normal NT"}, "dragoon"])
    after, label, was = changed(duel, "mk. ii.frame", "Medium Sprite NT")
    assert (label, was) == ("Mk. II.frame", ["Medium Normal NT"])
    assert [unit["frame"] for setup in after.setups for unit in json.loads(setup)["units"]] == [
        "Medium Sprite NT"
    ] * 4


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ([], "give one --change"),
        (["--change", "damage"], "--change takes KEY=VALUE"),
        (["--change", "damage=1"], "could mean any of"),
        (["--change", "canon h.damage=1"], "Did you mean 'Cannon H.weapon.damage'"),
        (["--change", "Laser H.damage=1"], "unknown value"),  # neither force carries one
        (["--change", "Cannon H.damage=lots"], "should be a whole number"),
        (["--change", "Cannon H.damage=3"], "is 3 already"),
        (["--change", "Cannon H.damage=2020-01-01"], "cannot be"),
        (["--change", "players=3"], "number of players"),
    ],
)
def test_a_change_that_cannot_be_made(cli, flags, words):
    done = cli("what-if", *DUEL, *flags)
    assert (done.exit_code, done.stdout) == (2, "") and words in done.stderr
