"""Taking a vehicle along a course, over whatever lies on it and into whatever stands in it."""

from typing import Final

from hardpoint.engine.steps import Flow
from hardpoint.games.car_combat.play import announcing, events, road
from hardpoint.games.car_combat.play import citations as cite
from hardpoint.games.car_combat.play.collisions import SPEED_PER_DAMAGE, Crash, collide
from hardpoint.games.car_combat.play.decks import faults, flips
from hardpoint.games.car_combat.play.decks.cards import CENTER
from hardpoint.games.car_combat.play.decks.hit import MINES_IN_PILE
from hardpoint.games.car_combat.play.hits import deal_damage, kindle
from hardpoint.games.car_combat.play.model.state import Car, Marker, MarkerKind, Pedestrian, State
from hardpoint.games.car_combat.play.sight import nearest_facing
from hardpoint.geometry.courses import CLEAR, Course, blocker, drive
from hardpoint.geometry.plane import Point, distance
from hardpoint.geometry.shapes import Shape

ROUTE_STEPS: Final = 6
LOOK_EVERY: Final = 1.2  # cm
DENTS_AT: Final = 9  # the speed at which running someone down damages the vehicle too


def clear_run(state: State, car: Car, course: Course) -> tuple[float, int]:
    return drive(course, car.design.length, car.design.width, state.solids(car.id), state.mission.table)


def looks(course: Course, end: float) -> list[float]:
    """The fractions of a course at which the road under the vehicle is looked at."""
    count = int((course.span + abs(course.slew) / 20.0) * end / LOOK_EVERY) + 1
    return [end if look == count else end * look / count for look in range(1, count + 1)]


def in_the_way(car: Car, course: Course, middle: Point, at: Point, radius: float) -> bool:
    """A quick first test, from the course's `middle`. What the vehicle already touches does not count."""
    reach = (course.span + car.design.length + car.design.width) / 2.0 + radius
    return distance(middle, at) <= reach and not car.shape.near(at, radius)


def hazards_met(state: State, car: Car, course: Course, end: float) -> list[Marker]:
    """What a course would touch, in order, if nothing cut it short."""
    met: list[Marker] = []
    if not state.hazards:
        return met
    middle, length, width = course.point(0.5), car.design.length, car.design.width
    reach = (length + width) / 2.0  # no part of the body is this far from its centre
    near = [marker for marker in state.hazards if in_the_way(car, course, middle, marker.at, marker.radius)]
    if near:
        for fraction in looks(course, end):
            at = course.point(fraction)
            for marker in near:
                close = distance(at, marker.at) < reach + marker.radius and marker not in met
                if close and course.body(fraction, length, width).near(marker.at, marker.radius):
                    met.append(marker)
    return met


class Journey:
    """One move. It is cut short where the vehicle loses control."""

    def __init__(self, state: State, flow: Flow, car: Car, course: Course, manner: str) -> None:
        self.state = state
        self.flow = flow
        self.car = car
        self.course = course
        self.manner = manner  # for the log
        self.speed = car.speed
        self.told = 0.0  # how much of the course the log has had

    def go(self) -> bool:
        """True if it went the whole way."""
        state, car, course = self.state, self.car, self.course
        end, met = clear_run(state, car, course)
        littered = bool(state.hazards or state.pedestrians or state.fuel)
        if (littered or car.vehicle.trails_fuel()) and not self._pass(end):
            return False
        self._reach(end)
        if met != CLEAR:
            collide(state, self.flow, car, Crash(state, car, car.speed, course, end, met))
        return met == CLEAR

    def _pass(self, end: float) -> bool:
        state, car, course = self.state, self.car, self.course
        middle = course.point(0.5)
        hazards = [it for it in state.hazards if in_the_way(car, course, middle, it.at, it.radius)]
        living = [one for one in state.pedestrians if not one.out]
        people = [one for one in living if in_the_way(car, course, middle, one.at, one.shape.radius)]
        if not (hazards or people or car.vehicle.trails_fuel() or (car.vehicle.fires and state.fuel)):
            return True
        if car.vehicle.trails_fuel():
            road.drip(state, car.at)
        for fraction in looks(course, end):
            body = course.body(fraction, car.design.length, car.design.width)
            if car.vehicle.trails_fuel():
                road.drip(state, course.point(fraction))
            if self._touches(body, hazards, people) and self._fits(body):
                self._reach(fraction)
                self._meet(hazards, people)
                if car.slipping:
                    return False
        return True

    def _fits(self, body: Shape) -> bool:
        """A corner can brush an obstacle between two looks, and the vehicle must not be left there."""
        return blocker(body, self.state.solids(self.car.id), self.state.mission.table) == CLEAR

    def _touches(self, body: Shape, hazards: list[Marker], people: list[Pedestrian]) -> bool:
        for marker in hazards:
            if body.near(marker.at, marker.radius):
                return True
        for one in people:
            if body.near(one.at, one.shape.radius):
                return True
        if self.car.vehicle.fires:
            # Its own drops catch when it has stopped, or each would be a flame hit of its own.
            dripping = self.car.vehicle.trails_fuel()
            return not dripping and road.fuel_touching(self.state, body, 0.0, body.centre) is not None
        return False

    def _meet(self, hazards: list[Marker], people: list[Pedestrian]) -> None:
        state, flow, car = self.state, self.flow, self.car
        for marker in hazards.copy():
            if car.shape.near(marker.at, marker.radius):
                hazards.remove(marker)
                _run_onto(state, flow, car, marker)
        for one in people.copy():
            if car.shape.near(one.at, one.shape.radius):
                people.remove(one)
                _run_down(state, flow, car, one)
        if car.vehicle.fires:
            kindle(state, flow, car.shape, 0.0, car.at)

    def _reach(self, fraction: float) -> None:
        car, course = self.car, self.course
        if self.flow.recording and (self.manner or fraction > self.told):
            cm = round(abs(course.length) * (fraction - self.told), 1)
            route = _route(course, self.told, fraction)
            self.flow.emit(cite.STEERING, events.Moved(car.id, car.name, self.manner, self.speed, cm, route))
        self.manner = ""
        self.told = fraction
        car.place(course.point(fraction), course.facing(fraction))


def _route(course: Course, start: float, end: float) -> list[tuple[float, float, float]]:
    """Poses along a stretch of a course, for the animation. Their angles run on without wrapping."""
    poses: list[tuple[float, float, float]] = []
    for step in range(1, ROUTE_STEPS + 1):
        fraction = start + (end - start) * step / ROUTE_STEPS
        x, y = course.point(fraction)
        angle = course.heading + (course.turn + course.slew) * fraction
        poses.append((round(x, 1), round(y, 1), round(angle, 1)))
    return poses


def travel(state: State, flow: Flow, car: Car, course: Course, manner: str) -> bool:
    whole_way = Journey(state, flow, car, course, manner).go()
    if car.vehicle.fires and state.fuel:
        kindle(state, flow, car.shape, 0.0, course.start)
    return whole_way


def _run_onto(state: State, flow: Flow, car: Car, marker: Marker) -> None:
    roll, mine = 0, marker.kind in (MarkerKind.MINE, MarkerKind.MINE_PILE)
    if marker.kind is MarkerKind.OIL:
        if flow.dice.real:
            announcing.crossing_oil(flow.dice, state.name_of(car), abs(car.speed) // 2 + 1)
        roll = flow.dice.roll(6, "crossing oil")
        bites = roll <= abs(car.speed) // 2
    else:
        bites = mine or flips.SPIKES.toss(flow.dice, state.name_of(car))
        if bites:
            state.hazards = [other for other in state.hazards if other is not marker]
    met = events.HazardMet(car.id, car.name, marker.kind, marker.at, roll, car.speed, bites)
    flow.emit(cite.HAZARDS, met)
    if mine:
        facing = nearest_facing(car, marker.at)
        for _ in range(MINES_IN_PILE if marker.kind is MarkerKind.MINE_PILE else 1):
            deal_damage(state, flow, car, facing, marker.damage, "a mine")
    elif bites:
        car.slipping = True
        if marker.kind is not MarkerKind.OIL:
            car.vehicle.faults |= faults.TIRES_DESTROYED


def _run_down(state: State, flow: Flow, car: Car, one: Pedestrian) -> None:
    speed = abs(car.speed)
    deal_damage(state, flow, one, CENTER, speed // SPEED_PER_DAMAGE, car.name)
    if speed >= DENTS_AT:
        deal_damage(state, flow, car, nearest_facing(car, one.at), 1, "the collision")
