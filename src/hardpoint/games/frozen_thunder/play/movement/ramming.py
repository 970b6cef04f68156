"""Ramming (3.9)."""

from typing import Final, NamedTuple

from hardpoint.engine.steps import Flow
from hardpoint.games.frozen_thunder.play import announcements as announce
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play import events
from hardpoint.games.frozen_thunder.play.combat import sight
from hardpoint.games.frozen_thunder.play.damage import casualties
from hardpoint.games.frozen_thunder.play.damage.component_damage import Attack
from hardpoint.games.frozen_thunder.play.model.orders import Task
from hardpoint.games.frozen_thunder.play.model.parts import EXPLODE
from hardpoint.games.frozen_thunder.play.model.state import State, meeting
from hardpoint.games.frozen_thunder.play.model.template import FRONT
from hardpoint.games.frozen_thunder.play.model.unit import ACTIVE, DESTROYED, PILOTING, Unit
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.games.frozen_thunder.play.movement.move_types import SUPERSONIC
from hardpoint.games.frozen_thunder.play.movement.pace import change_speed
from hardpoint.games.frozen_thunder.play.reporting import who

AUTOMATIC: Final = 10


class RammingRow(NamedTuple):
    """The damage, and the highest d10 that hits a target, by the target's speed."""

    damage: int
    faster: int
    same_speed: int
    slower: int
    did_not_move: int


TRACKED_ROW: Final = RammingRow(damage=3, faster=1, same_speed=7, slower=8, did_not_move=AUTOMATIC)
WHEELED_ROW: Final = RammingRow(damage=2, faster=2, same_speed=8, slower=9, did_not_move=AUTOMATIC)
NAVAL_ROW: Final = RammingRow(damage=8, faster=1, same_speed=4, slower=8, did_not_move=AUTOMATIC)
SUPERSONIC_ROW: Final = RammingRow(damage=6, faster=0, same_speed=2, slower=3, did_not_move=4)
RAMMING: Final = {
    move_types.TRACKED: TRACKED_ROW,
    move_types.MBT: TRACKED_ROW,
    move_types.WHEELED: WHEELED_ROW,
    move_types.CIVILIAN: WHEELED_ROW,
    move_types.SHIP: NAVAL_ROW,
    move_types.TANKER: NAVAL_ROW,
    move_types.GRAV: RammingRow(damage=4, faster=4, same_speed=6, slower=8, did_not_move=9),
    move_types.AIRCRAFT: RammingRow(damage=4, faster=2, same_speed=4, slower=6, did_not_move=8),
    move_types.TRAIN: RammingRow(damage=6, faster=0, same_speed=0, slower=AUTOMATIC, did_not_move=AUTOMATIC),
    move_types.DRONE: RammingRow(damage=1, faster=5, same_speed=6, slower=7, did_not_move=8),
}


def _row(unit: Unit) -> RammingRow:
    return SUPERSONIC_ROW if unit.speed == SUPERSONIC else RAMMING[unit.design.move_type]


def is_airborne(unit: Unit) -> bool:
    return unit.design.move_type is move_types.AIRCRAFT or unit.design.move_type is move_types.DRONE


def hindrance(state: State, unit: Unit, target: Unit) -> str:
    if unit.hex != target.hex:
        return "they are not in the same hex"
    if unit.design.move_type not in RAMMING or sight.is_immobile(state, unit):
        return "it is not a vehicle that can move"
    if unit.speed == 0 and (unit.rammed or not unit.can_steer()):
        return "from rest it rams only once in a round, and needs control to spare for piloting"
    if target.design.move_type.foot or target.design.move_type is move_types.OBJECT:
        return "only vehicles and structures can be rammed"
    if is_airborne(unit):
        return ""
    if is_airborne(target):
        return "only aircraft ram aircraft"
    return "" if unit.height == target.height else "they are not at the same height"


def damage_of(unit: Unit) -> int:
    return _row(unit).damage + (unit.speed if unit.design.move_type is move_types.GRAV else 0)


def blocks_rails(unit: Unit) -> bool:
    """Whether a train will find it in the way: it cannot leave the rails, or chooses not to."""
    move_type = unit.design.move_type
    if move_type is move_types.TRAIN:
        return True
    if not move_type.vehicle or unit.is_aloft() or move_type.naval:
        return False
    return (
        unit.status is not ACTIVE
        or unit.limit == 0
        or (unit.order is not None and unit.order.task is Task.BLOCK)
    )


def hits_on(unit: Unit, target: Unit) -> int:
    """The highest d10 that hits."""
    if target.design.move_type.fixed or target.status is not ACTIVE:
        return AUTOMATIC
    if unit.design.move_type is move_types.TRAIN:
        head_on = (unit.facing - target.facing) % 6 in (2, 3, 4)
        return AUTOMATIC if blocks_rails(target) and (head_on or target.speed < max(1, unit.speed)) else 0
    row = _row(unit)
    if target.speed == 0:
        return row.did_not_move
    if target.speed == unit.speed:
        return row.same_speed
    return row.faster if target.speed > unit.speed else row.slower


def attempt(state: State, flow: Flow, unit: Unit, target: Unit) -> None:
    if not unit.in_action() or not target.on_map() or hindrance(state, unit, target):
        return
    if unit.speed == 0:
        unit.take_control(PILOTING)
    unit.rammed = True
    needed = hits_on(unit, target)
    roll = 0
    if 0 < needed < AUTOMATIC:
        announce.needs(flow.dice, unit, f"rams {target.name}", needed, "hits")
        roll = flow.dice.roll(10, "ram")
    hit = needed > 0 and roll <= needed
    flow.emit(cite.RAMMING, events.Rammed(*who(unit), *who(target), needed, roll, hit))
    if hit:
        collide(state, flow, unit, target)
    elif is_airborne(unit) and not is_airborne(target):
        casualties.remove(state, flow, unit, DESTROYED, cite.RAMMING)


def collide(state: State, flow: Flow, unit: Unit, target: Unit) -> None:
    structure = target.design.move_type.fixed
    dealt = damage_of(unit)
    taken = min(dealt, target.points_left()) if structure else damage_of(target)
    side = state.bearings.get(meeting(target.id, unit.id), (unit.facing + 3) % 6)
    for victim, other, points, face in (
        (target, unit, dealt, (side - target.facing) % 6),
        (unit, target, taken, FRONT),
    ):
        attack = Attack(points, EXPLODE, face)
        attack.close = True
        casualties.suffer(state, flow, victim, attack, other.seat, "the ram", cite.RAMMING)
    casualties.settle(state, flow, target)
    ploughs_on = unit.design.move_type is move_types.GRAV and not (
        structure and target.status is not DESTROYED
    )
    if ploughs_on or unit.design.move_type is not move_types.AIRCRAFT:
        change_speed(state, unit, unit.speed // 2 if ploughs_on else 0)
    casualties.settle(state, flow, unit)
