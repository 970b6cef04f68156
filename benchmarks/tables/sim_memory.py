"""Peak memory of `sim`'s largest process."""

import subprocess
import sys
from collections.abc import Iterator
from functools import partial

from benchmarks.tables.veterans import duel
from benchmarks.timing import Plan, Rate

HEADINGS = ["Game", "Battles", "MB", "Ten times the battles, MB"]

# A child's peak starts from its parent's size, so a small process in between does the launching.
LAUNCHER = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, capture_output=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024))
"""


def peak_megabytes(game: str, battles: int) -> str:
    sim = [sys.executable, "-m", "hardpoint", "sim", game, "-n", str(battles), "--seed=1", "--workers=2"]
    return f"{int(subprocess.check_output([sys.executable, '-c', LAUNCHER, *sim])) / 1e6:.0f}"


def rows(plan: Plan) -> Iterator[list[str]]:
    if sys.platform == "win32":  # which has no `resource` module
        return
    for game in plan.games:
        duel(game, 0)
        rate = Rate(partial(duel, game))
        rate.run_until(plan.seconds / 3)
        battles = max(2, rate.calls)
        yield [game, f"{battles:,}", peak_megabytes(game, battles), peak_megabytes(game, 10 * battles)]
