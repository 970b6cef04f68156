"""The WebSocket on which a battle's news arrives. Its first message is {"token": ...}, so no log holds it."""

import asyncio
import json
import time
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from fastapi.concurrency import run_in_threadpool

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.engine.referee import told
from hardpoint.server.club.members import is_personal
from hardpoint.server.encoding import encode
from hardpoint.server.refusals import NoToken, Refused
from hardpoint.server.routes.access import Caller
from hardpoint.server.routes.people import TableStatus, status_of
from hardpoint.server.storage.store import ChatLine
from hardpoint.server.tables.battle_cache import CachedBattle
from hardpoint.server.tables.connections import Listener
from hardpoint.server.tables.table import Table

routes = APIRouter(prefix="/api")

GREETING_SECONDS = 10
QUICK_SECONDS = 0.005  # news that took longer is next made in a thread


class News(TableStatus):
    """`changed` is false if only the chat or who is connected has.

    An `echo` tells of no more than the seat's own action, whose answer has brought the table already.
    """

    cursor: str
    present: list[int]
    spectators: int
    changed: bool
    echo: bool
    events: list[Json]
    chat: list[ChatLine]


class Feed:
    """What one socket has been sent. It sends nothing when nothing that its seat may know has changed."""

    def __init__(self, caller: Caller, battle: str) -> None:
        self._caller = caller
        self._battle = battle
        self._status: TableStatus | None = None
        self._cursor = ""
        self._view: object = None
        self._people: object = None
        self._chat = 0
        self._chatter: object = None
        self._is_quick = False

    def seat(self) -> int | None:
        with self._caller.watching(self._battle) as (_, seat):
            return seat

    async def news(self, present: list[int | None]) -> News | None:
        """A thread costs more than most news does, so it is used only where there may be a wait."""
        battle_cache = self._caller.battle_cache
        chatter = battle_cache.store.chatter
        if self._is_quick and chatter is self._chatter:
            with battle_cache.glance(self._battle) as cached:
                if cached is not None:
                    return self._news(cached, present, [])
        return await run_in_threadpool(self._news_and_chat, present)

    def _news_and_chat(self, present: list[int | None]) -> News | None:
        store = self._caller.battle_cache.store
        with self._caller.battle_cache.enter(self._battle) as cached:
            heard, self._chatter = self._chatter, store.chatter
            chat = [] if heard is self._chatter else store.chat(self._battle, self._chat)
            return self._news(cached, present, chat)

    def _news(self, cached: CachedBattle, present: list[int | None], chat: list[ChatLine]) -> News | None:
        began, seat = time.monotonic(), self._caller.seat_of(cached)
        table, seat_log = cached.table, cached.seat_log(seat)
        status, cursor = status_of(table, seat), seat_log.cursor
        view = None if table.referee is None else table.referee.view(seat)
        same = (status, cursor) == (self._status, self._cursor)
        changed = not (same and _look_alike(table, view, self._view))
        echo = changed and self._status is not None and cached.answered == (seat, table.revision)
        have = seat_log.position(self._cursor)
        events = [] if have is None else [told(table.rules, event) for event in seat_log.events[have:]]
        reads_disk = is_personal(self._caller.token) or table.table_state.campaign is not None  # for the seat
        self._is_quick = not reads_disk and time.monotonic() - began < QUICK_SECONDS
        seats, spectators = people = sorted({it for it in present if it is not None}), present.count(None)
        if not changed and people == self._people and not chat:
            return None
        self._status, self._cursor, self._view, self._people = status, cursor, view, people
        self._chat = chat[-1]["number"] if chat else self._chat
        return {
            **status,
            "cursor": cursor,
            "present": seats,
            "spectators": spectators,
            "changed": changed,
            "echo": echo,
            "events": events,
            "chat": chat,
        }

    def leave(self) -> None:
        """Store how far the seat has read, for its next visit."""
        with suppress(Refused, InputError), self._caller.battle_cache.enter(self._battle) as cached:
            self._caller.battle_cache.store.note_seen(cached.table)


def _look_alike(table: Table, view: object, other: object) -> bool:
    if view is None or other is None:
        return view is other
    return table.rules.view_json(view) == table.rules.view_json(other)


@routes.websocket("/battles/{battle}/live")
async def live(socket: WebSocket, battle: str) -> None:
    services = socket.app.state.services
    await socket.accept()
    try:
        address = "" if socket.client is None else socket.client.host
        feed = Feed(Caller(services, await _greeting(socket), address), battle)
        with services.connections.listening(battle, await run_in_threadpool(feed.seat)) as listener:
            halves = _tell(socket, feed, listener, battle), _hear(socket, listener)
            tasks = [asyncio.create_task(half) for half in halves]
            try:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.gather(*tasks, return_exceptions=True)
        await run_in_threadpool(feed.leave)
        done.pop().result()
    except (Refused, InputError) as refusal:
        with suppress(WebSocketDisconnect, RuntimeError):
            await socket.send_text(json.dumps({"detail": str(refusal)}))
            await socket.close(4000 + getattr(refusal, "status", 422))
    except WebSocketDisconnect:
        pass


async def _greeting(socket: WebSocket) -> str:
    try:
        token = json.loads(await asyncio.wait_for(socket.receive_text(), GREETING_SECONDS))["token"]
    except (TimeoutError, ValueError, LookupError, TypeError, RecursionError):
        token = None
    if not isinstance(token, str):
        raise NoToken('The first message must be {"token": "..."}.')
    return token


async def _tell(socket: WebSocket, feed: Feed, listener: Listener, battle: str) -> None:
    while True:
        await listener.news.wait()
        listener.news.clear()
        news = await feed.news(socket.app.state.services.connections.present(battle))
        if news is not None:
            await socket.send_text(encode(news).decode())


async def _hear(socket: WebSocket, listener: Listener) -> None:
    """Clients act over HTTP, so this only notices a close, or a flood."""
    while (await socket.receive())["type"] != "websocket.disconnect":
        socket.app.state.services.throttles.socket.spend(listener)
