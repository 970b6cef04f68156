"""The server with 200 battles at once, each taking an action a second."""

import asyncio
import gzip
import json
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import quantiles
from typing import Any

from websockets.asyncio.client import connect

from benchmarks.timing import Plan

HEADINGS = ["Game", "Actions/s", "Median, ms", "95th percentile, ms", "Server's peak, MB"]
BATTLES = 200


class Player:
    """A person against the veteran, on one kept-alive connection: a full HTTP client would cost more CPU
    than the server that it measures."""

    def __init__(self, port: int, game: str, number: int) -> None:
        self.port = port
        self.game = game
        self.number = number
        self.choices = random.Random(number)
        self.token = ""
        self.listener: asyncio.Task[None] | None = None

    async def call(self, path: str, body: object = None) -> Any:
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
        self.listener = asyncio.create_task(self.listen())

    async def listen(self) -> None:
        async with connect(f"ws://127.0.0.1:{self.port}/api/{self.battle}/live", proxy=None) as socket:
            await socket.send(json.dumps({"token": self.token}))
            async for _ in socket:
                pass

    async def arrive(self) -> None:
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)
        await self.sit_down()

    async def play(self, began: float, seconds: int) -> list[float]:
        """Each wait counts from when the action was due, so a server that falls behind cannot hide it."""
        waits = []
        for second in range(seconds):
            due = began + second + self.number / BATTLES
            await asyncio.sleep(due - time.perf_counter())
            options = [option for option in self.state["options"] if not option["quits"]]
            if options:
                action = {"version": self.state["version"], "option": self.choices.choice(options)["id"]}
                self.state = await self.call(f"{self.battle}/actions", action)
                waits.append(time.perf_counter() - due)
            else:
                await self.sit_down()
        return waits


async def load(port: int, game: str, seconds: int) -> tuple[list[float], float]:
    players = [Player(port, game, number) for number in range(BATTLES)]
    for player in players:
        await player.arrive()
    began = time.perf_counter() + 1
    waits = await asyncio.gather(*(player.play(began, seconds) for player in players))
    return [wait for own in waits for wait in own], time.perf_counter() - began


def rows(plan: Plan) -> Iterator[list[str]]:
    if sys.platform != "linux":  # the peak is read from /proc
        return
    for game in plan.games:
        with tempfile.TemporaryDirectory() as folder:
            serve = [sys.executable, "-m", "hardpoint", "serve", "--port=0", "--no-browser", "--data", folder]
            with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
                try:
                    assert server.stdout is not None
                    port = int(re.findall(r":(\d+)/", server.stdout.readline())[0])
                    waits, took = asyncio.run(load(port, game, max(2, round(10 * plan.seconds))))
                    peak = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.pid}/status").read_text())[0]
                finally:
                    server.terminate()
        cuts = quantiles(waits, n=20)
        figures = [len(waits) / took, 1000 * cuts[9], 1000 * cuts[18], int(peak) * 1024 / 1e6]
        yield [game, *(f"{figure:.0f}" for figure in figures)]
