"""The house rules: speed, steering, control, collisions, shooting and the end."""

import math

import pytest

import hardpoint
from hardpoint import IllegalAction
from hardpoint.engine.battle import referee_of
from hardpoint.games.car_combat.play.turn import MovePhase
from tests.car_combat.helpers import NO, NOTHING, PLAIN, YES, Table

ALONE = ((100, 100, 0), (20, 20, 0))


def test_speed_rises_by_the_acceleration_or_nitro_and_falls_by_four():
    table = Table()
    assert table.speeds(5) == list(range(1, 13))
    assert [label for label in table.labels() if "nitro" in label] == [
        f"Speed {n}, on nitro" for n in (10, 11, 12)
    ]
    assert (table.speeds(0)[0], table.speeds(12)[-1]) == (-3, 15)
    assert table.play({"type": "speed", "speed": 15}).ammo("Nitro") == 2
    assert table.speeds(15)[:2] == [11, 12]
    with pytest.raises(IllegalAction, match=r"from 11 to 12.*Rule: Speed"):
        table.play({"type": "speed", "speed": 10})


def test_a_quarter_turn_follows_a_circle():
    table = Table(at=ALONE).drive(6, 90)
    radius = 12 / (math.pi / 2)
    assert table.car.at == pytest.approx((100 + radius, 100 + radius), abs=0.001)
    assert table.car.heading == 90


def test_reversing_goes_backwards():
    assert Table(at=ALONE).drive(-3, 0).car.at == (94, 100)


@pytest.mark.parametrize(("speed", "most"), [(1, 30), (2, 60), (3, 90), (9, 90), (-1, 30)])
def test_too_tight_a_turn_is_refused_with_the_rule(speed, most):
    table = Table(at=ALONE).steer(speed)
    assert max(move.turn for move in table.options()) == most
    with pytest.raises(IllegalAction, match=rf"only {most}°. Rule: Steering \(house ruling\)"):
        table.play({"type": "drive", "turn": -most - 1})


@pytest.mark.parametrize(
    ("maneuver", "at", "heading", "speed"),
    [("swerve", (112, 106), 0, 6), ("slide", (106, 100), 90, 3), ("bootleg", (106, 100), 180, 0)],
)
def test_special_maneuvers(maneuver, at, heading, speed):
    action = {"type": "special", "maneuver": maneuver, "way": "right"}
    car = Table(at=ALONE).steer(6).play(action).car
    assert (car.at, car.heading, car.speed) == (at, heading, speed)
    with pytest.raises(IllegalAction, match="speed is only 3"):
        Table(at=ALONE).steer(3).play(action)


@pytest.mark.parametrize(("speed", "turn", "holds_on"), [(10, 31, 2), (10, 60, 3), (12, 90, 6), (15, 90, 6)])
def test_control_needs_more_than_the_excess_over_the_grip(speed, turn, holds_on):
    assert Table(at=ALONE).drive(speed, turn, holds_on).events("lost control") == []
    slide = (1, 1, NOTHING, NOTHING, NOTHING) if speed == 15 else (1, 1)
    assert len(Table(at=ALONE).drive(speed, turn, holds_on - 1, *slide).events("lost control")) == 1


def test_within_the_grip_or_going_straight_there_is_no_roll():
    assert Table(at=ALONE).drive(10, 30).drive(15, 0).events("control") == []


@pytest.mark.parametrize(
    ("dice", "heading", "speed", "hits"),
    [
        ((1, NO), 330, 7, []),
        ((2, 3), 180, 4, []),
        ((5, 1), 60, 4, []),
        ((6, 2, NOTHING, NOTHING, NOTHING), 120, 0, [("left", 1), ("right", 1), ("center", 1)]),
    ],
)
def test_losing_control_is_a_skid_a_spin_or_a_roll(dice, heading, speed, hits):
    table = Table(at=ALONE)
    table.car.speed, table.car.slipping = 9, True
    table.settle(*dice)
    assert (table.car.at, table.car.heading, table.car.speed) == ((109, 100), heading, speed)
    assert table.hits() == hits


def test_a_wall_stops_a_vehicle_and_damages_the_facing_that_touches():
    table = Table(at=((190, 100, 0), (20, 20, 0))).drive(10, 0, *[NOTHING] * 3)
    assert (table.hits(), table.car.speed) == ([("front", 3)], 0)
    assert 195 < table.car.at[0] < 196.5


def test_a_scrape_costs_only_the_closing_speed_and_leaves_it_parallel():
    table = Table(at=((100, 192, 30), (20, 20, 0))).drive(12, 0, NOTHING, NOTHING)
    assert (table.hits(), table.car.speed, table.car.heading) == ([("right", 2)], 6, 0)
    assert len(table.drive(6, -60).events("collision")) == 1  # and it can steer away


def test_head_on_the_speeds_add_up():
    table = Table()
    table.other.speed = 6
    table.drive(6, 0, *[NOTHING] * 8)
    assert (table.hits(), table.hits(1)) == ([("front", 4)], [("front", 4)])
    assert (table.car.speed, table.other.speed) == (0, 0)


def test_from_behind_only_the_difference_counts():
    table = Table(at=((100, 100, 0), (115, 100, 0)))
    table.other.speed = 5
    table.drive(9, 0, NOTHING, NOTHING)
    assert (table.hits(), table.hits(1)) == ([("front", 1)], [("rear", 1)])
    assert (table.car.speed, table.other.speed) == (5, 5)


def test_the_heavier_vehicle_takes_one_less_and_a_hard_ram_costs_control():
    table = Table(at=((100, 100, 0), (115, 100, 90)), heavier=[0])
    table.other.speed = 2
    table.drive(9, 0, *[NOTHING] * 5, 1, YES)
    assert (table.hits(), table.hits(1)) == ([("front", 2)], [("right", 3)])
    assert [event["unit"] for event in table.events("lost control")] == [1]


def test_the_slowest_moves_first_and_the_fastest_acts_first():
    table = Table(at=((100, 100, 0), (100, 120, 0)))
    table.car.speed, table.other.speed = 5, 4
    asked = []
    table.begin(MovePhase())
    while table.referee.waiting:
        asked.append(table.referee.waiting[0])
        table.play(table.options()[0] if table.state.phase == "move" else {"type": "pass"})
    assert asked == [1, 0, 0, 0, 0, 1]


@pytest.mark.parametrize(("speed", "damage"), [(-2, 3), (2, 3), (3, 2), (8, 2), (9, 1)])
def test_a_slow_target_takes_more_and_a_fast_one_less(speed, damage):
    table = Table()
    table.other.speed = speed
    assert table.fire("Machinegun", *[NOTHING] * damage).hits(1) == [("front", damage)]
    assert table.ammo("Machinegun") == 9


@pytest.mark.parametrize(("heading", "facing"), [(0, "rear"), (90, "right"), (140, "front"), (270, "left")])
def test_a_shot_hits_the_side_that_faces_it(heading, facing):
    table = Table(at=((100, 100, 0), (130, 100, heading)))
    assert table.fire("Machinegun", *[NOTHING] * 3).hits(1) == [(facing, 3)]


@pytest.mark.parametrize(
    ("where", "more", "why"),
    [
        ((140.1, 100, 0), {}, "40.1 cm away, and Machinegun reaches 40"),
        ((110, 111, 0), {}, "to the right, and Machinegun covers the front"),
        ((130, 100, 0), {"obstacles": [{"kind": "tank", "x": 115, "y": 101, "length": 4}]}, "solid hides"),
    ],
)
def test_a_shot_needs_range_arc_and_sight(where, more, why):
    with pytest.raises(IllegalAction, match=f"{why}.*Rule: Shooting"):
        Table(at=((100, 100, 0), where), **more).fire("Machinegun")


def test_a_weapon_fires_once_a_turn_and_a_passenger_has_only_a_sidearm():
    table = Table().fire("Machinegun", *[NOTHING] * 3)
    with pytest.raises(IllegalAction, match="used this turn"):
        table.fire("Machinegun", person=1)
    with pytest.raises(IllegalAction, match="only a sidearm"):
        table.fire("Cannon", person=2)


def test_a_stuck_gun_hits_a_friend_in_its_line():
    table = Table(at=((100, 100, 0), (130, 100, 180), (115, 100, 90)), teams=[0, 1, 0])
    table.hit("front", "Machinegun", 5).act(*[NOTHING] * 3)
    assert (table.hits(1), table.hits(2)) == ([], [("right", 3)])


@pytest.mark.parametrize(
    ("hits", "why"),
    [
        ([("center", "Driver", YES)], "crew dead"),
        ([("front", "Steering", 5), ("left", "Machinegun", 3)], "disabled"),
    ],
)
def test_the_last_side_in_the_fight_wins(hits, why):
    table = Table(PLAIN, PLAIN)
    for hit in hits:
        assert not table.car.out
        table.hit(*hit)
    result = table.settle().flow.result
    assert (table.car.out, result.winners, result.scores) == (why, [1], [0, 200])


def test_when_time_is_called_the_better_condition_wins():
    battle = hardpoint.new("car-combat", seed=1, settings={"turn_limit": 1})
    referee_of(battle).state.cars[0].vehicle.decks[0].pop()
    while battle.waiting:
        seat = battle.waiting[0]
        standing = [option for option in battle.options(seat) if str(option) in ("Stand still", "Do nothing")]
        battle.play(seat, standing[0])
    assert (battle.result.reason, battle.result.winners) == ("turn limit", [1])


def test_the_convoy_wins_at_the_line_and_loses_when_it_is_stopped():
    assert Table(at=ALONE, finish=110).drive(4, 0).flow.result is None
    assert Table(at=ALONE, finish=110).drive(5, 0).flow.result.reason == "convoy got through"
    result = Table(at=ALONE, finish=110).hit("front", "Engine", 6).settle().flow.result
    assert (result.reason, result.winners) == ("convoy stopped", [1])


def test_a_driver_who_drops_nothing_is_not_asked_again_as_the_gunner():
    table = Table(at=ALONE)
    table.car.speed = 5
    assert table.act().play({"type": "pass"}).options() == []
    assert "Drop oil" in table.act().play({"type": "drop", "part": "Mine"}).labels()
