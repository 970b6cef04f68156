"""What a search may be told about a game: which options to try, when to stop, and who is ahead then."""

import math
from typing import Any, Final, Generic, TypeVar

from mypy_extensions import mypyc_attr

from hardpoint.engine.actions import Action
from hardpoint.engine.dice import Dice
from hardpoint.engine.steps import Decision, Step

S = TypeVar("S")

NO_RIVAL: Final = -1e9


@mypyc_attr(allow_interpreted_subclasses=True)
class Judge(Generic[S]):
    """It is only ever shown imagined states. This one knows no game, so its rollouts run to the end.

    A game's own gives a weight for each of its `features`: see tools/fit_judge.py. A rollout is worth the
    mean of its first `looks` verdicts. `iterations` is the default number of rollouts for a decision.
    """

    def __init__(self, weights: dict[str, float], iterations: int, looks: int) -> None:
        self.names = list(weights)
        self.weights = list(weights.values())
        self.iterations = iterations
        self.looks = looks
        self.fewest_worlds = 2  # with fewer, nothing can be said of luck
        # These count only where the game has a network.
        self.runners_up = 5  # how many of its next choices are tried against its first
        self.margin = 4.0  # and how far below that they may score
        self.handicap = 0.01  # what each must gain in the verdict, for each point that it scores lower
        self.trust_in_network = 1.0  # its share in a verdict, beside the features
        self.rolls_by_network = False  # whether it also plays its own side in rollouts, which is slower
        self.weight_of_luck = 0.35  # in training, of what happens between a look and the next choice

    def candidates(
        self, state: S, decision: Decision[Any], seat: int, options: list[Action], rivals: int
    ) -> list[tuple[Action, float]]:
        """Nothing, or a better first choice than the veteran's and so many `rivals`, each with a handicap."""
        return []

    def in_rollout(
        self, state: S, decision: Decision[Any], seat: int, options: list[Action]
    ) -> Action | None:
        """The choice of a seat on the searcher's side. None leaves it to the veteran."""
        return None

    def rivals(
        self, state: S, decision: Decision[Any], seat: int, options: list[Action], usual: Action
    ) -> list[Action]:
        """The options worth trying against `usual`, the veteran's choice. The likeliest come first."""
        return [option for option in options if not (option.quits or option.for_people)]

    def suppose(self, state: S, decision: Decision[Any], seat: int, dice: Dice) -> None:
        """Make the secrets that were just dealt at random likelier. What `seat` knows must stay as it is."""

    def looks_before(self, step: Step[Any]) -> bool:
        """True if the state is fit to be judged just before this step."""
        return False

    def features(self, state: S, team: int) -> list[float]:
        """Measures of how well a team stands, in the order of `names`."""
        return []

    def lead(self, state: S, team: int, teams: list[int]) -> float:
        """The log of the odds that `team` beats its strongest rival."""
        own, best = 0.0, NO_RIVAL
        for other in teams:
            standing = _weighed(self.weights, self.features(state, other))
            if other == team:
                own = standing
            else:
                best = max(best, standing)
        return own - best

    def verdict(self, state: S, team: int, teams: list[int]) -> float:
        """From -1, lost, to 1, won. The curve is near enough the logistic, and the same on every machine."""
        lead = self.lead(state, team, teams)
        return lead / math.sqrt(3.0 + lead * lead)


def _weighed(weights: list[float], features: list[float]) -> float:
    total = 0.0
    for at in range(len(features)):
        total += weights[at] * features[at]
    return total
