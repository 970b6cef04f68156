"""Which judge guides a search."""

from pathlib import Path
from typing import Any

from hardpoint.ai.judge import Judge
from hardpoint.engine.rules import Rules
from hardpoint.plugin.registry import find_game


def judge_for(rules: Rules[Any, Any], file: Path | None = None) -> Judge[Any]:
    """The game's own, with the help of a network: the one in `file`, or else the game's, if it has one."""
    bots = find_game(rules.game).bots
    network = file or bots.network
    if network is None:
        return bots.judge()
    from hardpoint.bots.trained.judge import TrainedJudge
    from hardpoint.bots.trained.policy import TrainedPolicy, load

    return TrainedJudge(bots.judge(), TrainedPolicy(rules, load(network)), bots.veteran)
