"""What every study plays its battles through. If the run is stopped, the stream of outcomes just ends."""

import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from itertools import chain, groupby
from typing import Self

from hardpoint.lab.matchup import Fixture
from hardpoint.lab.outcome import Crash, Outcome
from hardpoint.lab.running.batches import Backend, Halted, Stream, play_in_order
from hardpoint.lab.running.journal import Entry, Journal
from hardpoint.lab.running.pool import Pool

CRASHES_KEPT = 20


class Runner:
    """One worker means this process. Inside `with`, Ctrl-C stops the run between two outcomes."""

    def __init__(
        self, workers: int = 1, backend: Backend | None = None, journal: Journal | None = None
    ) -> None:
        self.backend = backend or (Pool(workers) if workers > 1 else None)
        self.journal = journal
        self.show: Callable[[int], None] = lambda done: None
        self.done = 0
        self.interrupted = False
        self.failure = ""  # why no more could be played
        self.notices: tuple[str, ...] = ()  # those of the latest matchup
        self.crashed = 0
        self.first_crashes: list[tuple[Fixture, Crash]] = []
        self._in_battle = False
        self._handles_ctrl_c = False

    @property
    def stopped(self) -> bool:
        return self.interrupted or bool(self.failure)

    def __enter__(self) -> Self:
        in_charge = threading.current_thread() is threading.main_thread()
        self._handles_ctrl_c = in_charge and signal.getsignal(signal.SIGINT) is signal.default_int_handler
        if self._handles_ctrl_c:
            signal.signal(signal.SIGINT, self._interrupt)
        return self

    def __exit__(self, *_: object) -> None:
        try:
            if self.backend is not None:
                self.backend.close()
        finally:
            if self._handles_ctrl_c:
                signal.signal(signal.SIGINT, signal.default_int_handler)

    def play(self, fixtures: Iterable[Fixture]) -> Stream:
        """Each fixture with its outcome, in the order given."""
        with closing(self._outcomes(iter(fixtures))) as outcomes:
            while not self.stopped and (played := self._next(outcomes)) is not None:
                self.done += 1
                self.notices = played[0][0].notices
                if isinstance(played[1], Crash):
                    self.crashed += 1
                    if len(self.first_crashes) < CRASHES_KEPT:
                        self.first_crashes.append((played[0], played[1]))
                yield played
                self.show(self.done)

    def _next(self, outcomes: Stream) -> tuple[Fixture, Outcome | Crash] | None:
        try:
            return next(outcomes, None)
        except KeyboardInterrupt:
            self.interrupted = True
        except Halted as error:
            self.failure = str(error)
        return None

    def _outcomes(self, fixtures: Iterator[Fixture]) -> Stream:
        if self.journal is None:
            yield from self._fresh(fixtures)
            return
        unplayed: list[Fixture] = []
        stored = _stored(self.journal, fixtures, unplayed)
        for serving, group in groupby(stored, lambda pair: pair[1].serves(pair[0])):
            if serving:
                yield from ((fixture, entry.battle) for fixture, entry in group)
            else:
                yield from self._fresh(fixture for fixture, _ in group)
        with closing(self._fresh(chain(unplayed, fixtures))) as fresh:
            for fixture, played in fresh:
                self.journal.keep(fixture, played)
                yield fixture, played

    def _fresh(self, fixtures: Iterator[Fixture]) -> Stream:
        if self.backend is None:
            return ((fixture, self._play_here(fixture)) for fixture in fixtures)
        return play_in_order(self.backend, fixtures, lambda: self.interrupted)

    def _play_here(self, fixture: Fixture) -> Outcome | Crash:
        try:
            self._in_battle = True
            return fixture[0].outcome(fixture[1])
        finally:
            self._in_battle = False

    def _interrupt(self, *_: object) -> None:
        """Breaks off a battle, but never the counting of one. A second Ctrl-C breaks off anything."""
        again, self.interrupted = self.interrupted, True
        if self._in_battle or again:
            raise KeyboardInterrupt


def _stored(
    journal: Journal, fixtures: Iterator[Fixture], unplayed: list[Fixture]
) -> Iterator[tuple[Fixture, Entry]]:
    """The first fixture that the journal lacks ends it, and is put in `unplayed`."""
    for fixture in fixtures:
        if (entry := journal.recall(fixture)) is None:
            unplayed.append(fixture)
            return
        yield fixture, entry
