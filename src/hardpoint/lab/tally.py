"""Running totals, which take the same memory however many battles are played."""

from hardpoint.base.json_types import Json
from hardpoint.engine.result import TURN_LIMIT
from hardpoint.lab.outcome import Crash, Outcome
from hardpoint.lab.statistics import wilson


class Tally:
    """Every member of a winning team scores a win. A crashed battle counts only as a crash."""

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
