"""From an environment's keywords to its episodes."""

import warnings
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from hardpoint.ai.writer import Writer
from hardpoint.base.errors import InputError
from hardpoint.bots.observers import advice_writer, observer_of
from hardpoint.bots.players import Bot, seated
from hardpoint.content.sources import Source
from hardpoint.engine.battle import whole_number
from hardpoint.engine.rules import Rules
from hardpoint.plugin.opening import request_for
from hardpoint.plugin.registry import find_game
from hardpoint.rl.episodes import AdvisedEpisodes, Episodes, PagedEpisodes

MOST_SLOTS = 100_000
MOST_SEED = 2**48


def episodes_for(
    game: str,
    *,
    scenario: Source | None = None,
    forces: Sequence[Source] | None = None,
    teams: Sequence[int] | Sequence[Sequence[int]] | None = None,
    settings: Mapping[str, Any] | None = None,
    record: bool = False,
    slots: int | None = None,
    max_steps: int = 20_000,
    advice: bool = False,
) -> Episodes:
    rules = find_game(game).prepare(replace(request_for(scenario, forces, teams, settings), bots=True))
    for notice in rules.notices():
        warnings.warn(notice, stacklevel=4)
    max_steps = between_one_and(10**9, max_steps, "max_steps")
    if not advice:
        return PagedEpisodes(rules, max_steps, bool(record), writer_for(rules, slots))
    if slots is not None:
        raise InputError("slots cannot be set with advice=True: a shortlist has no pages")
    return AdvisedEpisodes(rules, max_steps, bool(record), advice_writer(rules))


def writer_for(rules: Rules[Any, Any], slots: int | None) -> Writer:
    observer = observer_of(rules)
    slots = observer.slots if slots is None else between_one_and(MOST_SLOTS, slots, "slots")
    return Writer(observer, find_game(rules.game).most_seats, slots)


def checked_seat(seat: object, rules: Rules[Any, Any]) -> int:
    number, seats = whole_number(seat, "the seat"), len(rules.names)
    if not 0 <= number < seats:
        raise InputError(f"there is no seat {number}: this battle's are 0 to {seats - 1}")
    return number


def opponents(opponent: object, own: int, rules: Rules[Any, Any], seed: int) -> dict[int, Bot]:
    """For every seat but `own`."""
    return {seat: seated(opponent, seed + seat) for seat in range(len(rules.names)) if seat != own}


def between_one_and(most: int, value: object, what: str) -> int:
    number = whole_number(value, what)
    if not 1 <= number <= most:
        raise InputError(f"{what} must be from 1 to {most:,}, not {number}")
    return number
