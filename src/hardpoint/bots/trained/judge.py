"""The search's judge where there is a network: it proposes the choices, and helps to say who is ahead."""

from typing import Any

from hardpoint.ai.judge import Judge
from hardpoint.bots.rollout import Policy
from hardpoint.bots.trained.policy import TrainedPolicy
from hardpoint.engine.actions import Action
from hardpoint.engine.dice import Dice, seeded
from hardpoint.engine.steps import Decision, Step


class TrainedJudge(Judge[Any]):
    """It wraps the game's `own` judge, which still says where to look."""

    def __init__(self, own: Judge[Any], policy: TrainedPolicy, veteran: Policy) -> None:
        super().__init__({}, own.iterations, own.looks)
        self.fewest_worlds = own.fewest_worlds
        self._own, self._policy, self._veteran = own, policy, veteran
        self._whims = seeded(0, "advice").words()

    def _ranked(
        self, state: Any, decision: Decision[Any], seat: int, options: list[Action], most: int
    ) -> tuple[Action, list[tuple[Action, float]]]:
        """The veteran's choice, and the network's with their handicaps."""
        view = self._policy.rules.glance(state, seat, decision)
        usual = self._veteran(view, options, Dice(self._whims))
        ranked = self._policy.ranked(view, seat, decision, options, usual, most)
        return usual, [
            (action, below * self._own.handicap) for action, below in ranked if below < self._own.margin
        ]

    def candidates(
        self, state: Any, decision: Decision[Any], seat: int, options: list[Action], rivals: int
    ) -> list[tuple[Action, float]]:
        usual, found = self._ranked(state, decision, seat, options, 1 + self._own.runners_up)
        if not found:
            others = self._own.rivals(state, decision, seat, options, usual)
            found = [(usual, 0.0), *((action, 0.0) for action in others if action is not usual)]
        return found[: 1 + rivals]

    def in_rollout(
        self, state: Any, decision: Decision[Any], seat: int, options: list[Action]
    ) -> Action | None:
        if not self._own.rolls_by_network:
            return None
        usual, found = self._ranked(state, decision, seat, options, 1)
        return found[0][0] if found else usual

    def suppose(self, state: Any, decision: Decision[Any], seat: int, dice: Dice) -> None:
        self._own.suppose(state, decision, seat, dice)

    def looks_before(self, step: Step[Any]) -> bool:
        return self._own.looks_before(step)

    def lead(self, state: Any, team: int, teams: list[int]) -> float:
        """Asking both sides cancels the network's hope that it is the better player."""
        share, rules = self._own.trust_in_network, self._policy.rules
        leads = {}
        for other in teams if share else []:
            seat = rules.teams.index(other)
            leads[other] = self._policy.lead(rules.glance(state, seat, None), seat)
        learnt = (leads.pop(team) - max(leads.values())) / 2 if share else 0.0
        return share * learnt + (0.0 if share == 1 else (1 - share) * self._own.lead(state, team, teams))
