"""The processes for bots and debriefs. Threads would hold the interpreter lock, and stall the server."""

import gc
import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import TypeVar

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.server.access import limits
from hardpoint.server.thinking.questions import Question, answer

log = logging.getLogger("hardpoint")

T = TypeVar("T")

ATTEMPTS = 2
POLL_SECONDS = 0.1
NICENESS = 5  # the people at the tables come first


def _work(pipe: Connection, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(niceness)
    if sys.platform == "linux":
        with suppress(OSError):  # or on waking it may oust the server's thread, which holds up all the others
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
    gc.set_threshold(20_000, 20, 20)
    with suppress(EOFError, OSError):
        while True:
            task = pipe.recv()
            try:
                reply = task()
            except Exception as error:  # a fault in one battle must not stop the thinking for others
                reply = str(error) if isinstance(error, InputError) else f"{type(error).__name__}: {error}"
            pipe.send(reply)


def _end_with_the_server() -> None:
    """A task that hangs would never see the pipe close."""
    if (server := multiprocessing.parent_process()) is not None:
        server.join()
        os._exit(0)


class Worker:
    def __init__(self, niceness: int = NICENESS) -> None:
        context = multiprocessing.get_context("spawn")  # a server has threads, so it must not fork
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=_work, args=[theirs, niceness], daemon=True)
        with theirs:
            self.process.start()
        self.rested_at = time.monotonic()

    def ask(self, task: Callable[[], T], seconds: float, closing: threading.Event) -> T | str:
        """Its answer, or what went wrong. Raises `EOFError` or `OSError` if the process gives neither."""
        self._pipe.send(task)
        deadline = time.monotonic() + seconds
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


class Pool:
    """Workers that are started as they are needed. Any thread may ask, and waits for its own answer."""

    def __init__(self, niceness: int = NICENESS) -> None:
        self.idle: list[Worker] = []
        self._niceness = niceness
        self._lock = threading.Lock()
        self._closing = threading.Event()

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
        worker = rested or Worker(self._niceness)
        try:
            reply = worker.ask(task, seconds + limits.WORKER_GRACE_SECONDS, self._closing)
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


class BotWorkers(Pool):
    """For the expert and the ace."""

    def __init__(self) -> None:
        super().__init__()
        self._places = threading.Semaphore(limits.BOT_WORKERS)
        self._asking = 0

    def think(self, question: Question) -> Json | None:
        """None if the bot has failed, or the server is stopping."""
        with self._lock:
            self._asking += 1
        try:
            with self._places:
                # In a crowd each thinks for less, so that an answer still comes in about the usual time.
                seconds = limits.THINKING_SECONDS * min(1.0, limits.BOT_WORKERS / self._asking)
                reply = self.run(partial(answer, question, seconds), seconds)
        finally:
            with self._lock:
                self._asking -= 1
        if isinstance(reply, str):
            log.warning("the veteran stands in for the %s: %s", question.player, reply)
            return None
        return reply
