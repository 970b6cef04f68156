"""A battle, a member or the like as its rows in every table, to be checked, compared and copied whole."""

import json
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

# Each table with its column for the item's id. The item's own table comes first, named for its kind.
TABLES = {
    "battle": {
        "battles": "id",
        "headers": "battle",
        "moves": "battle",
        "tokens": "battle",
        "chat": "battle",
        "member_seats": "battle",
        "clocks": "battle",
        "waits": "battle",
        "notices": "battle",
    },
    "tracker": {"trackers": "id", "tracker_steps": "tracker"},
    "member": {"members": "id", "member_channels": "member"},
    "campaign": {"campaigns": "id", "campaign_tokens": "campaign", "campaign_members": "campaign"},
    "league": {"leagues": "id", "league_fixtures": "league"},
    "challenge": {"challenges": "id"},
}
# Two versions of one of these are both kept. Others are known by their ids.
PLAYED = ("battle", "tracker", "campaign")
JSON_COLUMNS = {"summary", "sitting", "header", "move", "setup", "ledger", "outcome", "saved", "company"}
# What was played. Times, links and how far each seat has read change without making it another battle.
TELLING_COLUMNS = (JSON_COLUMNS - {"sitting", "company"}) | {"game", "seed"}
ID_LENGTH = 16


@dataclass(frozen=True)
class Item:
    kind: str
    id: str
    rows: dict[str, list[dict[str, Any]]]  # by table

    def __str__(self) -> str:
        return f"{self.kind} {self.id}"

    def _values(self, columns: set[str]) -> list[Any]:
        rows = (row for table in self.rows.values() for row in table)
        return [value for row in rows for column, value in row.items() if column in columns]

    @property
    def damaged(self) -> bool:
        try:
            for text in self._values(JSON_COLUMNS):
                json.loads(text)
        except (ValueError, TypeError, RecursionError):
            return True
        if self.kind == "tracker":
            return _has_gap(self.rows["tracker_steps"], first=1)
        if self.kind != "battle":
            return False
        return not self.rows["headers"] or _has_gap(self.rows["moves"], first=0)

    @property
    def second_id(self) -> str:
        """For when its own is taken. It follows from what was played, so a second restore finds it."""
        return sha256(ascii([self.id, self._values(TELLING_COLUMNS)]).encode()).hexdigest()[:ID_LENGTH]

    def insert(self, sql: sqlite3.Connection, id: str) -> None:
        for table, owner in TABLES[self.kind].items():
            for row in self.rows[table]:
                values = {**row, owner: id}
                if table == "chat":  # its lines are numbered across all battles
                    values["number"] = None
                marks = ", ".join("?" * len(values))
                sql.execute(f"INSERT INTO {table} ({', '.join(values)}) VALUES ({marks})", [*values.values()])


def _has_gap(rows: list[dict[str, Any]], first: int) -> bool:
    return sorted(row["number"] for row in rows) != list(range(first, first + len(rows)))


def _has_table(sql: sqlite3.Connection, table: str) -> bool:
    """An earlier version's database lacks some."""
    return bool(
        sql.execute("SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = ?", [table]).fetchone()
    )


def item_ids(sql: sqlite3.Connection) -> list[tuple[str, str]]:
    """The kind and id of each."""
    kinds = [kind for kind in TABLES if _has_table(sql, f"{kind}s")]
    return [(kind, id) for kind in kinds for (id,) in sql.execute(f"SELECT id FROM {kind}s ORDER BY rowid")]


def find_item(sql: sqlite3.Connection, kind: str, id: str) -> Item | None:
    rows: dict[str, list[dict[str, Any]]] = {table: [] for table in TABLES[kind]}
    for table, owner in TABLES[kind].items():
        if not _has_table(sql, table):
            continue
        found = sql.execute(f"SELECT * FROM {table} WHERE {owner} = ? ORDER BY rowid", [id])
        columns = [column for column, *_ in found.description]
        rows[table] = [dict(zip(columns, row, strict=True)) for row in found]
    return Item(kind, id, rows) if rows[f"{kind}s"] else None


def all_items(sql: sqlite3.Connection) -> Iterator[Item]:
    return filter(None, (find_item(sql, kind, id) for kind, id in item_ids(sql)))
