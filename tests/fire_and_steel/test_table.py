"""What the table shows for a counter, a move and a shot."""

import re
from fractions import Fraction

from hardpoint.geometry.hexes import from_label
from hardpoint.plugin.registry import find_game
from hardpoint.scene.hex_shapes import spot
from tests.fire_and_steel.helpers import BYSTANDER, GAME, Table, counter, going_to, land, shot

game = find_game(GAME)


def at(label):
    return spot(from_label(label))


def scene_of(table):
    return game.table.scene(table.referee.view(table.seat), table.battle.options(table.seat))


def preview_of(table, action):
    return game.table.preview(table.referee.view(table.seat), table.referee.check(table.seat, action))


def test_a_counters_reach_shows_each_hexs_cost():
    table = Table([("0101", counter(speed=2))], BYSTANDER, land(terrain={"0102": "f"}))
    (pointer,) = scene_of(table).pointers
    shown = {
        (int(x), int(y) - 6): int(n) for x, y, n in re.findall(r'x="(\d+)" y="(\d+)">(\d)<', pointer.overlay)
    }
    costs = {"0102": 2, "0201": 1, "0202": 2, "0301": 2, "0302": 2}
    assert shown == {tuple(map(round, at(hex))): cost for hex, cost in costs.items()}


def test_inspecting_a_counter_tells_what_it_sees():
    table = Table(
        [("0101", counter())], [("0104", counter()), ("0501", counter())], land(terrain={"0103": "C"})
    )
    assert game.table.inspect(table.referee.view(0), "A1").title == "Sees Unit B2"


def test_a_counter_shows_its_present_ratings_and_its_damage_dots():
    target = counter(silhouette=0, armor=0, steps=[{"speed": 9}, {"speed": 7}, {"speed": 5}])
    table = Table([("0101", counter(laser=2))], [("0103", target)])
    table.skip_to("ChooseTarget")
    table.fire("A1", "laser", "B1", 1)
    art = next(piece.art for piece in scene_of(table).board.pieces if piece.id == "B1")
    assert re.findall(r'cy="43.7" r="[\d.]+" fill="(#\w+)"', art) == ["#000000", "#ffffff", "#ffffff"]
    assert ">7<" in art and ">9<" not in art


def test_waypoints_make_a_route():
    view = Table([("0101", counter())], BYSTANDER).referee.view(0)
    assert game.table.draft(view, "A1", [at("0103")]) == going_to("A1", "0103")
    assert game.table.draft(view, "A1", [at("0201"), at("0102")]) == going_to("A1", "0102", via=["0201"])


def test_a_moves_preview_warns_of_opportunity_fire_and_changes_nothing():
    table = Table([("0101", counter())], [("0501", counter(laser=5))], land(terrain={"0102": "t"}))
    before = table.battle.view(0)
    assert preview_of(table, going_to("A1", "0102")).lines == [
        "Costs 1 Speed, leaving 3",
        "Cover: +1 Silhouette",
        "Sees Unit B1 from there",
        "Open to Opportunity Fire from Unit B1 in the red hexes",
    ]
    assert table.battle.view(0) == before


def test_a_shots_preview_counts_the_hits_that_are_waiting():
    table = Table([("0101", counter("B", laser=2, missile=2))], [("0103", counter())])
    assert preview_of(table, shot("A1", "laser", "B1")).chart[1] == Fraction(1 * 4 * 3, 216)
    table.fire("A1", "missile", "B1", 1)
    assert preview_of(table, shot("A1", "laser", "B1")).chart[1] == Fraction(1 * 5 * 3, 216)


def test_the_preview_of_one_weapons_opportunity_fire_rolls_two_dice():
    table = Table([("0104", counter())], [("0101", counter(laser=2, missile=2))])
    table.move("A1", "0103")
    assert preview_of(table, shot("B1", "laser", "A1")).chart[1] == Fraction(1 * 4 * 3, 36 * 36)
