"""Dealing battles out in batches and collecting them in order. Both back ends run on this."""

import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, Protocol

from hardpoint.lab.matchup import Fixture
from hardpoint.lab.outcome import Crash, Outcome

Played = tuple[list[Outcome | Crash], float]  # and the seconds that it took
Stream = Generator[tuple[Fixture, Outcome | Crash], None, None]

BATCHES_AHEAD = 4  # for each worker

_one_at_a_time = threading.Lock()


class WorkerDied(Exception):
    """A batch was lost with the worker that held it."""


class Halted(Exception):
    """No more battles can be played. The message says why."""


class Backend(Protocol):
    batch_seconds: float  # long enough to hide the cost of sending a batch
    attempts: int  # at a battle on its own, before it is blamed for its workers' deaths

    def width(self) -> int:
        """How many batches can be played at once."""

    def send(self, batch: list[Fixture]) -> Any:
        """Returns a ticket at once."""

    def receive(self, ticket: Any) -> Played | None:
        """Waits a moment for the batch. Raises `WorkerDied` or `Halted`."""

    def forget(self, tickets: list[Any]) -> None: ...

    def close(self) -> None: ...


def play_batch(batch: list[Fixture]) -> Played:
    """What a worker runs. Its threads, if it has several, take turns: they share the games' caches."""
    with _one_at_a_time:
        began = time.perf_counter()
        return [matchup.outcome(number) for matchup, number in batch], time.perf_counter() - began


def play_in_order(backend: Backend, fixtures: Iterator[Fixture], interrupted: Callable[[], bool]) -> Stream:
    """Only a few batches are ever held at once, however many fixtures there are."""
    pending: deque[tuple[list[Fixture], Any]] = deque()
    size = 1

    def receive(ticket: Any) -> Played:
        while (played := backend.receive(ticket)) is None:
            if interrupted():  # raised here, and not by the signal in the midst of a back end's affairs
                raise KeyboardInterrupt
        return played

    def play_alone(fixture: Fixture) -> Outcome | Crash:
        """With nothing else under way, so that a battle which kills its worker is told from the rest."""
        for _ in range(backend.attempts):
            with suppress(WorkerDied):
                return receive(backend.send([fixture]))[0][0]
        return fixture[0].crash(fixture[1], "every worker that played it died")

    try:
        while True:
            while len(pending) < backend.width() * BATCHES_AHEAD and (batch := list(islice(fixtures, size))):
                pending.append((batch, backend.send(batch)))
            if not pending:
                return
            batch, ticket = pending[0]
            try:
                played, seconds = receive(ticket)
            except WorkerDied:
                backend.forget([ticket for _, ticket in pending])
                later = [batch for batch, _ in islice(pending, 1, None)]
                pending.clear()
                yield from ((fixture, play_alone(fixture)) for fixture in batch)
                pending.extend((batch, backend.send(batch)) for batch in later)
                continue
            pending.popleft()
            size = max(1, min(2 * size, int(len(played) * backend.batch_seconds / max(seconds, 1e-6))))
            yield from zip(batch, played, strict=True)
    finally:
        backend.forget([ticket for _, ticket in pending])
