"""The SQLite file: its schema, its migrations and its transactions."""

import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from hardpoint.base.errors import InputError
from hardpoint.base.files import cause_of
from hardpoint.server.refusals import NotStored
from hardpoint.server.storage.schema import CLUB

FILE_NAME = "hardpoint.sqlite3"
MOST_WRITERS = 8  # in one transaction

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


class _Batch:
    def __init__(self) -> None:
        self.writers = 0
        self.fault: BaseException | None = None
        self.ended = threading.Event()


def _not_stored(cause: BaseException) -> NotStored:
    return NotStored(
        f"The server could not store this ({cause}), so nothing has changed. "
        "If its disk is full, free some space and try again."
    )


class Database:
    """One connection, used by one thread at a time."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._lock = threading.RLock()  # whoever is writing may also read
        self._queue: list[None] = []  # one for each writer who waits for the lock
        self._batch = _Batch()
        self._in_writer = False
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
            if self._batch.writers and not self._in_writer:  # nobody else reads what is not yet on the disk
                self._end_batch()
            return self._connection.execute(query, values).fetchall()

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """All of it is on the disk when this ends, or none of it.

        Writers who queue share a transaction, which the last of them commits, so they wait for the disk once.
        """
        self._queue.append(None)
        with self._lock:
            self._queue.pop()
            batch, sql = self._batch, self._connection
            batch.writers += 1
            self._in_writer = True
            try:
                sql.execute("BEGIN IMMEDIATE" if batch.writers == 1 else "SAVEPOINT writer")
                yield sql
            except BaseException as error:
                self._take_back(error)
                if not isinstance(error, sqlite3.OperationalError):
                    raise
                raise _not_stored(error) from None
            finally:
                self._in_writer = False
                if batch is self._batch and (not self._queue or batch.writers >= MOST_WRITERS):
                    self._end_batch()
        batch.ended.wait()
        if batch.fault is not None:
            raise _not_stored(batch.fault)

    def _take_back(self, error: BaseException) -> None:
        """This writer's part alone, unless the database itself has failed."""
        if self._batch.writers > 1 and not isinstance(error, sqlite3.OperationalError):
            with suppress(sqlite3.Error):
                self._connection.execute("ROLLBACK TO writer")
                return
        self._end_batch(error)

    def _end_batch(self, fault: BaseException | None = None) -> None:
        batch, self._batch = self._batch, _Batch()
        batch.fault = fault
        try:
            if fault is None:
                self._connection.execute("COMMIT")
        except sqlite3.Error as error:
            batch.fault = error
        finally:
            batch.ended.set()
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
