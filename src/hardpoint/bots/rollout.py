"""Imagining what follows an action. The veteran makes each choice that the judge leaves to it."""

from collections.abc import Callable
from time import monotonic
from typing import Any

from hardpoint.ai.judge import Judge
from hardpoint.bots.luck import Luck
from hardpoint.engine.actions import Action
from hardpoint.engine.dice import Dice
from hardpoint.engine.referee import Referee
from hardpoint.engine.result import Result
from hardpoint.engine.steps import Decision, Flow

Policy = Callable[[Any, list[Action], Dice], Action]


class OutOfTime(Exception):
    pass


class Rollouts:
    """All from one seat's decision in `imagined`."""

    def __init__(self, imagined: Referee, seat: int, judge: Judge[Any], policy: Policy) -> None:
        assert imagined.decision is not None
        self._decision: Decision[Any] = imagined.decision
        self._rules = imagined.rules
        self._stack = imagined.flow.stack
        self._view = imagined.view(seat)
        self._seat = seat
        self._teams = sorted(set(self._rules.teams))
        self._judge = judge
        self._policy = policy
        self._deadline = 0.0

    def worths(self, actions: list[Action], seed: int, mirrored: bool, deadline: float) -> list[float]:
        """Each action in one world: the same secrets, and the same luck. It stops at a `deadline` above 0."""
        self._deadline = deadline
        luck = Luck(seed, mirrored)
        world = self._rules.imagine(self._view, luck)
        self._judge.suppose(world, self._decision, self._seat, luck)
        worths: list[float] = []
        for action in actions:
            try:
                worths.append(self._worth(self._rules.copy(world), action, seed, mirrored))
            except OutOfTime:
                break
        return worths

    def _worth(self, state: object, action: Action, seed: int, mirrored: bool) -> float:
        self._mind_the_time()
        rules, judge = self._rules, self._judge
        luck = Luck(seed + 1, mirrored)
        flow = Flow(luck, self._stack.copy())
        luck.seat = self._seat
        self._decision.apply(state, flow, self._seat, action)
        total, left = 0.0, judge.looks
        while flow.result is None:
            if not flow.stack:
                rules.next_round(state, flow)
                continue
            step = flow.stack.pop()
            if judge.looks_before(step):
                total += judge.verdict(state, rules.teams[self._seat], self._teams)
                left -= 1
                if left == 0:
                    return total / judge.looks
                luck.turn_page()
            if isinstance(step, Decision):
                self._decide(state, flow, step, luck)
            else:
                step.run(state, flow)
        return (total + left * self._payoff(flow.result)) / judge.looks

    def _decide(self, state: object, flow: Flow, decision: Decision[Any], luck: Luck) -> None:
        seat = luck.seat = decision.waiting(state)[0]
        options = decision.options(state, seat)
        action = options[0] if len(options) == 1 else self._choose(state, decision, seat, options, luck)
        decision.apply(state, flow, seat, action)

    def _choose(
        self, state: object, decision: Decision[Any], seat: int, options: list[Action], luck: Luck
    ) -> Action:
        self._mind_the_time()
        if self._rules.teams[seat] == self._rules.teams[self._seat]:
            action = self._judge.in_rollout(state, decision, seat, options)
            if action is not None:
                return action
        return self._policy(self._rules.glance(state, seat, decision), options, luck)

    def _mind_the_time(self) -> None:
        if self._deadline and monotonic() > self._deadline:
            raise OutOfTime

    def _payoff(self, result: Result) -> float:
        winners = result.winners
        return 1.0 if self._seat in winners else -1.0 if winners else 0.0
