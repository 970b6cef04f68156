"""The host's jobs on the disk. Each has a folder, with its order, its battles so far and its report."""

import gzip
import json
import re
import shutil
import zlib
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from pydantic import TypeAdapter

from hardpoint.base.errors import InputError
from hardpoint.base.files import write_atomically
from hardpoint.server.lab_jobs.orders import ORDERS
from hardpoint.server.lab_jobs.status import Job, JobStatus

VERSION = 1
STATUS = TypeAdapter(JobStatus)
FILES = {"report": "report.html.gz", "rows": "rows.csv.gz"}  # gzip's checksum shows up any damage
CUT_OFF = "The server stopped before this job ended."


class Shelf:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def jobs(self) -> list[Job]:
        """The oldest first. One that cannot be read is there too, as a failure that can be deleted."""
        found: list[Job] = []
        with suppress(OSError):
            ids = [it.name for it in self._folder.iterdir() if re.fullmatch("[0-9a-f]{16}", it.name)]
            found = [self._read(id) for id in ids]
        return sorted(found, key=lambda job: job.started)

    def journal(self, job: Job) -> Path:
        return self._folder / job.id / "battles.run"

    def save(self, job: Job, files: dict[str, bytes] | None = None) -> None:
        """The `files` are gzipped. Raises `InputError`."""
        folder = self._folder / job.id
        with suppress(OSError):  # writing says why
            self._folder.mkdir(0o700, exist_ok=True)
            folder.mkdir(exist_ok=True)
        for name, content in (files or {}).items():
            write_atomically(folder / FILES[name], content)
        order = job.order and job.order.model_dump(mode="json")
        stored = {"version": VERSION, "status": asdict(job.status()), "order": order}
        write_atomically(folder / "job.json", json.dumps(stored).encode())
        if job.state == "done":
            with suppress(OSError):
                self.journal(job).unlink()

    def file(self, job: Job, name: str) -> bytes:
        """Empty if it is lost or damaged."""
        try:
            return gzip.decompress((self._folder / job.id / FILES[name]).read_bytes())
        except (OSError, EOFError, zlib.error):
            return b""

    def size(self, job: Job) -> int:
        try:
            return sum(file.stat().st_size for file in (self._folder / job.id).iterdir())
        except OSError:
            return 0

    def remove(self, job: Job) -> None:
        shutil.rmtree(self._folder / job.id, ignore_errors=True)

    def _read(self, id: str) -> Job:
        cause = "is damaged"
        with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
            stored = json.loads((self._folder / id / "job.json").read_bytes())
            if stored["version"] == VERSION:
                return self._job(STATUS.validate_python({**stored["status"], "id": id}), stored["order"])
            cause = "was made by a newer Hardpoint"
        error = f"The file lab/{id}/job.json in the data folder {cause}."
        return Job("sim", "", "A job that cannot be read", id=id, started=0, state="failed", error=error)

    def _job(self, status: JobStatus, order: object) -> Job:
        job = Job(**vars(status))
        with suppress(ValueError, InputError):  # its report can still be read
            job.order = ORDERS[job.kind].model_validate(order)
        if not job.over:
            job.state, job.notice = "stopped", CUT_OFF
            with suppress(OSError), self.journal(job).open("rb") as lines:
                job.done = max(0, sum(line.endswith(b"\n") for line in lines) - 1)  # less the heading
        return job
