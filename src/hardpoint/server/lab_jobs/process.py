"""A lab job as its own process runs it. It sends news down a pipe, and stops when anything comes back."""

import _thread
import gzip
import os
import signal
import threading
import time
from contextlib import ExitStack, closing, suppress
from multiprocessing.connection import Connection
from pathlib import Path

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.content.confinement import Confined
from hardpoint.content.sources import confined_to
from hardpoint.lab.matchup import Fixture
from hardpoint.lab.running.journal import Entry, Journal
from hardpoint.lab.running.pool import cores
from hardpoint.lab.running.runner import Runner
from hardpoint.server.access import limits
from hardpoint.server.lab_jobs.orders import Order
from hardpoint.server.lab_jobs.studies import prepare

NEWS_SECONDS = 0.25
NICENESS = 10  # a table's bots come first
PLAYED_AGAIN = "Some of the earlier battles were played again: their content has changed, or they were lost."


class MendedJournal(Journal):
    """Nobody can edit its file from the page, so whatever no longer fits is cut off and played again."""

    def __init__(self, file: Path, seed: int | None) -> None:
        self.mended = False
        try:
            super().__init__(str(file), seed)
        except InputError:
            file.unlink()
            super().__init__(str(file), seed)
            self.mended = True
        self.room = limits.JOB_JOURNAL_BYTES - file.stat().st_size

    def recall(self, fixture: Fixture) -> Entry | None:
        place = self._file.tell()
        try:
            return super().recall(fixture)
        except InputError:
            self._file.truncate(place)
            self._reading, self.mended = False, True
            return None


def work(order: Order, file: Path | None, library: Confined | None, pipe: Connection) -> None:
    """Each message is a dictionary of the job's fields that have changed. Only the last has its state."""
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with suppress(KeyboardInterrupt, OSError), ExitStack() as stack:
        if library is not None:
            stack.enter_context(confined_to(library))
        journal = None
        if file is not None:
            with suppress(InputError, OSError):  # it can still be played, if not resumed
                journal = stack.enter_context(closing(MendedJournal(file, order.seed)))
        runner = stack.enter_context(Runner(max(1, cores() - 1), journal=journal))
        threading.Thread(target=_listen, args=[pipe], daemon=True).start()
        try:
            last = _play(order, runner, pipe)
        except InputError as error:
            last = {"state": "failed", "error": str(error)}
        except Exception as error:
            last = {"state": "failed", "error": f"{type(error).__name__}: {error}"}
        pipe.send({**last, "notice": PLAYED_AGAIN if journal and journal.mended else ""})


def _listen(pipe: Connection) -> None:
    try:
        while True:
            pipe.recv()
            _thread.interrupt_main()
    except (EOFError, OSError):  # the server has gone
        os._exit(1)


def _play(order: Order, runner: Runner, pipe: Connection) -> Json:
    study, sent_at = prepare(order), 0.0

    def show(done: int) -> None:
        nonlocal sent_at
        if time.monotonic() - sent_at >= NEWS_SECONDS:
            sent_at = time.monotonic()
            pipe.send({"done": done, **study.findings()})

    pipe.send(study.heading())
    runner.show = show
    study.run(runner)
    if runner.done:  # or a job that was resumed and stopped at once would forget what it had
        pipe.send({"done": runner.done, **study.findings()})
    last: Json = {
        "state": "failed" if runner.failure else "stopped" if runner.stopped else "done",
        "error": runner.failure,
        "crashes": [{"seed": crash.seed, "fault": crash.fault} for _, crash in runner.first_crashes],
    }
    if (report := study.report(runner)) is not None:
        files = {"report": report.encode(errors="replace"), "rows": study.rows.getvalue()}
        last["design"] = study.design()
        last["files"] = {name: gzip.compress(content, 6) for name, content in files.items() if content}
    return last
