import csv
import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from hardpoint.lab.changes import with_changes
from hardpoint.lab.fielded import fielded
from hardpoint.lab.matchup import arrange
from hardpoint.lab.statistics import paired_interval
from hardpoint.lab.sweep import Sweep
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


def after(game, forces, changes, **terms):
    changed = with_changes(lambda chosen: arrange(game, None, forces, [], chosen, 1), {}, changes, **terms)
    return [(side.units, side.cost) for side in fielded(changed.matchup)], changed.remarks


def test_a_change_of_price_buys_the_forces_again():
    tanks = {"name": "Tanks", "units": ["bulldog"] * 6}
    assert after("fire-and-steel", [tanks, "tiger"], {"Bulldog Tank.cost": 27}) == (
        [("4 × Bulldog Tank", 108), ("Tiger", 45)],
        [],
    )
    assert after("fire-and-steel", [tanks, "tiger"], {"Bulldog Tank.cost": 12})[0][0] == (
        "9 × Bulldog Tank",
        108,
    )
    assert after("fire-and-steel", [tanks, "tiger"], {"Bulldog Tank.cost": 12}, as_given=True)[0][0][1] == 72
    assert "over budget" in after("fire-and-steel", [tanks, "tiger"], {"Tiger.cost": 50})[1][0]
    assert after("frozen-thunder", ["gun-lav", "arbiter"], {"Gun LAV.cost": 50})[0][0] == (
        "5 × Gun LAV",
        250,
    )


@pytest.mark.parametrize(
    ("game", "forces", "part", "price", "budget"),
    [
        ("battlechrome", ["beauregard", "tiger"], "Bi-Phase Armor", 16, 36),
        ("car-combat", ["jackal", "hornet"], "Autocannon", 30, 100),
    ],
)
def test_a_design_pays_for_a_dearer_part_with_its_others(game, forces, part, price, budget):
    ((parts, cost), _), remarks = after(game, forces, {f"{part}.cost": price})
    assert part in parts and budget - 2 <= cost <= budget and not remarks


def test_a_sweep_plays_each_value_as_a_change_would(cli):
    flags = ["what-if", *DUEL, "-n", 8, "--json", "--change", "turn_limit=6"]
    swept = json.loads(
        cli(*flags, "--sweep", "Cannon H.accuracy=9,5", "--plot", "plot", "--report", "page").stdout
    )
    both = json.loads(cli(*flags, "--change", "Cannon H.accuracy=9", "--report", "other").stdout)
    assert both["change"] == "turn_limit is 6 and Cannon H.weapon.accuracy is 9, not 5"
    assert [step["value"] for step in swept["sweep"]] == [5, 9]
    assert swept["sweep"][1]["wins"] == both["wins"][0]["after"]
    assert "Cannon H.accuracy" in "".join(ElementTree.parse("plot").getroot().itertext())
    assert all("What each side fielded" in Path(name).read_text() for name in ("page", "other"))


@pytest.mark.parametrize(
    ("wins", "crossing"),
    [
        ([90, 70, 30, 10], (5, 4, 6)),
        ([10, 45, 60, 90], (4 + 2 / 3, 2, 6)),
        ([48, 52, 48, 52], (4, None, None)),
        ([90, 80, 70, 60], None),
    ],
)
def test_where_a_sweep_crosses_a_half(wins, crossing):
    sweep = Sweep(lambda chosen: matchup(**chosen), {}, {}, "turn_limit", [2, 4, 6, 8], 100)
    for step, won in zip(sweep.steps, wins, strict=True):
        step.battles, step.wins = 100, won
    assert sweep.crossing() == (crossing and pytest.approx(crossing))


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
        (["--sweep", "Cannon H.damage=1,,2"], "--sweep takes KEY=A,B,C"),
        (["--sweep", "Cannon H.damage=1,1"], "different values"),
        (["--change", "players=3"], "number of players"),
    ],
)
def test_a_change_that_cannot_be_made(cli, flags, words):
    done = cli("what-if", *DUEL, *flags)
    assert (done.exit_code, done.stdout) == (2, "") and words in done.stderr


def test_with_three_teams_a_third_is_even():
    def arranged(chosen):
        return matchup(["tiger", "mongul", "phantom"], scenario="free-for-all", **chosen)

    sweep = Sweep(arranged, {}, {}, "turn_limit", [2, 4], 300)
    for step, won in zip(sweep.steps, [50, 130], strict=True):
        step.battles, step.wins, step.draws = 300, won, 30
    assert [step.rate for step in sweep.steps] == pytest.approx([60 / 300, 140 / 300])
    assert sweep.crossing() == (3, 2, 4) and "crosses a third" in sweep.finding()


def test_a_sweep_names_every_side_at_every_value_and_says_what_was_given_up(cli):
    duel = ["battlechrome", *RANDOM, "--force", "beauregard", "--force", "tiger", "--workers", 1, "-n", 1]
    lines = cli("what-if", *duel, "--sweep", "Bi-Phase Armor.cost=8,40").stdout.splitlines()
    assert [line.split()[:3] for line in lines[-4:-1]] == [
        ["At", "8", "Beauregard"],
        ["At", "40", "Beauregard"],
        ["Throughout", "Tiger", "36"],
    ]
    assert lines[-1] == "At 40: Beauregard gives up its Bi-Phase Armor, and plays without."
