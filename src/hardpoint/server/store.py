"""Battles, tokens and chat in the database. A record is kept as its header and a row for each move."""

import json
import sqlite3
import time
from collections.abc import Mapping

from hardpoint.engine.actions import Json
from hardpoint.engine.errors import InputError
from hardpoint.engine.models import validate
from hardpoint.engine.replay import reopen
from hardpoint.plugin.opening import read_record_json
from hardpoint.plugin.registry import find_game
from hardpoint.server import limits
from hardpoint.server.database import Database
from hardpoint.server.encoding import encode
from hardpoint.server.refusals import Conflict, NotFound
from hardpoint.server.sitting import Sitting
from hardpoint.server.table import Table

Tokens = Mapping[str, int | None]  # by hash: a seat, or None for a spectator


class Overtaken(Conflict):
    def __init__(self) -> None:
        super().__init__("Another server has changed this battle. Fetch it again.")


def _compact(data: object) -> str:
    return encode(data).decode()


def _summary(table: Table) -> Json:
    return {
        "scenario": table.rules.title,
        "seats": [
            {"force": force if table.referee else "", "name": seat.name, "player": seat.player, "team": team}
            for force, team, seat in zip(
                table.rules.names, table.rules.teams, table.sitting.seats, strict=True
            )
        ],
        "started": table.referee is not None,
        "shared": table.sitting.shared,
        "waiting": table.waiting,
        "result": table.result_json(),
    }


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database

    def save(self, table: Table, due: bool, tokens: Tokens | None = None) -> None:
        """Store what is new in `table`. If `tokens` is given, they replace all that it had."""
        record = table.record
        moves = [
            (table.id, number, _compact(move.to_json()))
            for number, move in enumerate(record.moves[table.stored_moves :], table.stored_moves)
        ]
        values = (time.time(), due, _compact(_summary(table)), _compact(table.sitting.model_dump()), table.id)
        with self.database.writing() as sql:
            if table.revision == 0:
                sql.execute(
                    "INSERT INTO battles (changed, due, summary, sitting, id, game, revision) "
                    "VALUES (?, ?, ?, ?, ?, ?, 1)",
                    (*values, table.game.id),
                )
            elif not sql.execute(
                "UPDATE battles SET changed = ?, due = ?, summary = ?, sitting = ?, revision = revision + 1 "
                "WHERE id = ? AND revision = ?",
                (*values, table.revision),
            ).rowcount:
                raise Overtaken
            if table.stored_moves == 0:
                header = record.header(table.game.id, table.rules.setup_json())
                sql.execute("REPLACE INTO headers VALUES (?, ?)", (table.id, _compact(header)))
            sql.execute("DELETE FROM moves WHERE battle = ? AND number >= ?", (table.id, table.stored_moves))
            sql.executemany("INSERT INTO moves VALUES (?, ?, ?)", moves)
            if tokens is not None:
                _replace_tokens(sql, table.id, tokens)
        table.revision += 1
        table.stored_moves = len(record.moves)

    def note_seen(self, table: Table) -> None:
        """Store how far each seat has read, which changes without the battle changing."""
        if table.stored_moves:
            with self.database.writing() as sql:
                sql.execute(
                    "UPDATE battles SET sitting = ? WHERE id = ? AND revision = ?",
                    (_compact(table.sitting.model_dump()), table.id, table.revision),
                )

    def load(self, battle: str) -> Table:
        """Raises `InputError` for a damaged battle, and leaves it as it is."""
        where = f"battle {battle}"
        found = self.database.rows("SELECT game, revision, sitting FROM battles WHERE id = ?", [battle])
        if not found:
            raise NotFound("There is no such battle.")
        game_id, revision, stored_sitting = found[0]
        game = find_game(game_id)
        try:
            sitting = validate(Sitting, json.loads(stored_sitting), where)
            data = self.record_json(battle)
        except (json.JSONDecodeError, IndexError) as error:
            raise InputError(f"{where}: is damaged: {error}") from None
        if not data["moves"]:
            table = Table(battle, game, game.reopen(data["setup"]), sitting, None)
        else:
            rules, record = read_record_json(data, where)
            opened = reopen(rules, record)
            table = Table(battle, game, rules, sitting, opened.referee)
            if opened.notice is None:
                table.stored_moves = len(record.moves)
            else:
                sitting.notice, sitting.asked = opened.notice, None
                for seat in sitting.seats:
                    seat.version += 1
        table.revision = revision
        return table

    def record_json(self, battle: str) -> Json:
        header = self.database.rows("SELECT header FROM headers WHERE battle = ?", [battle])[0][0]
        moves = self.database.rows("SELECT move FROM moves WHERE battle = ? ORDER BY number", [battle])
        return {**json.loads(header), "moves": [json.loads(move) for (move,) in moves]}

    def tokens(self, battle: str) -> dict[str, int | None]:
        return dict(self.database.rows("SELECT hash, seat FROM tokens WHERE battle = ?", [battle]))

    def exists(self, battle: str) -> bool:
        return bool(self.database.rows("SELECT 1 FROM battles WHERE id = ?", [battle]))

    def listing(self, limit: int, offset: int) -> list[Json]:
        rows = self.database.rows(
            "SELECT id, game, changed, summary FROM battles ORDER BY changed DESC LIMIT ? OFFSET ?",
            [limit, offset],
        )
        return [{"id": id, "game": game, "changed": at, **json.loads(rest)} for id, game, at, rest in rows]

    def due(self) -> list[str]:
        """The battles in which a bot was about to act."""
        return [battle for (battle,) in self.database.rows("SELECT id FROM battles WHERE due")]

    def delete(self, battle: str) -> None:
        with self.database.writing() as sql:
            sql.execute("DELETE FROM battles WHERE id = ?", [battle])

    def say(self, battle: str, seat: int, text: str) -> None:
        with self.database.writing() as sql:
            sql.execute("INSERT INTO chat (battle, seat, text) VALUES (?, ?, ?)", (battle, seat, text))
            sql.execute(
                "DELETE FROM chat WHERE battle = ?1 AND number NOT IN "
                "(SELECT number FROM chat WHERE battle = ?1 ORDER BY number DESC LIMIT ?2)",
                (battle, limits.CHAT_LINES_KEPT),
            )

    def chat(self, battle: str, after: int = 0) -> list[Json]:
        rows = self.database.rows(
            "SELECT number, seat, text FROM chat WHERE battle = ? AND number > ? ORDER BY number",
            [battle, after],
        )
        return [{"number": number, "seat": seat, "text": text} for number, seat, text in rows]


def _replace_tokens(sql: sqlite3.Connection, battle: str, tokens: Tokens) -> None:
    sql.execute("DELETE FROM tokens WHERE battle = ?", [battle])
    sql.executemany("INSERT INTO tokens VALUES (?, ?, ?)", [(battle, *token) for token in tokens.items()])
