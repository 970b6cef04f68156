"""A real `hardpoint serve` on the loopback address."""

import json
import os
import re
import socket
import subprocess
import sys
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect

from tests.server.described import check_message, check_reply

KEY = "a-host-key-for-the-tests"
# What Python itself prints in a worker whose server is killed in the instant of starting it.
ORPHAN = re.compile(r"Traceback .*\n.*<string>.*\n(.*spawn\.py.*\n(    .*\n)+)+EOFError")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    """A `shared` one is told a public address, which is its own, and so wants the host's key."""

    def __init__(self, folder, shared=False, port=0, program=("-m", "hardpoint"), **popen):
        port = port or (free_port() if shared else 0)
        self.folder = folder
        self.shared = shared
        self.log = folder / "server.log"
        flags = ["--port", str(port), "--data", str(folder), "--no-browser"]
        flags += ["--public-url", f"http://127.0.0.1:{port}/"] if shared else []
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, *program, "serve", *flags],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                env={**os.environ, "HARDPOINT_HOST_KEY": KEY},
                **popen,
            )
        found = re.search(r"http://127\.0\.0\.1:(\d+)/", self.process.stdout.readline())
        assert found, self.log.read_text()
        self.url, self.port = found[0], int(found[1])
        self.http = httpx.Client(
            base_url=self.url + "api/", timeout=120, trust_env=False, event_hooks={"response": [check_reply]}
        )

    def call(self, method, path, token=None, body=None, **more):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return self.http.request(
            method, path, json=body, headers={**headers, **more.pop("headers", {})}, **more
        )

    def start(self, game="battlechrome", seats=("human", "veteran"), **more):
        reply = self.call(
            "POST", "battles", KEY if self.shared else None, {"game": game, "seats": seats, **more}
        )
        assert reply.status_code == 200, reply.text
        return Remote(self, reply.json())

    def stop(self, kill=False):
        self.process.kill() if kill else self.process.terminate()
        self.process.communicate(timeout=60)
        self.http.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.poll() is None:
            self.stop()
        assert "Traceback" not in ORPHAN.sub("", self.log.read_text()), self.log.read_text()


class Remote:
    """One battle, as a program plays it over HTTP. A seat of None is the spectator."""

    def __init__(self, server, started):
        self.server = server
        self.id = started["id"]
        self.tokens = {**dict(enumerate(started["tokens"])), None: started["spectator"]}

    def call(self, method, route, seat, body=None):
        return self.server.call(method, f"battles/{self.id}/{route}".rstrip("/"), self.tokens[seat], body)

    def post(self, route, seat, body=None, expect=200):
        reply = self.call("POST", route, seat, body or {})
        assert reply.status_code == expect, reply.text
        return reply.json()

    def as_host(self, route, body, expect=200):
        reply = self.server.call("POST", f"battles/{self.id}/{route}", KEY, body)
        assert reply.status_code == expect, reply.text
        return reply.json()

    @contextmanager
    def listen(self, seat, **more):
        address = f"ws://127.0.0.1:{self.server.port}/api/battles/{self.id}/live"
        with connect(address, proxy=None, **more) as opened:
            opened.send(json.dumps({"token": self.tokens[seat]}))
            yield opened

    def see(self, seat=0):
        reply = self.call("GET", "", seat)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def act(self, seat, option=0):
        return self.post("actions", seat, {"version": self.see(seat)["version"], "option": option})

    def play(self, actions=10_000, until=lambda state: False):
        """Each waiting person takes the first option. Returns the state of the last one to be asked."""
        state = self.see(None)
        for _ in range(actions):
            if state["result"] is not None:
                break
            seat = next((seat for seat in state["waiting"] if self.tokens[seat]), None)
            state = self.see(seat)
            if until(state):
                break
            if state["options"]:
                state = self.post("actions", seat, {"version": state["version"], "option": 0})
        return state


def hear(listener, wanted=lambda news: True):
    """The next message on a socket that is `wanted`."""
    while not wanted(news := check_message(json.loads(listener.recv(timeout=60)))):
        pass
    return news
