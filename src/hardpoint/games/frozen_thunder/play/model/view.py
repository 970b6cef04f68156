"""What one seat may know: the state with the secrets taken out."""

from typing import Any

from hardpoint.engine.steps import Decision
from hardpoint.games.frozen_thunder.play.model.copies import (
    conceal_minefield,
    conceal_side,
    conceal_state,
    conceal_unit,
    copy_side,
    copy_unit,
)
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY
from hardpoint.games.frozen_thunder.play.model.scenario import Minefield
from hardpoint.games.frozen_thunder.play.model.state import Side, State
from hardpoint.games.frozen_thunder.play.model.unit import PILOTING, Unit


class View:
    """Every rule function runs on `state`. Allies see each other's hidden pieces, but not their orders.

    A spectator's `seat` is NOBODY. When the battle is over, the missions are shown.
    """

    def __init__(
        self, state: State, seat: int | None, decision: Decision[Any] | None, kept: bool = True
    ) -> None:
        self.seat = NOBODY if seat is None else seat
        self.team = NOBODY if seat is None else state.sides[seat].team
        self.decision = decision
        self.state = known = conceal_state(state, seat)
        known.units = [
            self._as_known(unit) if unit.seat != self.seat else copy_unit(unit) if kept else unit
            for unit in state.units
        ]
        known.sides = [copy_side(side) if state.over else conceal_side(side, seat) for side in state.sides]
        known.mines = [self._field_as_known(field) for field in state.mines] if state.mines else state.mines

    def own(self) -> Side | None:
        return None if self.seat == NOBODY else self.state.sides[self.seat]

    def deciding(self) -> bool:
        return self.decision is not None and self.seat in self.decision.waiting(self.state)

    def _as_known(self, unit: Unit) -> Unit:
        shown = unit.shown or unit
        known = conceal_unit(shown, None, in_sight=not shown.hidden or shown.team == self.team)
        known.used &= ~(1 << PILOTING)
        return known

    def _field_as_known(self, field: Minefield) -> Minefield:
        if field.seat == self.seat:
            return field
        return conceal_minefield(
            field, None, in_sight=field.placed and (not field.hidden or field.team == self.team)
        )


def glance(state: State, seat: int, decision: Decision[Any] | None) -> View:
    """It holds no more secrets than any view, but shares the seat's own units with the state."""
    return View(state, seat, decision, kept=False)
