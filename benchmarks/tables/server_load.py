"""The server with 200 battles at once, each taking an action a second."""

import asyncio
import gzip
import json
import os
import random
import re
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from statistics import quantiles
from typing import Any

from websockets.asyncio.client import connect

from benchmarks.serving import served
from benchmarks.timing import Plan, figure

HEADINGS = [
    "Game",
    "Actions/s",
    "Own action: median, ms",
    "… 95th percentile",
    "Own turn again: median, ms",
    "… 95th percentile",
    "Server's CPU an action, ms",
    "Peak with workers, MB",
]
BATTLES = 200
LEAD_IN = 5  # seconds that are not counted, in which the server starts its workers


@dataclass
class Waits:
    """Of the actions that fall due from `began` until `ends`."""

    began: float
    ends: float
    own: list[float] = field(default_factory=list)
    turn: list[float] = field(default_factory=list)


class Player:
    """A person against the veteran, on one kept-alive connection: a full HTTP client would cost more CPU
    than the server that it measures."""

    def __init__(self, port: int, game: str, number: int) -> None:
        self.port = port
        self.game = game
        self.number = number
        self.choices = random.Random(number)
        self.token = ""
        self.news: asyncio.Queue[str | bytes] = asyncio.Queue()
        self.listener: asyncio.Task[None] | None = None

    async def call(self, path: str, body: object = None) -> Any:
        if self.reader.at_eof():  # the server closes a connection that has long been idle
            await self.connect()
        content = b"" if body is None else json.dumps(body).encode()
        head = (
            f"{'GET' if body is None else 'POST'} /api/{path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Authorization: Bearer {self.token or '-'}\r\nContent-Type: application/json\r\n"
            f"Accept-Encoding: gzip\r\nContent-Length: {len(content)}\r\n\r\n"
        )
        self.writer.write(head.encode() + content)
        headers = await self.reader.readuntil(b"\r\n\r\n")
        reply = await self.reader.readexactly(int(re.findall(rb"content-length: (\d+)", headers)[0]))
        if not headers.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(reply.decode())
        return json.loads(gzip.decompress(reply) if b"content-encoding: gzip" in headers else reply)

    async def sit_down(self) -> None:
        started = await self.call("battles", {"game": self.game, "seed": self.choices.getrandbits(32)})
        self.battle, self.token = f"battles/{started['id']}", started["tokens"][0]
        self.state = await self.call(self.battle)
        if self.listener is not None:
            self.listener.cancel()
        self.news = asyncio.Queue()
        self.listener = asyncio.create_task(self.listen(self.news))

    async def listen(self, news: asyncio.Queue[str | bytes]) -> None:
        async with connect(f"ws://127.0.0.1:{self.port}/api/{self.battle}/live", proxy=None) as socket:
            await socket.send(json.dumps({"token": self.token}))
            async for message in socket:
                news.put_nowait(message)

    async def connect(self) -> None:
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)

    async def wait_for_bot(self) -> bool:
        """False if it had answered already."""
        if self.state["options"] or self.state["result"]:
            return False
        while True:
            news = json.loads(await self.news.get())
            if news["result"] or (news["version"] > self.state["version"] and 0 in news["waiting"]):
                self.state = await self.call(self.battle)
                return True

    async def play(self, waits: Waits) -> None:
        """Each wait counts from when the action was due, so a server that falls behind cannot hide it."""
        due = waits.began - LEAD_IN + self.number / BATTLES
        await self.wait_for_bot()
        while due < waits.ends:
            await asyncio.sleep(due - time.perf_counter())
            if options := [option for option in self.state["options"] if not option["quits"]]:
                action = {"version": self.state["version"], "option": self.choices.choice(options)["id"]}
                self.state = await self.call(f"{self.battle}/actions", action)
                answered = time.perf_counter()
                waited = await self.wait_for_bot()
                if due >= waits.began:
                    waits.own.append(answered - due)
                    waits.turn.append(time.perf_counter() - due)
            else:
                await self.sit_down()
                waited = await self.wait_for_bot()
            due = max(due + 1, time.perf_counter()) if waited else due + 1  # nobody can act out of turn


def _processor_seconds(server: int) -> float:
    user, system = Path(f"/proc/{server}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def _peak_bytes(server: int) -> int:
    peak = 0
    for file in Path("/proc").glob("[0-9]*/status"):
        with suppress(OSError, IndexError):
            if re.search(rf"^P?Pid:\s*{server}$", status := file.read_text(), re.MULTILINE):
                peak += 1024 * int(re.findall(r"VmHWM:\s*(\d+)", status)[0])
    return peak


async def load(port: int, server: int, game: str, seconds: int) -> list[float]:
    players = [Player(port, game, number) for number in range(BATTLES)]
    for player in players:
        await player.connect()
        await player.sit_down()
    began = time.perf_counter() + 0.5 + LEAD_IN
    waits = Waits(began, began + seconds)
    playing = asyncio.gather(*(player.play(waits) for player in players))
    await asyncio.sleep(began - time.perf_counter())
    before = _processor_seconds(server)
    await playing
    spent, actions = _processor_seconds(server) - before, len(waits.own)
    # A server that falls behind answers the last actions late.
    took = seconds + max(0.0, max(waits.own) - 1)
    cuts = [1000 * quantiles(each, n=20)[at] for each in (waits.own, waits.turn) for at in (9, 18)]
    return [actions / took, *cuts, 1000 * spent / actions, _peak_bytes(server) / 1e6]


def rows(plan: Plan) -> Iterator[list[str]]:
    if sys.platform != "linux":  # the processor time and the peak are read from /proc
        return
    for game in plan.games:
        with served() as (port, server):
            figures = asyncio.run(load(port, server, game, max(2, round(3.3 * plan.seconds))))
        yield [game, *map(figure, figures)]
