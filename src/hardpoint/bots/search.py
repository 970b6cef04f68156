"""The ace's search: the usual choice stands unless a rival does clearly better in the same worlds."""

import math
from time import monotonic
from typing import Any, Final

from hardpoint.ai.judge import Judge
from hardpoint.bots.rollout import Policy, Rollouts
from hardpoint.engine.actions import Action
from hardpoint.engine.dice import MASK, Dice
from hardpoint.engine.referee import Referee

MOST_RIVALS: Final = 40
SETTLED_WORLDS: Final = 6  # from here on, a clear result is acted on without spending the rest
# These three are in standard errors.
TO_OVERRULE: Final = 0.7
HOPELESS: Final = 1.5
CERTAIN: Final = 3.0
TRIFLE: Final = 1e-9
STEADY: Final = 1e-6


class Budget:
    """For one decision, in rollouts or in seconds. With neither, it is the game's usual rollouts."""

    def __init__(self, iterations: int = 0, seconds: float = 0.0) -> None:
        self.iterations = iterations
        self.seconds = seconds


class Rival:
    """An option, and what it has gained on the usual choice in each world so far."""

    def __init__(self, action: Action, handicap: float) -> None:
        self.action = action
        self._handicap = handicap
        self._worlds = 0
        self._total = 0.0
        self._squares = 0.0

    def add(self, gain: float) -> None:
        self._worlds += 1
        self._total += gain
        self._squares += gain * gain

    def gain(self, errors: float) -> float:
        """Its mean gain less its handicap, plus that many standard errors."""
        mean = self._total / self._worlds
        spread = max(0.0, self._squares / self._worlds - mean * mean)
        return mean - self._handicap + errors * math.sqrt(spread / max(1, self._worlds - 1))

    def is_steady(self) -> bool:
        return self.gain(1.0) - self.gain(0.0) < STEADY


class Search:
    """Sequential halving. It is given an imagined battle, and never the real one."""

    def __init__(self, judge: Judge[Any], veteran: Policy, budget: Budget, dice: Dice) -> None:
        self._judge = judge
        self._veteran = veteran
        self._dice = dice
        self._seconds = budget.seconds
        self._iterations = budget.iterations or judge.iterations
        self._fewest = judge.fewest_worlds
        self._began = monotonic()
        self.rollouts = 0

    def best(self, imagined: Referee, seat: int) -> Action:
        candidates = self._candidates(imagined, seat)
        usual, rivals = candidates[0][0], [Rival(action, handicap) for action, handicap in candidates[1:]]
        if rivals:
            rivals = self._race(Rollouts(imagined, seat, self._judge, self._veteran), usual, rivals)
        best, most = usual, TRIFLE
        for rival in rivals:
            if rival.gain(-TO_OVERRULE) > most:
                best, most = rival.action, rival.gain(-TO_OVERRULE)
        return best

    def _candidates(self, imagined: Referee, seat: int) -> list[tuple[Action, float]]:
        """The usual choice, which is the judge's first or else the veteran's, and then its rivals."""
        options, decision = imagined.options(seat), imagined.decision
        assert decision is not None
        room = MOST_RIVALS if self._seconds else min(MOST_RIVALS, self._iterations // self._fewest - 1)
        room = max(0, room)
        candidates = self._judge.candidates(imagined.state, decision, seat, options, room)
        if candidates:
            return candidates
        usual = self._veteran(imagined.view(seat), options, self._dice)
        listed = self._judge.rivals(imagined.state, decision, seat, options, usual)
        rivals = [action for action in listed if action is not usual]
        return [(action, 0.0) for action in [usual, *rivals[:room]]]

    def _race(self, rollouts: Rollouts, usual: Action, rivals: list[Rival]) -> list[Rival]:
        """The rivals that are still in the running when the budget is spent."""
        entered, seed = len(rivals), 0
        usuals: list[float] = []  # the usual choice's worth in each world
        while rivals and self._affords(len(rivals) + 1):
            mirrored = len(usuals) % 2 == 1
            if not mirrored:
                seed = self._dice.roll(MASK, "a world")
            actions = [usual] + [rival.action for rival in rivals]
            worths = rollouts.worths(actions, seed, mirrored, self._deadline(first=not usuals))
            self.rollouts += len(worths)
            if len(worths) < (len(actions) if usuals else 2):
                break
            rivals = rivals[: len(worths) - 1]  # those that the first world had no time for are out
            usuals.append(worths[0])
            for at in range(len(rivals)):
                rivals[at].add(worths[at + 1] - worths[0])
            if len(usuals) >= self._fewest:
                rivals.sort(key=lambda rival: -rival.gain(0.0))
                rivals = rivals[: _places(entered, self._spent())]
            if len(usuals) >= SETTLED_WORLDS:
                rivals = [rival for rival in rivals if rival.gain(HOPELESS) > TRIFLE]
            if _is_settled(usuals, rivals):
                break
        return rivals if len(usuals) >= self._fewest else []

    def _affords(self, rollouts: int) -> bool:
        return self._spent() < 1.0 if self._seconds else self.rollouts + rollouts <= self._iterations

    def _deadline(self, first: bool) -> float:
        """The first world leaves time for the others that are needed. 0 is no deadline."""
        share = 0.9 / self._fewest if first else 1.0
        return self._began + share * self._seconds if self._seconds else 0.0

    def _spent(self) -> float:
        if self._seconds:
            return (monotonic() - self._began) / self._seconds
        return self.rollouts / self._iterations


def _is_settled(usuals: list[float], rivals: list[Rival]) -> bool:
    """More worlds would change nothing: luck plays no part, or one rival is far ahead."""
    if len(usuals) > 1 and min(usuals) == max(usuals) and all(rival.is_steady() for rival in rivals):
        return True
    return len(usuals) >= SETTLED_WORLDS and len(rivals) == 1 and rivals[0].gain(-CERTAIN) > TRIFLE


def _places(entered: int, spent: float) -> int:
    """The field is halved at even intervals, and one rival has the last share of the budget to itself."""
    halvings = (entered - 1).bit_length()
    return max(1, ((entered - 1) >> int(min(spent, 1.0) * (halvings + 1))) + 1)
