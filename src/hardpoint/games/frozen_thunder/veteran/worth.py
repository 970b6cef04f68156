"""What the veteran thinks of a target, and how far it can shoot."""

from typing import Final

from hardpoint.games.frozen_thunder.play.combat import gunnery
from hardpoint.games.frozen_thunder.play.damage import shields
from hardpoint.games.frozen_thunder.play.model.design import Weapon
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY
from hardpoint.games.frozen_thunder.play.model.scenario import Mission, Prop
from hardpoint.games.frozen_thunder.play.model.state import Side, State
from hardpoint.games.frozen_thunder.play.model.unit import ACTIVE, SUBMERGED, Unit
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.games.frozen_thunder.play.turn import missions
from hardpoint.games.frozen_thunder.veteran import aims
from hardpoint.games.frozen_thunder.veteran.reaches import braking_distance
from hardpoint.geometry.hexes import STEPS, distance

ENGAGED: Final = 10  # hexes within which an armed enemy comes before any structure
ROUNDS_THAT_COUNT: Final = 6  # of ammunition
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


def health(unit: Unit) -> float:
    """The share of its points that it has left."""
    left = unit.points_left()
    return max(0, left) / max(1, left + unit.wounds + _hits_taken(unit))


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
        if enemy.height == SUBMERGED:
            cost += 16
        cost -= min(12, _hits_taken(enemy) // 2) + (12 if enemy.id in marked else 0)
        if plan is not None:
            cost -= 40 if enemy.id in plan.bounties else 20 if enemy.hex in plan.contested else 0
            cost -= 400 if aim is not None and enemy.hex in plan.hexes(aim) else 0
        if best is None or cost < least:
            best, least = enemy, cost
    return best


def _hits_taken(unit: Unit) -> int:
    total = 0
    if unit.hits is not unit.design.no_hits:
        for hits in unit.hits:
            total += hits
    return total


def sight_range(state: State) -> int:
    """Beyond this the weather makes a shot not worth its round."""
    weather = state.scenario.weather
    if weather.radiation >= 4:
        return 0
    return 1 if weather.storm else 4 if weather.fog else 99


def _points_of(state: State, unit: Unit, weapon: Weapon) -> int:
    if weapon.attacks:
        for feed in weapon.feeds:
            if gunnery.rounds_of(state, unit, feed):
                return unit.working(weapon.cells) * min(feed.ammo.damage, 12) * weapon.salvo
    return 0


def battery(state: State, unit: Unit) -> list[tuple[int, int]]:
    """Each weapon that still has something to fire, with its points."""
    found: list[tuple[int, int]] = []
    for index, weapon in enumerate(unit.design.weapons):
        points = _points_of(state, unit, weapon)
        if points:
            found.append((index, points))
    return found


def firepower(state: State, unit: Unit) -> int:
    total = 0
    for weapon in unit.design.weapons:
        total += _points_of(state, unit, weapon)
    return total


def ammunition(state: State, unit: Unit) -> float:
    """Its firepower, with less for a weapon that has only a few rounds left."""
    total = 0.0
    for weapon in unit.design.weapons:
        rounds = 0
        for feed in weapon.feeds:
            rounds += gunnery.rounds_of(state, unit, feed)
        total += _points_of(state, unit, weapon) * min(1.0, rounds / (ROUNDS_THAT_COUNT * weapon.salvo))
    return total


def overshoots(state: State, unit: Unit) -> bool:
    """Whether it is too fast to stop short of the map's edge."""
    if not unit.in_action() or unit.design.move_type is not move_types.GRAV:
        return False
    return not state.ground.map.contains(unit.hex + STEPS[unit.facing] * braking_distance(unit.speed))


def harm(target: Unit, staying: int, points: float, face: int) -> float:
    """Points on target, as a share of what should knock it out. `staying` is its staying power."""
    if target.design.cells:
        points *= (50 + target.design.widths[face]) / 120.0
        points *= 1.0 - shields.flicker_chance(target) / 100.0
        staying += shields.strength(target, face) - shields.strength(target, face=None)
    return points / max(1, staying)


def knock_out(harmed: float) -> float:
    """The chance of it."""
    return harmed * harmed / (0.8 + harmed * harmed)
