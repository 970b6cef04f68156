"""Starting battles and opening records, for any installed game."""

import secrets
import warnings
from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any

from hardpoint.base.errors import InputError, RecordWarning
from hardpoint.base.file_text import decode, parse
from hardpoint.base.files import read_bytes, record_limit
from hardpoint.base.json_types import Json
from hardpoint.content.sources import Source
from hardpoint.engine.battle import Battle, whole_number
from hardpoint.engine.record import Record
from hardpoint.engine.record_reader import read_record
from hardpoint.engine.referee import start
from hardpoint.engine.replay import reopen
from hardpoint.engine.rules import Rules
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.request import Request


def new(
    game: str,
    *,
    scenario: Source | None = None,
    forces: Sequence[Source] | None = None,
    teams: Sequence[int] | Sequence[Sequence[int]] | None = None,
    seed: int | None = None,
    record: bool = True,
    settings: Mapping[str, Any] | None = None,
) -> Battle:
    """Start a battle. `teams` gives each seat's team, as [0, 1, 0, 1], or each team's seats."""
    request = request_for(scenario, forces, teams, settings)
    return Battle(start(find_game(game).prepare(request), choose_seed(seed), bool(record)))


def request_for(
    scenario: Source | None,
    forces: Sequence[Source] | None,
    teams: object,
    settings: Mapping[str, Any] | None,
) -> Request:
    if forces is not None and not isinstance(forces, list | tuple):
        raise InputError("forces must be a list, with one force for each seat")
    if settings is not None and not isinstance(settings, Mapping):
        raise InputError("settings must be a dictionary")
    named = None if forces is None else tuple(forces)
    return Request(scenario, named, team_of_each_seat(teams), dict(settings or {}))


def load(path: str | PathLike[str]) -> Battle:
    """Open a saved battle. Warns if a corrected rule makes it open earlier than it was saved."""
    opened = reopen(*read_record_file(path))
    if opened.notice is not None:
        warnings.warn(f"{path}: {opened.notice}", RecordWarning, stacklevel=2)
    return Battle(opened.referee)


def choose_seed(seed: int | None) -> int:
    return secrets.randbits(63) if seed is None else whole_number(seed, "the seed")


def team_of_each_seat(teams: object) -> list[int] | None:
    if teams is None:
        return None
    if not isinstance(teams, list | tuple):
        raise InputError("teams must be a list, with a team number for each seat")
    if not teams or not all(isinstance(team, list | tuple) for team in teams):
        return [whole_number(team, "a team") for team in teams]
    pairs = sorted((whole_number(seat, "a seat"), team) for team, seats in enumerate(teams) for seat in seats)
    if [seat for seat, _ in pairs] != list(range(len(pairs))):
        raise InputError("teams: each seat, counted from 0, must be in exactly one team")
    return [team for _, team in pairs]


def read_record_file(path: str | PathLike[str]) -> tuple[Rules[Any, Any], Record]:
    return read_record_bytes(read_bytes(path, record_limit), str(path))


def read_record_bytes(raw: bytes, where: str) -> tuple[Rules[Any, Any], Record]:
    damaged = f"{where}: damaged record"
    return read_record_json(parse(decode(raw, damaged), damaged, as_json=True), where)


def read_record_json(data: Json, where: str) -> tuple[Rules[Any, Any], Record]:
    return read_record(data, where, lambda game, setup: find_game(game).reopen(setup))
