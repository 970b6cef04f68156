"""What must be true of every state."""

from collections.abc import Iterator

from hardpoint.games.fire_and_steel.play.model.counters import WHEELED
from hardpoint.games.fire_and_steel.play.model.state import Phase, State, Status, Unit


def audit(state: State) -> list[str]:
    broken = [f"{unit.piece.name} {fault}" for unit in state.units for fault in _faults(state, unit)]
    if state.turn > state.scenario.turns:
        broken.append("the battle has run past its turn limit")
    stakes = state.scenario.stakes
    if not stakes.fits(state.progress):
        broken.append("the objectives' progress does not fit them")
    for seat in range(2):
        kills = sum(
            unit.piece.counter.cost for unit in state.sides[1 - seat] if unit.status is Status.DESTROYED
        )
        if state.points[seat] < kills + stakes.earned(state.progress, seat):
            broken.append(f"{state.scenario.names[seat]} has fewer points than it has destroyed")
    return broken


def _faults(state: State, unit: Unit) -> Iterator[str]:
    counter = unit.piece.counter
    if not state.scenario.field.land.contains(unit.hex):
        yield "is off the map"
    if unit.move_type not in unit.mode().move_types:
        yield "uses a Move Type that it does not have"
    if unit.damage > counter.dots or (unit.damage == counter.dots) != (unit.status is Status.DESTROYED):
        yield "has Damage that does not fit its status"
    if unit.damage < unit.piece.crew.damage:
        yield "has more steps than it came with"
    if (unit.web or unit.old_web) and not unit.battleframe:
        yield "is webbed, but is no BattleFrame"
    if unit.early_web > unit.web + unit.old_web:
        yield "is due to shake off more Death Web than holds it"
    stakes = state.scenario.stakes
    if unit.status is Status.WAITING and unit.piece.index not in stakes.objectives.reserves():
        yield "waits for an objective that does not bring it on"
    has_exit = state.scenario.aims[unit.seat].exits or (stakes.exits and stakes.exits[unit.seat])
    if unit.status is Status.DELIVERED and not has_exit:
        yield "has left a map that it has no exit from"
    if unit.reacted and (unit.battleframe or unit.moved):
        yield "has fired at a moving unit, though it is a BattleFrame or has moved"
    bonus = unit.move_type is WHEELED and unit.on_roads
    if state.phase is Phase.MOVEMENT and unit.speed_left() + bonus < 0:
        yield "has spent more than its Speed"
    if unit.truck is not None:
        truck = state.units[unit.truck]
        if state.passenger(truck) is not unit or truck.status is not Status.IN_PLAY or truck.hex != unit.hex:
            yield "is not the one passenger of a friendly Truck in its hex"
        if not unit.infantry or unit.status is not Status.IN_PLAY:
            yield "rides a Truck, but is not Infantry in play"
