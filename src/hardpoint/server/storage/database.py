"""The SQLite file: its schema, its migrations and its transactions."""

import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from hardpoint.base.errors import InputError
from hardpoint.base.files import cause_of
from hardpoint.server.refusals import NotStored
from hardpoint.server.storage.schema import CLUB

FILE_NAME = "hardpoint.sqlite3"

# Step N takes a database from version N to N + 1. A released step is never edited: add another.
MIGRATIONS = [
    """
    CREATE TABLE battles (
        id TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        revision INTEGER NOT NULL,
        changed REAL NOT NULL,
        due INTEGER NOT NULL,
        summary TEXT NOT NULL,
        sitting TEXT NOT NULL
    );
    CREATE TABLE headers (
        battle TEXT PRIMARY KEY REFERENCES battles ON DELETE CASCADE,
        header TEXT NOT NULL
    );
    CREATE TABLE moves (
        battle TEXT NOT NULL REFERENCES battles ON DELETE CASCADE,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (battle, number)
    );
    CREATE TABLE tokens (
        battle TEXT NOT NULL REFERENCES battles ON DELETE CASCADE,
        hash TEXT NOT NULL,
        seat INTEGER,
        PRIMARY KEY (battle, hash)
    );
    CREATE TABLE chat (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        battle TEXT NOT NULL REFERENCES battles ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        text TEXT NOT NULL
    );
    CREATE INDEX chat_by_battle ON chat (battle, number);
    CREATE TABLE trackers (
        id TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        title TEXT NOT NULL,
        changed REAL NOT NULL,
        version INTEGER NOT NULL,
        seed INTEGER NOT NULL,
        setup TEXT NOT NULL
    );
    CREATE TABLE tracker_steps (
        tracker TEXT NOT NULL REFERENCES trackers ON DELETE CASCADE,
        number INTEGER NOT NULL,
        ledger TEXT NOT NULL,
        outcome TEXT NOT NULL,
        PRIMARY KEY (tracker, number)
    );
    """,
    "".join(CLUB),
]


class Database:
    """One connection, used by one thread at a time."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._lock = threading.RLock()  # whoever is writing may also read
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self.path.touch(mode=0o600)  # it holds every seat's secrets
            with ExitStack() as on_failure:
                sql = sqlite3.connect(self.path, isolation_level=None, check_same_thread=False)
                on_failure.callback(sql.close)
                sql.execute("PRAGMA fullfsync = ON")  # on macOS, fsync stops at the drive's cache
                migrate(sql, self.path)
                for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
                    sql.executescript(f"PRAGMA {pragma}")
                on_failure.pop_all()
        except (OSError, sqlite3.Error) as error:
            raise InputError(f"{self.path}: cannot be opened: {cause_of(error)}") from None
        self._connection = sql

    def rows(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        with self._lock:
            return self._connection.execute(query, values).fetchall()

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """All of it is on the disk when this ends, or none of it."""
        with self._lock:
            try:
                self._connection.execute("BEGIN IMMEDIATE")
                yield self._connection
                self._connection.execute("COMMIT")
            except sqlite3.OperationalError as error:
                raise NotStored(
                    f"The server could not store this ({error}), so nothing has changed. "
                    "If its disk is full, free some space and try again."
                ) from None
            finally:
                if self._connection.in_transaction:
                    self._connection.execute("ROLLBACK")

    def close(self) -> None:
        with self._lock:
            self._connection.close()


def check_version(sql: sqlite3.Connection, path: Path) -> int:
    version: int = sql.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise InputError(
            f"{path}: is too new: its schema has version {version}, and this Hardpoint reads up to "
            f"{len(MIGRATIONS)}. Upgrade Hardpoint to open it."
        )
    return version


def migrate(sql: sqlite3.Connection, path: Path) -> None:
    version = check_version(sql, path)
    for number, step in enumerate(MIGRATIONS[version:], version + 1):
        with sql:  # rolls back a step that fails
            sql.executescript(f"BEGIN; {step} PRAGMA user_version = {number};")
