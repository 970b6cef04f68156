"""Dealing a whole state from one seat's view: missions, hiding places, orders and declarations."""

from hardpoint.engine.dice import Dice
from hardpoint.games.frozen_thunder.play.actions import Fire
from hardpoint.games.frozen_thunder.play.combat import declaration, targets
from hardpoint.games.frozen_thunder.play.model.copies import copy_state
from hardpoint.games.frozen_thunder.play.model.orders import (
    AT_WILL,
    FORWARD,
    NOBODY,
    NOWHERE,
    Order,
    Plot,
    mark,
)
from hardpoint.games.frozen_thunder.play.model.scenario import Mission
from hardpoint.games.frozen_thunder.play.model.state import Side, State
from hardpoint.games.frozen_thunder.play.model.unit import ACTIVE, CRIPPLED, EXITED, LOW, Unit
from hardpoint.games.frozen_thunder.play.model.variants import field_at
from hardpoint.games.frozen_thunder.play.model.view import View
from hardpoint.games.frozen_thunder.play.movement import edges
from hardpoint.games.frozen_thunder.play.movement.course import Course
from hardpoint.games.frozen_thunder.play.movement.move_types import move_phases
from hardpoint.games.frozen_thunder.play.movement.pace import fly_straight
from hardpoint.games.frozen_thunder.play.movement.routes import advance, keeps_fighting, slots
from hardpoint.games.frozen_thunder.play.turn import command, deployment, missions, muster, standard_orders
from hardpoint.games.frozen_thunder.play.turn.arrival import Land


def imagine(view: View, dice: Dice) -> State:
    state = copy_state(view.state)
    others = [side for side in state.sides if side.seat != view.seat]
    if state.mustered and not state.over and any(state.scenario.missions):
        _deal_missions(state, view.seat, dice)
    _deal_hiding_places(state, view, dice)
    decision = view.decision
    for side in others:
        units = [state.units[number] for number in side.units]
        if isinstance(decision, deployment.Deploy):
            due = deployment.to_write(state, side, decision.emplacing) if side.sealed else []
            for unit in due:
                side.entering = {
                    **side.entering,
                    unit.id: dice.pick(deployment.listed(state, unit), "imagine"),
                }
        elif isinstance(decision, command.WriteOrders):
            for unit in units:
                if side.sealed and command.takes_orders(state, unit):
                    orders = [order for order in standard_orders.listed(state, unit) if not order.quits]
                    unit.order = dice.pick(orders, "imagine")
        elif decision is not None and not isinstance(decision, Land):
            for unit in units:
                _deal_rest_of_order(state, unit, dice)
    if isinstance(decision, declaration.Declare):
        for side in others:
            _deal_declarations(state, side, dice)
    return state


def _deal_missions(state: State, seat: int, dice: Dice) -> None:
    """Any that would have brought the same things to the map, and let the same units leave it."""
    brought = [(entry.prop, entry.seat) for entry in state.entries if entry.prop]
    choices: list[list[Mission | None]] = []
    for side in state.sides:
        known = side.seat == seat or not state.scenario.missions[side.seat]
        exits = any(state.units[number].status is EXITED for number in side.units)
        rolled: list[Mission | None] = [
            each
            for each in missions.MISSIONS
            if not exits or missions.exit_zones(state.scenario, side.seat, each)
        ]
        choices.append([side.mission] if known else rolled)
    pairs = [[first, second] for first in choices[0] for second in choices[1]]
    dealt = dice.pick([pair for pair in pairs if missions.props_of(pair) == brought] or pairs, "imagine")
    for side in state.sides:
        if side.seat != seat:
            side.mission = dealt[side.seat]
            vehicles = muster.spy_candidates(state, side)
            if side.mission is Mission.RECOVER_DATA and vehicles:
                side.spy = dice.pick(vehicles, "imagine")


def _deal_hiding_places(state: State, view: View, dice: Dice) -> None:
    taken = [unit.hex for unit in state.units if unit.on_map()]
    for unit in state.units:
        if unit.hidden and unit.hex == NOWHERE and unit.carrier is None:
            entry = state.entries[unit.id]
            spots = deployment.spots(state, unit) if entry.at == NOWHERE else _anywhere(state, unit)
            unit.hex = dice.pick([hex for hex in spots if hex not in taken] or spots, "imagine")
            unit.zone = deployment.zone_nearest(state, unit.seat, unit.hex)
            unit.facing = dice.roll(6, "imagine") - 1
            unit.dug_in = entry.dug_in or (unit.design.move_type.foot and state.round > 1)
    for index, field in enumerate(state.mines):
        owner_done = field.placed or field.seat == NOBODY or state.sides[field.seat].sealed
        if field.hex == NOWHERE and field.seat != view.seat and owner_done:
            spots = deployment.mine_spots(state, field) or state.ground.map.hexes
            state.replace_mines(index, field_at(field, dice.pick(spots, "imagine")))


def _anywhere(state: State, unit: Unit) -> list[int]:
    return [hex for hex in state.ground.map.hexes if state.ground.can_stand(unit.design.move_type, hex)]


def _deal_rest_of_order(state: State, unit: Unit, dice: Dice) -> None:
    """Mostly straight on, and never off the map or into a barrier while there is another way."""
    if unit.status is CRIPPLED and unit.on_map():
        fly_straight(state, unit)
    if unit.status is not ACTIVE or not command.takes_orders(state, unit):
        return
    course = Course(state, unit, unit.speed)
    course.keeps_trail = True
    course.steps = len([phase for phase in move_phases(unit.speed) if phase <= state.phase])
    stuck = 0
    for phase, choices in slots(course.move_type, unit.speed, slips=False):
        if phase <= state.phase or stuck:
            continue
        legal: list[Course] = []
        for manoeuvres in choices:
            next = course.branch()
            if advance(next, phase, manoeuvres, LOW) and keeps_fighting(next):
                legal.append(next)
        if legal:
            course = legal[0] if dice.roll(2, "imagine") == 1 else dice.pick(legal, "imagine")
        if not legal or course.fate is not edges.STAYS:
            stuck = phase
    marks = course.plot().marks
    if stuck and not course.move_type.free:
        marks += [mark(phase, FORWARD) for phase in move_phases(unit.speed) if phase >= stuck][
            course.fate is not edges.STAYS :
        ]
    unit.order = Order(unit.id, unit.name, unit.speed, Plot(marks), AT_WILL)


def _deal_declarations(state: State, side: Side, dice: Dice) -> None:
    declaration.line_up(state, side)
    if side.sealed:
        queue, side.queue = side.queue, []
        for number in queue:
            unit = state.units[number]
            volleys = [action for action in targets.listed(state, side, unit) if isinstance(action, Fire)]
            if volleys and not unit.hidden:
                declaration.record(state, side, unit, dice.pick(volleys, "imagine"), explained=False)
