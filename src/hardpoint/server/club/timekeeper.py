"""Keeps every running clock, whether or not anyone is at its table."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from hardpoint.base.errors import InputError
from hardpoint.server.refusals import NotFound, NotStored
from hardpoint.server.tables.battle_cache import BattleCache, CachedBattle

log = logging.getLogger("hardpoint")

TICK_SECONDS = 1.0
STALL_SECONDS = 30.0  # a tick this late means that the machine was asleep


def _load_game(cached: CachedBattle) -> None:
    _ = cached.table.game.table, cached.table.game.bots


class Timekeeper:
    def __init__(self, battle_cache: BattleCache) -> None:
        self._battle_cache = battle_cache
        self._clocks = battle_cache.store.clocks
        self._damaged: set[str] = set()
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)

    def open(self) -> None:
        """A game takes seconds to load, and nobody can move until it has. So that is downtime too."""
        with suppress(NotStored):
            for battle in self._clocks.most_pressing():
                self._visit(battle, _load_game)
            self._clocks.lose_track()
            self._take_up_all()
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        self._thread.join()
        with suppress(NotStored):
            self._clocks.beat(last=True)

    def _run(self) -> None:
        rested = 0.0
        while True:
            try:
                self.tick(stalled=rested > STALL_SECONDS)
            except Exception:
                log.exception("the clocks could not be kept")
            began = time.time()  # unlike the monotonic clock, it counts sleep
            if self._closing.wait(TICK_SECONDS):
                return
            rested = time.time() - began

    def tick(self, stalled: bool = False) -> None:
        """Give back any time in which the server was away, and then act on the deadlines that are past."""
        if stalled:
            self._clocks.lose_track()
        try:
            self._take_up_all()
            self._clocks.beat()
            for battle in self._clocks.ringing():
                self._visit(battle, self._battle_cache.wake)
        except NotStored:
            self._clocks.lose_track()  # nobody can move either

    def _take_up_all(self) -> None:
        for battle in self._clocks.unkept():
            self._visit(battle, self._take_up)

    def _take_up(self, cached: CachedBattle) -> None:
        if self._clocks.take_up(cached.id):
            cached.forget()
            self._battle_cache.announce(cached.id)

    def _visit(self, battle: str, work: Callable[[CachedBattle], None]) -> None:
        if battle in self._damaged or self._closing.is_set():
            return
        try:
            with suppress(NotFound), self._battle_cache.enter(battle) as cached:
                work(cached)
        except InputError as error:
            self._damaged.add(battle)
            log.warning("battle %s: %s", battle, error)
