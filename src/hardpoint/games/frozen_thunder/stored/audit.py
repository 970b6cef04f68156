"""What must hold of every state."""

from collections.abc import Iterator

from hardpoint.games.frozen_thunder.play.model.orders import NOWHERE
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import (
    ACTIVE,
    DEPARTED,
    ESCAPED,
    EXITED,
    LOW,
    RESERVE,
    SUBMERGED,
    Unit,
)
from hardpoint.games.frozen_thunder.play.movement import move_types


def audit(state: State) -> list[str]:
    found = [f"{unit.name} {fault}" for unit in state.units for fault in _faults(state, unit)]
    found += [
        f"seat {side.seat} has called too many strikes" for side in state.sides if side.strikes_left < 0
    ]
    if any(field.placed and not state.ground.map.contains(field.hex) for field in state.mines):
        found.append("a minefield is off the map")
    if not state.scenario.stakes.fits(state.progress):
        found.append("the objectives' progress does not fit them")
    return found


def _faults(state: State, unit: Unit) -> Iterator[str]:
    design = unit.design
    if unit.hex != NOWHERE and not state.ground.map.contains(unit.hex):
        yield "is off the map"
    elif (
        unit.in_action() and design.move_type.naval and not state.ground.can_hold(design.move_type, unit.hex)
    ):
        yield "is aground"
    elif unit.on_map() and unit.height == SUBMERGED and not state.ground.has_room(unit.hex, SUBMERGED):
        yield "is under ground"
    if unit.status is ACTIVE and (unit.hex == NOWHERE) != (unit.carrier is not None):
        yield "is not either on the map or carried"
    if unit.status in (RESERVE, ESCAPED, EXITED, DEPARTED) and unit.hex != NOWHERE:
        yield "has a hex, though it is away"
    if unit.status is ACTIVE and unit.carrier is not None:
        carrier = state.units[unit.carrier]
        if carrier.status is not ACTIVE or not -1 <= unit.berth < len(carrier.hits):
            yield "is carried by something that cannot carry it"
    if unit.status is ACTIVE and (unit.is_wrecked() or unit.is_mission_killed()):
        yield "fights on, though it is knocked out"
    dived = unit.height == SUBMERGED and len(design.ballast) > 0
    if unit.height != LOW and design.move_type is not move_types.GRAV and not dived:
        yield "has left the ground"
    if unit.speed > design.top_speed + state.scenario.weather.low_gravity:
        yield "is too fast"
    if any(hits > cell.toughness for hits, cell in zip(unit.hits, design.cells, strict=True)):
        yield "has a cell with more hits than it can take"
    if unit.wounds > design.points:
        yield "has more wounds than it can take"
    if any(not 0 <= left <= store.count for left, store in zip(unit.ammo, design.stores, strict=True)):
        yield "has ammunition that it never loaded"
    if any(left > full for left, full in zip(unit.charge, design.full_charge, strict=True)):
        yield "has an overcharged shield"
    if (unit.control, unit.drives) != (unit.working(design.controls), unit.working(design.drives)):
        yield "has lost count of its control spaces or drives"
