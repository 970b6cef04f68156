"""A scenario's objectives as columns, the same in every game."""

from typing import Final

from hardpoint.ai.observation import columns, each
from hardpoint.ai.rows import Row
from hardpoint.content.objectives.model import Objectives
from hardpoint.content.objectives.spec import TESTS

MOST_SHOWN: Final = 8
TOLD: Final = [*columns("own, enemy, wins, points, met, repeats, number, streak"), *each("test", TESTS)]
OBJECTIVE_COLUMNS: Final = [name for at in range(MOST_SHOWN) for name in each(f"objective {at}", TOLD)]


def write_objectives(situation: Row, objectives: Objectives, progress: list[int], team: int) -> None:
    """The first few, in the scenario's order. The game marks which units and places they name."""
    if not progress:
        return
    shown = situation.under("objective")
    for at, objective in enumerate(objectives.listed[:MOST_SHOWN]):
        row, when = shown.under(at), objective.when
        row.mark("own" if objective.team == team else "enemy")
        row.mark("wins", objective.wins)
        row.mark("repeats", objective.repeats)
        row.put("points", objective.points / 10)
        row.put("met", float(progress[at]))
        row.put("number", when.number / 10)
        row.under("test").mark(when.test)
        if when.test == "held":
            row.put("streak", max(objectives.streak(progress, when.area, it) for it in when.teams) / 10)
