"""For the ace: where it stops to ask its network who is ahead."""

from typing import Any

from hardpoint.ai.judge import Judge
from hardpoint.engine.actions import Action
from hardpoint.engine.steps import Decision, Step
from hardpoint.games.car_combat.play.model.state import State
from hardpoint.games.car_combat.play.turn import ActionPhase, BookKeeping


class CarCombatJudge(Judge[State]):
    def __init__(self) -> None:
        super().__init__({}, iterations=48, looks=1)
        self.rolls_by_network = True

    def looks_before(self, step: Step[Any]) -> bool:
        return isinstance(step, ActionPhase | BookKeeping)

    def rivals(
        self, state: State, decision: Decision[Any], seat: int, options: list[Action], usual: Action
    ) -> list[Action]:
        """Only the driving is searched: a search of the crew's actions gains nothing on the veteran's."""
        return []
