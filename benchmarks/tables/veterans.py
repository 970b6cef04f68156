"""Battles between veterans."""

from collections.abc import Iterator
from functools import partial

import hardpoint
from benchmarks.loops import yardstick_game
from benchmarks.timing import Plan, figure, side_by_side
from hardpoint.bots.driver import play_out

HEADINGS = ["Game", "Battles/s", "Decisions/s", "Yardstick's games/s", "A battle, in yardstick games"]


def duel(game: str, seed: int) -> int:
    battle = hardpoint.new(game, seed=seed, record=False)
    return play_out(battle, [hardpoint.bot("veteran", seed + seat) for seat in range(battle.seats)])


def rows(plan: Plan) -> Iterator[list[str]]:
    for game in plan.games:
        yardstick, ours = side_by_side(yardstick_game, partial(duel, game), plan.seconds)
        rates = ours.calls_a_second, ours.things_a_second, yardstick.calls_a_second
        yield [game, *map(figure, rates), figure(yardstick.calls_a_second / ours.calls_a_second)]
