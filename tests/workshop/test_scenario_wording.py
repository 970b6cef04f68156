"""What a scenario's author and its players are told, and the text that is saved."""

import pytest

from hardpoint.engine.referee import start
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.request import Request
from hardpoint.plugin.widgets.edits import Edit
from hardpoint.workshop.writing.changes import Change
from hardpoint.workshop.writing.toml_text import revised
from tests.workshop.test_scenario_editors import CHROME, GAMES, STEEL, THUNDER, Board, offered

pytestmark = pytest.mark.usefixtures("data_folder")


def briefings(id, scenario):
    game = find_game(id)
    referee = start(game.prepare(Request(scenario)), 1, recording=False)
    return [game.table.scene(referee.view(seat), []).briefing for seat in range(len(referee.rules.names))]


@pytest.mark.parametrize("id", GAMES)
def test_every_seat_of_a_stock_scenario_is_briefed_on_an_objective(id):
    stock = find_game(id).catalogue.current().shelves["scenario"]
    staked = {key: tuple(it.name for it in spec.objectives) for key, spec in stock.items() if spec.objectives}
    assert len(staked) >= 2
    for key, names in staked.items():
        for lines in briefings(id, key):
            assert any(line.startswith((*names, "Stop the enemy's")) for line in lines[1:]), key


def test_a_side_without_objectives_is_told_what_to_stop():
    assert briefings(CHROME, "uplink")[0][1:] == ["Stop the enemy's objective: Send the signal."]


def test_an_id_is_said_with_spaces():
    assert "Sentinel at the south edge when" in briefings(THUNDER, "blackout")[1][1]


@pytest.mark.parametrize(("id", "scenario"), [(STEEL, "relief"), (THUNDER, "blackout")])
def test_an_objective_cannot_name_a_side_whose_name_is_shared(id, scenario):
    design = Board(id, scenario).design
    design["sides"][0]["name"] = design["sides"][1]["name"] = "Red"
    design.pop("attacker", None)
    design["objectives"] = [{"side": "red", "when": {"round": 2}, "then": {"win": True}}]
    assert "'red' is the name of sides 1 and 2" in Board(id, design).problems[0]
    design["objectives"][0]["side"] = 2
    assert Board(id, design).problems == []


@pytest.mark.parametrize("id", GAMES)
def test_a_stand_in_area_goes_with_its_last_objective(id):
    board = Board(id).tab("Objectives").use("Add an objective", "hold").use("Add an objective", "reach")
    assert list(board.send(Edit("remove", ("objectives", 0))).design["areas"]) == ["first area"]
    assert not board.unfold("Objective 1").use("Test", "round").design.get("areas")


def test_a_painted_area_outlasts_its_objective():
    board = Board(STEEL).tab("Areas").use("+ Area")
    assert "picks up the brush" in board.notes()[-1]
    board.stroke("0303").tab("Objectives").use("Add an objective", "hold").use("Test", "round")
    assert board.design["areas"] == {"first area": "0303"}


def test_a_named_fixture_is_offered_by_its_name():
    board = Board(THUNDER, "blackout").tab("Objectives").unfold("Blackout")
    assert {"No. 4: West Mast", "West Mast", "Each Building"} <= set(offered(board, "Which"))
    assert board.use("Which", "West Mast").problems == []


@pytest.mark.parametrize(
    ("typed", "change", "saved"),
    [
        ("[2, 3]", Change("insert", ("a", 0), 1), "[1, 2, 3]"),
        ('["x,y"]', Change("insert", ("a", 0), "p ,q"), '["p ,q", "x,y"]'),
        ("[[2], [3]]", Change("insert", ("a", 0, 0), 1), "[[1, 2], [3]]"),
        ("{ x = [2], y = 1 }", Change("insert", ("a", "x", 0), 1), "{ x = [1, 2], y = 1 }"),
        ("{ x = 1 }", Change("set", ("a", "y"), 2), "{ x = 1, y = 2 }"),
        ("{ x = 1, y = 2 }", Change("remove", ("a", "x")), "{ y = 2 }"),
        ("{x = 1, y = 2, z = 3}", Change("remove", ("a", "y")), "{x = 1, z = 3}"),
        ("[1,2]", Change("set", ("a", 0), 5), "[5,2]"),
    ],
)
def test_a_line_is_evenly_spaced_once_a_member_comes_or_goes(typed, change, saved):
    assert revised(f"a = {typed}  # kept\n", [change]) == f"a = {saved}  # kept\n"
