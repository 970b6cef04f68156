"""What a battle's members are told. It runs inside the transaction that stores each change."""

import sqlite3
from dataclasses import astuple, dataclass

from hardpoint.base.english import listed
from hardpoint.engine.concession import forfeited_by
from hardpoint.server.club import rematches
from hardpoint.server.club.notices.channels import quoted
from hardpoint.server.club.notices.outbox import Notices
from hardpoint.server.storage.store import Store
from hardpoint.server.tables import clocks, lobby
from hardpoint.server.tables.table import Table
from hardpoint.server.tables.table_state import HUMAN

GRACE_SECONDS = 30.0
LAPSE_SECONDS = 900.0  # before one who was told, came and stopped halfway is told again
MOST_WARNING_SECONDS = 86_400.0
NEWS_CHARACTERS = 1000  # past this, more news makes another notice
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

    def follow(self, store: Store) -> None:
        store.observers.append(self._observe)
        store.clocks.put_back.append(_put_back)

    def _observe(self, sql: sqlite3.Connection, table: Table) -> None:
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
                self._pass_on_remarks(sql, table, seat)
            elif seat not in waits:  # it was over before this change
                self._pass_on_remarks(sql, table, seat)
                self._invite_to_rematch(sql, table, seat)
            elif seat != _last_to_choose(table) and not table.called_off:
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
        """Once a turn. A pause moves it, unless it has been given."""
        clock, deadline = table.table_state.clock, clocks.deadline(table, seat)
        if clock is None or deadline is None or deadline == wait.deadline:
            return
        warning = min(MOST_WARNING_SECONDS, WARNING_SHARE * clock.banks[seat].left)
        wait.deadline = deadline
        if deadline - warning > clock.running_from(self._notices.now()):
            text = f"You have less than {clocks.in_words(warning)} left in {_battle(table, seat)}."
            self._queue(sql, table, seat, "reminder", text, deadline - warning)

    def _pass_on_remarks(self, sql: sqlite3.Connection, table: Table, seat: int) -> None:
        """Such as a seat changing hands, or the request for a pause. It joins any news that still waits."""
        own = table.seats[seat]
        playing = own.next_player == HUMAN if table.over else own.human
        if not table.remarks or seat == table.actor or not (playing or seat in table.unseated):
            return
        news, subject = " ".join(table.remarks), f"news {seat}"
        unsent = "battle = ? AND subject = ? AND channel = '' AND length(text) < ?"
        joined = f"UPDATE notices SET text = text || ' ' || ? WHERE {unsent}"
        if not sql.execute(joined, (news, table.id, subject, NEWS_CHARACTERS)).rowcount:
            text, due = f"News from {_battle(table, seat)}. {news}", self._notices.now() + self._grace
            self._notices.queue(sql, own.member, text, f"battle/{table.id}", due, table.id, subject)

    def _invite_to_rematch(self, sql: sqlite3.Connection, table: Table, seat: int) -> None:
        if seat not in rematches.awaited(table):
            self._withdraw(sql, table, f"rematch {seat}")
        elif table.actor is not None:
            text = f"{table.called(table.actor)} asks for a rematch of {_battle(table, seat)}."
            self._queue(sql, table, seat, "rematch", text, self._notices.now() + self._grace)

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


def _put_back(sql: sqlite3.Connection, battle: str, seconds: float) -> None:
    """Downtime has moved the battle's deadlines, so its reminders move with them."""
    sql.execute("UPDATE waits SET deadline = deadline + ? WHERE battle = ?", (seconds, battle))
    unsent = "battle = ?2 AND subject LIKE 'reminder %' AND channel = ''"
    sql.execute(
        f"UPDATE notices SET due = due + ?1, next_try = next_try + ?1 WHERE {unsent}", (seconds, battle)
    )


def _is_waited_for(table: Table, seat: int) -> bool:
    in_lobby = table.table_state.plan is not None and not table.seats[seat].joined
    return table.seats[seat].human and (in_lobby or seat in table.waiting)


def _last_to_choose(table: Table) -> int | None:
    """They saw the battle end."""
    last = table.record.moves[-1]
    return None if last.automatic or forfeited_by(last) else last.seat


def _battle(table: Table, seat: int) -> str:
    """It names people and bots but no force, since in a lobby those are secret."""
    teams = table.rules.teams
    rivals = [
        lobby.name_of(table, at) or ("a guest" if other.human else f"the {other.player} bot")
        for at, other in enumerate(table.seats)
        if teams[at] != teams[seat]
    ]
    title = table.table_state.title
    battle = f"{quoted(title)} ({table.game.name})" if title else table.game.name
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
