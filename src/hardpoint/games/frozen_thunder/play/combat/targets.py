"""What a unit could declare in this phase: volleys, rams, mines and drones."""

from hardpoint.engine.actions import Action
from hardpoint.games.frozen_thunder.play.actions import Fire, Launch, Lay, Ram
from hardpoint.games.frozen_thunder.play.combat import gunnery, mines, sight
from hardpoint.games.frozen_thunder.play.combat.gunnery import Aim
from hardpoint.games.frozen_thunder.play.model.copies import copy_unit
from hardpoint.games.frozen_thunder.play.model.design import Feed, Weapon
from hardpoint.games.frozen_thunder.play.model.state import RAM, Side, State
from hardpoint.games.frozen_thunder.play.model.unit import ACTIVE, SUBMERGED, Status, Unit
from hardpoint.games.frozen_thunder.play.movement import move_types, ramming
from hardpoint.geometry.hexes import STEPS, distance


def can_declare(state: State, side: Side, unit: Unit) -> bool:
    """Every unit is asked this in every phase, so its weapons are looked at only once an enemy is near."""
    if not gunnery.is_awake(state, unit):
        return False
    loaded: list[tuple[int, Feed]] | None = None
    reach = max(0, unit.design.reach)
    for target in state.units:
        if target.team == unit.team or target.status is not ACTIVE or not gunnery.is_target(unit, target):
            continue
        if distance(unit.hex, target.hex) > reach:
            continue
        if unit.speed and may_ram(state, side, unit, target):
            return True
        if loaded is None:
            loaded = gunnery.loaded(state, unit)
        if not loaded:
            continue
        aim = Aim(state, unit, target)
        for index, feed in loaded:
            if aim.can_hit(unit.design.weapons[index], feed):
                return True
    return unit.design.deploys and len(deployments(state, unit)) > 0


def may_ram(state: State, side: Side, unit: Unit, target: Unit) -> bool:
    if unit.hex != target.hex or ramming.hindrance(state, unit, target):
        return False
    return not any(shot.kind is RAM and shot.unit == unit.id for shot in side.shots)


def listed(state: State, side: Side, unit: Unit, status: Status = ACTIVE) -> list[Action]:
    """Each enemy of that status, with every weapon that bears on it."""
    loaded: list[tuple[int, Feed]] | None = None
    volleys: list[Action] = []
    others: list[Action] = []
    for target in state.units:
        if target.status is not status or not gunnery.is_target(unit, target):
            continue
        if distance(unit.hex, target.hex) <= unit.design.reach:
            if loaded is None:
                loaded = gunnery.loaded(state, unit)
            aim = Aim(state, unit, target)
            fire = volley(aim, loaded)
            if fire is not None:
                volleys.append(fire)
            _add_nuclear(aim, loaded, others)
        if may_ram(state, side, unit, target):
            others.append(Ram(unit.id, unit.name, target.id, target.name))
    if status is ACTIVE and unit.design.deploys:
        others.extend(deployments(state, unit))
    return volleys + others if others else volleys


def volley(aim: Aim, loaded: list[tuple[int, Feed]]) -> Fire | None:
    unit = aim.unit
    weapons = unit.design.weapons
    able: list[int] = []
    for index, feed in loaded:
        if not feed.ammo.nuclear and index not in able and aim.can_hit(weapons[index], feed):
            able.append(index)
    if not able:
        return None
    fire = Fire(unit.id, unit.name, aim.target.id, aim.target.name, able)
    if len(able) > 1 and (unit.is_stretched() or _is_low(unit)):
        fire.weapons = gunnery.strongest_first(aim.state, unit, able)
        shots = gunnery.declare(aim.state, copy_unit(unit), fire, explained=False)
        fire.weapons = list(dict.fromkeys([shot.weapon for shot in shots]))
    if len(fire.weapons) == 1:
        fire.what = weapons[fire.weapons[0]].name
    return fire


def _is_low(unit: Unit) -> bool:
    """Whether weapons that share a store might find it empty."""
    return unit.design.shares_stores and min(unit.ammo) < len(unit.hits)


def _add_nuclear(aim: Aim, loaded: list[tuple[int, Feed]], found: list[Action]) -> None:
    unit, last = aim.unit, -1
    for index, _ in loaded:
        if index == last:
            continue
        weapon, last = unit.design.weapons[index], index
        for feed in weapon.feeds:
            if feed.ammo.nuclear and gunnery.rounds_of(aim.state, unit, feed) and aim.can_hit(weapon, feed):
                for profile in feed.profiles:
                    fire = Fire(unit.id, unit.name, aim.target.id, aim.target.name, [index])
                    fire.what, fire.ammo, fire.profile = weapon.name, feed.ammo.key, profile
                    found.append(fire)


def mine_hexes(unit: Unit, weapon: Weapon) -> list[int]:
    beside = [unit.hex + STEPS[side] for side in range(6) if sight.bears(unit, weapon, 4 * side)]
    return [unit.hex, *beside] if weapon.range else [unit.hex]


def drones_for(state: State, unit: Unit, weapon: Weapon) -> list[Unit]:
    """Those that this hangar could launch, and that are not yet on their way."""
    if state.scenario.weather.vacuum or unit.height == SUBMERGED:
        return []
    launching = [shot.target for shot in state.sides[unit.seat].shots if shot.unit == unit.id]
    return [
        rider
        for rider in state.aboard(unit)
        if rider.design.move_type is move_types.DRONE
        and rider.berth in weapon.berths
        and unit.works(rider.berth)
        and rider.id not in launching
    ]


def deployments(state: State, unit: Unit) -> list[Action]:
    found: list[Action] = []
    offered: list[str] = []
    for index, weapon in enumerate(unit.design.weapons):
        if weapon.attacks or not gunnery.is_ready(state, unit, index):
            continue
        for drone in drones_for(state, unit, weapon) if weapon.family == "hangar" else []:
            if drone.design.name not in offered:
                offered.append(drone.design.name)
                found.append(Launch(unit.id, unit.name, index, drone.id, drone.name))
        for feed in weapon.feeds:
            for hex in mine_hexes(unit, weapon) if gunnery.rounds_of(state, unit, feed) else []:
                key = f"{feed.ammo.key} {hex}"
                if key not in offered and mines.can_lie(state.ground, hex, feed.ammo.sea):
                    offered.append(key)
                    found.append(Lay(unit.id, unit.name, index, hex, feed.ammo.key, f"lay {feed.ammo.name}"))
    return found
