"""What each side of a battle has, and what that cost."""

from collections.abc import Sequence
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


def fielded(matchup: Matchup, number: int = 0) -> list[Fielded]:
    """By seat, and so by entrant in the first battle. Empty without prices, or if it makes its own forces."""
    market = market_of(matchup.rules(number))
    if market is None or not all(forces := market.fielded()):
        return []
    named = zip(matchup.forces(number), forces, strict=True)
    return [Fielded.of(name, force, market.cost(force)) for name, force in named]


def fielded_in_each(matchups: Sequence[tuple[str, Matchup]]) -> list[tuple[str, Fielded]]:
    """Each side under its matchup's label. One that is the same in them all is given once, at the end."""
    forces = [(label, fielded(matchup)) for label, matchup in matchups]
    steady = [side for side in forces[0][1] if all(side in sides for _, sides in forces)]
    changing = [(label, side) for label, sides in forces for side in sides if side not in steady]
    return changing + [("Throughout", side) for side in steady]
