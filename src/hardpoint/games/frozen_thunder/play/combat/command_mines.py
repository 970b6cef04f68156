"""Command mines go off only when their owner says so (4.8)."""

from hardpoint.engine.actions import Action, Pass
from hardpoint.engine.steps import Flow
from hardpoint.games.frozen_thunder.play.actions import Answer
from hardpoint.games.frozen_thunder.play.combat import mines
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY
from hardpoint.games.frozen_thunder.play.model.scenario import Minefield, Trigger
from hardpoint.games.frozen_thunder.play.model.state import Side, State, Trip
from hardpoint.games.frozen_thunder.play.model.unit import Unit
from hardpoint.games.frozen_thunder.play.question import Question
from hardpoint.geometry.hexes import label


def might_be_tripped(state: State, side: Side, entrants: list[tuple[Unit, int]]) -> bool:
    """As far as others know, so that being asked tells nothing. Each entrant comes with its height."""
    for field in state.mines:
        if field.seat == side.seat and field.trigger is Trigger.COMMAND:
            for unit, height in entrants:
                if _might_lie_in(field, unit.hex) and mines.could_attack(state, field, unit, height):
                    return True
    return False


def _might_lie_in(field: Minefield, hex: int) -> bool:
    if not field.hidden:
        return field.hex == hex
    return field.zone is None or hex in field.zone.holds


class SetOff(Question):
    """An answer's value is 1 to fire the first of the seat's tripped fields, and 0 to let that unit by."""

    def __init__(self, seat: int) -> None:
        super().__init__(seat, NOBODY)

    def is_interrupt(self) -> bool:
        return True

    def options(self, state: State, seat: int) -> list[Action]:
        trips = live_trips(state, state.sides[seat])
        if not trips:
            return [Pass("Go on")]
        unit, field = state.units[trips[0].unit], trips[0].field
        text = f"Set off minefield {field + 1} in {label(unit.hex)} under {unit.name}"
        fire = Answer("detonate", unit.id, 1, text, {"field": field})
        if len(trips) == 1:
            return [fire, Pass(f"Let {unit.name} by")]
        spare = Answer("spare", unit.id, 0, f"Let {unit.name} by", {"field": field})
        return [fire, spare, Pass("Let them all by")]

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        side = state.sides[seat]
        if not isinstance(action, Answer):
            side.trips = []
            return
        trip, *rest = live_trips(state, side)
        side.trips = rest
        if action.value:
            mines.set_off(state, flow, trip.field, state.units[trip.unit], trip.face)
        side.trips = live_trips(state, side)
        if side.trips:
            flow.push(self)


def live_trips(state: State, side: Side) -> list[Trip]:
    return [
        trip for trip in side.trips if not state.mines[trip.field].cleared and state.units[trip.unit].on_map()
    ]
