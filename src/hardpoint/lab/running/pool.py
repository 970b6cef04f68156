"""Worker processes on this machine.

Each has a pipe of its own. The standard pools share one, and hang if a worker is killed as it writes.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait

from hardpoint.lab.matchup import Fixture
from hardpoint.lab.running.batches import Halted, Played, WorkerDied, play_batch

MOST_ON_WINDOWS = 61
WAKE_SECONDS = 0.2


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@dataclass(eq=False)
class Ticket:
    batch: list[Fixture]
    played: Played | None = None
    lost: bool = False


class Worker:
    def __init__(self) -> None:
        try:
            self.pipe, theirs = multiprocessing.Pipe()
            self.process = multiprocessing.Process(target=_work, args=[theirs], daemon=True)
            self.process.start()
        except OSError as error:
            raise Halted(f"a worker cannot be started: {error.strerror}. Ask for fewer") from None
        theirs.close()
        self.ticket: Ticket | None = None

    def end(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


class Pool:
    """Workers are started as they are needed, and so replaced when they die."""

    batch_seconds = 0.1
    attempts = 3

    def __init__(self, size: int) -> None:
        self._size = min(size, MOST_ON_WINDOWS) if sys.platform == "win32" else size
        self._workers: list[Worker] = []
        self._queue: deque[Ticket] = deque()

    def width(self) -> int:
        return self._size

    def send(self, batch: list[Fixture]) -> Ticket:
        self._queue.append(ticket := Ticket(batch))
        return ticket

    def receive(self, ticket: Ticket) -> Played | None:
        self._deal()
        self._collect(WAKE_SECONDS if ticket.played is None and not ticket.lost else 0)
        if ticket.lost:
            raise WorkerDied
        return ticket.played

    def forget(self, tickets: list[Ticket]) -> None:
        self._queue = deque(ticket for ticket in self._queue if ticket not in tickets)
        for worker in [worker for worker in self._workers if worker.ticket in tickets]:
            self._dismiss(worker)

    def close(self) -> None:
        while self._workers:
            self._dismiss(self._workers[-1])

    def _collect(self, seconds: float) -> None:
        ready = wait([worker.pipe for worker in self._workers], seconds) if self._workers else []
        for worker in [worker for worker in self._workers if worker.pipe in ready]:
            try:
                played = worker.pipe.recv()
            except (EOFError, OSError):
                self._dismiss(worker)
            else:
                assert worker.ticket is not None
                worker.ticket.played, worker.ticket = played, None
        self._deal()

    def _deal(self) -> None:
        idle = [worker for worker in self._workers if worker.ticket is None]
        while self._queue and (idle or len(self._workers) < self._size):
            if not idle:
                idle.append(Worker())
                self._workers.append(idle[0])
            worker = idle.pop()
            worker.ticket = self._queue.popleft()
            try:
                worker.pipe.send(worker.ticket.batch)
            except OSError:
                self._dismiss(worker)

    def _dismiss(self, worker: Worker) -> None:
        self._workers.remove(worker)
        worker.end()
        if worker.ticket is not None:
            worker.ticket.lost = True


def _work(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    threading.Thread(target=_die_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            pipe.send(play_batch(pipe.recv()))


def _die_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
