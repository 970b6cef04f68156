"""The Gymnasium environment: one seat, with a bot in every other."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from hardpoint.base.errors import IllegalAction
from hardpoint.bots.players import seated
from hardpoint.engine.battle import whole_number
from hardpoint.rl.encoding import Arrays
from hardpoint.rl.set_up import MOST_SEED, checked_seat, opponents
from hardpoint.rl.turns import RENDER_MODES, BattleEnv


class BotEnv(gymnasium.Env[Arrays, Any]):
    """A masked action forfeits the episode, since Gymnasium's own tools sample without the mask."""

    metadata: dict[str, Any] = {"render_modes": RENDER_MODES, "render_fps": 1}

    def __init__(self, turns: BattleEnv, opponent: object, seat: int | None) -> None:
        seated(opponent, 0)  # refuses a bad name now, and not at the first reset
        self.turns = turns
        self.seat = 0
        self._fixed_seat = None if seat is None else checked_seat(seat, turns.rules)
        self._opponent = opponent
        self._over = True
        self.render_mode = turns.render_mode
        self.observation_space = turns.observation_space("seat_0")
        self.action_space = turns.action_space("seat_0")
        self.layout = turns.layout
        self.option_names = turns.option_names

    @property
    def observation_names(self) -> list[str]:
        return self.layout.names

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Arrays, dict[str, Any]]:
        super().reset(seed=None if seed is None else whole_number(seed, "the seed"))
        seats = len(self.turns.possible_agents)
        battle_seed, drawn = map(int, self.np_random.integers([MOST_SEED, seats]))
        self.seat = drawn if self._fixed_seat is None else self._fixed_seat
        self._over = False
        self.turns.begin(battle_seed, opponents(self._opponent, self.seat, self.turns.rules, battle_seed))
        return self.turns.observe(self._agent), {"seat": self.seat}

    def step(self, action: Any) -> tuple[Arrays, float, bool, bool, dict[str, Any]]:
        if self._over:
            raise IllegalAction("No episode is under way: call reset().")
        turns, agent = self.turns, self._agent
        if turns.options():  # else the bots ended the battle before this seat had a choice
            try:
                turns.step(action)
            except IllegalAction as refusal:
                self._over = True
                return turns.observe(agent), -1.0, True, False, {"seat": self.seat, "illegal": str(refusal)}
        ended, cut_short = turns.terminations[agent], turns.truncations[agent]
        self._over = ended or cut_short
        info = {"seat": self.seat, **turns.infos[agent]}
        return turns.observe(agent), turns.rewards[agent], ended, cut_short, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, by the name under which maskable algorithms look for it."""
        return self.turns.observe(self._agent)["action_mask"].astype(bool)

    def render(self) -> Any:
        return self.turns.render()

    @property
    def _agent(self) -> str:
        return self.turns.possible_agents[self.seat]
