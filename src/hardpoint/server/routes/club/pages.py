"""What a member's own page shows, and the host's list of members with its powers."""

from collections import Counter
from typing import Annotated

from fastapi import Query
from typing_extensions import TypedDict

from hardpoint.server.access import limits
from hardpoint.server.club import members
from hardpoint.server.club.libraries import library_of
from hardpoint.server.club.records import GameRecord, record_of
from hardpoint.server.routes.access import Caller, Host, Member, router
from hardpoint.server.routes.club.challenges import ListedChallenge, listed_for
from hardpoint.server.routes.club.leagues import Leagues
from hardpoint.server.routes.club.members import Invitation
from hardpoint.server.storage.store import ListedBattle

routes = router("page")


class SeatedBattle(ListedBattle):
    seat: int


class LibraryUse(TypedDict):
    files: dict[str, int]  # by game
    bytes: int
    most_files: int
    most_bytes: int


class MemberHome(TypedDict):
    id: str
    name: str
    unfinished: list[SeatedBattle]
    finished: list[SeatedBattle]  # the latest
    more: bool  # true if there are earlier ones
    record: list[GameRecord]
    challenges: list[ListedChallenge]
    library: LibraryUse


class Fellow(TypedDict):
    id: str
    name: str


class ListedMember(Fellow):
    active: bool
    unfinished: int
    to_move: int
    record: list[GameRecord]
    files: int


@routes.get("/me")
def member_home(
    caller: Member, leagues: Leagues, finished: Annotated[int, Query(ge=0, le=10**6)] = 10
) -> MemberHome:
    me = caller.me
    battles = caller.battle_cache.store.battles_of(me.id)
    seated = [SeatedBattle(**battle, seat=seat) for seat, battle in battles]
    over = [battle for battle in seated if battle["result"] is not None]
    sizes = library_of(me).sizes()
    return {
        "id": me.id,
        "name": me.name,
        "unfinished": [battle for battle in seated if battle["result"] is None],
        "finished": over[:finished],
        "more": len(over) > finished,
        "record": record_of(me.id, battles, leagues.rows),
        "challenges": listed_for(me.id, caller.services),
        "library": {
            "files": Counter(path.parent.name for path in sizes),
            "bytes": sum(sizes.values()),
            "most_files": limits.LIBRARY_FILES,
            "most_bytes": limits.LIBRARY_BYTES,
        },
    }


@routes.get("/me/fellows")
def list_fellows(caller: Member) -> list[Fellow]:
    """Those whom the member can challenge."""
    own = caller.me.id
    return [
        {"id": it.id, "name": it.name} for it in caller.services.members.all() if it.active and it.id != own
    ]


@routes.get("/members")
def list_members(host: Host, leagues: Leagues) -> list[ListedMember]:
    return [_listed(member, host, leagues) for member in host.services.members.all()]


def _listed(member: members.Member, host: Caller, leagues: Leagues) -> ListedMember:
    battles = host.battle_cache.store.battles_of(member.id)
    return {
        "id": member.id,
        "name": member.name,
        "active": member.active,
        "unfinished": sum(battle["result"] is None for _, battle in battles),
        "to_move": sum(seat in battle["wanted"] for seat, battle in battles),
        "record": record_of(member.id, battles, leagues.rows),
        "files": len(library_of(member).sizes()),
    }


@routes.post("/members/{member}/name")
def rename(member: str, body: Invitation, host: Host) -> None:
    """Battles that have begun keep the old name."""
    host.services.members.rename(member, body.name)
