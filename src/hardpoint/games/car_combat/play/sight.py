"""Facings, arcs and who can see whom. All is measured from centre to centre."""

from typing import Final

from hardpoint.games.car_combat.play.decks import faults
from hardpoint.games.car_combat.play.decks.cards import (
    CENTER,
    FRONT,
    LEFT,
    REAR,
    RIGHT,
    SIDES,
    Card,
    Location,
    Part,
)
from hardpoint.games.car_combat.play.decks.using import turret_turns
from hardpoint.games.car_combat.play.model.state import Car, State, Unit
from hardpoint.geometry.angles import ahead, direction
from hardpoint.geometry.plane import Point, distance, distance_to_segment
from hardpoint.geometry.shapes import Shape, line

POINT_BLANK: Final = 12.0  # smoke hides nothing this near


def quadrant(nose: Point, dx: float, dy: float) -> Location:
    """The facing that looks along (dx, dy), for a vehicle that points along `nose`. Ties go to the ends."""
    return SIDES[side_number(nose, dx, dy)]


def side_number(nose: Point, dx: float, dy: float) -> int:
    """The `quadrant` as a plain number, which is quicker."""
    forward = dx * nose[0] + dy * nose[1]
    rightward = dy * nose[0] - dx * nose[1]
    if abs(forward) >= abs(rightward):
        return 0 if forward >= 0.0 else 2
    return 1 if rightward > 0.0 else 3


def facing_towards(car: Car, point: Point) -> Location:
    return quadrant(direction(car.heading), point[0] - car.at[0], point[1] - car.at[1])


def nearest_facing(car: Car, point: Point) -> Location:
    """For something at or under the body: the side that it is closest to."""
    nose = direction(car.heading)
    dx, dy = point[0] - car.at[0], point[1] - car.at[1]
    forward, rightward = dx * nose[0] + dy * nose[1], dy * nose[0] - dx * nose[1]
    if abs(forward) - car.design.length / 2.0 >= abs(rightward) - car.design.width / 2.0:
        return FRONT if forward >= 0.0 else REAR
    return RIGHT if rightward > 0.0 else LEFT


def edge_of(car: Car, location: Location) -> Shape:
    """One side of the body, or for the center all of it."""
    if location is CENTER:
        return car.shape
    return line(car.shape.corners[location], car.shape.corners[(location + 1) % 4])


def beside(car: Car, location: Location, gap: float) -> Point:
    """The point this far out from the middle of a side. What leaves the center leaves by the rear."""
    facing = REAR if location is CENTER else location
    half = car.design.length / 2.0 if facing in (FRONT, REAR) else car.design.width / 2.0
    return ahead(car.at, car.heading + 90.0 * facing, half + gap)


def arc_of(car: Car, gun: Card) -> Location | None:
    """The facing that a weapon covers, or None if it covers them all."""
    if isinstance(gun, Part) and gun.in_turret:
        return None if turret_turns(car.vehicle) else car.vehicle.turret_facing
    return None if gun.location is CENTER else gun.location


def bears(car: Car, gun: Card, facing: Location) -> bool:
    arc = arc_of(car, gun)
    return arc is None or arc is facing


def blocked(state: State, start: Point, end: Point, viewer: Unit, target: Unit | None) -> bool:
    """True if an obstacle or a third vehicle is in the way."""
    for wall in state.mission.walls:
        if wall.near_segment(start, end):
            return True
    for car in state.cars:
        if car is not viewer and car is not target and car.shape.near_segment(start, end):
            return True
    return False


def smoked(state: State, start: Point, end: Point) -> bool:
    for cloud in state.smoke:
        if distance_to_segment(cloud.at, start, end) < cloud.radius:
            return distance(start, end) > POINT_BLANK
    return False


def can_aim_at(state: State, firer: Unit, target: Unit) -> bool:
    if blocked(state, firer.at, target.at, firer, target):
        return False
    return not smoked(state, firer.at, target.at) or spotted(state, firer, target)


def on_the_air(state: State, unit: Unit) -> bool:
    """Pedestrians carry radios. Static stops when its vehicle is out."""
    for car in state.cars:
        blocking = faults.ALL_STATIC | faults.OWN_STATIC if car.team == unit.team else faults.ALL_STATIC
        if not car.out and car.vehicle.part_has(car.vehicle.layout.radio, blocking):
            return False
    return not isinstance(unit, Car) or unit.vehicle.intact(unit.vehicle.layout.radio)


def spotted(state: State, firer: Unit, target: Unit) -> bool:
    """True if a friend sees the target, and can tell the firer by radio."""
    if not on_the_air(state, firer):
        return False
    for friend in state.fighters():
        if friend.team != firer.team or friend is firer or not on_the_air(state, friend):
            continue
        if not (blocked(state, friend.at, target.at, friend, target) or smoked(state, friend.at, target.at)):
            return True
    return False
