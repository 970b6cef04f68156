"""What the lab's forms offer: the studies that a game has, and what can be ranked, priced or changed."""

from typing import Any

from typing_extensions import TypedDict

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.lab.changes import shown
from hardpoint.lab.fielded import market_of
from hardpoint.lab.pricing.entrants import Entrant, LeftOut, admit
from hardpoint.lab.values import listing
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.markets.market import UNIT
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.request import Request
from hardpoint.plugin.settings import packs_for
from hardpoint.server.lab_jobs.orders import Match, Rank, Study


class GameLab(TypedDict):
    settings: Json  # that its simulations have, unless told otherwise
    has_prices: bool
    has_designs: bool
    design_kinds: list[str]  # if there is a choice


class Candidate(TypedDict):
    id: str
    name: str
    cost: float | None
    refusal: str  # why it cannot be ranked, if it cannot


class Priceable(TypedDict):
    id: str  # or a part's name
    name: str
    kind: str
    cost: float


class Changeable(TypedDict):
    key: str
    now: str


def game_lab(game: AnyGame) -> GameLab:
    return {
        "settings": dict(game.tools.simulation_settings),
        "has_prices": game.tools.has("market"),
        "has_designs": game.tools.has("design_space"),
        "design_kinds": list(game.tools.design_spaces),
    }


def candidates(study: Study) -> list[Candidate]:
    game = find_game(study.game)
    ids = [unit.id for unit in game.units()]
    admitted = admit(game, study.scenario, ids, study.settings, allow_paths=False)
    return [
        {"id": id, "name": one.name, "cost": None, "refusal": one.reason}
        if isinstance(one, LeftOut)
        else {"id": id, "name": one.name, "cost": one.cost, "refusal": ""}
        for id, one in zip(ids, admitted, strict=True)
    ]


def priceables(study: Study) -> list[Priceable]:
    game = find_game(study.game)
    request = Request(study.scenario, settings=study.settings, seats=2, allow_paths=False, bots=True)
    rules = game.prepare(request)
    if (market := market_of(rules)) is None or not market.can_stage:
        raise InputError(f"Nothing can be priced in {rules.title}.")
    with packs_for(game.catalogue, request):
        units = [(unit.id, market.unit(unit.id, allow_paths=False)) for unit in game.units()]
        parts = [(ware.name, ware) for ware in market.wares() if ware.kind != UNIT]
    return [
        {"id": id, "name": ware.name, "kind": ware.kind, "cost": round(ware.cost, 2)}
        for id, ware in [*units, *parts]
        if ware is not None
    ]


def changeables(order: Match | Rank) -> list[Changeable]:
    """The values that its battles use, and then the game's settings."""
    game = find_game(order.game)
    if isinstance(order, Rank):
        admitted = admit(game, order.scenario, order.forces, order.settings, allow_paths=False)
        matchups = [one.mirror for one in admitted if isinstance(one, Entrant)]
    else:
        matchups = [order.arranged(order.settings)]
    found: dict[str, list[Any]] = {}
    for matchup in matchups:
        for key, values in listing(matchup).items():
            found.setdefault(key, []).extend(values)
    for key in game.settings.model_fields:
        found.setdefault(key, [])
    return [
        {"key": key, "now": " or ".join(dict.fromkeys(map(shown, values)))} for key, values in found.items()
    ]
