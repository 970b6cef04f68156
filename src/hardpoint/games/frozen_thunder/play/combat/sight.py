"""Line of sight, bearings and accuracy (4.3)."""

from typing import Final

from hardpoint.games.frozen_thunder.play.model.design import Weapon
from hardpoint.games.frozen_thunder.play.model.parts import Ammo
from hardpoint.games.frozen_thunder.play.model.state import State, meeting
from hardpoint.games.frozen_thunder.play.model.unit import ACTIVE, SUBMERGED, Unit
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.games.frozen_thunder.play.movement.ground import BLOCKED, COVER
from hardpoint.geometry.hex_arcs import bearing
from hardpoint.geometry.hex_lines import line
from hardpoint.geometry.hexes import distance

NO_SHOT: Final = -999
ANY_BEARING: Final = -1
PAINT_RANGE: Final = 2
RADIATION: Final[list[int]] = [0, 10, 20, 40, 40]

Terms = list[tuple[str, int]] | None  # filled in only when somebody will read them


def _term(terms: Terms, name: str, amount: int) -> int:
    if terms is not None and amount:
        terms.append((name, amount))
    return amount


def bearing_of(state: State, shooter: Unit, target: Unit) -> int:
    """In 24ths. In one hex it is as rolled, unless the target cannot move and the shooter can."""
    if shooter.hex != target.hex:
        return bearing(shooter.hex, target.hex)
    if (target.design.gait.fixed or target.status != ACTIVE) and not shooter.design.gait.fixed:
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


def faces_open(unit: Unit, weapon: Weapon, target: Unit, toward: int) -> list[int]:
    """The faces of the target that a weapon may strike: two at a corner."""
    if toward == ANY_BEARING:
        sides = [side for side in range(6) if bears(unit, weapon, 4 * side)]
    else:
        sides = [(toward + 1) // 4, (toward + 2) // 4] if toward % 4 == 2 else [(toward + 1) // 4]
    return [(side + 3 - target.facing) % 6 for side in sides]


def cover_along(state: State, viewer: Unit, target: Unit) -> int:
    """What the hexes between them take from accuracy, or BLOCKED."""
    if viewer.design.gait is move_types.AIRCRAFT or target.design.gait is move_types.AIRCRAFT:
        return 0
    cover = state.ground.cover_between(viewer.hex, target.hex, viewer.height, target.height)
    return 0 if cover > 0 and (viewer.is_aloft() or target.is_aloft()) else cover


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


def is_spotted(state: State, team: int, target: Unit) -> bool:
    return _is_watched(state, team, target, False)


def is_painted(state: State, team: int, target: Unit) -> bool:
    return _is_watched(state, team, target, True)


def _is_watched(state: State, team: int, target: Unit, painted: bool) -> bool:
    """Hidden units neither spot nor paint, since the log would give them away."""
    key = (target.id * 8 + team) * 2 + painted
    known = state.spotted.get(key)
    if known is not None:
        return known
    found = False
    for unit in state.units:
        if unit.team != team or (painted and not unit.design.paints) or unit.hidden or not unit.in_action():
            continue
        if (
            unit.design.gait is move_types.DRONE and unit.wakes > state.round
        ) or unit.design.gait is move_types.BUILDING:
            continue
        reach = distance(unit.hex, target.hex)
        near = not painted or reach <= PAINT_RANGE
        if near and within_sight(state, unit, target, reach) and cover_along(state, unit, target) != BLOCKED:
            found = True
            break
    state.spotted[key] = found
    return found


def has_ecm(unit: Unit) -> bool:
    return unit.status == ACTIVE and unit.working(unit.design.ecm) > 0


def is_cloaked(state: State, unit: Unit) -> bool:
    return state.round >= state.scenario.cloak_from and _is_covered(unit, unit.design.ghosts)


def _is_covered(unit: Unit, cells: list[int]) -> bool:
    return len(cells) > 0 and unit.status == ACTIVE and unit.working(cells) >= unit.design.one_in_ten()


def base_accuracy(state: State, shooter: Unit, target: Unit, indirect: bool, terms: Terms = None) -> int:
    """All that does not depend on the weapon, or NO_SHOT."""
    reach = distance(shooter.hex, target.hex)
    if not within_sight(state, shooter, target, reach):
        return NO_SHOT
    between = 0 if indirect else cover_along(state, shooter, target)
    if between == BLOCKED or (indirect and not is_spotted(state, shooter.team, target)):
        return NO_SHOT
    weather = state.scenario.weather
    total = _term(terms, "indirect fire" if indirect else "direct fire", 40 if indirect else 80)
    if weather.night:
        total += _term(terms, "night", -total // 2)
    total += _term(terms, "terrain between", -between)
    if not target.is_aloft() and (indirect or not shooter.is_aloft()):
        total += _term(terms, "target's terrain", -COVER[state.ground.kind[target.hex]])
    if weather.storm:
        total += _term(terms, "storm", -20 - 20 * reach)
    elif weather.fog:
        total += _term(terms, "fog", -10 * reach)
    if state.smoke:
        total += _term(terms, "smoke", -10 * _smoky_hexes(state, shooter.hex, target.hex, indirect))
    radiation = max(state.radiation_in(shooter.hex), state.radiation_in(target.hex))
    total += _term(terms, "radiation", -RADIATION[radiation])
    if target.speed == 0 and not target.design.gait.foot:
        total += _term(terms, "stationary", 20)
    if target.dug_in:
        total += _term(terms, "dug in", -20)
    if is_cloaked(state, target):
        total += _term(terms, "ghost field", -30)
    if _is_covered(target, target.design.thrusters):
        total += _term(terms, "thrusters", -10)
    if is_painted(state, shooter.team, target):
        total += _term(terms, "painted", 10)
    return total


def _smoky_hexes(state: State, start: int, end: int, indirect: bool) -> int:
    count = 1 if end in state.smoke else 0
    if not indirect:
        thread = line(start, end)
        for step in range(len(thread.left)):
            if start + thread.left[step] in state.smoke or start + thread.right[step] in state.smoke:
                count += 1
    return count


def weapon_bonus(
    state: State, shooter: Unit, weapon: Weapon, ammo: Ammo, target: Unit, terms: Terms = None
) -> int:
    total = _term(terms, "fire control", 10 * min(2, shooter.working(weapon.computers)))
    if shooter.hex == target.hex and 1 <= weapon.range <= 8:
        total += _term(terms, "point blank", 20)
    if ammo.family == "missile":
        if state.scenario.weather.jamming:
            total += _term(terms, "jamming", -40)
        elif has_ecm(target):
            total += _term(terms, "ECM pod", -20)
    return total
