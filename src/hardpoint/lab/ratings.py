"""Bradley-Terry ratings on the Elo scale, and how far each lies from the trend of rating on price."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import log, log2, sqrt

import numpy as np
from numpy.typing import NDArray

from hardpoint.lab.statistics import Z_95

Array = NDArray[np.float64]

ELO = 400 / log(10)  # a lead of 400 is odds of 10 to 1
MOST_STEPS = 200


@dataclass(frozen=True)
class Estimate:
    """With its 95% interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Trend:
    """The least-squares line of rating on `scaled` price. `values` are the ratings' heights above it."""

    logarithmic: bool
    intercept: float
    slope: float
    values: list[Estimate]
    rises: bool  # by more than luck explains

    def scaled(self, cost: float) -> float:
        return log2(cost) if self.logarithmic else cost

    def at(self, cost: float) -> float:
        return self.intercept + self.slope * self.scaled(cost)


class Ratings:
    """`points[a][b]` is what a took from b: 1 for a win, and a half for a draw. The ratings average 0.

    Each entrant is also given one draw, shared among its opponents, so that the unbeaten have a rating.
    """

    def __init__(self, points: Sequence[Sequence[float]]) -> None:
        size = len(points)
        taken = np.array(points, dtype=float) + (1 - np.eye(size)) * 0.5 / (size - 1)
        played = taken + taken.T
        strengths: Array = np.zeros(size)
        for _ in range(MOST_STEPS):  # Newton's method
            chances = 1 / (1 + np.exp(strengths[None, :] - strengths[:, None]))
            weights = played * chances * chances.T
            information = np.diag(weights.sum(axis=1)) - weights
            covariance = np.linalg.inv(information + 1 / size) - 1 / size  # with the mean held at 0
            step = covariance @ (taken - played * chances).sum(axis=1)
            longest = float(np.abs(step).max())
            strengths = strengths + step / max(1.0, longest)
            if longest < 1e-9:
                break
        self._ratings: Array = strengths * ELO
        self._covariance: Array = covariance * ELO * ELO

    def estimates(self) -> list[Estimate]:
        return _estimates(self._ratings, self._covariance)

    def trend(self, costs: Sequence[float]) -> Trend | None:
        """On the logarithm of price, unless something is free. None if there is too little for a line."""
        if len(costs) < 3 or len(set(costs)) < 2:
            return None
        logarithmic = min(costs) > 0
        terms = np.array([[1.0, log2(cost) if logarithmic else cost] for cost in costs])
        fit = np.linalg.pinv(terms)
        off_line = np.eye(len(costs)) - terms @ fit
        intercept, slope = fit @ self._ratings
        values = _estimates(off_line @ self._ratings, off_line @ self._covariance @ off_line.T)
        rises = bool(slope > Z_95 * sqrt(max(0.0, fit[1] @ self._covariance @ fit[1])))
        return Trend(logarithmic, float(intercept), float(slope), values, rises)


def _estimates(values: Array, covariance: Array) -> list[Estimate]:
    """Rounded, since the last digits of linear algebra differ between machines."""
    margins = [Z_95 * sqrt(max(0.0, variance)) for variance in np.diag(covariance)]
    return [
        Estimate(*(round(float(value + side * margin), 1) + 0.0 for side in (0, -1, 1)))
        for value, margin in zip(values, margins, strict=True)
    ]
