"""The network of `ai/scoring.py` in PyTorch, and what it learns from a batch of experience."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from hardpoint.ai.scoring import Numbers, shapes
from hardpoint.training.experience import Experience

Tensor = Any
PARTS = ("outlook", "context", "options")
FIRST_LAYER, SECOND_LAYER = 48, 24
LEAST_SPREAD = 0.3  # so that a rare flag is not blown up
MINIBATCH = 512
CLIP = 0.2
ENTROPY = 0.02
PASSES, RATE = 2, 0.002
IMITATION_PASSES, IMITATION_STEPS, IMITATION_RATE = 6, 300, 0.004
SURENESS = 0.8  # the mean chance of the teacher's choice that self-play starts from, at most
VALUE_DECAY = 0.05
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

    def __init__(self, learner: "Learner", experience: Experience, some: NDArray[np.int64]) -> None:
        few = experience.only(some)
        self.shape = len(some), int(few.counts.max())
        self.owners, self.places = map(torch.from_numpy, few.places())
        self.outlook = learner.scaled("outlook", few.outlook)
        self.context = learner.scaled("context", few.context)
        self.options = learner.scaled("options", few.rows)
        self.taken = self.spread(torch.from_numpy(few.taken), False)
        self.chances, self.gains = torch.from_numpy(few.chances), torch.from_numpy(few.gains)
        self.worths = torch.from_numpy(few.hopes + few.gains).clamp(0, 1)

    def spread(self, by_option: Tensor, padding: float) -> Tensor:
        """A row for each choice."""
        padded = torch.full(self.shape, padding, dtype=by_option.dtype)
        return padded.index_put((self.owners, self.places), by_option)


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

    def leads(self, batch: Batch) -> Tensor:
        weights = self._weights
        first = (batch.outlook @ weights["value.outlook"] + weights["value.first_bias"]).relu()
        return first @ weights["value.last"] + batch.outlook @ weights["value.direct"] + weights["value.bias"]

    def imitate(self, experience: Experience, advised: int) -> float:
        """Learn a teacher's choices, and who won. Returns how often it now makes the teacher's choice."""
        for part, inputs in zip(
            PARTS, (experience.outlook, experience.context, experience.rows), strict=True
        ):
            self._scales[f"{part}.mean"] = inputs.mean(0)
            self._scales[f"{part}.spread"] = np.maximum(inputs.std(0), LEAST_SPREAD)

        def loss(batch: Batch) -> Tensor:
            # Shown the veteran's choice every time, it would learn nothing of which others come close.
            batch.options[:, advised] *= torch.from_numpy(self._chance.random(batch.shape[0]) < 0.5)[
                batch.owners
            ]
            return -_of_taken(self.scores(batch).log_softmax(1), batch).mean()

        passes = max(IMITATION_PASSES, IMITATION_STEPS * MINIBATCH // max(MINIBATCH, len(experience.counts)))
        for done in range(passes):
            self._pass(
                experience, loss, IMITATION_RATE * (1 - done / passes), value=done < IMITATION_PASSES // 2
            )
        with torch.no_grad():
            batch = next(self._batches(experience, 8 * MINIBATCH))
            scores = self.scores(batch)
            for _ in range(20):  # soften it, so that it explores
                if _of_taken(self.scores(batch).log_softmax(1), batch).exp().mean() > SURENESS:
                    self._weights["policy.last"] *= 0.9
                    self._weights["policy.direct"] *= 0.9
            return float(batch.taken.gather(1, scores.argmax(1, keepdim=True)).float().mean())

    def improve(self, experience: Experience, pace: float) -> None:
        """PPO. The `pace` runs down from 1 as the training ends, and slows both learning and exploring."""
        middle, spread = float(experience.gains.mean()), float(experience.gains.std()) + 1e-6

        def loss(batch: Batch) -> Tensor:
            logs, gains = self.scores(batch).log_softmax(1), (batch.gains - middle) / spread
            ratios = _of_taken(logs, batch).exp() / batch.chances
            earned = torch.minimum(ratios * gains, ratios.clamp(1 - CLIP, 1 + CLIP) * gains)
            return -earned.mean() + ENTROPY * pace * (logs.exp() * logs).sum(1).mean()

        for done in range(PASSES):
            self._pass(experience, loss, RATE * pace, value=done == 0)

    def _pass(
        self, experience: Experience, loss: Callable[[Batch], Tensor], rate: float, value: bool
    ) -> None:
        """The value has fewer passes, since it would learn each battle's result by heart."""
        for group in self._optimizer.param_groups:
            group["lr"] = rate
        for batch in self._batches(experience, MINIBATCH):
            total = loss(batch)
            if value:
                total += torch.nn.functional.binary_cross_entropy_with_logits(self.leads(batch), batch.worths)
            self._optimizer.zero_grad()
            total.backward()
            self._optimizer.step()

    def _batches(self, experience: Experience, size: int) -> Iterator[Batch]:
        order = self._chance.permutation(len(experience.counts))
        for some in np.array_split(order, max(1, len(order) // size)):
            yield Batch(self, experience, some)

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
        self._scales = {name: arrays[name].reshape(it.shape) for name, it in self._scales.items()}
        for name, tensor in self._weights.items():
            tensor.data = torch.tensor(arrays[name].reshape(tensor.shape))
            self._optimizer.state[tensor] = {
                key: torch.tensor(arrays[f"{name}/{key}"].reshape(() if key == "step" else tensor.shape))
                for key in ("step", "exp_avg", "exp_avg_sq")
            }


def _of_taken(logs: Tensor, batch: Batch) -> Tensor:
    return logs.masked_fill(~batch.taken, -1e9).logsumexp(1)
