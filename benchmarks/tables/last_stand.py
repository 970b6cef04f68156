"""Frozen Thunder's Last Stand, as the budget grows."""

import time
import tracemalloc
from collections.abc import Iterator

import hardpoint
from benchmarks.loops import yardstick_game
from benchmarks.timing import Plan, Rate, figure
from hardpoint.bots.driver import play_out
from hardpoint.engine.battle import Battle

GAME = "frozen-thunder"
BUDGETS = [1_000, 3_000, 10_000]
HEADINGS = ["CP a side", "Units", "Pairs", "Seconds", "In yardstick games", "µs a pair a round", "Peak MB"]


def _new(budget: int) -> Battle:
    return hardpoint.new(GAME, scenario="last-stand", settings={"budget": budget}, seed=1, record=False)


def _play(budget: int) -> Battle:
    battle = _new(budget)
    play_out(battle, [hardpoint.bot("veteran", seat) for seat in range(battle.seats)])
    return battle


def rows(plan: Plan) -> Iterator[list[str]]:
    if GAME not in plan.games:
        return
    yardstick = Rate(yardstick_game)
    yardstick.run_until(plan.seconds)
    for budget in BUDGETS:
        _new(budget)  # loads the content, and buys the forces
        began = time.process_time()
        view = _play(budget).view(None)
        seconds = time.process_time() - began
        tracemalloc.start()
        _play(budget)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        units = len(view["units"])
        pairs = units * (units - 1) // 2
        figures = [
            seconds,
            seconds * yardstick.calls_a_second,
            1e6 * seconds / pairs / view["round"],
            peak / 1e6,
        ]
        yield [f"{budget:,}", str(units), f"{pairs:,}", *map(figure, figures)]
