"""Battles, tokens and chat in the database. A record is kept as its header and a row for each move."""

import re
import sqlite3
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

from typing_extensions import TypedDict

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.bots.players import BOT_NAMES
from hardpoint.content.sources import stock_only
from hardpoint.engine.replay import reopen
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.opening import read_record_json
from hardpoint.plugin.registry import find_game
from hardpoint.server.access import limits
from hardpoint.server.encoding import encode
from hardpoint.server.refusals import NotFound, NotStored
from hardpoint.server.storage.campaigns import CampaignStore
from hardpoint.server.storage.damage import ROW_ID, Damaged, legible, moment, named, reading, stored_object
from hardpoint.server.storage.database import Database
from hardpoint.server.storage.running_clocks import RunningClocks
from hardpoint.server.tables import conceding, lobby
from hardpoint.server.tables.summary import UNKNOWN, Summary, read_summary, summary_of
from hardpoint.server.tables.table import Table, seat_names
from hardpoint.server.tables.table_state import OWN_BOT_NAME, TableState

Tokens = Mapping[str, int | None]  # by hash: a seat, None for the spectators' link, or HOST_WATCHING
HOST_WATCHING = -1  # a spectator who outlasts a change of the spectators' link
NOBODY = -1  # the seat of a line in the chat that the table itself says


class ListedBattle(Summary):
    id: str
    game: str
    changed: float
    damaged: str
    opens: bool


class ChatLine(TypedDict):
    number: int
    seat: int
    text: str


def _compact(data: object) -> str:
    return encode(data).decode()


class Store:
    def __init__(self, database: Database, now: Callable[[], float] = time.time) -> None:
        self.database = database
        self.now = now
        self.campaigns = CampaignStore(database, now)
        self.clocks = RunningClocks(database, now)
        # Each is called inside `save`'s transaction, so what it writes is stored with the move or not at all.
        self.observers: list[Callable[[sqlite3.Connection, Table], None]] = []
        self.chatter = object()  # replaced after any line joins any chat, so that a socket need not look
        self._unopened: dict[str, str] = {}  # why each battle failed to open, when it was last tried

    def save(self, table: Table, due: bool, tokens: Tokens | None = None) -> None:
        """Store what is new in `table`. If `tokens` is given, they replace all that it had."""
        record = table.record
        moves = [
            (table.id, number, _compact(move.to_json()))
            for number, move in enumerate(record.moves[table.stored_moves :], table.stored_moves)
        ]
        summary, sitting = _compact(summary_of(table)), _compact(table.table_state.model_dump())
        values = (self.now(), due, summary, sitting, table.revision + 1, table.id)
        with self.database.writing() as sql:
            if table.revision == 0:
                query = "INSERT INTO battles (changed, due, summary, sitting, revision, id, game)"
                sql.execute(f"{query} VALUES (?, ?, ?, ?, ?, ?, ?)", (*values, table.game.id))
                seats = [(table.id, at, seat.member) for at, seat in enumerate(table.seats) if seat.member]
                sql.executemany("INSERT INTO member_seats VALUES (?, ?, ?)", seats)
            else:
                query = "UPDATE battles SET changed = ?, due = ?, summary = ?, sitting = ?, revision = ?"
                sql.execute(f"{query} WHERE id = ?", values)
            if table.stored_moves == 0:
                header = record.header(table.game.id, table.rules.setup_json())
                sql.execute("REPLACE INTO headers VALUES (?, ?)", (table.id, _compact(header)))
            sql.execute("DELETE FROM moves WHERE battle = ? AND number >= ?", (table.id, table.stored_moves))
            sql.executemany("INSERT INTO moves VALUES (?, ?, ?)", moves)
            if tokens is not None:
                _replace_tokens(sql, table.id, tokens)
            for remark in table.remarks:
                _add_line(sql, table.id, NOBODY, remark)
            self.clocks.note(sql, table.id, table.table_state)
            for observer in self.observers:
                observer(sql, table)
        if table.remarks:
            self.chatter = object()
        table.revision += 1
        table.stored_moves, table.remarks = len(record.moves), []

    def note_seen(self, table: Table) -> None:
        """Store how far each seat has read, which changes without the battle changing."""
        if table.stored_moves:
            with self.database.writing() as sql:
                query = "UPDATE battles SET sitting = ? WHERE id = ? AND revision = ?"
                sql.execute(query, (_compact(table.table_state.model_dump()), table.id, table.revision))

    def load(self, battle: str) -> Table:
        """Raises `Damaged` for a damaged battle, and leaves it as it is."""
        try:
            with suppress(NotStored):  # it can still be looked at
                self.clocks.take_up(battle)
            game, revision, table_state, data = self._read(battle)
            with reading("battle", "record"):
                table = _opened(battle, game, table_state, data)
        except Damaged as error:
            self._unopened[battle] = str(error)
            raise
        self._unopened.pop(battle, None)
        table.revision = revision
        if table_state.campaign is not None:
            table.engagement = partial(self.campaigns.engagement, table_state.campaign.id, battle)
        if table_state.plan is not None and table_state.plan.unchosen is None:
            with stock_only(False), suppress(InputError):  # it can still start with the forces that it has
                table.rules = lobby.arrange(game, table_state)
        if table.referee is not None and conceding.enter_missing(table):
            self.save(table, due=not table.over)
        return table

    def _read(self, battle: str) -> tuple[AnyGame, int, TableState, Json]:
        """The game, the revision, the table's state and the record, checked as far as is quick."""
        with reading("battle", "game"):
            columns = "CAST(game AS BLOB), CAST(revision AS INTEGER), CAST(sitting AS BLOB)"
            found = self.database.rows(f"SELECT {columns} FROM battles WHERE id = ?", [battle])
            if not found and not self.exists(battle):
                raise NotFound("There is no such battle.")
            game_id, revision, stored_state = found[0]
            game = find_game(legible(game_id))
        with reading("battle", "list of seats"):
            table_state = TableState.model_validate(stored_object(stored_state))
            if not all(re.fullmatch(OWN_BOT_NAME, seat.player) for seat in table_state.seats):
                raise LookupError("an unknown player")
        with reading("battle", "set-up"):
            query = "SELECT CAST(header AS BLOB) FROM headers WHERE battle = ?"
            header = stored_object(self.database.rows(query, [battle])[0][0])
            if not isinstance(header["setup"], dict):
                raise TypeError("no set-up")
        with reading("battle", "moves"):
            query = "SELECT number, CAST(move AS BLOB) FROM moves WHERE battle = ? ORDER BY number"
            rows = self.database.rows(query, [battle])
            moves = [stored_object(move) for _, move in rows]
            started = table_state.plan is None and table_state.asked is None
            if [number for number, _ in rows] != list(range(len(rows))) or (started and not rows):
                raise LookupError("a move is missing")
            if not all("action" in move for move in moves):
                raise LookupError("a move has no action")
        return game, max(revision, 1), table_state, {**header, "moves": moves}

    def tokens(self, battle: str) -> dict[str, int | None]:
        query = "SELECT CAST(hash AS BLOB), seat FROM tokens WHERE battle = ? AND typeof(seat) IN (?, ?)"
        return {legible(key): seat for key, seat in self.database.rows(query, [battle, "integer", "null"])}

    def set_tokens(self, battle: str, tokens: Tokens) -> None:
        with self.database.writing() as sql:
            _replace_tokens(sql, battle, tokens)

    def sharing_tokens(self, battle: str) -> list[str]:
        """The battles that any of this one's tokens opens."""
        sharing = "SELECT battle FROM tokens WHERE hash IN (SELECT hash FROM tokens WHERE battle = ?)"
        query = f"SELECT id FROM battles WHERE id IN ({sharing}) AND id = {ROW_ID}"
        return [other for (other,) in self.database.rows(query, [battle])]

    def exists(self, battle: str) -> bool:
        return bool(self.database.rows(f"SELECT 1 FROM battles WHERE {named(battle)}", [battle]))

    def players_of(self, game: str, seed: int) -> list[str]:
        """Who plays each seat in the latest battle with this seed. Empty if there is none."""
        query = "SELECT CAST(sitting AS BLOB) FROM battles WHERE game = ? AND instr(sitting, ?)"
        for (stored,) in self.database.rows(f"{query} ORDER BY changed DESC", [game, f'"seed":{seed},']):
            with suppress(Damaged), reading("battle", "list of seats"):
                seats = TableState.model_validate(stored_object(stored)).seats
                if all(seat.human or seat.player in BOT_NAMES for seat in seats):
                    return [seat.player for seat in seats]
        return []

    def listing(self, limit: int, offset: int) -> list[ListedBattle]:
        rows = self.database.rows(
            f"SELECT {ROW_ID}, CAST(game AS BLOB), CAST(changed AS REAL) AS at, CAST(summary AS BLOB) "
            "FROM battles ORDER BY at DESC LIMIT ? OFFSET ?",
            [limit, offset],
        )
        listed = []
        for battle, game, at, summary in rows:
            with suppress(NotFound):  # it has just been deleted
                listed.append(self._about(battle, legible(game), moment(at), summary))
        return listed

    def battles_of(self, member: str) -> list[tuple[int, ListedBattle]]:
        """Each with the member's seat, the last changed first. Only their summaries are read."""
        rows = self.database.rows(
            "SELECT CAST(seat AS INTEGER), id, CAST(game AS BLOB), CAST(changed AS REAL) AS at, "
            "CAST(summary AS BLOB) FROM member_seats JOIN battles ON id = battle "
            "WHERE member = ? ORDER BY at DESC, battles.rowid DESC",
            [member],
        )
        return [
            (seat, _listed(id, legible(game), moment(at), summary)) for seat, id, game, at, summary in rows
        ]

    def _about(self, battle: str, game: str, changed: float, stored_summary: bytes) -> ListedBattle:
        """A damaged battle `opens` if only its summary is lost. Its next change writes that anew."""
        listed = _listed(battle, game, changed, stored_summary)
        try:
            self._read(battle)
            cause = self._unopened.get(battle)
        except Damaged as error:
            cause = str(error)
        return {**listed, "damaged": cause or listed["damaged"], "opens": cause is None}

    def due(self) -> list[str]:
        """The battles in which a bot was about to act."""
        return [battle for (battle,) in self.database.rows(f"SELECT {ROW_ID} FROM battles WHERE due")]

    def delete(self, battle: str) -> None:
        with self.database.writing() as sql:
            sql.execute(f"DELETE FROM battles WHERE {named(battle)}", [battle])

    def say(self, battle: str, seat: int, text: str) -> None:
        with self.database.writing() as sql:
            _add_line(sql, battle, seat, text)
        self.chatter = object()

    def chat(self, battle: str, after: int = 0) -> list[ChatLine]:
        rows = self.database.rows(
            "SELECT number, seat, CAST(text AS BLOB) FROM chat "
            "WHERE battle = ? AND number > ? AND typeof(seat) = 'integer' ORDER BY number",
            [battle, after],
        )
        return [{"number": number, "seat": seat, "text": legible(text)} for number, seat, text in rows]


def _listed(battle: str, game: str, changed: float, stored_summary: bytes) -> ListedBattle:
    try:
        with reading("battle", "summary"):
            summary, lost = read_summary(stored_object(stored_summary)), ""
    except Damaged as error:
        summary, lost = UNKNOWN, str(error)
    return {**summary, "id": battle, "game": game, "changed": changed, "damaged": lost, "opens": True}


def _opened(battle: str, game: AnyGame, table_state: TableState, data: Json) -> Table:
    rules, record = (
        read_record_json(data, "its record") if data["moves"] else (game.reopen(data["setup"]), None)
    )
    if len(table_state.seats) != len(rules.names) or rules.game != game.id:
        raise InputError("its game or its seats do not match its record.")
    if table_state.plan is None:
        rules.rename(seat_names(rules, table_state.seats))
    table = Table(battle, game, rules, table_state, None)
    if record is not None:
        opened = reopen(rules, record)
        table.referee = opened.referee
        if opened.notice is None:
            table.stored_moves = len(record.moves)
        else:
            table_state.notice, table_state.asked = opened.notice, None
            for seat in table_state.seats:
                seat.version += 1
    return table


def _add_line(sql: sqlite3.Connection, battle: str, seat: int, text: str) -> None:
    sql.execute("INSERT INTO chat (battle, seat, text) VALUES (?, ?, ?)", (battle, seat, text))
    kept = "SELECT number FROM chat WHERE battle = ?1 ORDER BY number DESC LIMIT ?2"
    query = f"DELETE FROM chat WHERE battle = ?1 AND number NOT IN ({kept})"
    sql.execute(query, (battle, limits.CHAT_LINES_KEPT))


def _replace_tokens(sql: sqlite3.Connection, battle: str, tokens: Tokens) -> None:
    sql.execute("DELETE FROM tokens WHERE battle = ?", [battle])
    sql.executemany("INSERT INTO tokens VALUES (?, ?, ?)", [(battle, *token) for token in tokens.items()])
