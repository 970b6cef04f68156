"""Who is asking, and the parts that every route shares."""

import os
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import wraps
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute
from fastapi.security import HTTPBearer
from pydantic import BaseModel

from hardpoint.base.errors import InputError
from hardpoint.content.sources import confined_to, confinement, id_of, stock_only
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.registry import find_game
from hardpoint.server.access import limits
from hardpoint.server.access.guard import bearer
from hardpoint.server.access.hosting import KEY_FILE, KEY_VARIABLE, Hosting, hashed
from hardpoint.server.access.limits import Throttles
from hardpoint.server.bodies import Body as Body
from hardpoint.server.campaigns.desk import Desk
from hardpoint.server.club import members as club
from hardpoint.server.club.challenges import Challenges
from hardpoint.server.club.libraries import library_of
from hardpoint.server.club.notices.outbox import Notices
from hardpoint.server.encoding import encode
from hardpoint.server.refusals import Conflict, Forbidden, NotFound, NoToken
from hardpoint.server.tables.battle_cache import BattleCache, CachedBattle
from hardpoint.server.tables.connections import Connections
from hardpoint.server.tables.table import Table

SEAT_MARK = "~"


@dataclass(frozen=True)
class Services:
    """One running server."""

    hosting: Hosting
    battle_cache: BattleCache
    connections: Connections
    throttles: Throttles
    members: club.Members
    challenges: Challenges
    now: Callable[[], float]
    notices: Notices
    desk: Desk


class Reply(JSONResponse):
    def render(self, content: Any) -> bytes:
        encoded = encode(content, default=str)
        if (library := confinement()) is None:
            return encoded
        return encoded.replace(encode(f"{library.folder}{os.sep}")[1:-1], b"")  # verdicts name their files


class Versioned(Body):
    version: int


class Problem(BaseModel):
    detail: str


class Route(APIRoute):
    """Encodes what a function returns as it stands. Its type is for mypy and `openapi`, and costs no time."""

    def __init__(self, path: str, endpoint: Callable[..., object], **options: Any) -> None:
        @wraps(endpoint)
        def reply(**arguments: object) -> Response:
            content = endpoint(**arguments)
            return content if isinstance(content, Response) else Reply(content)

        options["response_model"] = None
        super().__init__(path, reply, **options)


def router(tag: str) -> APIRouter:
    """Routes tagged "public" are a promise. The others serve the page, and change with it."""
    problems: Any = {status: {"model": Problem} for status in (400, 401, 403, 404, 409, 413, 422, 429, 507)}
    return APIRouter(prefix="/api", route_class=Route, tags=[tag], responses=problems)


def file_of(media_type: str) -> dict[str, Any]:
    """The options of a route that answers with a file."""
    return {"response_class": Response, "responses": {200: {"content": {media_type: {}}}}}


@dataclass(frozen=True)
class Caller:
    services: Services
    token: str | None
    address: str

    @property
    def battle_cache(self) -> BattleCache:
        return self.services.battle_cache

    @property
    def is_host(self) -> bool:
        return not club.is_personal(self.token) and self.services.hosting.is_host(self.token)

    @property
    def member(self) -> club.Member | None:
        """Looked up each time, so that an open socket notices when its link is revoked."""
        return self.services.members.by_token(self.token and self.token.partition(SEAT_MARK)[0])

    @property
    def me(self) -> club.Member:
        if (member := self.member) is None:
            self.count_as_stranger()
            raise NoToken(
                "This needs a member's personal link. If yours worked before, ask the host for a new one."
            )
        return member

    def count_as_stranger(self) -> None:
        """A member has an allowance of their own, since a whole club may share one address."""
        if (member := self.member) is not None:
            self.services.throttles.member.spend(member.id)
        elif not self.is_host:
            self.services.throttles.stranger.spend(self.address)

    def must_be_host(self) -> None:
        self.count_as_stranger()
        if not self.is_host:
            raise NoToken(
                f"This needs the host's key. It is in the data folder's file {KEY_FILE}, "
                f"unless {KEY_VARIABLE} sets it."
            )

    @contextmanager
    def in_own_library(self) -> Iterator[None]:
        """A member's. The host is always in theirs, and nobody else has one."""
        if (member := self.member) is None:
            yield
            return
        with confined_to(library := library_of(member)):
            try:
                yield
            except InputError as error:
                error.args = (library.shortened(str(error)),)
                raise

    def may_name(self, game: AnyGame, force: object) -> None:
        """Says why a guest's id is not found, in the same words whether or not the host has such a file."""
        if isinstance(force, str) and not self.is_host and id_of(force) not in [f.id for f in game.forces()]:
            if self.member is not None:
                raise Forbidden("A member brings a stock force, one from their own library, or a file.")
            raise Forbidden("A guest brings a stock force, or a file of their own.")

    def may_start_battle(self) -> None:
        """A member's quota. Battles that the host or a league starts count, but are never refused."""
        if (member := self.member) is not None:
            battles, most = self.battle_cache.store.battles_of(member.id), limits.UNFINISHED_BATTLES
            if sum(battle["result"] is None for _, battle in battles) >= most:
                raise Conflict(
                    f"You have the limit of {most} unfinished battles. Finish or concede one first."
                )
            self.services.throttles.starting.spend(member.id)

    def keeps_secret(self, table: Table) -> bool:
        """True if the battle's seed and record are held back until it is over."""
        return (table.table_state.shared or self.services.hosting.shared) and not table.over

    def seat_of(self, cached: CachedBattle) -> int | None:
        member = "" if (found := self.member) is None else found.id
        if (seat := self._campaign_seat(cached, member)) is not None:
            return seat
        return cached.seat_of(self.token, member)

    def _campaign_seat(self, cached: CachedBattle, member: str) -> int | None:
        """Whatever opens a campaign opens its person's seats: the first, or the one after `SEAT_MARK`."""
        if not self.token or hashed(self.token) in cached.tokens:
            return None
        token, _, wanted = self.token.partition(SEAT_MARK)
        store = self.services.desk.store
        with suppress(NotFound, InputError):  # the campaign or the battle is gone, or is damaged
            if (link := cached.table.table_state.campaign) is not None:
                person = store.person_of(store.load(link.id), token, member)
                seats = [] if person is None else link.seats[person]
                return next((seat for seat in seats if wanted in ("", str(seat))), None)
        return None

    def seat_in(self, cached: CachedBattle) -> int | None:
        try:
            seat = self.seat_of(cached)
        except NoToken:
            self.count_as_stranger()
            raise
        if self.services.hosting.shared:
            self.services.throttles.seat.spend((cached.id, seat))
        return seat

    @contextmanager
    def watching(self, battle: str) -> Iterator[tuple[CachedBattle, int | None]]:
        """The battle, locked, and the caller's seat in it: None for a spectator."""
        with self.battle_cache.thinkers.crowd.visit(battle), self.battle_cache.enter(battle) as cached:
            seat = self.seat_in(cached)
            self.battle_cache.wake(cached)
            yield cached, seat

    @contextmanager
    def seated(self, battle: str) -> Iterator[tuple[CachedBattle, int]]:
        with self.watching(battle) as (cached, seat):
            if seat is None:
                raise Forbidden("A spectator can only watch.")
            yield cached, seat

    @contextmanager
    def changing(self, battle: str, version: int | None = None) -> Iterator[tuple[Table, int]]:
        """A draft of the battle for a seat that still plays. It is stored if the block ends well."""
        with self.seated(battle) as (cached, seat):
            draft = draft_for(cached, seat, version)
            yield draft, seat
            self.battle_cache.commit(cached, draft)


def draft_for(cached: CachedBattle, seat: int, version: int | None) -> Table:
    if not cached.table.seats[seat].human:
        raise Forbidden("A bot has taken over this seat.")
    if version is not None:
        cached.table.check_version(seat, version)
    return cached.table.draft()


class _Asking(HTTPBearer):
    """The security scheme is itself the dependency, since each one costs every request some time."""

    async def __call__(self, request: Request) -> AsyncIterator[Caller]:  # type: ignore[override]
        """Without the host's key, a request sees stock content only, unless it opens a member's library."""
        address = "" if request.client is None else request.client.host
        caller = Caller(request.app.state.services, bearer(request.headers) or None, address)
        with stock_only(not caller.is_host):
            yield caller


Asker = Annotated[Caller, Depends(_Asking(scheme_name="HTTPBearer"))]


async def _host(caller: Asker) -> Caller:
    caller.must_be_host()
    return caller


Host = Annotated[Caller, Depends(_host)]


def _member(caller: Asker) -> Caller:
    caller.services.throttles.member.spend(caller.me.id)
    return caller


Member = Annotated[Caller, Depends(_member)]  # its `me` is the member


async def _reader(caller: Asker) -> AsyncIterator[Caller]:
    with caller.in_own_library():
        yield caller


Reader = Annotated[Caller, Depends(_reader)]  # anyone, with their own library if they have one


def _author(caller: Reader) -> Caller:
    caller.count_as_stranger()
    if not caller.is_host and caller.member is None:
        raise NoToken("This needs the host's key, or a member's personal link.")
    return caller


Author = Annotated[Caller, Depends(_author)]  # the host or a member, each in their own library


def game_in_path(game_id: str) -> AnyGame:
    try:
        return find_game(game_id)
    except InputError as error:
        raise NotFound(str(error)) from None
