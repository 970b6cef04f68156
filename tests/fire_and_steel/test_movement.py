"""Initiative, terrain costs, roads, Trucks and Airfoils. Costs are the book's."""

from pathlib import Path

import pytest

import hardpoint
from hardpoint.base.errors import MalformedAction
from hardpoint.geometry.hexes import distance, from_label
from tests.fire_and_steel.helpers import BYSTANDER, PASS, Table, counter, going_to, land, mode

BARRED = None


def next_initiative(table, *rolls):
    table.skip_to("Movement", seat=1)
    table.play(PASS, *rolls)
    return table.seat


def test_the_attacker_has_the_first_initiative_without_a_roll():
    table = Table([("0101", counter())], BYSTANDER, first=None, attacker="B")
    assert (table.seat, table.events("turn")[0]["rolls"]) == (1, [])


@pytest.mark.parametrize(
    ("rolls", "winner"), [((3, 3), 0), ((2, 4), 1), ((3, 4, 1, 6), 1), ((5, 6, 5, 6, 6, 6), 0)]
)
def test_the_attacker_adds_one_and_ties_are_rolled_again(rolls, winner):
    assert next_initiative(Table([("0101", counter())], BYSTANDER), *rolls) == winner


def test_without_an_attacker_the_higher_die_wins():
    table = Table([("0101", counter())], BYSTANDER, first=None, attacker=None)
    assert table.events("turn")[0]["rolls"]
    table.play({"type": "order", "first": table.seat == 0})
    assert next_initiative(table, 4, 4, 2, 3) == 1


@pytest.mark.parametrize(("first", "order"), [(True, [0, 1]), (False, [1, 0])])
def test_initiative_chooses_who_moves_first(first, order):
    table = Table([("0101", counter())], BYSTANDER, first=first)
    for seat in order:
        assert (table.asking, table.seat) == ("Movement", seat)
        table.play(PASS)


def test_a_turn_has_four_phases_in_order():
    table = Table([("0101", counter(laser=2, flip=mode("I", name="Other")))], BYSTANDER, first=None)
    phases = []
    while table.battle.view(0)["turn"] == 1:
        phases.append(table.battle.view(0)["phase"])
        table.play(table.battle.options(table.seat)[0])
    assert phases == ["initiative", "movement", "movement", "combat", "bookkeeping"]


COSTS = [  # for B, I, W, T, H and A
    ({}, [1, 1, 1, 1, 1, 1]),
    ({"terrain": {"0102": "t"}}, [1, 1, 1, 1, 1, 1]),
    ({"terrain": {"0102": "C"}}, [1, 1, 1, 1, 1, 1]),
    ({"terrain": {"0102": "f"}}, [1, 1, 2, 2, 1, 1]),
    ({"terrain": {"0102": "F"}}, [2, 1, BARRED, BARRED, 1, 1]),
    ({"levels": {"0101": 1}}, [1, 1, 1, 1, 1, 1]),
    ({"levels": {"0102": 1}}, [2, 2, 3, 2, 1, 1]),
    ({"levels": {"0102": 2}}, [3, 3, 5, 3, 1, 1]),
    ({"borders": {"stream": "0101 S"}}, [1, 1, 3, 2, 1, 1]),
    ({"borders": {"crestline": "0101 S"}}, [1, 1, 1, 1, 1, 1]),
    ({"terrain": {"0102": "f"}, "levels": {"0102": 1}, "borders": {"stream": "0101 S"}}, [2, 2, 6, 4, 1, 1]),
    *(
        (
            {
                "terrain": {"0102": "F"},
                "levels": {"0102": 1},
                "borders": {"stream": "0101 S"},
                "routes": {kind: "0101 0102"},
            },
            [1, 1, 1, 1, 1, 1],
        )
        for kind in ("trail", "road", "highway")
    ),
]


@pytest.mark.parametrize(("features", "costs"), COSTS)
def test_what_each_move_type_pays(features, costs):
    for move, cost in zip("BIWTHA", costs, strict=True):
        table = Table([("0101", counter(move, speed=8))], [("0102", counter())], land(1, 2, **features))
        if cost is BARRED:
            assert "0102" not in table.reach("A1")
        else:
            table.move("A1", "0102")
            assert table.unit("A1")["speed_spent"] == cost, move


def test_speed_is_spent_in_parts_and_is_not_saved():
    table = Table([("0101", counter(speed=3))], BYSTANDER)
    table.move("A1", "0103")
    assert max(distance(from_label("0103"), from_label(hex)) for hex in table.reach("A1")) == 1
    table.refuses(going_to("A1", "0105"), "costs 2 Speed, and Unit A1 has 1")
    table.next_turn()
    assert "0106" in table.reach("A1") and "0107" not in table.reach("A1")


def test_acting_with_another_unit_ends_a_move():
    table = Table([("0101", counter()), ("0301", counter())], BYSTANDER)
    table.move("A1", "0102")
    table.move("A2", "0302")
    table.refuses(going_to("A1", "0103"), "finished its move")


def test_a_road_must_be_followed_along_its_course():
    hairpin = land(terrain={"0102": "F", "0201": "F"}, routes={"road": "0101 0201 0202 0102"})
    table = Table([("0101", counter())], BYSTANDER, hairpin)
    table.refuses(going_to("A1", "0102", via=[]), "Dense Forest")
    table.move("A1", "0102")
    assert table.events("move")[0]["route"] == ["0201", "0202", "0102"]


def test_only_wheeled_units_that_stay_on_the_road_gain_a_speed_point():
    road = land(routes={"road": "0101 0109"})
    table = Table([("0101", counter("W")), ("0101", counter("T")), ("0201", counter("W"))], BYSTANDER, road)
    assert "0106" in table.reach("A1") and not {"0107", "0205"} & table.reach("A1")
    assert "0106" not in table.reach("A2") | table.reach("A3")
    table.move("A1", "0105")
    assert table.reach("A1") == {"0104", "0106"}
    table.move("A1", "0106")
    assert not table.reach("A1")


def test_a_detour_off_the_road_forfeits_the_bonus():
    table = Table([("0101", counter("W"))], BYSTANDER, land(routes={"road": "0101 0109"}))
    table.move("A1", "0102", via=["0201"])
    assert "0104" in table.reach("A1") and "0105" not in table.reach("A1")


def test_infantry_may_always_move_one_hex_but_only_as_their_whole_move():
    cliff = land(levels={"0102": 3})
    table = Table([("0101", counter("I", speed=2)), ("0101", counter("I", speed=2))], BYSTANDER, cliff)
    table.move("A1", "0102")
    assert not table.reach("A1")
    table.move("A2", "0201")
    assert "0102" not in table.reach("A2")


def test_a_unit_with_two_move_types_names_one_each_turn():
    table = Table([("0101", counter("TH"))], BYSTANDER, land(terrain={"0102": "F"}))
    table.play({"type": "move-type", "unit": "A1", "use": "H"})
    assert "0102" in table.reach("A1")
    table.next_turn()
    table.play({"type": "move-type", "unit": "A1", "use": "T"})
    assert "0102" not in table.reach("A1")


def test_enemies_may_share_a_hex():
    table = Table([("1208", counter()), ("1208", counter())], BYSTANDER)
    table.move("A1", "1209")
    table.move("A2", "1209")
    assert {table.unit(tag)["hex"] for tag in ("A1", "A2", "B1")} == {"1209"}


@pytest.mark.parametrize(
    ("via", "cause"),
    [(["0103"], "not next to"), (["0001"], "off the map"), (["0102", "0101"] * 2, "costs 5")],
)
def test_a_route_of_ones_own_is_checked(via, cause):
    Table([("0101", counter())], BYSTANDER).refuses(going_to("A1", "0102", via), cause)


def test_a_route_that_is_not_a_list_of_hexes_is_malformed():
    table = Table([("0101", counter())], BYSTANDER)
    for via in ("0102", [102], ["north"]):
        with pytest.raises(MalformedAction):
            table.battle.play(0, going_to("A1", "0103", via))


def motor_pool(enemy=BYSTANDER):
    squad = counter("I", laser=4)
    units = [counter("W", truck=True, steps=1, silhouette=0, armor=0), squad, squad, counter("T")]
    table = Table([("0101", unit) for unit in units], enemy)
    assert [(form["unit"], form["truck"]) for form in table.options("board")] == [("A2", "A1"), ("A3", "A1")]
    table.play({"type": "board", "unit": "A2", "truck": "A1"})
    return table


def test_a_truck_carries_one_squad_which_boards_and_leaves_for_its_whole_move():
    table = motor_pool()
    assert not table.options("board") and not table.options("leave") and not table.reach("A2")
    table.move("A1", "0105")
    assert table.unit("A2")["hex"] == "0105"
    table.next_turn()
    table.move("A1", "0107")
    table.play({"type": "leave", "unit": "A2"})
    assert (table.unit("A2")["hex"], table.unit("A2")["riding"], table.reach("A2")) == ("0107", None, set())


def test_infantry_that_have_moved_cannot_board():
    table = Table([("0102", counter("W", truck=True)), ("0101", counter("I"))], BYSTANDER)
    table.move("A2", "0102")
    table.refuses({"type": "board", "unit": "A2", "truck": "A1"}, "whole move")


def test_a_passenger_neither_fires_nor_is_fired_at_and_is_lost_with_its_truck():
    table = motor_pool([("0105", counter(laser=2))])
    table.skip_to("ChooseTarget")
    assert [form["target"] for form in table.options("fire")] == ["A1", "A3", "A4"]
    table.fire("B1", "laser", "A1")
    assert table.options("fire")[0]["unit"] == "A3"
    table.play(PASS, 1)
    assert [table.unit(tag)["status"] for tag in ("A1", "A2")] == ["destroyed", "destroyed"]
    assert table.battle.view(0)["sides"][1]["points"] == 20


def distances(table, unit, origin):
    return {distance(from_label(origin), from_label(hex)) for hex in table.reach(unit)}


def test_an_airfoil_must_fly_half_its_speed_rounded_up_twice_a_turn():
    table = Table([("0605", counter("A", speed=5)), ("0101", counter())], BYSTANDER)
    assert distances(table, "A1", "0605") == {3, 4, 5}
    table.refuses(PASS, "at least 3 hexes from where it began")
    table.refuses(going_to("A1", "0603"), "at least 3 hexes")
    table.move("A1", "0602")
    assert min(distances(table, "A1", "0605")) == 3
    table.play(PASS)
    table.play(PASS)
    assert (table.battle.view(0)["phase"], table.seat) == ("bookkeeping", 0)
    assert distances(table, "A1", "0602") == {3, 4, 5}
    table.refuses(PASS, "at least 3 hexes from where it began")
    table.refuses(going_to("A2", "0102"), "Only Airfoils")


def test_an_airfoil_on_a_small_map_goes_as_far_as_it_can():
    table = Table([("0101", counter("A", speed=10))], [("0101", counter())], land(1, 4))
    assert table.reach("A1") == {"0104"}


def test_a_flying_battleframe_may_pause_but_must_keep_the_speed_to_finish():
    flier = counter("A", battleframe=True, speed=4, melee=2)
    table = Table([("0605", flier), ("0101", counter())], [("0604", counter())])
    table.move("A1", "0604")
    assert not table.options("pass") and not table.reach("A2")
    for _ in range(2):
        table.play({"type": "kata", "unit": "A1", "target": "B1"}, 6)
    table.refuses({"type": "kata", "unit": "A1", "target": "B1"}, "no Speed to spare")
    assert distances(table, "A1", "0605") == {2}


def test_transforming_keeps_damage_and_a_new_airfoil_flies_at_once():
    flight = mode("A", [{"speed": 8}, {"speed": 6}], name="Flight")
    table = Table([("0605", counter("B", flip=flight))], [("0601", counter(laser=2))])
    table.skip_to("ChooseTarget")
    table.fire("B1", "laser", "A1", 1, 6, 6)
    table.play({"type": "transform", "unit": "A1"})
    unit = table.unit("A1")
    assert (unit["mode"], unit["move_type"], unit["damage"], unit["speed"]) == ("Flight", "A", 1, 6)
    assert distances(table, "A1", "0605") == {3, 4, 5, 6}


def transformed(move):
    table = Table([("0605", counter("T", flip=mode(move, name="Other")))], BYSTANDER)
    table.skip_to("ChooseTransform")
    table.play({"type": "transform", "unit": "A1"})
    return table


@pytest.mark.parametrize(("use", "asking"), [("A", "Movement"), ("H", "ChooseOrder")])
def test_the_owner_picks_the_move_type_on_transforming_and_so_whether_it_flies_again(use, asking):
    table = transformed("HA")
    table.play({"type": "move-type", "unit": "A1", "use": use})
    assert (table.unit("A1")["move_type"], table.asking) == (use, asking)


def test_a_transformed_unit_that_cannot_be_an_airfoil_picks_when_movement_next_begins():
    table = transformed("WH")
    table.play({"type": "order", "first": True})
    assert [form["use"] for form in table.options("move-type")] == ["W", "H"]


def test_a_released_record_goes_on_with_the_move_type_that_was_picked_for_it():
    battle = hardpoint.load(Path(__file__).parent / "records/unfinished-transform-1.json")
    view = battle.view(0)
    assert (view["phase"], view["units"][0]["move_type"]) == ("bookkeeping", "A")
    assert {option.to_json()["type"] for option in battle.options(0)} == {"move"}


def test_mechanized_infantry_dismount():
    carrier = counter("T", flip=mode("I", name="Dismounted"))
    table = Table([("0101", carrier)], BYSTANDER, land(terrain={"0102": "F"}))
    assert "0102" not in table.reach("A1")
    table.skip_to("ChooseTransform")
    table.play({"type": "transform", "unit": "A1"})
    table.next_turn()
    assert "0102" in table.reach("A1")
