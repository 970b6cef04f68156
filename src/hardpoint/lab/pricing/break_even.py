"""The price at which a ware breaks even, from battles at many ratios of points.

The odds that its side wins are taken to be (its points / the other side's) ** steepness. Its points depend
on the price, so the likelihood has two unknowns: the price and the steepness.
"""

from collections.abc import Callable, Sequence
from math import exp, log
from typing import NamedTuple

import numpy as np
from scipy.optimize import brentq, minimize_scalar
from scipy.special import log_expit

from hardpoint.lab.statistics import Z_95

ANY_STEEPNESS = (0.0, 40.0)
LIKELY_STEEPNESS = (2.0, 12.0)
REACH = 30  # prices are looked for within this factor of the last that was tried
GRID = 25
LONGEST_STEP = 3
DOUBT = 1.2  # in the logarithm of the first guess
OUTLIERS = 0.05


class Battle(NamedTuple):
    """At a price p, the ware's side cost `rest + copies * p`, and the other side likewise."""

    copies: float
    rest: float
    foe_copies: float
    foe_rest: float
    score: float  # 1 for a win, and a half for a draw

    @property
    def even_at(self) -> float | None:
        """The price at which the sides had equal points."""
        more = self.copies - self.foe_copies
        return (self.foe_rest - self.rest) / more if more > 0 else None


class Worth(NamedTuple):
    """With its 95% interval. There is a `price` only if the battles bound it on both sides."""

    price: float | None = None
    low: float = 0
    high: float | None = None


class Likelihood:
    def __init__(self, battles: Sequence[Battle]) -> None:
        self._battles = battles
        self._columns = np.array(battles, dtype=float).T

    def next_trial(self, last: float, first: float) -> tuple[float, float]:
        """The price to try next, and the steepness. Early luck must not throw it far, so it is held back."""

        def misfit(at: float) -> float:
            return self._fit(at, LIKELY_STEEPNESS)[0] + ((at - log(first)) / DOUBT) ** 2 / 2

        best = _least(misfit, log(last / LONGEST_STEP), log(last * LONGEST_STEP))
        return rounded(exp(best)), round(self._fit(best, LIKELY_STEEPNESS)[1], 1)

    def worth(self, near: float) -> Worth:
        """By profile likelihood. If points seem not to matter then every price fits, and none is given."""

        def misfit(at: float) -> float:
            return self._fit(at, ANY_STEEPNESS)[0]

        grid = [float(at) for at in np.linspace(log(near / REACH), log(near * REACH), GRID)]
        misfits = dict(zip(grid, map(misfit, grid), strict=True))
        roughly, step = min(grid, key=misfits.__getitem__), grid[1] - grid[0]
        best = _least(misfit, max(grid[0], roughly - step), min(grid[-1], roughly + step))
        misfits[best] = misfit(best)
        limit = min(misfits.values()) + Z_95 * Z_95 / 2
        inside = [at for at, amount in misfits.items() if amount <= limit]

        def edge(within: float, beyond: Sequence[float]) -> float | None:
            return (
                exp(brentq(lambda at: misfit(at) - limit, within, beyond[0], xtol=1e-5)) if beyond else None
            )

        low = edge(min(inside), [at for at in reversed(grid) if at < min(inside)]) or 0.0
        high = edge(max(inside), [at for at in grid if at > max(inside)])
        return self._within_evidence(exp(best), low, high)

    def _within_evidence(self, price: float, low: float, high: float | None) -> Worth:
        """No price is given beyond those at which the battles had equal points."""
        evens = [at for battle in self._battles if (at := battle.even_at) is not None]
        if not evens:
            return Worth()
        least, most = map(float, np.quantile(evens, [OUTLIERS, 1 - OUTLIERS]))
        if price > most:
            low, high = max(0.0, min(low, most)), None
        elif price < least:
            low, high = 0.0, high and max(high, least)
        return Worth(rounded(price) if low and high else None, rounded(low), high and rounded(high))

    def _fit(self, log_price: float, bounds: tuple[float, float]) -> tuple[float, float]:
        """The least negative log-likelihood at this price, and the steepness that gives it."""
        copies, rest, foe_copies, foe_rest, score = self._columns
        price = exp(log_price)
        leads = np.log(
            np.maximum(rest + copies * price, 1e-9) / np.maximum(foe_rest + foe_copies * price, 1e-9)
        )
        lost = float((1 - score) @ leads)

        def misfit(steepness: float) -> float:
            return steepness * lost - float(log_expit(steepness * leads).sum())

        steepness = _least(misfit, *bounds)
        return misfit(steepness), steepness


def rounded(price: float) -> float:
    """To three figures, which also hides how machines differ in the last."""
    return float(f"{price:.3g}")


def _least(function: Callable[[float], float], low: float, high: float) -> float:
    return float(minimize_scalar(function, bounds=(low, high), method="bounded", options={"xatol": 1e-4}).x)
