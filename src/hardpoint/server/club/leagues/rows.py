"""Leagues in the database."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import suppress

from hardpoint.engine.result import CONCEDED, ON_TIME
from hardpoint.server.club.leagues.league import Entry, League, Terms
from hardpoint.server.club.leagues.pairing import Fixture, Outcome
from hardpoint.server.refusals import NotFound
from hardpoint.server.storage.damage import ROW_ID, Damaged, legible, named, reading
from hardpoint.server.storage.database import Database
from hardpoint.server.tables.table import Table
from hardpoint.server.tables.table_state import Ruling

Also = Callable[[sqlite3.Connection], None]  # more to store in the same transaction


class LeagueRows:
    def __init__(self, database: Database) -> None:
        self._database = database

    def ids(self, unfinished: bool = False) -> list[str]:
        """The newest first."""
        query = f"SELECT {ROW_ID} FROM leagues WHERE NOT (? AND finished) ORDER BY rowid DESC"
        return [id for (id,) in self._database.rows(query, [unfinished])]

    def load(self, id: str) -> League:
        query = f"SELECT CAST(terms AS BLOB) FROM leagues WHERE {named(id)}"
        if not (found := self._database.rows(query, [id])):
            raise NotFound("There is no such league.")
        with reading("league", "set-up"):
            terms = Terms.model_validate_json(found[0][0])
        with reading("league", "results"):
            rows = self._database.rows(
                "SELECT CAST(fixture AS BLOB), id, CAST(played AS BLOB), CAST(ruled AS BLOB), "
                "json_type(iif(json_valid(summary), summary, 'null'), '$.result') IS 'object', "
                "NOT EXISTS (SELECT 1 FROM moves WHERE moves.battle = id), CAST(waited AS REAL), "
                "iif(json_valid(sitting), json_extract(sitting, '$.ruling'), NULL), "
                "iif(json_valid(sitting), CAST(json_extract(sitting, '$.clock.paused_until') AS REAL), NULL) "
                "FROM league_fixtures LEFT JOIN battles ON id = battle WHERE league = ?",
                [id],
            )
            entries = {
                legible(fixture): Entry(
                    battle,
                    _outcome(played),
                    _outcome(ruled),
                    bool(over),
                    bool(lobby),
                    waited,
                    None if marked is None else Ruling.model_validate_json(marked),
                    paused_until or 0,
                )
                for fixture, battle, played, ruled, over, lobby, waited, marked, paused_until in rows
            }
        return League(id, terms, entries)

    def ruled_for(self, member: str) -> Iterator[League]:
        """Those in which the host has entered a result of this member's."""
        query = "SELECT DISTINCT league FROM league_fixtures WHERE ruled NOT NULL"
        for (id,) in self._database.rows(f"{query} AND ? IN (first_player, second_player)", [member]):
            with suppress(NotFound, Damaged):
                yield self.load(id)

    def save_terms(self, id: str, terms: Terms) -> None:
        with self._database.writing() as sql:
            query = "INSERT INTO leagues VALUES (?1, ?2, 0) ON CONFLICT (id) DO UPDATE SET terms = ?2"
            sql.execute(query, (id, terms.model_dump_json()))

    def mark_finished(self, league: League, announced: dict[str, int], also: Also) -> None:
        """`also` is called within the transaction in which it becomes finished."""
        query = "SELECT 1 FROM leagues WHERE id = ? AND finished != ?"
        changed = self._database.rows(query, [league.id, league.finished])
        if changed or announced != league.terms.announced:
            terms = league.terms.model_copy(update={"announced": announced}).model_dump_json()
            with self._database.writing() as sql:
                query = "UPDATE leagues SET finished = ?, terms = ? WHERE id = ?"
                sql.execute(query, [league.finished, terms, league.id])
                if changed and league.finished:
                    also(sql)

    def assign(self, league: str, fixture: Fixture, battle: str) -> None:
        """Before the battle is stored, so that none can exist of which its league does not know."""
        with self._database.writing() as sql:
            query = "REPLACE INTO league_fixtures VALUES (?, ?, ?, ?, ?, 0, NULL, NULL)"
            sql.execute(query, (league, fixture.id, *fixture.seats, battle))

    def release(self, battle: str) -> None:
        """Its fixture is to be played afresh."""
        with self._database.writing() as sql:
            sql.execute("UPDATE league_fixtures SET battle = NULL WHERE battle = ?", [battle])

    def note_wait(self, battle: str, seconds: float) -> None:
        with self._database.writing() as sql:
            sql.execute("UPDATE league_fixtures SET waited = ? WHERE battle = ?", (seconds, battle))

    def rule(self, league: str, fixture: Fixture, outcome: Outcome | None, also: Also) -> None:
        with self._database.writing() as sql:
            sql.execute(
                "INSERT INTO league_fixtures VALUES (?1, ?2, ?3, ?4, NULL, 0, NULL, ?5) "
                "ON CONFLICT (league, fixture) DO UPDATE SET ruled = ?5",
                (league, fixture.id, *fixture.seats, outcome and outcome.model_dump_json()),
            )
            sql.execute("UPDATE leagues SET finished = 0 WHERE id = ?", [league])
            also(sql)

    def delete(self, id: str) -> None:
        with self._database.writing() as sql:
            sql.execute(f"DELETE FROM leagues WHERE {named(id)}", [id])

    def has_battle(self, battle: str) -> bool:
        return bool(self._database.rows("SELECT 1 FROM league_fixtures WHERE battle = ?", [battle]))


def _outcome(stored: bytes | None) -> Outcome | None:
    return None if stored is None else Outcome.model_validate_json(stored)


def enter_result(sql: sqlite3.Connection, table: Table) -> bool:
    """True if the battle is over, and its league has only now been told."""
    if (result := table.result_json()) is None or table.called_off:
        return False
    query = "SELECT first_player, second_player FROM league_fixtures WHERE battle = ? AND played IS NULL"
    if (players := sql.execute(query, [table.id]).fetchone()) is None:
        return False
    winners = [player for seat, player in enumerate(players) if seat in result["winners"]]
    outcome = Outcome(winner=winners[0] if len(winners) == 1 else None, note=result["reason"])
    outcome.forfeit = result["reason"] == ON_TIME
    if result["reason"] not in (ON_TIME, CONCEDED):  # whose scores only say who won
        outcome.scores = dict(zip(players, result["scores"], strict=False))
    query = "UPDATE league_fixtures SET played = ? WHERE battle = ?"
    sql.execute(query, (outcome.model_dump_json(), table.id))
    return True
