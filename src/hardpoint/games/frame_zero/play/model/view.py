"""What one seat may know, which in this game is all of the state."""

from typing import Any

from hardpoint.engine.steps import Decision
from hardpoint.games.frame_zero.play.model.copies import conceal_state
from hardpoint.games.frame_zero.play.model.state import State


class View:
    def __init__(self, state: State, seat: int | None, decision: Decision[Any] | None) -> None:
        self.state = conceal_state(state, seat)
        self.seat = seat
        self.decision = decision

    def deciding(self) -> bool:
        return self.decision is not None and self.decision.seat == self.seat
