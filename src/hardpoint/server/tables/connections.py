"""Who is connected to each battle. Apart from announcing, it is used only on the event loop."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from hardpoint.server.access import limits
from hardpoint.server.refusals import TooFast


@dataclass(eq=False)
class Listener:
    seat: int | None
    news: asyncio.Event = field(default_factory=asyncio.Event)


class Connections:
    def __init__(self) -> None:
        self._listeners: dict[str, list[Listener]] = {}
        self._loop: asyncio.AbstractEventLoop | None = None

    def announce(self, battle: str) -> None:
        if self._loop is not None and battle in self._listeners:
            self._loop.call_soon_threadsafe(self._ring, battle)

    def announce_all(self) -> None:
        for battle in list(self._listeners):
            self.announce(battle)

    def _ring(self, battle: str) -> None:
        for listener in self._listeners.get(battle, []):
            listener.news.set()

    def present(self, battle: str) -> list[int | None]:
        return [listener.seat for listener in self._listeners.get(battle, [])]

    @contextmanager
    def listening(self, battle: str, seat: int | None) -> Iterator[Listener]:
        most = limits.SPECTATORS if seat is None else limits.SOCKETS_A_SEAT
        if self.present(battle).count(seat) >= most:
            raise TooFast(f"This link already has the limit of {most} connections.")
        self._loop = asyncio.get_running_loop()
        listener = Listener(seat)
        self._listeners.setdefault(battle, []).append(listener)
        self._ring(battle)
        try:
            yield listener
        finally:
            self._listeners[battle].remove(listener)
            if not self._listeners[battle]:
                del self._listeners[battle]
            self._ring(battle)
