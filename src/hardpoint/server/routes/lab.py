"""The lab in the page: its studies as background jobs. Members have only quick tests."""

from typing import Annotated, Literal

from fastapi import Depends, Request, Response
from typing_extensions import TypedDict

from hardpoint.content.sources import confinement
from hardpoint.lab.matchup import DEFAULT_BOT, run_seed
from hardpoint.lab.report.markup import STYLE_SHEET, Markup, page
from hardpoint.plugin.registry import find_game
from hardpoint.server.access import limits
from hardpoint.server.lab_jobs import offers
from hardpoint.server.lab_jobs.jobs import Jobs
from hardpoint.server.lab_jobs.orders import Kind, Match, Optimize, Order, Price, Rank, Sim, Study, WhatIf
from hardpoint.server.lab_jobs.status import Job, JobStatus
from hardpoint.server.lab_jobs.studies import check_size, prepare
from hardpoint.server.refusals import Forbidden
from hardpoint.server.routes.access import Asker, Author, Caller, Host, file_of, game_in_path, router

routes = router("page")


class Lab(TypedDict):
    limits: dict[Literal["battles", "entrants", "minutes", "kept"], float]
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
    return {
        "limits": {
            "battles": limits.JOB_BATTLES,
            "entrants": limits.JOB_ENTRANTS,
            "minutes": limits.JOB_SECONDS / 60,
            "kept": limits.JOBS_KEPT,
        },
        "jobs": [job.status() for job in jobs.newest_first() if job.kept],
    }


@routes.get("/lab/games/{game_id}")
def describe_games_lab(game_id: str, host: Host) -> offers.GameLab:
    return offers.game_lab(game_in_path(game_id))


@routes.get("/lab/report.css", include_in_schema=False)
def style_sheet(caller: Asker) -> Response:
    caller.count_as_stranger()
    return Response(STYLE_SHEET.read_bytes(), media_type="text/css")


@routes.post("/lab/entrants")
def list_entrants(body: Study, host: Host) -> list[offers.Candidate]:
    """Each of the game's units, as a ranking in this scenario would take it."""
    return offers.candidates(body)


@routes.post("/lab/price/wares")
def list_wares(body: Study, host: Host) -> list[offers.Priceable]:
    return offers.priceables(body)


@routes.post("/lab/what-if/values")
def list_values(body: Match, host: Host) -> list[offers.Changeable]:
    return offers.changeables(body)


@routes.post("/lab/rank/values")
def list_ranked_values(body: Rank, host: Host) -> list[offers.Changeable]:
    return offers.changeables(body)


@routes.post("/lab/sim")
def start_simulation(body: Sim, request: Request, author: Author) -> JobStatus:
    job = _test("sim", body, author, body.bots)
    vars(job).update(prepare(body).heading())
    return _start(job, request.app.state.jobs)


@routes.post("/lab/what-if")
def start_what_if(body: WhatIf, jobs: HostsJobs) -> JobStatus:
    job = _job("what-if", body)
    vars(job).update(prepare(body).heading())
    return _start(job, jobs)


# Setting up any of the next three can take seconds, so that too is left to the job.


@routes.post("/lab/rank")
def start_ranking(body: Rank, jobs: HostsJobs) -> JobStatus:
    size = len(body.forces)
    check_size(body.battles * size * (size - 1) // 2)
    for force in body.forces:
        find_game(body.game).check(force, body.settings, allow_paths=False)
    return _start(_job("rank", body, f"{size} forces, ranked"), jobs)


@routes.post("/lab/price")
def start_pricing(body: Price, request: Request, author: Author) -> JobStatus:
    if _owner(author) and len(body.units) != 1:
        raise Forbidden("A member prices one unit at a time.")
    return _start(_test("price", body, author, [body.bot], "Fair prices"), request.app.state.jobs)


@routes.post("/lab/optimize")
def start_search(body: Optimize, jobs: HostsJobs) -> JobStatus:
    return _start(_job("optimize", body, "The best design"), jobs)


def _job(kind: Kind, order: Order, title: str = "") -> Job:
    order.seed = run_seed(order.seed)
    return Job(kind, find_game(order.game).id, title, order=order)


def _test(kind: Kind, order: Sim | Price, author: Caller, bots: list[str], title: str = "") -> Job:
    """A job that may be a quick test, as a member's always is."""
    if member := _owner(author):
        if order.battles > (most := limits.MEMBER_JOB_BATTLES) or set(bots) - {DEFAULT_BOT}:
            raise Forbidden(f"A member's test is of up to {most} battles between veterans.")
        author.services.throttles.starting.spend(member)
        order.keep = False
    job = _job(kind, order, title)
    job.kept, job.member, job.library = order.keep, member, confinement()
    return job


def _start(job: Job, jobs: Jobs) -> JobStatus:
    jobs.add(job)
    return job.status()


@routes.get("/lab/jobs/{job}")
def see_job(found: OwnJob) -> JobStatus:
    return found.status()


@routes.post("/lab/jobs/{job}/cancel")
def cancel_job(found: OwnJob, request: Request) -> JobStatus:
    """It goes on just long enough to report the battles played so far."""
    request.app.state.jobs.cancel(found)
    return found.status()


@routes.post("/lab/jobs/{job}/resume")
def resume_job(job: str, jobs: HostsJobs) -> JobStatus:
    jobs.resume(found := jobs.find(job))
    return found.status()


@routes.delete("/lab/jobs/{job}")
def delete_job(found: OwnJob, request: Request) -> None:
    request.app.state.jobs.delete(found)


@routes.get("/lab/jobs/{job}/report")
def see_report(job: str, jobs: HostsJobs) -> dict[Literal["html"], str]:
    return {"html": jobs.file(jobs.find(job), "report").decode()}


@routes.get("/lab/jobs/{job}/page", **file_of("text/html"))
def download_page(job: str, jobs: HostsJobs) -> Response:
    report = Markup(jobs.file(found := jobs.find(job), "report").decode())
    return _download(page(found.title, report).encode(errors="replace"), "text/html")


@routes.get("/lab/jobs/{job}/csv", **file_of("text/csv"))
def download_rows(job: str, jobs: HostsJobs) -> Response:
    return _download(jobs.file(jobs.find(job), "rows"), "text/csv")


def _download(content: bytes, kind: str) -> Response:
    return Response(content, media_type=kind, headers={"Content-Disposition": "attachment"})
