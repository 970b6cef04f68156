"""Work is rationed by the veteran's choices and not by the clock, so a record always has the same debrief."""

import json
import math
from typing import Any

from hardpoint.engine.actions import Action
from hardpoint.engine.dice import Dice
from hardpoint.engine.record import Record
from hardpoint.plugin.game import AnyGame


class OutOfEffort(Exception):
    pass


def size_of(record: Record) -> int:
    """Of a checkpoint from the middle of the battle."""
    states = [point.state for move in record.moves for point in move.checkpoints]
    return len(json.dumps(states[len(states) // 2]))


class Meter:
    """The game's veteran, which counts what it has `spent`, roughly in seconds of the pure build."""

    def __init__(self, game: AnyGame, record: Record, pace: int, limit: float = math.inf) -> None:
        self._veteran = game.bots.veteran
        self._cost = max(1.0, size_of(record) / game.tools.pace.size) / pace
        self._limit = limit
        self.choices = 0

    @property
    def spent(self) -> float:
        return self.choices * self._cost

    def spend(self, choices: int = 1) -> None:
        self.choices += choices
        if self.spent > self._limit:
            raise OutOfEffort

    def __call__(self, view: Any, options: list[Action], dice: Dice) -> Action:
        self.spend()
        return self._veteran(view, options, dice)
