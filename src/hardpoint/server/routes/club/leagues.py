"""The public routes for leagues: found one, see it, and enter a result."""

from typing import Annotated, Literal

from fastapi import Depends, Request
from pydantic import Field, StrictInt

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.base.shown_names import ShownName
from hardpoint.plugin.registry import find_game
from hardpoint.server.access import limits
from hardpoint.server.club.leagues import battles
from hardpoint.server.club.leagues.league import Format, League, Terms
from hardpoint.server.club.leagues.organiser import Organiser
from hardpoint.server.club.leagues.pairing import Outcome
from hardpoint.server.club.leagues.report import LeagueReport, report
from hardpoint.server.routes.access import Asker, Body, Caller, Host, router
from hardpoint.server.tables import clock_state
from hardpoint.server.tables.table_state import Plan

routes = router("public")

DAY = 86_400
USUAL_CLOCK = clock_state.Terms(bank=3 * DAY, increment=DAY, cap=5 * DAY)


def _organiser(request: Request) -> Organiser:
    organiser: Organiser = request.app.state.leagues
    return organiser


def _host_or_member(caller: Asker) -> Caller:
    if not caller.is_host:
        caller.services.throttles.member.spend(caller.me.id)
    return caller


Leagues = Annotated[Organiser, Depends(_organiser)]
InClub = Annotated[Caller, Depends(_host_or_member)]


class NewLeague(Body):
    game: str
    players: list[str] = Field(min_length=2, max_length=limits.KNOCK_OUT_PLAYERS)
    format: Format = "round-robin"
    title: ShownName | None = None
    scenario: str | Json | None = None
    forces: Literal["free"] | Annotated[list[str | Json], Field(max_length=16)] | None = None
    settings: Json | None = None
    clock: clock_state.Terms | None = USUAL_CLOCK
    legs: StrictInt = Field(1, ge=1, le=2)
    at_once: StrictInt = Field(7, ge=0, le=limits.LEAGUE_BATTLES_AT_ONCE)

    def terms(self, host: Caller) -> Terms:
        if self.format == "round-robin" and len(self.players) > limits.ROUND_ROBIN_PLAYERS:
            raise InputError(f"players: a round robin takes at most {limits.ROUND_ROBIN_PLAYERS}")
        game, free = find_game(self.game), self.forces == "free"
        players, bots = battles.entrants(self.players, host.services.members)
        forces = self.forces if isinstance(self.forces, list) else None
        plan = Plan(scenario=self.scenario, forces=forces, settings=self.settings or {})
        seats, scenario_name = battles.try_out(game, plan, free, bool(bots))
        return Terms(
            game=game.id,
            title=self.title or f"{game.name} {'knock-out' if self.format == 'knock-out' else 'league'}",
            format=self.format,
            players=players,
            bots=bots,
            legs=self.legs,
            at_once=self.at_once,
            plan=plan,
            scenario_name=scenario_name,
            seats=seats,
            free_forces=free,
            clock=self.clock,
        )


class Ruling(Body):
    """A null `winner` is a draw, or with `forfeit` a loss for both."""

    winner: str | None
    scores: dict[str, Annotated[StrictInt, Field(ge=-(10**6), le=10**6)]] = {}
    forfeit: bool = False
    note: ShownName | None = None


def shown_to(caller: Caller, leagues: Organiser, league: League) -> LeagueReport:
    problems = leagues.problems if caller.is_host else {}
    return report(league, caller.services.members, problems, caller.services.now())


@routes.post("/leagues")
def found_league(body: NewLeague, host: Host, leagues: Leagues) -> dict[Literal["id"], str]:
    """Each player is a member's id or a bot's name. The first battles have started when this answers."""
    return {"id": leagues.found(body.terms(host))}


@routes.get("/leagues/{league}")
def see_league(league: str, caller: InClub, leagues: Leagues) -> LeagueReport:
    """For the host, and for any member."""
    return shown_to(caller, leagues, leagues.advance(league))


@routes.post("/leagues/{league}/results/{fixture}")
def enter_result(league: str, fixture: str, body: Ruling, host: Host, leagues: Leagues) -> LeagueReport:
    """Correct a result, or enter one from a real table."""
    if len(body.scores) == 1:
        raise InputError("scores: give both players' or neither")
    outcome = Outcome(winner=body.winner, scores=body.scores, forfeit=body.forfeit, note=body.note or "")
    return shown_to(host, leagues, leagues.rule(league, fixture, outcome))


@routes.delete("/leagues/{league}/results/{fixture}")
def take_result_back(league: str, fixture: str, host: Host, leagues: Leagues) -> LeagueReport:
    """The battle's own result counts again. If it has none, it is to be played."""
    return shown_to(host, leagues, leagues.rule(league, fixture, None))
