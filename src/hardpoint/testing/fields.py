"""Every game: a checkpoint keeps each field of the state that is not declared transient."""

import json
from collections.abc import Callable, Iterator
from typing import Any

import pytest

from hardpoint.base.json_types import Json
from hardpoint.engine.battle import referee_of
from hardpoint.engine.declarations import fields_of, reached_from
from hardpoint.engine.fields import FIXED, TRANSIENT, Stateful
from hardpoint.engine.rules import Rules
from hardpoint.testing.sampling import Case, decisions

AnyRules = Rules[Any, Any]
Dump = Callable[[Any], Json]


def kept(kind: type) -> list[str]:
    return [field.name for field in fields_of(kind) if not field.marks & {TRANSIENT, FIXED}]


def pieces(value: object) -> Iterator[Stateful]:
    """Every `Stateful` object that a checkpoint has to keep."""
    if isinstance(value, Stateful):
        yield value
        value = [getattr(value, name) for name in kept(type(value))]
    if isinstance(value, list | tuple | dict):
        for part in value.values() if isinstance(value, dict) else value:
            yield from pieces(part)


def between_rounds(
    case: Case, monkeypatch: pytest.MonkeyPatch, look: Callable[[AnyRules, Dump, Any], None]
) -> None:
    """Plays a battle, and hands `look` the rules' `dump` and the state at each of the first checkpoints."""
    battle = case.new(1)
    rules, looks = referee_of(battle).rules, 0
    dump = rules.dump
    if not isinstance(referee_of(battle).state, Stateful):
        pytest.skip("the state is not Stateful, so it declares no fields")

    def spy(state: object) -> Json:
        nonlocal looks
        looks += 1
        look(rules, dump, state)
        return dump(state)

    monkeypatch.setattr(rules, "dump", spy)
    for _ in decisions(battle, 1):
        if looks >= 6:
            break
    assert looks


def plain(value: object) -> object:
    if isinstance(value, Stateful):
        return {name: plain(getattr(value, name)) for name in kept(type(value))}
    if isinstance(value, dict):
        return {key: plain(part) for key, part in value.items()}
    if isinstance(value, set | frozenset):
        return {plain(part) for part in value}
    if isinstance(value, list | tuple):
        return [plain(part) for part in value]
    # What is immutable is built again from the set-up, and is known by its class.
    return value if isinstance(value, str | int | float | None) else getattr(value, "value", type(value))


def test_every_field_is_declared_and_is_read_for_the_checkpoint(
    case: Case, monkeypatch: pytest.MonkeyPatch
) -> None:
    wanted: set[str] = set()
    read: set[str] = set()

    def look(rules: AnyRules, dump: Dump, state: Stateful) -> None:
        ours = {id(piece): piece for piece in pieces(state)}
        for piece in ours.values():
            kind: type = type(piece)
            assert set(vars(piece)) == {field.name for field in fields_of(kind)}, (
                "set every field in __init__"
            )
            wanted.update(f"{kind.__name__}.{name}" for name in kept(kind))

        def noting(piece: object, name: str) -> object:
            if id(piece) in ours:
                read.add(f"{type(piece).__name__}.{name}")
            return object.__getattribute__(piece, name)

        with pytest.MonkeyPatch.context() as patch:
            for kind in reached_from(type(state)):
                patch.setattr(kind, "__getattribute__", noting, raising=False)
            dump(state)

    between_rounds(case, monkeypatch, look)
    assert not wanted - read, f"keep {sorted(wanted - read)} in the checkpoint, or declare it Transient"


def test_a_checkpoint_brings_every_field_back(case: Case, monkeypatch: pytest.MonkeyPatch) -> None:
    def look(rules: AnyRules, dump: Dump, state: Stateful) -> None:
        assert plain(rules.restore(json.loads(json.dumps(dump(state))))) == plain(state)

    between_rounds(case, monkeypatch, look)
