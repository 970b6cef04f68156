"""Reinforcement learning: `env` for PettingZoo and `gym_env` for Gymnasium. See docs/rl.md."""

from __future__ import annotations

from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from hardpoint.rl.against_bot import BotEnv
    from hardpoint.rl.turns import BattleEnv

__all__ = ["env", "gym_env"]


def env(game: str, **keywords: Any) -> BattleEnv:
    """A PettingZoo AEC environment, with an agent for each seat.

    It takes `scenario`, `forces`, `teams`, `settings` and `record` as `hardpoint.new` does, and `slots`,
    `max_steps` and `render_mode`.
    """
    _need_extra()
    from hardpoint.rl.turns import BattleEnv

    return BattleEnv(game, **keywords)


def gym_env(game: str, opponent: str = "veteran", seat: int | None = None, **keywords: Any) -> BotEnv:
    """A Gymnasium environment: one `seat`, by default drawn for each battle, with a bot in every other."""
    _need_extra()
    from hardpoint.rl.against_bot import BotEnv

    return BotEnv(env(game, **keywords), opponent, seat)


def _need_extra() -> None:
    for name in ("pettingzoo", "gymnasium", "numpy"):
        if find_spec(name) is None:
            raise ModuleNotFoundError(
                f"hardpoint.rl needs {name}, which comes with the rl extra. "
                "In Hardpoint's folder, run: pip install '.[rl]'",
                name=name,
            )
