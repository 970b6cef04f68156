"""What a learner saw and did, in arrays."""

from dataclasses import dataclass, field, fields
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hardpoint.ai.scoring import Numbers

FADING = 0.85  # the lambda of GAE and of TD: how much of what happens next is put down to a choice


@dataclass(frozen=True)
class Choice:
    outlook: Numbers
    context: Numbers
    rows: Numbers
    taken: list[int]  # one row, or each that stands for a teacher's action
    chance: float  # that it had of being taken
    hope: float | None  # of winning, by the network's value. A teacher has none


@dataclass
class Trail:
    """One seat's choices in one battle."""

    choices: list[Choice] = field(default_factory=list)

    def gains(self, payoff: float) -> list[float]:
        """By how much each choice turned out better than was hoped, on a scale from lost at 0 to won at 1."""
        gains, later, gain = [], (payoff + 1) / 2, 0.0
        for choice in reversed(self.choices):
            if choice.hope is None:  # nothing was hoped, so all of the result is gain
                gain = later
            else:
                gain, later = later - choice.hope + FADING * gain, choice.hope
            gains.append(gain)
        return gains[::-1]


@dataclass(frozen=True)
class Experience:
    """`rows` and `taken` have an entry for each option, and the others one for each choice."""

    outlook: Numbers
    context: Numbers
    rows: Numbers
    taken: NDArray[np.bool_]
    counts: NDArray[np.int64]  # of options
    chances: Numbers
    hopes: Numbers
    gains: Numbers


def experience_of(choices: list[Choice], gains: list[float]) -> Experience:
    counts = np.array([len(choice.rows) for choice in choices])
    taken, firsts = np.zeros(counts.sum(), bool), (counts.cumsum() - counts).tolist()
    taken[[first + row for first, choice in zip(firsts, choices, strict=True) for row in choice.taken]] = True
    return Experience(
        outlook=np.array([choice.outlook for choice in choices]),
        context=np.array([choice.context for choice in choices]),
        rows=np.concatenate([choice.rows for choice in choices]),
        taken=taken,
        counts=counts,
        chances=np.array([choice.chance for choice in choices], np.float32),
        hopes=np.array([choice.hope or 0.0 for choice in choices], np.float32),
        gains=np.array(gains, np.float32),
    )


def joined(parts: list[Experience]) -> Experience:
    arrays: dict[str, Any] = {
        it.name: np.concatenate([getattr(part, it.name) for part in parts]) for it in fields(Experience)
    }
    return Experience(**arrays)
