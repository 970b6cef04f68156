"""What a seat can do."""

from typing import ClassVar

from mypy_extensions import mypyc_attr

from hardpoint.base.errors import MalformedAction, unknown
from hardpoint.base.json_types import Json


@mypyc_attr(allow_interpreted_subclasses=True, acyclic=True)
class Action:
    """One thing a seat may do. Immutable, and it refers to no mutable state, so copies share it."""

    quits: ClassVar[bool] = False  # true if it flees the field or concedes
    for_people: ClassVar[bool] = False  # true if it takes a person to mean it, so that no bot picks it

    def label(self) -> str:
        raise NotImplementedError

    def to_json(self) -> Json:
        """The form that records and HTTP carry. Its "type" key names the kind of action."""
        raise NotImplementedError

    def __str__(self) -> str:
        return self.label()

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self.label()}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Action) and self.to_json() == other.to_json()

    def __hash__(self) -> int:
        return hash(self.to_json()["type"])


class Pass(Action):
    """Do nothing, or nothing more."""

    def __init__(self, text: str = "Pass") -> None:
        self.text = text

    def label(self) -> str:
        return self.text

    def to_json(self) -> Json:
        return {"type": "pass"}


class Described(Action):
    """Its label and JSON form are settled as it is made, which suits a constant or an action that is rare."""

    def __init__(self, kind: str, text: str, **keys: object) -> None:
        self.kind = kind
        self.text = text
        self.keys = keys

    def label(self) -> str:
        return self.text

    def to_json(self) -> Json:
        return {"type": self.kind, **self.keys}


def misshapen(data: Json, keys: dict[str, list[str]], optional: dict[str, str]) -> MalformedAction | None:
    """The error, unless the action has the `keys` of its type. Some types have an `optional` one too."""
    kind = data["type"]
    if kind not in keys:
        return MalformedAction(str(unknown("type of action", kind, keys)))
    if {key for key in data if kind not in optional or key != optional[kind]} != {"type", *keys[kind]}:
        return MalformedAction(f"An action of type {kind!r} has the keys {['type', *keys[kind]]}.")
    return None
