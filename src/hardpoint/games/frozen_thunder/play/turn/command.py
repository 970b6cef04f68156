"""Writing orders (2.2): every side at once, and in secret."""

from hardpoint.base.errors import IllegalAction
from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action
from hardpoint.engine.steps import Decision, Flow
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play import reading
from hardpoint.games.frozen_thunder.play.actions import ArmMines, CancelStrikes, OfUnit, Seal, Strike
from hardpoint.games.frozen_thunder.play.combat import strikes
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY, NOWHERE, Order
from hardpoint.games.frozen_thunder.play.model.scenario import Trigger
from hardpoint.games.frozen_thunder.play.model.state import Side, State
from hardpoint.games.frozen_thunder.play.model.unit import ACTIVE, Unit
from hardpoint.games.frozen_thunder.play.model.variants import field_at
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.games.frozen_thunder.play.turn import plotting, standard_orders


def takes_orders(state: State, unit: Unit) -> bool:
    move_type = unit.design.move_type
    return (
        unit.in_action()
        and unit.wakes <= state.round
        and move_type is not move_types.BUILDING
        and move_type is not move_types.OBJECT
    )


def next_to_order(state: State, side: Side) -> Unit | None:
    for number in side.units:
        unit = state.units[number]
        if unit.order is None and takes_orders(state, unit):
            return unit
    return None


def has_business(state: State, side: Side) -> bool:
    return next_to_order(state, side) is not None or len(strikes.on_call(state, side)) > 0


def command_mines(state: State, seat: int) -> list[int]:
    return [
        index
        for index, field in enumerate(state.mines)
        if field.seat == seat
        and field.trigger is Trigger.COMMAND
        and not field.cleared
        and field.hex != NOWHERE
    ]


class WriteOrders(Decision[State]):
    """The options are for the first unit that has no order. Any unit's may be written, or written again."""

    def __init__(self) -> None:
        super().__init__(NOBODY)

    def waiting(self, state: State) -> list[int]:
        return state.unsealed()

    def takes_unlisted(self) -> bool:
        return True

    def options(self, state: State, seat: int) -> list[Action]:
        side = state.sides[seat]
        options: list[Action] = []
        unit = next_to_order(state, side)
        if unit is not None:
            options.extend(standard_orders.listed(state, unit))
            return options
        options.append(Seal("Seal the orders"))
        for number in reversed(side.units):
            if takes_orders(state, state.units[number]):
                options.append(OfUnit("erase", number, state.units[number].name))
                break
        options.extend(strikes.listed(state, side))
        for index in command_mines(state, seat):
            options.append(ArmMines(index, state.mines[index].hex, not state.mines[index].armed))
        return options

    def vouches_for(self, state: State, seat: int, action: Action) -> bool:
        if not isinstance(action, Order) or not 0 <= action.unit < len(state.units):
            return False
        unit = state.units[action.unit]
        return unit.seat == seat and takes_orders(state, unit) and plotting.is_plain(state, unit, action)

    def accept(self, state: State, seat: int, data: Json) -> Action | None:
        kind = data["type"]
        if kind == "order" or kind == "erase":
            unit = reading.own_unit(state, seat, data.get("unit"))
            if not takes_orders(state, unit):
                raise _no_orders(state, unit)
            if kind == "order":
                return plotting.read_order(state, unit, data)
            reading.only_keys(data, ["unit"])
            return OfUnit("erase", unit.id, unit.name)
        if kind == "strike":
            return strikes.read(state, state.sides[seat], data)
        if kind == "arm":
            reading.only_keys(data, ["field", "armed"])
            index = reading.whole(data.get("field"), "field", 0, 9999)
            if index not in command_mines(state, seat):
                raise cite.MINES.refuse("That is not one of your command minefields.")
            return ArmMines(index, state.mines[index].hex, reading.truth(data.get("armed"), "armed"))
        if kind == "seal" or kind == "cancel-strikes":
            reading.only_keys(data, [])
            return Seal("Seal the orders") if kind == "seal" else CancelStrikes()
        return None

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        side = state.sides[seat]
        if isinstance(action, Order):
            state.units[action.unit].order = action
        elif isinstance(action, OfUnit):
            state.units[action.unit].order = None
        elif isinstance(action, Strike):
            side.strikes = [*side.strikes, action]
        elif isinstance(action, CancelStrikes):
            side.strikes = []
        elif isinstance(action, ArmMines):
            field = field_at(state.mines[action.field], action.hex)
            field.armed = action.armed
            state.replace_mines(action.field, field)
        else:
            for number in side.units:
                unit = state.units[number]
                if unit.order is None and takes_orders(state, unit):
                    unit.order = standard_orders.listed(state, unit)[0]
            side.sealed = True
            if not state.unsealed():
                return
        flow.push(self)


def _no_orders(state: State, unit: Unit) -> IllegalAction:
    if unit.status is ACTIVE and unit.carrier is not None:
        return cite.TRANSPORT.refuse(f"{unit.name} is carried by {state.units[unit.carrier].name}.")
    if unit.in_action() and unit.wakes > state.round:
        return cite.SEQUENCE.refuse(f"{unit.name} takes no orders until round {unit.wakes}.")
    return cite.ORDERS.refuse(f"{unit.name} is not a unit in action on the map.")
