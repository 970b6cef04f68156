"""Driving for a scenario's objectives."""

from typing import Final

from hardpoint.content.objectives.aims import Task
from hardpoint.content.objectives.measured_orders import Orders, orders_for
from hardpoint.games.car_combat.play.model.state import Car, State
from hardpoint.games.car_combat.play.objectives import fates, places
from hardpoint.games.car_combat.play.speed import BRAKING
from hardpoint.games.car_combat.play.steering import CM_PER_SPEED
from hardpoint.geometry.plane import Point, distance
from hardpoint.geometry.shapes import Shape, rectangle
from hardpoint.geometry.ways import Way

THERE: Final = 9.0
PULL: Final = 0.35  # for each cm that is left
HEADING: Final = 4.0
OVERSHOOT: Final = 0.6  # for each cm
TRESPASS: Final = 25.0
PRIZE: Final = 1.6


def orders_of(state: State, seat: int) -> Orders:
    return orders_for(state.mission.stakes, state.progress, fates(state), places(state), seat)


def prize(state: State, seat: int, target: int) -> float:
    """What harm to that vehicle is worth to this seat, against harm to any other."""
    if state.mission.finish > 0.0 and target == 0:
        return PRIZE
    if not state.progress:
        return 1.0
    orders = orders_of(state, seat)
    return PRIZE if target in orders.prey else -1.0 if target in orders.spared else 1.0


class Errand:
    def __init__(self, state: State, car: Car, fixed: list[Shape]) -> None:
        self.orders = orders_of(state, car.seat)
        self.way: Way | None = None
        aim = self.orders.errand
        self.stops = aim is not None and aim.task is not Task.LEAVE
        stakes = state.mission.stakes
        self._wary = bool(self.orders.shunned or self.orders.stays)
        self._area = stakes.regions[aim.area].shape if aim is not None and aim.area else None
        if aim is None or (self.orders.contested and self.orders.gap(car.at) < 20.0):
            return  # it fights as usual
        width, height = state.mission.table
        berth = car.design.width / 2.0 + 2.5
        room = rectangle((width / 2.0, height / 2.0), width - 2.0 * berth, height - 2.0 * berth)
        solids = fixed + [it.shape for it in state.cars if it is not car and not it.out and it.speed == 0]

        def fits(at: Point) -> bool:
            return room.contains(at) and not [solid for solid in solids if solid.near(at, berth)]

        self.way = Way(car.at, self.orders.goal(car.at, fits, 2.0), solids, berth, room)

    def gap(self, at: Point) -> float:
        """As its orders measure it, but more quickly."""
        return self.orders.gap(at) if self._area is None else self._area.distance_to(at)

    def trespasses(self, at: Point) -> bool:
        return self._wary and self.orders.trespasses(at)

    def value(self, at: Point, nose: Point, speed: int) -> float:
        """The worth of ending a move here, at this speed."""
        value = -TRESPASS if self.trespasses(at) else 0.0
        if self.way is None:
            return value
        onward, left = self.way.onward(at)
        run = _braking_distance(speed) if self.stops else 0.0
        if self.gap(at) == 0.0:
            rest = (at[0] + nose[0] * run, at[1] + nose[1] * run)
            return value + THERE + HEADING - OVERSHOOT * self.gap(rest)
        dx, dy = onward[0] - at[0], onward[1] - at[1]
        nose_on = (dx * nose[0] + dy * nose[1]) / (distance(at, onward) + 0.01)
        return value - PULL * left + HEADING * nose_on - OVERSHOOT * max(0.0, run - left)


def _braking_distance(speed: int) -> float:
    total = 0.0
    while speed > BRAKING:
        speed -= BRAKING
        total += CM_PER_SPEED * speed
    return total
