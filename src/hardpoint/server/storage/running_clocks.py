"""A row for each battle whose clock runs, with the last moment at which a server is known to have kept it.

After a kill or a restore, the time since that moment is given back. No battle need be opened for it.
"""

import sqlite3
from collections.abc import Callable

from hardpoint.server.encoding import encode
from hardpoint.server.storage.damage import reading, stored_object
from hardpoint.server.storage.database import Database
from hardpoint.server.tables.table_state import TableState

# A kill gives back what was spent since the last beat. With no deadline near, that matters less.
NEAR_SECONDS = 3600
SLOW_BEAT_SECONDS = 60


class RunningClocks:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database = database
        self._now = now
        # Each is told, inside the transaction, how far downtime has put a battle's deadlines back.
        self.put_back: list[Callable[[sqlite3.Connection, str, float], None]] = []
        self._beat = now()  # a row with an earlier one has not been kept by this server

    def note(self, sql: sqlite3.Connection, battle: str, table_state: TableState) -> None:
        """Inside the transaction that stores the battle."""
        clock = table_state.clock
        if clock is None:
            return
        sql.execute("DELETE FROM clocks WHERE battle = ?", [battle])
        if clock.deadlines:
            beat = max(self._now(), self._beat)
            sql.execute(
                "INSERT INTO clocks VALUES (?, ?, ?, ?)", (battle, beat, min(clock.deadlines), clock.alarm)
            )

    def beat(self, last: bool = False) -> None:
        """Record that the clocks have been kept until now."""
        now = max(self._now(), self._beat)
        if self._database.rows("SELECT 1 FROM clocks LIMIT 1"):
            query = "SELECT 1 FROM clocks WHERE deadline BETWEEN beat AND ?"
            urgent = last or self._database.rows(query, [now + NEAR_SECONDS])
            if now == self._beat or not (urgent or now - self._beat >= SLOW_BEAT_SECONDS):
                return
            with self._database.writing() as sql:
                sql.execute("UPDATE clocks SET beat = max(beat, ?) WHERE beat >= ?", (now, self._beat))
        self._beat = now

    def lose_track(self) -> None:
        """The server has stood still since the last beat."""
        self._beat = self._now()

    def unkept(self) -> list[str]:
        return self._battles("beat < ?", self._beat)

    def most_pressing(self) -> list[str]:
        """For each game, the battle with the nearest deadline."""
        query = "SELECT battle, min(deadline) FROM clocks JOIN battles ON id = battle GROUP BY game"
        return [id for id, _ in self._database.rows(query)]

    def ringing(self) -> list[str]:
        return self._battles("alarm <= ?", self._now())

    def _battles(self, condition: str, moment: float) -> list[str]:
        return [id for (id,) in self._database.rows(f"SELECT battle FROM clocks WHERE {condition}", [moment])]

    def take_up(self, battle: str) -> bool:
        """Give back the time for which nobody kept this clock. True if the stored battle has changed."""
        query = (
            "SELECT CAST(beat AS REAL), CAST(sitting AS BLOB) FROM clocks JOIN battles ON id = battle "
            "WHERE battle = ? AND beat < ?"
        )
        if not self._database.rows(query, [battle, self._beat]):
            return False
        with self._database.writing() as sql:
            for beat, stored in sql.execute(query, [battle, self._beat]).fetchall():
                with reading("battle", "list of seats"):
                    table_state = TableState.model_validate(stored_object(stored))
                if table_state.clock is not None:
                    seconds = table_state.clock.skip(beat, self._now())
                    for observer in self.put_back:
                        observer(sql, battle, seconds)
                sitting = encode(table_state.model_dump()).decode()
                sql.execute("UPDATE battles SET sitting = ? WHERE id = ?", (sitting, battle))
                self.note(sql, battle, table_state)
        return True
