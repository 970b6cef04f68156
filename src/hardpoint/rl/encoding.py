"""What an observation's flat array holds, and where."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hardpoint.ai.writer import Part

VERSION = 1  # of the stock games' observations: see docs/rl.md

Arrays = dict[str, NDArray[Any]]


class Layout:
    """`shapes` and `columns` are by part, in the order in which the parts lie. The options come last."""

    def __init__(self, parts: dict[str, Part]) -> None:
        self._parts = parts
        self.shapes = {key: (*part.shape, part.columns.width) for key, part in parts.items()}
        self.columns = {key: list(part.columns.places) for key, part in parts.items()}
        self.actions, self.size = parts["options"].count, parts["options"].end
        self._first_option = parts["options"].start
        self._ones_then_zeros = np.repeat(np.array([1, 0], np.int8), self.actions)

    @cached_property
    def names(self) -> list[str]:
        return [name for part in self._parts.values() for name in part.names()]

    def split(self, observation: Any) -> dict[str, Any]:
        """Each part in its own shape. It takes a batch too, and tensors as well as arrays."""
        batch = tuple(observation.shape[:-1])
        return {
            key: observation[..., part.start : part.end].reshape(batch + self.shapes[key])
            for key, part in self._parts.items()
        }

    def blank(self) -> Arrays:
        return self.observation(np.zeros(self.size, np.float32), 0)

    def observation(self, flat: NDArray[Any], playable: int) -> Arrays:
        """With so many indexes, from 0, left unmasked."""
        masked = self.actions - playable
        return {
            "observation": flat,
            "options": flat[self._first_option :].reshape(self.actions, -1),
            "action_mask": self._ones_then_zeros[masked : masked + self.actions].copy(),
        }

    def blanks(self, count: int) -> Arrays:
        flat = np.zeros((count, self.size), np.float32)
        options = flat[:, self._first_option :].reshape(count, self.actions, -1)
        mask = np.zeros((count, self.actions), np.int8)
        return {"observation": flat, "options": options, "action_mask": mask}
