"""Finding legal plots: all that a speed allows, or the one that comes nearest to a goal."""

from typing import Final

from hardpoint.games.frozen_thunder.play.model.orders import (
    AMBUSH,
    AT_WILL,
    DOWN,
    FORWARD,
    LEFT,
    RIGHT,
    SLIP_LEFT,
    SLIP_RIGHT,
    UP,
    Order,
    Plot,
    mark,
)
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import LOW, POPPED_UP, SUBMERGED, Unit
from hardpoint.games.frozen_thunder.play.movement import edges, move_types
from hardpoint.games.frozen_thunder.play.movement.course import (
    Course,
    danger,
    direction_of_step,
    fastest,
    slowest,
)
from hardpoint.games.frozen_thunder.play.movement.ground import Ground
from hardpoint.games.frozen_thunder.play.movement.move_types import (
    ANY,
    PHASES,
    SLOW,
    MoveType,
    move_phases,
    turns_allowed,
)
from hardpoint.games.frozen_thunder.play.movement.terrain import HEAVY_WOODS, OFF_MAP
from hardpoint.geometry.hexes import STEPS, distance, turns_between

# A grav tank that is to keep LOW still pops up over whatever is dangerous. One that is HUGGING does not.
HUGGING: Final = 2
FAR: Final = 999
MOST_FIELDS: Final = 64

Slot = tuple[int, list[list[int]]]  # a phase, and the things that might be done in it


_slots: Final[dict[int, list[Slot]]] = {}


def slots(move_type: MoveType, speed: int, slips: bool) -> list[Slot]:
    """The lists are shared: do not change them."""
    key = move_type.number << 6 | speed << 1 | int(slips)
    if key not in _slots:
        _slots[key] = _lay_slots(move_type, speed, slips)
    return _slots[key]


def _lay_slots(move_type: MoveType, speed: int, slips: bool) -> list[Slot]:
    """A turn after one step is as good as a turn before the next, so few plots need trying."""
    phases = move_phases(speed)
    if speed and (move_type.free or move_type is move_types.TRAIN):
        return [(phase, [[direction] for direction in range(6)]) for phase in phases]
    turn: list[list[int]] = [[], [LEFT], [RIGHT]]
    slip = [[SLIP_LEFT], [SLIP_RIGHT]] if slips and move_type.flies else []
    step = [[FORWARD], [FORWARD, LEFT], [FORWARD, RIGHT], *slip]
    turn_first = [[LEFT, FORWARD], [RIGHT, FORWARD]]
    if speed <= SLOW:
        halfway: list[Slot] = [(6, [[FORWARD], *slip])] if speed == SLOW else []
        return [(4, turn), *halfway, (8, turn), (PHASES, step + turn_first if speed else turn)]
    rest: list[Slot] = [(phase, step) for phase in phases]
    return [(phases[0] - 1, turn), *rest] if phases[0] > 1 else [(1, step + turn_first), *rest[1:]]


def advance(course: Course, phase: int, manoeuvres: list[int], height: int) -> bool:
    """Make these manoeuvres, with whatever changes of height they call for. False if they are illegal."""
    grav = course.move_type is move_types.GRAV
    trims = (grav or len(course.unit.design.ballast) > 0) and not course.blind
    wanted = LOW if height == HUGGING else height
    if trims and course.height < wanted:
        course.do(phase, UP)
    for manoeuvre in manoeuvres:
        lifts = trims and grav and manoeuvre <= SLIP_RIGHT and height != HUGGING and course.height == LOW
        if lifts and _needs_lift(course, direction_of_step(course.facing, manoeuvre)):
            course.do(phase, UP)
        if course.do(phase, manoeuvre) is not None:
            return False
        if course.fate is not edges.STAYS:
            return True
    if trims and course.height > wanted and _can_sink(course):
        course.do(phase, DOWN)
    return True


def _needs_lift(course: Course, direction: int) -> bool:
    if course.is_open(direction):
        return False
    ground = course.state.ground
    ahead = course.hex + STEPS[direction]
    if ground.terrain[ahead] is OFF_MAP:
        return False
    if ground.barrier(course.move_type, course.speed, LOW, course.hex, direction) is not None:
        return True
    return danger(course.state, course.unit, course.speed, LOW, ahead, by_road=False) > 0


def _can_sink(course: Course) -> bool:
    if course.height == LOW:
        return course.speed <= 1 and course.steps == course.speed
    if course.state.ground.terrain[course.hex] is HEAVY_WOODS:
        return False
    return danger(course.state, course.unit, course.speed, LOW, course.hex, by_road=False) == 0


def explore(
    start: Course, height: int, slips: bool = True, most_turns: int = ANY, after: int = 0
) -> list[Course]:
    """The safest and simplest course to each place, facing and height that can be reached `after` a phase."""
    start.keeps_trail = True
    limited = turns_allowed(start.move_type, start.speed) < ANY
    frontier = [start]
    ended: list[Course] = []
    for phase, choices in slots(start.move_type, start.speed, slips):
        if phase <= after:
            continue
        best: dict[int, Course] = {}
        for course in frontier:
            for manoeuvres in choices:
                next = course.branch()
                if not advance(next, phase, manoeuvres, height) or next.turns > most_turns:
                    continue
                if next.fate is not edges.STAYS:
                    ended.append(next)
                    continue
                key = ((next.hex * 6 + next.facing) * 5 + min(next.straight, 4)) * 3 + next.height + 1
                key = key * 4 + (next.turns if limited else 0)
                rival = best.get(key)
                if rival is None or 16 * next.risk + next.turns < 16 * rival.risk + rival.turns:
                    best[key] = next
        frontier = list(best.values())
    return frontier + ended


def flown(state: State, unit: Unit, speed: int, plot: Plot, height: int) -> Course | None:
    """A plot that was drawn blind, with the changes of height that it needs here. None if it is illegal."""
    course = Course(state, unit, speed)
    course.keeps_trail = True
    marks, done = plot.marks, 0
    for phase in range(1, PHASES + 1):
        if plot.phases >> phase & 1 or (speed == 0 and phase % 4 == 0):
            manoeuvres: list[int] = []
            while done < len(marks) and marks[done] >> 4 == phase:
                manoeuvres.append(marks[done] & 15)
                done += 1
            if not advance(course, phase, manoeuvres, height):
                return None
            if course.fate is not edges.STAYS:
                break
    return course


def keeps_fighting(course: Course) -> bool:
    return course.fate is edges.STAYS or course.fate is edges.RETURNS or course.fate is edges.COMPLETES


def order_for(course: Course, plot: Plot) -> Order:
    unit = course.unit
    order = Order(unit.id, unit.name, course.speed, plot, AMBUSH if unit.hidden else AT_WILL)
    order.end = course.hex
    if not course.move_type.foot and not course.move_type.fixed:
        order.facing = course.facing
    order.leaves = course.fate is not edges.STAYS and course.fate is not edges.CRASHES
    order.flees = course.fate is edges.ESCAPES or course.fate is edges.IS_LOST
    return order


def last_resort(state: State, unit: Unit) -> Order:
    """Any way to stay in the fight; failing that, to brake and hold on, come what may."""
    speed = slowest(state, unit)
    found = [course for course in explore(Course(state, unit, speed), LOW) if keeps_fighting(course)]
    if found:
        return order_for(found[0], found[0].plot())
    course = Course(state, unit, speed)
    marks: list[int] = []
    for phase in move_phases(speed):
        ahead = FORWARD
        if course.move_type is move_types.TRAIN:
            rails = state.ground.rails[course.hex] & ~(1 << (course.facing + 3) % 6)
            ahead = rails.bit_length() - 1 if rails else FORWARD
        marks.append(mark(phase, ahead))
        if course.fate is edges.STAYS:
            course.do(phase, ahead)
    order = order_for(course, Plot(marks))
    order.leaves = order.leaves and course.fate is not edges.FORBIDDEN
    order.flees = False  # it has no choice
    return order


def distances(ground: Ground, move_type: MoveType, goal: int) -> dict[int, int]:
    """The steps to a hex, or to its side if it cannot be entered, from wherever it can be reached."""
    key = goal << 5 | move_type.number
    if key not in ground.distances:
        if len(ground.distances) >= MOST_FIELDS:
            ground.distances.clear()
        steps = {goal: 0}
        frontier = [goal]
        closed = not ground.can_hold(move_type, goal)
        for hex in frontier:
            for direction in range(6):
                near = hex - STEPS[direction]
                if near in steps or ground.terrain[near] is OFF_MAP:
                    continue
                if (closed and hex == goal) or ground.barrier(move_type, 1, LOW, near, direction) is None:
                    steps[near] = steps[hex] + 1
                    frontier.append(near)
        ground.distances[key] = steps
    return ground.distances[key]


def way_to(ground: Ground, move_type: MoveType, start: int, goal: int) -> int:
    """How far it has to go. Where there is no way, FAR more than the crow flies."""
    if move_type.flies or ground.terrain[goal] is OFF_MAP:
        return distance(start, goal)
    return distances(ground, move_type, goal).get(start, FAR + distance(start, goal))


def plan(
    state: State,
    unit: Unit,
    goal: int,
    speed: int | None = None,
    facing: int | None = None,
    height: int = LOW,
) -> Order:
    """The legal order that ends nearest to a hex. It leaves the map only for a goal that is off it."""
    leaving = not state.ground.map.contains(goal)
    least, most = slowest(state, unit), fastest(state, unit)
    if height == SUBMERGED and least <= 1:
        most = min(most, 1)
    if speed is not None:
        least = most = min(max(speed, least), most)
    best: Course | None = None
    least_cost = 0
    for pace in range(least, most + 1):
        for course in explore(Course(state, unit, pace), height if height != SUBMERGED or pace <= 1 else LOW):
            if course.fate is not edges.STAYS and not leaving and course.move_type is not move_types.AIRCRAFT:
                continue
            cost = _cost(course, goal, facing, leaving)
            if best is None or cost < least_cost:
                best, least_cost = course, cost
        if best is not None and best.hex == goal and best.risk == 0 and facing in (None, best.facing):
            break
    return last_resort(state, unit) if best is None else order_for(best, best.plot())


def _cost(course: Course, goal: int, facing: int | None, leaving: bool) -> int:
    """Nearness comes first, then the facing, then safety, then the lowest speed and fewest turns."""
    if course.fate is not edges.STAYS:
        cost = distance(course.toward, goal) + (0 if leaving else FAR)
    elif leaving:
        cost = FAR + way_to(
            course.state.ground, course.move_type, course.hex, course.state.ground.map.nearest(goal)
        )
    else:
        cost = way_to(course.state.ground, course.move_type, course.hex, goal)
    cost = cost * 4 + (0 if facing is None else abs(turns_between(course.facing, facing)))
    cost = (cost * 100 + course.risk) * 25 + course.speed
    return cost * 32 + 2 * course.turns + (course.height == POPPED_UP)
