"""The web application: the routes, the page, and errors as one sentence each."""

import mimetypes
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from functools import cache, partial
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from hardpoint.base.errors import IllegalAction, InputError
from hardpoint.base.json_types import Json
from hardpoint.base.models import explain
from hardpoint.server.access.guard import Guard
from hardpoint.server.access.hosting import Hosting
from hardpoint.server.access.limits import Throttles
from hardpoint.server.campaigns.desk import Desk
from hardpoint.server.campaigns.notices import tell_who_is_wanted
from hardpoint.server.club.challenges import Challenges
from hardpoint.server.club.leagues.organiser import Organiser
from hardpoint.server.club.members import Members
from hardpoint.server.club.notices.channels import Channel
from hardpoint.server.club.notices.outbox import Notices
from hardpoint.server.club.notices.turns import GRACE_SECONDS, Turns
from hardpoint.server.club.timekeeper import Timekeeper
from hardpoint.server.debriefs import Debriefs
from hardpoint.server.lab_jobs.jobs import Jobs
from hardpoint.server.long_odds import LongOdds
from hardpoint.server.openapi import describe
from hardpoint.server.refusals import Conflict, Refused
from hardpoint.server.routes import (
    battles,
    catalogue,
    debrief,
    health,
    lab,
    live,
    maps,
    orders,
    people,
    playing,
    printing,
    records,
    setting_up,
    sharing,
    trackers,
    workshop,
)
from hardpoint.server.routes.access import Reply, Services
from hardpoint.server.routes.campaigns import between_battles, keeping, miniatures
from hardpoint.server.routes.club import challenges, clocks, league_pages, leagues, members, notices, pages
from hardpoint.server.storage.database import Database
from hardpoint.server.storage.store import Store
from hardpoint.server.tables.battle_cache import BattleCache
from hardpoint.server.tables.connections import Connections
from hardpoint.server.thinking.own_bots import OwnBots
from hardpoint.server.upkeep.health import Health
from hardpoint.workshop.library import ChangedMeanwhile, InUse

STATIC = Path(__file__).with_name("static")
SUBJECTS = (
    battles, setting_up, playing, people, records, debrief, catalogue, live, lab, trackers, workshop, maps,
    printing,
    sharing,
    members, challenges, pages,
    clocks,
    leagues, league_pages,
    orders, notices,
    health,
    keeping, between_battles, miniatures,
)  # fmt: skip


@cache
def api_document() -> Json:
    return describe(subject.routes for subject in SUBJECTS)


class _App(FastAPI):
    def openapi(self) -> Json:
        return api_document()


def make_app(
    folder: Path,
    hosting: Hosting,
    now: Callable[[], float] = time.time,
    channels: Sequence[Channel] = (),
    grace: float = GRACE_SECONDS,
    own_bots: OwnBots | None = None,
) -> FastAPI:
    database, connections = Database(folder), Connections()
    battle_cache = BattleCache(Store(database, now), connections.announce, own_bots)
    club = Members(database, now)
    outbox = Notices(database, club, channels, hosting.address, now)
    Turns(outbox, grace).follow(battle_cache.store)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.timekeeper.open()
        battle_cache.open()
        app.state.leagues.open()
        outbox.open()
        yield
        await run_in_threadpool(outbox.close)
        await run_in_threadpool(app.state.leagues.close)
        await run_in_threadpool(app.state.timekeeper.close)
        await run_in_threadpool(app.state.jobs.close)
        await run_in_threadpool(app.state.long_odds.close)
        await run_in_threadpool(battle_cache.close)
        await run_in_threadpool(app.state.debriefs.close)
        database.close()

    app = _App(lifespan=lifespan, docs_url=None, redoc_url=None)
    app.state.services = Services(
        hosting,
        battle_cache,
        connections,
        Throttles(),
        club,
        Challenges(database, now),
        now,
        outbox,
        Desk(battle_cache),
    )
    battle_cache.store.campaigns.observers.append(partial(tell_who_is_wanted, outbox))
    app.state.health = Health(database)
    app.state.timekeeper = Timekeeper(battle_cache)
    app.state.leagues = Organiser(battle_cache, club, outbox)
    app.state.jobs = Jobs(folder / "lab")
    app.state.long_odds = LongOdds()
    app.state.debriefs = Debriefs(battle_cache.thinkers.workers)
    for subject in SUBJECTS:  # `include_router` would analyse every route again, for half a second
        app.router.routes.extend(subject.routes.routes)
    for error in (Refused, InputError, IllegalAction, RequestValidationError, ChangedMeanwhile, InUse):
        app.add_exception_handler(error, _refuse)

    @app.get("/", include_in_schema=False)
    def page() -> FileResponse:
        return FileResponse(STATIC / "index.html")

    mimetypes.add_type("text/javascript", ".js")  # Windows may have it as plain text
    app.mount("/static", StaticFiles(directory=STATIC))
    app.add_middleware(GZipMiddleware, minimum_size=20_000, compresslevel=3)
    app.add_middleware(Guard, hosting=hosting)
    return app


async def _refuse(request: Request, error: Exception) -> Reply:
    if isinstance(error, RequestValidationError):
        faults = error.errors()
        if faults[0]["type"] == "json_invalid":
            return Reply({"detail": f"the request: is not valid JSON: {faults[0]['ctx']['error']}"}, 422)
        for fault in faults:
            fault["loc"] = fault["loc"][1:] or fault["loc"]  # "name", and not "body, name"
        return Reply({"detail": explain(faults)}, 422)
    if isinstance(error, ChangedMeanwhile | InUse):
        error = Conflict(str(error))
    return Reply({"detail": str(error)}, error.status if isinstance(error, Refused) else 422)
