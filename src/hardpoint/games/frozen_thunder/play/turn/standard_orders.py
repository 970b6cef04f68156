"""The orders that are listed for a unit: at three speeds, ahead or turning. Any other may be written."""

from typing import Final

from hardpoint.games.frozen_thunder.play.model.orders import DOWN, FORWARD, LEFT, RIGHT, UP, Order, Plot, mark
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import LOW, POPPED_UP, SUBMERGED, Unit
from hardpoint.games.frozen_thunder.play.movement import edges, move_types
from hardpoint.games.frozen_thunder.play.movement.course import Course, fastest, slowest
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


_known: Final[dict[int, list[StandardPlot]]] = {}


def listed(state: State, unit: Unit) -> list[Order]:
    """The first keeps the unit in the fight if anything can, on its present course if that is safe."""
    least, most = slowest(state, unit), fastest(state, unit)
    present = min(max(unit.speed, least), most)
    orders: list[Order] = []
    risky: list[Order] = []
    for speed in [present, least, most] if least < present < most else [present, least + most - present]:
        if unit.design.move_type is move_types.TRAIN:
            for course in explore(Course(state, unit, speed), LOW):
                _offer(course, course.plot(), orders, risky)
        else:
            for standard in _standard_plots(state, unit, speed):
                _try(state, unit, speed, standard, orders, risky)
        if least == most:
            break
    if not orders:
        fallback = last_resort(state, unit)
        label = fallback.label()
        orders = [fallback]
        risky = [order for order in risky if order.label() != label]
    orders.extend(tasks.listed(state, unit, orders))
    orders.extend(risky)
    return orders


def _try(
    state: State, unit: Unit, speed: int, standard: StandardPlot, orders: list[Order], risky: list[Order]
) -> None:
    if unit.height == POPPED_UP:
        course = Course(state, unit, speed)
        if course.follow(standard.sinking) is None and course.risk == 0 and course.fate is edges.STAYS:
            _offer(course, standard.sinking, orders, risky)
            return
    course = Course(state, unit, speed)
    legal = course.follow(standard.level) is None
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
    if course.follow(plot) is None:
        _offer(course, plot, orders, risky)


def _offer(course: Course, plot: Plot, orders: list[Order], risky: list[Order]) -> None:
    (orders if course.risk == 0 and keeps_fighting(course) else risky).append(order_for(course, plot))


def _standard_plots(state: State, unit: Unit, speed: int) -> list[StandardPlot]:
    move_type = unit.design.move_type
    key = (move_types.MOVE_TYPES.index(move_type) * 32 + speed) * 5 + min(unit.straight, 4)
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
