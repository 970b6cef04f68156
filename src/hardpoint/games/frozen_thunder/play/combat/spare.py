"""Spare actions: fire at a cripple or a hex, a ram from rest, and dropping a load.

They are seldom wanted and often possible, so a side is offered them once a round, and again if it waits.
"""

from typing import Final

from hardpoint.engine.actions import Action
from hardpoint.games.frozen_thunder.play.actions import Drop, Lay
from hardpoint.games.frozen_thunder.play.combat import gunnery, sight, targets, wildfire
from hardpoint.games.frozen_thunder.play.model.design import Feed, Weapon
from hardpoint.games.frozen_thunder.play.model.orders import NOWHERE
from hardpoint.games.frozen_thunder.play.model.state import RELEASE, Side, State
from hardpoint.games.frozen_thunder.play.model.unit import CRIPPLED, LOW, SUBMERGED, Unit
from hardpoint.games.frozen_thunder.play.model.variants import without_piloting
from hardpoint.games.frozen_thunder.play.turn import transport
from hardpoint.geometry.hex_arcs import bearing
from hardpoint.geometry.hexes import distance

HEXES_LISTED: Final = 2  # for each unit; any other may be named


def open_to(state: State, side: Side) -> None:
    """Whether the side is offered them in this phase follows from what all know, or from its own wait."""
    side.spare_open = False
    if side.spare_due or side.waits:
        for number in side.units:
            unit = state.units[number]
            if unit.hidden or has_any(state, side, without_piloting(unit)):
                side.spare_open, side.spare_due = True, False
                break
    side.waits = side.waits and not side.spare_open


def has_any(state: State, side: Side, unit: Unit) -> bool:
    if not gunnery.is_awake(state, unit):
        return False
    design, cripple_near = unit.design, False
    for other in state.units:
        if (other.hex == unit.hex or other.status is CRIPPLED) and gunnery.is_target(unit, other):
            if targets.may_ram(state, side, unit, other):
                return True
            cripple_near = cripple_near or distance(unit.hex, other.hex) <= design.reach
    might = cripple_near or design.fires_at_hexes or _carries(unit)
    return might and len(listed(state, side, unit)) > 0


def _carries(unit: Unit) -> bool:
    return len(unit.design.grapples) + len(unit.design.cargo) + len(unit.design.bays) > 0


def listed(state: State, side: Side, unit: Unit) -> list[Action]:
    """Rams at live enemies are not among these, since they are listed with its fire."""
    found = targets.listed(state, side, unit, CRIPPLED)
    if unit.design.fires_at_hexes:
        found.extend(_at_hexes(state, side, unit))
    if _carries(unit):
        found.extend(drops(state, side, unit))
    return found


def drops(state: State, side: Side, unit: Unit) -> list[Drop]:
    dropped = [shot.target for shot in side.shots if shot.kind is RELEASE]
    loads = [load for load in state.aboard(unit) if transport.is_load(load) and load.id not in dropped]
    return [Drop(unit.id, unit.name, load.id, load.name) for load in loads]


def can_reach(state: State, unit: Unit, weapon: Weapon, feed: Feed, hex: int) -> bool:
    reach = distance(unit.hex, hex)
    if reach == 0:
        return unit.height != SUBMERGED
    blind = (reach > 1 and state.scenario.weather.storm) or state.radiation_in(unit.hex) >= 4
    if blind or reach > feed.range or unit.height == SUBMERGED:
        return False
    if not sight.bears(unit, weapon, bearing(unit.hex, hex)):
        return False
    return weapon.is_artillery() or state.ground.cover_between(unit.hex, hex, unit.height, LOW) is not None


def shot_at_hex(unit: Unit, index: int, feed: Feed, hex: int, clears: bool) -> Lay:
    lay = Lay(unit.id, unit.name, index, hex, feed.ammo.key, f"fire {unit.design.weapons[index].name}")
    lay.clears = clears
    return lay


def _at_hexes(state: State, side: Side, unit: Unit) -> list[Lay]:
    """From the first weapon that has any such shot."""
    for index, feed in gunnery.loaded(state, unit):
        weapon = unit.design.weapons[index]
        found: list[Lay] = []
        if weapon.is_artillery() and not feed.ammo.nuclear:
            found = _barrages(state, side, unit, index, feed)
        elif weapon.ignites:
            woods = _nearest_woods(state, unit, weapon, feed)
            found = [shot_at_hex(unit, index, feed, hex, clears=False) for hex in woods]
        if found:
            return found[:HEXES_LISTED]
    return []


def _nearest_woods(state: State, unit: Unit, weapon: Weapon, feed: Feed) -> list[int]:
    ground = state.ground
    for reach in range(min(feed.range, ground.map.columns + ground.map.rows) + 1):
        woods = [hex for hex in ground.woods_at(unit.hex, reach) if wildfire.can_burn(state, hex)]
        if found := [hex for hex in woods if can_reach(state, unit, weapon, feed, hex)]:
            return found
    return []


def _barrages(state: State, side: Side, unit: Unit, index: int, feed: Feed) -> list[Lay]:
    """On the enemy's known minefields, or else on the middle of the ground where it may be hiding."""
    weapon, team = unit.design.weapons[index], side.team
    fields = [field for field in state.mines if field.team != team and not field.cleared and not field.sea]
    aims = [(field.hex, True) for field in fields if not field.hidden]
    aims += [(field.zone.anchor, True) for field in fields if field.hidden and field.zone is not None]
    for other in state.units:
        if other.hidden and other.team != team:
            zone = state.entries[other.id].zone or state.scenario.zones[other.seat][0]
            aims.append((zone.anchor, False))
    return [
        shot_at_hex(unit, index, feed, hex, clears)
        for hex, clears in dict.fromkeys(aims)
        if hex != NOWHERE and can_reach(state, unit, weapon, feed, hex)
    ]
