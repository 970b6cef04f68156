"""How far a measured rate can be trusted."""

from bisect import bisect_left
from collections.abc import Mapping
from itertools import accumulate
from math import ceil, sqrt

from hardpoint.base.english import percent

Z_95 = 1.959963984540054


def wilson(successes: float, trials: int) -> tuple[float, float]:
    """The Wilson 95% interval, which stays honest near 0, near 1 and with few trials."""
    if trials == 0:
        return 0.0, 1.0
    square = Z_95 * Z_95
    centre = (successes + square / 2) / (trials + square)
    half = Z_95 * sqrt(successes * (trials - successes) / trials + square / 4) / (trials + square)
    return (0.0 if successes == 0 else centre - half, 1.0 if successes == trials else centre + half)


def span(successes: int, trials: int) -> str:
    """Wilson's interval, in words."""
    return " to ".join(map(percent, wilson(successes, trials)))


def points(share: float) -> str:
    """A difference between two rates, in percentage points."""
    return f"{round(share * 100, 1) + 0.0:+.1f}"


def half_width(successes: int, trials: int) -> float:
    low, high = wilson(successes, trials)
    return (high - low) / 2


def battles_needed(precision: float) -> int:
    """The number at which an even rate, whose interval is the widest, is known to this half-width."""
    return ceil(Z_95 * Z_95 * (1 / (4 * precision * precision) - 1))


def paired_interval(gained: int, lost: int, pairs: int) -> tuple[float, float]:
    """Tango's 95% score interval for the change in a rate, from the pairs in which the two runs differ.

    Like Wilson's, it keeps a width when no pair differs.
    """
    if pairs == 0:
        return -1.0, 1.0

    def accepts(change: float) -> bool:
        linear = (2 * pairs - gained + lost) * change - gained - lost
        root = sqrt(max(0.0, linear * linear + 8 * pairs * lost * change * (1 - change)))
        likeliest_loss = (root - linear) / (4 * pairs)
        variance = pairs * (2 * likeliest_loss + change * (1 - change))
        return (gained - lost - pairs * change) ** 2 <= Z_95 * Z_95 * variance

    def edge(inside: float, outside: float) -> float:
        for _ in range(60):
            middle = (inside + outside) / 2
            inside, outside = (middle, outside) if accepts(middle) else (inside, middle)
        return inside

    seen = (gained - lost) / pairs
    return edge(seen, -1.0), edge(seen, 1.0)


def percentile(counts: Mapping[int, int], share: float) -> int:
    """The least value that at least this share of all those counted do not exceed."""
    values = sorted(counts)
    running = list(accumulate(counts[value] for value in values))
    return values[bisect_left(running, share * running[-1])]
