"""Carrying out a phase of movement (3.0), with what units run into on the way."""

from mypy_extensions import mypyc_attr

from hardpoint.engine.steps import Flow
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play import events
from hardpoint.games.frozen_thunder.play.combat import command_mines, mines, nukes
from hardpoint.games.frozen_thunder.play.damage import casualties
from hardpoint.games.frozen_thunder.play.model.orders import (
    FORWARD,
    LEFT,
    NOTHING,
    NOWHERE,
    RIGHT,
    SLIP_RIGHT,
    UP,
    Plot,
)
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.template import FRONT
from hardpoint.games.frozen_thunder.play.model.unit import (
    ACTIVE,
    DESTROYED,
    ESCAPED,
    EXITED,
    LOW,
    RESERVE,
    SUBMERGED,
    Unit,
)
from hardpoint.games.frozen_thunder.play.movement import danger, edges, move_types, ramming
from hardpoint.games.frozen_thunder.play.movement.course import direction_of_step
from hardpoint.games.frozen_thunder.play.movement.ground import NO_RAILS
from hardpoint.games.frozen_thunder.play.movement.pace import change_speed
from hardpoint.games.frozen_thunder.play.movement.terrain import OFF_MAP
from hardpoint.games.frozen_thunder.play.question import Question
from hardpoint.games.frozen_thunder.play.reporting import who
from hardpoint.games.frozen_thunder.play.turn import hiding
from hardpoint.geometry.hexes import STEPS, label


@mypyc_attr(acyclic=True)
class Leg:
    """What one unit did in a phase."""

    def __init__(self, unit: Unit) -> None:
        self.unit = unit
        self.start = unit.hex
        self.path: list[int] = []
        self.face = FRONT  # that led the way
        self.by_road = False
        self.entry_height = unit.height
        self.came_down = False
        self.fate: edges.Fate = edges.STAYS
        self.obstacle = ""

    def height(self) -> int:
        """At which it came into its hex."""
        return self.unit.height if self.came_down else self.entry_height


def move(state: State, flow: Flow, questions: list[Question]) -> bool:
    """All units move at once, and only then meet what is in their new hexes. True if any moved.

    Whatever must then be asked is added to `questions`.
    """
    legs: list[Leg] = []
    for unit in state.units:
        order = unit.order
        if order is not None and order.plot.phases >> state.phase & 1 and unit.on_map():
            if unit.hidden and unit.speed and move_types.steps_in(unit.speed, state.phase):
                hiding.reveal(state, flow, unit)
            legs.append(_carry_out(state, unit, order.plot))
    if not legs:
        return False
    state.painted = {}
    for leg in legs:
        if leg.unit.height > LOW:
            hiding.reveal(state, flow, leg.unit)
    if flow.recording:
        moves = [_as_move(leg) for leg in legs if not leg.unit.hidden]
        if moves:
            flow.emit(cite.MOVEMENT, events.Moved(state.phase, moves), reveals=True)
    mines.arm_those_left_behind(state)
    for leg in legs:
        _arrive(state, flow, leg, legs)
    if state.mines:
        entrants = [(leg.unit, leg.height()) for leg in legs if leg.path or leg.came_down]
        for side in state.sides:
            if side.trips or command_mines.might_be_tripped(state, side, entrants):
                questions.append(command_mines.SetOff(side.seat))
    return True


def _as_move(leg: Leg) -> events.Move:
    unit, path = leg.unit, [label(hex) for hex in leg.path]
    return events.Move(unit.id, unit.name, label(leg.start), path, unit.facing + 1, unit.turret, unit.height)


def _carry_out(state: State, unit: Unit, plot: Plot) -> Leg:
    leg = Leg(unit)
    for packed in plot.marks:
        manoeuvre = packed & 15
        if packed >> 4 > state.phase or leg.fate is not edges.STAYS:
            break
        if packed >> 4 < state.phase:
            continue
        if manoeuvre <= SLIP_RIGHT:
            _step(state, leg, manoeuvre)
        elif manoeuvre <= RIGHT:
            unit.facing = (unit.facing + (5 if manoeuvre == LEFT else 1)) % 6
            unit.straight = 0
            unit.turned = state.round
        else:
            _climb(state, leg, 1 if manoeuvre == UP else -1)
    return leg


def _step(state: State, leg: Leg, manoeuvre: int) -> None:
    unit, ground = leg.unit, state.ground
    direction = direction_of_step(unit.facing, manoeuvre)
    end = unit.hex + STEPS[direction]
    if ground.terrain[end] is OFF_MAP:
        leg.fate = edges.fate(state, unit, unit.hex, end)
        leg.obstacle = "the edge of the map"
        return
    fault = ground.barrier(unit.design.move_type, unit.speed, unit.height, unit.hex, direction)
    if fault is not None:
        derailed = fault is NO_RAILS
        hits = derailed or (unit.design.move_type is move_types.GRAV and unit.height == LOW)
        leg.fate = edges.CRASHES if hits else edges.FORBIDDEN
        leg.obstacle = "the end of the line" if derailed else f"the terrain of {label(end)}"
        return
    if manoeuvre < FORWARD:
        unit.facing = direction
    unit.straight = min(unit.straight + 1, 4) if manoeuvre <= FORWARD else 0
    leg.face = (direction - unit.facing) % 6
    leg.by_road = ground.ways[unit.hex] >> direction & 1 == 1
    leg.entry_height = unit.height
    leg.came_down = False
    leg.path.append(end)
    unit.hex = end
    unit.dug_in = unit.scorched = False


def _climb(state: State, leg: Leg, change: int) -> None:
    """A plot that a change of speed has shifted may call for a descent where none is possible."""
    unit = leg.unit
    height = unit.height + change
    if change < 0 and not state.ground.has_room(unit.hex, height):
        return
    if height == SUBMERGED and unit.speed > 1:
        leg.fate = edges.CRASHES
        leg.obstacle = "the water"
    unit.height = min(height, 1)
    leg.came_down = change < 0
    if height == SUBMERGED:
        unit.burning = NOTHING


def _arrive(state: State, flow: Flow, leg: Leg, legs: list[Leg]) -> None:
    unit = leg.unit
    if leg.fate is not edges.STAYS and unit.on_map():
        _cut_short(state, flow, leg)
    if not unit.on_map() or not (leg.path or leg.came_down):
        return
    hiding.stumble_on(state, flow, unit)
    height = leg.height()
    danger.run_the_risk(state, flow, unit, height, leg.by_road, leg.face)
    if state.mines and unit.on_map():
        mines.enter(state, flow, unit, height, leg.face)
    if unit.design.move_type is move_types.TRAIN:
        _meet_on_the_rails(state, flow, leg, legs)
    elif unit.design.move_type.naval and unit.status is not ACTIVE:
        change_speed(state, unit, 0)  # it has coasted its last hex
    nukes.irradiate(state, flow, unit)


def _cut_short(state: State, flow: Flow, leg: Leg) -> None:
    unit, fate = leg.unit, leg.fate
    if fate is edges.FORBIDDEN or fate is edges.CRASHES:
        crashed = fate is edges.CRASHES
        rule = (
            cite.TRAINS
            if unit.design.move_type is move_types.TRAIN
            else cite.CRASH
            if crashed
            else cite.EDGES
        )
        flow.emit(rule, events.Halted(*who(unit), leg.obstacle, crashed))
        if not crashed:
            change_speed(state, unit, 0)
        elif unit.design.move_type is move_types.TRAIN:
            casualties.remove(state, flow, unit, DESTROYED, cite.TRAINS)
        else:
            casualties.crash(state, flow, unit, "the crash", cite.CRASH)
            casualties.settle(state, flow, unit)
    elif fate is edges.RETURNS:
        flow.emit(cite.AIRCRAFT, events.Overflew(*who(unit)))
        unit.status, unit.hex, unit.arrives, unit.order = RESERVE, NOWHERE, state.round + 1, None
    else:
        status = DESTROYED if fate is edges.IS_LOST else ESCAPED if fate is edges.ESCAPES else EXITED
        casualties.remove(state, flow, unit, status, cite.MISSIONS if status is EXITED else cite.EDGES)


def _meet_on_the_rails(state: State, flow: Flow, leg: Leg, legs: list[Leg]) -> None:
    train = leg.unit
    passed = [other.unit for other in legs if other.start == train.hex and other.unit.hex == leg.start]
    for other in state.units:
        if other is train or not train.on_map() or not other.on_map() or not ramming.blocks_rails(other):
            continue
        is_train = other.design.move_type is move_types.TRAIN
        met = other.hex == train.hex or (is_train and other in passed)
        if met and not (is_train and state.ground.double[train.hex] and state.ground.double[other.hex]):
            flow.emit(cite.TRAINS, events.Halted(*who(train), other.name, crashed=True))
            ramming.collide(state, flow, train, other)
            if train.on_map():
                casualties.remove(state, flow, train, DESTROYED, cite.TRAINS)
