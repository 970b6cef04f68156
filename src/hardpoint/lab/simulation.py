"""One matchup played many times: the totals, and the detail that a report shows."""

from collections import Counter, defaultdict
from collections.abc import Callable

from hardpoint.base.english import capitalised
from hardpoint.base.json_types import Json
from hardpoint.engine.result import TURN_LIMIT
from hardpoint.lab.fielded import fielded
from hardpoint.lab.labels import numbered
from hardpoint.lab.matchup import Fixture, Matchup
from hardpoint.lab.outcome import DRAW, Crash, Outcome, Watched
from hardpoint.lab.running.runner import Runner
from hardpoint.lab.statistics import battles_needed, half_width, percentile, wilson
from hardpoint.lab.watching.overview import Overview
from hardpoint.plugin.registry import find_game

Listener = Callable[[Fixture, Outcome | Crash], None]

FINEST, COARSEST = 0.0001, 0.25  # of the precisions that can be asked for


class Tally:
    """Running totals. Every member of a winning team scores a win, and a crash counts only as a crash."""

    def __init__(self, seats: int) -> None:
        self.battles = 0
        self.wins = [0] * seats  # by entrant
        self.seat_wins = [0] * seats
        self.draws = 0
        self.turn_limit = 0
        self.decisions = 0
        self.crashed = 0

    def add(self, outcome: Outcome | Crash) -> None:
        if isinstance(outcome, Crash):
            self.crashed += 1
            return
        self.battles += 1
        for seat in outcome.winners:
            self.wins[outcome.seating[seat]] += 1
            self.seat_wins[seat] += 1
        self.draws += not outcome.winners
        self.turn_limit += outcome.reason == TURN_LIMIT
        self.decisions += outcome.decisions

    def to_json(self) -> Json:
        return {
            "battles": self.battles,
            "wins": self.wins,
            "intervals": [list(wilson(won, self.battles)) for won in self.wins],
            "draws": self.draws,
            "turn_limit": self.turn_limit,
            "decisions": self.decisions,
            "seat_wins": self.seat_wins,
            "crashed": self.crashed,
        }


class Simulation:
    """A side is an entrant, or a seat if the entrants are all alike. `until` is an interval's half-width."""

    def __init__(self, matchup: Matchup, battles: int | None, until: float | None = None) -> None:
        self.matchup = matchup
        self.until = until
        self.fielded = fielded(matchup)
        seats = len(matchup.bots)
        enough = None if until is None else battles_needed(until) + seats
        self.most = min(limit for limit in (battles, enough) if limit is not None)
        self.tally = Tally(seats)
        self.length_unit = "round" if find_game(matchup.game).tools.round_event else "decision"
        self.lengths: defaultdict[int, Counter[int]] = defaultdict(Counter)  # by winning side
        self.endings: Counter[str] = Counter()
        self.damage: Counter[tuple[int, str]] = Counter()  # by side and weapon
        self.overview = Overview()
        self._examples: dict[tuple[int, int], int] = {}  # the first battle of each winner and length

    def run(self, runner: Runner, *listeners: Listener | None) -> None:
        for fixture, outcome in runner.play((self.matchup, number) for number in range(self.most)):
            self.tally.add(outcome)
            if self.matchup.detailed and isinstance(outcome, Outcome):
                self._note(outcome)
            for listener in filter(None, listeners):
                listener(fixture, outcome)
            if (outcome.number + 1) % len(self.matchup.bots) == 0 and self.precise:  # all have sat everywhere
                return

    @property
    def precise(self) -> bool:
        """Only the intervals' width decides when to stop, never who is ahead."""
        if self.until is None:
            return False
        wins = self.tally.wins + ([] if self.matchup.forces_move else self.tally.seat_wins)
        return all(half_width(won, self.tally.battles) <= self.until for won in wins)

    def side_names(self) -> list[str]:
        """By whatever tells them apart: their forces, their bots, or both."""
        forces, bots = self.matchup.forces(0), self.matchup.bots
        if len(set(bots)) == 1:
            return list(forces)
        if self.matchup.forces_move:
            return [f"{force} ({bot})" for force, bot in zip(forces, bots, strict=True)]
        return numbered([capitalised(bot) for bot in bots])

    def sides(self, number: int) -> list[int]:
        """The side in each seat of a battle."""
        return self.matchup.seating(0 if self.matchup.by_seat else number)

    def side_wins(self) -> list[int]:
        return self.tally.seat_wins if self.matchup.by_seat else self.tally.wins

    def typical(self) -> dict[int, int]:
        """For each winning side, and for DRAW, the number of a battle of the median length."""
        sides = sorted(self.lengths, key=lambda side: (side == DRAW, side))
        return {side: self._examples[side, percentile(self.lengths[side], 0.5)] for side in sides}

    def to_json(self) -> Json:
        aim = {} if self.until is None else {"until": self.until, "precise": self.precise}
        sides = [side.to_json() for side in self.fielded]
        return {**self.tally.to_json(), "seed": self.matchup.seed, "fielded": sides, **aim}

    def _note(self, outcome: Outcome) -> None:
        sides = self.sides(outcome.number)
        winner = min((sides[seat] for seat in outcome.winners), default=DRAW)
        length = outcome.rounds if self.length_unit == "round" else outcome.decisions
        self.lengths[winner][length] += 1
        self._examples.setdefault((winner, length), outcome.number)
        self.endings[outcome.reason] += 1
        for seat, weapon, points in outcome.damage:
            self.damage[sides[seat], weapon] += points
        if isinstance(outcome, Watched) and outcome.survey is not None:
            self.overview.add(outcome, outcome.survey, sides)
