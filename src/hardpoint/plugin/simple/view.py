"""What one seat knows."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from hardpoint.engine.log import Rule
from hardpoint.engine.steps import Decision

S = TypeVar("S")


@dataclass(frozen=True)
class View(Generic[S]):
    state: S  # a copy, in which the secrets of others have the values that `__init__` gives them
    seat: int | None  # None for a spectator
    decision: Decision[Any] | None  # None when the battle is over
    waiting: Sequence[int]
    rule: Rule  # the one that the decision comes under
    names: Sequence[str]
    teams: Sequence[int]
