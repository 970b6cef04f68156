"""What one seat may know, which in this game is all of the state."""

from typing import Any, Final

from hardpoint.engine.steps import Decision
from hardpoint.games.fire_and_steel.play.model.copies import conceal_state
from hardpoint.games.fire_and_steel.play.model.state import State


class View:
    def __init__(self, state: State, seat: int | None, decision: Decision[Any] | None) -> None:
        self.state: Final = conceal_state(state, seat)
        self.seat: Final = seat
        self.decision: Final = decision
