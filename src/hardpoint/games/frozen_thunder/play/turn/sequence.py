"""The turn sequence (2.1): reinforcements, orders, twelve phases, and resolution."""

from enum import IntEnum
from typing import Final

from hardpoint.engine.steps import Flow, Step
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play import events
from hardpoint.games.frozen_thunder.play.combat import (
    declaration,
    interception,
    nukes,
    spare,
    strikes,
    wildfire,
)
from hardpoint.games.frozen_thunder.play.combat.resolution import OpenFire
from hardpoint.games.frozen_thunder.play.damage import damage_control
from hardpoint.games.frozen_thunder.play.model.orders import FORWARD, Order
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import CRIPPLED, DRONE_CONTROL, PILOTING, RESERVE, Unit
from hardpoint.games.frozen_thunder.play.movement import move_types, phases, positions
from hardpoint.games.frozen_thunder.play.movement.course import ACCELERATION
from hardpoint.games.frozen_thunder.play.movement.move_types import ANY, PHASES
from hardpoint.games.frozen_thunder.play.movement.pace import change_speed, fly_straight
from hardpoint.games.frozen_thunder.play.question import Question
from hardpoint.games.frozen_thunder.play.reporting import who
from hardpoint.games.frozen_thunder.play.turn import amending, command, hiding, muster, tasks, victory
from hardpoint.games.frozen_thunder.play.turn.arrival import Call


def next_round(state: State, flow: Flow) -> None:
    if not state.mustered:
        muster.begin(state, flow)
        return
    state.round += 1
    state.phase = 0
    state.painted = {}
    flow.emit(cite.SEQUENCE, events.RoundBegan(state.round))
    flow.push(AskForOrders())
    if any(unit.status is RESERVE and unit.arrives <= state.round for unit in state.units):
        flow.push(Call(emplacing=False))
        flow.push(Call(emplacing=True))


class AskForOrders(Step[State]):
    def run(self, state: State, flow: Flow) -> None:
        for side in state.sides:
            strikes.begin_round(state, side)
            side.spare_due = True
            side.sealed = not command.has_business(state, side)
        flow.push(Execute())
        if state.unsealed():
            flow.push(command.WriteOrders())


class Execute(Step[State]):
    """Speeds and deflectors are set as written. The rest of each order stays secret until it is done."""

    def run(self, state: State, flow: Flow) -> None:
        for unit in state.units:
            order = unit.order
            if order is not None:
                if needs_piloting(unit, order):
                    unit.take_control(PILOTING)
                unit.speed = order.speed
                unit.saving = order.saves_power and unit.at_half_power()
                if order.deflectors:
                    unit.deflectors = order.deflectors
            elif unit.status is CRIPPLED and unit.speed and unit.on_map():
                if unit.design.move_type is move_types.GRAV:
                    unit.speed = max(0, unit.speed - ACCELERATION)
                fly_straight(state, unit)
        _control_drones(state, flow)
        if flow.recording:
            speeds = [(unit.id, unit.speed) for unit in state.units if unit.on_map() and not unit.hidden]
            flow.emit(cite.ORDERS, events.OrdersOpened(state.round, speeds), reveals=True)
        flow.push(Phases())


def needs_piloting(unit: Unit, order: Order) -> bool:
    if order.speed != unit.speed:
        return True
    return any(packed & 15 != FORWARD and packed & 15 != unit.facing for packed in order.plot.marks)


def _control_drones(state: State, flow: Flow) -> None:
    """Flying its drones is one of a carrier's systems (8.1). If it has no control to spare, they hover."""
    for drone in state.units:
        if drone.design.move_type is not move_types.DRONE or not drone.speed or not drone.in_action():
            continue
        home = state.entries[drone.id].carrier
        if home is not None and (carrier := state.units[home]).in_action():
            if carrier.can_control(DRONE_CONTROL):
                carrier.take_control(DRONE_CONTROL)
            else:
                change_speed(state, drone, 0)
                flow.emit(cite.CONTROL, events.Halted(*who(drone), "the loss of its control", crashed=False))


class Stage(IntEnum):
    """The parts of a phase, between which a seat may be asked something."""

    AMENDING = 0
    MOVING = 1
    MEETING = 2
    FIRING = 3


AMENDING: Final = Stage.AMENDING
MOVING: Final = Stage.MOVING
MEETING: Final = Stage.MEETING
FIRING: Final = Stage.FIRING


class Phases(Step[State]):
    """Runs on from a stage, until somebody must be asked something."""

    def __init__(self, stage: Stage = AMENDING) -> None:
        self.stage = stage

    def run(self, state: State, flow: Flow) -> None:
        stage = self.stage
        changed = True  # since it last ran, units may have been launched or set down
        while stage is not AMENDING or state.phase < PHASES:
            questions: list[Question] = []
            if stage is AMENDING:
                questions, stage = amending.before_moving(state), MOVING
            if stage is MOVING and not questions:
                state.phase += 1
                changed, stage = phases.move(state, flow, questions) or changed, MEETING
            if stage is MEETING and not questions:
                questions, stage = _meet(state, flow, changed), FIRING
            if questions:
                flow.push(Phases(stage))
                for question in reversed(questions):
                    flow.push(question)
                return
            if _call_for_fire(state, flow):
                return
            stage, changed = AMENDING, False
        _last_phase(state, flow)


def _meet(state: State, flow: Flow, changed: bool) -> list[Question]:
    if changed:
        positions.take_bearings(state, flow)
        for side in state.sides:
            if side.spy is not None:
                positions.listen_for_the_spy(state, flow, side, state.units[side.spy])
    return [] if state.phase % 4 else positions.turrets_in_doubt(state)


def _call_for_fire(state: State, flow: Flow) -> bool:
    """True if there may be any."""
    if state.phase % 4 == 0:
        positions.turn_turrets(state, flow)
    asked = False
    for side in state.sides:
        spare.open_to(state, side)
        side.sealed = not declaration.line_up(state, side)
        asked = asked or not side.sealed
    if not asked and not _drones_under_guns(state):
        return False
    flow.push(Phases())
    flow.push(OpenFire())
    if asked:
        flow.push(declaration.Declare())
    return True


def _drones_under_guns(state: State) -> bool:
    for unit in state.units:
        if unit.design.move_type is move_types.DRONE and unit.in_action():
            return any(interception.might_defend(state, side.seat) for side in state.sides)
    return False


def _last_phase(state: State, flow: Flow) -> None:
    for side in state.sides:
        if side.strikes:
            strikes.land(state, flow, side)
    flow.push(EndRound())
    for unit in reversed(state.units):
        if unit.burning:
            flow.push(damage_control.FightFires(unit.id, damage_control.attempts(state, unit)))


class EndRound(Step[State]):
    def run(self, state: State, flow: Flow) -> None:
        rested = [unit for unit in state.units if unit.order is not None and unit.order.speed == 0]
        for unit in state.units:
            tasks.finish(state, flow, unit)
        for unit in rested:
            if unit.design.move_type.foot and unit.in_action():
                unit.dug_in = True
        for unit in state.units:
            if unit.in_action():
                _look_about(state, flow, unit)
        nukes.fade(state)
        if state.fires or state.clouds:
            wildfire.end_round(state, flow)
        for unit in state.units:
            unit.order = None
            unit.used = 0
            unit.powered = None
            unit.saving = unit.rammed = unit.met = unit.slowed = False
            unit.faults, unit.next_faults = unit.next_faults, 0
            unit.limit, unit.next_limit = unit.next_limit, ANY
        for side in state.sides:
            side.spare_due = side.spare_open = side.waits = False
        victory.check(state, flow)


def _look_about(state: State, flow: Flow, unit: Unit) -> None:
    design = unit.design
    if design.reloads is not None:
        tasks.resupply(state, flow, unit, design.reloads)
    if design.scanners:
        hiding.scan(state, flow, unit)
    if unit.wakes > state.round and not unit.hidden:
        hiding.stumble_on(state, flow, unit)  # it has just been set down
    nukes.irradiate(state, flow, unit)
