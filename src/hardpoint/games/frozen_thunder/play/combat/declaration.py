"""Declaring fire (4.0): every side at once, and blind."""

from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action, Pass
from hardpoint.engine.steps import Decision, Flow
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play import reading
from hardpoint.games.frozen_thunder.play.actions import Drop, Fire, Launch, Lay, OfUnit, Ram, Wait
from hardpoint.games.frozen_thunder.play.combat import fire_reading, gunnery, spare, targets
from hardpoint.games.frozen_thunder.play.model.copies import copy_unit
from hardpoint.games.frozen_thunder.play.model.orders import AT_WILL, HOLD, NOBODY, NOTHING, FireOrder
from hardpoint.games.frozen_thunder.play.model.state import LAUNCH, LAY, RAM, RELEASE, Shot, Side, State
from hardpoint.games.frozen_thunder.play.model.unit import ACTIVE, Unit
from hardpoint.games.frozen_thunder.play.model.variants import without_piloting
from hardpoint.games.frozen_thunder.play.question import FIRST_ASKED


def fire_order(unit: Unit) -> FireOrder:
    return AT_WILL if unit.order is None else unit.order.fire


def line_up(state: State, side: Side) -> bool:
    """Queue the units that may fire: those at will, those in ambush, and those with only spare actions.

    True if, as far as others know, any might.
    """
    asked = side.spare_open
    at_will = waiting = idle = NOTHING
    for number in side.units:
        unit = state.units[number]
        if unit.status is not ACTIVE:
            continue
        asked = asked or unit.hidden
        if targets.can_declare(state, side, unit):
            asked = True
            if fire_order(unit) is AT_WILL:
                at_will = [*at_will, number]
            elif fire_order(unit) is not HOLD:
                waiting = [*waiting, number]
        elif side.spare_open:
            if fire_order(unit) is not HOLD and spare.has_any(state, side, unit):
                idle = [*idle, number]
        elif not asked and (known := without_piloting(unit)) is not unit:
            asked = targets.can_declare(state, side, known)
    side.queue = at_will + waiting + idle if waiting or idle else at_will
    return asked


def has_only_spare(state: State, side: Side) -> bool:
    """Whether nothing in the side's queue has a live target, or mines or drones to put out."""
    return not any(targets.can_declare(state, side, state.units[number]) for number in side.queue)


def record(state: State, side: Side, unit: Unit, action: Action, explained: bool) -> None:
    if unit.shown is None:
        unit.shown = copy_unit(unit)
    if isinstance(action, Fire):
        side.shots = side.shots + gunnery.declare(state, unit, action, explained)
        return
    if isinstance(action, Ram):
        shot = Shot(RAM, unit.id, NOBODY, action.target, None)
    elif isinstance(action, Drop):
        shot = Shot(RELEASE, unit.id, NOBODY, action.load, None)
    elif isinstance(action, Launch):
        shot = Shot(LAUNCH, unit.id, action.weapon, action.drone, None)
        gunnery.spend(state, unit, action.weapon, None, 0)
    else:
        assert isinstance(action, Lay)
        feed = gunnery.feed_for(state, unit, unit.design.weapons[action.weapon], action.ammo)
        shot = Shot(LAY, unit.id, action.weapon, NOBODY, feed)
        weapon = unit.design.weapons[action.weapon]
        assert feed is not None
        members = min(unit.working(weapon.cells), gunnery.rounds_of(state, unit, feed))
        shot.hex, shot.clears, shot.points = action.hex, action.clears, members * feed.ammo.damage
        gunnery.spend(state, unit, action.weapon, feed, members)
    side.shots = [*side.shots, shot]


class Declare(Decision[State]):
    """The options are those of the first unit in the seat's queue, but any in it may declare."""

    def __init__(self) -> None:
        super().__init__(NOBODY)

    def waiting(self, state: State) -> list[int]:
        return state.unsealed()

    def is_interrupt(self) -> bool:
        return True

    def options(self, state: State, seat: int) -> list[Action]:
        side = state.sides[seat]
        options: list[Action] = []
        if side.queue:
            unit = state.units[side.queue[0]]
            options = targets.listed(state, side, unit)
            if side.spare_open:
                options.extend(spare.listed(state, side, unit))
                options.append(Wait())
            if len(side.queue) > 1:
                options.append(OfUnit("hold", unit.id, unit.name))
        options.append(Pass("Declare nothing more" if side.shots else "Hold fire"))
        return options

    def usual(self, state: State, seat: int, options: list[Action]) -> Action | None:
        side = state.sides[seat]
        at_will = all(fire_order(state.units[number]) is AT_WILL for number in side.queue)
        return options[-1] if at_will and has_only_spare(state, side) else None

    def earlier_answer(self, state: State, edition: int) -> Action | None:
        """A side was not asked for the sake of spare actions."""
        side = state.sides[self.waiting(state)[0]]
        if edition >= FIRST_ASKED or not side.spare_open or not has_only_spare(state, side):
            return None
        if side.declaring:
            return Pass()
        units = [without_piloting(state.units[number]) for number in side.units]
        asked = any(
            unit.status is ACTIVE and (unit.hidden or targets.can_declare(state, side, unit))
            for unit in units
        )
        return None if asked else Pass()

    def accept(self, state: State, seat: int, data: Json) -> Action | None:
        kind = data["type"]
        if kind not in ("fire", "ram", "lay", "launch", "drop", "hold"):
            return None
        side = state.sides[seat]
        unit = reading.own_unit(state, seat, data.get("unit"))
        if kind == "hold":
            reading.only_keys(data, ["unit"])
            return OfUnit("hold", unit.id, unit.name) if unit.id in side.queue else None
        if not gunnery.is_awake(state, unit):
            raise cite.WEAPONS.refuse(f"{unit.name} is in no state to fire.")
        if fire_order(unit) is HOLD:
            raise cite.ORDERS.refuse(f"{unit.name} was ordered to hold its fire this round.")
        if kind == "fire":
            return fire_reading.read_fire(state, unit, data)
        if kind == "ram":
            return fire_reading.read_ram(state, side, unit, data)
        if kind == "drop":
            return fire_reading.read_drop(state, side, unit, data)
        if kind == "lay":
            return fire_reading.read_lay(state, unit, data)
        return fire_reading.read_launch(state, unit, data)

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        side = state.sides[seat]
        if isinstance(action, OfUnit):
            _dismiss(side, action.unit)
        elif isinstance(action, Fire | Ram | Lay | Launch | Drop):
            unit = state.units[action.unit]
            sparing = side.spare_open and not targets.can_declare(state, side, unit)
            record(state, side, unit, action, flow.recording)
            if not (spare.has_any if sparing else targets.can_declare)(state, side, unit):
                _dismiss(side, unit.id)
        else:
            side.queue, side.waits = NOTHING, side.waits or isinstance(action, Wait)
        side.sealed = not side.queue
        side.declaring = not side.sealed
        if state.unsealed():
            flow.push(self)


def _dismiss(side: Side, unit: int) -> None:
    side.queue = [number for number in side.queue if number != unit]
