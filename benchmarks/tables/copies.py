"""A copy in mid-battle."""

import random
from collections.abc import Callable, Iterator
from functools import partial

import hardpoint
from benchmarks.loops import YARDSTICK, play_battle, play_yardstick
from benchmarks.timing import Plan, Work, figure, side_by_side

HEADINGS = ["Game", "`copy()`, µs", "Yardstick's `clone()`, µs", "Ratio"]
POSITIONS = 5
REPEATS = 100


def halfway(new: Callable[[], object], play: Callable[..., int], seed: int) -> object:
    length = play(new(), random.Random(seed))
    position = new()
    play(position, random.Random(seed), length // 2)
    return position


def copying(copiers: list[Callable[[], object]]) -> Work:
    repeated = copiers * REPEATS

    def work(_: int) -> int:
        for copy in repeated:
            copy()
        return len(repeated)

    return work


def rows(plan: Plan) -> Iterator[list[str]]:
    seeds = range(POSITIONS)
    clones = [halfway(YARDSTICK.new_initial_state, play_yardstick, seed).clone for seed in seeds]
    for game in plan.games:
        new = partial(hardpoint.new, game, record=False)
        copies = [halfway(partial(new, seed=seed), play_battle, seed).copy for seed in seeds]
        yardstick, ours = side_by_side(copying(clones), copying(copies), plan.seconds / 3)
        theirs, mine = 1e6 / yardstick.things_a_second, 1e6 / ours.things_a_second
        yield [game, figure(mine), figure(theirs), f"{mine / theirs:.2f}×"]
