"""The same battles with and without some changes. Each pair shares its seed, and the intervals are paired."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from hardpoint.base.english import listed, percent
from hardpoint.base.json_types import Json
from hardpoint.engine.result import TURN_LIMIT
from hardpoint.lab.changes import Arranger, with_changes
from hardpoint.lab.fielded import fielded
from hardpoint.lab.outcome import Outcome
from hardpoint.lab.running.runner import Runner
from hardpoint.lab.statistics import paired_interval, points


@dataclass
class Shift:
    """How often something happened in each run, and in how many pairs it happened in only one."""

    before: int = 0
    gained: int = 0
    lost: int = 0
    pairs: int = 0

    def add(self, before: bool, after: bool) -> None:
        self.pairs += 1
        self.before += before
        self.gained += after and not before
        self.lost += before and not after

    @property
    def after(self) -> int:
        return self.before + self.gained - self.lost

    @property
    def difference(self) -> float:
        return (self.gained - self.lost) / max(1, self.pairs)

    @property
    def interval(self) -> tuple[float, float]:
        return paired_interval(self.gained, self.lost, self.pairs)

    def to_json(self) -> Json:
        counts = {"before": self.before, "after": self.after}
        return {**counts, "difference": self.difference, "interval": list(self.interval)}


class Comparison:
    """A pair with a crash in it counts in nothing."""

    def __init__(
        self,
        arranged: Arranger,
        settings: Mapping[str, Any],
        changes: Mapping[str, Any],
        battles: int,
        *,
        as_given: bool = False,
    ) -> None:
        self.before = before = arranged(settings)
        self.after, words, self.remarks = with_changes(arranged, settings, changes, as_given=as_given)
        self.words = listed(list(words.values()))
        self.settings, self.battles, self.most = settings, battles, 2 * battles
        self.wins = [Shift() for _ in before.bots]  # by entrant
        self.seat_wins = [Shift() for _ in before.bots]
        self.draws, self.turn_limit = Shift(), Shift()
        self.differing = 0  # pairs that were not the same battle

    @property
    def pairs(self) -> int:
        return self.draws.pairs

    def run(self, runner: Runner) -> None:
        both = (self.before, self.after)
        played = runner.play((matchup, number) for number in range(self.battles) for matchup in both)
        for (_, old), (_, new) in zip(played, played, strict=False):
            if isinstance(old, Outcome) and isinstance(new, Outcome):
                self._add(old, new)

    def shifts(self) -> list[tuple[str, Shift]]:
        before = self.before
        entrants = [] if before.by_seat else list(zip(before.entrant_names(), self.wins, strict=True))
        seats = zip(before.seat_names(), self.seat_wins, strict=True)
        return [*entrants, *seats, ("Draws", self.draws), ("Turn limit", self.turn_limit)]

    def table(self) -> list[list[str]]:
        """With its headings first."""
        rows = [["", "Before", "After", "Difference", "95% interval"]]
        for name, shift in self.shifts():
            rates = [percent(times / self.pairs) for times in (shift.before, shift.after)]
            rows.append([name, *rates, points(shift.difference), " to ".join(map(points, shift.interval))])
        return rows

    def finding(self) -> str:
        name, shift = self.shifts()[0]
        low, high = shift.interval
        moved = f"{points(shift.difference)} points ({points(low)} to {points(high)})"
        return f"The win rate of {name} moves by {moved}{', which luck could explain' * (low <= 0 <= high)}."

    def to_json(self) -> Json:
        both = {"before": self.before, "after": self.after}
        return {
            "change": self.words,
            "battles": self.pairs,
            "wins": [shift.to_json() for shift in self.wins],
            "seat_wins": [shift.to_json() for shift in self.seat_wins],
            "draws": self.draws.to_json(),
            "turn_limit": self.turn_limit.to_json(),
            "differing": self.differing,
            "fielded": {when: [side.to_json() for side in fielded(it)] for when, it in both.items()},
            "remarks": self.remarks,
            "seed": self.before.seed,
        }

    def _add(self, old: Outcome, new: Outcome) -> None:
        for number in range(len(self.wins)):
            self.wins[number].add(old.won_by(number), new.won_by(number))
            self.seat_wins[number].add(number in old.winners, number in new.winners)
        self.draws.add(not old.winners, not new.winners)
        self.turn_limit.add(old.reason == TURN_LIMIT, new.reason == TURN_LIMIT)
        self.differing += old != new
