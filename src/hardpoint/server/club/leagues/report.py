"""A league as its members and its host see it."""

from collections.abc import Mapping
from typing import Literal

from typing_extensions import TypedDict

from hardpoint.server.club.leagues.battles import bot_name
from hardpoint.server.club.leagues.league import Format, League
from hardpoint.server.club.leagues.pairing import Fixture
from hardpoint.server.club.leagues.standings import Tally, standings
from hardpoint.server.club.members import Members
from hardpoint.server.tables.clocks import TermsJson


class LeaguePlace(Tally):
    name: str
    withdrawn: bool


class FixtureResult(TypedDict):
    winner: str | None
    scores: dict[str, int]
    forfeit: bool
    note: str
    by: Literal["battle", "host"]


class FixtureReport(TypedDict):
    id: str
    seats: list[str]
    battle: str | None
    replay: bool  # true once the battle is over
    result: FixtureResult | None
    paused_until: float | None  # in seconds since 1970, while the battle's clocks are paused
    problem: str  # why it cannot go on. Only the host is told


class TieReport(TypedDict):
    """One player alone has a bye, and null is whoever wins an earlier tie."""

    players: list[str | None]
    fixtures: list[FixtureReport]
    through: str | None
    level: str
    nobody: bool  # goes through


class RoundReport(TypedDict):
    name: str
    ties: list[TieReport]


class LeagueReport(TypedDict):
    id: str
    game: str
    title: str
    scenario: str
    format: Format
    legs: int
    at_once: int
    free_forces: bool
    clock: TermsJson | None
    standings: list[LeaguePlace]
    rounds: list[RoundReport]
    winners: list[str]  # so far, in a round robin
    battles: list[str]
    finished: bool


def places(league: League, members: Members) -> list[LeaguePlace]:
    terms = league.terms
    names = {member.id: member.name for member in members.all()} | {bot: bot_name(bot) for bot in terms.bots}
    return [
        {
            **row,
            "name": names.get(row["player"], "A former member"),
            "withdrawn": row["player"] in terms.withdrawn,
        }
        for row in standings(terms.players, league.rounds, league.outcomes, league.is_knock_out)
    ]


def winners(league: League, table: list[LeaguePlace]) -> list[LeaguePlace]:
    if league.is_knock_out:
        return [place for place in table if place["player"] == league.rounds[-1][0].through]
    return [place for place in table if place["rank"] == 1]


def report(
    league: League, members: Members, problems: Mapping[tuple[str, str], str], now: float
) -> LeagueReport:
    terms, clock, table = league.terms, league.terms.clock, places(league, members)
    return {
        "id": league.id,
        "game": terms.game,
        "title": terms.title,
        "scenario": terms.scenario_name,
        "format": terms.format,
        "legs": terms.legs,
        "at_once": terms.at_once,
        "free_forces": terms.free_forces,
        "clock": None
        if clock is None
        else {"bank": clock.bank, "increment": clock.increment, "cap": clock.most},
        "standings": table,
        "winners": [place["player"] for place in winners(league, table)],
        "rounds": [
            {
                "name": league.round_name(number),
                "ties": [
                    {
                        "players": tie.players,
                        "fixtures": [_fixture(league, fixture, problems, now) for fixture in tie.fixtures],
                        "through": tie.through,
                        "level": tie.level,
                        "nobody": tie.nobody,
                    }
                    for tie in ties
                ],
            }
            for number, ties in enumerate(league.rounds, 1)
        ],
        "battles": [battle for it in league.fixtures.values() if (battle := league.entry(it).battle)],
        "finished": league.finished,
    }


def _fixture(
    league: League, fixture: Fixture, problems: Mapping[tuple[str, str], str], now: float
) -> FixtureReport:
    entry, outcome = league.entry(fixture), league.outcomes.get(fixture.id)
    return {
        "id": fixture.id,
        "seats": list(fixture.seats),
        "battle": entry.battle,
        "replay": entry.over,
        "result": None
        if outcome is None
        else {
            "winner": outcome.winner,
            "scores": outcome.scores,
            "forfeit": outcome.forfeit,
            "note": outcome.note,
            "by": "battle" if entry.ruled is None else "host",
        },
        "paused_until": entry.paused_until if entry.paused_until > now else None,
        "problem": "" if outcome else problems.get((league.id, fixture.id), ""),
    }
