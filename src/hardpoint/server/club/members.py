"""The people whom the host has invited. Each has one personal link, of which only a hash is kept."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from hardpoint.base.errors import InputError
from hardpoint.server.access import limits
from hardpoint.server.access.hosting import hashed, new_token
from hardpoint.server.club.names import tell_apart
from hardpoint.server.refusals import Conflict, NotFound, NotStored
from hardpoint.server.storage.damage import legible
from hardpoint.server.storage.database import Database

TOKEN_PREFIX = "member."  # no seat's token or host's key has a full stop, so those are never looked up here


@dataclass(frozen=True)
class Member:
    id: str
    name: str
    active: bool = True  # false while their link is revoked


def is_personal(token: str | None) -> bool:
    return token is not None and token.startswith(TOKEN_PREFIX)


class Members:
    """Nothing is cached, since a restore can add members while the server runs."""

    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database = database
        self._now = now
        with suppress(NotStored), database.writing() as sql:  # an earlier version let names repeat
            tell_apart(sql)

    def _where(self, condition: str, values: Sequence[object] = ()) -> list[Member]:
        query = "SELECT CAST(id AS BLOB), CAST(name AS BLOB), hash IS NOT NULL FROM members"
        rows = self._database.rows(f"{query} WHERE {condition} ORDER BY rowid", values)
        return [Member(legible(id), legible(name), bool(active)) for id, name, active in rows]

    def all(self) -> list[Member]:
        """In the order of their invitations, with those whose links are revoked."""
        return self._where("1")

    def get(self, id: str) -> Member | None:
        return next(iter(self._where("id = ?", [id])), None) if id.isascii() else None

    def by_token(self, token: str | None) -> Member | None:
        if token is None or not is_personal(token):
            return None
        return next(iter(self._where("hash = ?", [hashed(token)])), None)

    def playing(self, id: str) -> Member:
        """The member with an id from a request, who must be able to come."""
        member = self.get(id)
        if member is None:
            raise InputError(f"no member has the id {id!r:.80}")
        if not member.active:
            raise InputError(f"{member.name} cannot play, since the host has revoked their link")
        return member

    def invite(self, name: str) -> tuple[str, str]:
        """The new member's id, and their token. It is given out this once."""
        id, token = secrets.token_hex(8), TOKEN_PREFIX + new_token()
        with self._database.writing() as sql:
            self._check_room(id)
            sql.execute("INSERT INTO members VALUES (?, ?, ?, ?)", (id, name, self._now(), hashed(token)))
            tell_apart(sql, id)
        return id, token

    def reissue(self, id: str) -> str:
        """A new token, which takes the place of the old one, or lets a revoked member back in."""
        token = TOKEN_PREFIX + new_token()
        self._check_room(id)
        self._change(id, "hash", hashed(token))
        return token

    def revoke(self, id: str) -> None:
        self._change(id, "hash", None)

    def rename(self, id: str, name: str) -> None:
        self._change(id, "name", name)

    def _check_room(self, id: str) -> None:
        if sum(other.active and other.id != id for other in self.all()) >= limits.MEMBERS:
            raise Conflict(f"The club already has the limit of {limits.MEMBERS} members.")

    def _change(self, id: str, column: str, value: str | None) -> None:
        if self.get(id) is None:
            raise NotFound("There is no such member.")
        with self._database.writing() as sql:
            sql.execute(f"UPDATE members SET {column} = ? WHERE id = ?", (value, id))
            tell_apart(sql, id)
