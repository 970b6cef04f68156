"""What a learner saw and did, in arrays."""

from dataclasses import dataclass, fields
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from hardpoint.ai.network import Numbers

Indexes = NDArray[np.int64]


@dataclass(frozen=True)
class Choices:
    """`rows`, `taken` and `odds` have an entry for each option, and the others one for each choice."""

    outlook: Numbers
    context: Numbers
    rows: Numbers
    taken: NDArray[np.bool_]  # one row of a choice, or each that stands for a teacher's action
    odds: Numbers  # the chance that each had of being taken
    counts: Indexes  # of options

    def places(self) -> tuple[Indexes, Indexes]:
        """For each option, its choice, and its place among that choice's options."""
        owners = np.repeat(np.arange(len(self.counts)), self.counts)
        return owners, np.arange(len(owners)) - (self.counts.cumsum() - self.counts)[owners]

    def only(self, some: Indexes) -> "Choices":
        counts = self.counts[some]
        rows = np.repeat(self.counts.cumsum()[some] - counts.cumsum(), counts) + np.arange(counts.sum())
        by_option = self.rows[rows], self.taken[rows], self.odds[rows]
        return Choices(self.outlook[some], self.context[some], *by_option, counts)

    def expected(self) -> Numbers:
        """For each choice, the mean of its rows by their odds."""
        owners, _ = self.places()
        mean: Numbers = csr_array((self.odds, (owners, np.arange(len(owners))))) @ self.rows
        return mean

    @staticmethod
    def joined(parts: "list[Choices]") -> "Choices":
        arrays: dict[str, Any] = {
            it.name: np.concatenate([getattr(part, it.name) for part in parts]) for it in fields(Choices)
        }
        return Choices(**arrays)


@dataclass(frozen=True)
class Trail:
    """One seat's way through a battle: its outlook at each choice, and at each of the judge's looks."""

    outlooks: Numbers
    chosen: NDArray[np.bool_]  # for each outlook, whether it was at a choice
    end: float | None  # from 0 for lost to 1 for won, if the battle was finished


@dataclass(frozen=True)
class Experience:
    """The choices are in the order of the trails."""

    choices: Choices
    trails: list[Trail]

    @staticmethod
    def joined(parts: "list[Experience]") -> "Experience":
        trails = [trail for part in parts for trail in part.trails]
        return Experience(Choices.joined([part.choices for part in parts]), trails)
