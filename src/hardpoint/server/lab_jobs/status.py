"""A job, and what the page is told of it."""

import secrets
import time
from dataclasses import dataclass, field, fields
from typing import Literal

from typing_extensions import TypedDict

from hardpoint.base.json_types import Json
from hardpoint.content.confinement import Confined
from hardpoint.server.lab_jobs.orders import Kind, Order


class Totals(TypedDict):
    battles: int
    wins: list[int]
    side_wins: list[int]
    intervals: list[tuple[float, float]]
    side_intervals: list[tuple[float, float]]
    draws: int
    # These are known only if the order asked for a report.
    length_unit: str
    lengths: list[int]  # the 10th, 50th and 90th percentiles
    endings: list[tuple[str, int]]  # the commonest first


class FairPrice(TypedDict):
    name: str
    cost: float
    price: float | None  # only if the battles bound it on both sides
    low: float
    high: float | None
    verdict: str


class Crash(TypedDict):
    seed: int
    fault: str


@dataclass
class JobStatus:
    kind: Kind
    game: str
    title: str
    entrants: list[str] = field(default_factory=list)
    total: int = 0
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    started: float = field(default_factory=time.time)
    state: Literal["queued", "running", "done", "stopped", "failed"] = "queued"
    set_up: bool = False  # its order has been found sound
    done: int = 0
    # What it has found so far, by its kind.
    result: Totals | None = None
    prices: list[FairPrice] = field(default_factory=list)
    scenario: str = ""  # in which the prices hold
    design: Json | None = None
    crashes: list[Crash] = field(default_factory=list)
    error: str = ""
    notice: str = ""
    has_report: bool = False
    has_rows: bool = False
    can_resume: bool = False


@dataclass
class Job(JobStatus):
    order: Order | None = None  # None if it was stored and cannot be read
    kept: bool = True  # or else it is a quick test, of which nothing is stored
    member: str = ""  # whose it is, if not the host's
    library: Confined | None = None  # the member's
    cancelled: bool = False  # it is to stop, and report what it has
    dropped: bool = False  # it is to stop at once

    @property
    def over(self) -> bool:
        return self.state not in ("queued", "running")

    def status(self) -> JobStatus:
        status = JobStatus(*(getattr(self, shown.name) for shown in fields(JobStatus)))
        status.can_resume = self.kept and self.order is not None and status.state in ("stopped", "failed")
        return status
