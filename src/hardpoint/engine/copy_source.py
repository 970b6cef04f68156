"""Writing the functions that copy and conceal a state, from its declared fields.

They are written as source because mypyc then makes them as quick as if they had been typed.
"""

import inspect
import re
from collections.abc import Callable
from copy import deepcopy
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, get_args, get_origin

from hardpoint.engine.declarations import Field, fields_of, held_in, parameters_of, reached_from
from hardpoint.engine.fields import FIXED, IN_SIGHT, PUBLIC, SHARED, Stateful

S = TypeVar("S", bound=Stateful)


def copy_functions(kind: type[S]) -> tuple[Callable[[S], S], Callable[[S, int | None], S]]:
    """`copy(state)` and `conceal(state, seat)`, made on the spot, for a game that is not compiled."""
    kinds = reached_from(kind)
    names: dict[str, Any] = {"deepcopy": deepcopy, **{one.__name__: one for one in kinds}}
    exec("\n\n\n".join(map(source_for, kinds)), names)
    return names[f"copy_{noun(kind)}"], names[f"conceal_{noun(kind)}"]


def noun(kind: type) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "_", kind.__name__).lower()


def has_secrets(kind: type) -> bool:
    return any(_is_secret(field) for one in reached_from(kind) for field in fields_of(one))


def _is_secret(field: Field) -> bool:
    return PUBLIC not in field.marks and not _is_worked_out(field)


def _is_worked_out(field: Field) -> bool:
    return FIXED in field.marks and field.parameter is None


def source_for(kind: type) -> str:
    name, fields = kind.__name__, fields_of(kind)
    lines = [f"def copy_{noun(kind)}(old: {name}) -> {name}:", *_body(kind, concealing=False), "", ""]
    sight = ", *, in_sight: bool = False" if any(IN_SIGHT in field.marks for field in fields) else ""
    lines.append(f"def conceal_{noun(kind)}(old: {name}, seat: int | None{sight}) -> {name}:")
    if not has_secrets(kind):
        return "\n".join([*lines, f"    return copy_{noun(kind)}(old)"])
    if any(field.name == "seat" for field in fields):
        lines += ["    if seat is not None and old.seat == seat:", f"        return copy_{noun(kind)}(old)"]
    return "\n".join([*lines, *_body(kind, concealing=True)])


def _body(kind: type, concealing: bool) -> list[str]:
    given, always, in_sight = {}, [], []
    for field in fields_of(kind):
        if not _is_worked_out(field):
            if concealing and _is_secret(field):
                in_sight += [field] if IN_SIGHT in field.marks else []
            elif field.parameter is not None and field.parameter not in given:
                given[field.parameter] = _value(field, concealing)
            elif FIXED not in field.marks:
                always.append(field)
    arguments = [
        given.get(name) or _blank(kind, parameter) for name, parameter in parameters_of(kind).items()
    ]
    while arguments and not arguments[-1]:
        arguments.pop()
    if not all(arguments):
        raise TypeError(f"{kind.__name__}: put the secret arguments of its `__init__` last")
    lines = [f"    new = {kind.__name__}({', '.join(arguments)})"]
    lines += [f"    new.{field.name} = {_value(field, concealing)}" for field in always]
    lines += ["    if in_sight:"] if in_sight else []
    lines += [f"        new.{field.name} = {_value(field, concealing)}" for field in in_sight]
    return [*lines, "    return new"]


def _blank(kind: type, parameter: inspect.Parameter) -> str:
    """What `__init__` is given in place of a secret. Nothing, if it has a default."""
    field = next((field for field in fields_of(kind) if field.parameter == parameter.name), None)
    if field is None:
        raise TypeError(f"{kind.__name__} cannot be copied: no field keeps its argument `{parameter.name}`")
    if parameter.default is not parameter.empty:
        return ""
    if NoneType in get_args(field.type):
        return "None"
    if get_origin(field.type) in (list, dict, set):
        return repr(get_origin(field.type)())
    raise TypeError(
        f"{kind.__name__}.{field.name} is secret, so its argument needs a default for others to see. "
        "If everyone knows it, mark it Public or Fixed."
    )


def _value(field: Field, concealing: bool) -> str:
    hides = concealing and any(map(has_secrets, held_in(field.type)))
    if SHARED in field.marks and not hides:
        return f"old.{field.name}"
    return _copied(f"old.{field.name}", field.type, hides, "one")


def _copied(value: str, meant: Any, concealing: bool, item: str) -> str:
    """An expression for a copy of `value`, or just `value` if it is immutable."""
    origin, parts = get_origin(meant), get_args(meant)
    if origin is None and held_in(meant):
        return f"conceal_{noun(meant)}({value}, seat)" if concealing else f"copy_{noun(meant)}({value})"
    if origin is list:
        inner = _copied(item, parts[0], concealing, f"{item}_")
        return f"{value}.copy()" if inner == item else f"[{inner} for {item} in {value}]"
    if origin is dict:
        inner = _copied(item, parts[1], concealing, f"{item}_")
        pairs = f"{item}_key: {inner} for {item}_key, {item} in {value}.items()"
        return f"{value}.copy()" if inner == item else f"{{{pairs}}}"
    if origin is set:
        return f"{value}.copy()"
    if origin in (Union, UnionType) and len(parts) == 2 and parts[1] is NoneType:
        inner = _copied(value, parts[0], concealing, item)
        return value if inner == value else f"None if {value} is None else {inner}"
    if concealing:
        raise TypeError(f"{meant} cannot be concealed: keep what has secrets in a list or a dict")
    changes = origin in (Union, UnionType, tuple) and any(
        _copied(item, one, False, item) != item for one in parts
    )
    return f"deepcopy({value})" if changes or meant in (Any, list, dict, set) else value
