"""Games register through the `hardpoint.games` entry-point group, so another package can add one."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from typing import TYPE_CHECKING, TypeVar

from hardpoint.base.errors import BrokenGame, unknown
from hardpoint.plugin.lazy import broken, loading

if TYPE_CHECKING:
    from hardpoint.plugin.game import AnyGame

T = TypeVar("T")


@cache
def _entries() -> dict[str, EntryPoint]:
    """Another package cannot take a stock game's id, and with it that game's records."""
    found = entry_points(group="hardpoint.games")
    return {entry.name: entry for entry in sorted(found, key=lambda it: it.module.startswith("hardpoint."))}


def game_ids() -> list[str]:
    """The ids of the installed games."""
    return sorted(_entries())


def find_game(game_id: object) -> AnyGame:
    key = str(game_id).strip().casefold()
    if key not in _entries():
        raise unknown("game", game_id, game_ids())
    return _load(key)


def from_each_game(look: Callable[[AnyGame], T]) -> tuple[dict[str, T], dict[str, str]]:
    """By id: what `look` finds in each game that works, and what is wrong with each of the others."""
    return _from_each(lambda game_id: look(_load(game_id)))


def command_summaries() -> tuple[dict[str, str], dict[str, str]]:
    """By command, from the package that holds each game's module; and by id, the packages' faults.

    No game is loaded, so `--help` stays quick.
    """

    def summaries(game_id: str) -> dict[str, str]:
        package = _entries()[game_id].module.rpartition(".")[0]
        return dict(getattr(import_module(package), "COMMAND_SUMMARIES", {})) if package else {}

    found, faults = _from_each(summaries)
    return {name: summary for theirs in found.values() for name, summary in theirs.items()}, faults


def _from_each(look: Callable[[str], T]) -> tuple[dict[str, T], dict[str, str]]:
    found, faults = {}, {}
    for game_id in game_ids():
        try:
            with loading(game_id):
                found[game_id] = look(game_id)
        except BrokenGame as error:
            faults[game_id] = str(error)
    return found, faults


@cache
def _load(game_id: str) -> AnyGame:
    from hardpoint.plugin.game import Game

    entry = _entries()[game_id]
    with loading(game_id):
        game = entry.load()()
    if not isinstance(game, Game):
        raise broken(game_id, f"{entry.value} is not a subclass of Game")
    if getattr(game, "id", None) != game_id or game_id != game_id.casefold() or not hasattr(game, "name"):
        needs = f"a `name`, and a lower-case `id` that matches its entry point, '{game_id}'"
        raise broken(game_id, f"{entry.value} needs {needs}")
    return game
