"""Changes of speed part-way through a round."""

from hardpoint.games.frozen_thunder.play.model.orders import (
    FORWARD,
    HOLD,
    SLIP_RIGHT,
    STILL,
    Order,
    Plot,
    mark,
)
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import Unit
from hardpoint.games.frozen_thunder.play.movement.course import Course
from hardpoint.games.frozen_thunder.play.movement.move_types import PHASES, SLOW, move_phases


def change_speed(state: State, unit: Unit, speed: int) -> None:
    """The order keeps the speed that was written, which tells that the unit was not at rest all round."""
    unit.slowed = speed > 0 and state.phase < PHASES
    unit.speed = speed
    order = unit.order
    if order is not None:
        unit.order = order.replotted(order.speed, _replot(state, unit, order, speed) if speed else STILL)


def fly_straight(state: State, unit: Unit) -> None:
    marks = [mark(phase, FORWARD) for phase in move_phases(unit.speed) if phase > state.phase]
    unit.order = Order(unit.id, unit.name, unit.speed, Plot(marks), HOLD)


def _replot(state: State, unit: Unit, order: Order, speed: int) -> Plot:
    """The rest of a plot at a new speed: the same path for as long as its turns are legal, then straight."""
    rest = [packed & 15 for packed in order.plot.marks if packed >> 4 > state.phase]
    course = Course(state, unit, speed)
    course.blind = course.keeps_trail = True
    for phase in move_phases(speed):
        if phase <= state.phase:
            continue
        while rest:
            manoeuvre = rest.pop(0)
            turning_early = speed <= SLOW and manoeuvre > SLIP_RIGHT and phase == 6 and state.phase < 4
            if course.do(4 if turning_early else phase, manoeuvre) is not None:
                rest.clear()
            elif manoeuvre <= SLIP_RIGHT:
                break
        if course.phase != phase or not course.stepped:
            course.do(phase, FORWARD)
    return course.plot()
