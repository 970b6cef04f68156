"""Whether people are waiting on the server."""

import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

# So many requests, each of which found another table's under way, within so long, make a crowd.
MEETINGS, MEETING_SECONDS = 5, 2.0


class Crowd:
    """It goes by requests that overlap, so one program is never a crowd, however fast it plays."""

    def __init__(self) -> None:
        self._asking: dict[int, str] = {}  # each request's battle, by its thread
        self._meetings: deque[float] = deque(maxlen=MEETINGS)
        self._gap = threading.Condition()

    @contextmanager
    def visit(self, battle: str) -> Iterator[None]:
        with self._gap:
            if self._others_ask(battle):
                self._meetings.append(time.monotonic())
            self._asking[threading.get_ident()] = battle
        try:
            yield
        finally:
            with self._gap:
                self._asking.pop(threading.get_ident(), None)
                if not self._asking:
                    self._gap.notify_all()

    def presses(self, but_for: str = "") -> bool:
        return self.is_thick or self._others_ask(but_for)

    def _others_ask(self, but_for: str) -> bool:
        """True if another thread is answering a request, at any table `but_for` this one."""
        with self._gap:
            own = threading.get_ident()
            return any(thread != own and battle != but_for for thread, battle in self._asking.items())

    @property
    def is_thick(self) -> bool:
        with self._gap:
            return len(self._meetings) == MEETINGS and time.monotonic() - self._meetings[0] < MEETING_SECONDS

    def wait_for_gap(self, seconds: float) -> None:
        with self._gap:
            self._gap.wait_for(lambda: not self._asking, seconds)
