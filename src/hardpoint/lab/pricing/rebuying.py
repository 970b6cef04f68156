"""Buying a force again after a price has changed."""

import json
from collections import Counter
from dataclasses import replace

from hardpoint.base import english
from hardpoint.engine.dice import Dice, seeded
from hardpoint.lab.fielded import market_of
from hardpoint.lab.matchup import Matchup
from hardpoint.plugin.markets.market import Force, Market, Ware

TRIES = 24
UPSET = 0.25  # to give up a point of what it had is as bad as to leave this much unspent
ROUNDING = 1e-6


def bought_again(before: Matchup, after: Matchup) -> tuple[Matchup, list[str]]:
    """`after` differs only in prices. Also gives a remark on each side that did not simply pay or spend."""
    setups, remarks = list(after.setups), []
    for number in range(len(setups)):
        was, market = market_of(before.rules(number)), market_of(after.rules(number))
        if was is None or market is None or not market.can_stage:
            return after, []
        listed, forces = market.fielded(), []
        for seat, (old, new) in enumerate(zip(was.fielded(), listed, strict=True)):
            spent, name = was.cost(old), after.forces(number)[seat]
            budget = _budget(was.budget(seat) or spent, old, spent, market.cost(new))
            repriced = [now for then, now in zip(old, new, strict=True) if now.cost != then.cost]
            unmoved = spent <= market.cost(new) <= budget
            force = new if unmoved else _best_buy(market, new, repriced, budget)
            if force is None:
                remarks.append(
                    f"{name} can buy no legal force for its {budget:g} points, and plays over budget."
                )
            elif force == new and market.cost(new) < spent:
                remarks.append(f"{name} can buy nothing with what it saves.")
            elif lost := [it.name for it in dict.fromkeys(repriced) if it not in force]:
                remarks.append(f"{name} gives up its {english.listed(lost)}, and plays without.")
            forces.append(force or new)
        if forces != listed:
            setups[number] = json.dumps(market.staged(forces))
    return replace(after, setups=tuple(setups)), list(dict.fromkeys(remarks))


def _budget(budget: float, old: Force, spent: float, now: float) -> float:
    """Points that a side chose not to spend are no part of a saving."""
    spare = any(0 < ware.cost <= budget - spent for ware in old if not ware.fixed)
    return spent if spare and now < spent else budget


def _best_buy(market: Market, force: Force, repriced: Force, budget: float) -> Force | None:
    """It keeps what it can of the repriced things, and pays with the rest. It buys only its own kinds."""
    dice, on_sale = seeded(0, "buying again"), [ware for ware in force if not ware.fixed]
    places = [at for at, ware in enumerate(force) if ware in repriced and not ware.fixed]
    armed = any(ware.armed for ware in force)

    def regret(bought: Force) -> float:
        lost = Counter(force) - Counter(bought)
        return budget - market.cost(bought) + UPSET * sum(ware.cost * times for ware, times in lost.items())

    for kept in range(len(places), -1, -1):
        start = [ware for at, ware in enumerate(force) if at not in places[kept:]]
        cuts = (_cut(market, start, repriced, budget, dice) for _ in range(TRIES))
        tries = [market.filled(cut, budget, on_sale, dice, strict=True) for cut in cuts if cut is not None]
        fit = [it for it in tries if it and not market.problems(it) and any(one.armed for one in it) >= armed]
        if fit:
            return min(fit, key=regret)
    return None


def _cut(market: Market, force: Force, kept: Force, budget: float, dice: Dice) -> Force | None:
    left: dict[int, Ware] = dict(enumerate(force))
    places = [at for at, ware in left.items() if not ware.fixed and ware not in kept]
    while market.cost(list(left.values())) > budget + ROUNDING:
        if not places:
            return None
        del left[dice.draw(places, "dropped")]
    return list(left.values())
