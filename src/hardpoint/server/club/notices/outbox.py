"""Notices wait in the database until a channel has taken them, so none is lost and none holds up a move.

A notice is one row until it is due, and then a row for each channel that its member wants.
"""

import logging
import secrets
import sqlite3
import threading
from collections.abc import Callable, Sequence
from contextlib import nullcontext

from typing_extensions import TypedDict

from hardpoint.server.club.members import Members
from hardpoint.server.club.notices.channels import Channel
from hardpoint.server.club.notices.choices import Choices
from hardpoint.server.storage.damage import legible
from hardpoint.server.storage.database import Database

log = logging.getLogger("hardpoint")

POLL_SECONDS = 1.0
FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS = 2.0, 600.0
GIVE_UP_SECONDS = 7 * 86_400
CLOSING_SECONDS = 2.0  # a notice that is still on its way after this is sent again at the next start


class ChannelHealth(TypedDict):
    label: str
    personal: bool
    failing: int  # notices that wait for another try


class Notices:
    """`address` is where members reach the server, if that is known."""

    def __init__(
        self,
        database: Database,
        members: Members,
        channels: Sequence[Channel],
        address: str | None,
        now: Callable[[], float],
    ) -> None:
        self.channels = channels
        self.choices = Choices(database, channels)
        self.now = now
        self._database = database
        self._members = members
        self._address = address
        self._sending = {channel.id: threading.Lock() for channel in channels}
        self._closing = threading.Event()
        self._threads = [threading.Thread(target=self._run, args=[it], daemon=True) for it in channels]

    def tell(self, member: str, text: str, page: str = "me", sql: sqlite3.Connection | None = None) -> None:
        """Send a member a sentence, with a link to `page`, such as "league/ID". Neither may hold a secret.

        Inside a transaction, give its `sql`: the notice is then stored with the change or not at all.
        """
        with self._database.writing() if sql is None else nullcontext(sql) as sql:
            self.queue(sql, member, text, page, self.now())

    def queue(
        self,
        sql: sqlite3.Connection,
        member: str,
        text: str,
        page: str,
        due: float,
        battle: str | None = None,
        subject: str = "",
    ) -> None:
        """One about a `battle` can be withdrawn by its `subject`."""
        if self.channels:
            row = (secrets.token_hex(8), member, battle, subject, text, page, due, due)
            sql.execute("INSERT INTO notices VALUES (?, ?, ?, ?, ?, ?, ?, ?, '', 0)", row)

    def open(self) -> None:
        """Each channel has a thread, so that one which hangs delays no other."""
        for thread in self._threads:
            thread.start()

    def close(self) -> None:
        self._closing.set()
        for thread in self._threads:
            thread.join(CLOSING_SECONDS)

    def send_due(self) -> None:
        """Do now what the threads would within a second."""
        for channel in self.channels:
            self._serve(channel)

    def health(self) -> list[ChannelHealth]:
        query = "SELECT channel, count(*) FROM notices WHERE tries GROUP BY channel"
        failing = dict(self._database.rows(query))
        return [
            {"label": it.label, "personal": it.personal, "failing": failing.get(it.id, 0)}
            for it in self.channels
        ]

    def _run(self, channel: Channel) -> None:
        pause = POLL_SECONDS
        while not self._closing.wait(pause):
            try:
                self._serve(channel)
                pause = POLL_SECONDS
            except Exception as error:  # a full disk, say. The thread must outlast it
                if not self._closing.is_set():
                    log.warning("notices to %s: %s", channel.label, type(error).__name__)
                pause = min(2 * pause, LONGEST_RETRY_SECONDS)

    def _serve(self, channel: Channel) -> None:
        with self._sending[channel.id]:
            self._sort_due()
            now = self.now()
            query = "SELECT rowid, id FROM notices WHERE channel = ? AND next_try <= ? ORDER BY due, rowid"
            for row, id in self._database.rows(query, [channel.id, now]):
                if not self._closing.is_set():
                    self._send(channel, row, id)

    def _sort_due(self) -> None:
        now, due = self.now(), "FROM notices WHERE channel = '' AND next_try <= ?"
        if not self._database.rows(f"SELECT 1 {due} LIMIT 1", [now]):
            return
        with self._database.writing() as sql:
            for channel in self.channels:
                kept = "id, member, battle, subject, text, page, due, next_try"
                sql.execute(
                    f"INSERT INTO notices SELECT {kept}, ?, 0 {due} ORDER BY rowid", (channel.id, now)
                )
            sql.execute(f"DELETE {due}", [now])
            known = ", ".join("?" * len(self.channels))
            gone = f"DELETE FROM notices WHERE due < ? AND channel NOT IN ({known})"
            sql.execute(gone, [now - GIVE_UP_SECONDS, *(channel.id for channel in self.channels)])

    def _send(self, channel: Channel, row: int, id: str) -> None:
        this = "rowid = ? AND id = ?"  # a move may withdraw it meanwhile, and another then takes its rowid
        columns = "member, CAST(text AS BLOB), CAST(page AS BLOB), CAST(due AS REAL), CAST(tries AS INTEGER)"
        for member_id, text, page, due, tries in self._database.rows(
            f"SELECT {columns} FROM notices WHERE {this}", [row, id]
        ):
            member, choice = self._members.get(member_id), self.choices.at(member_id, channel)
            done = member is None or not member.active or not choice["on"]
            if member is not None and not done:
                link = "" if self._address is None else f"{self._address}#/{legible(page)}"
                done = channel.send(choice["address"], f"{member.name}: {legible(text)}", link)
            if not done and tries and self.now() - due > GIVE_UP_SECONDS:
                log.warning("%s has refused a notice for a week, so it is dropped", channel.label)
                done = True
            elif not done and not tries:
                log.warning("%s did not take a notice, which will be tried again", channel.label)
            with self._database.writing() as sql:
                if done:
                    sql.execute(f"DELETE FROM notices WHERE {this}", (row, id))
                else:
                    wait = min(FIRST_RETRY_SECONDS * 2 ** min(tries, 20), LONGEST_RETRY_SECONDS)
                    again = f"UPDATE notices SET tries = tries + 1, next_try = ? WHERE {this}"
                    sql.execute(again, (self.now() + wait, row, id))
