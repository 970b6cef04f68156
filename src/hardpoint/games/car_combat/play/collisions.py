"""Running into a wall or another vehicle."""

from typing import Final

from hardpoint.engine.steps import Flow
from hardpoint.games.car_combat.play import citations as cite
from hardpoint.games.car_combat.play import events
from hardpoint.games.car_combat.play.decks.cards import FRONT, LEFT, RIGHT
from hardpoint.games.car_combat.play.hits import deal_damage
from hardpoint.games.car_combat.play.model.edges import BRAWLER
from hardpoint.games.car_combat.play.model.state import Car, State
from hardpoint.games.car_combat.play.sight import quadrant
from hardpoint.geometry.angles import bearing, direction, normal, turn_between
from hardpoint.geometry.courses import CLEAR, TABLE_EDGE, Course, blocker, nearest_points
from hardpoint.geometry.plane import Point, distance, snap, snapped
from hardpoint.geometry.shapes import Shape, rectangle

SPEED_PER_DAMAGE: Final = 3
SHOVED_AT: Final = 6  # the closing speed at which the vehicle that is struck loses control
REBOUND: Final = 1.0


class Crash:
    """What a collision would be. `towards` is the unit vector from the mover to what it hits."""

    def __init__(self, state: State, car: Car, speed: int, course: Course, fraction: float, met: int) -> None:
        body = course.body(fraction, car.design.length, car.design.width)
        solids = state.solids(car.id)
        other = state.car_among_solids(met, car.id)
        towards = _to_edge(body, state.mission.table) if met == TABLE_EDGE else _to_shape(body, solids[met])
        closing = speed * _along(direction(course.heading + course.turn * fraction), towards)
        self.other = other
        self.towards = towards
        self.facing = quadrant(direction(course.facing(fraction)), towards[0], towards[1])
        self.other_facing = FRONT
        if other is not None:
            nose = direction(other.heading)
            closing -= other.speed * _along(nose, towards)
            self.other_facing = quadrant(nose, -towards[0], -towards[1])
        self.closing = max(0, int(closing + 0.5))
        damage = self.closing // SPEED_PER_DAMAGE
        heavier = 0 if other is None else car.design.weight - other.design.weight
        self.damage = _taken(car, damage - 1 if heavier > 0 else damage)
        self.other_damage = damage if other is None else _taken(other, damage - 1 if heavier < 0 else damage)


def _taken(car: Car, damage: int) -> int:
    return max(0, damage - BRAWLER.given(car.design.edges))


def _along(a: Point, b: Point) -> float:
    return a[0] * b[0] + a[1] * b[1]


def _to_edge(body: Shape, table: Point) -> Point:
    gaps = [table[0] - body.right, table[1] - body.bottom, body.left, body.top]
    return direction(90.0 * gaps.index(min(gaps)))


def _to_shape(body: Shape, shape: Shape) -> Point:
    here, there = nearest_points(body, shape)
    if distance(here, there) < 1e-6:
        here, there = body.centre, shape.centre
    return direction(bearing(here, there))


def collide(state: State, flow: Flow, car: Car, crash: Crash) -> None:
    """The mover stops here. Whoever was driving into the other loses the closing speed."""
    other = crash.other
    car.speed = slowed(car.speed, crash.closing)
    if other is not None and other.speed * _along(direction(other.heading), crash.towards) < -0.5:
        other.speed = slowed(other.speed, crash.closing)
    _rebound(state, car, crash)
    name, dealt = (None, 0) if other is None else (other.name, crash.other_damage)
    pose = (car.at[0], car.at[1], car.heading)
    collided = events.Collided(car.id, car.name, name, crash.closing, car.speed, pose, car.seat, dealt)
    flow.emit(cite.COLLISIONS, collided)
    deal_damage(state, flow, car, crash.facing, crash.damage, "the collision")
    if other is not None:
        deal_damage(state, flow, other, crash.other_facing, crash.other_damage, "the collision")
        if crash.closing >= SHOVED_AT:
            other.slipping = True


def slowed(speed: int, by: int) -> int:
    return max(0, speed - by) if speed > 0 else min(0, speed + by)


def _rebound(state: State, car: Car, crash: Crash) -> None:
    """If there is room it bounces off, and after a scrape along its side it lies parallel."""
    at = snapped((car.at[0] - crash.towards[0] * REBOUND, car.at[1] - crash.towards[1] * REBOUND))
    heading = car.heading
    if crash.facing in (LEFT, RIGHT):
        parallel = bearing((0.0, 0.0), crash.towards) - 90.0 * crash.facing
        heading = normal(snap(normal(heading + turn_between(heading, parallel))))
    body = rectangle(at, car.design.length, car.design.width, heading)
    if blocker(body, state.solids(car.id), state.mission.table) == CLEAR:
        car.place(at, heading)
