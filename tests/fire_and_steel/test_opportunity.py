"""Both kinds of Opportunity Fire, Kata and Powerjumps."""

import pytest

from hardpoint.engine.actions import Pass
from hardpoint.plugin.registry import find_game
from tests.fire_and_steel.helpers import GAME, PASS, Table, counter, land, mode, shot

KATA = {"type": "kata", "unit": "A1", "target": "B1"}
SCREEN = land(terrain={"0102": "F"})


def react(unit="B1", jump=False):
    return {"type": "opportunity", "unit": unit, "powerjump": jump}


def test_a_battleframe_fires_each_weapon_once_as_it_moves_and_again_in_combat():
    table = Table([("0101", counter("B", laser=2, missile=3))], [("0108", counter())])
    table.fire("A1", "laser", "B1", 1)
    table.move("A1", "0103")
    table.refuses(shot("A1", "laser", "B1"), "has fired its Laser")
    table.fire("A1", "missile", "B1", 6)
    table.move("A1", "0105")
    assert (table.unit("B1")["damage"], len(table.battle.view(0)["hits"])) == (0, 1)
    table.play(PASS, 3, 4)  # B1 moves unharmed, and only then is the Hit resolved
    assert table.unit("B1")["damage"] == 1
    assert table.options("fire") == [shot("A1", "laser", "B1")]


def test_a_hit_keeps_the_cover_of_the_moment_it_was_scored():
    table = Table([("0101", counter("B", laser=2))], [("0103", counter())], land(terrain={"0104": "C"}))
    table.fire("A1", "laser", "B1", 1)
    table.play(PASS)
    table.move("B1", "0104")
    table.play(PASS, 2)
    assert table.events("silhouette")[0]["rolls"][0]["silhouette"] == [["Silhouette", 2]]


def test_only_a_battleframe_fires_as_it_moves():
    table = Table([("0101", counter(laser=4, melee=4))], [("0101", counter())])
    table.refuses(shot("A1", "laser", "B1"), "Only a BattleFrame")
    table.refuses(KATA, "Only a BattleFrame")


def test_each_speed_point_of_kata_is_a_fresh_melee_attack():
    table = Table([("0101", counter("B", melee=3, laser=2))], [("0102", counter(silhouette=5, armor=6))])
    table.refuses(KATA, "At range 1")
    table.move("A1", "0102")
    for _ in range(3):
        table.play(KATA, 2)
    table.refuses(KATA, "no Speed to spare")
    table.refuses(shot("A1", "melee", "B1"), "only by Kata")
    table.play(PASS)
    table.play(PASS, 1, 1, 1)
    met = [sum(n for _, n in roll["silhouette"]) for roll in table.events("silhouette")[0]["rolls"]]
    assert met == [3, 2, 2]


def test_a_moving_battleframe_has_no_melee_attack_but_kata():
    table = Table([("0101", counter("B", melee=3))], [("0101", counter())])
    assert (table.options("fire"), table.options("kata")) == ([], [KATA])
    table.fire("A1", "melee", "B1", 6)
    assert (table.unit("A1")["speed_spent"], table.events("shot")[0]["rule"]) == (1, "Kata Movement")


def test_kata_runs_through_a_group():
    table = Table([("0101", counter("B", melee=2))], [("0102", counter()), ("0103", counter())])
    for hex, target in (("0102", "B1"), ("0103", "B2")):
        table.move("A1", hex)
        table.play(KATA | {"target": target}, 1)
    assert [hit["on"] for hit in table.battle.view(0)["hits"]] == ["B1", "B2"]


def watched(watcher=None, **more):
    table = Table([("0101", counter())], [("0501", watcher or counter(laser=5, missile=3))], **more)
    table.move("A1", "0104")
    return table


def test_other_units_fire_as_the_target_moves_with_the_higher_of_two_dice():
    table = watched()
    assert (table.asking, table.seat, table.unit("A1")["hex"]) == ("Opportunity", 1, "0102")
    table.play(PASS)
    assert table.unit("A1")["hex"] == "0103"
    table.play(react(), 1, 2, 1, 3, 1, 6)
    assert [(e["weapon"], e["hits"]) for e in table.events("shot")] == [("laser", 1), ("missile", 0)]
    assert (table.seat, table.unit("A1")["hex"]) == (0, "0104")


def test_a_reacting_unit_may_fire_only_some_of_its_weapons():
    table = watched()
    table.fire("B1", "missile", "A1", 1, 3)
    assert (table.options("fire"), table.options("opportunity")) == ([shot("B1", "laser", "A1")], [])
    table.play(PASS)
    assert [(e["weapon"], e["rolls"][0]["dice"]) for e in table.events("shot")] == [("missile", [1, 3])]
    assert (table.seat, table.unit("A1")["hex"]) == (0, "0104"), "its Laser cannot wait for a later hex"


def test_a_reacting_unit_fires_its_weapons_in_any_order_and_each_once():
    table = watched(counter(web=2, laser=2, missile=3))
    for weapon in ("missile", "web"):
        table.fire("B1", weapon, "A1", 6, 6)
        table.refuses(shot("B1", weapon, "A1"), "not open to you now")
    table.fire("B1", "laser", "A1", 6, 6)
    assert (table.seat, table.unit("A1")["hex"]) == (0, "0104")


def test_a_unit_with_one_weapon_that_bears_has_no_choice_of_weapon():
    table = watched(counter(laser=5, melee=5))
    assert (table.options("fire"), table.options("opportunity")) == ([], [react()])


def test_firing_with_another_unit_ends_the_first_ones_opportunity_fire():
    table = Table([("0101", counter())], [("0501", counter(laser=2, missile=4))] * 2)
    table.move("A1", "0102")
    table.fire("B1", "laser", "A1", 6, 6)
    table.fire("B2", "laser", "A1", 6, 6)
    assert table.options("fire") == [shot("B2", "missile", "A1")]


def test_a_hover_unit_that_has_powerjumped_fires_no_laser():
    hover = counter("H", web=2, laser=2, missile=2)
    table = Table([("0105", counter())], [("0101", hover)], land(terrain={"0102": "f"}))
    table.move("A1", "0104")
    table.fire("B1", "missile", "A1", 6, 6, how="powerjump")
    assert (table.options("fire"), table.options("powerjump")) == ([], [shot("B1", "web", "A1", "powerjump")])


def test_a_unit_that_has_fired_so_stays_put_even_if_it_transforms_to_an_airfoil():
    table = watched(counter(laser=5, flip=mode("A", name="Flight")))
    table.play(react(), 6, 6)
    table.skip_to("ChooseTransform")
    table.play({"type": "transform", "unit": "B1"})
    assert (table.asking, table.unit("B1")["hex"]) == ("ChooseOrder", "0501")


def test_a_unit_that_has_fired_so_neither_moves_nor_fires_again_that_turn():
    table = watched()
    table.play(react(), 6, 6, 6, 6)
    table.play(PASS)
    assert table.battle.view(0)["turn"] == 2
    table.next_turn()
    table.move("A1", "0105")
    assert table.asking == "Opportunity"


def test_the_answer_that_a_standing_order_gives_lets_the_whole_move_pass():
    first_pass = next(option for option in watched().battle.options(1) if isinstance(option, Pass))
    assert first_pass.to_json() == {"type": "let-pass"}


def test_a_whole_move_can_be_let_pass_with_one_answer():
    table = watched()
    table.play({"type": "let-pass"})
    assert (table.seat, table.unit("A1")["hex"]) == (0, "0104")


@pytest.mark.parametrize("watcher", [counter("B", laser=5), counter("A", laser=5), counter(web=5, melee=5)])
def test_battleframes_airfoils_and_units_out_of_range_are_not_asked(watcher):
    table = Table([("0101", counter())], [("0901", watcher)])
    table.move("A1", "0104")
    assert table.seat == 0


def test_of_the_side_that_moved_first_only_units_that_stayed_may_fire():
    table = Table([("0101", counter(laser=5)), ("0301", counter(laser=5))], [("0901", counter())])
    table.move("A1", "0102")
    table.play(PASS)
    table.move("B1", "0902")
    assert table.options("opportunity") == [react("A2")]
    table.refuses(react("A1"), "cannot fire at a moving unit")


@pytest.mark.parametrize(("via", "seat"), [("0202", 1), ("0203", 0)])
def test_the_route_decides_whether_a_unit_draws_fire(via, seat):
    table = Table([("0103", counter())], [("0202", counter(melee=5))])
    table.move("A1", "0303", via=[via])
    assert table.seat == seat


def test_nobody_fires_at_an_airfoils_second_move():
    table = Table([("0101", counter("A"))], [("0901", counter(laser=5))])
    table.move("A1", "0105")
    table.play({"type": "let-pass"})
    table.play(PASS)
    table.play(PASS)
    table.move("A1", "0101")
    assert table.battle.view(0)["turn"] == 2


def test_under_the_order_to_always_fire_the_first_chance_is_taken():
    table, game = watched(), find_game(GAME)
    assert [order.id for order in game.table.standing_orders] == ["answer", "fire", "never"]
    assert table.referee.decision.is_interrupt()
    assert game.table.under_order("fire", table.referee.view(1), table.battle.options(1)).to_json() == react()


def jumper(ground=SCREEN, at="0104", **ratings):
    return Table([("0101", counter("B", web=2, laser=2, missile=2, **ratings))], [(at, counter())], ground)


def test_a_powerjump_costs_one_speed_and_fires_only_webs_and_missiles():
    table = jumper()
    assert not table.options("fire")
    table.refuses(shot("A1", "laser", "B1", "powerjump"), "cannot be made from a Powerjump")
    table.fire("A1", "web", "B1", 6, how="powerjump")
    table.fire("A1", "missile", "B1", 6, how="powerjump")
    assert table.unit("A1")["speed_spent"] == 1


def test_no_powerjump_once_speed_is_spent():
    table = Table(
        [("0301", counter("B", speed=2, missile=4, melee=2))],
        [("0104", counter()), ("0101", counter())],
        SCREEN,
    )
    table.move("A1", "0101")
    table.refuses(shot("A1", "missile", "B1", "powerjump"), "no Speed to spare")


def test_a_powerjump_clears_only_the_adjacent_hex():
    jumper(land(terrain={"0103": "F"})).refuses(
        shot("A1", "web", "B1", "powerjump"), "Dense Forest 2 hexes south"
    )


@pytest.mark.parametrize(
    ("terrain", "at", "cover"),
    [({"0102": "f", "0103": "f", "0104": "t"}, "0104", 2), ({"0102": "C"}, "0102", 0)],
)
def test_a_powerjump_ignores_the_adjacent_hexs_cover(terrain, at, cover):
    table = jumper(land(terrain=terrain), at)
    table.fire("A1", "web", "B1", 6, how="powerjump")
    assert table.events("shot")[0]["cover"] == cover


@pytest.mark.parametrize(("move", "can"), [("H", True), ("T", False)])
def test_a_hover_unit_powerjumps_as_its_target_moves(move, can):
    table = Table([("0105", counter())], [("0101", counter(move, laser=4, missile=4))], SCREEN)
    table.move("A1", "0104")
    assert table.options("opportunity") == [react(jump=True)] * can
    if can:
        table.play(react(jump=True), 3, 1)
        assert [(e["weapon"], e["hits"]) for e in table.events("shot")] == [("missile", 1)]
