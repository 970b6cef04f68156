"""Naming and changing one value of a battle's set-up, in any game.

A set-up holds all the content that it uses. A value is named by the nearest entry that has a name, and then
its keys: `Cannon H.weapon.damage`. Any of those words but the last may be left out, and the names of outer
entries may be put first.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from hardpoint.base.errors import InputError, unknown
from hardpoint.base.json_types import Json
from hardpoint.base.models import folded
from hardpoint.lab.fielded import market_of
from hardpoint.lab.matchup import Matchup
from hardpoint.plugin.registry import find_game

NOT_RULES = {"version", "name", "id", "source", "aliases", "summary", "note", "art", "look"}
LONGEST_SHOWN = 60
MOST_SUGGESTED = 8


@dataclass(frozen=True)
class Value:
    trail: tuple[str, ...]  # every key and name on the way to it
    label: str
    holder: Json
    key: str

    @property
    def now(self) -> Any:
        return self.holder[self.key]

    @property
    def is_plain(self) -> bool:
        now = self.now
        return not isinstance(now, dict) and now not in (None, []) and len(json.dumps(now)) <= LONGEST_SHOWN

    def answers_to(self, wanted: str) -> bool:
        """`wanted` is some of the trail's words in order, ending with the last. A name may hold dots."""
        rest = f".{_spelling(wanted)}"
        for place, word in enumerate(reversed(self.trail)):
            if rest.endswith(ending := f".{_spelling(word)}"):
                rest = rest.removesuffix(ending)
            elif place == 0:
                return False
        return not rest


def listing(matchup: Matchup) -> dict[str, list[Any]]:
    """Each plain value by its label. Where entries share a name, a label may have several."""
    found: dict[str, list[Any]] = {}
    for value in _values(json.loads(matchup.setups[0])):
        if value.is_plain and value.now not in found.setdefault(value.label, []):
            found[value.label].append(value.now)
    return found


def changed(matchup: Matchup, wanted: str, new: object) -> tuple[Matchup, str, list[Any]]:
    """The matchup with that value changed wherever it stands, then the value's label and what it was."""
    (after,), label, before = changed_in_all([matchup], wanted, new)
    return after, label, before


def changed_in_all(
    matchups: Sequence[Matchup], wanted: str, new: object
) -> tuple[list[Matchup], str, list[Any]]:
    """Likewise for several, of which one at least must use the value."""
    game = find_game(matchups[0].game)
    setups: dict[str, Json] = {setup: json.loads(setup) for matchup in matchups for setup in matchup.setups}
    every = [value for setup in setups.values() for value in _values(setup)]
    found = [value for value in every if value.answers_to(wanted)]
    found = [value for value in found if _spelling(value.label) == _spelling(wanted)] or found
    labels = list(dict.fromkeys(value.label for value in found))
    if not labels:
        plain = [value.label for value in every if value.is_plain]
        hint = unknown("value", wanted, [*game.settings.model_fields, *plain])
        raise InputError(f"--change: {hint} These battles' values are shown by `what-if --list`.")
    if len(labels) > 1:
        shown = ", ".join(labels[:MOST_SUGGESTED]) + (", ..." if len(labels) > MOST_SUGGESTED else "")
        raise InputError(f"--change: {wanted!r} could mean any of {len(labels)} values: {shown}")
    held = [value.now for value in found]
    before = [one for at, one in enumerate(held) if one not in held[:at]]
    for value in found:
        value.holder[value.key] = new
    try:
        rewritten = {text: _rewritten(matchups[0], setup) for text, setup in setups.items()}
    except InputError as error:
        cause = str(error).splitlines()[0].removeprefix("damaged record: ").removeprefix("set-up: ")
        raise InputError(f"--change: {labels[0]} cannot be {new!r}: {cause}") from None
    after = [replace(one, setups=tuple(rewritten[setup] for setup in one.setups)) for one in matchups]
    return after, labels[0], before


def _rewritten(like: Matchup, setup: Json) -> str:
    """A change may put a force over budget, which is no reason to refuse it."""
    game = find_game(like.game)
    try:
        rules = game.reopen(setup)
    except InputError:
        if (market := market_of(like.rules(0))) is None:
            raise
        rules = game.reopen(market.without_budget(setup))
    return json.dumps(rules.setup_json())


def _values(table: Json, trail: tuple[str, ...] = (), label: tuple[str, ...] = ()) -> Iterator[Value]:
    if trail and isinstance(name := table.get("name"), str):
        trail, label = (*trail, name), (name,)
    for key, held in table.items():
        if key in NOT_RULES:
            continue
        if isinstance(held, list) and any(isinstance(item, dict) for item in held):
            for place, item in enumerate(held, 1):
                if isinstance(item, dict):
                    yield from _values(item, (*trail, key, str(place)), (*label, key, str(place)))
            continue
        yield Value((*trail, key), ".".join([*label, key]), table, key)
        if isinstance(held, dict):
            yield from _values(held, (*trail, key), (*label, key))


def _spelling(words: str) -> str:
    return ".".join(folded(word.replace("_", " ").replace("-", " ")) for word in words.split("."))
