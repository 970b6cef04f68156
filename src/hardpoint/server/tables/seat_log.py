"""The log as one seat may see it, with a cursor that tells nothing about moves it cannot see."""

import json
from zlib import crc32

from hardpoint.base.json_types import Json
from hardpoint.engine.record import Move
from hardpoint.engine.referee import Referee, seen_by


class SeatLog:
    def __init__(self, seat: int | None) -> None:
        self._seat = seat
        self._read: list[Move] = []
        self.events: list[Json] = []
        self.moves: list[int] = []  # the move that each event belongs to
        self.shown: Referee | None = (
            None  # the battle as it was last played back, which the next goes on from
        )
        self._sums = [0]  # a running checksum, by which a cursor from before an undo is known

    def catch_up(self, moves: list[Move]) -> None:
        same = min(len(moves), len(self._read))
        while same and moves[same - 1] is not self._read[same - 1]:
            same -= 1
        while self.moves and self.moves[-1] >= same:
            del self.events[-1], self.moves[-1], self._sums[-1]
        for number in range(same, len(moves)):
            for event in seen_by(self._seat, moves[number].events):
                self.events.append(event)
                self.moves.append(number)
                self._sums.append(crc32(json.dumps(event, sort_keys=True).encode(), self._sums[-1]))
        self._read[same:] = moves[same:]

    @property
    def cursor(self) -> str:
        return f"{len(self.events)}.{self._sums[-1]}"

    def position(self, cursor: str) -> int | None:
        """How many lines the holder of `cursor` has, or None if some of them have been undone."""
        count = cursor.partition(".")[0]
        known = count.isdecimal() and int(count) < len(self._sums)
        return int(count) if known and cursor == f"{count}.{self._sums[int(count)]}" else None
