"""What one seat may know: the state with the secrets taken out."""

from typing import Any

from hardpoint.engine.steps import Decision
from hardpoint.games.frozen_thunder.play.orders import NOBODY, NOTHING, NOWHERE
from hardpoint.games.frozen_thunder.play.scenario import Minefield
from hardpoint.games.frozen_thunder.play.state import Side, State
from hardpoint.games.frozen_thunder.play.unit import LOW, PILOTING, Unit


class View:
    """Every rule function runs on `state`. Allies see each other's hidden pieces, but not their orders.

    A spectator's `seat` is NOBODY. When the battle is over, the missions are shown.
    """

    def __init__(self, state: State, seat: int | None, decision: Decision[Any] | None) -> None:
        self.seat = NOBODY if seat is None else seat
        self.team = NOBODY if seat is None else state.sides[seat].team
        self.decision = decision
        units = [unit.copy() if unit.seat == self.seat else self._as_known(unit) for unit in state.units]
        sides = [
            side.copy() if side.seat == self.seat or state.over else side.public() for side in state.sides
        ]
        self.state = state.with_pieces(units, sides)
        if state.mines:
            self.state.mines = [self._field_as_known(field) for field in state.mines]

    def own(self) -> Side | None:
        return None if self.seat == NOBODY else self.state.sides[self.seat]

    def deciding(self) -> bool:
        return self.decision is not None and self.seat in self.decision.waiting(self.state)

    def _as_known(self, unit: Unit) -> Unit:
        known = (unit.shown or unit).copy()
        known.order = None
        known.used &= ~(1 << PILOTING)
        if known.hidden and known.team != self.team:
            known.hex = NOWHERE
            known.facing = known.turret = known.speed = known.straight = known.work = 0
            known.height = LOW
            known.dug_in = known.scorched = False
            known.deflectors = NOTHING
            known.turned = known.work_target = NOBODY
        return known

    def _field_as_known(self, field: Minefield) -> Minefield:
        if field.seat == self.seat:
            return field
        secret = not field.placed or (field.hidden and field.team != self.team)
        known = field.at(NOWHERE if secret else field.hex)
        known.armed = True
        return known
