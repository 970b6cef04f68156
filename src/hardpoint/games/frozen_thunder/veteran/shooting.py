"""The veteran's fire: on the target that it is nearest to knocking out, when the shot is good enough."""

from typing import Final

from hardpoint.engine.actions import Action
from hardpoint.games.frozen_thunder.play.actions import Fire, Launch, Lay, OfUnit, Ram
from hardpoint.games.frozen_thunder.play.combat import gunnery
from hardpoint.games.frozen_thunder.play.model.copies import copy_unit
from hardpoint.games.frozen_thunder.play.model.parts import CONTACT
from hardpoint.games.frozen_thunder.play.model.state import ATTACK, Side, State
from hardpoint.games.frozen_thunder.play.model.unit import Unit
from hardpoint.games.frozen_thunder.play.movement import move_types, ramming
from hardpoint.games.frozen_thunder.play.movement.move_types import PHASES
from hardpoint.games.frozen_thunder.play.turn import missions
from hardpoint.games.frozen_thunder.veteran import errands, morale, worth
from hardpoint.geometry.hexes import distance

GOOD_SHOT: Final = 50
WORTH_A_ROUND: Final = 25
NEVER_GOOD_ENOUGH: Final = 999
LAUNCH_RANGE: Final = 12
OVERKILL: Final = 150  # the points that it wants on target, as a percentage of what should be enough


def declare(state: State, side: Side, options: list[Action], at_will: bool) -> Action:
    """A person's "fire at will" neither rams, lays mines nor goes nuclear, and spares nobody."""
    unit = state.units[side.queue[0]]
    spared = None if at_will else _spared(state, side)
    coming = declared(side)
    best = options[-2] if len(options) > 1 and isinstance(options[-2], OfUnit) else options[-1]
    most = 0
    for option in options:
        merit = 0
        if isinstance(option, Fire) and option.target != spared and not (at_will and option.ammo):
            merit = _merit(state, side, unit, option, coming.get(option.target, 0))
        elif isinstance(option, Launch):
            merit = int(_nearest(state, side, unit.hex) <= LAUNCH_RANGE)
        elif isinstance(option, Lay) and unit.design.weapons[option.weapon].attacks:
            merit = int(not at_will and option.clears and _is_worth_clearing(state, side, option.hex))
        elif isinstance(option, Lay) and not at_will:
            unmined = not any(field.hex == option.hex for field in state.mines)
            merit = int(unmined and 1 <= _nearest(state, side, option.hex) <= 4)
        elif isinstance(option, Ram) and not at_will and option.target != spared:
            merit = int(_worth_ramming(state, side, unit, state.units[option.target]))
        if merit > most:
            best, most = option, merit
    return _rationed(state, unit, best, coming.get(best.target, 0)) if isinstance(best, Fire) else best


def _rationed(state: State, unit: Unit, fire: Fire, coming: int) -> Fire:
    """A launcher that cannot reload fires no more of its salvo than the target calls for."""
    weapons = unit.design.weapons
    if not any(weapons[index].salvo > 1 for index in fire.weapons):
        return fire
    wanted = OVERKILL * worth.staying_power(state.units[fire.target]) - coming
    fewer = Fire(unit.id, unit.name, fire.target, fire.target_name, fire.weapons)
    fewer.what, fewer.ammo, fewer.profile = fire.what, fire.ammo, fire.profile
    for salvo in range(1, max([weapons[index].salvo for index in fire.weapons])):
        fewer.salvo = salvo
        shots = gunnery.declare(state, copy_unit(unit), fewer, explained=False)
        if sum([shot.points * min(shot.accuracy, 100) for shot in shots]) >= wanted:
            return fewer
    return fire


def _is_worth_clearing(state: State, side: Side, hex: int) -> bool:
    known = any(field.hex == hex and not field.hidden and not field.cleared for field in state.mines)
    return known and errands.is_in_the_way(state, side, hex)


def declared(side: Side) -> dict[int, int]:
    """By target, the points that are likely to be on target already, in hundredths."""
    coming: dict[int, int] = {}
    for shot in side.shots:
        if shot.kind is ATTACK:
            coming[shot.target] = coming.get(shot.target, 0) + shot.points * min(shot.accuracy, 100)
    return coming


def _nearest(state: State, side: Side, hex: int) -> int:
    return min(
        [distance(hex, enemy.hex) for enemy in worth.enemies(state, side) if enemy.is_combatant()], default=99
    )


def _spared(state: State, side: Side) -> int | None:
    """The battle ends with the last enemy, so one that does no damage is left until the mission is done."""
    if not side.mission or state.round < 3:
        return None
    left = [enemy for enemy in worth.enemies(state, side) if enemy.is_combatant()]
    idle = [enemy.id for enemy in left if max(enemy.ready, default=0) <= PHASES * (state.round - 2)]
    return idle[-1] if idle and len(left) <= 3 and morale.is_unfinished(state, side) else None


def _merit(state: State, side: Side, unit: Unit, fire: Fire, coming: int) -> int:
    target = state.units[fire.target]
    prize = worth.prize(state, side, target)
    if prize and target in missions.marked(state, side):
        prize += 50
    needed = 100 * worth.staying_power(target)
    if prize == 0 or 100 * coming >= OVERKILL * needed:
        return 0
    shots = gunnery.declare(state, copy_unit(unit), fire, explained=False)
    accuracy = points = 0
    for shot in shots:
        accuracy, points = max(accuracy, shot.accuracy), points + shot.points * min(shot.accuracy, 100)
    if fire.ammo and not _is_safe_to_burst(state, side, fire, prize):
        return 0
    if accuracy < _patience(state, unit, target, fire):
        return 0
    if target.design.cells:
        points = points * (50 + target.design.widths[shots[0].face]) // 120
    # What is already coming brings the kill nearer, which is what makes the side's fire converge.
    return 1 + 100 * prize * min(points, needed) // max(needed - coming // 2, needed // 3)


def _patience(state: State, unit: Unit, target: Unit, fire: Fire) -> int:
    """The accuracy below which it waits: for a better phase, or to save a round of ammunition."""
    reach = distance(unit.hex, target.hex)
    if any(reach > unit.design.weapons[index].range for index in fire.weapons):  # a rare anti-ship missile
        return GOOD_SHOT if target.design.cells else NEVER_GOOD_ENOUGH
    if state.round - state.last_damage >= 3:
        return 0
    if state.phase < PHASES - 2 and (unit.speed > 2 or target.speed > 2):
        return GOOD_SHOT
    limited = any(unit.design.weapons[index].feeds[0].stores for index in fire.weapons)
    return WORTH_A_ROUND if limited else 0


def _is_safe_to_burst(state: State, side: Side, fire: Fire, prize: int) -> bool:
    weapon = state.units[fire.unit].design.weapons[fire.weapons[0]]
    level = max([feed.ammo.nuclear for feed in weapon.feeds if feed.ammo.key == fire.ammo])
    hex = state.units[fire.target].hex
    near = [
        unit
        for unit in state.units
        if unit.team == side.team and unit.on_map() and distance(unit.hex, hex) < level
    ]
    return fire.profile is CONTACT and prize >= 25 and not near


def _worth_ramming(state: State, side: Side, unit: Unit, target: Unit) -> bool:
    if not worth.prize(state, side, target):
        return False
    if unit.design.move_type is move_types.DRONE:
        return len(unit.design.weapons) > 0 and not worth.firepower(state, unit)
    return (
        len(unit.hits) > 15
        and not target.design.cells
        and target.design.move_type.vehicle
        and ramming.damage_of(unit) >= target.points_left()
    )
