"""Hazards, smoke, burning fuel and pedestrians."""

import pytest

from hardpoint import IllegalAction
from hardpoint.games.car_combat.play.crew import PedestrianTurn
from hardpoint.games.car_combat.play.decks import faults
from hardpoint.games.car_combat.play.model.state import Marker, MarkerKind
from hardpoint.games.car_combat.play.walking import WalkTurn
from tests.car_combat.helpers import EVERYTHING, NO, NOTHING, PLAIN, YES, Table

FOLLOWED = ((100, 100, 0), (75, 100, 0))


def dropped(part):
    table = Table(at=FOLLOWED).act().play({"type": "drop", "part": part})
    table.car.place((100.0, 150.0), 0.0)
    return table


def trail(*points):
    return [Marker(MarkerKind("fuel trail"), (float(x), float(y)), 0.8) for x, y in points]


def test_a_mine_hits_the_side_that_touches_it_and_the_vehicle_drives_on():
    table = dropped("Mine").drive(10, 0, *[NOTHING] * 3, seat=1)
    assert (table.hits(1), table.road(), table.other.at) == ([("front", 3)], [], (95, 100))
    assert table.ammo("Mine") == 3


def test_a_mine_is_missed_by_a_vehicle_that_passes_beside_it():
    table = dropped("Mine")
    table.other.place((75.0, 103.1), 0.0)
    assert table.drive(12, 0, seat=1).road() == ["mine"]


@pytest.mark.parametrize(("dice", "bitten"), [((NO,), False), ((YES, 1, YES), True)])
def test_spikes_destroy_the_tires_on_a_flip(dice, bitten):
    table = dropped("Spikes").drive(9, 0, *dice, seat=1)
    assert table.other.vehicle.has(faults.TIRES_DESTROYED) == bitten
    assert len(table.events("lost control")) == bitten


@pytest.mark.parametrize(("dice", "slides"), [((5,), 0), ((4, 1, YES), 1)])
def test_oil_costs_control_on_half_the_speed_or_less_and_stays(dice, slides):
    table = dropped("Oil dispenser").drive(8, 0, *dice, seat=1)
    assert (len(table.events("lost control")), table.road()) == (slides, ["oil"])


def test_smoke_blocks_sight_and_clears_two_turns_later():
    table = Table(at=FOLLOWED).act().play({"type": "drop", "part": "Smoke generator"})
    assert [table.keep_books().can_use("Missile") for _ in range(3)] == [False, False, True]


def test_a_friend_with_a_radio_spots_through_smoke():
    table = Table(at=(*FOLLOWED, (75, 130, 0)), teams=[0, 1, 0])
    table.act().play({"type": "drop", "part": "Smoke generator"})
    assert table.can_use("Missile")
    table.hit("center", "Radio", 1, seat=2)
    with pytest.raises(IllegalAction, match="Smoke hides"):
        table.fire("Missile")


def test_the_flame_runs_along_a_trail_and_hits_the_side_that_it_reaches_first():
    """The trail comes at the third car from behind, though the fire began ahead of it."""
    table = Table(at=((100, 100, 0), (115, 100, 180), (125, 110, 270)))
    there = [(115, y) for y in range(102, 120)] + [(x, 120) for x in range(115, 126)]
    table.state.fuel = trail(*there, *[(125, y) for y in range(119, 108, -1)], (150, 150))
    table.fire("Missile", *[NOTHING] * 8)
    assert table.hits(1) == [("front", 4), ("left", 2)]
    assert table.hits(2) == [("rear", 2)]
    assert "Fire" in table.deck("rear", 2)
    assert [spill.at for spill in table.state.fuel] == [(150, 150)]


def test_bullets_light_nothing():
    table = Table()
    table.state.fuel = trail((115, 100))
    assert table.fire("Machinegun", *[NOTHING] * 3).road() == ["fuel trail"]


def test_a_flame_thrower_lights_the_fuel_that_its_jet_crosses():
    table = Table()
    table.state.fuel = trail((107, 100))
    assert table.fire("Flame thrower", *[NOTHING] * 3).road() == []


def test_a_puddle_can_be_torched_and_hits_the_side_nearest_its_centre():
    table = Table(at=((100, 100, 0), (115, 106, 0)))
    table.state.fuel = [Marker(MarkerKind("fuel puddle"), (115.0, 100.0), 5.0)]
    one = table.walker(118, 98)
    table.act().play({"type": "torch", "part": "Flame thrower"}, NOTHING, NOTHING, NO)
    assert (table.hits(1), one.out, table.road()) == ([("left", 2)], "killed", [])


def test_a_burning_vehicle_lights_the_fuel_that_it_passes_over():
    table = Table(at=((100, 100, 0), (20, 20, 0))).hit("rear", "Fuel tank", 5)
    table.state.fuel = trail((110, 100))
    table.drive(10, 0, NOTHING, NOTHING)
    assert (table.hits()[-1], table.road(), table.car.at) == (("front", 2), [], (120, 100))


def test_a_burning_vehicle_lights_its_own_trail():
    table = Table(at=((100, 100, 0), (20, 20, 0))).hit("rear", "Fuel tank", 6).drive(8, 0)
    table.hit("left", NOTHING, NOTHING, NOTHING, flame=True)
    assert table.road() == []


@pytest.mark.parametrize(("x", "caught"), [(116.9, True), (117.1, False)])
def test_an_inferno_reaches_ten_centimetres_from_the_facing(x, caught):
    table = Table(at=((100, 100, 0), (x, 100, 180), (88, 100, 0)))
    table.hit("front", "Flame thrower", 2, *[NOTHING] * (4 if caught else 2))
    assert (bool(table.hits(1)), table.hits(2)) == (caught, [])


def test_a_pedestrian_who_is_run_down_takes_damage_by_speed_and_dents_a_fast_car():
    table = Table(at=((100, 100, 0), (20, 20, 0)))
    slow, fast = table.walker(107, 100), table.walker(120, 100)
    table.drive(3, 0, NO)
    table.drive(9, 0, NO, NOTHING)
    assert (slow.injured, slow.out, fast.out, table.hits()) == (True, None, "killed", [("front", 1)])


def test_a_passenger_gets_out_with_their_card_and_their_wound():
    table = Table().hit("center", "Passenger", NO)
    table.act(person=2).play({"type": "dismount"})
    assert "Passenger" not in table.deck("center")
    assert [(one.name, one.injured) for one in table.state.pedestrians] == [("Mule's Passenger", True)]
    table.car.speed = 4
    with pytest.raises(IllegalAction, match="speed 3 or less"):
        table.act(person=1).play({"type": "dismount"})


def test_a_pedestrian_walks_eight_centimetres_round_things_and_shoots_twelve():
    table = Table()
    one = table.walker(100, 96)
    table.begin(WalkTurn(one.id))
    for goal, why in (([100, 87], "9.0 cm away"), ([100, 103.5], "Mule is in the way")):
        with pytest.raises(IllegalAction, match=why):
            table.play({"type": "walk", "to": goal})
    table.play({"type": "walk", "to": [100, 88.5]}).begin(PedestrianTurn(one.id))
    table.play(table.options()[0], NOTHING, NOTHING)
    assert table.hits() == [("left", 2)]
    one.place((100.0, 87.5))
    assert table.begin(PedestrianTurn(one.id)).options() == []


def test_survivors_climb_out_of_a_wreck():
    table = Table(EVERYTHING, PLAIN, PLAIN, at=((100, 100, 0), (20, 20, 0), (20, 60, 0)))
    table.hit("center", "Passenger", YES).keep_only("center").hit("center")
    assert table.car.out == "gutted"
    assert [one.name for one in table.state.pedestrians] == ["Mule's Driver", "Mule's Gunner"]
    assert table.settle().flow.result is None
