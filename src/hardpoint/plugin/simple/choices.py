"""Actions and decisions that need little more than a name."""

from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action
from hardpoint.engine.copy_source import noun
from hardpoint.engine.log import Rule
from hardpoint.engine.steps import Decision
from hardpoint.plugin.simple.state_json import as_json

S = TypeVar("S")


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
    rule: Rule | None = (
        None  # a refusal cites it, and a guided battle teaches it. By default the book's first
    )
