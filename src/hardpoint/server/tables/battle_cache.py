"""The battles in memory. Each has a lock of its own, so no table waits for another."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from hardpoint.base.errors import InputError
from hardpoint.server.access import limits
from hardpoint.server.access.hosting import hashed, new_token
from hardpoint.server.refusals import NotFound, NoToken, NotStored
from hardpoint.server.storage.store import HOST_WATCHING, Store, Tokens
from hardpoint.server.tables import autoplay, clocks
from hardpoint.server.tables.seat_log import SeatLog
from hardpoint.server.tables.table import Table
from hardpoint.server.thinking.own_bots import OwnBots
from hardpoint.server.thinking.thinkers import Errand, Thinkers

log = logging.getLogger("hardpoint")

GAP_SECONDS = 0.02  # the longest that bots wait for people's requests to be answered first
RETRY_SECONDS = 5.0


class CachedBattle:
    """A battle's place in memory. Use it only inside `BattleCache.enter`."""

    def __init__(self, battle: str, store: Store) -> None:
        self.id = battle
        self.lock = threading.Lock()
        self.visitors = 0
        self.left_at = time.monotonic()
        self.playing_on = False
        self.has_news = False  # it is announced once the lock is free, so that a socket need not wait
        self.answered = (0, 0)  # the seat and revision of the last action that was answered with the table
        self.tokens = store.tokens(battle)
        self._store = store
        self._table: Table | None = None
        self._seat_logs: dict[int | None, SeatLog] = {}
        self._pointers: tuple[object, list[str]] = (None, [])

    @property
    def table(self) -> Table:
        if self._table is None:
            self._table = self._store.load(self.id)
        return self._table

    @property
    def is_loaded(self) -> bool:
        return self._table is not None

    def save(self, draft: Table, tokens: Tokens | None = None, acted: float | None = None) -> bool:
        """Make `draft` the battle, once it is on the disk. True if bots have more to do.

        A person whose turn has ended is charged until they `acted`, and not for the bots' answers.
        """
        now = self._store.now()
        clocks.wind(self._table, draft, now if acted is None else acted, now)
        due = autoplay.is_due(draft)
        self._store.save(draft, due, tokens)
        self._table, self.has_news = draft, True
        if tokens is not None:
            self.tokens = dict(tokens)
        return due

    def set_tokens(self, tokens: Tokens) -> None:
        self._store.set_tokens(self.id, tokens)
        self.tokens = dict(tokens)

    def forget(self) -> None:
        self._table, self.answered = None, (0, 0)
        self.tokens = self._store.tokens(self.id)

    def seat_of(self, token: str | None, member: str = "") -> int | None:
        """None for a spectator. `member` is the id of the member whose token it is."""
        for at, holder in enumerate(self.table.seats if member else ()):
            if holder.member == member:
                return at
        if token is None or hashed(token) not in self.tokens:
            raise NoToken(
                "This needs a token of this battle. If yours worked before, the host has replaced it."
            )
        seat = self.tokens[hashed(token)]
        return None if seat == HOST_WATCHING else seat

    def pointers(self, seat: int) -> list[str]:
        """The ids of those in the seat's scene. Kept, since a drag asks many times a second."""
        table = self.table
        if self._pointers[0] != (table.revision, seat):
            scene = table.game.table.scene(table.under_way().view(seat), table.options(seat))
            self._pointers = ((table.revision, seat), [pointer.id for pointer in scene.pointers])
        return self._pointers[1]

    def seat_log(self, seat: int | None) -> SeatLog:
        seat_log = self._seat_logs.setdefault(seat, SeatLog(seat))
        seat_log.catch_up(self.table.record.moves)
        return seat_log


class BattleCache:
    """`announce` is told the id of each battle that has changed. Any thread may call it."""

    def __init__(
        self, store: Store, announce: Callable[[str], None], own_bots: OwnBots | None = None
    ) -> None:
        self.store = store
        self.announce = announce
        self.thinkers = Thinkers(own_bots or {})
        self._background = threading.Lock()  # one table's bots at a time, so that a request has one rival
        self._battles: dict[str, CachedBattle] = {}
        self._lock = threading.Lock()
        self._spawning = threading.Lock()  # apart from that one, since a thread is slow to start
        self._closing = threading.Event()
        self._threads: list[threading.Thread] = []

    def open(self) -> None:
        self._spawn(self._sweep)
        for battle in self.store.due():
            self.resume(battle)

    def resume(self, battle: str) -> None:
        """Have its bots play in the background."""
        self._spawn(partial(self._resume, battle))

    def close(self) -> None:
        self._closing.set()
        self.thinkers.close()
        for thread in self._threads:
            thread.join()

    def _spawn(self, work: Callable[[], None]) -> None:
        thread = threading.Thread(target=work, daemon=True)
        with self._spawning:
            self._threads = [*(other for other in self._threads if other.is_alive()), thread]
            thread.start()

    def __len__(self) -> int:
        return len(self._battles)

    @contextmanager
    def enter(self, battle: str, new: bool = False) -> Iterator[CachedBattle]:
        with self._lock:
            if battle not in self._battles:
                if not new and not self.store.exists(battle):
                    raise NotFound("There is no such battle.")
                self._battles[battle] = CachedBattle(battle, self.store)
            cached = self._battles[battle]
            cached.visitors += 1
        has_news = False
        try:
            with cached.lock:
                try:
                    yield cached
                finally:
                    has_news, cached.has_news = cached.has_news, False
        finally:
            if has_news:
                self.announce(battle)
            with self._lock:
                cached.visitors -= 1
                cached.left_at = time.monotonic()
            if len(self._battles) > limits.BATTLES_IN_MEMORY:
                self.evict(limits.IDLE_SECONDS)

    @contextmanager
    def glance(self, battle: str) -> Iterator[CachedBattle | None]:
        """For reading on the event loop. None if that would mean waiting, for its lock or for the disk."""
        cached = self._battles.get(battle)
        if cached is None or not cached.lock.acquire(blocking=False):
            yield None
            return
        try:
            cached.left_at = time.monotonic()
            yield cached if cached.is_loaded else None
        finally:
            cached.lock.release()

    def commit(
        self,
        cached: CachedBattle,
        draft: Table,
        tokens: Tokens | None = None,
        play_on: bool = True,
        seconds: float = limits.BOT_SECONDS,
    ) -> None:
        """Give the quick bots `seconds` to answer, store it all, and tell whoever is listening."""
        acted = self.store.now()
        if play_on:
            self.thinkers.answer_at_once(draft, seconds)
        due = cached.save(draft, tokens, acted)
        if due and play_on and not cached.playing_on:
            cached.playing_on = True
            self._spawn(partial(self._play_on, cached.id, self.thinkers.plan(draft, Errand())))

    def wake(self, cached: CachedBattle) -> None:
        """Act on any deadline that is past. Then start on whatever is due in a battle that was uploaded, or
        that a corrected rule has set back.
        """
        while clocks.is_overdue(cached.table, self.store.now()):
            draft = cached.table.draft()
            clocks.enforce(draft)
            self.commit(cached, draft)
        if not cached.playing_on and self.thinkers.is_due(cached.table):
            self.commit(cached, cached.table.draft())

    def delete(self, cached: CachedBattle) -> None:
        self.store.delete(cached.id)
        cached.forget()
        with self._lock:
            self._battles.pop(cached.id, None)
        self.announce(cached.id)

    def add_token(self, battle: str, seat: int | None) -> str:
        """A token for another of the host's own browsers. It shuts nobody out."""
        token = new_token()
        with self.enter(battle) as cached:
            cached.set_tokens({**cached.tokens, hashed(token): HOST_WATCHING if seat is None else seat})
        return token

    def replace_token(self, battle: str, seat: int | None) -> str:
        """Rematches share their tokens, so the new one takes the old ones' place in all of them."""
        token, pending, done = new_token(), {battle}, set[str]()
        while pending:
            done.add(battle := pending.pop())
            with self.enter(battle) as cached:
                related = self.store.sharing_tokens(battle)
                kept = {key: holder for key, holder in cached.tokens.items() if holder != seat}
                cached.set_tokens({**kept, hashed(token): seat})
            self.announce(battle)  # each open socket checks its token again
            pending |= set(related) - done
        return token

    def _resume(self, battle: str) -> None:
        with suppress(NotFound):
            with self.enter(battle) as cached:
                if cached.playing_on:  # a visitor was quicker
                    return
                with suppress(InputError):
                    _ = cached.table  # so that no other table's bots wait while it is read
                cached.playing_on = True
            self._play_on(battle, Errand())

    def _play_on(self, battle: str, errand: Errand) -> None:
        """Runs while the battle is `playing_on`. Workers think between two visits, with it unlocked."""
        while not self._closing.is_set():
            try:
                if not self.thinkers.send(errand, self._closing):
                    self._closing.wait(0.005)  # lets the people at this table in
                with self._background:
                    self.thinkers.crowd.wait_for_gap(GAP_SECONDS)
                    if self._closing.is_set() or not self._play_a_while(battle, errand):
                        return
            except NotStored as error:
                log.warning("battle %s: %s", battle, error)
                self._closing.wait(RETRY_SECONDS)
                errand = Errand()
            except NotFound:
                return
            except InputError as error:
                log.warning("battle %s: %s", battle, error)
                return

    def _play_a_while(self, battle: str, errand: Errand) -> bool:
        with self.enter(battle) as cached:
            cached.playing_on = False
            draft = cached.table.draft()
            self.thinkers.visit(draft, errand)
            if draft.table_state != cached.table.table_state or draft.stored_moves < len(draft.record.moves):
                cached.save(draft)
            self.thinkers.plan(draft, errand)
            cached.playing_on = self.thinkers.is_due(draft)
            return cached.playing_on

    def _sweep(self) -> None:
        while not self._closing.wait(limits.IDLE_SECONDS / 10):
            self.evict(limits.IDLE_SECONDS)
            self.thinkers.retire(limits.IDLE_SECONDS)

    def evict(self, idle_seconds: float) -> None:
        """Drop the idle battles, and the longest unused of the others while there are too many."""
        with self._lock:
            free = [it for it in self._battles.values() if not it.visitors and not it.playing_on]
            for cached in sorted(free, key=lambda cached: cached.left_at):
                crowded = len(self._battles) > limits.BATTLES_IN_MEMORY
                if crowded or time.monotonic() - cached.left_at >= idle_seconds:
                    del self._battles[cached.id]
