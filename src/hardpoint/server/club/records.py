"""A member's wins, draws and losses."""

from collections.abc import Iterable

from typing_extensions import TypedDict

from hardpoint.engine.result import ON_TIME
from hardpoint.server.club.leagues.pairing import DRAW, WIN
from hardpoint.server.club.leagues.rows import LeagueRows
from hardpoint.server.storage.store import ListedBattle
from hardpoint.server.tables.summary import FORFEITED, VOID


class Score(TypedDict):
    won: int
    drawn: int
    lost: int


class GameRecord(TypedDict):
    game: str
    people: Score  # in battles that another person took part in
    bots: Score


def record_of(
    member: str, battles: Iterable[tuple[int, ListedBattle]], leagues: LeagueRows
) -> list[GameRecord]:
    """By game. Each battle comes with the member's seat. The host's results count with no battle too."""
    games: dict[str, GameRecord] = {}

    def count(game: str, people: bool, won: bool, drawn: bool) -> None:
        record = games.setdefault(game, GameRecord(game=game, people=_no_score(), bots=_no_score()))
        record["people" if people else "bots"]["won" if won else "drawn" if drawn else "lost"] += 1

    for seat, battle in battles:
        if (result := battle["result"]) is not None and result["reason"] != VOID:
            drawn = not result["winners"] and result["reason"] not in (ON_TIME, FORFEITED)
            count(battle["game"], battle["people"] > 1, seat in result["winners"], drawn)
    for league in leagues.ruled_for(member):
        for fixture in league.fixtures.values():
            entry = league.entry(fixture)
            if member in fixture.seats and entry.ruled is not None and entry.battle is None:
                people, points = (
                    league.terms.bots.keys().isdisjoint(fixture.seats),
                    entry.ruled.points(member),
                )
                count(league.terms.game, people, points == WIN, points == DRAW)
    return [games[game] for game in sorted(games)]


def _no_score() -> Score:
    return {"won": 0, "drawn": 0, "lost": 0}
