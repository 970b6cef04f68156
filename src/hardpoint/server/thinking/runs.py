"""A worker plays the quick bots' next moves on a copy, and the table then takes their choices from it.

The table plays every move itself, and takes a choice only in the position for which it was made. So a
wrong guess at what happens between two choices costs time, and nothing else.
"""

import logging
import os
import threading
import time
from dataclasses import dataclass
from functools import partial

from hardpoint.base.errors import IllegalAction
from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action
from hardpoint.engine.dice import Roll
from hardpoint.engine.record import Move
from hardpoint.plugin.registry import find_game
from hardpoint.server.access import limits
from hardpoint.server.tables import autoplay
from hardpoint.server.tables.table import Table
from hardpoint.server.tables.table_state import TableState
from hardpoint.server.thinking.questions import Position, position_of
from hardpoint.server.thinking.workers import Pool

log = logging.getLogger("hardpoint")

NICENESS = 10
RUN_SECONDS = 0.2  # of processor time, after which the table sees what there is, and another has its turn

Played = tuple[int | None, Json | None, list[Roll]]


@dataclass(frozen=True)
class Choice:
    action: Json
    after: int  # so many of the run's moves
    opening: bool  # it answers the decision at which the run began
    kind: str
    seconds: float


@dataclass(frozen=True)
class Foreseen:
    moves: list[Played]
    choices: dict[tuple[int, int], Choice]  # by the seat and its version


def kind_of(table: Table) -> str:
    """Choices of one kind take about the same time."""
    return f"{table.game.id} {type(table.under_way().decision).__name__}"


def _played(moves: list[Move]) -> list[Played]:
    return [(move.seat, move.action, move.rolls) for move in moves]


def foresee(position: Position, table_state: TableState) -> Foreseen:
    _load(position.game)
    began, referee = time.process_time(), position.open()
    table = Table("", find_game(position.game), referee.rules, table_state, referee)
    first, opening, now = len(table.record.moves), referee.decision, time.process_time()
    deadline = now + max(RUN_SECONDS, now - began)  # a large battle is slow to open
    choices: dict[tuple[int, int], Choice] = {}

    def choose(table: Table, seat: int) -> Action | None:
        asked = time.process_time()
        if choices and asked > deadline:
            return None
        action = autoplay.own_choice(table, seat)
        choices[seat, table.seats[seat].version] = Choice(
            action.to_json(),
            len(table.record.moves) - first,
            table.under_way().decision is opening,
            kind_of(table),
            time.process_time() - asked,
        )
        return action

    autoplay.play_on(table, limits.WORKER_GRACE_SECONDS / 2, choose)
    return Foreseen(_played(table.record.moves[first:]), choices)


def _load(game: str) -> None:
    _ = find_game(game).table, find_game(game).bots


class Run:
    """Asked for at one position of a stored table."""

    def __init__(self, table: Table) -> None:
        self.task = partial(foresee, position_of(table.under_way()), table.table_state.twin())
        self.foreseen = Foreseen([], {})
        self._first, self._last = len(table.record.moves), table.record.moves[-1]
        self._decision = table.under_way().decision

    def choice(self, table: Table, seat: int) -> Action | None:
        found, moves = self.foreseen.choices.get((seat, table.seats[seat].version)), table.record.moves
        if found is None or len(moves) < self._first or moves[self._first - 1] is not self._last:
            return None
        actual, foreseen = _played(moves[self._first :]), self.foreseen.moves[: found.after]
        decision = table.under_way().decision
        if found.opening and decision is self._decision and decision and decision.is_simultaneous():
            # What the others have written meanwhile is hidden from this seat.
            actual, foreseen = ([move for move in each if move[0] == seat] for each in (actual, foreseen))
        if actual != foreseen:
            return None
        try:
            return table.check(seat, found.action)
        except IllegalAction:
            return None


class Runners(Pool):
    """They only compute, so there is one for each core."""

    def __init__(self) -> None:
        super().__init__(NICENESS)
        self._places = threading.Semaphore(min(limits.BOT_WORKERS, os.cpu_count() or 1))
        self._loaded: dict[str, bool] = {}  # by game. False while a worker is still loading it

    def play(self, run: Run) -> None:
        with self._places:
            reply = self.run(run.task, RUN_SECONDS)
        if isinstance(reply, str):
            log.warning("a bot plays in the server's own process: %s", reply)
        elif reply is not None:
            run.foreseen = reply

    def is_ready(self, game: str) -> bool:
        return self._loaded.get(game, False)

    def prepare(self, game: str) -> None:
        """A worker takes seconds to start, so this does not wait for it."""

        def load() -> None:
            with self._places:
                self._loaded[game] = self.run(partial(_load, game), 0.0) is None

        if game not in self._loaded:
            self._loaded[game] = False
            threading.Thread(target=load, daemon=True).start()

    def retire(self, idle_seconds: float) -> None:
        had = bool(self.idle)
        super().retire(idle_seconds)
        if had and not self.idle:
            self._loaded.clear()
