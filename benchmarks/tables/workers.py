"""Two workers against one.

The whole of `hardpoint sim`, start-up included, by the wall clock. It needs two idle cores.
"""

import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial

from benchmarks.tables.veterans import duel
from benchmarks.timing import Plan, Rate, figure

HEADINGS = ["Game", "Battles", "One worker, s", "Two workers, s", "Ratio"]
LONGER = 5  # than other figures take, since starting Python and the workers is not shared out


def simulate(game: str, battles: int, workers: int) -> tuple[float, bytes]:
    flags = ["-n", str(battles), "--seed=1", f"--workers={workers}", "--json"]
    began = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-m", "hardpoint", "sim", game, *flags], check=True, capture_output=True
    )
    return time.perf_counter() - began, done.stdout


def rows(plan: Plan) -> Iterator[list[str]]:
    for game in plan.games:
        duel(game, 0)
        rate = Rate(partial(duel, game))
        rate.run_until(plan.seconds / 3)
        battles = max(2, round(rate.calls_a_second * plan.seconds * LONGER))
        one, alone = simulate(game, battles, 1)
        two, shared = simulate(game, battles, 2)
        if alone != shared:
            raise RuntimeError(f"{game}: one worker and two gave different results")
        yield [game, f"{battles:,}", figure(one), figure(two), f"{one / two:.2f}×"]
