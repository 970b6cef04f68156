"""Battles that a member has proposed, and that wait for others to agree."""

import threading
from collections.abc import Callable
from contextlib import suppress

from pydantic import BaseModel

from hardpoint.base.json_types import Json
from hardpoint.server.encoding import encode
from hardpoint.server.refusals import Conflict, Forbidden, NotFound
from hardpoint.server.storage.damage import Damaged, moment, reading, stored_object
from hardpoint.server.storage.database import Database

OPEN = "open"  # asked for at set-up: a seat that any member may take
GONE = "This challenge has been taken up, declined or withdrawn."


class Place(BaseModel):
    """With neither a bot nor a member, it is open."""

    bot: str = ""
    member: str = ""
    asked: bool = False  # the challenger named this member, who has yet to answer

    @property
    def settled(self) -> bool:
        return bool(self.bot or self.member) and not self.asked


class Challenge(BaseModel):
    """Its battle takes its id. It is stored, so new fields need defaults."""

    id: str
    challenger: str
    places: list[Place]
    set_up: Json  # secret, since it holds the challenger's force
    scenario: str  # its title
    limits: Json
    made: float = 0.0

    def place_of(self, member: str) -> Place | None:
        return next((place for place in self.places if place.member == member), None)

    def place_for(self, member: str) -> Place | None:
        """The one that the member could accept."""
        if (own := self.place_of(member)) is not None:
            return own if own.asked else None
        return next((place for place in self.places if not place.bot and not place.member), None)

    def concerns(self, member: str) -> bool:
        return self.place_of(member) is not None or self.place_for(member) is not None

    def accept(self, member: str) -> None:
        if (place := self.place_for(member)) is None:
            raise Conflict("You already have a seat in this challenge.")
        place.member, place.asked = member, False

    @property
    def agreed(self) -> bool:
        return all(place.settled for place in self.places)


class Challenges:
    """Hold `lock` from reading one to storing it, so that two members cannot take one seat."""

    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database = database
        self._now = now
        self.lock = threading.Lock()

    def all(self) -> list[Challenge]:
        """The newest first. One whose battle has begun is left out, even if a restore has brought it back."""
        rows = self._database.rows(
            "SELECT CAST(made AS REAL), CAST(terms AS BLOB) FROM challenges "
            "WHERE id NOT IN (SELECT id FROM battles) ORDER BY rowid DESC"
        )
        readable = []
        for made, terms in rows:
            with suppress(Damaged), reading("challenge", "terms"):
                readable.append(Challenge.model_validate({**stored_object(terms), "made": moment(made)}))
        return readable

    def find(self, id: str, member: str) -> Challenge:
        """Those between other members are as good as missing."""
        found = next((it for it in self.all() if it.id == id and it.concerns(member)), None)
        if found is None:
            raise NotFound(GONE)
        return found

    def keep(self, challenge: Challenge) -> None:
        terms = encode(challenge.model_dump(exclude={"made"})).decode()
        with self._database.writing() as sql:
            query = "INSERT INTO challenges VALUES (?1, ?2, ?3) ON CONFLICT (id) DO UPDATE SET terms = ?3"
            sql.execute(query, (challenge.id, self._now(), terms))

    def drop(self, id: str) -> None:
        with self._database.writing() as sql:
            sql.execute("DELETE FROM challenges WHERE id = ?", [id])

    def leave(self, challenge: Challenge, member: str) -> None:
        """The challenger withdraws it, and a member who was named declines it. Others give their seat up."""
        if (place := challenge.place_of(member)) is None:
            raise Forbidden("You have no seat in this challenge.")
        if member == challenge.challenger or place.asked:
            self.drop(challenge.id)
        else:
            place.member = ""
            self.keep(challenge)

    def leave_all(self, member: str) -> None:
        with self.lock:
            for challenge in self.all():
                if challenge.place_of(member) is not None:
                    self.leave(challenge, member)
