"""A small question about one unit, which has a usual answer."""

from typing import Final

from hardpoint.engine.actions import Action
from hardpoint.engine.steps import Decision
from hardpoint.games.frozen_thunder.play.model.state import State

FIRST_ASKED: Final = 2  # the edition of the rules that began to ask these


class Question(Decision[State]):
    """The first option is the usual one."""

    def __init__(self, seat: int, unit: int) -> None:
        super().__init__(seat)
        self.unit = unit

    def usual(self, state: State, seat: int, options: list[Action]) -> Action | None:
        return options[0]

    def earlier_answer(self, state: State, edition: int) -> Action | None:
        return self.options(state, self.seat)[0] if edition < FIRST_ASKED else None
