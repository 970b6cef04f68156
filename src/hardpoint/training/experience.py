"""What a learner saw and did, in arrays."""

from dataclasses import dataclass, fields
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hardpoint.ai.scoring import Numbers

FADING = 0.85  # the lambda of GAE and of TD: how much of what happens next is put down to a choice

Indexes = NDArray[np.int64]


@dataclass(frozen=True)
class Experience:
    """`rows` and `taken` have an entry for each option, and the others one for each choice."""

    outlook: Numbers
    context: Numbers
    rows: Numbers
    taken: NDArray[np.bool_]  # one row of a choice, or each that stands for a teacher's action
    counts: Indexes  # of options
    chances: Numbers  # that the row had of being taken
    hopes: Numbers  # of winning, by the network's value. A teacher's are 0
    gains: Numbers  # by how much it turned out better than was hoped

    def places(self) -> tuple[Indexes, Indexes]:
        """For each option, its choice, and its place among that choice's options."""
        owners = np.repeat(np.arange(len(self.counts)), self.counts)
        return owners, np.arange(len(owners)) - (self.counts.cumsum() - self.counts)[owners]

    def only(self, some: Indexes) -> "Experience":
        counts = self.counts[some]
        rows = np.repeat(self.counts.cumsum()[some] - counts.cumsum(), counts) + np.arange(counts.sum())
        arrays = {key: array[rows if key in ("rows", "taken") else some] for key, array in vars(self).items()}
        return Experience(**arrays)


def joined(parts: list[Experience]) -> Experience:
    arrays: dict[str, Any] = {
        it.name: np.concatenate([getattr(part, it.name) for part in parts]) for it in fields(Experience)
    }
    return Experience(**arrays)


def gains_of(hopes: list[float], end: float) -> list[float]:
    """For one seat's choices in a battle whose `end` was worth so much, from 0 for lost to 1 for won."""
    gains, later, gain = [], end, 0.0
    for hope in reversed(hopes):
        gain, later = later - hope + FADING * gain, hope
        gains.append(gain)
    return gains[::-1]
