"""What can happen in a battle. A game declares a class for each kind of event, and emits it with its rule:

    class Drew(Event, tag="draw"):
        seat: int
        count: int
        cards: Secret[list[str]] = None

    flow.emit(CARDS, Drew(seat, 1, ["Ambush"]), knowers=[seat])

Records keep an event as JSON, with the tag as its "kind", and without any field that is at its default.
Old records must stay readable: never rename a tag or a field, and give a new field a default.
mypyc cannot compile these classes, so they live in modules named `events.py`, which the build leaves alone.
"""

from functools import cache
from typing import Annotated, Any, TypeAlias, TypeVar, get_args, get_type_hints

import msgspec

from hardpoint.base.json_types import Json

T = TypeVar("T")

_SECRET = "secret"

# Only the seats named as `knowers` see it. Everyone else reads None.
Secret: TypeAlias = Annotated[T | None, _SECRET]
# A sum with its named terms, as `Sum.terms` gives them.
Terms: TypeAlias = list[tuple[str, int]]


class Detail(msgspec.Struct, omit_defaults=True):
    """A part of an event, such as one die of a roll."""


class Event(Detail, tag_field="kind"):
    """Something that happened. Logs, animation and statistics all read events."""


class Conceded(Event, tag="conceded"):
    seat: int
    on_time: bool = False


class Walkover(Event, tag="walkover"):
    """An earlier concession has now decided the battle."""

    winners: list[int]


@cache
def classes_of(union: object) -> dict[str, type[Event]]:
    """A game's event classes, by kind."""
    return {str(member.__struct_config__.tag): member for member in get_args(union) or (union,)}


def read_event(union: object, data: Json) -> Any:
    """Raises KeyError or ValueError if it is not one of the union's."""
    return msgspec.convert(data, classes_of(union)[data["kind"]])


def stored_form(event: Event) -> tuple[str, Json, Json]:
    """Its kind, its public fields and its secret ones, just as they will be read back from a record."""
    data: Json = msgspec.json.decode(msgspec.json.encode(event))
    secret = {key: data.pop(key) for key in _secret_keys(type(event)) if key in data}
    return data.pop("kind"), data, secret


@cache
def _secret_keys(kind: type[Event]) -> list[str]:
    hints = get_type_hints(kind, include_extras=True)
    keys = zip(kind.__struct_fields__, kind.__struct_encode_fields__, strict=True)
    return [key for name, key in keys if _SECRET in getattr(hints[name], "__metadata__", ())]
