"""Random play."""

import random
from collections.abc import Iterator
from functools import partial

import hardpoint
from benchmarks.loops import play_battle, yardstick_game
from benchmarks.timing import Plan, figure, side_by_side

HEADINGS = ["Game", "Battles/s", "Decisions/s", "Yardstick's decisions/s", "Ratio"]


def random_battle(game: str, seed: int) -> int:
    return play_battle(hardpoint.new(game, seed=seed, record=False), random.Random(seed))


def rows(plan: Plan) -> Iterator[list[str]]:
    for game in plan.games:
        yardstick, ours = side_by_side(yardstick_game, partial(random_battle, game), plan.seconds)
        rates = ours.calls_a_second, ours.things_a_second, yardstick.things_a_second
        yield [game, *map(figure, rates), f"{ours.things_a_second / yardstick.things_a_second:.2f}×"]
