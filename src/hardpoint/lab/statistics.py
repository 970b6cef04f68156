"""How far a measured rate can be trusted."""

from math import sqrt

Z_95 = 1.959963984540054


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """The Wilson 95% interval, which stays honest near 0, near 1 and with few trials."""
    if trials == 0:
        return 0.0, 1.0
    square = Z_95 * Z_95
    centre = (successes + square / 2) / (trials + square)
    half = Z_95 * sqrt(successes * (trials - successes) / trials + square / 4) / (trials + square)
    return (0.0 if successes == 0 else centre - half, 1.0 if successes == trials else centre + half)
