"""The slowest odds of each game, as a whole command."""

import json
import shlex
import subprocess
import sys
from collections.abc import Iterator

from benchmarks.timing import Plan, figure

HEADINGS = ["`hardpoint odds`", "Exact", "Seconds", "Peak MB"]
QUESTIONS = [
    "car-combat --weapon sidearm --target scorpion --facing rear",
    "car-combat --weapon cannon --target scorpion --facing rear --speed 0",
    "car-combat --weapon cannon --target salamander --facing front --speed 0",
    "fire-and-steel --to-hit 30 --silhouette 10 --armor 3 --opportunity",
    "frame-zero --attack 12d20 --spot 12d20 --defense 1d20 --cover terrain --cover-hits 3",
    "frozen-thunder --attacker defiance --target hayden --range 3",
]

# A child's peak starts from its parent's size, so a small process in between does the launching.
LAUNCHER = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss * (1 if sys.platform == "darwin" else 1024))
"""


def rows(plan: Plan) -> Iterator[list[str]]:
    if sys.platform == "win32":  # which has no `resource` module
        return
    for question in QUESTIONS:
        if question.split()[0] in plan.games:
            odds = [sys.executable, "-m", "hardpoint", "odds", *shlex.split(question), "--json"]
            answer, used = subprocess.check_output([sys.executable, "-c", LAUNCHER, *odds]).splitlines()
            seconds, peak = map(float, used.split())
            exact = "Yes" if json.loads(answer)["exact"] else "No"
            yield [f"`{question}`", exact, figure(seconds), f"{peak / 1e6:.0f}"]
