"""Ramming (3.9)."""

from typing import Final

from hardpoint.engine.steps import Flow
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play import events
from hardpoint.games.frozen_thunder.play.damage import casualties
from hardpoint.games.frozen_thunder.play.damage.component_damage import DamageDealt
from hardpoint.games.frozen_thunder.play.model.parts import EXPLODE
from hardpoint.games.frozen_thunder.play.model.state import State, meeting
from hardpoint.games.frozen_thunder.play.model.template import FRONT
from hardpoint.games.frozen_thunder.play.model.unit import ACTIVE, DESTROYED, Unit
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.games.frozen_thunder.play.movement.move_types import SUPERSONIC
from hardpoint.games.frozen_thunder.play.movement.pace import change_speed

AUTOMATIC: Final = 10
SUPERSONIC_ROLLS: Final = [0, 2, 3, 4]


def is_airborne(unit: Unit) -> bool:
    return unit.design.gait is move_types.AIRCRAFT or unit.design.gait is move_types.DRONE


def hindrance(unit: Unit, target: Unit) -> str:
    if unit.hex != target.hex:
        return "they are not in the same hex"
    if not unit.design.gait.ram or unit.speed == 0:
        return "it is not a vehicle on the move"
    if target.design.gait.foot or target.design.gait is move_types.OBJECT:
        return "only vehicles and structures can be rammed"
    if is_airborne(unit):
        return ""
    if is_airborne(target):
        return "only aircraft ram aircraft"
    return "" if unit.height == target.height else "they are not at the same height"


def damage_of(unit: Unit) -> int:
    if unit.design.gait is move_types.GRAV:
        return unit.design.gait.ram + unit.speed
    return 6 if unit.speed == SUPERSONIC else unit.design.gait.ram


def blocks_rails(unit: Unit) -> bool:
    """Whether a train will find it in the way: it cannot leave the rails, or chooses not to."""
    gait = unit.design.gait
    if gait is move_types.TRAIN:
        return True
    if not gait.vehicle or unit.is_aloft() or gait.naval:
        return False
    return unit.status != ACTIVE or unit.limit == 0 or (unit.order is not None and unit.order.task == "block")


def hits_on(unit: Unit, target: Unit) -> int:
    """The highest d10 that hits."""
    if target.design.gait.fixed or target.status != ACTIVE:
        return AUTOMATIC
    if unit.design.gait is move_types.TRAIN:
        head_on = (unit.facing - target.facing) % 6 in (2, 3, 4)
        return AUTOMATIC if blocks_rails(target) and (head_on or target.speed < unit.speed) else 0
    rolls = SUPERSONIC_ROLLS if unit.speed == SUPERSONIC else unit.design.gait.ram_rolls
    if target.speed == 0:
        return rolls[3]
    return rolls[0] if target.speed > unit.speed else rolls[1] if target.speed == unit.speed else rolls[2]


def attempt(state: State, flow: Flow, unit: Unit, target: Unit) -> None:
    if not unit.in_action() or not target.on_map() or hindrance(unit, target):
        return
    needed = hits_on(unit, target)
    roll = flow.dice.roll(10, "ram") if 0 < needed < AUTOMATIC else 0
    hit = needed > 0 and roll <= needed
    events.about(
        flow, "ram", cite.RAMMING, unit, {**events.whom(target), "needed": needed, "roll": roll, "hit": hit}
    )
    if hit:
        collide(state, flow, unit, target)
    elif is_airborne(unit) and not is_airborne(target):
        casualties.remove(state, flow, unit, DESTROYED, cite.RAMMING)


def collide(state: State, flow: Flow, unit: Unit, target: Unit) -> None:
    structure = target.design.gait.fixed
    dealt = damage_of(unit)
    taken = min(dealt, target.points_left()) if structure else damage_of(target)
    side = state.bearings.get(meeting(target.id, unit.id), (unit.facing + 3) % 6)
    for victim, other, points, face in (
        (target, unit, dealt, (side - target.facing) % 6),
        (unit, target, taken, FRONT),
    ):
        blow = DamageDealt(points, EXPLODE, face)
        blow.close = True
        casualties.suffer(state, flow, victim, blow, other.seat, "the ram", cite.RAMMING)
    casualties.settle(state, flow, target)
    ploughs_on = unit.design.gait is move_types.GRAV and not (structure and target.status != DESTROYED)
    if ploughs_on or unit.design.gait is not move_types.AIRCRAFT:
        change_speed(state, unit, unit.speed // 2 if ploughs_on else 0)
    casualties.settle(state, flow, unit)
