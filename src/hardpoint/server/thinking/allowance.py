"""How much of the server's own process a table's quick bots may use."""

import time
from collections.abc import Callable

from hardpoint.engine.actions import Action
from hardpoint.server.tables import autoplay
from hardpoint.server.tables.table import Table
from hardpoint.server.thinking.runs import Run, kind_of

CROWDED_SECONDS = 0.002  # about what it costs the server to hand the play to a worker, and take it back
NEWEST_SHARE = 0.1


class Costs:
    """What each kind of choice has lately taken, since one that has begun cannot be stopped."""

    def __init__(self) -> None:
        self._seconds: dict[str, float] = {}

    def of(self, kind: str) -> float:
        return self._seconds.get(kind, 0.0)

    def note(self, kind: str, seconds: float) -> None:
        before = self._seconds.get(kind, seconds)
        self._seconds[kind] = before + NEWEST_SHARE * (seconds - before)


class Allowance:
    """Chooses for the quick bots for `seconds` of processor time, or for much less while `crowded`.

    It takes what choices it can from a worker's `run`. If it `insists`, it makes at least one.
    """

    def __init__(
        self,
        costs: Costs,
        seconds: float,
        crowded: Callable[[], bool],
        run: Run | None = None,
        insists: bool = False,
    ) -> None:
        self._costs = costs
        self._seconds = seconds
        self._crowded = crowded
        self._run = run
        self._insists = insists
        self._began = time.thread_time()
        self.has_more = False  # true if it stopped with a choice of the run still to take

    @property
    def spent(self) -> float:
        return time.thread_time() - self._began

    def __call__(self, table: Table, seat: int) -> Action | None:
        bound, self._insists = self._insists or _cannot_wait(table), False
        if self._run is not None and (action := self._run.choice(table, seat)) is not None:
            self.has_more = not bound and self.spent > self._seconds
            return None if self.has_more else action
        kind, most = kind_of(table), CROWDED_SECONDS if self._crowded() else self._seconds
        if not bound and self.spent + self._costs.of(kind) > most:
            return None
        _ = table.game.bots  # loading them is no part of the cost
        began = time.thread_time()
        action = autoplay.own_choice(table, seat)
        self._costs.note(kind, time.thread_time() - began)
        return action


def _cannot_wait(table: Table) -> bool:
    """To be seen waiting here would show what the bot holds, or end a person's turn on the clock."""
    decision = table.under_way().decision
    assert decision is not None
    return decision.is_interrupt() or (decision.is_secret() and not decision.is_simultaneous())
