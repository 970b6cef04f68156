"""The lab's background jobs. Each runs in a process of its own, so none can hold up a table."""

import multiprocessing
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from multiprocessing.connection import Connection
from pathlib import Path

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.server.access import limits
from hardpoint.server.lab_jobs.process import work
from hardpoint.server.lab_jobs.shelf import Shelf
from hardpoint.server.lab_jobs.status import Job
from hardpoint.server.refusals import Conflict, NotFound, TooFast

POLL_SECONDS = 0.1
GRACE_SECONDS = 120.0  # for a stopped job to write its report
LOST = "This job's report is damaged, or has been removed from the data folder. Resume it to make another."


class Jobs:
    """The host's are kept in `folder`, until newer ones crowd them out. Quick tests are only in memory."""

    def __init__(self, folder: Path) -> None:
        self._shelf = Shelf(folder)
        self._jobs = {job.id: job for job in self._shelf.jobs()}
        self._lock = threading.Lock()
        self._minders = ThreadPoolExecutor(limits.JOBS_RUNNING, "job")

    def add(self, job: Job) -> None:
        """A member's job takes the place of their last one."""
        with self._lock:
            for old in [old for old in self._jobs.values() if job.member and old.member == job.member]:
                self._drop(old)
            self._check_room()
            if job.kept:
                self._shelf.save(job)
            self._jobs[job.id] = job
        self._minders.submit(self._mind, job)

    def resume(self, job: Job) -> None:
        """Asking twice does no harm."""
        with self._lock:
            if not job.over or job.dropped:
                return
            if not job.status().can_resume:
                raise Conflict("Only a job that was stopped or cut off can be resumed.")
            self._check_room()
            self._shelf.save(replace(job, state="queued", error=""))
            job.state, job.cancelled, job.error, job.notice = "queued", False, "", ""
        self._minders.submit(self._mind, job)

    def newest_first(self) -> list[Job]:
        with self._lock:
            return list(reversed(self._jobs.values()))

    def find(self, job_id: str, member: str = "") -> Job:
        if (job := self._jobs.get(job_id)) is None or job.member != member:
            why = "A new test stops the last." if member else f"The lab keeps the last {limits.JOBS_KEPT}."
            raise NotFound(f"There is no such job. {why}")
        return job

    def file(self, job: Job, name: str) -> bytes:
        """Its "report", or its "rows"."""
        with self._lock:
            if not (job.has_report if name == "report" else job.has_rows):
                raise Conflict(f"This job has no {name}{'' if job.over else ' yet'}.")
            if content := self._shelf.file(job, name):
                return content
            if job.over:
                job.state, job.error = "failed", LOST
            job.has_rows, job.has_report = False, name != "report"
            raise Conflict(LOST)

    def cancel(self, job: Job) -> None:
        with self._lock:
            job.cancelled = True
            if job.state == "queued":
                self._end(job, {"state": "stopped"})

    def delete(self, job: Job) -> None:
        with self._lock:
            self._drop(job)

    def close(self) -> None:
        """Unfinished jobs are left as a kill would leave them."""
        for job in self.newest_first():
            job.dropped = True
        self._minders.shutdown(cancel_futures=True)

    def _check_room(self) -> None:
        if sum(not job.over for job in self._jobs.values()) >= (most := limits.JOBS_UNFINISHED):
            raise TooFast(f"The lab takes {most} jobs at a time. Wait for one, or stop it.")

    def _drop(self, job: Job) -> None:
        job.dropped = True
        self._jobs.pop(job.id, None)
        if job.kept:
            self._shelf.remove(job)

    def _mind(self, job: Job) -> None:
        with self._lock:
            if job.state != "queued" or job.dropped:
                return
            job.state = "running"
        last: Json = {"state": "failed", "error": "The job's process ended unexpectedly."}
        context = multiprocessing.get_context("spawn")  # a server has threads, so it must not fork
        try:
            ours, theirs = context.Pipe()
            journal = self._shelf.journal(job) if job.kept else None
            process = context.Process(target=work, args=[job.order, journal, job.library, theirs])
            with ours:
                with theirs:
                    process.start()
                try:
                    last = self._follow(job, ours)
                finally:
                    process.kill()  # its workers go with it
                    process.join()
        except (EOFError, OSError):
            last = {"state": "stopped"} if job.cancelled else last
        finally:
            with self._lock:  # only now that its journal is free can it be resumed
                self._end(job, last)

    def _follow(self, job: Job, pipe: Connection) -> Json:
        """Passes on the news, up to the last, which it returns."""
        deadline, asked = time.monotonic() + limits.JOB_SECONDS, False
        while not job.dropped:
            if pipe.poll(POLL_SECONDS):
                news: Json = pipe.recv()
                if "state" in news:
                    return news
                vars(job).update(news)
                if "set_up" in news:
                    self._keep_heading(job)
            late = time.monotonic() > deadline
            if asked and late:
                break
            if not asked and (job.cancelled or late):
                pipe.send("stop")
                deadline, asked = time.monotonic() + GRACE_SECONDS, True
        return {"state": "stopped"}

    def _keep_heading(self, job: Job) -> None:
        """So that it has its title even if it is cut off."""
        with self._lock, suppress(InputError):
            if job.kept and not job.dropped:
                self._shelf.save(job)

    def _end(self, job: Job, last: Json) -> None:
        if job.dropped:
            if job.kept and job.id not in self._jobs:  # Windows deletes no file that is open
                self._shelf.remove(job)
            return
        if files := last.pop("files", None):
            last |= {"has_report": True, "has_rows": "rows" in files}
        try:
            if job.kept:
                self._shelf.save(replace(job, **last), files)
        except InputError as error:
            last = {"state": "failed", "error": str(error)}
        self._prune(job)
        for key in sorted(last, key=lambda key: key == "state"):  # whoever sees it over sees its report
            setattr(job, key, last[key])

    def _prune(self, ended: Job) -> None:
        """The oldest of the others go. Quick tests are counted apart, so that they crowd out no report."""
        alike = [job for job in self._jobs.values() if job.over and job.kept == ended.kept]
        room = limits.JOBS_KEPT_BYTES - self._shelf.size(ended)
        for at, job in enumerate(reversed(alike), 2):
            room -= self._shelf.size(job)
            if at > limits.JOBS_KEPT or room < 0:
                self._drop(job)
