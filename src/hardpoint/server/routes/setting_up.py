"""What the set-up screen asks before it starts a battle, so that it offers only what can start."""

from contextlib import suppress
from dataclasses import replace

from typing_extensions import TypedDict

from hardpoint.base.errors import InputError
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
    asked = body.plan().request(len(body.seats))
    settings = {key: value for key, value in asked.settings.items() if key != "players"}
    usual = replace(asked, forces=None, teams=None, settings={}, seats=None)
    ways = [usual, replace(usual, settings=settings)] if settings else [usual]
    counts = range(2, game.most_seats + 1)
    seats = [count for count in counts if any(_takes(game, way, count) for way in ways)]
    return {"problem": problem, "seats": seats, "unfit": _unfit(game, asked)}


def _unfit(game: AnyGame, request: Request) -> list[str]:
    try:
        settings = dict(settings_in(game, request.scenario, request.settings))
        if "players" in game.settings.model_fields:
            settings["players"] = request.seats
        return [force.id for force in game.forces() if game.check(force.id, settings, False).problems]
    except InputError:  # a faulty setting is the `problem`, and no force's fault
        return []


def _takes(game: AnyGame, request: Request, seats: int) -> bool:
    with suppress(InputError):
        return bool(game.prepare(replace(request, seats=seats)))
    return False
