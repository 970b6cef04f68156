"""`ai/network.py` again in numpy, with the gradients that train it."""

import numpy as np

DIGITS = 4


class Learner:
    """It works on inputs scaled to the spread of `samples`, and stores weights for the raw ones."""

    def __init__(self, samples: np.ndarray, width: int, chance: np.random.Generator) -> None:
        self.mean = samples.mean(axis=0)
        # A rare flag has a tiny deviation, and would shout.
        spread = np.maximum(samples.std(axis=0), np.abs(samples - self.mean).max(axis=0) / 6)
        self.spread = np.where(spread > 1e-6, spread, 1).astype(np.float32)
        inputs = len(self.mean)
        self.layer = np.zeros((inputs, 1 + width), np.float32)  # the first column is the direct path
        self.layer[:, 1:] = chance.normal(0, inputs**-0.5, (inputs, width))
        self.bias = np.zeros(1 + width, np.float32)
        self.outer = np.zeros(width, np.float32)
        self._moments = [[np.zeros_like(part), np.zeros_like(part)] for part in self._parts()]
        self._steps = 0

    def _parts(self) -> list[np.ndarray]:
        return [self.layer, self.bias, self.outer]

    def scaled(self, inputs: np.ndarray) -> np.ndarray:
        return (inputs - self.mean) / self.spread

    def scores(self, inputs: np.ndarray) -> np.ndarray:
        levels = self.scaled(inputs) @ self.layer + self.bias
        return levels[:, 0] + np.maximum(levels[:, 1:], 0) @ self.outer

    def climb(self, inputs: np.ndarray, slopes: np.ndarray, rate: float) -> None:
        """One step of Adam, where `slopes` says how much is gained by raising each input's score."""
        scaled = self.scaled(inputs)
        active = np.maximum(scaled @ self.layer[:, 1:] + self.bias[1:], 0)
        slopes = slopes.astype(np.float32)
        inner = np.column_stack([slopes, slopes[:, None] * self.outer * (active > 0)])
        self._steps += 1
        gradients = [scaled.T @ inner, inner.sum(axis=0), slopes @ active]
        for part, gradient, moments in zip(self._parts(), gradients, self._moments, strict=True):
            moments[0] += 0.1 * (gradient - moments[0])
            moments[1] += 0.001 * (gradient * gradient - moments[1])
            size = np.sqrt(moments[1] / (1 - 0.999**self._steps)) + 1e-8
            part += rate * moments[0] / (1 - 0.9**self._steps) / size

    def stored(self) -> dict:
        raw = self.layer / self.spread[:, None]
        columns = np.vstack([raw, self.bias - self.mean @ raw]).T
        return {
            "direct": _rounded(columns[0]),
            "hidden": [_rounded(column) for column in columns[1:]],
            "outer": _rounded(self.outer),
        }

    def restore(self, stored: dict) -> None:
        columns = np.array([stored["direct"], *stored["hidden"]], np.float32).T
        self.layer[:] = columns[:-1] * self.spread[:, None]
        self.bias[:] = columns[-1] + self.mean @ columns[:-1]
        self.outer[:] = stored["outer"]


def _rounded(weights: np.ndarray) -> list[float]:
    return [float(f"{weight:.{DIGITS}g}") for weight in weights]
