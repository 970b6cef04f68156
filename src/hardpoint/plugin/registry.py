"""Games register through the `hardpoint.games` entry-point group, so another package can add one."""

from __future__ import annotations

from contextlib import suppress
from functools import cache
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from typing import TYPE_CHECKING

from hardpoint.base.errors import unknown

if TYPE_CHECKING:
    from hardpoint.plugin.game import AnyGame


@cache
def _entries() -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in entry_points(group="hardpoint.games")}


def game_ids() -> list[str]:
    """The ids of the installed games."""
    return sorted(_entries())


def command_summaries() -> dict[str, str]:
    """From the package that holds each game's module. No game is loaded, so `--help` stays quick."""
    summaries: dict[str, str] = {}
    for _, entry in sorted(_entries().items()):
        if package := entry.module.rpartition(".")[0]:
            with suppress(ImportError):  # a broken game says so when it is used
                summaries.update(getattr(import_module(package), "COMMAND_SUMMARIES", {}))
    return summaries


def find_game(game_id: object) -> AnyGame:
    key = str(game_id).strip().casefold()
    if key not in _entries():
        raise unknown("game", game_id, game_ids())
    return _load(key)


@cache
def _load(game_id: str) -> AnyGame:
    game: AnyGame = _entries()[game_id].load()()
    return game
