"""The processes for the ace and debriefs. Compiled code holds the GIL, so threads would stall a server."""

import json
import logging
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from hardpoint.base.json_types import Json
from hardpoint.bots.players import AceBot
from hardpoint.bots.search import Budget
from hardpoint.engine.battle import Battle
from hardpoint.engine.dice import Roll, Words
from hardpoint.engine.record import Checkpoint, Move, Record
from hardpoint.engine.replay import reopen
from hardpoint.engine.rules import Rules
from hardpoint.plugin.registry import find_game
from hardpoint.server.access import limits

log = logging.getLogger("hardpoint")

T = TypeVar("T")

ATTEMPTS = 2
POLL_SECONDS = 0.1
NICENESS = 5  # the people at the tables come first


@dataclass(frozen=True)
class Question:
    """A seat's decision, with the battle as its last checkpoint and the moves since: all plain data."""

    seat: int
    version: int
    seed: int
    game: str
    setup: str
    dice: Words
    state: Json
    # Each move's seat, action, edition and rolls. The first is the rest of the checkpoint's own move.
    moves: list[tuple[int | None, Json | None, int, list[Roll]]]
    unhurried: bool = False  # the answer takes the full time, since a quick one would show that it was easy


def question_of(rules: Rules[Any, Any], record: Record, seat: int, version: int, seed: int) -> Question:
    first = max(number for number, move in enumerate(record.moves) if move.checkpoints)
    checkpoint = record.moves[first].checkpoints[-1]
    moves = [(move.seat, move.action, move.edition, move.rolls) for move in record.moves[first:]]
    moves[0] = (None, None, record.moves[first].edition, record.moves[first].rolls[checkpoint.rolls :])
    setup = json.dumps(rules.setup_json())
    return Question(seat, version, seed, rules.game, setup, checkpoint.dice, checkpoint.state, moves)


def answer(question: Question, seconds: float) -> Json:
    moves = [Move(seat, action, edition=edition) for seat, action, edition, _ in question.moves]
    for move, (*_, rolls) in zip(moves, question.moves, strict=True):
        move.rolls = rolls
    moves[0].checkpoints.append(Checkpoint(0, 0, question.dice, question.state, None))
    battle = Battle(reopen(_rules(question.game, question.setup), Record(0, moves, [])).referee)
    return AceBot(question.seed, Budget(seconds=seconds)).choose(battle, question.seat).to_json()


@lru_cache(maxsize=16)
def _rules(game: str, setup: str) -> Rules[Any, Any]:
    return find_game(game).reopen(json.loads(setup))


def _work(pipe: Connection) -> None:
    """It ends when the server does, since the pipe then closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    with suppress(EOFError, OSError):
        while True:
            task = pipe.recv()
            try:
                reply = task()
            except Exception as error:  # a fault in one battle must not stop the thinking for others
                reply = f"{type(error).__name__}: {error}"
            pipe.send(reply)


class Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")  # a server has threads, so it must not fork
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=_work, args=[theirs], daemon=True)
        with theirs:
            self.process.start()
        self.rested_at = time.monotonic()

    def ask(self, task: Callable[[], T], seconds: float, closing: threading.Event) -> T | str:
        """Its answer, or what went wrong. Raises `EOFError` or `OSError` if the process gives neither."""
        self._pipe.send(task)
        deadline = time.monotonic() + seconds + limits.WORKER_GRACE_SECONDS
        while not self._pipe.poll(POLL_SECONDS):
            if closing.is_set() or time.monotonic() > deadline:
                raise TimeoutError
        self.rested_at = time.monotonic()
        reply: T | str = self._pipe.recv()
        return reply

    def end(self) -> None:
        self.process.kill()
        self.process.join()
        self._pipe.close()


class BotWorkers:
    """Started as they are needed. Any thread may ask, and waits for its own answer."""

    def __init__(self) -> None:
        self.idle: list[Worker] = []
        self._places = threading.Semaphore(limits.BOT_WORKERS)
        self._asking = 0
        self._lock = threading.Lock()
        self._closing = threading.Event()

    def think(self, question: Question) -> Json | None:
        """None if the ace has failed, or the server is stopping."""
        due = time.monotonic() + limits.THINKING_SECONDS
        with self._lock:
            self._asking += 1
        try:
            with self._places:
                # In a crowd each thinks for less, so that an answer still comes in about the usual time.
                share = min(1.0, limits.BOT_WORKERS / self._asking)
                return self._try(question, limits.THINKING_SECONDS * share)
        finally:
            with self._lock:
                self._asking -= 1
            if question.unhurried:
                self._closing.wait(max(0.0, due - time.monotonic()))

    def _try(self, question: Question, seconds: float) -> Json | None:
        reply = self.run(partial(answer, question, seconds), seconds)
        if isinstance(reply, str):
            log.warning("the veteran stands in for the ace: %s", reply)
            return None
        return reply

    def run(self, task: Callable[[], T], seconds: float) -> T | str | None:
        """The answer of a task that can be pickled, or what went wrong. None if the server is stopping."""
        for attempt in range(ATTEMPTS):
            if self._closing.is_set():
                return None
            with suppress(EOFError, OSError):
                return self._ask(task, seconds, fresh=attempt > 0)
        return "its process keeps stopping"

    def _ask(self, task: Callable[[], T], seconds: float, fresh: bool) -> T | str:
        with self._lock:
            rested = self.idle.pop() if self.idle and not fresh else None
        worker = rested or Worker()
        try:
            reply = worker.ask(task, seconds, self._closing)
        except (EOFError, OSError):
            worker.end()
            raise
        with self._lock:
            self.idle.append(worker)
        if self._closing.is_set():
            self.retire(0.0)
        return reply

    def retire(self, idle_seconds: float) -> None:
        with self._lock:
            old = [one for one in self.idle if time.monotonic() - one.rested_at >= idle_seconds]
            self.idle = [one for one in self.idle if one not in old]
        for worker in old:
            worker.end()

    def close(self) -> None:
        self._closing.set()
        self.retire(0.0)
