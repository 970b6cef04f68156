"""What the table shows, and what a point of the board stands for."""

from fractions import Fraction

import pytest
from shapely import LineString

import hardpoint
from hardpoint.engine.battle import referee_of
from hardpoint.games.frame_zero.scene.marks import on_board
from hardpoint.plugin.registry import find_game
from hardpoint.testing.looks import scene_of
from tests.frame_zero.helpers import table, volley, wall

GAME = find_game("frame-zero")


def dragged(game, *points):
    """The preview of a drag through these points of the field, and its path."""
    referee = referee_of(game.battle)
    view = referee.view(game.seat)
    action = referee.check(game.seat, GAME.table.draft(view, "move", [on_board(point) for point in points]))
    return GAME.table.preview(view, action), action.path


def walker():
    game = table((0, "Rd", 5, 5), (1, "WW", 14, 5), (1, "WW", 8, 14), pieces=[wall(7, 5), wall(13, 5)]).stand(
        1, 2
    )
    return game.begin(0, 6, 1, 4, 1, target=1, range="direct")


def test_a_drag_bends_round_cover_and_tells_who_has_cover_from_where():
    preview, path = dragged(walker(), (8, 5))
    assert len(path) > 2
    assert preview.lines == ["In the open to B1 and B2.", "B1 has cover from here."]
    assert preview.chart == {0: Fraction(25, 36), 1: Fraction(10, 36), 2: Fraction(1, 36)}
    assert "In cover from B1." in dragged(walker(), (6, 5))[0].lines


def test_a_drag_just_past_the_limit_is_cut_to_it_and_a_longer_one_is_refused():
    assert LineString(dragged(walker(), (5, 11.3))[1]).length == pytest.approx(6, abs=0.002)
    with pytest.raises(hardpoint.IllegalAction, match="too long"):
        dragged(walker(), (5, 13))


def test_a_waypoint_is_kept():
    assert dragged(walker(), (3, 5), (3, 8))[1] == [(5, 5), (3, 5), (3, 8)]


def test_a_click_near_a_closed_side_gives_ground_by_the_nearest_legal_step():
    game = volley([6], stations=[(1, 9.2, 5)], pieces=[wall(11.8, 5, length=6)])
    referee = referee_of(game.battle)

    def step(x, y):
        return referee.check(1, GAME.table.draft(referee.view(1), "give-ground-to", [on_board((x, y))])).to

    assert step(11.3, 6.5) == pytest.approx((11.05, 6), abs=0.06)
    for x, y, why in [(9, 5, "still within 1 unit"), (11, 15, "too far")]:
        with pytest.raises(hardpoint.IllegalAction, match=why):
            step(x, y)
    assert [c.label for c in scene_of(game.battle, 1).choices if not c.clicks] == [
        "Give ground: step north and lose nothing"
    ]


def test_the_odds_of_a_shot_count_on_cutting_the_end_of_a_wall_away():
    game = table((0, "Rd", 5, 5), (1, "2B", 11, 5), pieces=[wall(10, 6)]).stand(1, 4)
    referee = referee_of(game.begin(0, 1, 1, 6, 1, target=1, range="direct").battle)
    chart = GAME.table.preview(referee.view(0), referee.check(0, {"type": "attack", "die": 2})).chart
    # One damage is a 6 with a lower die (10 ways), or a 5 with a 4 or a 5 (3 ways).
    assert chart == {0: Fraction(22, 36), 1: Fraction(13, 36), 2: Fraction(1, 36)}


def test_cover_can_be_clicked_at_every_range_that_a_move_could_bring_it_to():
    game = table((0, "WWR8r", 5, 5), (1, "WW", 28, 28), pieces=[wall(14.5, 5)]).play("activate", frame=0)
    forms = [choice.action for choice in scene_of(game.battle, 0).choices if "cover" in choice.action]
    assert [(form["range"], form["rockets"]) for form in forms] == [("hand-to-hand", 0), ("direct", 1)]


def test_the_score_and_the_clock_are_in_every_scene():
    tracks = scene_of(walker().battle, None).tracks
    assert [track.value for track in tracks] == ["70", "12", "11", "1"]
