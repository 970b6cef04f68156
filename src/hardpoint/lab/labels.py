"""The lab names entrants, which move from seat to seat. A battle's own log names seats."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import deepcopy

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.base.models import folded
from hardpoint.plugin.registry import find_game


def numbered(names: Sequence[str]) -> list[str]:
    """Entrants of one name are told apart by number, since a log's letters stand for seats."""
    distinct = list(names)
    while len(set(distinct)) < len(distinct):
        distinct = [f"{it} ({at})" if distinct.count(it) > 1 else it for at, it in enumerate(distinct, 1)]
    return distinct


def renamed(game_id: str, setup: str, names: list[str]) -> str:
    """The same set-up with its seats called `names`, or unchanged if its game has no way to call them so."""
    game, stored = find_game(game_id), json.loads(setup)
    old = game.reopen(stored).names
    if old == names:
        return setup
    for at in range(len(list(_seat_lists(stored, old)))):
        draft = deepcopy(stored)
        holder, seats = list(_seat_lists(draft, old))[at]
        new = {folded(seat["name"]): name for seat, name in zip(seats, names, strict=True)}
        for key, value in holder.items():  # such as which side attacks
            if key != "name" and isinstance(value, str) and folded(value) in new:
                holder[key] = new[folded(value)]
        for seat, name in zip(seats, names, strict=True):
            seat["name"] = name
        with suppress(InputError):
            if game.reopen(draft).names == names:
                return json.dumps(draft)
    return setup


def _seat_lists(table: Json, names: list[str]) -> Iterator[tuple[Json, list[Json]]]:
    """Each list that the seats may have their names from, with the table that holds it."""
    for held in table.values():
        if isinstance(held, dict):
            yield from _seat_lists(held, names)
        elif isinstance(held, list) and len(held) == len(names):
            own = [item.get("name") if isinstance(item, dict) else None for item in held]
            if all(isinstance(it, str) and name.startswith(it) for it, name in zip(own, names, strict=True)):
                yield table, held
