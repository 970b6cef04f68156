"""What a battle's members are told. It runs inside the transaction that stores each change."""

import sqlite3
import time
from dataclasses import astuple, dataclass

from hardpoint.base.english import listed
from hardpoint.server.club.notices.outbox import Notices
from hardpoint.server.tables import lobby
from hardpoint.server.tables.table import Table

GRACE_SECONDS = 30.0
LAPSE_SECONDS = 900.0  # before one who was told, came and stopped halfway is told again
MOST_WARNING_SECONDS = 86_400.0
WARNING_SHARE = 0.25  # of the time that a turn began with


@dataclass
class Wait:
    """How a member's seat stood at the last change."""

    version: int | None = None  # None unless it was waited for
    told_at: float = 0.0  # when this wait's first notice is, or was, due
    deadline: float | None = None


class Turns:
    def __init__(self, notices: Notices, grace: float) -> None:
        self._notices = notices
        self._grace = grace

    def observe(self, sql: sqlite3.Connection, table: Table) -> None:
        seats = [at for at, seat in enumerate(table.seats) if seat.member]
        if not seats:
            return
        query = "SELECT seat, version, told_at, deadline FROM waits WHERE battle = ?"
        waits = {seat: Wait(*rest) for seat, *rest in sql.execute(query, [table.id])}
        sql.execute("DELETE FROM waits WHERE battle = ?", [table.id])
        for seat in seats:
            wait = waits.get(seat, Wait())
            if not _is_waited_for(table, seat):
                self._withdraw(sql, table, f"turn {seat}", f"reminder {seat}")
                wait = Wait()
            elif self._notices.channels:
                self._call(sql, table, seat, wait)
                self._remind(sql, table, seat, wait)
            if not table.over:
                sql.execute("INSERT INTO waits VALUES (?, ?, ?, ?, ?)", (table.id, seat, *astuple(wait)))
            elif seat in waits and seat != _last_to_choose(table):
                self._queue(sql, table, seat, "result", _result(table, seat), self._notices.now())

    def _call(self, sql: sqlite3.Connection, table: Table, seat: int, wait: Wait) -> None:
        """A move that leaves it still the seat's turn starts the grace again."""
        version, now = table.seats[seat].version, self._notices.now()
        if version == wait.version:
            return
        if wait.version is None or now < wait.told_at:
            due = wait.told_at = now + self._grace
        else:
            due = now + max(LAPSE_SECONDS, self._grace)
        wait.version = version
        what = "It is your turn" if table.table_state.plan is None else "Your seat is waiting"
        self._queue(sql, table, seat, "turn", f"{what} in {_battle(table, seat)}.", due)

    def _remind(self, sql: sqlite3.Connection, table: Table, seat: int, wait: Wait) -> None:
        """Once a turn, unless a pause has put the deadline so far back that it is worth saying again."""
        deadline, now = _deadline(table, seat), self._notices.now()
        if deadline == wait.deadline:
            return
        wait.deadline = deadline
        if deadline is None:
            self._withdraw(sql, table, f"reminder {seat}")
            return
        due = deadline - min(MOST_WARNING_SECONDS, WARNING_SHARE * _began_with(table, seat))
        if due > max(now, wait.told_at):
            when = time.strftime("%H:%M UTC on %Y-%m-%d", time.gmtime(deadline))
            text = f"Your time runs out at {when} in {_battle(table, seat)}."
            self._queue(sql, table, seat, "reminder", text, due)

    def _queue(
        self, sql: sqlite3.Connection, table: Table, seat: int, kind: str, text: str, due: float
    ) -> None:
        member, subject = table.seats[seat].member, f"{kind} {seat}"
        self._withdraw(sql, table, subject)
        self._notices.queue(sql, member, text, f"battle/{table.id}", due, table.id, subject)

    def _withdraw(self, sql: sqlite3.Connection, table: Table, *subjects: str) -> None:
        sql.executemany(
            "DELETE FROM notices WHERE battle = ? AND subject = ?", [(table.id, it) for it in subjects]
        )


def _deadline(table: Table, seat: int) -> float | None:
    return None


def _began_with(table: Table, seat: int) -> float:
    return 0.0


def _is_waited_for(table: Table, seat: int) -> bool:
    in_lobby = table.table_state.plan is not None and not table.seats[seat].joined
    return table.seats[seat].human and (in_lobby or seat in table.waiting)


def _last_to_choose(table: Table) -> int | None:
    """They saw the battle end."""
    last = table.record.moves[-1]
    return None if last.automatic else last.seat


def _battle(table: Table, seat: int) -> str:
    """It names people and bots but no force, since in a lobby those are secret."""
    teams = table.rules.teams
    rivals = [
        lobby.name_of(table, at) or ("a guest" if other.human else f"the {other.player} bot")
        for at, other in enumerate(table.seats)
        if teams[at] != teams[seat]
    ]
    title = table.table_state.title
    battle = f"“{title}” ({table.game.name})" if title else table.game.name
    return f"{battle} against {listed(rivals)}" if rivals else battle


def _result(table: Table, seat: int) -> str:
    result = table.result_json()
    assert result is not None
    outcome = (
        "You have won"
        if seat in result["winners"]
        else "You have lost"
        if result["winners"]
        else "Nobody has won"
    )
    return f"{outcome} {_battle(table, seat)} ({result['reason']})."
