"""Several units at once: the rest halt, the rest do as one does, or all fire at one target."""

from hardpoint.base.english import count
from hardpoint.base.json_types import Json
from hardpoint.games.frozen_thunder.play.actions import Fire
from hardpoint.games.frozen_thunder.play.combat import gunnery, targets
from hardpoint.games.frozen_thunder.play.model.copies import copy_unit
from hardpoint.games.frozen_thunder.play.model.orders import Order
from hardpoint.games.frozen_thunder.play.model.state import Side, State
from hardpoint.games.frozen_thunder.play.model.unit import LOW, POPPED_UP, SUBMERGED, Unit
from hardpoint.games.frozen_thunder.play.model.view import View
from hardpoint.games.frozen_thunder.play.movement import move_types, routes
from hardpoint.games.frozen_thunder.play.movement.course import slowest
from hardpoint.games.frozen_thunder.play.turn import command, plotting, standard_orders
from hardpoint.games.frozen_thunder.scene import paths, tokens
from hardpoint.games.frozen_thunder.tools.odds import volley_odds
from hardpoint.geometry.hexes import STEPS
from hardpoint.scene.digest import SEVERAL, Several
from hardpoint.scene.draw import LIGHT
from hardpoint.scene.hex_shapes import coordinates, spot, stroked
from hardpoint.scene.model import Choice, Preview

MOST_NAMED = 8


def _unordered(state: State, side: Side) -> list[Unit]:
    units = (state.units[number] for number in side.units)
    return [unit for unit in units if unit.order is None and command.takes_orders(state, unit)]


def order_choices(state: State, side: Side) -> list[Choice]:
    rest = _unordered(state, side)
    if state.scenario.coached or all(unit.design.move_type.fixed for unit in rest):
        return []
    leaders = [unit for unit in (state.units[number] for number in side.units) if unit.order is not None]
    choices = [
        Choice({"type": SEVERAL, "follow": unit.id}, "The rest do the same", [tokens.hull_id(unit.id)])
        for unit in leaders
        if unit.order is not None and not unit.order.leaves and not unit.design.move_type.fixed
    ]
    if len(rest) > 1:
        choices.append(Choice({"type": SEVERAL, "halt": True}, "The rest halt" if leaders else "All halt"))
    return choices


def volleys_at(state: State, side: Side, target: Unit) -> list[Fire]:
    """Of each unit that is still to declare, and can hit it."""
    units = (state.units[number] for number in side.queue)
    fires = (
        targets.volley(gunnery.Aim(state, unit, target), gunnery.loaded(state, unit))
        for unit in units
        if gunnery.is_target(unit, target)
    )
    return [fire for fire in fires if fire is not None]


def several(view: View, wanted: Json) -> Several:
    state, side = view.state, view.own()
    assert side is not None
    if "target" in wanted:
        return _all_fire(state, side, state.units[wanted["target"]])
    rest = _unordered(state, side)
    if "halt" in wanted:
        orders = [_halt(state, unit) for unit in rest]
        moving = [order.name for order in orders if order.speed]
        lines = [f"{count(len(moving), 'unit')} cannot stop safely yet: {_named(moving)}."] if moving else []
        return _orders(
            state, orders, f"Halt {count(len(rest), 'unit')}", ["Each brakes as hard as it can.", *lines]
        )
    leader = state.units[wanted["follow"]]
    orders = [_follow(state, unit, leader) for unit in rest]
    adrift = [
        order.name for order, unit in zip(orders, rest, strict=True) if order.end != _goal(unit, leader)
    ]
    lines = [f"Each moves as far and the same way as {leader.name}, and takes its fire order."]
    lines += [f"Out of formation: {_named(adrift)}."] if adrift else []
    return _orders(state, orders, f"Keep {count(len(rest), 'unit')} in formation", lines)


def _named(names: list[str]) -> str:
    more = len(names) - MOST_NAMED
    return ", ".join(map(tokens.call_sign, names[:MOST_NAMED])) + (f" and {more} more" if more > 0 else "")


def _level(unit: Unit) -> int:
    return SUBMERGED if unit.height == SUBMERGED else LOW


def _halt(state: State, unit: Unit) -> Order:
    if unit.design.move_type.fixed:
        return standard_orders.listed(state, unit)[0]
    speed = slowest(state, unit)
    goal = state.ground.map.nearest(unit.hex + STEPS[unit.facing] * speed)
    return routes.plan(state, unit, goal, speed, unit.facing, _level(unit))


def _goal(unit: Unit, leader: Unit) -> int:
    assert leader.order is not None
    return unit.hex + leader.order.end - leader.hex


def _follow(state: State, unit: Unit, leader: Unit) -> Order:
    lead = leader.order
    assert lead is not None
    if unit.design.move_type.fixed:
        order = standard_orders.listed(state, unit)[0]
    else:
        rises = plotting.trace(state, leader, lead)[-1].height == POPPED_UP
        height = POPPED_UP if rises and unit.design.move_type is move_types.GRAV else _level(unit)
        goal = state.ground.map.nearest(_goal(unit, leader))
        order = routes.plan(state, unit, goal, facing=lead.facing, height=height)
    order.fire = lead.fire
    return order


def _orders(state: State, orders: list[Order], title: str, lines: list[str]) -> Several:
    traces = {order.name: plotting.trace(state, state.units[order.unit], order) for order in orders}
    if risking := [name for name, poses in traces.items() if any(pose.danger for pose in poses)]:
        lines.append(f"At risk of a mishap: {_named(risking)}.")
    if leaving := [order.name for order in orders if order.leaves]:
        lines.append(f"Leaving the map: {_named(leaving)}.")
    overlay = "".join(paths.course_art(state, state.units[order.unit], order, bold=False) for order in orders)
    return Several(orders, Preview(title, [*lines, "You can change any of the orders afterwards."], overlay))


def _all_fire(state: State, side: Side, target: Unit) -> Several:
    fires = volleys_at(state, side, target)
    units = [state.units[fire.unit] for fire in fires]
    shots = [
        shot
        for unit, fire in zip(units, fires, strict=True)
        for shot in gunnery.declare(state, copy_unit(unit), fire, explained=False)
    ]
    odds = volley_odds(state, shots)
    lines = [
        f"{count(len(shots), 'shot')} from {_named([unit.name for unit in units])}.",
        f"Chance to knock it out: {float(odds.cripple):.0%}{'' if odds.exact else ' (sampled)'}.",
    ]
    threads = "".join(f"M{coordinates([spot(unit.hex), spot(target.hex)])}" for unit in units)
    title = f"{count(len(fires), 'unit')} fire at {target.name}"
    return Several(fires, Preview(title, lines, stroked(threads, LIGHT, 4), odds.damage, "Damage"))
