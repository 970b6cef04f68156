"""A battle as OpenSpiel takes it: one player at a time, numbers as actions, and chance only at the start."""

from __future__ import annotations

import json
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

from hardpoint.base.errors import IllegalAction
from hardpoint.engine.actions import Action
from hardpoint.engine.battle import Battle, referee_of
from hardpoint.engine.referee import start
from hardpoint.engine.rules import Rules
from hardpoint.plugin.opening import request_for
from hardpoint.plugin.registry import find_game
from hardpoint.rl.encoding import Layout
from hardpoint.rl.set_up import writer_for

SEED_DIGITS, SEED_BASE = 4, 256  # each digit is a chance node
NOBODY = -1


@dataclass(frozen=True)
class Parameters:
    game: str
    scenario: str
    forces: str  # with a + between them
    max_steps: int


class SetUp:
    def __init__(self, given: Parameters) -> None:
        forces = [force.strip() for force in given.forces.split("+")] if given.forces else None
        request = replace(request_for(given.scenario or None, forces, None, None), bots=True)
        self.rules: Rules[Any, Any] = find_game(given.game).prepare(request)

    @cached_property
    def layout(self) -> Layout:
        return Layout(writer_for(self.rules, None).parts())


set_up = lru_cache(maxsize=32)(SetUp)


class Position:
    """It is pickled as all that has been done to it, and copied as it stands."""

    def __init__(self, given: Parameters) -> None:
        self.given = given
        self.battle: Battle | None = None
        self.page = 0
        self.choices: tuple[
            tuple[int, int], ...
        ] = ()  # each seat and its action. The seed's digits are nobody's
        self._imagined: tuple[
            tuple[int, int, int], ...
        ] = ()  # after how many choices, the seat, and the seed

    @property
    def over(self) -> bool:
        cut_short = len(self.choices) >= SEED_DIGITS + self.given.max_steps
        return self.battle is not None and (cut_short or not self.battle.waiting)

    @property
    def seat(self) -> int:
        return NOBODY if self.battle is None or self.over else self.battle.waiting[0]

    def options(self) -> list[Action | None]:
        """By index. None turns the page."""
        if self.battle is None or self.over:
            return []
        slots = set_up(self.given).layout.actions - 1
        listed = self.battle.options(self.seat)[self.page * slots :]
        return [*listed[:slots], *[None] * (len(listed) > slots)]

    def play(self, index: int) -> None:
        seat, options = self.seat, self.options()
        if not 0 <= index < (SEED_BASE if self.battle is None else len(options)):
            raise IllegalAction(f"Action {index} is not among the legal actions.")
        self.choices += ((seat, index),)
        if self.battle is None:
            if len(self.choices) < SEED_DIGITS:
                return
            seed = int.from_bytes(bytes(digit for _, digit in self.choices))
            self.battle = Battle(start(set_up(self.given).rules, seed, recording=False))
        elif options[index] is None:
            self.page += 1
            return
        else:
            self.battle.play(seat, options[index])
        self.page = 0
        referee_of(self.battle).play_forced()

    def imagine(self, seat: int, seed: int) -> None:
        """Deal anew all that `seat` does not know, and the dice to come."""
        if self.battle is not None:
            self.battle = self.battle.imagine(seat, seed)
            self._imagined += ((len(self.choices), seat, seed),)

    def seen_by(self, seat: int) -> str:
        if self.battle is None:
            return "Setting up"
        return json.dumps([self.page if seat == self.seat else 0, self.battle.view(seat)], sort_keys=True)

    def __deepcopy__(self, memo: object) -> Position:
        twin = Position(self.given)
        vars(twin).update(vars(self), battle=copy(self.battle))
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        return _replayed, (self.given, self.choices, self._imagined)


def _replayed(
    given: Parameters, choices: tuple[tuple[int, int], ...], imagined: tuple[tuple[int, int, int], ...]
) -> Position:
    position = Position(given)
    for done, (_, index) in enumerate(choices, 1):
        position.play(index)
        for after, seat, seed in imagined:
            if after == done:
                position.imagine(seat, seed)
    return position
