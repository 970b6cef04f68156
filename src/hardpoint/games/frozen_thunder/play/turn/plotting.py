"""Reading a written order, and refusing an impossible one with its hex and its rule."""

from typing import Final

from hardpoint.base.errors import IllegalAction, MalformedAction
from hardpoint.base.json_types import Json
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play import reading
from hardpoint.games.frozen_thunder.play.model.orders import (
    LEFT,
    LETTERS,
    NOBODY,
    SLIP_RIGHT,
    FireOrder,
    Order,
    Plot,
    Task,
    mark,
)
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import POPPED_UP, SUBMERGED, Unit
from hardpoint.games.frozen_thunder.play.movement import edges, move_types
from hardpoint.games.frozen_thunder.play.movement.course import Course, direction_of_step, fastest, slowest
from hardpoint.games.frozen_thunder.play.movement.ground import Fault, rule_of
from hardpoint.games.frozen_thunder.play.movement.move_types import PHASES, SUPERSONIC, steps_in
from hardpoint.games.frozen_thunder.play.movement.routes import (
    HUGGING,
    advance,
    last_resort,
    order_for,
    slots,
)
from hardpoint.games.frozen_thunder.play.turn import tasks
from hardpoint.geometry.hexes import STEPS, direction_of, distance, label

KEYS: Final = [
    "unit", "speed", "plot", "path", "facing", "pop_up", "dive",
    "fire", "turret", "track", "deflectors", "power", "task", "target",
]  # fmt: skip


class Pose:
    """A unit at the end of a phase. `danger` is the highest d10 for a mishap in that phase, or 0."""

    def __init__(self, phase: int, course: Course, danger: int) -> None:
        self.phase = phase
        self.hex = course.hex
        self.facing = course.facing
        self.height = course.height
        self.danger = danger
        self.fate = course.fate


def trace(state: State, unit: Unit, order: Order, first: int = 1) -> list[Pose]:
    """Where an order leads, phase by phase, until it ends, leaves the map or meets a barrier."""
    course = Course(state, unit, order.speed)
    poses: list[Pose] = []
    for phase in range(first, PHASES + 1):
        risk = course.risk
        fault = course.follow(Plot([packed for packed in order.plot.marks if packed >> 4 == phase]))
        poses.append(Pose(phase, course, course.risk - risk))
        if fault is not None or course.fate is not edges.STAYS:
            break
    return poses


def read_order(state: State, unit: Unit, data: Json) -> Order:
    reading.only_keys(data, KEYS)
    if "plot" in data and any(key in data for key in ("path", "facing", "pop_up", "dive")):
        raise MalformedAction(
            'An order has a "plot", or else a "path" with its "facing", "pop_up" or "dive".'
        )
    path = [
        reading.any_hex(hex, "path") for hex in reading.items(data.get("path", []), "path", 0, SUPERSONIC)
    ]
    speed = reading.whole(data.get("speed", None if "plot" in data else len(path)), "speed", 0, SUPERSONIC)
    _check_speed(state, unit, speed)
    if "plot" in data:
        order = checked(state, unit, speed, read_plot(data["plot"]))
    else:
        facing = reading.whole(data["facing"], "facing", 1, 6) - 1 if "facing" in data else None
        height = POPPED_UP if reading.truth(data.get("pop_up", False), "pop_up") else HUGGING
        if reading.truth(data.get("dive", unit.height == SUBMERGED and unit.design.move_type.naval), "dive"):
            height = SUBMERGED
        order = order_along(state, unit, speed, path, facing, height)
        if data.get("dive") and trace(state, unit, order)[-1].height != SUBMERGED:
            raise cite.DIVING.refuse(f"{unit.name} cannot end that path under water.")
    order.fire = reading.one_of(data.get("fire", order.fire), "fire", list(FireOrder))
    _read_fittings(state, unit, order, data)
    if "task" in data:
        order.task = reading.one_of(data["task"], "task", list(Task))
    if "target" in data:
        target = reading.any_unit(state, data["target"], "target")
        order.target, order.target_name = target.id, target.name
    tasks.check(state, unit, order)
    return order


def is_plain(state: State, unit: Unit, order: Order) -> bool:
    """Whether it is a legal move that ends on the map where it says, with no task and no turret turns."""
    design, speed = unit.design, order.speed
    if order.task is not None or order.target != NOBODY or order.turret or order.name != unit.name:
        return False
    if order.track is not None and not (design.turret_layer and 0 <= order.track < len(state.units)):
        return False
    if order.deflectors and len(order.deflectors) != design.deflectors:
        return False
    if order.leaves or not slowest(state, unit) <= speed <= fastest(state, unit):
        return False
    course = Course(state, unit, speed)
    if course.follow(order.plot) is not None or course.fate is not edges.STAYS:
        return False
    return course.steps == speed and course.hex == order.end and order.facing in (None, course.facing)


def read_plot(value: object) -> Plot:
    marks: list[int] = []
    for number, written in enumerate(reading.items(value, "plot", PHASES, PHASES)):
        if not isinstance(written, str) or len(written) > 5 or any(c not in LETTERS for c in written.upper()):
            raise MalformedAction(
                f'Phase {number + 1} of the "plot" must be a few of these letters: F forward, L and R turn, '
                "< and > slip, U and D climb and descend, 1 to 6 step in that direction."
            )
        marks += [mark(number + 1, LETTERS.index(letter)) for letter in written.upper()]
    return Plot(marks)


def _check_speed(state: State, unit: Unit, speed: int) -> None:
    least, most = slowest(state, unit), fastest(state, unit)
    if least <= speed <= most:
        return
    rule = rule_of(unit.design.move_type)
    if not unit.can_steer():
        rule = cite.DISABLED if unit.faults else cite.CONTROL
    elif speed > unit.limit:
        rule = cite.DANGER
    elif speed > most and unit.design.move_type.naval and state.ground.frozen:
        rule = cite.ENVIRONMENT
    elif speed > unit.design.top_speed // 2 and unit.at_half_power():
        rule = cite.DRIVES
    span = f"{least}" if least == most else f"{least} to {most}"
    raise rule.refuse(
        f"{unit.name} in {label(unit.hex)} is at speed {unit.speed}, and its new speed must be {span}, "
        f"not {speed}."
    )


def _refusal(course: Course, fault: Fault, stepping: bool) -> IllegalAction:
    where = f"in {label(course.hex)}"
    if stepping and course.state.ground.map.contains(course.toward) and course.toward != course.hex:
        where = f"from {label(course.hex)} into {label(course.toward)}"
    return fault.rule.refuse(f"{course.unit.name}, on phase {course.phase} {where}: {fault.text}.")


def checked(state: State, unit: Unit, speed: int, plot: Plot, first: int = 1) -> Order:
    course = Course(state, unit, speed)
    for phase in range(first, PHASES + 1):
        before = course.steps
        for packed in plot.marks:
            if packed >> 4 == phase and course.fate is edges.STAYS:
                fault = course.do(phase, packed & 15)
                if fault is not None:
                    forced = last_resort(state, unit)
                    if forced.speed == speed and forced.plot.marks == plot.marks:
                        return forced
                    raise _refusal(course, fault, packed & 15 <= SLIP_RIGHT)
        if course.fate is edges.STAYS and course.steps - before < steps_in(speed, phase):
            course.phase = phase
            raise _refusal(
                course, Fault(cite.MOVEMENT, f"at speed {speed} it must move on this phase"), stepping=False
            )
    return order_for(course, plot)


def order_along(
    state: State, unit: Unit, speed: int, path: list[int], facing: int | None, height: int
) -> Order:
    """An order as the book writes one: the hexes entered and the new facing. The turns are worked out."""
    leaves = len(path) > 0 and not state.ground.map.contains(path[-1])
    if len(path) > speed or (len(path) < speed and not leaves):
        raise cite.MOVEMENT.refuse(
            f"{unit.name} in {label(unit.hex)}: at speed {speed} its path has {speed} hexes, not {len(path)}."
        )
    for before, hex in zip([unit.hex, *path], path, strict=False):
        if distance(before, hex) != 1:
            raise cite.MOVEMENT.refuse(f"{unit.name}: {label(hex)} is not next to {label(before)}.")
    start = Course(state, unit, speed)
    start.keeps_trail = True
    frontier = [start]
    for phase, choices in slots(start.move_type, speed, slips=True):
        following: dict[int, Course] = {}
        for course in frontier:
            if course.fate is not edges.STAYS:
                following[-1] = course
                continue
            for manoeuvres in choices:
                if manoeuvres and _strays(course, manoeuvres[0], path):
                    continue
                next = course.branch()
                stepping = any(manoeuvre <= SLIP_RIGHT for manoeuvre in manoeuvres)
                if advance(next, phase, manoeuvres, height) and (
                    not stepping or next.toward == path[course.steps]
                ):
                    key = ((next.facing * 5 + min(next.straight, 4)) * 32 + next.turns) * 3 + next.height + 1
                    following.setdefault(key, next)
        if not following:
            raise _why_not(frontier, phase, path[frontier[0].steps], height)
        frontier = list(following.values())
    fitting = [course for course in frontier if facing in (None, course.facing) or course.move_type.foot]
    if facing is not None and not fitting:
        furthest = max(frontier, key=_turns).branch()
        furthest.turned = 0
        if (fault := furthest.do(PHASES, LEFT)) is not None:
            raise _refusal(furthest, fault, stepping=False)
        raise rule_of(start.move_type).refuse(
            f"{unit.name} cannot take that path and end in {label(frontier[0].hex)} facing {facing + 1}."
        )
    slipless = [course for course in fitting if course.facing == _last_direction(unit, path)]
    course = min(slipless or fitting, key=_turns)
    return order_for(course, course.plot())


def _strays(course: Course, manoeuvre: int, path: list[int]) -> bool:
    """True for a step that is off the path, which then need not be tried."""
    if manoeuvre > SLIP_RIGHT or course.steps >= len(path):
        return False
    return course.hex + STEPS[direction_of_step(course.facing, manoeuvre)] != path[course.steps]


def _turns(course: Course) -> int:
    return course.turns


def _last_direction(unit: Unit, path: list[int]) -> int:
    return direction_of([unit.hex, *path][-2], path[-1]) if path else unit.facing


def _why_not(frontier: list[Course], phase: int, hex: int, height: int) -> IllegalAction:
    """The fault of the plainest way to make a step that no plot can make."""
    direction = direction_of(frontier[0].hex, hex)
    free = frontier[0].move_type.free or frontier[0].move_type is move_types.TRAIN
    course = ([each for each in frontier if each.facing == direction] or frontier)[0].branch()
    if height == POPPED_UP and course.move_type is move_types.GRAV:
        course.height = min(course.height + 1, POPPED_UP)
    fault = course.do(phase, direction) if free or course.facing == direction else None
    if fault is None:
        course.phase = phase
        fault = Fault(
            rule_of(course.move_type), f"at speed {course.speed} it cannot turn that sharply or that soon"
        )
    course.toward = course.hex + STEPS[direction]
    return _refusal(course, fault, stepping=True)


def _read_fittings(state: State, unit: Unit, order: Order, data: Json) -> None:
    design = unit.design
    if ("turret" in data or "track" in data) and not design.turret_layer:
        raise cite.MOVEMENT.refuse(f"{unit.name} has no turret.")
    if "turret" in data:
        order.turret = [
            reading.whole(turn, "turret", -1, 1) for turn in reading.items(data["turret"], "turret", 3, 3)
        ]
        if any(order.turret) and not turret_turns(unit):
            raise cite.COMBAT.refuse(
                f"{unit.name} in {label(unit.hex)} has its turret locked by a hit on the mount."
            )
    if "track" in data:
        order.track = reading.any_unit(state, data["track"], "track").id
    if "deflectors" in data:
        if not design.deflectors:
            raise cite.ORDERS.refuse(f"{unit.name} has no deflectors.")
        faces = data["deflectors"]
        given = [faces] * design.deflectors if isinstance(faces, int) else faces
        count = design.deflectors
        order.deflectors = [
            reading.whole(face, "deflectors", 1, 6) - 1
            for face in reading.items(given, "deflectors", count, count)
        ]
    order.saves_power = (
        reading.one_of(data.get("power", "shields"), "power", ["shields", "weapons"]) == "weapons"
    )
    if order.turret and order.track is not None:
        raise MalformedAction('A turret is given its turns, or a unit to "track", but not both.')


def turret_turns(unit: Unit) -> bool:
    return len(unit.design.mounts) > 0 and unit.working(unit.design.mounts) == len(unit.design.mounts)
