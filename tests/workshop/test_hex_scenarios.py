"""What the two hex games add to the scenario editor."""

import pytest

from hardpoint.plugin.request import Request
from tests.workshop.test_scenario_editors import STEEL, THUNDER, Board

pytestmark = pytest.mark.usefixtures("data_folder")


def options(board, label):
    return dict(next(part for part in board.controls() if part.get("label") == label)["options"])


def test_a_named_force_becomes_the_scenarios_own_when_a_counter_is_changed():
    board = Board(STEEL).tab("Sides").unfold("West").use("Force", "patrol")
    assert board.use("Counter 1", "=").design["sides"][0]["force"] == "patrol"
    board.use("Add: counter", "truck").use("Counter 1", "tiger").use("Counter 2", "")
    assert board.design["sides"][0]["force"] == {"units": ["tiger", "truck"]}
    assert board.problems == []
    assert [thing["name"] for thing in board.plan["things"][:2]] == ["West: Tiger", "West: Truck"]
    patrol = board.game.prepare(Request("learn")).setup_json()["sides"][0]
    assert "Gladiator" in str(patrol)


def test_a_lone_counter_can_be_joined_but_not_taken_out():
    board = Board(STEEL).tab("Sides").unfold("West").use("Force", "gorsky")
    assert "" not in options(board, "Counter 1")
    assert board.use("Add: counter", "rifles").design["sides"][0]["force"] == {"units": ["gorsky", "rifles"]}


def test_reinforcements_are_marked_on_the_board():
    names = [thing["name"] for thing in Board(STEEL, "relief").plan["things"]]
    assert [name.partition(",")[0] for name in names if "arrives later" in name] == [
        "Garrison: Bulldog Tank", "Garrison: Truck", "Garrison: Truck",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("id", "scenario", "zone"), [(STEEL, "relief", "mill"), (THUNDER, "beacon-hill", "summit")]
)
def test_a_maps_zone_is_drawn_while_an_objective_names_it(id, scenario, zone):
    board = Board(id, scenario)
    assert f">{zone}<" in str(board.plan)
    assert f">{zone}<" not in str(Board(id, {**board.design, "objectives": []}).plan)


def test_missions_factions_and_forbidden_types_are_picked_from_lists():
    board = Board(THUNDER).tab("Sides").unfold("North")
    assert options(board, "Faction")["unef"] == "UNEF VII"
    assert len(options(board, "Mission")) == 12  # the book's ten, one rolled, and none
    board.use("Mission", "deep-raid").tab("Rules")
    assert {"grav", "artillery"} <= options(board, "Add: type").keys()
    board.use("Add: type", "artillery")
    assert (board.design["sides"][0]["mission"], board.design["forbid"]) == ("deep-raid", ["artillery"])
    assert board.problems == []
