"""Words and pictures for states that the default scenario seldom reaches, and a record of each ending."""

from pathlib import Path
from xml.etree import ElementTree

import pytest

import hardpoint
from hardpoint.engine.referee import told
from hardpoint.games.car_combat.scene.board import on_board
from hardpoint.plugin.registry import find_game
from tests.car_combat.helpers import ARMOR, EVERYTHING, NOTHING, Table
from tests.car_combat.test_rows import CASES

GAME = find_game("car-combat")


def test_a_record_is_stored_for_each_ending():
    results = [hardpoint.load(path).result for path in (Path(__file__).parent / "records").glob("*.json")]
    assert {result.reason for result in results if result} == {
        "last side standing",
        "all out",
        "convoy got through",
        "convoy stopped",
        "turn limit",
        "stalemate",
    }


@pytest.mark.parametrize(("card", "deck", "roll", "row"), [case for case in CASES if case.values[3].shows])
def test_all_that_follows_a_row_can_be_told_and_drawn(card, deck, roll, row):
    table = Table()
    if card == "Oil leak":
        table.hit("front", "Engine", 5)
    table.hit(deck, card, roll, *row.dice)
    view = table.referee.view(0)
    row.shows(table, card)
    scene = GAME.table.scene(view, [])
    ElementTree.fromstring(f"<svg>{''.join(piece.art for piece in scene.board.pieces[1:])}</svg>")
    for event in table.flow.events:
        shown = event.seen_by(0)
        assert told(table.rules, shown)["text"].endswith((".", "!"))
        effects = GAME.table.effects(view, table.rules.read_event(shown))
        assert shown["kind"] != "card" or [type(effect).__name__ for effect in effects] == ["Reveal"]


@pytest.mark.parametrize(
    ("goal", "turn"), [((150, 100), 0), ((110, 110), 90), ((90, 60), -90), ((130, 108), 30)]
)
def test_a_drag_gives_the_nearest_legal_arc(goal, turn):
    table = Table().steer(6)
    assert GAME.table.draft(table.referee.view(0), "steer", [on_board(goal)]) == {
        "type": "drive",
        "turn": turn,
    }


def test_a_preview_warns_of_a_crash_and_of_the_roll():
    table = Table().steer(12)
    lines = {str(move): GAME.table.preview(table.referee.view(0), move).lines for move in table.options()}
    assert "It hits Dummy at closing speed 12: 4 damage to your front." in lines["Go straight"]
    assert lines["Turn 90° left"][0] == "83% to lose control."


def test_in_a_hand_armor_cannot_be_clicked_away():
    table = Table(EVERYTHING, EVERYTHING).fire(
        "Machinegun", ARMOR, NOTHING, "Engine", "Cannon", computer=True
    )
    scene = GAME.table.scene(table.referee.view(0), table.options())
    assert [choice.manner for choice in scene.choices] == ["refused", "lit", "lit", "lit"]
