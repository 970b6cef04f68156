"""Coming onto the map, and leaving it."""

import pytest

from tests.frozen_thunder.helpers import HOME, Fight, at, chart, tank

SLAB = tank("AR6 AR6/AR6 CK GD/AR6 AR6")


def test_the_edges_of_the_last_stand():
    units = [at(SLAB, "1030", 4), at(SLAB, "1001"), at(SLAB, "0115", 6), HOME]
    fight = Fight(units, enemy_edge_destroys=True)
    fight.refused("may not leave the map there.*7.1", "order", 2, speed=1, plot={12: "F"})
    fight.order(0, "1031").order(1, "1000")
    assert fight.units[0].order.quits and fight.units[1].order.quits
    assert [fight.round().status(0), fight.status(1)] == ["escaped", "destroyed"]


def test_a_forced_exit_by_a_side_stops_in_the_edge_hex():
    fight = Fight([at(SLAB, "0215", 6, 12)])
    fight.units[0].straight = 0
    (only,) = fight.battle.options(0)
    fight.battle.play(0, {**only.to_json(), "fire": "hold"})
    assert (fight.round().hex(0), fight.units[0].speed, fight.status(0)) == ("0115", 0, "active")


@pytest.mark.parametrize(
    ("zone", "aimed", "dice", "lands"),
    [
        ("south-edge", "1028", (5, 6), "1028"), ("south-edge", "1028", (1, 1), "0128"),
        ("south-edge", "1528", (10, 10), "2028"), ("west", "0216", (8, 6), "0219"),
        ("north-east", "1803", (5, 4), "1602"), ("north-west", "0303", (7, 6), "0502"),
    ],
)  # fmt: skip
def test_flyers_scatter_across_their_line_of_entry(zone, aimed, dice, lands):
    fight = Fight([{"unit": SLAB}], first={"zone": zone})
    fight.load(scatter__first_die=dice[0], scatter__second_die=dice[1]).act(
        "deploy", 0, hex=aimed, speed=6
    ).seal()
    assert (fight.hex(0), fight.units[0].speed) == (lands, 6)


def test_ground_units_scatter_a_hex_but_never_into_water():
    fight = Fight([{"unit": "lav", "count": 3}], map=chart({"1029": "~"}))
    fight.refused("outside its zone", "deploy", 0, hex="1020")
    fight.refused("no place for it", "deploy", 0, hex="1029")
    fight.refused("from 0 to 2, not 3", "deploy", 0, hex="1028", speed=3)
    for unit in range(3):
        fight.act("deploy", unit, hex="1028")
    fight.load(scatter=[5, 6, 6], direction_of_scatter=[1, 4]).seal()
    assert [(fight.hex(unit), fight.units[unit].facing) for unit in range(3)] == [
        ("1028", 0),
        ("1027", 0),
        ("1028", 0),
    ]


def test_visible_structures_are_placed_before_anything_is_written_down():
    fight = Fight([{"unit": "pillbox"}], [{"unit": "lav"}])
    assert fight.battle.waiting == [0]
    fight.act("deploy", 0, hex="1028").seal()
    assert (fight.battle.waiting, fight.battle.view(1)["units"][0]["hex"]) == ([1], "1028")


def test_a_reinforcement_does_not_move_in_the_round_that_it_arrives():
    fight = Fight([HOME, {"unit": SLAB, "arrives": 2, "speed": 4, "facing": 2}]).round()
    fight.load(scatter__first_die=1).act("deploy", 1, hex="1028").seal()
    fight.refused("no orders until round 3", "order", 1)
    assert (fight.round().hex(1), fight.units[1].speed, fight.units[1].facing) == ("1028", 4, 1)
    assert fight.round().hex(1) != "1028"
