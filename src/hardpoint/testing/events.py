"""Every game: each kind of event has words and a rule, whether or not a sampled battle comes to it."""

import json
import sys
from collections.abc import Iterator
from traceback import extract_tb
from typing import Any

from msgspec import inspect as types

import hardpoint
from hardpoint.engine.battle import referee_of
from hardpoint.engine.events import Event, classes_of
from hardpoint.engine.log import Narration
from hardpoint.engine.rules import Rules
from hardpoint.testing.sampling import Case, Suite, cases_of, playthrough, record_of

VARIANTS = 6  # made-up events of each kind, since a narration may match on a field's value
DEEPEST = 6  # of lists within lists, so that a part which holds its own kind comes to an end


class Unheard(Event, tag="unheard of"):
    """No game declares it."""


def typed_rules(suite: Suite) -> Rules[Any, Any]:
    return referee_of(hardpoint.new(suite.game, seed=1)).rules


def made_up(kind: types.Type, variant: int, depth: int = 0) -> object:
    """A value of this type. Each variant takes another member of a union or an enum."""

    def inner(part: types.Type) -> object:
        return made_up(part, variant, depth + 1)

    match kind:
        case types.StructType() | types.DataclassType() | types.NamedTupleType() | types.TypedDictType():
            return kind.cls(**{field.name: inner(field.type) for field in kind.fields})
        case types.UnionType():
            return inner(kind.types[variant % len(kind.types) if depth < DEEPEST else -1])
        case types.EnumType():
            return list(kind.cls)[variant % len(kind.cls)]
        case types.LiteralType():
            return kind.values[variant % len(kind.values)]
        case types.TupleType():
            return tuple(map(inner, kind.item_types))
        case types.CollectionType():
            items = [inner(kind.item_type)] if variant != 1 and depth < DEEPEST else []
            return tuple(items) if isinstance(kind, types.VarTupleType) else items
        case types.DictType():
            return {inner(kind.key_type): inner(kind.value_type)} if depth < DEEPEST else {}
        case types.Metadata():
            return inner(kind.type)
        case types.BoolType():
            return variant % 2 == 0
        case types.IntType() | types.FloatType():
            return variant // 2 % 2
        case types.StrType():
            return "something"
    return None


def telling(rules: Rules[Any, Any], event: object) -> str | list[tuple[str, int | None]]:
    """Its words, which are empty if it has none, or the lines through which an error was raised."""
    try:
        narration: object = rules.narrate(event)
    except Exception as error:
        frames = extract_tb(error.__traceback__)
        return "" if frames[-1].name == "assert_never" else [(at.filename, at.lineno) for at in frames]
    return narration.text.strip() if isinstance(narration, Narration) else ""


def untold(rules: Rules[Any, Any]) -> Iterator[str]:
    """A made-up event may name a unit that is not there. That error shows that it reached its own words."""
    no_words = ["", telling(rules, Unheard())]
    for kind, event in classes_of(rules.events).items():
        variants = (made_up(types.type_info(event), variant) for variant in range(VARIANTS))
        if all(telling(rules, variant) in no_words for variant in variants):
            yield kind


def test_every_event_class_is_in_the_union(suite: Suite) -> None:
    """A class outside it may share a member's tag, to write the same kind of event with more kept secret."""
    declared = classes_of(typed_rules(suite).events)
    modules = {event.__module__ for event in declared.values()}
    found = [thing for module in modules for thing in vars(sys.modules[module]).values()]
    events = {one for one in found if isinstance(one, type) and issubclass(one, Event)}
    unread = [event for event in events if event.__struct_config__.tag not in declared]
    left_out = [event.__name__ for event in unread if not event.__subclasses__()]
    assert not left_out, f"add {sorted(left_out)} to the union of the game's events"


def test_every_event_class_has_a_narration(suite: Suite) -> None:
    rules = typed_rules(suite)
    lacking = set(untold(rules))
    for case in cases_of(suite) if lacking else ():
        for move in record_of(playthrough(case).ended).moves:
            for event in move.events:
                seen = event.seen_by(next(iter(event.knowers), None))
                if event.kind in lacking and seen and (words := telling(rules, rules.read_event(seen))):
                    lacking -= {event.kind} if isinstance(words, str) else set()
    assert not lacking, f"`narrate` has no words for {sorted(lacking)}"


def test_an_unknown_event_has_no_narration(suite: Suite) -> None:
    words = telling(typed_rules(suite), Unheard())
    assert not (words and isinstance(words, str)), (
        "end `narrate` in `assert_never`, not in words for anything"
    )


def test_every_event_is_told_and_cites_a_rule(case: Case) -> None:
    battle = playthrough(case).ended
    for seat in (None, battle.seats - 1):
        log = battle.events(seat)
        json.dumps(log, allow_nan=False)
        assert any(event["heading"] for event in log), "the event that starts a round is told as a heading"
        for event in log:
            assert event["text"].strip(), event
            assert event["rule_text"], event
            assert all(isinstance(line, str) for line in event["working"]), event
