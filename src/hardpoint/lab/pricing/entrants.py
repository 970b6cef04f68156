"""Who can enter a ranking, and how many of each make a duel at equal points."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import log
from typing import Any, NamedTuple

from hardpoint.base.english import capitalised
from hardpoint.base.errors import IllegalForce, InputError
from hardpoint.content.sources import Source, plain_number
from hardpoint.lab.fielded import market_of
from hardpoint.lab.matchup import Matchup, arrange
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.markets.armies import Armies
from hardpoint.plugin.markets.market import Force
from hardpoint.plugin.request import Request
from hardpoint.plugin.settings import packs_for, settings_in

LARGEST = 1.6  # of a duel's forces, against the scenario's own
SIZE_MATTERS = 0.05  # a duel of the scenario's size is worth this much of a gap in points
FREE = "It costs nothing, so no number of it makes equal points."


class LeftOut(NamedTuple):
    name: str
    reason: str

    @staticmethod
    def reason_in(error: InputError) -> str:
        """Its first cause, without the heading."""
        lines = str(error).splitlines()
        return lines[1] if lines[1:] and lines[0].endswith(":") else lines[0]


@dataclass(frozen=True)
class Entrant:
    source: Source
    name: str
    cost: float
    mirror: Matchup  # against itself. It holds the entrant's content
    is_unit: bool  # and not a force, in a game of armies
    force: Force  # empty if the game has no market

    def in_mirror(self, mirror: Matchup) -> "Entrant":
        """With the force that it has there. A unit may stand there for many, and is then cut to one."""
        market = market_of(mirror.rules(0))
        force = [] if market is None else market.fielded()[0][: 1 if self.is_unit else None]
        cost = plain_number(round(market.cost(force), 2)) if market and force else self.cost
        return replace(self, mirror=mirror, force=force, cost=cost)


def admit(
    game: AnyGame,
    scenario: Source | None,
    offered: Sequence[Source],
    settings: Mapping[str, Any],
    *,
    as_given: bool = False,
    lenient: bool = True,
    allow_paths: bool = True,
) -> list[Entrant | LeftOut]:
    """Each in turn. Unless it is `lenient`, one that the scenario does not allow is an error."""
    found: list[Entrant | LeftOut] = []
    for source in offered:
        try:
            mirror = arrange(game.id, scenario, [source, source], [], settings, 0, allow_paths)
        except IllegalForce as refusal:
            if not lenient:
                raise
            name = game.check(source, settings, allow_paths).name
            found.append(LeftOut(name, capitalised(LeftOut.reason_in(refusal).removeprefix(f"{name}: "))))
            continue
        verdict = game.check(source, settings_in(game, scenario, settings), allow_paths)
        market = None if as_given else armies_in(mirror)
        with packs_for(game.catalogue, Request(scenario, settings=settings, allow_paths=allow_paths)):
            is_unit = market is not None and market.unit(source, allow_paths) is not None
        entrant = Entrant(source, verdict.name, verdict.cost, mirror, is_unit, []).in_mirror(mirror)
        if market is not None and not entrant.cost and not lenient:
            raise InputError(f"{entrant.name}: {FREE} Give it a price, or rank with --as-given")
        found.append(entrant if entrant.cost or market is None else LeftOut(entrant.name, FREE))
    return found


def armies_in(matchup: Matchup) -> Armies | None:
    """Its market, if a side there can be given any number of units."""
    market = market_of(matchup.rules(0))
    return market if isinstance(market, Armies) and market.can_stage else None


def equal_numbers(first: Entrant, second: Entrant, usual: float, most_units: int) -> tuple[int, int]:
    """How many of each come nearest to equal points. Units make up about the scenario's `usual` points."""
    dearer = max(first.cost, second.cost)
    size = max(usual, dearer) if first.is_unit or second.is_unit else dearer
    most = [
        max(1, min(most_units // len(one.force), int(LARGEST * max(usual, dearer) / one.cost)))
        for one in (first, second)
    ]

    def unevenness(numbers: tuple[int, int]) -> float:
        own, other = numbers[0] * first.cost, numbers[1] * second.cost
        return round(abs(log(own / other)) + SIZE_MATTERS * abs(log((own + other) / 2 / size)), 9)

    return min(product(range(1, most[0] + 1), range(1, most[1] + 1)), key=unevenness)
