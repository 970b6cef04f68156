"""The damage decks alone."""

import doctest
import json
import subprocess
import sys
from pathlib import Path

import pytest

from hardpoint import IllegalAction, InputError
from hardpoint.games.car_combat.tracker import DamageDecks
from tests.car_combat.helpers import NO, NOTHING, Script

HERE = Path(__file__).parent
FACINGS = ["front", "left", "rear", "right", "center"]


def rigged(*dice):
    decks = DamageDecks("jackal", seed=1)
    decks._dice = Script(dice)
    return decks


def test_it_loads_neither_the_driving_rules_nor_the_geometry():
    code = "import sys, hardpoint.games.car_combat.tracker; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    play = [
        name for name in loaded if name.startswith(("hardpoint.games.car_combat.play.", "hardpoint.geometry"))
    ]
    assert play and all(name.startswith("hardpoint.games.car_combat.play.decks") for name in play)


def test_a_hit_reports_its_cards_and_what_to_do_on_the_table():
    report = rigged("Fuel tank", NOTHING, 3).hit("Rear", 2)
    assert [(line["card"], line["roll"], line["returned"]) for line in report.lines] == [
        (NOTHING, 0, False),
        ("Fuel tank", 3, False),
    ]
    assert report.to_do == ["Put a puddle of fuel, 5 cm in radius, under the rear side."]


def test_reminders_list_what_book_keeping_then_does():
    decks = rigged("Autocannon", "Radiator", 5, 1, "Radiator")
    decks.hit("front", 2)
    assert decks.reminders() == [
        "Autocannon fires by itself. Roll a D6: on a 1 it is empty.",
        "Draw a front card: if it is the Radiator the engine seizes.",
    ]
    assert decks.book_keeping().to_do == ["The vehicle loses control."]
    assert (decks.reminders(), decks.troubles()) == ([], ["Engine seized", "Autocannon: empty"])


def test_using_and_repairing():
    decks = rigged("Machinegun", 1, "Machinegun", 4)
    decks.hit("front", 1)
    with pytest.raises(IllegalAction, match="jammed"):
        decks.use("machinegun")
    decks.repair("Machinegun")
    decks.hit("front", 1)
    assert decks.use("Machinegun").to_do == ["Flip to hit: damaged mount. Heads hits, and tails misses."]
    with pytest.raises(IllegalAction, match="Nothing is wrong"):
        decks.repair("Machinegun")


def test_a_gun_needs_a_flip_if_whoever_fires_it_is_injured():
    decks = rigged("Gunner", NO, "Driver", NO)
    decks.hit("center", 1)
    assert decks.use("Machinegun").to_do == decks.use("Machinegun", by="driver").to_do == []
    assert decks.use("Machinegun", by="Gunner").to_do == [
        "Flip to hit: injured. Heads hits, and tails misses."
    ]
    decks.hit("center", 1)
    assert decks.use("Machinegun").to_do == ["Flip to hit: injured. Heads hits, and tails misses."]
    assert decks.use("Mine").to_do == []
    with pytest.raises(IllegalAction, match="Radio is not a living member"):
        decks.use("Machinegun", by="Radio")


@pytest.mark.parametrize(("roll", "way"), [(2, "left"), (3, "straight"), (4, "straight"), (5, "right")])
def test_damaged_steering_is_rolled_for_each_turn(roll, way):
    decks = rigged("Steering", 4, roll)
    decks.hit("front", 1)
    assert decks.reminders() == [
        "Roll a D6 for next turn's steering: 1–2 is left, 3–4 straight and 5–6 right."
    ]
    assert decks.book_keeping().to_do == [f"Next turn the vehicle must go {way}."]


def test_reminders_tell_of_a_cruise_and_of_a_stuck_guns_flips():
    decks = rigged("Engine", 5, "Oil leak", 4, "Machinegun", 4, "Machinegun", 5)
    for _ in range(4):
        decks.hit("front", 1)
    assert decks.reminders() == [
        "Machinegun fires by itself. Roll a D10: on a 1 it is empty. "
        "Flip to hit: damaged mount. Heads hits, and tails misses.",
        "If the vehicle is moving, it loses 1 speed.",
    ]


def test_a_fragile_engine_and_an_empty_tank():
    decks = rigged("Engine", 3, "Fuel tank", 1, 1)
    decks.hit("front", 1)
    decks.hit("rear", 1)
    decks.book_keeping()
    decks.refuel()
    decks.push_to(8)
    assert decks.troubles() == ["Fragile engine", "Losing fuel"]
    decks.push_to(9)
    assert "Engine destroyed" in decks.troubles()


def test_a_choice_is_offered_and_a_bad_one_changes_nothing():
    decks = DamageDecks({"name": "Bare", "chassis": "Van"}, seed=3)
    before = decks.to_json()
    with pytest.raises(InputError, match="the choice must be from 0"):
        decks.hit("front", 1, draw=20, choose=lambda ways: 99)
    assert decks.to_json() == before
    report = decks.hit("front", 1, draw=6, choose=lambda ways: len(ways) - 1)
    assert [line["note"] for line in report.lines].count("unchosen") == 5


@pytest.mark.parametrize(
    ("facing", "damage"), [("top", 1), ("front", 0), ("front", 1.5), ("front", 10**9), (None, 1)]
)
def test_a_bad_hit_is_an_input_error(facing, damage):
    with pytest.raises(InputError):
        DamageDecks("jackal").hit(facing, damage)


@pytest.mark.parametrize("unit", ["jackal", "salamander", "warden", "scorpion"])
def test_saved_decks_go_on_the_same_way_until_they_are_a_wreck(unit):
    decks = DamageDecks(unit, seed=5)
    for turn in range(200):
        twin = DamageDecks.from_json(json.loads(json.dumps(decks.to_json())))
        report = decks.hit(FACINGS[turn % 5], 2, flame=turn % 7 == 0)
        assert report == twin.hit(FACINGS[turn % 5], 2, flame=turn % 7 == 0)
        assert all(line["text"] for line in report.lines)
        assert decks.book_keeping() == twin.book_keeping()
        if "Gutted" in decks.troubles():
            return
    pytest.fail("it was never wrecked")


def test_the_first_stored_version_still_opens_and_a_damaged_one_is_refused():
    stored = json.loads((HERE / "decks-v1.json").read_text())
    assert DamageDecks.from_json(stored).to_json()["vehicle"] == stored["vehicle"]
    stored["vehicle"]["decks"]["left"].append("Cannon")
    with pytest.raises(InputError, match="Cannon"):
        DamageDecks.from_json(stored)


def test_the_manuals_examples():
    manual = HERE.parent.parent / "docs/games/car-combat-decks.md"
    outcome = doctest.testfile(str(manual), module_relative=False, optionflags=doctest.NORMALIZE_WHITESPACE)
    assert (outcome.failed, outcome.attempted > 3) == (0, True)
