"""For the ace: who is ahead, judged between one frame's turn and the next."""

from typing import Any, Final

from hardpoint.ai.judge import Judge
from hardpoint.engine.actions import Action
from hardpoint.engine.steps import Decision, Step
from hardpoint.games.frame_zero.play.actions import GiveGround
from hardpoint.games.frame_zero.play.damage import ChooseLoss
from hardpoint.games.frame_zero.play.model.state import State
from hardpoint.games.frame_zero.play.order import CountUp, TacticalOrder
from hardpoint.games.frame_zero.play.terrain import ChooseBricks
from hardpoint.games.frame_zero.veteran import standing

WEIGHTS: Final = {
    "score": 0.251,
    "frames": -0.287,
    "health": -0.00431,
    "frail": 0.424,
    "arms": -0.0113,
    "fire this round": 0.0439,
    "fire next round": 0.292,
    "turns in hand": 0.208,
    "open station, this round": 0.108,
    "open station, later": 0.127,
    "open station, sooner than its owner": 0.0728,
    "guarded station, alongside": -0.0122,
    "guarded station, in reach": 0.125,
    "guarded station, weak guard": 0.0407,
}


class FrameZeroJudge(Judge[State]):
    def __init__(self) -> None:
        super().__init__(WEIGHTS, iterations=64, looks=3)

    def looks_before(self, step: Step[Any]) -> bool:
        return isinstance(step, (TacticalOrder, CountUp))

    def rivals(
        self, state: State, decision: Decision[Any], seat: int, options: list[Action], usual: Action
    ) -> list[Action]:
        """Which system to lose tells only in later rounds, and the veteran knows their worth better."""
        if state.progress:
            return []  # the weights know nothing of objectives, and the veteran does
        if isinstance(decision, ChooseLoss) and not isinstance(usual, GiveGround):
            return [option for option in options if isinstance(option, GiveGround)]
        return [] if isinstance(decision, ChooseBricks) else options  # the usual bricks uncover soonest

    def features(self, state: State, team: int) -> list[float]:
        return standing.features(state, team)
