"""Ignoring a damage at a station."""

import math
import random

import pytest
from shapely import LineString, Point, affinity, box

from hardpoint.engine.battle import referee_of
from tests.frame_zero.helpers import TARGET, damage, table, volley, wall

HOME = [(1, 11, 6)]


def hit_at(x, y, **more):
    """One hit on a frame that stands there, from 5 units north of it."""
    game = table((0, "Rd", x, y - 5), (1, "WW", x, y), **more).stand(TARGET, 5)
    return game.begin(0, 1, 1, 6, 1, target=TARGET, range="direct").play("attack", 6, die=2)


def test_it_ignores_one_damage_and_can_lose_the_station():
    game = volley([6, 6], (2, "WW", 11, 7.5), stations=HOME).play("give-ground", to=[11, 4])
    assert (damage(game), game.owners()) == (1, [2])


def test_it_needs_a_station_within_one_unit_whoever_holds_it():
    assert volley([6], target="B Y", stations=[(0, 11, 6.9)]).forms("give-ground")
    volley([6], target="B Y", stations=[(0, 11, 7)]).refuses("not at a station", "give-ground", to=[11, 4])


def test_the_step_is_one_unit_and_leaves_the_stations_range():
    game = volley([6], stations=[(1, 11, 6.89)])
    game.refuses("too short: 0.02", "give-ground", to=[11, 4.98])
    game.refuses("too short: 0.99", "give-ground", to=[11, 4.01])
    game.refuses("too far: 1.03", "give-ground", to=[11, 3.97])
    game.refuses("still within 1 unit", "give-ground", to=[11.8, 5.6])
    assert damage(game.play("give-ground", to=[12, 5])) == 0


def test_a_frame_that_touches_the_station_can_still_leave_it():
    assert volley([6], stations=[(1, 11, 5.9)]).forms("give-ground")


def test_a_frame_that_lands_at_another_station_must_move_before_it_gives_ground_again():
    def hit_twice():
        frames = [(0, "Rd", 5, 5), (0, "Rd", 5, 7), (0, "Rd", 5, 9), (1, "Rd 2B", 11, 5)]
        game = table(*frames, stations=[(1, 11, 6.8), (1, 11, 2.5)])
        game.begin(0, 1, 1, 2, 1, target=3, range="direct").play("attack", die=2)
        game.play("declare", 3, 3, 1, 1).play("defend", 6, 6, die=None).play("give-ground", to=[11, 4])
        game.refuses("given ground already", "give-ground", to=[11, 5])
        return game.play("lose", system="defense").play("stay").play("pass")

    def hit_again(game):
        return game.play("pass").begin(1, 1, 1, 1, 1, target=3, range="direct").play("attack", 6, die=2)

    stayed = hit_again(hit_twice().play("stay"))
    assert (stayed.forms("give-ground"), stayed.asked) == ([], ("ChooseLoss", 3))
    assert "given ground already" in stayed.battle.view(1)["prompt"]
    assert hit_again(hit_twice().play("move", die=0, to=[12, 3])).forms("give-ground")


def test_it_may_give_ground_again_in_the_next_round():
    game = volley([6], stations=[(1, 11, 6.8), (1, 11, 2.5)]).play("give-ground", to=[11, 4])
    game.play("stay").play("pass").play("pass").play("pass").stand(TARGET, 5)
    game.begin(0, 1, 1, 6, 1, target=TARGET, range="direct").play("attack", 6, die=2)
    assert game.forms("give-ground")


def test_an_owner_is_told_when_there_is_no_room():
    game = volley([6], target="Rd B", stations=[(1, 10, 5)], pieces=[wall(11.8, 5, length=6)])
    assert (game.forms("give-ground"), "no room" in game.battle.view(1)["prompt"]) == ([], True)


def test_a_covering_frame_that_gives_ground_uncovers_the_target():
    game = volley([5, 5], (1, "2Y", 9.5, 5), stations=[(1, 9, 6.5)]).play("give-ground", to=[9.5, 4])
    assert (damage(game, 2), damage(game)) == (0, 1)


def test_a_step_along_a_wall_is_offered():
    game = hit_at(11.8, 10, stations=[(1, 10, 10)], pieces=[wall(12.6, 10, length=6)])
    assert game.forms("give-ground")
    decision = referee_of(game.battle).decision
    assert decision.earlier_answer(game.state, 1).to_json() == {"type": "lose", "system": "white"}
    assert damage(game.play("give-ground", to=[11.8, 11])) == 0


def test_a_gap_that_barely_fits_the_frame_is_found():
    lane = [wall(12.551, 10, length=6), wall(11.049, 11.9, length=2.4), wall(11.8, 9.2, angle=0, length=0.9)]
    game = table((0, "Rh", 11.8, 8.3), (1, "Rd", 11.8, 10), stations=[(1, 10, 10)], pieces=lane).stand(1, 5)
    game.begin(0, 1, 1, 1, 6, 1, target=1, range="hand-to-hand").play("attack", 6, die=3)
    [step] = game.forms("give-ground")
    assert math.dist(step["to"], (11.8, 11)) < 0.03


def test_a_frame_in_its_turn_steps_with_the_movement_system_that_it_has_just_lost():
    game = table((0, "Rd", 11, 1), (1, "Rd G", 11, 6), stations=[(1, 9.5, 6)], pieces=[wall(12, 6)])
    game.begin(0, 1, 1, 2, 1, target=1, range="direct").play("attack", die=2)
    game.play("declare", 1, 1, 1).play("defend", 6, 6, die=None).play("lose", system="movement")
    assert game.play("give-ground", to=[12, 6]).frame(1)["at"] == [12, 6]


@pytest.mark.parametrize("seed", range(4))
def test_it_is_offered_whenever_shapely_finds_a_step(seed):
    chance, start, outcomes = random.Random(seed), Point(10, 10), set()

    def somewhere(nearest, farthest):
        angle, length = chance.uniform(0, math.tau), chance.uniform(nearest, farthest)
        return round(10 + length * math.cos(angle), 2), round(10 + length * math.sin(angle), 2)

    for _ in range(12):
        stations, walls = [somewhere(0.95, 1.6), somewhere(1.7, 2.8)], []
        while len(walls) < 3:
            (x, y), angle = somewhere(0.8, 1.8), chance.randrange(180)
            shape = affinity.rotate(box(x - 1.5, y - 0.25, x + 1.5, y + 0.25), angle)
            walls += [(wall(x, y, angle=angle), shape)] * (shape.distance(start) > 0.5)
        pieces = [piece for piece, _ in walls]
        game = table(
            (0, "Rh", 10, 8.1), (1, "Rd", 10, 10), stations=[(1, *at) for at in stations], pieces=pieces
        )
        game.stand(1, 5).begin(0, 1, 1, 1, 6, 1, target=1, range="hand-to-hand").play("attack", 6, die=3)
        blocks = [*(shape for _, shape in walls), Point(10, 8.1).buffer(0.5, 64)]

        def clear(to, slack, stations=stations, blocks=blocks):
            away = any(
                math.dist(to, at) > 1.905 - slack for at in stations if math.dist(at, (10, 10)) <= 1.905
            )
            away &= all(math.dist(to, at) > 0.895 - slack for at in stations)
            return away and all(LineString([start, to]).distance(b) > 0.495 - slack for b in blocks)

        ends = [(10 + math.cos(n / 57.3), 10 + math.sin(n / 57.3)) for n in range(360)]
        offered = [form["to"] for form in game.forms("give-ground")]
        assert offered or not any(clear(to, -0.002) for to in ends)
        assert all(clear(to, 0.001) and 0.995 <= math.dist(to, (10, 10)) <= 1.02 for to in offered)
        outcomes.add(bool(offered))
    assert outcomes == {True, False}
