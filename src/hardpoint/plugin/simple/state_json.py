"""A `Stateful` object as JSON, and back again, by its declared fields."""

import json
from collections.abc import Callable
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin

import msgspec

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.engine.declarations import Field, fields_of, held_in
from hardpoint.engine.fields import FIXED, PUBLIC, TRANSIENT, Stateful


def kept_fields(kind: type) -> list[Field]:
    """Those that a checkpoint keeps: all that last, and that `__init__` does not work out."""
    return [it for it in fields_of(kind) if it.parameter is not None or not it.marks & {TRANSIENT, FIXED}]


def known_fields(thing: Stateful, seat: int | None) -> list[Field]:
    """Those that a seat sees, or a spectator if it is None."""
    kind: type = type(thing)
    owns = seat is not None and getattr(thing, "seat", None) == seat
    seen = [field for field in fields_of(kind) if owns or PUBLIC in field.marks]
    return [field for field in seen if field.parameter is not None or FIXED not in field.marks]


def as_json(value: object, chosen: Callable[[Any], list[Field]] = lambda one: kept_fields(type(one))) -> Any:
    def parts(thing: object) -> Json:
        if not isinstance(thing, Stateful):
            advice = "make it Stateful, or a frozen dataclass"
            raise TypeError(f"{type(thing).__name__} has no JSON form: {advice}")
        return {field.name: getattr(thing, field.name) for field in chosen(thing)}

    return json.loads(msgspec.json.encode(_in_order(value), enc_hook=lambda thing: _in_order(parts(thing))))


def _in_order(value: object) -> object:
    """A set's order changes from one process to the next, and a record must not."""
    if isinstance(value, set | frozenset):
        return sorted(value, key=msgspec.json.encode)
    if isinstance(value, dict):
        return {key: _in_order(part) for key, part in value.items()}
    return [_in_order(part) for part in value] if isinstance(value, list | tuple) else value


def from_json(meant: Any, data: Any, where: str, *, older: bool) -> Any:
    """If the data is of an `older` version, a field that it lacks keeps the value that `__init__` gives."""
    if not held_in(meant):
        try:
            return msgspec.convert(data, meant, str_keys=True)
        except msgspec.ValidationError as error:
            raise InputError(f"{where}: {error}") from None
    origin, parts = get_origin(meant), get_args(meant)
    if origin in (Union, UnionType) and parts[1:] == (NoneType,):
        return None if data is None else from_json(parts[0], data, where, older=older)
    if origin is list:
        items = from_json(list[Any], data, where, older=older)
        return [from_json(parts[0], item, f"{where}[{at}]", older=older) for at, item in enumerate(items)]
    if origin is dict:
        table = from_json(origin[parts[0], Any], data, where, older=older)
        return {key: from_json(parts[1], item, f"{where}[{key}]", older=older) for key, item in table.items()}
    if origin is not None:
        raise TypeError(f"{meant} cannot be stored: keep what is Stateful in a list or a dict")
    return _built(meant, from_json(Json, data, where, older=older), where, older=older)


def _built(kind: type, data: Json, where: str, *, older: bool) -> object:
    values: Json = {}
    arguments: Json = {}
    for field in kept_fields(kind):
        if field.name in data:
            values[field.name] = from_json(field.type, data[field.name], f"{where}.{field.name}", older=older)
            if field.parameter is not None:
                arguments.setdefault(field.parameter, values[field.name])
        elif not older:
            raise InputError(f"{where}.{field.name} is missing")
    thing = kind(**arguments)
    vars(thing).update(values)
    return thing
