"""For the ace: where it stops to ask its network who is ahead."""

from typing import Any

from hardpoint.ai.judge import Judge
from hardpoint.engine.actions import Action
from hardpoint.engine.steps import Decision, Step
from hardpoint.games.fire_and_steel.play.combat import CombatPhase
from hardpoint.games.fire_and_steel.play.model.state import State
from hardpoint.games.fire_and_steel.play.turn import Bookkeeping, ChooseOrder


class FireAndSteelJudge(Judge[State]):
    def __init__(self) -> None:
        super().__init__({}, iterations=24, looks=1)
        self.runners_up = 3
        self.rolls_by_network = True

    def looks_before(self, step: Step[Any]) -> bool:
        return isinstance(step, ChooseOrder | CombatPhase | Bookkeeping)

    def rivals(
        self, state: State, decision: Decision[Any], seat: int, options: list[Action], usual: Action
    ) -> list[Action]:
        """What has no shortlist, the veteran works out better than a few rollouts can."""
        return []
