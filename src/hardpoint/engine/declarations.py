"""Reading the fields that a `Stateful` class declares. It needs the source, so not a compiled one."""

import ast
import inspect
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from textwrap import dedent
from typing import Annotated, Any, Final, get_args, get_origin

from hardpoint.engine.fields import FIXED, Stateful


@dataclass(frozen=True)
class Field:
    name: str
    type: Any
    marks: frozenset[str]
    parameter: str | None  # of `__init__`, if the field is just that argument


@cache
def fields_of(kind: type) -> list[Field]:
    """Those of its base classes come first."""
    parameters = parameters_of(kind)
    found: dict[str, Field] = {}
    for owner in reversed(kind.__mro__[: kind.__mro__.index(Stateful)]):
        if "__init__" not in vars(owner):
            continue
        for name, annotation, value in _assignments(
            ast.parse(dedent(inspect.getsource(vars(owner)["__init__"])))
        ):
            if name not in found or annotation is not None:
                given = value.id if isinstance(value, ast.Name) and value.id in parameters else None
                found[name] = Field(name, *_meaning(annotation, value, owner), given)
    return list(found.values())


def parameters_of(kind: type) -> Mapping[str, inspect.Parameter]:
    return inspect.signature(kind).parameters


def _assignments(tree: ast.AST) -> list[tuple[str, ast.expr | None, ast.expr | None]]:
    found: list[tuple[str, ast.expr | None, ast.expr | None]] = []
    for node in ast.walk(tree):
        if isinstance(node, ast.AnnAssign):
            found += [(name, node.annotation, node.value) for name in _own_attributes(node.target)]
        elif isinstance(node, ast.Assign):
            found += [(name, None, node.value) for target in node.targets for name in _own_attributes(target)]
    return found


def _own_attributes(target: ast.expr) -> list[str]:
    if isinstance(target, ast.Tuple):
        return [name for part in target.elts for name in _own_attributes(part)]
    return [target.attr] if isinstance(target, ast.Attribute) and ast.unparse(target.value) == "self" else []


def _meaning(annotation: ast.expr | None, value: ast.expr | None, owner: type) -> tuple[Any, frozenset[str]]:
    if annotation is None:
        constant = value.value if isinstance(value, ast.Constant) else None
        return Any if constant is None else type(constant), frozenset()
    # Python does not keep the annotations inside a function, so they are evaluated here.
    meant = eval(ast.unparse(annotation), vars(sys.modules[owner.__module__]))
    marks: set[str] = set()
    if meant is Final:
        return Any, frozenset([FIXED])
    if get_origin(meant) is Final:
        meant, marks = get_args(meant)[0], {FIXED}
    if get_origin(meant) is Annotated:
        meant, marks = get_args(meant)[0], {*marks, *get_args(meant)[1:]}
    return meant, frozenset(marks)


def held_in(meant: Any) -> list[type]:
    """The `Stateful` classes that a field of this type holds."""
    if isinstance(meant, type) and issubclass(meant, Stateful):
        return [meant]
    return [kind for part in get_args(meant) for kind in held_in(part)]


def reached_from(root: type) -> list[type]:
    """The class, and every one that it holds, however deeply."""
    found = [root]
    for kind in found:
        for field in fields_of(kind):
            found += [held for held in dict.fromkeys(held_in(field.type)) if held not in found]
    return found
