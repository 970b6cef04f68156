"""For the ace: it asks its network who is ahead between one frame's turn and the next."""

from typing import Any

from hardpoint.ai.judge import Judge
from hardpoint.engine.actions import Action
from hardpoint.engine.steps import Decision, Step
from hardpoint.games.frame_zero.play.actions import GiveGround
from hardpoint.games.frame_zero.play.damage import ChooseLoss
from hardpoint.games.frame_zero.play.model.state import State
from hardpoint.games.frame_zero.play.order import CountUp, TacticalOrder
from hardpoint.games.frame_zero.play.terrain import ChooseBricks


class FrameZeroJudge(Judge[State]):
    def __init__(self) -> None:
        super().__init__({}, iterations=32, looks=3)

    def looks_before(self, step: Step[Any]) -> bool:
        return isinstance(step, (TacticalOrder, CountUp))

    def rivals(
        self, state: State, decision: Decision[Any], seat: int, options: list[Action], usual: Action
    ) -> list[Action]:
        """Which system to lose tells only in later rounds, and the veteran knows their worth better."""
        if state.progress:
            return []  # the veteran follows objectives further ahead than a rollout runs
        if isinstance(decision, ChooseLoss) and not isinstance(usual, GiveGround):
            return [option for option in options if isinstance(option, GiveGround)]
        return [] if isinstance(decision, ChooseBricks) else options  # the usual bricks uncover soonest
