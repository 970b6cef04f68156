"""Bearings, arcs and line of sight (4.2, 4.3)."""

from typing import Final

from hardpoint.games.frozen_thunder.play.model.design import Weapon
from hardpoint.games.frozen_thunder.play.model.state import State, meeting
from hardpoint.games.frozen_thunder.play.model.unit import ACTIVE, BREACHED, NO_HELM, SUBMERGED, Unit
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.geometry.hex_arcs import bearing
from hardpoint.geometry.hexes import distance

ANY_BEARING: Final = -1
PAINT_RANGE: Final = 2


def is_immobile(state: State, unit: Unit) -> bool:
    """It could not move now if it wanted to."""
    move_type = unit.design.move_type
    if move_type.fixed or unit.status is not ACTIVE:
        return True
    stopped = unit.limit == 0 or unit.next_limit != move_types.ANY or unit.faults & (NO_HELM | BREACHED) != 0
    return unit.speed == 0 and (stopped or (move_type.naval and state.ground.frozen))


def bearing_of(state: State, shooter: Unit, target: Unit) -> int:
    """In 24ths. In one hex it is as rolled, unless the target cannot move and the shooter can."""
    if shooter.hex != target.hex:
        return bearing(shooter.hex, target.hex)
    if is_immobile(state, target) and not is_immobile(state, shooter):
        return ANY_BEARING
    direction = state.bearings.get(meeting(shooter.id, target.id), ANY_BEARING)
    return ANY_BEARING if direction == ANY_BEARING else 4 * direction


def bears(unit: Unit, weapon: Weapon, toward: int) -> bool:
    if toward == ANY_BEARING:
        return weapon.blind != 63
    if weapon.blind:
        first, second = ((toward + 1) // 4 - unit.facing) % 6, ((toward + 2) // 4 - unit.facing) % 6
        if weapon.blind >> first & 1 and weapon.blind >> second & 1:
            return False
    axis = unit.facing + weapon.direction + (unit.turret if weapon.turret else 0)
    turn = (toward - 4 * axis) % 24
    return turn <= weapon.arc or 24 - turn <= weapon.arc


def faces_open(target: Unit, toward: int) -> list[int]:
    """The faces of the target that may be struck: two at a corner."""
    if toward == ANY_BEARING:
        sides = list(range(6))
    else:
        sides = [(toward + 1) // 4, (toward + 2) // 4] if toward % 4 == 2 else [(toward + 1) // 4]
    return [(side + 3 - target.facing) % 6 for side in sides]


def cover_along(state: State, viewer: Unit, target: Unit) -> int | None:
    """What the hexes between them take from accuracy, or None if they block the line."""
    if viewer.design.move_type is move_types.AIRCRAFT or target.design.move_type is move_types.AIRCRAFT:
        return 0
    cover = state.ground.cover_between(viewer.hex, target.hex, viewer.height, target.height)
    return 0 if cover is not None and (viewer.is_aloft() or target.is_aloft()) else cover


def within_sight(state: State, viewer: Unit, target: Unit, reach: int) -> bool:
    """Water, storms and the worst radiation shorten sight, whatever the terrain."""
    if reach == 0:
        return True
    if (
        viewer.height == SUBMERGED
        or target.height == SUBMERGED
        or (reach > 1 and state.scenario.weather.storm)
    ):
        return False
    return state.radiation_in(viewer.hex) < 4 and state.radiation_in(target.hex) < 4


def is_painted(state: State, team: int, target: Unit) -> bool:
    key = target.id * 8 + team
    known = state.painted.get(key)
    if known is None:
        known = state.painted[key] = any(
            unit.team == team and unit.design.paints and _paints(state, unit, target) for unit in state.units
        )
    return known


def _paints(state: State, unit: Unit, target: Unit) -> bool:
    """A hidden unit does not, since the log would give it away."""
    idle = unit.design.move_type is move_types.DRONE and unit.wakes > state.round
    if idle or unit.hidden or not unit.in_action() or unit.design.move_type is move_types.BUILDING:
        return False
    reach = distance(unit.hex, target.hex)
    if reach > PAINT_RANGE or not within_sight(state, unit, target, reach):
        return False
    return cover_along(state, unit, target) is not None
