"""What one seat knows, and actions and decisions that need little more than a name."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, dataclass_transform

from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action
from hardpoint.engine.copy_source import noun
from hardpoint.engine.log import Rule
from hardpoint.engine.steps import Decision
from hardpoint.plugin.simple.state_json import as_json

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


@dataclass_transform(frozen_default=True, eq_default=False)
class SimpleAction(Action):
    """Each subclass is a frozen dataclass. Records keep its name and its fields' names."""

    def __init_subclass__(cls) -> None:
        dataclass(cls, frozen=True, eq=False, repr=False)

    def label(self) -> str:
        return " ".join([noun(type(self)).replace("_", " ").capitalize(), *map(str, vars(self).values())])

    def to_json(self) -> Json:
        return {**as_json(vars(self)), "type": noun(type(self))}


class SimpleDecision(Decision[S]):
    prompt = "Choose what to do."
    # A refusal cites it, and a guided battle teaches it. By default it is the book's first.
    rule: Rule | None = None
