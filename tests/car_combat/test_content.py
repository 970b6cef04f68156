"""Designs, scenarios and the files that people type."""

import pytest

import hardpoint
from hardpoint import InputError
from hardpoint.plugin.registry import find_game

GAME = find_game("car-combat")
RUNABOUT = {"name": "Runabout", "chassis": "Sedan", "front": ["Machinegun"], "center": ["Driver"]}
TWO_STARTS = {"name": "Lot", "starts": [{"x": 10, "y": 10}, {"x": 50, "y": 50}]}


def test_the_stock_vehicles_are_legal_and_of_equal_cost():
    assert len(GAME.units()) >= 8
    assert {(unit.cost, *GAME.check(unit.id, {}).problems) for unit in GAME.units()} == {(100,)}


@pytest.mark.parametrize("scenario", ["arena", "team-fight", "convoy"])
@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_each_scenario_seats_two_to_six(scenario, players):
    assert hardpoint.new("car-combat", scenario=scenario, settings={"players": players}).seats == players


@pytest.mark.parametrize(
    ("change", "rule"),
    [
        ({"center": ["Gunner"]}, "Driver: a vehicle needs exactly one driver, and this has none"),
        ({"center": ["Driver", "Driver"]}, "Driver: .* has 2"),
        ({"center": ["Driver", *["Passenger"] * 3]}, "Seats: it carries 4"),
        ({"front": ["Cannon"] * 10}, "Overloaded: the load is 60"),
        ({"front": ["Cannon"] * 5}, "Budget: .* the budget is 100"),
        ({"center": ["Driver", "Cannon"]}, "Mounting: Cannon"),
        ({"center": ["Driver", "Radio", "Radio"]}, "Equipment: .* Radio"),
        ({"turret": ["Mine"]}, "Turret: it holds only guns"),
        ({"turret": ["Machinegun"] * 2}, "Turret: it has 2 guns"),
        ({"armor": {"left": 9}, "reactive": {"left": 3}}, "Armor: the left has 12"),
    ],
)
def test_an_illegal_design_is_refused_with_the_rule(change, rule):
    with pytest.raises(InputError, match=rule):
        hardpoint.new("car-combat", forces=["jackal", {**RUNABOUT, **change}])


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (
            'name = "A"\nchassis = "Sedna"',
            r"car.toml: chassis: unknown chassis 'Sedna'. Did you mean 'Sedan'",
        ),
        ('name = "A"\nchassis = "Van"\nrear = ["Mine", "Canon"]', r"car.toml: rear, item 2: .* 'Cannon'"),
        ('name = "A"\nchassis = "Van"\narmor = {front = -1}', "car.toml: armor, front: "),
        ('name = "A"\nchassis = "Van"\nfrnt = []', "car.toml: unknown key 'frnt'"),
        ("name = ", "car.toml: is not valid TOML"),
    ],
)
def test_a_bad_file_is_named_with_the_place_and_the_cause(tmp_path, text, error):
    (tmp_path / "car.toml").write_text(text)
    with pytest.raises(InputError, match=error):
        GAME.check(tmp_path / "car.toml", {})


def test_spelling_is_forgiven():
    typed = {
        "Name": "B",
        "Chassis": " ｓedan",
        "Front": ["machine-gun", "REACTIVE ARMOUR"],
        "centre": ["driver"],
    }
    assert GAME.check({**typed, "Armour": {"centre": 1}}, {}).problems == []


@pytest.mark.parametrize(
    ("change", "error"),
    [
        (
            {"obstacles": [{"kind": "tank", "x": 52, "y": 50, "length": 6}]},
            "starts, item 2: there is no room",
        ),
        ({"finish": 119}, "finish: it must be"),
        ({"gunmen": [{"seat": 1, "x": 500, "y": 5}]}, "gunmen, item 1"),
        ({"players": 3}, "takes 2 players, not 3"),
    ],
)
def test_a_scenario_that_cannot_be_played_is_refused(change, error):
    with pytest.raises(InputError, match=error):
        hardpoint.new("car-combat", scenario={**TWO_STARTS, **change})


def test_the_users_folder_adds_content_and_a_record_keeps_it(data_folder, tmp_path):
    folder = data_folder / "content" / "car-combat"
    folder.mkdir(parents=True)
    (folder / "parts.toml").write_text(
        'parts = [{name = "Gatling", card = "Machinegun", cost = 9, damage = 5, ammo = 7, range = 30}]'
    )
    (folder / "mine.toml").write_text(
        'name = "Mine"\nchassis = "Van"\nfront = ["Gatling"]\ncenter = ["Driver"]'
    )
    hardpoint.new("car-combat", forces=["mine", "jackal"], seed=1).save(tmp_path / "battle.json")
    for file in folder.iterdir():
        file.unlink()
    assert hardpoint.load(tmp_path / "battle.json").view(0)["cars"][0]["parts"]["Gatling"]["ammo"] == 7
