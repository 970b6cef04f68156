"""An observation for `SimpleRules`, from the declared types of its state's fields and of its actions'."""

from collections.abc import Iterator
from dataclasses import fields
from enum import Enum
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from hardpoint.ai.observation import Numbers, Observation
from hardpoint.base.errors import InputError
from hardpoint.engine.actions import Action
from hardpoint.engine.copy_source import noun
from hardpoint.engine.declarations import fields_of
from hardpoint.engine.fields import FIXED, Stateful
from hardpoint.engine.steps import Decision
from hardpoint.plugin.simple import SimpleAction, SimpleRules, View

SCALE = 10  # a game's numbers are seldom much larger


class DeclaredObservation(Observation[View[Any]]):
    """It refuses whatever it cannot put in columns, and never leaves it out."""

    def __init__(self, rules: SimpleRules[Any]) -> None:
        self._game = rules.game
        self._first = rules.initial_state()
        self.situation_columns = [
            *(f"waiting {seat}" for seat in range(len(rules.names))),
            *dict(self._numbers("", type(self._first), self._first, self._first)),
        ]
        package = type(rules).__module__.partition(".")[0]
        self.decisions = [kind.__name__ for kind in _subclasses(Decision, package)]
        self._actions = {kind: _parts(kind) for kind in _subclasses(SimpleAction, package)}
        self.action_types = ["pass", *map(noun, self._actions)]
        self.option_columns = [column for kind in self._actions for column in self._described(kind, None)]

    def situation(self, view: View[Any], seat: int) -> Numbers:
        waiting = {f"waiting {other}": 1.0 for other in view.waiting}
        return waiting | dict(self._numbers("", type(self._first), view.state, self._first))

    def option(self, view: View[Any], seat: int, action: Action) -> Numbers:
        if type(action) in self._actions:
            return self._described(type(action), action)
        if action.to_json() != {"type": "pass"}:
            raise self._refusal(type(action).__name__, "it is not a SimpleAction of the game's own package")
        return {}

    def _described(self, kind: type, action: Action | None) -> Numbers:
        numbers: dict[str, float] = {}
        for name, meant in self._actions[kind].items():
            numbers.update(self._numbers(f"{noun(kind)} {name}", meant, getattr(action, name, None), None))
        return numbers

    def _numbers(self, name: str, meant: Any, value: Any, first: Any) -> Iterator[tuple[str, float]]:
        """The same columns for any value, None too. `first` is its value at the start, for lists' lengths."""
        origin, parts = get_origin(meant), get_args(meant)
        if meant in (bool, int, float):
            yield name, (value or 0) / (1 if meant is bool else SCALE)
        elif members := _members(meant):
            yield from ((f"{name} {label}", float(value == member)) for label, member in members.items())
        elif origin in (Union, UnionType) and parts[1:] == (NoneType,):
            yield f"{name} is set", float(value is not None)
            yield from self._numbers(name, parts[0], value, first)
        elif origin is None and isinstance(meant, type) and issubclass(meant, Stateful):
            kind: type = meant
            for field in fields_of(kind):
                if FIXED not in field.marks or field.parameter is not None:
                    inner = getattr(value, field.name, None), getattr(first, field.name, None)
                    yield from self._numbers(f"{name} {field.name}".strip(), field.type, *inner)
        elif origin is tuple and ... not in parts:
            for at, part in enumerate(parts):
                yield from self._numbers(f"{name} {at}", part, value and value[at], first and first[at])
        elif origin is list and first:
            items = value or []
            if len(items) > len(first):
                raise self._refusal(name, "it has grown longer than it was at the start")
            yield f"{name} length", len(items) / SCALE
            for at, began in enumerate(first):
                yield from self._numbers(f"{name} {at}", parts[0], items[at] if items[at:] else None, began)
        elif origin in (list, set, frozenset) and (members := _members(parts[0])):
            yield from ((f"{name} {label}", list(value or ()).count(one)) for label, one in members.items())
        else:
            raise self._refusal(name, "it is not a number, a flag, an enum or a list of known length")

    def _refusal(self, name: str, cause: str) -> InputError:
        return InputError(
            f"{self._game} cannot be an environment: `{name}` cannot be observed, since {cause}. "
            "Give the game an observation of its own, as Bots(observation=...)."
        )


def _members(meant: Any) -> dict[str, object]:
    if get_origin(meant) is Literal:
        return {str(member): member for member in get_args(meant)}
    is_enum = get_origin(meant) is None and isinstance(meant, type) and issubclass(meant, Enum)
    return {member.name.lower(): member for member in meant} if is_enum else {}


def _parts(action: Any) -> dict[str, Any]:
    hints = get_type_hints(action)
    return {field.name: hints[field.name] for field in fields(action)}


def _subclasses(base: type, package: str) -> list[type]:
    found = [base]
    for kind in found:
        found += kind.__subclasses__()
    own = {kind for kind in found if kind.__module__.partition(".")[0] == package}
    return sorted(own, key=lambda kind: kind.__name__)
