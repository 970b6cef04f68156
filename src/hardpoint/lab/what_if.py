"""The same battles with and without a change. Each pair shares its seed, and the intervals are paired."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.base.models import key_spelling
from hardpoint.engine.result import TURN_LIMIT
from hardpoint.lab import values
from hardpoint.lab.matchup import Matchup
from hardpoint.lab.outcome import Outcome
from hardpoint.lab.running.runner import Runner
from hardpoint.lab.statistics import paired_interval
from hardpoint.plugin.registry import find_game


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

    def __init__(self, before: Matchup, after: Matchup, battles: int) -> None:
        self.before, self.after, self.battles = before, after, battles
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

    def to_json(self) -> Json:
        return {
            "battles": self.pairs,
            "wins": [shift.to_json() for shift in self.wins],
            "seat_wins": [shift.to_json() for shift in self.seat_wins],
            "draws": self.draws.to_json(),
            "turn_limit": self.turn_limit.to_json(),
            "differing": self.differing,
            "seed": self.before.seed,
        }

    def _add(self, old: Outcome, new: Outcome) -> None:
        for number in range(len(self.wins)):
            self.wins[number].add(old.won_by(number), new.won_by(number))
            self.seat_wins[number].add(number in old.winners, number in new.winners)
        self.draws.add(not old.winners, not new.winners)
        self.turn_limit.add(old.reason == TURN_LIMIT, new.reason == TURN_LIMIT)
        self.differing += old != new


def apply_change(
    arranged: Callable[[Mapping[str, Any]], Matchup], settings: Mapping[str, Any], key: str, new: object
) -> tuple[Matchup, Matchup, str]:
    """The matchups before and after, and the change in words. `key` is a setting, or names a value."""
    before = arranged(settings)
    if (setting := key_spelling(key)) in find_game(before.game).settings.model_fields:
        others = {name: value for name, value in settings.items() if key_spelling(name) != setting}
        after, words = arranged({**others, setting: new}), f"{setting} is {shown(new)}"
    else:
        after, label, olds = values.changed(before, key, new)
        words = f"{label} is {shown(new)}, not {' or '.join(map(shown, olds))}"
    if len(after.bots) != len(before.bots):
        raise InputError("--change: the battles cannot be paired if the number of players changes")
    if after.setups == before.setups:
        raise InputError(f"--change: {key} is {shown(new)} already")
    return before, after, words


def shown(value: object) -> str:
    """As `--change` would take it."""
    if isinstance(value, bool | list):
        return json.dumps(value, ensure_ascii=False)
    return "unset" if value is None else f"{value:g}" if isinstance(value, float) else str(value)
