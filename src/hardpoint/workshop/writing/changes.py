"""The fewest changes that bring a typed file up to date with its edited design."""

from collections import OrderedDict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import product
from typing import Any, Literal

import orjson

from hardpoint.base.json_types import Json
from hardpoint.base.models import key_spelling
from hardpoint.plugin.widgets.edits import Path

ABOUT_THE_FILE = ("game", "$schema")


@dataclass(frozen=True)
class Change:
    """`path` spells keys as the file does, and counts a list's members after the changes before this one."""

    op: Literal["set", "insert", "remove"]
    path: Path
    value: Any = None


def changes(typed: Any, before: Any, after: Any, spell_out: bool, path: Path = ()) -> Iterator[Change]:
    """`before` is how the designer reads what was `typed`.

    With `spell_out`, a table that has changed gives up its shorthands, which may speak for several keys.
    """
    if before == after and (type(typed) is type(after) or not spell_out):
        return
    reordered = isinstance(after, OrderedDict) and list(after) != list(before or ())  # and its order counts
    if not reordered and all(isinstance(one, dict) for one in (typed, before, after)):
        yield from _in_table(typed, before, after, spell_out, path)
    elif all(isinstance(one, list) for one in (typed, before, after)) and len(typed) == len(before):
        yield from _in_list(typed, before, after, spell_out, path)
    else:
        yield Change("set", path, after)


def _in_table(typed: Json, before: Json, after: Json, spell_out: bool, path: Path) -> Iterator[Change]:
    spelt = {key_spelling(key): key for key in before | after}
    written = {key if key in before else spelt.get(key_spelling(key), key): key for key in typed}
    for key, value in after.items():
        if key in written:
            yield from changes(typed[written[key]], before.get(key), value, spell_out, (*path, written[key]))
        elif spell_out or value != before.get(key):
            yield Change("set", (*path, key), value)
    for key, as_typed in written.items():
        if key not in after and (key in before or (spell_out and key_spelling(key) not in ABOUT_THE_FILE)):
            yield Change("remove", (*path, as_typed))


def _in_list(
    typed: list[Any], before: list[Any], after: list[Any], spell_out: bool, path: Path
) -> Iterator[Change]:
    kept = dict(_same_members(before, after))
    at = 0
    for new, member in enumerate([*after, None]):
        old = kept.get(new) if new < len(after) else len(before)
        if old is None:
            yield Change("insert", (*path, new), member)
            continue
        yield from [Change("remove", (*path, new))] * (old - at)
        if new < len(after) and before[old] != member:
            yield from changes(typed[old], before[old], member, spell_out, (*path, new))
        at = old + 1


def _same_members(before: list[Any], after: list[Any]) -> Iterator[tuple[int, int]]:
    """Where each member is now, and where it was."""
    old, new = ([orjson.dumps(one, option=orjson.OPT_SORT_KEYS) for one in side] for side in (before, after))
    for kind, *ends in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        was, now = range(*ends[:2]), range(*ends[2:])
        yield from zip(now, was, strict=True) if kind == "equal" else _edited(before, after, was, now)


def _edited(before: list[Any], after: list[Any], was: range, now: range) -> Iterator[tuple[int, int]]:
    """An edited table is the one that it is most like, if it is like any."""
    pairs: Sequence[tuple[int, int]] = list(product(now, was))
    new, old = max(pairs, key=lambda pair: _likeness(after[pair[0]], before[pair[1]]), default=(-1, -1))
    if pairs and _likeness(after[new], before[old]):
        yield from _edited(before, after, range(was.start, old), range(now.start, new))
        yield new, old
        yield from _edited(before, after, range(old + 1, was.stop), range(new + 1, now.stop))


def _likeness(one: Any, other: Any) -> float:
    if not (isinstance(one, dict) and isinstance(other, dict)):
        return float(one == other)
    shared = sum(_likeness(one[key], other[key]) for key in one.keys() & other.keys())
    return (1 + shared + (one.get("name") == other.get("name"))) / (2 + len(one | other))
