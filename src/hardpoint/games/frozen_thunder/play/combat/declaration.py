"""Declaring fire (4.0): every side at once, and blind."""

from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action, Pass
from hardpoint.engine.steps import Decision, Flow
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play import reading
from hardpoint.games.frozen_thunder.play.actions import Fire, Launch, Lay, OfUnit, Ram
from hardpoint.games.frozen_thunder.play.combat import fire_reading, gunnery, targets
from hardpoint.games.frozen_thunder.play.model.copies import copy_unit
from hardpoint.games.frozen_thunder.play.model.orders import AT_WILL, HOLD, NOBODY, NOTHING, FireOrder
from hardpoint.games.frozen_thunder.play.model.state import LAUNCH, LAY, RAM, Shot, Side, State
from hardpoint.games.frozen_thunder.play.model.unit import ACTIVE, Unit
from hardpoint.games.frozen_thunder.play.model.variants import without_piloting


def fire_order(unit: Unit) -> FireOrder:
    return AT_WILL if unit.order is None else unit.order.fire


def line_up(state: State, side: Side) -> bool:
    """Queue the units that may fire, those at will first. True if, as far as others know, any might."""
    asked = False
    at_will = waiting = NOTHING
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
        elif not asked and (known := without_piloting(unit)) is not unit:
            asked = targets.can_declare(state, side, known)
    side.queue = at_will + waiting if waiting else at_will
    return asked


def record(state: State, side: Side, unit: Unit, action: Action, explained: bool) -> None:
    if unit.shown is None:
        unit.shown = copy_unit(unit)
    if isinstance(action, Fire):
        side.shots = side.shots + gunnery.declare(state, unit, action, explained)
        return
    if isinstance(action, Ram):
        shot = Shot(RAM, unit.id, NOBODY, action.target, None)
    elif isinstance(action, Launch):
        shot = Shot(LAUNCH, unit.id, action.weapon, action.drone, None)
        gunnery.spend(state, unit, action.weapon, None, 0)
    else:
        assert isinstance(action, Lay)
        feed = gunnery.feed_for(state, unit, unit.design.weapons[action.weapon], action.ammo)
        shot = Shot(LAY, unit.id, action.weapon, NOBODY, feed)
        shot.hex = action.hex
        gunnery.spend(state, unit, action.weapon, feed, 1)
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
            if len(side.queue) > 1:
                options.append(OfUnit("hold", unit.id, unit.name))
        options.append(Pass("Declare nothing more" if side.shots else "Hold fire"))
        return options

    def accept(self, state: State, seat: int, data: Json) -> Action | None:
        kind = data["type"]
        if kind not in ("fire", "ram", "lay", "launch", "hold"):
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
        if kind == "lay":
            return fire_reading.read_lay(state, unit, data)
        return fire_reading.read_launch(state, unit, data)

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        side = state.sides[seat]
        if isinstance(action, OfUnit):
            _dismiss(side, action.unit)
        elif isinstance(action, Fire | Ram | Lay | Launch):
            unit = state.units[action.unit]
            record(state, side, unit, action, flow.recording)
            if not targets.can_declare(state, side, unit):
                _dismiss(side, unit.id)
        else:
            side.queue = NOTHING
        side.sealed = not side.queue
        if state.unsealed():
            flow.push(self)


def _dismiss(side: Side, unit: int) -> None:
    side.queue = [number for number in side.queue if number != unit]
