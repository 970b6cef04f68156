"""Playing a matchup's battles on every core. They come back in order, whatever the number of workers."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Generator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing

from hardpoint.lab.matchup import Matchup
from hardpoint.lab.outcome import Crash, Outcome, outcome

Outcomes = Generator[Outcome | Crash, None, None]
Batch = tuple[list[Outcome | Crash], float]  # and the seconds that it took

BATCH_SECONDS = 0.1  # long enough to hide the cost of sending it, short enough for Ctrl-C
BATCHES_AHEAD = 4  # for each worker
MOST_RESTARTS = 3
MOST_ON_WINDOWS = 61


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def outcomes(matchup: Matchup, numbers: range, workers: int) -> Outcomes:
    """Only a few batches are ever held at once. If a worker is killed, its battles are played again."""
    workers = min(workers, len(numbers), MOST_ON_WINDOWS if sys.platform == "win32" else workers)
    if workers <= 1:
        yield from (outcome(matchup, number) for number in numbers)
        return
    restarts = 0
    while numbers:
        try:
            with closing(_pooled(matchup, numbers, workers)) as played:
                for one in played:
                    numbers, restarts = numbers[1:], 0
                    yield one
        except BrokenProcessPool:
            restarts += 1
            if restarts > MOST_RESTARTS:
                seed = matchup.battle_seed(numbers[0])
                raise RuntimeError(
                    f"workers keep dying at or after battle {numbers[0]} (seed {seed})"
                ) from None


def _pooled(matchup: Matchup, numbers: range, workers: int) -> Outcomes:
    pending: deque[Future[Batch]] = deque()
    size = 1
    pool = ProcessPoolExecutor(workers, initializer=_start_worker)
    try:
        while numbers or pending:
            while numbers and len(pending) < workers * BATCHES_AHEAD:
                pending.append(pool.submit(_play, matchup, numbers[:size]))
                numbers = numbers[size:]
            played, seconds = pending.popleft().result()
            size = max(1, min(2 * size, int(len(played) * BATCH_SECONDS / max(seconds, 1e-6))))
            yield from played
    finally:
        pool.shutdown(cancel_futures=True)


def _play(matchup: Matchup, numbers: range) -> Batch:
    began = time.perf_counter()
    return [outcome(matchup, number) for number in numbers], time.perf_counter() - began


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
