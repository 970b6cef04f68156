"""The network of `ai/network.py` in PyTorch, and what it learns from a batch of experience."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
import torch

from hardpoint.ai.network import Numbers, shapes
from hardpoint.training.credit import FADING, Credit
from hardpoint.training.experience import Choices, Experience, Indexes

Tensor = Any
PARTS = ("outlook", "context", "options")
FIRST_LAYER, SECOND_LAYER = 48, 24
LEAST_SPREAD = 0.3  # so that a rare flag is not blown up
STEPS = 120  # in a pass over a round's experience
PASSES, IMITATION_PASSES, RATE = 2, 8, 0.004
STRAYING, ENTROPY = 0.06, 0.01  # their weights, beside gains whose spread is 1
MOST_RATIO = 6.0
SAMPLE = 4000  # choices
LEAST_ENTROPY = 0.27  # as a share of that of choosing at random
VALUE_PASSES, VALUE_RATE, VALUE_DECAY = 3, 0.002, 0.05
RIDGE = 100.0
# Each weight that reads an input, and the bias that takes up the input's mean. Scores need none.
SCALED = (
    ("policy.outlook", "outlook", "policy.first_bias"),
    ("policy.context", "context", "policy.first_bias"),
    ("policy.options", "options", "policy.first_bias"),
    ("policy.direct", "options", ""),
    ("value.outlook", "outlook", "value.first_bias"),
    ("value.direct", "outlook", "value.bias"),
)


class Batch:
    """Some of the choices, with their inputs centred and scaled."""

    def __init__(self, learner: "Learner", choices: Choices, some: Indexes) -> None:
        few = choices.only(some)
        self.shape = len(some), int(few.counts.max())
        self.owners, self.places = map(torch.from_numpy, few.places())
        self.outlook = learner.scaled("outlook", few.outlook)
        self.context = learner.scaled("context", few.context)
        self.options = learner.scaled("options", few.rows)
        self.taken = self.spread(torch.from_numpy(few.taken), False)
        self.logs = (self.spread(torch.from_numpy(few.odds), 0.0) + 1e-13).log()  # of the odds that they had

    def spread(self, by_option: Tensor, padding: float) -> Tensor:
        """A row for each choice."""
        padded = torch.full(self.shape, padding, dtype=by_option.dtype)
        return padded.index_put((self.owners, self.places), by_option)

    def of_taken(self, logs: Tensor) -> Tensor:
        return logs.masked_fill(~self.taken, -1e9).logsumexp(1)


class Learner:
    def __init__(self, sizes: list[int], seed: int) -> None:
        torch.set_num_threads(1)  # the matrices are too small to share out, and the workers need the cores
        self._chance = np.random.default_rng(seed)
        self._weights: dict[str, Tensor] = {}
        outlook, context, options = sizes
        for name, shape in shapes(outlook, context, options, FIRST_LAYER, SECOND_LAYER).items():
            spread = 0.0 if len(shape) == 1 else 0.7 / np.sqrt(max(1, shape[0]))
            first = self._chance.normal(0.0, spread, shape)
            self._weights[name] = torch.tensor(first, dtype=torch.float32, requires_grad=True)
        self._scales = {
            f"{part}.{kind}": np.full(size, first, np.float32)
            for part, size in zip(PARTS, sizes, strict=True)
            for kind, first in (("mean", 0.0), ("spread", 1.0))
        }
        groups = [
            {
                "params": [it for name, it in self._weights.items() if name.startswith(head)],
                "weight_decay": decay,
            }
            for head, decay in (("policy", 0.0), ("value", VALUE_DECAY))
        ]
        self._optimizer = torch.optim.AdamW(groups, fused=True)

    def scaled(self, part: str, inputs: Numbers) -> Tensor:
        return torch.from_numpy((inputs - self._scales[f"{part}.mean"]) / self._scales[f"{part}.spread"])

    def scores(self, batch: Batch) -> Tensor:
        """A row for each choice, padded with scores that are never chosen."""
        weights = self._weights
        shared = batch.outlook @ weights["policy.outlook"] + batch.context @ weights["policy.context"]
        shared = (shared + weights["policy.first_bias"]).index_select(0, batch.owners)
        first = (batch.options @ weights["policy.options"] + shared).relu()
        second = (first @ weights["policy.second"] + weights["policy.second_bias"]).relu()
        return batch.spread(second @ weights["policy.last"] + batch.options @ weights["policy.direct"], -1e9)

    def leads(self, outlooks: Numbers) -> Tensor:
        weights, inputs = self._weights, self.scaled("outlook", outlooks)
        first = (inputs @ weights["value.outlook"] + weights["value.first_bias"]).relu()
        return first @ weights["value.last"] + inputs @ weights["value.direct"] + weights["value.bias"]

    def hopes(self, outlooks: Numbers) -> Numbers:
        with torch.no_grad():
            chances: Numbers = self.leads(outlooks).sigmoid().numpy()
        return chances

    def imitate(self, experience: Experience, advised: int) -> float:
        """Learn a teacher's choices, and who won. Returns how often it now makes the teacher's choice."""
        choices, credit = experience.choices, Credit(experience.trails, self.hopes)
        for part, inputs in zip(PARTS, (credit.outlooks, choices.context, choices.rows), strict=True):
            self._scales[f"{part}.mean"] = inputs.mean(0)
            self._scales[f"{part}.spread"] = np.maximum(inputs.std(0), LEAST_SPREAD)

        def loss(some: Indexes) -> Tensor:
            # Shown the veteran's choice every time, it would learn nothing of which others come close.
            batch = Batch(self, choices, some)
            batch.options[:, advised] *= torch.from_numpy(self._chance.random(len(some)) < 0.5)[batch.owners]
            return -batch.of_taken(self.scores(batch).log_softmax(1)).mean()

        self._descend(loss, len(choices.counts), IMITATION_PASSES, RATE)
        self._teach_value(credit, 1.0, VALUE_RATE)
        self._soften(choices)
        batch = self._sample(choices)
        return float(batch.taken.gather(1, self.scores(batch).argmax(1, keepdim=True)).float().mean())

    def improve(self, experience: Experience, pace: float, weight_of_luck: float) -> None:
        """PPO. Its steps shrink with the `pace`, which runs down from 1 as the training ends.

        It is the kind with a penalty for straying. With so much luck, clipping spends each step on noise.
        """
        choices, credit = experience.choices, Credit(experience.trails, self.hopes)
        gains = self._surprises(choices, credit.gains(weight_of_luck))

        def loss(some: Indexes) -> Tensor:
            batch = Batch(self, choices, some)
            logs = self.scores(batch).log_softmax(1)
            ratios = (batch.of_taken(logs) - batch.of_taken(batch.logs)).exp().clamp(max=MOST_RATIO)
            costs = STRAYING / pace * (logs - batch.logs) + ENTROPY * logs
            return ((logs.exp() * costs).sum(1) - ratios * gains[some]).mean()

        self._descend(loss, len(gains), PASSES, RATE * pace)
        self._soften(choices)
        for _ in range(VALUE_PASSES):  # each carries the results further back
            self._teach_value(credit, FADING, VALUE_RATE * pace)

    def _sample(self, choices: Choices) -> Batch:
        return Batch(self, choices, self._chance.permutation(len(choices.counts))[:SAMPLE])

    def _soften(self, choices: Choices) -> None:
        """Luck soon makes a policy sure of itself, and no bonus brings back a choice that it never tries."""
        with torch.no_grad():
            scores, share = self.scores(self._sample(choices)), 1.0
            wanted = LEAST_ENTROPY * np.log(choices.counts).mean()
            while share > 0.01 and torch.special.entr((share * scores).softmax(1)).sum(1).mean() < wanted:
                share *= 0.97
            self._weights["policy.last"] *= share
            self._weights["policy.direct"] *= share

    def _surprises(self, choices: Choices, gains: Numbers) -> Tensor:
        """The gains less what could be foreseen whichever row was taken, by ridge regression."""
        parts = zip(PARTS, (choices.outlook, choices.context, choices.expected()), strict=True)
        known = torch.cat([self.scaled(part, inputs) for part, inputs in parts], 1)
        known, left = known - known.mean(0), torch.from_numpy(gains - gains.mean())
        squares = known.T @ known + RIDGE * torch.eye(known.shape[1])
        left = left - known @ torch.linalg.solve(squares, known.T @ left)
        return left / (left.std(correction=0) + 1e-6)

    def _teach_value(self, credit: Credit, fading: float, rate: float) -> None:
        worths = torch.from_numpy(credit.worths(fading))

        def loss(some: Indexes) -> Tensor:
            leads = self.leads(credit.outlooks[some])
            return torch.nn.functional.binary_cross_entropy_with_logits(leads, worths[some])

        self._descend(loss, len(worths), 1, rate)

    def _descend(self, loss: Callable[[Indexes], Tensor], count: int, passes: int, rate: float) -> None:
        """The rate falls to nothing over the second half, which settles the noise of the small batches."""
        steps = min(STEPS, count)
        batches = [it for _ in range(passes) for it in np.array_split(self._chance.permutation(count), steps)]
        for done, some in enumerate(batches):
            for group in self._optimizer.param_groups:
                group["lr"] = rate * min(1.0, 2 - 2 * done / len(batches))
            self._optimizer.zero_grad()
            loss(some).backward()
            self._optimizer.step()

    def reseed(self, seed: int) -> None:
        self._chance = np.random.default_rng(seed)

    def playable(self) -> dict[str, Numbers]:
        """The weights for inputs as they come, neither centred nor scaled."""
        weights = {name: tensor.detach().numpy().copy() for name, tensor in self._weights.items()}
        for name, part, bias in SCALED:
            weights[name] = (weights[name].T / self._scales[f"{part}.spread"]).T
            if bias:
                weights[bias] -= self._scales[f"{part}.mean"] @ weights[name]
        return weights

    def saved(self) -> dict[str, Numbers]:
        arrays: dict[str, Numbers] = {**self._scales}
        for name, tensor in self._weights.items():
            arrays[name] = tensor.detach().numpy()
            arrays |= {
                f"{name}/{key}": it.numpy().reshape(-1) for key, it in self._optimizer.state[tensor].items()
            }
        return arrays

    def restore(self, arrays: Mapping[str, Numbers]) -> None:
        """Raises `KeyError` or `ValueError` if they are not what `saved` gave."""
        if not all(np.isfinite(array).all() for array in arrays.values()):
            raise ValueError("some are not numbers")
        self._scales = {name: arrays[name].reshape(it.shape) for name, it in self._scales.items()}
        for name, tensor in self._weights.items():
            tensor.data = torch.tensor(arrays[name].reshape(tensor.shape))
            self._optimizer.state[tensor] = {
                key: torch.tensor(arrays[f"{name}/{key}"].reshape(() if key == "step" else tensor.shape))
                for key in ("step", "exp_avg", "exp_avg_sq")
            }
