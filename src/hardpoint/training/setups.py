"""Which battles a learner meets: the default most of all, every stock scenario, and other forces."""

import random
from dataclasses import replace
from math import sqrt
from typing import Any

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.bots.driver import play_out
from hardpoint.bots.observers import advice_writer
from hardpoint.bots.players import bot
from hardpoint.engine.battle import Battle
from hardpoint.engine.referee import start
from hardpoint.engine.rules import Rules
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.opening import request_for
from hardpoint.rl.encoding import Layout

DRAWS = 100  # a set-up is listed as many times as it should come up in so many battles
DEFAULT_SHARE, STOCK_SHARE, OTHER_SHARE = 0.35, 0.45, 0.2
MOST_TRIES = 200


def varied_setups(game: AnyGame, seed: int, scenario: str | None) -> list[Json]:
    """As keywords for an environment. With a `scenario`, only that, with its own forces."""
    usual: Json = {"settings": dict(game.tools.simulation_settings)}
    default = {**usual, "scenario": scenario}
    columns = columns_of(game, default)
    if scenario is not None:
        return [default]
    listings, chance = game.scenarios(), random.Random(seed)
    stock = [{**usual, "scenario": listing.id} for listing in listings[1:]]
    stock = [setup for setup in stock if _fits(game, setup, columns)]
    setups = [default] * round(DRAWS * DEFAULT_SHARE)
    length = _length(game, default)
    for setup in stock:  # a long battle comes up less often, or it would take most of the time
        rarity = sqrt(min(1.0, length / _length(game, setup)))
        setups += [setup] * max(1, round(DRAWS * STOCK_SHARE * rarity / len(stock)))
    forces, wanted = [force.id for force in game.forces()], len(setups) + round(DRAWS * OTHER_SHARE)
    for _ in range(MOST_TRIES if forces else 0):
        listing = chance.choice([listings[0], chance.choice(listings)])
        # Half are mirror matches, since forces that are drawn apart are often no contest.
        drawn = chance.choices(forces, k=listing.players)
        setup = {**usual, "scenario": listing.id, "forces": chance.choice([drawn, drawn[:1] * len(drawn)])}
        if _fits(game, setup, columns):
            setups.append(setup)
        if len(setups) == wanted:
            break
    return setups


def columns_of(game: AnyGame, setup: Json) -> dict[str, list[str]]:
    return Layout(advice_writer(_rules(game, setup)).parts()).columns


def _rules(game: AnyGame, setup: Json) -> Rules[Any, Any]:
    request = request_for(setup["scenario"], setup.get("forces"), None, setup["settings"])
    return game.prepare(replace(request, bots=True))


def _fits(game: AnyGame, setup: Json, columns: dict[str, list[str]]) -> bool:
    try:
        return columns_of(game, setup) == columns
    except InputError:
        return False


def _length(game: AnyGame, setup: Json) -> int:
    """The decisions in one battle between veterans."""
    rules = _rules(game, setup)
    veterans = [bot("veteran", seat) for seat in range(len(rules.names))]
    return 1 + play_out(Battle(start(rules, 1, recording=False)), veterans)
