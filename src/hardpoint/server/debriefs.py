"""Debriefs under way and finished. Each is worked out in parts, in the worker processes."""

import logging
import threading
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache, partial
from typing import Any, TypeVar

from hardpoint.debrief import advice, chances, findings
from hardpoint.engine.record import Record
from hardpoint.engine.rules import Rules
from hardpoint.plugin.opening import read_record_bytes
from hardpoint.server.access import limits
from hardpoint.server.encoding import encode
from hardpoint.server.thinking.workers import BotWorkers

log = logging.getLogger("hardpoint")

T = TypeVar("T")

FAILED = "Part of this debrief could not be worked out. The server's log says why."


@lru_cache(maxsize=1)
def _opened(raw: bytes, names: tuple[str, ...]) -> tuple[Rules[Any, Any], Record]:
    rules, record = read_record_bytes(raw, "the record")
    rules.rename(list(names))
    return rules, record


def _part(raw: bytes, names: tuple[str, ...], work: Callable[..., T], *arguments: object) -> T:
    return work(*_opened(raw, names), *arguments)


class Debrief:
    """One finished battle's parts. A future that is done holds None if its part failed."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.survey: Future[findings.Survey | None] | None = None
        self.samples: list[Future[chances.Sample | None]] = []
        self.advice: dict[int, Future[advice.Advice | None]] = {}

    def parts(self) -> list[Future[Any]]:
        return [*([self.survey] if self.survey else []), *self.samples, *self.advice.values()]

    def has_failed(self) -> bool:
        return any(part.done() and part.result() is None for part in self.parts())

    def so_far(self) -> findings.Findings | None:
        surveyed = _ready(self.survey)
        if surveyed is None:
            return None
        samples = []
        for part in self.samples:
            if (sample := _ready(part)) is None:
                break
            samples.append(sample)
        advised = [found for part in self.advice.values() if (found := _ready(part)) is not None]
        return findings.assemble(surveyed, samples, advised)


def _ready(part: Future[T | None] | None) -> T | None:
    return part.result() if part is not None and part.done() else None


class Debriefs:
    """Nothing here waits for a worker. The page asks again, and each visit starts whatever is due."""

    def __init__(self, workers: BotWorkers) -> None:
        self._workers = workers
        self._kept: OrderedDict[object, Debrief] = OrderedDict()
        self._lock = threading.Lock()
        # A survey is quick and is all that a page needs to open, so it never queues behind the long parts.
        self._surveys = ThreadPoolExecutor(1)
        self._long_parts = ThreadPoolExecutor(limits.DEBRIEF_WORKERS)

    def visit(
        self, battle: str, rules: Rules[Any, Any], record: Record, seat: int
    ) -> tuple[findings.Findings | None, bool, str]:
        """What is known, whether there is more to come, and any problem. It sees to `seat`'s advice."""
        key = (battle, len(record.moves), names := tuple(rules.names))
        with self._lock:
            debrief = self._kept.setdefault(key, Debrief())
            self._kept.move_to_end(key)
            if len(self._kept) > limits.DEBRIEFS_KEPT:
                self._kept.popitem(last=False)

        @lru_cache
        def raw() -> bytes:
            header = record.header(rules.game, rules.setup_json())
            return encode({**header, "moves": [move.to_json() for move in record.moves]})

        def start(queue: ThreadPoolExecutor, work: Callable[..., T], *arguments: object) -> Future[T | None]:
            return queue.submit(self._run, battle, partial(_part, raw(), names, work, *arguments))

        with debrief.lock:
            if debrief.survey is None:
                debrief.survey = start(self._surveys, findings.survey)
            surveyed = _ready(debrief.survey)
            if surveyed is not None and seat not in debrief.advice:
                debrief.advice[seat] = start(self._long_parts, advice.advise, seat)
            if surveyed is not None and not debrief.samples:
                for point, seconds in zip(surveyed.points, chances.allowances(surveyed.points), strict=False):
                    debrief.samples.append(start(self._long_parts, chances.sample, point.place, seconds))
            working = any(not part.done() for part in debrief.parts())
            failed = debrief.has_failed()
            working = working or (surveyed is None and not failed)
            found = debrief.so_far()
        if failed and not working:
            with self._lock:
                self._kept.pop(key, None)  # so that another visit tries again
        return found, working, FAILED if failed else ""

    def _run(self, battle: str, task: Callable[[], T]) -> T | None:
        reply = self._workers.run(task, limits.DEBRIEF_PART_SECONDS)
        if isinstance(reply, str):
            log.warning("the debrief of battle %s: %s", battle, reply)
            return None
        return reply

    def close(self) -> None:
        """After the workers have closed, which ends the parts that are running."""
        for queue in (self._surveys, self._long_parts):
            queue.shutdown(cancel_futures=True)
