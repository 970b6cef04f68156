"""The numbers on sheets, in the designer and in the tracker are those that the rules use."""

from hardpoint.plugin.registry import find_game
from hardpoint.workshop.work import work
from tests.frozen_thunder.helpers import GAME, tank
from tests.sheets.reading import printed, squeezed

SLOW = tank("BM CK CK/CB CB CB CB/CB GD CB CB CB/CB CB CB CB/CB CB CB")  # hull 19 takes two drives


def sheet_of(design, **pick):
    return squeezed(printed(GAME, {"units": [{"unit": design, **pick}]})[0].text).casefold()


def test_half_power_halves_the_top_speed_wherever_it_is_shown():
    game = find_game(GAME)
    assert "topspeed6" in sheet_of(SLOW)
    assert work(game, SLOW, {}, {}, None)["bench"].facts["Top speed"] == 6
    tracker = game.tools.tracker()
    entries = tracker.open(tracker.set_up([SLOW, "badger"], {}), None).page().sections[0].entries
    (speed,) = [f for entry in entries for act in entry.acts for f in act.fields if f.label == "Speed"]
    assert speed.options[-1][1] == "6"


def test_a_sheet_counts_only_what_an_earlier_battle_left_working():
    design = tank("BM CK CK/CB CB CB CB/CB GD GD CB CB/CB CB CB CB/CB CB CB")
    assert "topspeed12" in sheet_of(design)
    worn = sheet_of(design, hits={"0,0": 1, "2,-2": 1})
    assert "topspeed6" in worn and "drives/needs1/2" in worn and "outofaction" in worn


def test_a_deflector_is_not_counted_on_every_side():
    tracker = find_game(GAME).tools.tracker()
    (unit, *_) = tracker.open(tracker.set_up(["rhino", "rhino"], {}), None).page().sections[0].entries
    assert "shields 0 to 12" in unit.parts[1].text
