"""Backups while the server runs. The files' names say when the next is due, so a restart puts none off."""

import logging
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from hardpoint.server.storage.backups.series import dated

log = logging.getLogger("hardpoint")

LOOK_SECONDS = 60.0
RETRY_SECONDS = 600.0
LONGEST_SECONDS = 3600.0


@dataclass(frozen=True)
class Schedule:
    series: Path
    hours: float
    keep: int


class ScheduledBackups:
    def __init__(self, folder: Path, schedule: Schedule, now: Callable[[], float] = time.time) -> None:
        self._folder = folder
        self._schedule = schedule
        self._now = now
        self._failed_at: float | None = None

    def problem(self) -> str:
        return "" if self._failed_at is None else "The last backup failed: the log says why."

    def is_due(self) -> bool:
        now, every = self._now(), self._schedule.hours * 3600
        if self._failed_at is not None:
            return abs(now - self._failed_at) >= min(RETRY_SECONDS, every)
        return not any(0 <= now - made < every for made in dated(self._schedule.series))

    def make(self) -> None:
        """In a process of its own: a backup opens and closes the database's file, which drops our locks."""
        series, keep = self._schedule.series.absolute(), self._schedule.keep
        command = [sys.executable, "-m", "hardpoint", "backup", str(series), f"--keep={keep}"]
        try:
            done = subprocess.run(
                [*command, f"--data={self._folder}"],
                capture_output=True,
                text=True,
                errors="replace",
                timeout=LONGEST_SECONDS,
                check=True,
            )
        except (OSError, subprocess.SubprocessError) as error:
            log.error("The backup failed: %s", str(getattr(error, "stderr", None) or error).strip())
            self._failed_at = self._now()
            return
        self._failed_at = None
        log.info("%s", done.stdout.strip())
        if done.stderr:
            log.warning("%s", done.stderr.strip())

    @contextmanager
    def running(self) -> Iterator[None]:
        stopped = threading.Event()

        def watch() -> None:
            while not stopped.is_set():
                if self.is_due():
                    self.make()
                stopped.wait(min(LOOK_SECONDS, max(1.0, self._schedule.hours * 360)))

        threading.Thread(target=watch, daemon=True).start()
        try:
            yield
        finally:
            stopped.set()
