"""What follows from damage: lost speed, falls, breaches, crippled and destroyed units, and their riders."""

from hardpoint.engine.log import Rule
from hardpoint.engine.steps import Flow
from hardpoint.games.frozen_thunder.play import announcements as announce
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play import events
from hardpoint.games.frozen_thunder.play.damage.component_damage import Attack, Report, wound
from hardpoint.games.frozen_thunder.play.damage.resolution import strike
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY, NOTHING, NOWHERE
from hardpoint.games.frozen_thunder.play.model.parts import SWATH
from hardpoint.games.frozen_thunder.play.model.scenario import Prop
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.template import FRONT, LANES
from hardpoint.games.frozen_thunder.play.model.unit import (
    ACTIVE,
    BREACHED,
    CRIPPLED,
    DESTROYED,
    LOW,
    SURRENDERED,
    Status,
    Unit,
)
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.games.frozen_thunder.play.movement.course import top_speed
from hardpoint.games.frozen_thunder.play.movement.pace import change_speed, fly_straight
from hardpoint.games.frozen_thunder.play.reporting import damage_fields, dice_since, rolls_so_far, who
from hardpoint.games.frozen_thunder.play.turn import hiding, transport


def inflict(state: State, flow: Flow, unit: Unit, attack: Attack, seat: int) -> Report:
    """An attack from a seat, or from NOBODY. What follows from it waits for `settle`."""
    report = strike(unit, attack, announce.damage_rolls(flow.dice, unit, attack))
    if report.made_contact():
        state.last_damage = state.round
        if seat != NOBODY:
            side = state.sides[seat]
            if unit.status is ACTIVE and side.team != unit.team:
                unit.killer = side.team
            if state.entries[unit.id].prop is Prop.FACILITY:
                side.razed += report.wounds
    return report


def suffer(state: State, flow: Flow, unit: Unit, attack: Attack, seat: int, cause: str, rule: Rule) -> Report:
    """An attack from anything but a declared shot."""
    if unit.design.move_type is move_types.OBJECT:
        return Report()
    hiding.reveal(state, flow, unit)
    first = rolls_so_far(flow)
    report = inflict(state, flow, unit, attack, seat)
    if flow.recording:
        event = events.Damaged(
            *who(unit),
            **damage_fields(unit, report),
            cause=cause,
            strength=attack.points,
            profile=attack.profile,
            face=attack.face + 1,
            by=seat,
            dice=dice_since(flow, first),
        )
        flow.emit(rule, event)
    return report


def crash(state: State, flow: Flow, unit: Unit, cause: str, rule: Rule) -> None:
    """A grav tank takes its speed in every lane of its front, and stops."""
    points = unit.speed // 2 if state.scenario.weather.low_gravity else unit.speed
    change_speed(state, unit, 0)
    if points:
        suffer(state, flow, unit, Attack(points * LANES, SWATH, FRONT), NOBODY, cause, rule)


def settle(state: State, flow: Flow, unit: Unit) -> None:
    if not unit.on_map():
        return
    design = unit.design
    if design.move_type is move_types.GRAV and unit.drives == 0:
        unit.height = min(unit.height, LOW)
        if unit.speed:
            crash(state, flow, unit, "the fall", cite.DRIVES)
    if unit.is_wrecked():
        remove(state, flow, unit, DESTROYED, cite.KNOCKED_OUT)
        return
    if design.bays or design.drones or design.grapples or design.cargo:
        for rider in state.aboard(unit):
            if transport.is_load(rider):
                if not unit.works(rider.berth):
                    drop(state, flow, unit, rider)
            elif not unit.survives(rider.berth):
                remove(state, flow, rider, DESTROYED, cite.TRANSPORT)
    if unit.status is ACTIVE and unit.is_mission_killed():
        cripple(state, flow, unit, cite.KNOCKED_OUT)
    elif unit.at_half_power() and unit.speed > top_speed(state, unit):
        change_speed(state, unit, top_speed(state, unit))
        flow.emit(cite.DRIVES, events.Slowed(*who(unit), unit.speed))
    weather = state.scenario.weather
    if (
        unit.holed
        and unit.status is ACTIVE
        and (weather.toxic or weather.vacuum)
        and not design.move_type.fixed
    ):
        unit.next_faults |= BREACHED
        flow.emit(cite.ENVIRONMENT, events.Breached(*who(unit)))
    unit.holed = False


def cripple(state: State, flow: Flow, unit: Unit, rule: Rule) -> None:
    hiding.reveal(state, flow, unit)
    unit.status = CRIPPLED
    state.painted = {}
    state.last_damage = state.round
    flow.emit(rule, events.Lost(*who(unit), CRIPPLED, state.entries[unit.id].value))
    for side in state.sides:
        side.spare_due = side.spare_due or side.team != unit.team
    if unit.design.move_type is move_types.GRAV:
        fly_straight(state, unit)
    elif not (unit.design.move_type.naval and unit.speed):  # a ship under way coasts
        change_speed(state, unit, 0)
    for rider in state.aboard(unit):
        rider.killer = unit.killer
        if transport.is_load(rider):
            drop(state, flow, unit, rider)
        elif rider.design.move_type.foot and transport.can_disembark(state, unit, rider):
            transport.set_down(state, flow, unit, rider)
            wound(rider, 1, Report())
            settle(state, flow, rider)
        else:
            remove(state, flow, rider, DESTROYED, cite.TRANSPORT)


def drop(state: State, flow: Flow, carrier: Unit, load: Unit) -> None:
    transport.set_down(state, flow, carrier, load)
    move_type = load.design.move_type
    if move_type is not move_types.OBJECT and (
        carrier.speed > 1 or not state.ground.can_hold(move_type, load.hex)
    ):
        remove(state, flow, load, DESTROYED, cite.TOWING)


def remove(state: State, flow: Flow, unit: Unit, status: Status, rule: Rule) -> None:
    """Take a unit out of play, and its riders with it. A wreck keeps its hex, to be drawn there."""
    hiding.reveal(state, flow, unit)
    scored = unit.status is CRIPPLED
    falls = status in (DESTROYED, SURRENDERED)
    if falls or not scored:
        unit.status = status
        value = 0 if scored else state.entries[unit.id].value
        flow.emit(rule, events.Lost(*who(unit), status, value))
    state.painted = {}
    if status is DESTROYED:
        state.last_damage = state.round
        if unit.design.cuts_routes:
            state.ground = state.ground.cut(unit.hex)
    for rider in state.aboard(unit):
        if falls and transport.is_load(rider) and unit.hex != NOWHERE:
            drop(state, flow, unit, rider)
        elif rider.status in (ACTIVE, CRIPPLED):
            rider.killer = unit.killer
            remove(state, flow, rider, status, cite.TRANSPORT)
    if falls:
        unit.carrier = None
    else:
        unit.hex = NOWHERE
    unit.speed = 0
    unit.burning = NOTHING
    unit.order = None
