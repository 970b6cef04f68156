"""What the veteran thinks of a target, and how far it can shoot."""

from typing import Final

from hardpoint.games.frozen_thunder.play.combat import gunnery
from hardpoint.games.frozen_thunder.play.damage import shields
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY
from hardpoint.games.frozen_thunder.play.model.scenario import Mission, Prop
from hardpoint.games.frozen_thunder.play.model.state import Side, State
from hardpoint.games.frozen_thunder.play.model.unit import ACTIVE, Unit
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.games.frozen_thunder.play.turn import missions
from hardpoint.games.frozen_thunder.veteran import aims
from hardpoint.geometry.hexes import distance

ENGAGED: Final = 10  # hexes within which an armed enemy comes before any structure
MOST_BOUNTY: Final = 150  # for a unit that an objective wants destroyed


def staying_power(unit: Unit) -> int:
    """Roughly the points that must be on target to knock it out."""
    design = unit.design
    if not design.cells:
        return max(1, unit.points_left())
    vitals = min(
        100 * unit.control // max(1, len(design.controls)), 100 * unit.drives // max(1, len(design.drives))
    )
    return shields.strength(unit, face=None) + unit.points_left() * (40 + vitals) // 150 + 1


def prize(state: State, side: Side, unit: Unit) -> int:
    """The victory points in knocking it out, with a little for whatever can shoot."""
    entry, mission = state.entries[unit.id], side.mission
    if unit.status is not ACTIVE:
        return 0
    if entry.prop is Prop.FACILITY:
        return 150 if mission is Mission.DESTROY_BASE else 0
    if entry.prop is Prop.BUNKER:
        return 90
    if unit.id == side.spy and not side.couriers:
        return 0
    value = entry.value + (4 if unit.design.weapons or unit.design.paints or unit.is_combatant() else 0)
    if mission is Mission.SEARCH_AND_DESTROY and (
        unit.design.move_type is move_types.GRAV or unit.design.move_type.naval
    ):
        value += 20
    if state.progress:
        plan = aims.plan_of(state, side.team)
        bounty = min(MOST_BOUNTY, int(plan.bounties.get(unit.id, 0.0))) + 20 * (unit.hex in plan.contested)
        return 0 if unit.id in plan.spared else value + bounty
    return value


def enemies(state: State, side: Side) -> list[Unit]:
    return [
        unit
        for unit in state.units
        if unit.team != side.team
        and unit.in_action()
        and not unit.hidden
        and unit.design.move_type is not move_types.OBJECT
    ]


def quarry(state: State, side: Side, unit: Unit) -> Unit | None:
    """The enemy to steer by. Units that are near one another will agree on it."""
    marked = [each.id for each in missions.marked(state, side)]
    base = missions.find(state, Prop.FACILITY) if side.mission is Mission.DEFEND_BASE else None
    plan = aims.plan_of(state, side.team) if state.progress else None
    aim = None if plan is None else aims.aim_of(state, unit)
    best: Unit | None = None
    least = 0
    for enemy in enemies(state, side):
        if prize(state, side, enemy) == 0 and enemy.id != side.spy:
            continue
        cost = 4 * distance(unit.hex, enemy.hex)
        if base is not None and enemy.team != NOBODY:
            cost = (cost + 4 * distance(base.hex, enemy.hex)) // 2
        if state.entries[enemy.id].prop in (Prop.FACILITY, Prop.BUNKER):
            cost = min(cost + 8, 4 * ENGAGED)
        elif enemy.design.move_type is move_types.DRONE or enemy.design.move_type is move_types.AIRCRAFT:
            cost += 40
        elif unit.design.move_type is move_types.GRAV and not enemy.design.cells:
            cost += 16
        cost -= min(12, sum(enemy.hits) // 2) + (12 if enemy.id in marked else 0)
        if plan is not None:
            cost -= 40 if enemy.id in plan.bounties else 20 if enemy.hex in plan.contested else 0
            cost -= 400 if aim is not None and enemy.hex in plan.hexes(aim) else 0
        if best is None or cost < least:
            best, least = enemy, cost
    return best


def sight_range(state: State) -> int:
    """Beyond this the weather makes a shot not worth its round."""
    weather = state.scenario.weather
    if weather.radiation >= 4:
        return 0
    return 1 if weather.storm else 4 if weather.fog else 99


def battery(state: State, unit: Unit) -> list[tuple[int, int]]:
    """Each weapon that still has something to fire, with its points."""
    found: list[tuple[int, int]] = []
    for index, weapon in enumerate(unit.design.weapons):
        feeds = [feed for feed in weapon.feeds if gunnery.rounds_of(state, unit, feed)]
        if weapon.attacks and feeds and unit.working(weapon.cells):
            found.append((index, unit.working(weapon.cells) * min(feeds[0].ammo.damage, 12) * weapon.salvo))
    return found
