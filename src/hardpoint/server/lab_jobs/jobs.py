"""The lab's background jobs. Each runs in a process of its own, so none can hold up a table."""

import multiprocessing
import secrets
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, fields
from multiprocessing.connection import Connection
from typing import Literal

from typing_extensions import TypedDict

from hardpoint.lab.report.markup import Markup
from hardpoint.server.access import limits
from hardpoint.server.lab_jobs.process import RankOrder, SimOrder, work
from hardpoint.server.refusals import NotFound, TooFast

POLL_SECONDS = 0.1
GRACE_SECONDS = 120.0  # for a stopped job to write its report


class Totals(TypedDict):
    battles: int
    wins: list[int]
    side_wins: list[int]
    intervals: list[tuple[float, float]]
    side_intervals: list[tuple[float, float]]
    draws: int
    # These are known only to a job that writes a report.
    length_unit: str
    lengths: list[int]  # the 10th, 50th and 90th percentiles
    endings: list[tuple[str, int]]  # the commonest first


class Crash(TypedDict):
    seed: int
    fault: str


@dataclass
class JobStatus:
    kind: Literal["sim", "rank"]
    game: str
    title: str
    entrants: list[str]
    total: int
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    state: Literal["queued", "running", "done", "stopped", "failed"] = "queued"
    done: int = 0
    result: Totals | None = None  # a simulation's, so far
    crashes: list[Crash] = field(default_factory=list)
    error: str = ""
    has_report: bool = False


@dataclass
class Job(JobStatus):
    member: str = ""  # whose it is, if not the host's
    report: Markup | None = None
    rows: bytes = b""
    cancelled: bool = False  # it is to stop, and report what it has
    dropped: bool = False  # it is to stop at once

    @property
    def over(self) -> bool:
        return self.state not in ("queued", "running")

    def status(self) -> JobStatus:
        return JobStatus(*(getattr(self, shown.name) for shown in fields(JobStatus)))


class Jobs:
    """They are kept in memory, until the server stops or newer ones crowd them out."""

    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}
        self._lock = threading.Lock()
        self._minders = ThreadPoolExecutor(limits.JOBS_RUNNING, "job")

    def add(self, job: Job, order: SimOrder | RankOrder) -> None:
        """A member's job takes the place of their last one."""
        with self._lock:
            for old in [old for old in self._jobs.values() if job.member and old.member == job.member]:
                self._jobs.pop(old.id).dropped = True
            finished = sorted(
                (old for old in self._jobs.values() if old.over), key=lambda old: not old.member
            )
            if len(self._jobs) - len(finished) >= (most := limits.JOBS_UNFINISHED):
                raise TooFast(f"The lab takes {most} jobs at a time. Wait for one, or stop it.")
            if len(self._jobs) >= limits.JOBS_KEPT:
                del self._jobs[finished[0].id]
            self._jobs[job.id] = job
        self._minders.submit(self._mind, job, order)

    def newest_first(self) -> list[Job]:
        with self._lock:
            return list(reversed(self._jobs.values()))

    def find(self, job_id: str, member: str = "") -> Job:
        if (job := self._jobs.get(job_id)) is None or job.member != member:
            kept = f"The server keeps the last {limits.JOBS_KEPT}, until it stops."
            raise NotFound(f"There is no such job. {kept}")
        return job

    def cancel(self, job: Job) -> None:
        with self._lock:
            job.cancelled = True
            if job.state == "queued":
                job.state = "stopped"

    def delete(self, job: Job) -> None:
        with self._lock:
            job.dropped = True
            self._jobs.pop(job.id, None)

    def close(self) -> None:
        for job in self.newest_first():
            self.delete(job)
        self._minders.shutdown(cancel_futures=True)

    def _mind(self, job: Job, order: SimOrder | RankOrder) -> None:
        with self._lock:
            if job.over or job.dropped:
                return
            job.state = "running"
        context = multiprocessing.get_context("spawn")  # a server has threads, so it must not fork
        try:
            ours, theirs = context.Pipe()
            process = context.Process(target=work, args=[order, theirs])
            with ours:
                with theirs:
                    process.start()
                try:
                    _follow(job, ours)
                finally:
                    process.kill()  # its workers go with it
                    process.join()
        except (EOFError, OSError):
            job.error = "" if job.cancelled else "The job's process ended unexpectedly."
        finally:
            if not job.over:
                job.state = "failed" if job.error else "stopped"


def _follow(job: Job, pipe: Connection) -> None:
    deadline, asked = time.monotonic() + limits.JOB_SECONDS, False
    while not (job.over or job.dropped):
        if pipe.poll(POLL_SECONDS):
            news = pipe.recv()
            for key in sorted(news, key=lambda key: key == "state"):  # whoever sees it over sees its report
                setattr(job, key, news[key])
        late = time.monotonic() > deadline
        if asked and late:
            return
        if not asked and not job.over and (job.cancelled or late):
            pipe.send("stop")
            deadline, asked = time.monotonic() + GRACE_SECONDS, True
