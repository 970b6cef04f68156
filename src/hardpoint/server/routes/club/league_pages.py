"""What only the pages ask about leagues: the list of them, withdrawals, and deleting one."""

from contextlib import suppress

from typing_extensions import TypedDict

from hardpoint.server.club.leagues.league import League
from hardpoint.server.club.leagues.report import LeagueReport, places, winners
from hardpoint.server.refusals import NotFound
from hardpoint.server.routes.access import Body, Caller, Host, router
from hardpoint.server.routes.club.leagues import InClub, Leagues, shown_to
from hardpoint.server.storage.damage import Damaged

routes = router("page")


class ListedLeague(TypedDict):
    id: str
    title: str
    game: str
    players: int
    decided: int  # fixtures
    finished: bool
    leaders: list[str]
    rank: int | None  # the member's own
    damaged: str


UNKNOWN = ListedLeague(
    id="",
    title="this league",
    game="",
    players=0,
    decided=0,
    finished=False,
    leaders=[],
    rank=None,
    damaged="",
)


class Withdrawal(Body):
    player: str
    withdrawn: bool


@routes.get("/leagues")
def list_leagues(caller: InClub, leagues: Leagues) -> list[ListedLeague]:
    listed: list[ListedLeague] = []
    for id in leagues.rows.ids():
        try:
            with suppress(NotFound):  # it has just been deleted
                listed.append(_listed(leagues.rows.load(id), caller))
        except Damaged as error:
            if caller.is_host:
                listed.append({**UNKNOWN, "id": id, "damaged": str(error)})
    return sorted(listed, key=lambda league: league["finished"])


def _listed(league: League, caller: Caller) -> ListedLeague:
    table, me = places(league, caller.services.members), caller.member
    leaders = winners(league, table) if league.finished else [it for it in table if it["rank"] == 1]
    return {
        "id": league.id,
        "title": league.terms.title,
        "game": league.terms.game,
        "players": len(table),
        "decided": len(league.fixtures) - len(league.undecided),
        "finished": league.finished,
        "leaders": [place["name"] for place in leaders],
        "rank": next((place["rank"] for place in table if me and place["player"] == me.id), None),
        "damaged": "",
    }


@routes.post("/leagues/{league}/withdrawals")
def withdraw(league: str, body: Withdrawal, host: Host, leagues: Leagues) -> LeagueReport:
    return shown_to(host, leagues, leagues.withdraw(league, body.player, body.withdrawn))


@routes.delete("/leagues/{league}")
def delete_league(league: str, host: Host, leagues: Leagues) -> None:
    leagues.delete(league)
