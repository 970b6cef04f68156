"""Campaigns in the database: one row for each, which is replaced whole, and their tokens."""

import sqlite3
from collections.abc import Callable
from functools import lru_cache

from typing_extensions import TypedDict

from hardpoint.campaign import campaign_file
from hardpoint.campaign.fighting import Engagement
from hardpoint.server.access.hosting import hashed, new_token
from hardpoint.server.campaigns.company import Company, Running
from hardpoint.server.encoding import encode
from hardpoint.server.refusals import Conflict, NotFound
from hardpoint.server.storage.damage import ROW_ID, legible, moment, named, reading, stored_object
from hardpoint.server.storage.database import Database

KEPT_OPEN = 32


class CampaignRow(TypedDict):
    id: str
    game: str
    changed: float


class CampaignStore:
    """What `load` gives is shared between threads. Change only a `draft` of it."""

    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database = database
        self._now = now
        self._read = lru_cache(KEPT_OPEN)(self._read_row)
        # Each is called within `save`'s transaction, with the campaign as it was and as it is.
        self.observers: list[Callable[[sqlite3.Connection, Running | None, Running], None]] = []

    def load(self, id: str) -> Running:
        """Raises `Damaged` for a damaged campaign, and leaves it as it is."""
        query = f"SELECT CAST(revision AS INTEGER), changed FROM campaigns WHERE {named(id)}"
        if not (found := self._database.rows(query, [id])):
            raise NotFound("There is no such campaign.")
        return self._read(id, *found[0])

    def _read_row(self, id: str, revision: int, changed: float) -> Running:
        with reading("campaign", "row"):
            columns = "revision, CAST(saved AS BLOB), CAST(company AS BLOB)"
            stored, saved, company = self._database.rows(
                f"SELECT {columns} FROM campaigns WHERE id = ?", [id]
            )[0]
            war = campaign_file.from_json(stored_object(saved), "its row")
            return Running(id, war, Company.model_validate(stored_object(company)), int(stored))

    def save(self, running: Running, tokens: dict[int, str] | None = None) -> None:
        """Refused if the row has changed since `running` was read, so nothing is ever applied twice."""
        before = self.load(running.id) if running.revision else None
        saved, company = (
            encode(campaign_file.to_json(running.war)).decode(),
            running.company.model_dump_json(),
        )
        values = (self._now(), saved, company, running.id)
        with self._database.writing() as sql:
            if before is None:
                query = "INSERT INTO campaigns (changed, saved, company, id, game, revision)"
                sql.execute(f"{query} VALUES (?, ?, ?, ?, ?, 1)", (*values, running.war.game.id))
                members = [(running.id, it.member) for it in running.company.people if it.member]
                sql.executemany("INSERT INTO campaign_members VALUES (?, ?)", members)
            else:
                query = "UPDATE campaigns SET changed = ?, saved = ?, company = ?, revision = revision + 1"
                if not sql.execute(
                    f"{query} WHERE id = ? AND revision = ?", (*values, running.revision)
                ).rowcount:
                    raise Conflict("This campaign has been changed on another page.")
            for person, token in (tokens or {}).items():
                sql.execute(
                    "INSERT INTO campaign_tokens VALUES (?, ?, ?)", (running.id, hashed(token), person)
                )
            for observer in self.observers:
                observer(sql, before, running)
        running.revision += 1

    def person_of(self, running: Running, token: str | None, member: str) -> int | None:
        people = running.company.people
        query = "SELECT person FROM campaign_tokens WHERE campaign = ? AND hash = ?"
        found = [person for (person,) in self._database.rows(query, [running.id, hashed(token or "")])]
        found += [number for number, person in enumerate(people) if member and person.member == member]
        return next((person for person in found if person in range(len(people))), None)

    def issue_token(self, id: str, person: int, replace: bool) -> str:
        token = new_token()
        with self._database.writing() as sql:
            if replace:
                sql.execute("DELETE FROM campaign_tokens WHERE campaign = ? AND person = ?", (id, person))
            sql.execute("INSERT INTO campaign_tokens VALUES (?, ?, ?)", (id, hashed(token), person))
        return token

    def rows(self, member: str | None = None) -> list[CampaignRow]:
        """The latest first: all of them, or one member's."""
        columns = f"{ROW_ID}, CAST(game AS BLOB), CAST(changed AS REAL) AS at"
        own = "?1 IS NULL OR id IN (SELECT campaign FROM campaign_members WHERE member = ?1)"
        found = self._database.rows(f"SELECT {columns} FROM campaigns WHERE {own} ORDER BY at DESC", [member])
        return [{"id": id, "game": legible(game), "changed": moment(at)} for id, game, at in found]

    def delete(self, id: str) -> None:
        with self._database.writing() as sql:
            sql.execute(f"DELETE FROM campaigns WHERE {named(id)}", [id])

    def engagement(self, id: str, battle: str) -> Engagement | None:
        """None unless that battle is the one that the campaign waits for."""
        running = self.load(id)
        return Engagement.of(running.war) if running.company.battle == battle else None
