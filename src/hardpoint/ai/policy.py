"""A judge that has learnt by playing: which option looks best at a glance, and who is ahead.

The game describes options and positions as numbers, and tools/training finds the weights.
"""

from typing import Any, Final, Generic, TypeVar

from mypy_extensions import mypyc_attr

from hardpoint.ai.judge import Judge
from hardpoint.ai.network import Network
from hardpoint.engine.actions import Action
from hardpoint.engine.steps import Decision

S = TypeVar("S")

OUTLOOK: Final = "outlook"  # the network that says who is ahead. The others each make one kind of choice


@mypyc_attr(allow_interpreted_subclasses=True)
class Policy:
    """Chooses among rows of features. A row starts with what a rule of thumb makes of it."""

    def __init__(self, networks: dict[str, Network]) -> None:
        self.networks = networks

    def scores(self, kind: str, context: list[float], rows: list[list[float]]) -> list[float]:
        return self.networks[kind].scores(context, rows)

    def best(self, kind: str, context: list[float], rows: list[list[float]]) -> int:
        """For a step on the way to a choice: neither training nor search tries anything else here."""
        scores = self.scores(kind, context, rows)
        return scores.index(max(scores))

    def pick(self, kind: str, context: list[float], rows: list[list[float]]) -> int:
        return self.best(kind, context, rows)

    def choose(
        self, kind: str, context: list[float], rows: list[list[float]], actions: list[Action]
    ) -> Action:
        """A pick in which each row stands for a whole action."""
        return actions[self.pick(kind, context, rows)]


class Doubt:
    """Another way for one of a decision's picks to go, and how far its score falls short."""

    def __init__(self, picks: list[int], shortfall: float) -> None:
        self.picks: Final = picks
        self.shortfall: Final = shortfall
        self.action: Action | None = None  # if that is known without deciding again


class Doubting(Policy):
    """Notes each runner-up that falls short by less than `margin`."""

    def __init__(self, networks: dict[str, Network], margin: float) -> None:
        super().__init__(networks)
        self._margin: Final = margin
        self.doubts: Final[list[Doubt]] = []
        self._picks: Final[list[int]] = []

    def pick(self, kind: str, context: list[float], rows: list[list[float]]) -> int:
        scores = self.scores(kind, context, rows)
        best = scores.index(max(scores))
        for at in range(len(scores)):
            if at != best and scores[best] - scores[at] < self._margin:
                self.doubts.append(Doubt([*self._picks, at], scores[best] - scores[at]))
        self._picks.append(best)
        return best

    def choose(
        self, kind: str, context: list[float], rows: list[list[float]], actions: list[Action]
    ) -> Action:
        earlier = len(self.doubts)
        best = self.pick(kind, context, rows)
        for doubt in self.doubts[earlier:]:
            doubt.action = actions[doubt.picks[-1]]
        return actions[best]


class Told(Policy):
    """Makes these picks first."""

    def __init__(self, networks: dict[str, Network], picks: list[int]) -> None:
        super().__init__(networks)
        self._left: Final = picks[::-1]

    def pick(self, kind: str, context: list[float], rows: list[list[float]]) -> int:
        return self._left.pop() if self._left else self.best(kind, context, rows)


@mypyc_attr(allow_interpreted_subclasses=True)
class TrainedJudge(Judge[S], Generic[S]):
    """The search tries the `most_rivals` runners-up that score within `margin` of the first choice."""

    def __init__(
        self, networks: dict[str, Network], iterations: int, most_rivals: int, margin: float
    ) -> None:
        super().__init__({}, iterations, looks=1)
        self.most_rivals = most_rivals
        self.margin = margin
        self._networks = networks

    def decide(
        self, state: S, decision: Decision[Any], seat: int, options: list[Action], policy: Policy
    ) -> Action | None:
        """None leaves it to the veteran."""
        raise NotImplementedError

    def outlook(self, state: S, team: int) -> list[float]:
        """Measures of how `team` and its enemies stand."""
        raise NotImplementedError

    def candidates(
        self, state: S, decision: Decision[Any], seat: int, options: list[Action], rivals: int
    ) -> list[Action]:
        doubting = Doubting(self._networks, self.margin if rivals else 0.0)
        first = self.decide(state, decision, seat, options, doubting)
        if first is None:
            return []
        found = [first]
        doubts = sorted(doubting.doubts, key=lambda doubt: doubt.shortfall)
        for doubt in doubts[: min(rivals, self.most_rivals)]:
            action = doubt.action
            if action is None:
                action = self.decide(state, decision, seat, options, Told(self._networks, doubt.picks))
            if action is not None and action not in found:
                found.append(action)
        return found

    def in_rollout(
        self, state: S, decision: Decision[Any], seat: int, options: list[Action]
    ) -> Action | None:
        return self.decide(state, decision, seat, options, Policy(self._networks))

    def rivals(
        self, state: S, decision: Decision[Any], seat: int, options: list[Action], usual: Action
    ) -> list[Action]:
        """What it has no policy for, the veteran works out better than a few rollouts can."""
        return []

    def lead(self, state: S, team: int, teams: list[int]) -> float:
        return self._networks[OUTLOOK].scores([], [self.outlook(state, team)])[0]
