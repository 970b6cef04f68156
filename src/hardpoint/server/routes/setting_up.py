"""What the set-up screen asks before it starts a battle, so that it offers only what can start."""

import json
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from typing_extensions import TypedDict

from hardpoint.base.errors import InputError
from hardpoint.content.sources import MAP_SUFFIXES, Stamp, folder_listed_once, user_files
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.request import Request
from hardpoint.plugin.settings import settings_in
from hardpoint.server.routes.access import Author, router
from hardpoint.server.routes.battles import NewBattle
from hardpoint.server.routes.club.challenges import proposed

routes = router("page")


class Trial(TypedDict):
    problem: str  # empty if it can start
    seats: list[int]  # the numbers of seats that its scenario takes
    unfit: list[str]  # the listed forces that its settings rule out


@routes.post("/trial")
def try_set_up(body: NewBattle, author: Author) -> Trial:
    game, problem = find_game(body.game), ""
    try:
        if author.is_host:
            body.table(author.services)
        else:
            proposed(body, author)
    except InputError as error:
        problem = str(error)
    settings = body.settings or {}
    besides_players = {key: value for key, value in settings.items() if key != "players"}
    players = len(body.seats) if "players" in game.settings.model_fields else None
    with folder_listed_once():
        library = user_files(game.id, MAP_SUFFIXES)
        seats = _seat_counts(game.id, json.dumps([body.scenario, besides_players]), library)
        unfit = _unfit(game.id, json.dumps([body.scenario, settings]), players, library)
    return {"problem": problem, "seats": seats, "unfit": unfit}


# Most edits change nothing that these two depend on. `terms` are the scenario and the settings, as JSON.
# The `library` is only a key, so that an edited file is noticed.
@lru_cache(maxsize=32)
def _seat_counts(game_id: str, terms: str, library: Stamp) -> list[int]:
    game, (scenario, settings) = find_game(game_id), json.loads(terms)
    usual = Request(scenario, allow_paths=False)
    ways = [usual, replace(usual, settings=settings)] if settings else [usual]
    return [count for count in range(2, game.most_seats + 1) if any(_takes(game, way, count) for way in ways)]


@lru_cache(maxsize=32)
def _unfit(game_id: str, terms: str, players: int | None, library: Stamp) -> list[str]:
    game = find_game(game_id)
    try:
        settings = dict(settings_in(game, *json.loads(terms)))
        if players is not None:
            settings["players"] = players
        return [force.id for force in game.forces() if game.check(force.id, settings, False).problems]
    except InputError:  # a faulty setting is the `problem`, and no force's fault
        return []


def _takes(game: AnyGame, request: Request, seats: int) -> bool:
    with suppress(InputError):
        return bool(game.prepare(replace(request, seats=seats)))
    return False
