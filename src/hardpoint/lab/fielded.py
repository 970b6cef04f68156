"""What each side of a battle has, and what that cost."""

from dataclasses import dataclass
from typing import Any

from hardpoint.base.json_types import Json
from hardpoint.content.sources import plain_number
from hardpoint.engine.rules import Rules
from hardpoint.lab.matchup import Matchup
from hardpoint.plugin.markets.market import Force, Market, described
from hardpoint.plugin.registry import find_game


@dataclass(frozen=True)
class Fielded:
    name: str
    units: str  # or a design's parts
    cost: float

    @classmethod
    def of(cls, name: str, force: Force, cost: float) -> "Fielded":
        return cls(name, described(force), plain_number(round(cost, 2)))

    def __str__(self) -> str:
        return f"{self.name} fields {self.units}, for {self.cost:g} points."

    def to_json(self) -> Json:
        return dict(vars(self))


def market_of(rules: Rules[Any, Any]) -> Market | None:
    make = find_game(rules.game).tools.market
    return None if make is None else make(rules)


def fielded(matchup: Matchup) -> list[Fielded]:
    """By entrant, in the first battle. Empty if the game has no prices, or the battle makes its forces."""
    market = market_of(matchup.rules(0))
    if market is None or not all(forces := market.fielded()):
        return []
    named = zip(matchup.forces(0), forces, strict=True)
    return [Fielded.of(name, force, market.cost(force)) for name, force in named]
