"""A shared server in the test's own process, with a clock that the test moves."""

from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass

from starlette.testclient import TestClient

from hardpoint.server.access.hosting import Hosting
from hardpoint.server.app import make_app
from tests.server.described import check_reply
from tests.server.running import KEY, Remote


@dataclass
class Clock:
    now: float = 1_800_000_000.0

    def __call__(self):
        return self.now

    def advance(self, seconds):
        self.now += seconds


@dataclass
class Person:
    id: str
    token: str
    name: str

    @property
    def seat(self):
        return f"player:{self.id}"


class Club:
    """`options` go to `make_app`."""

    def __init__(self, folder, hosting=None, **options):
        self.folder, self.clock = folder, Clock()
        self.hosting = hosting or Hosting(KEY, "http://127.0.0.1/")
        self.options = options
        self.people = []
        self._running = ExitStack()

    def __enter__(self):
        self.app = make_app(self.folder, self.hosting, now=self.clock, **self.options)
        self.services = self.app.state.services
        self.http = self._running.enter_context(TestClient(self.app, base_url="http://127.0.0.1/api/"))
        self.http.event_hooks = {"response": [check_reply]}
        return self

    def __exit__(self, *_):
        self._running.close()

    def restart(self, down_for=0):
        self._running.close()
        self.clock.advance(down_for)
        self.__enter__()

    def call(self, method, path, token=None, body=None, **more):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return self.http.request(method, path, json=body, headers=headers, **more)

    def ask(self, method, path, token=KEY, body=None, expect=200):
        reply = self.call(method, path, token, body)
        assert reply.status_code == expect, reply.text
        return reply.json()

    def get(self, path, token=KEY, expect=200):
        return self.ask("GET", path, token, expect=expect)

    def post(self, path, token=KEY, body=None, expect=200):
        return self.ask("POST", path, token, body or {}, expect)

    def invite(self, name):
        self.people.append(Person(**self.post("players", KEY, {"name": name}), name=name))
        return self.people[-1]

    def start(self, game="battlechrome", seats=("human", "veteran"), **more):
        """A seat may be a `Person`, whose own token the `Remote` then plays with."""
        named = [seat.seat if isinstance(seat, Person) else seat for seat in seats]
        battle = Remote(self, self.post("battles", KEY, {"game": game, "seats": named, **more}))
        battle.tokens |= {at: seat.token for at, seat in enumerate(seats) if isinstance(seat, Person)}
        return battle

    @contextmanager
    def listen(self, battle, token):
        """A socket, to be read with `receive_json`."""
        address = f"ws://127.0.0.1/api/battles/{battle}/live"
        # As it closes one, the test client cancels the server's side, wherever that has got to.
        with suppress(CancelledError), self.http.websocket_connect(address) as socket:
            socket.send_json({"token": token})
            yield socket
