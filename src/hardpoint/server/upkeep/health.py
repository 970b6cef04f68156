"""Whether the server can go on as it is. Anyone may ask, so an answer names no file and no person."""

import shutil
import sqlite3
from collections.abc import Callable

from hardpoint.server.storage.database import Database

LEAST_FREE_BYTES = 50_000_000


class Health:
    """Each of the `checks` gives a sentence if something is wrong."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.checks: list[Callable[[], str]] = [self._storage]

    def problems(self) -> list[str]:
        return [problem for check in self.checks if (problem := check())]

    def _storage(self) -> str:
        try:
            self._database.rows("SELECT 1 FROM battles LIMIT 1")
            free = shutil.disk_usage(self._database.path.parent).free
            self._database.path.stat()  # SQLite would go on writing to a file that has been deleted
        except (sqlite3.Error, OSError):
            return "The database cannot be read."
        return "The disk is nearly full." if free < LEAST_FREE_BYTES else ""
