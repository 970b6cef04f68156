"""Where one unit may go with the Speed that it has left."""

from hardpoint.base.errors import IllegalAction
from hardpoint.games.fire_and_steel.play import citations as cite
from hardpoint.games.fire_and_steel.play.model.counters import MOVE_TYPE_NAMES, WHEELED
from hardpoint.games.fire_and_steel.play.model.state import MOVEMENT, State, Unit
from hardpoint.games.fire_and_steel.play.move_costs import BARRED, Reach
from hardpoint.geometry.hexes import direction_of, distance, label


def reach(state: State, unit: Unit) -> Reach:
    left = unit.speed_left()
    if unit.move_type is WHEELED:
        special = unit.on_roads and left >= 0 and unit.ratings.speed > 0
    else:
        special = unit.infantry and not unit.moved
    return state.scenario.field.move_costs.reach(unit.move_type, unit.hex, max(left, 0), special=special)


def least_flight(state: State, unit: Unit) -> int:
    move_costs = state.scenario.field.move_costs
    return move_costs.least_flight(unit.origin, unit.ratings.speed) if unit.airfoil else 0


def flight_owed(state: State, unit: Unit) -> int:
    """How many more hexes an Airfoil must fly before its move may end."""
    if not unit.airfoil or 2 * distance(unit.origin, unit.hex) >= unit.ratings.speed:
        return 0
    return state.scenario.field.move_costs.to_go(unit.origin, least_flight(state, unit), unit.hex)


def stops(state: State, unit: Unit) -> list[int]:
    """The hexes that it may move to next. Of Airfoils, only a BattleFrame has cause to pause on the way."""
    within = reach(state, unit)
    if not unit.airfoil:
        return within.hexes
    away = least_flight(state, unit)
    may_pause = unit.battleframe and state.phase is MOVEMENT
    left = unit.speed_left() if may_pause else 0
    return state.scenario.field.move_costs.landings(within, unit.origin, away, left)


def ends(state: State, unit: Unit) -> list[int]:
    """The hexes in which its move may end, its own among them."""
    away, hexes = least_flight(state, unit), [unit.hex, *stops(state, unit)]
    return [hex for hex in hexes if distance(unit.origin, hex) >= away] if away else hexes


def price(state: State, unit: Unit, route: list[int]) -> tuple[int, bool]:
    """The Speed that a route takes, and whether the unit's whole move is then still on roads."""
    move_costs = state.scenario.field.move_costs
    cost = 0
    on_roads = unit.on_roads
    here = unit.hex
    for hex in route:
        cost += move_costs.cost(unit.move_type, here, hex)
        on_roads = on_roads and move_costs.along_road(here, hex)
        here = hex
    if unit.infantry and not unit.moved and len(route) == 1:
        cost = min(cost, unit.speed_left())
    return cost, on_roads


def check_route(state: State, unit: Unit, route: list[int]) -> None:
    """Raises `IllegalAction` unless the unit can enter these hexes, which are on the map, in turn."""
    move_costs = state.scenario.field.move_costs
    name = unit.piece.name
    here = unit.hex
    for hex in route:
        if direction_of(here, hex) < 0:
            raise cite.MOVEMENT.refuse(f"{label(hex)} is not next to {label(here)}.")
        if move_costs.cost(unit.move_type, here, hex) == BARRED:
            raise barred(unit)
        here = hex
    cost, on_roads = price(state, unit, route)
    bonus = 1 if on_roads and unit.move_type is WHEELED and unit.ratings.speed > 0 else 0
    left = unit.speed_left() + bonus
    if cost > left:
        raise cite.MOVEMENT.refuse(f"That way costs {cost} Speed, and {name} has {max(0, left)}.")
    away = least_flight(state, unit)
    if move_costs.to_go(unit.origin, away, here) > left - cost:
        raise too_near(state, unit)


def barred(unit: Unit) -> IllegalAction:
    kind = MOVE_TYPE_NAMES[unit.move_type]
    return cite.MOVEMENT.refuse(f"That way leads into Dense Forest, which {kind} units enter only by road.")


def too_near(state: State, unit: Unit) -> IllegalAction:
    away = least_flight(state, unit)
    return cite.AIRFOIL.refuse(f"{unit.piece.name} must end at least {away} hexes from where it began.")
