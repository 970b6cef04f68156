"""A small neural network, in plain arithmetic so that it gives the same answer on every machine."""

from typing import Final


class Network:
    """One layer of rectifiers beside a direct path. Its inputs are a `context`, and then a row.

    `direct` has a weight for each input, and then a bias. So has each of `hidden`, and `outer` weighs those.
    """

    def __init__(self, direct: list[float], hidden: list[list[float]], outer: list[float]) -> None:
        self._direct: Final = direct
        self._hidden: Final = hidden
        self._outer: Final = outer

    def scores(self, context: list[float], rows: list[list[float]]) -> list[float]:
        start = len(context)
        if start + len(rows[0]) + 1 != len(self._direct):
            raise ValueError("the network was trained on other features: run tools/training")
        shared = self._direct[-1] + _dot(self._direct, 0, context)
        biases = [weights[-1] + _dot(weights, 0, context) for weights in self._hidden]
        scores: list[float] = []
        for row in rows:
            score = shared + _dot(self._direct, start, row)
            for at in range(len(biases)):
                level = biases[at] + _dot(self._hidden[at], start, row)
                if level > 0.0:
                    score += self._outer[at] * level
            scores.append(score)
        return scores


def _dot(weights: list[float], start: int, inputs: list[float]) -> float:
    total = 0.0
    at = start
    for value in inputs:
        total += weights[at] * value
        at += 1
    return total
