"""Accuracy and its modifiers (4.3). The cover that each terrain gives is in its own table."""

from typing import Final, NamedTuple

from hardpoint.games.frozen_thunder.play.combat import sight
from hardpoint.games.frozen_thunder.play.model import commanders
from hardpoint.games.frozen_thunder.play.model.design import STANDARD_RANGE, Feed, Weapon
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import ACTIVE, Unit
from hardpoint.games.frozen_thunder.play.movement.move_types import SLOW
from hardpoint.geometry.hex_lines import line
from hardpoint.geometry.hexes import distance


class Modifier(NamedTuple):
    name: str
    amount: int


DIRECT_FIRE: Final = Modifier("direct fire", 80)
INDIRECT_FIRE: Final = Modifier("indirect fire", 40)
FIRE_CONTROL: Final = Modifier("fire control", +10)  # for each computer, up to two
PAINTED: Final = Modifier("painted", +10)
POINT_BLANK: Final = Modifier("point blank", +20)
STATIONARY: Final = Modifier("stationary", +20)
DUG_IN: Final = Modifier("dug in", -20)
GHOST_FIELD: Final = Modifier("ghost field", -30)
THRUSTERS: Final = Modifier("thrusters", -10)
ECM_POD: Final = Modifier("ECM pod", -20)  # against missiles, as is jamming
JAMMING: Final = Modifier("jamming", -40)
FOG: Final = Modifier("fog", -10)  # for each hex fired into or through, as is smoke
SMOKE: Final = Modifier("smoke", -10)
STORM: Final = Modifier("storm", -20)  # and as much again for each hex of range
MARKSMAN: Final = Modifier("marksman", +10)  # this and the next two are commanders' edges
BRAWLER: Final = Modifier("brawler", +10)
JINKER: Final = Modifier("jinker", -10)
RADIATION: Final[list[int]] = [0, -10, -20, -40, -40]  # by level

AT_NIGHT: Final = 40  # the base, for either kind of fire
NO_SHOT: Final = -999  # an accuracy that no bonus can save

Terms = list[tuple[str, int]] | None  # filled in only when somebody will read them


def _term(terms: Terms, name: str, amount: int) -> int:
    if terms is not None and amount:
        terms.append((name, amount))
    return amount


def _apply(terms: Terms, modifier: Modifier, times: int = 1) -> int:
    return _term(terms, modifier.name, times * modifier.amount)


def has_ecm(unit: Unit) -> bool:
    """A slow or stationary unit cannot get out of a spoofed missile's way (8.1)."""
    return unit.status is ACTIVE and unit.speed > SLOW and unit.working(unit.design.ecm) > 0


def is_cloaked(state: State, unit: Unit) -> bool:
    return state.round >= state.scenario.cloak_from and _is_covered(unit, unit.design.ghosts)


def _is_covered(unit: Unit, cells: list[int]) -> bool:
    return len(cells) > 0 and unit.status is ACTIVE and unit.working(cells) >= unit.design.one_in_ten()


def base_accuracy(state: State, shooter: Unit, target: Unit, *, indirect: bool, terms: Terms = None) -> int:
    """All that does not depend on the weapon, or NO_SHOT."""
    reach = distance(shooter.hex, target.hex)
    if not sight.within_sight(state, shooter, target, reach):
        return NO_SHOT
    between = 0 if indirect else sight.cover_along(state, shooter, target)
    if between is None:
        return NO_SHOT
    weather = state.scenario.weather
    total = _apply(terms, INDIRECT_FIRE if indirect else DIRECT_FIRE)
    if weather.night:
        total += _term(terms, "night", AT_NIGHT - total)
    total += _term(terms, "terrain between", -between)
    cover = 0 if target.is_aloft() else state.ground.cover[target.hex]
    total += _term(terms, "target's terrain", -cover)
    if weather.storm:
        total += _apply(terms, STORM, times=1 + reach)
    elif weather.fog:
        total += _apply(terms, FOG, times=1 if indirect else max(1, reach))
    if state.smoke:
        total += _apply(terms, SMOKE, times=_smoky_hexes(state, shooter.hex, target.hex, indirect))
    radiation = max(state.radiation_in(shooter.hex), state.radiation_in(target.hex))
    total += _term(terms, "radiation", RADIATION[radiation])
    if target.speed == 0 and not target.design.move_type.foot:
        total += _apply(terms, STATIONARY)
    if target.dug_in:
        total += _apply(terms, DUG_IN)
    if is_cloaked(state, target):
        total += _apply(terms, GHOST_FIELD)
    if _is_covered(target, target.design.thrusters):
        total += _apply(terms, THRUSTERS)
    if sight.is_painted(state, shooter.team, target):
        total += _apply(terms, PAINTED)
    if edges := state.entries[shooter.id].edges:
        total += _gunnery_edges(edges, reach, between + cover, terms)
    if state.entries[target.id].edges & commanders.JINKER and _can_jink(target):
        total += _apply(terms, JINKER)
    return total


def _gunnery_edges(edges: int, reach: int, cover: int, terms: Terms) -> int:
    total = 0
    if edges & commanders.MARKSMAN and reach >= commanders.LONG_SHOT:
        total += _apply(terms, MARKSMAN)
    if edges & commanders.BRAWLER and reach < commanders.LONG_SHOT:
        total += _apply(terms, BRAWLER)
    if edges & commanders.STALKER:
        total += _term(terms, "stalker", min(cover, commanders.SEEN_THROUGH))
    return total


def _can_jink(unit: Unit) -> bool:
    return unit.status is ACTIVE and unit.speed >= commanders.JINKING_SPEED


def _smoky_hexes(state: State, start: int, end: int, indirect: bool) -> int:
    count = 1 if end in state.smoke else 0
    if not indirect:
        thread = line(start, end)
        for step in range(len(thread.left)):
            if start + thread.left[step] in state.smoke or start + thread.right[step] in state.smoke:
                count += 1
    return count


def weapon_bonus(
    state: State, shooter: Unit, weapon: Weapon, feed: Feed, target: Unit, terms: Terms = None
) -> int:
    total = 0
    if weapon.computers:
        total += _apply(terms, FIRE_CONTROL, times=min(2, shooter.working(weapon.computers)))
    if shooter.hex == target.hex and 1 <= feed.range <= STANDARD_RANGE:
        total += _apply(terms, POINT_BLANK)
    if feed.ammo.family == "missile":
        if state.scenario.weather.jamming:
            total += _apply(terms, JAMMING)
        elif has_ecm(target):
            total += _apply(terms, ECM_POD)
    return total
