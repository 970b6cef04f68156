"""A small neural network that gives the same answer on every machine.

Its weights, inputs and activations are rounded to whole numbers of a small step. Their products and sums
are then exact in a float64, so the order in which a matrix library adds them makes no difference.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.floating[Any]]

STEPS = 2.0**10  # to 1, in an input or an activation
WEIGHT_STEPS = 2.0**14


def shapes(outlook: int, context: int, options: int, first: int, second: int) -> dict[str, tuple[int, ...]]:
    """Of the weights, for so many columns of each kind, and so many rectifiers in each layer."""
    return {
        "policy.outlook": (outlook, first),
        "policy.context": (context, first),
        "policy.options": (options, first),
        "policy.first_bias": (first,),
        "policy.second": (first, second),
        "policy.second_bias": (second,),
        "policy.last": (second,),
        "policy.direct": (options,),
        "value.outlook": (outlook, first),
        "value.first_bias": (first,),
        "value.last": (first,),
        "value.direct": (outlook,),
        "value.bias": (1,),
    }


# The weights that have a row for each column of a part.
READING = {
    "outlook": ("policy.outlook", "value.outlook", "value.direct"),
    "context": ("policy.context",),
    "options": ("policy.options", "policy.direct"),
}


class Network:
    """The policy has two layers of rectifiers, and the value one. Each has a direct path beside them."""

    def __init__(self, weights: Mapping[str, Numbers]) -> None:
        # A bias is in the same steps as the products that it is added to.
        self._weights = {
            name: np.rint(array.astype(np.float64) * WEIGHT_STEPS) * (STEPS if name.endswith("bias") else 1.0)
            for name, array in weights.items()
        }

    def scores(self, outlook: Numbers, context: Numbers, options: Numbers, owners: Any = ...) -> Numbers:
        """For each row of `options`, the log of its chance to be chosen, give or take a constant.

        For several choices at once, `outlook` and `context` have a row for each, and `owners` says whose
        each option is.
        """
        weights, rows = self._weights, _in_steps(options)
        shared = (
            _in_steps(outlook) @ weights["policy.outlook"] + _in_steps(context) @ weights["policy.context"]
        )
        first = _rectified(rows @ weights["policy.options"] + (shared + weights["policy.first_bias"])[owners])
        second = _rectified(first @ weights["policy.second"] + weights["policy.second_bias"])
        total: Numbers = second @ weights["policy.last"] + rows @ weights["policy.direct"]
        return total / (STEPS * WEIGHT_STEPS)

    def lead(self, outlook: Numbers) -> Numbers:
        """The log of the odds of winning, for one outlook or for each of several."""
        weights, inputs = self._weights, _in_steps(outlook)
        first = _rectified(inputs @ weights["value.outlook"] + weights["value.first_bias"])
        total: Numbers = (
            first @ weights["value.last"] + inputs @ weights["value.direct"] + weights["value.bias"][0]
        )
        return total / (STEPS * WEIGHT_STEPS)


def _in_steps(inputs: Numbers) -> Numbers:
    steps: Numbers = np.rint(np.multiply(inputs, STEPS, dtype=np.float64))
    return steps


def _rectified(sums: Numbers) -> Numbers:
    steps: Numbers = np.rint(np.maximum(sums, 0.0) / WEIGHT_STEPS)
    return steps
