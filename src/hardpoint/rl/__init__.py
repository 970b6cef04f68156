"""Reinforcement learning: environments for PettingZoo and Gymnasium. See docs/rl.md."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from hardpoint.plugin.registry import game_ids
from hardpoint.rl.encoding import VERSION
from hardpoint.rl.observing import choose, observe

if TYPE_CHECKING:
    from hardpoint.rl.against_bot import BotEnv
    from hardpoint.rl.turns import BattleEnv
    from hardpoint.rl.vector import BattlesEnv

__all__ = ["VERSION", "choose", "env", "gym_env", "observe", "vector_env"]


def env(game: str, **keywords: Any) -> BattleEnv:
    """A PettingZoo AEC environment, with an agent for each seat.

    It takes `scenario`, `forces`, `teams`, `settings` and `record` as `hardpoint.new` does, and `slots`,
    `max_steps`, `advice` and `render_mode`.
    """
    _need_extra()
    from hardpoint.rl.turns import BattleEnv

    return BattleEnv(game, **keywords)


def gym_env(game: str, opponent: object = "veteran", seat: int | None = None, **keywords: Any) -> BotEnv:
    """A Gymnasium environment: one `seat`, by default drawn for each battle, with a bot in every other."""
    _need_extra()
    from hardpoint.rl.against_bot import BotEnv

    return BotEnv(env(game, **keywords), opponent, seat)


def vector_env(
    game: str,
    n: int,
    opponent: object = None,
    seat: int | None = None,
    setups: Sequence[Mapping[str, Any]] | None = None,
    looks: bool = False,
    **keywords: Any,
) -> BattlesEnv:
    """`n` battles in a Gymnasium vector environment. With no `opponent`, you play every seat.

    Each battle draws one of the `setups`, whose keywords are added to the others. With `looks`, which
    needs `advice`, each step also gives the outlooks at which a search would have stopped.
    """
    _need_extra()
    from hardpoint.rl.vector import BattlesEnv

    return BattlesEnv(game, n, opponent, seat, setups, looks, keywords)


def _need_extra() -> None:
    for name in ("pettingzoo", "gymnasium"):
        if find_spec(name) is None:
            raise ModuleNotFoundError(
                f"hardpoint.rl needs {name}, which comes with the rl extra. "
                "In Hardpoint's folder, run: pip install '.[rl]'",
                name=name,
            )


def _vector_entry(game: str, num_envs: int, opponent: object = "veteran", **keywords: Any) -> BattlesEnv:
    return vector_env(game, num_envs, opponent, **keywords)


def _register() -> None:
    import gymnasium

    for game in game_ids():
        gymnasium.register(
            f"hardpoint/{game}-v{VERSION}",
            entry_point="hardpoint.rl:gym_env",
            vector_entry_point="hardpoint.rl:_vector_entry",
            kwargs={"game": game},
        )


if find_spec("gymnasium") is not None:
    _register()
