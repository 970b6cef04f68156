"""The same battles at each of several values of one thing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle, pairwise
from typing import Any, NamedTuple

from hardpoint.base.english import listed, percent
from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.lab.changes import Arranger, Changed, shown, with_changes
from hardpoint.lab.fielded import fielded
from hardpoint.lab.outcome import Outcome
from hardpoint.lab.running.runner import Runner
from hardpoint.lab.statistics import wilson

MOST_VALUES = 40
SHARES = {2: "a half", 3: "a third", 4: "a quarter"}


@dataclass
class Step:
    value: Any
    changed: Changed
    battles: int = 0
    wins: int = 0
    draws: int = 0

    @property
    def teams(self) -> int:
        return max(2, len(set(self.changed.matchup.rules(0).teams)))

    @property
    def score(self) -> float:
        """A draw is shared among the teams, so that in an even match each has an even share."""
        return self.wins + self.draws / self.teams

    @property
    def rate(self) -> float:
        return self.score / max(1, self.battles)

    @property
    def interval(self) -> tuple[float, float]:
        return wilson(self.score, self.battles)

    def to_json(self) -> Json:
        return {
            "value": self.value,
            "battles": self.battles,
            "wins": self.wins,
            "draws": self.draws,
            "rate": self.rate,
            "interval": list(self.interval),
            "fielded": [side.to_json() for side in fielded(self.changed.matchup)],
            "remarks": self.changed.remarks,
        }


class Crossing(NamedTuple):
    """`low` and `high` are the nearest values at which the rate is off even by more than luck explains."""

    value: float
    low: float | None
    high: float | None


class Sweep:
    """It follows the first entrant, or the first seat if the forces keep theirs and the bots are alike."""

    def __init__(
        self,
        arranged: Arranger,
        settings: Mapping[str, Any],
        changes: Mapping[str, Any],
        key: str,
        values: Sequence[Any],
        battles: int,
        *,
        as_given: bool = False,
    ) -> None:
        if not 2 <= len(set(map(repr, values))) == len(values) <= MOST_VALUES:
            raise InputError(f"--sweep takes 2 to {MOST_VALUES} different values, as in KEY=1,2,3")
        if key in changes:
            raise InputError(f"--sweep: {key} is given to --change too")
        self.key, self.settings, self.battles = key, settings, battles
        self.numeric = all(type(value) in (int, float) for value in values)
        self.steps = [
            Step(
                value, with_changes(arranged, settings, {**changes, key: value}, as_given=as_given, swept=key)
            )
            for value in (sorted(values) if self.numeric else values)
        ]
        self.matchup, words, _ = self.steps[0].changed
        self.words = listed([words[other] for other in changes]) if changes else ""
        self.by_seat = all(step.changed.matchup.by_seat for step in self.steps)
        self.side = (self.matchup.seat_names() if self.by_seat else self.matchup.entrant_names())[0]
        self.most = battles * len(values)
        teams = self.steps[0].teams
        self.even, self.even_in_words = 1 / teams, SHARES.get(teams, f"1/{teams}")

    def run(self, runner: Runner) -> None:
        fixtures = ((step.changed.matchup, number) for number in range(self.battles) for step in self.steps)
        for step, (_, outcome) in zip(cycle(self.steps), runner.play(fixtures), strict=False):
            if isinstance(outcome, Outcome):
                step.battles += 1
                step.wins += 0 in outcome.winners if self.by_seat else outcome.won_by(0)
                step.draws += not outcome.winners

    @property
    def played(self) -> list[Step]:
        return [step for step in self.steps if step.battles]

    def crossing(self) -> Crossing | None:
        """On a straight line between two values. A rate that crosses often is first made to run one way."""
        steps, even = self.played, self.even
        leads = [step.rate - even for step in steps]
        if not self.numeric or not steps or min(leads) >= 0 or max(leads) <= 0:
            return None
        way = 1 if leads.index(min(leads)) < leads.index(max(leads)) else -1
        leads = [way * lead for lead in leads]
        if sum((first < 0) != (second < 0) for first, second in pairwise(leads)) > 1:
            from scipy.optimize import isotonic_regression

            leads = [float(lead) for lead in isotonic_regression(leads).x]
        for (left, below), (right, above) in pairwise(zip(steps, leads, strict=True)):
            if below < 0 <= above:
                at = left.value + (right.value - left.value) * below / (below - above)
                clear = [step for step in steps if not step.interval[0] <= even <= step.interval[1]]
                lows = [one.value for one in clear if one.value < at and way * (one.rate - even) < 0]
                highs = [one.value for one in clear if one.value > at and way * (one.rate - even) > 0]
                return Crossing(round(at, 6), max(lows, default=None), min(highs, default=None))
        return None

    def finding(self) -> str:
        if not self.numeric:
            return "The values are not numbers, so there is no crossing to mark."
        if (crossing := self.crossing()) is None:
            return f"The win rate does not cross {self.even_in_words} at these values."
        found = f"The win rate crosses {self.even_in_words} at about {crossing.value:.3g}"
        if crossing.low is None or crossing.high is None:
            return f"{found}, but luck could explain that."
        return f"{found}. Allowing for luck, that is between {crossing.low:g} and {crossing.high:g}."

    def remarks(self) -> list[str]:
        return [f"At {shown(step.value)}: {remark}" for step in self.steps for remark in step.changed.remarks]

    def table(self) -> list[list[str]]:
        """With its headings first."""
        rows = [["Value", "Battles", "Wins", "Draws", "Win rate", "95% interval"]]
        for step in self.played:
            counts = [f"{number:,}" for number in (step.battles, step.wins, step.draws)]
            rows.append(
                [shown(step.value), *counts, percent(step.rate), " to ".join(map(percent, step.interval))]
            )
        return rows

    def to_json(self) -> Json:
        crossing = self.crossing()
        return {
            "key": self.key,
            "change": self.words,
            "side": self.side,
            "sweep": [step.to_json() for step in self.steps],
            "crossing": crossing and crossing.value,
            "between": crossing and [crossing.low, crossing.high],
            "seed": self.matchup.seed,
        }
