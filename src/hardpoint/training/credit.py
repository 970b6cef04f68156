"""How much of a battle's course is put down to each moment in it."""

from collections.abc import Callable

import numpy as np

from hardpoint.ai.network import Numbers
from hardpoint.training.experience import Trail

FADING = 0.9  # the lambda of GAE and of TD


class Credit:
    """For all the outlooks of some trails, in order. A hope is the value's chance of winning from one."""

    def __init__(self, trails: list[Trail], hope: Callable[[Numbers], Numbers]) -> None:
        self.outlooks = np.concatenate([trail.outlooks for trail in trails])
        self._trails, self._hope = trails, hope
        self._chosen = np.concatenate([trail.chosen for trail in trails])
        self._last = np.cumsum([len(trail.chosen) for trail in trails]) - 1

    def worths(self, fading: float) -> Numbers:
        """What each outlook turned out to be worth. With a `fading` of 1, that is the result."""
        hopes = self._hope(self.outlooks)
        return hopes + self._onward(self._changes(hopes), fading)

    def gains(self, weight_of_luck: float) -> Numbers:
        """The hope gained from each choice on. The seat had no say in what follows a look."""
        changes = self._changes(self._hope(self.outlooks)) * np.where(self._chosen, 1.0, weight_of_luck)
        return self._onward(changes, FADING)[self._chosen]

    def _changes(self, hopes: Numbers) -> Numbers:
        """An unfinished trail is taken to end at its last hope."""
        changes: Numbers = np.diff(hopes, append=0)
        for trail, last in zip(self._trails, self._last, strict=True):
            changes[last] = 0.0 if trail.end is None else trail.end - hopes[last]
        return changes

    def _onward(self, changes: Numbers, fading: float) -> Numbers:
        kept = np.full(len(changes), fading)
        kept[self._last] = 0.0
        sums, total = [], 0.0
        for change, share in zip(changes[::-1].tolist(), kept[::-1].tolist(), strict=True):
            sums.append(total := change + share * total)
        return np.array(sums[::-1], np.float32)
