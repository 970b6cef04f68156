"""The limits on what a client can ask. docs/hosting.md states them."""

import threading
import time
from collections import OrderedDict
from collections.abc import Hashable

from hardpoint.base.files import MAX_RECORD_BYTES, MAX_TYPED_BYTES
from hardpoint.server.refusals import TooFast

BODY_BYTES = MAX_TYPED_BYTES
RECORD_BYTES = MAX_RECORD_BYTES
NESTING = 32
BODY_PARTS = 100_000  # strings and brackets
SOCKET_MESSAGE_BYTES = 4096
SOCKETS_A_SEAT = 8
SPECTATORS = 100
CHAT_CHARACTERS = 500
CHAT_LINES_KEPT = 200
CLOCK_SECONDS = 90 * 86_400  # of a bank, an increment or a pause
WAYPOINTS = 32
CHORE_SECONDS = 10.0
BEATS = 40  # moves played back in one answer; earlier ones are only logged
BOT_SECONDS = 2.0  # bots play on in the background after this
PAGE_BOT_SECONDS = 0.02  # the same, for the page, which shows a person's own move meanwhile
THINKING_SECONDS = 1.0  # the ace's, for a decision
BOT_WORKERS = 8
OWN_BOT_LOADING_SECONDS = 120.0
OWN_BOT_SECONDS = 20.0  # for a decision
OWN_BOT_FAULTS = 3  # in one battle. Then the veteran takes the seat
OWN_BOT_SEATS = 200  # whose instances are kept
WORKER_GRACE_SECONDS = 30.0  # for a new one to start, on a busy machine
DEBRIEF_WORKERS = 2
DEBRIEF_PART_SECONDS = 300.0  # then it is given up
DEBRIEFS_KEPT = 100
QUICK_ODDS_SECONDS = 0.2  # of processor time. Longer odds move to a process of their own
LONG_ODDS = 8
LONG_ODDS_EACH = 2  # for the host, and for each member
ODDS_UNASKED_SECONDS = 10.0  # then their page is taken to have gone
IDLE_SECONDS = 300.0
BATTLES_IN_MEMORY = 400
JOB_BATTLES = 50_000
JOB_ENTRANTS = 40
JOB_SECONDS = 1800.0  # then it stops, and reports what it has
JOBS_RUNNING = 2
JOBS_UNFINISHED = 8
JOBS_KEPT = 50  # that have ended, and as many quick tests
JOBS_KEPT_BYTES = 200_000_000
JOB_JOURNAL_BYTES = 50_000_000  # what comes after is played again on resuming
MEMBERS = 200
ROUND_ROBIN_PLAYERS = 24
KNOCK_OUT_PLAYERS = 64
LEAGUE_BATTLES_AT_ONCE = 46  # for one player: every one of the largest league's
# For each member.
LIBRARY_FILES = 200
LIBRARY_BYTES = 5_000_000
UNFINISHED_BATTLES = 60
OPEN_CHALLENGES = 10
MEMBER_JOB_BATTLES = 200
MEMBER_CAMPAIGNS = 20


class Throttle:
    """Each key may make a `burst` of requests, and then `rate` a second."""

    MOST_KEYS = 10_000

    def __init__(self, what: str, burst: int, rate: float) -> None:
        then = f"{rate:g} a second" if rate >= 1 else f"{rate * 60:g} a minute"
        self._refusal = f"Too many {what}: the limit is {burst} at once and then {then}."
        self._burst = burst
        self._rate = rate
        self._allowances: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()
        self._lock = threading.Lock()

    def spend(self, key: Hashable) -> None:
        now = time.monotonic()
        with self._lock:
            left, then = self._allowances.pop(key, (self._burst, now))
            left = min(self._burst, left + (now - then) * self._rate)
            self._allowances[key] = (left - 1 if left >= 1 else left, now)
            if len(self._allowances) > self.MOST_KEYS:
                self._allowances.popitem(last=False)
        if left < 1:
            raise TooFast(self._refusal)


class Throttles:
    def __init__(self) -> None:
        self.seat = Throttle("requests from this seat", burst=1000, rate=100)
        self.member = Throttle("requests from this member", burst=1000, rate=100)
        self.starting = Throttle("new battles, challenges and tests", burst=60, rate=1 / 60)
        self.stranger = Throttle("requests without a valid token", burst=200, rate=20)
        self.chat = Throttle("chat messages", burst=10, rate=1)
        self.test_notice = Throttle("test notifications", burst=3, rate=0.01)
        self.socket = Throttle("messages on this socket", burst=20, rate=5)
