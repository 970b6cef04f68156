"""A scenario printed as a briefing."""

from dataclasses import replace
from pathlib import Path

import pytest

from hardpoint import game_ids
from hardpoint.plugin.printer import PrintJob
from hardpoint.plugin.registry import find_game
from hardpoint.scene.draw import placed, text, window
from hardpoint.scene.model import Board, Piece
from hardpoint.scene.paper.board_ink import draw_board
from hardpoint.scene.paper.page import PAPERS, Box, Page
from hardpoint.sheets.binding import pages_for
from tests.frozen_thunder.helpers import at, scenario
from tests.sheets.reading import WIDE, assert_clean, printed, squeezed

TESTS = Path(__file__).parent.parent


def unruled(sheets):
    """A map's lines pass under its labels, which hide them."""
    return [replace(sheet, lines=[]) for sheet in sheets]


@pytest.mark.parametrize("game", game_ids())
def test_a_stock_scenario_fits_one_clean_page_with_its_summary(game):
    listing = find_game(game).scenarios()[-1]
    sheets = printed(game, scenario=listing.id, paper="letter")
    assert len(sheets) == 1
    assert squeezed(listing.summary) in squeezed(sheets[0].text)
    assert_clean(unruled(sheets), "letter")


def test_it_has_the_briefing_the_areas_and_each_sides_force_and_objectives():
    [sheet] = printed("fire-and-steel", scenario=TESTS / "fire_and_steel/objectives.toml")
    on_the_map, _, words = sheet.text.partition("Each test and each reward")
    assert {"Town", "Hill", "Exit", "Flag", "A1", "B1"} <= set(on_the_map.split())
    assert "B3" not in on_the_map  # it waits for an objective
    west, _, east = words.partition(" East ")
    assert "The town commands the only road." in west
    assert "Warthog A1" in west and "Gain 20 points when your Skimmer A4" in west
    assert "Bring on Mongul B3" in east and "Gain 20 points" not in east
    assert "Both are in our hands" not in sheet.text  # a message is a surprise


def test_no_hiding_place_minefield_or_mission_changes_the_page():
    def page(hex, mission):
        side = {"minefields": [{"at": hex}], "mission": mission}
        terms = scenario([at("infantry", "1025")], [at("infantry", hex, hidden=True)], second=side)
        return printed("frozen-thunder", scenario=terms)

    assert page("0404", "retreat") == page("1508", "deep-raid")


def test_the_longest_names_and_a_large_force_stay_on_the_paper():
    terms = scenario(
        [{"unit": "infantry", "count": 250}],
        first={"name": WIDE},
        areas={WIDE: "0101"},
        briefing="word " * 400,
    )
    sheets = printed("frozen-thunder", scenario=terms)
    assert "Infantry A250" in " ".join(sheet.text for sheet in sheets)
    assert_clean(unruled(sheets), "a4", smallest=0.5)


@pytest.mark.parametrize(("hex_map", "marked"), [("three-bells", True), ("wolf-pass", False)])
def test_the_scenarios_own_map_is_tiled_with_its_areas(hex_map, marked):
    terms = TESTS / "fire_and_steel/objectives.toml"
    _, _, *tiles = pages_for(find_game("fire-and-steel"), PrintJob(PAPERS["a4"], scenario=terms, map=hex_map))
    assert any(words.text == "Hill" for tile in tiles for words in tile.words) == marked


def test_a_boards_lettering_is_set_again_where_it_stood():
    sign = placed(text("<Ford>", 0, 0, 10), 10, 0, scale=2, angle=90)
    art = window(sign, -50, -50, 100, 100) + f'<g opacity="0">{text("unseen", 0, 0, 10)}</g>'
    page = Page(PAPERS["a4"], "")
    draw_board(Board(200, 200, [Piece("sign", art, 40, 40)]), page, Box(10, 10, 100, 100))
    [words] = page.words
    # Its anchor is at (100, 90) on the board, which is halved. Its letters are then 10 high.
    assert words.text == "<Ford>"
    assert words.y == pytest.approx(10 + 45 + 0.31 * 10, abs=0.01)
    assert "text" not in page.cropped[0][1]
