"""For the ace: it asks its network who is ahead as each turn's Movement begins."""

from typing import Any, Final

from hardpoint.ai.judge import Judge
from hardpoint.engine.actions import Action
from hardpoint.engine.steps import Decision, Step
from hardpoint.games.battlechrome.play.briefing import ChooseBorder, ChooseStart
from hardpoint.games.battlechrome.play.card_effects import ChoosePlace
from hardpoint.games.battlechrome.play.combat import ChooseAttack
from hardpoint.games.battlechrome.play.haggling import DraftOffer, MakeOffer
from hardpoint.games.battlechrome.play.model.state import State
from hardpoint.games.battlechrome.play.movement import MoveFrame
from hardpoint.games.battlechrome.play.turn import ChooseDraw, MovementPhase

STEERING: Final = (MoveFrame, ChoosePlace, ChooseStart, ChooseBorder, ChooseAttack)


class BattleChromeJudge(Judge[State]):
    def __init__(self) -> None:
        super().__init__({}, iterations=64, looks=1)

    def rivals(
        self, state: State, decision: Decision[Any], seat: int, options: list[Action], usual: Action
    ) -> list[Action]:
        """A few rollouts cannot judge a card more or less, nor half an offer. Nor do they run far enough to
        see objectives, so where those bear on a choice, the veteran's stands.
        """
        if isinstance(decision, (ChooseDraw, MakeOffer, DraftOffer)):
            return []
        if state.table.mission.has_objectives and isinstance(decision, STEERING):
            return []
        return [option for option in options if not (option.quits or option.for_people)]

    def looks_before(self, step: Step[Any]) -> bool:
        return isinstance(step, MovementPhase)
