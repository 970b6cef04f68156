"""A game with no content files: a battle is set up from its settings and its number of seats."""

from functools import cached_property
from typing import Any

from pydantic import BaseModel, NonNegativeInt

from hardpoint.base.errors import InputError, unknown
from hardpoint.base.json_types import Json
from hardpoint.base.models import key_spelling, validate
from hardpoint.content.sources import id_of
from hardpoint.engine.record_reader import check_version
from hardpoint.plugin.game import Game
from hardpoint.plugin.request import Request
from hardpoint.plugin.seating import count_seats, number_teams
from hardpoint.plugin.simple.rules import SimpleRules
from hardpoint.plugin.simple.table import cover, scene
from hardpoint.plugin.table import Table


class _Setup(BaseModel):
    title: str
    teams: list[NonNegativeInt]
    settings: Json


class _Seats(BaseModel):
    players: int | None = None


class SimpleGame(Game[SimpleRules[Any]]):
    """A subclass gives `id`, `name` and `rules`. The `players` setting needs no field in its `settings`."""

    rules: type[SimpleRules[Any]]
    allows_teams = False
    has_secrets = False  # unless the state has a secret field

    def __init__(self) -> None:
        self.has_secrets |= self.prepare(Request()).has_secrets  # and faulty rules show as the game loads

    @cached_property
    def table(self) -> Table[Any]:  # type: ignore[override]
        primer = [(rule.name, rule.text) for rule in self.rules.book]
        return Table(scene, cover=lambda: cover(self.name, self.most_seats), primer=primer)

    def prepare(self, request: Request) -> SimpleRules[Any]:
        if request.forces:
            raise InputError(f"{self.name} takes no forces")
        listings = {listing.id: listing for listing in self.scenarios()}
        wanted = next(iter(listings)) if request.scenario is None else request.scenario
        if not isinstance(wanted, str):
            raise InputError(f"{self.name} takes no scenario files. Choose from: {', '.join(listings)}.")
        if (scenario := listings.get(id_of(wanted))) is None:
            raise unknown("scenario", wanted, listings)
        given = {key_spelling(key): it for key, it in [*scenario.settings.items(), *request.settings.items()]}
        players = validate(_Seats, {"players": given.pop("players", None)}, "settings").players
        seats = count_seats(request, players, scenario.players, self.most_seats, self.name)
        teams = list(range(seats)) if request.teams is None else number_teams(request.teams)
        if not self.allows_teams and len(set(teams)) < seats:
            raise InputError(f"teams: in {self.name} each seat plays for itself")
        if "players" in self.settings.model_fields:
            given["players"] = seats
        return self.rules(self.id, scenario.name, teams, validate(self.settings, given, "settings"))

    def reopen(self, setup: Json) -> SimpleRules[Any]:
        check_version(setup.get("version"), self.rules.version, "set-up")
        stored = validate(_Setup, setup, "damaged record: set-up")
        if not 2 <= len(stored.teams) <= self.most_seats or max(stored.teams) >= len(stored.teams):
            raise InputError("damaged record: set-up: its teams do not fit the game")
        settings = validate(self.settings, stored.settings, "damaged record: settings")
        return self.rules(self.id, stored.title, stored.teams, settings)
