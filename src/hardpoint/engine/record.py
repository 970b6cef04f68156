"""A battle's history: each action with the rolls, events and checkpoints that followed it."""

from __future__ import annotations

from typing import Final

from hardpoint.base.json_types import Json
from hardpoint.engine.dice import Roll, Words
from hardpoint.engine.log import LogEntry
from hardpoint.engine.result import Result

FORMAT: Final = "hardpoint-record"
VERSION: Final = 2  # which added each move's edition


class Checkpoint:
    """Plain state at a moment when no step was pending, `rolls` rolls and `events` events into its move."""

    def __init__(self, rolls: int, events: int, dice: Words, state: Json, result: Result | None) -> None:
        self.rolls = rolls
        self.events = events
        self.dice = dice
        self.state = state
        self.result = result

    def to_json(self) -> Json:
        return {
            "rolls": self.rolls,
            "events": self.events,
            "dice": list(self.dice),
            "state": self.state,
            "result": None if self.result is None else self.result.to_json(),
        }


class Move:
    """An action and all that it set off. The first move of a record is the opening, and has no action.

    A move is `automatic` if it was forced, or passed under a standing order. Its `edition` is that of the
    game's rules when it was played.
    """

    def __init__(
        self, seat: int | None, action: Json | None, automatic: bool = False, edition: int = 1
    ) -> None:
        self.seat = seat
        self.action = action
        self.automatic = automatic
        self.edition = edition
        self.rolls: list[Roll] = []
        self.events: list[LogEntry] = []
        self.checkpoints: list[Checkpoint] = []

    def to_json(self) -> Json:
        extras: Json = {
            "automatic": self.automatic,
            "edition": self.edition if self.edition > 1 else None,
            "rolls": [list(roll) for roll in self.rolls],
            "events": [event.to_json() for event in self.events],
            "checkpoints": [checkpoint.to_json() for checkpoint in self.checkpoints],
        }
        present = {key: value for key, value in extras.items() if value}
        return {"seat": self.seat, "action": self.action, **present}


class Record:
    """Finished moves never change, so copies share them.

    `set_aside` keeps, as JSON, any stretch of moves that a corrected rule would no longer play.
    """

    def __init__(self, seed: int, moves: list[Move], set_aside: list[Json]) -> None:
        self.seed = seed
        self.moves = moves
        self.set_aside = set_aside

    def copy(self) -> Record:
        return Record(self.seed, self.moves.copy(), self.set_aside)

    def header(self, game: str, setup: Json) -> Json:
        """All of the record's JSON form but the moves."""
        return {
            "format": FORMAT,
            "version": VERSION,
            "game": game,
            "seed": str(self.seed),  # JavaScript would round a large number
            "setup": setup,
            "set_aside": self.set_aside,
        }
