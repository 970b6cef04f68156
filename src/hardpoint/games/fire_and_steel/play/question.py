"""A decision whose options were worked out by the step that found there was something to ask."""

from typing import Final

from hardpoint.engine.actions import Action
from hardpoint.engine.steps import Decision
from hardpoint.games.fire_and_steel.play.model.state import State


class Question(Decision[State]):
    def __init__(self, seat: int, offered: list[Action]) -> None:
        super().__init__(seat)
        self.offered: Final = offered

    def options(self, state: State, seat: int) -> list[Action]:
        return self.offered
