"""What one seat may know in a game that has no secrets: all of the state."""

from typing import Any, Final, Generic, TypeVar

from hardpoint.engine.steps import Decision

S = TypeVar("S")


class OpenView(Generic[S]):
    def __init__(self, state: S, seat: int | None, decision: Decision[Any] | None) -> None:
        self.state: Final = state
        self.seat: Final = seat
        self.decision: Final = decision

    def deciding(self) -> bool:
        return self.decision is not None and self.decision.seat == self.seat
