"""The lab in the page: simulations and rankings as background jobs. Members have only quick tests."""

from dataclasses import replace
from typing import Annotated, Literal

from fastapi import Depends, Request, Response
from pydantic import Field
from typing_extensions import TypedDict

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.lab.matchup import DEFAULT_BOT, SURVEYED, Watch, arrange, run_seed
from hardpoint.lab.pricing.entrants import LeftOut, admit
from hardpoint.lab.report.markup import STYLE_SHEET, Markup, page
from hardpoint.lab.simulation import COARSEST, FINEST, Simulation
from hardpoint.plugin.registry import find_game, from_each_game
from hardpoint.server.access import limits
from hardpoint.server.lab_jobs.jobs import Job, Jobs, JobStatus
from hardpoint.server.lab_jobs.process import RankOrder, SimOrder
from hardpoint.server.refusals import Conflict, Forbidden
from hardpoint.server.routes.access import Asker, Author, Body, Caller, Host, file_of, router
from hardpoint.server.tables.table_setup import player_named

routes = router("page")

MOST_SEATS = 16
LARGEST_SEED = 2**53 - 1  # JavaScript would round a larger one


class Study(Body):
    game: str
    scenario: str | Json | None = None
    settings: Json = {}
    seed: int | None = Field(None, ge=0, le=LARGEST_SEED)


class Sim(Study):
    forces: list[str | Json] = Field([], max_length=MOST_SEATS)
    bots: list[str] = Field([], max_length=MOST_SEATS)
    battles: int = Field(200, ge=1, le=limits.JOB_BATTLES)
    until: float | None = Field(None, ge=FINEST, le=COARSEST)
    report: bool = True


class Rank(Study):
    forces: list[str | Json] = Field(min_length=2, max_length=limits.JOB_ENTRANTS)
    bot: str = DEFAULT_BOT
    battles: int = Field(20, ge=1, le=limits.JOB_BATTLES, description="For each pair.")


class Candidate(TypedDict):
    id: str
    name: str
    cost: float | None
    refusal: str  # why it cannot be ranked, if it cannot


class Lab(TypedDict):
    limits: dict[Literal["battles", "entrants", "minutes"], float]
    settings: dict[str, Json]
    jobs: list[JobStatus]


async def _jobs(request: Request, host: Host) -> Jobs:
    jobs: Jobs = request.app.state.jobs
    return jobs


HostsJobs = Annotated[Jobs, Depends(_jobs)]


def _owner(author: Caller) -> str:
    return "" if author.is_host else author.me.id


def _own_job(job: str, request: Request, author: Author) -> Job:
    jobs: Jobs = request.app.state.jobs
    return jobs.find(job, _owner(author))


OwnJob = Annotated[Job, Depends(_own_job)]


@routes.get("/lab")
def describe_lab(jobs: HostsJobs) -> Lab:
    minutes = limits.JOB_SECONDS / 60
    return {
        "limits": {"battles": limits.JOB_BATTLES, "entrants": limits.JOB_ENTRANTS, "minutes": minutes},
        "settings": from_each_game(lambda game: dict(game.tools.simulation_settings))[0],
        "jobs": [job.status() for job in jobs.newest_first() if not job.member],
    }


@routes.get("/lab/report.css", include_in_schema=False)
def style_sheet(caller: Asker) -> Response:
    caller.count_as_stranger()
    return Response(STYLE_SHEET.read_bytes(), media_type="text/css")


@routes.post("/lab/sim")
def start_simulation(body: Sim, request: Request, author: Author) -> JobStatus:
    bots, seed = [player_named(name, ()) for name in body.bots], body.seed
    if member := _owner(author):
        if body.battles > limits.MEMBER_JOB_BATTLES or set(bots) - {DEFAULT_BOT}:
            raise Forbidden(
                f"A member's test is of up to {limits.MEMBER_JOB_BATTLES} battles between veterans."
            )
        author.services.throttles.starting.spend(member)
    matchup = arrange(body.game, body.scenario, body.forces, bots, body.settings, seed, allow_paths=False)
    watch = Watch(surveyed=SURVEYED if body.report and not member else 0)
    simulation = Simulation(replace(matchup, detailed=body.report, watch=watch), body.battles, body.until)
    title = " v ".join(simulation.side_names())
    job = Job("sim", matchup.game, title, simulation.side_names(), simulation.most, member=member)
    request.app.state.jobs.add(job, SimOrder(simulation, body.settings, bool(member)))
    return job.status()


@routes.post("/lab/entrants")
def list_entrants(body: Study, host: Host) -> list[Candidate]:
    """Each of the game's units, as a ranking in this scenario would take it."""
    game = find_game(body.game)
    ids = [unit.id for unit in game.units()]
    admitted = admit(game, body.scenario, ids, body.settings, allow_paths=False)
    return [
        {"id": id, "name": one.name, "cost": None, "refusal": one.reason}
        if isinstance(one, LeftOut)
        else {"id": id, "name": one.name, "cost": one.cost, "refusal": ""}
        for id, one in zip(ids, admitted, strict=True)
    ]


@routes.post("/lab/rank")
def start_ranking(body: Rank, jobs: HostsJobs) -> JobStatus:
    game, bot, size = find_game(body.game), player_named(body.bot, ()), len(body.forces)
    total = body.battles * size * (size - 1) // 2
    if total > limits.JOB_BATTLES:
        too_many = f"That makes {total:,} battles, and a job's limit is {limits.JOB_BATTLES:,}."
        raise InputError(f"{too_many} `hardpoint rank` has no limit.")
    names = [game.check(force, body.settings, allow_paths=False).name for force in body.forces]
    job = Job("rank", game.id, f"{size} forces, ranked", names, total)
    seed = run_seed(body.seed)
    jobs.add(job, RankOrder(game.id, body.scenario, body.forces, bot, body.settings, seed, body.battles))
    return job.status()


@routes.get("/lab/jobs/{job}")
def see_job(found: OwnJob) -> JobStatus:
    return found.status()


@routes.post("/lab/jobs/{job}/cancel")
def cancel_job(job: str, jobs: HostsJobs) -> JobStatus:
    """It goes on just long enough to report the battles played so far."""
    jobs.cancel(found := jobs.find(job))
    return found.status()


@routes.delete("/lab/jobs/{job}")
def delete_job(found: OwnJob, request: Request) -> None:
    request.app.state.jobs.delete(found)


@routes.get("/lab/jobs/{job}/report")
def see_report(job: str, jobs: HostsJobs) -> dict[Literal["html"], str]:
    return {"html": _report(jobs.find(job))}


@routes.get("/lab/jobs/{job}/page", **file_of("text/html"))
def download_page(job: str, jobs: HostsJobs) -> Response:
    found = jobs.find(job)
    return _download(page(found.title, _report(found)).encode(errors="replace"), "text/html")


@routes.get("/lab/jobs/{job}/csv", **file_of("text/csv"))
def download_rows(job: str, jobs: HostsJobs) -> Response:
    _report(found := jobs.find(job))
    return _download(found.rows, "text/csv")


def _report(job: Job) -> Markup:
    if job.report is None:
        raise Conflict(f"This job has no report{'' if job.over else ' yet'}.")
    return job.report


def _download(content: bytes, kind: str) -> Response:
    return Response(content, media_type=kind, headers={"Content-Disposition": "attachment"})
