"""The orders that are listed for a unit: at three speeds, ahead or turning. Any other may be written."""

from typing import Final

from hardpoint.games.frozen_thunder.play.model.orders import DOWN, FORWARD, LEFT, RIGHT, UP, Order, Plot, mark
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import LOW, POPPED_UP, SUBMERGED, Unit
from hardpoint.games.frozen_thunder.play.movement import edges, move_types
from hardpoint.games.frozen_thunder.play.movement.course import Course, can_glide, fastest, slowest, stretches
from hardpoint.games.frozen_thunder.play.movement.move_types import PHASES, SLOW, move_phases
from hardpoint.games.frozen_thunder.play.movement.routes import (
    explore,
    keeps_fighting,
    last_resort,
    order_for,
)
from hardpoint.games.frozen_thunder.play.movement.terrain import WATER
from hardpoint.games.frozen_thunder.play.turn import tasks

TURNS: Final = [(LEFT, 0), (LEFT, 1), (RIGHT, 1), (LEFT, 3), (RIGHT, 3)]


class StandardPlot:
    """A plot that suits any open ground, and the same with a climb at its start or a descent at its end."""

    def __init__(self, marks: list[int], speed: int) -> None:
        self.level = Plot(marks)
        self.rising = Plot(
            [mark(min(marks[0] >> 4, 4 if speed <= SLOW else PHASES) if marks else 4, UP), *marks]
        )
        self.sinking = Plot([*marks, mark(PHASES, DOWN)])
        self._path = stretches(marks)

    def follow(self, course: Course, plot: Plot, gliding: bool) -> bool:
        """Whether one of its three plots is legal."""
        if not gliding:
            return course.follow(plot) is None
        if plot is self.rising:
            course.height = POPPED_UP
        if course.glide(self._path) is not None:
            return False
        return plot is not self.sinking or course.fate is not edges.STAYS or course.do(PHASES, DOWN) is None


_known: Final[dict[int, list[StandardPlot]]] = {}


def listed(state: State, unit: Unit) -> list[Order]:
    """The first keeps the unit in the fight if anything can, on its present course if that is safe."""
    least, most = slowest(state, unit), fastest(state, unit)
    present = min(max(unit.speed, least), most)
    orders: list[Order] = []
    risky: list[Order] = []
    gliding = can_glide(state, unit)
    for turn in range(3):
        speed = present if turn == 0 else least if turn == 1 else most
        if turn and speed == present:
            continue
        if unit.design.move_type is move_types.TRAIN:
            for course in explore(Course(state, unit, speed), LOW):
                _offer(course, course.plot(), orders, risky)
        else:
            for standard in _standard_plots(state, unit, speed):
                _try(Course(state, unit, speed), standard, gliding, orders, risky)
    if not orders:
        fallback = last_resort(state, unit)
        label = fallback.label()
        orders = [fallback]
        risky = [order for order in risky if order.label() != label]
    orders.extend(tasks.listed(state, unit, orders))
    orders.extend(risky)
    return orders


def _try(
    course: Course, standard: StandardPlot, gliding: bool, orders: list[Order], risky: list[Order]
) -> None:
    state, unit, speed = course.state, course.unit, course.speed
    if unit.height == POPPED_UP:
        if standard.follow(course, standard.sinking, gliding):
            if course.risk == 0 and course.fate is edges.STAYS:
                _offer(course, standard.sinking, orders, risky)
                return
        elif course.fate is edges.FORBIDDEN:
            return
        course = Course(state, unit, speed)
    legal = standard.follow(course, standard.level, gliding)
    if legal:
        _offer(course, standard.level, orders, risky)
    climbs = unit.can_dive() or unit.height == SUBMERGED
    if not climbs or unit.height == POPPED_UP or course.fate is not edges.STAYS:
        return
    if unit.height != LOW or not legal or course.risk:
        plot = standard.rising
    elif speed <= 1 and state.ground.terrain[course.hex] is WATER:
        plot = standard.sinking
    else:
        return
    course = Course(state, unit, speed)
    if standard.follow(course, plot, gliding):
        _offer(course, plot, orders, risky)


def _offer(course: Course, plot: Plot, orders: list[Order], risky: list[Order]) -> None:
    (orders if course.risk == 0 and keeps_fighting(course) else risky).append(order_for(course, plot))


def _standard_plots(state: State, unit: Unit, speed: int) -> list[StandardPlot]:
    move_type = unit.design.move_type
    key = move_type.number << 8 | speed << 3 | min(unit.straight, move_types.turn_mode(speed))
    found = _known.get(key)
    if found is None:
        plots: list[list[int]] = []
        if speed and move_type.free:
            plots = [[mark(phase, direction) for phase in move_phases(speed)] for direction in range(6)]
        else:
            for turn, times in TURNS:
                marks = _turning(Course(state, unit, speed), turn, times)
                if marks not in plots:
                    plots.append(marks)
        found = _known[key] = [StandardPlot(marks, speed) for marks in plots]
    return found


def _turning(course: Course, turn: int, times: int) -> list[int]:
    """Turn as soon as the rules allow, up to that many times."""
    course.blind = course.keeps_trail = True
    for phase in range(1, PHASES + 1):
        if course.turns < times:
            course.do(phase, turn)
        for _ in range(move_types.steps_in(course.speed, phase)):
            course.do(phase, FORWARD)
        if course.turns < times and phase == PHASES:
            course.do(phase, turn)
    return course.plot().marks
