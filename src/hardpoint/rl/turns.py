"""The PettingZoo environment."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from hardpoint.base.errors import IllegalAction, unknown
from hardpoint.bots.players import Bot
from hardpoint.engine.actions import Action
from hardpoint.engine.battle import Battle, referee_of, whole_number
from hardpoint.engine.dice import MASK, seeded
from hardpoint.plugin.opening import choose_seed
from hardpoint.rl.encoding import VERSION, Arrays, Layout
from hardpoint.rl.episodes import NOBODY
from hardpoint.rl.set_up import episodes_for
from hardpoint.rl.spaces import observation_space

RENDER_MODES = ["ansi"]


class BattleEnv(AECEnv[str, Arrays, Any]):
    """Action i is the i-th option on the page, and row i of the observation's "options" describes it.

    Decisions with one option play themselves. Only the end is rewarded: 1 for a win, -1 for a loss.
    """

    def __init__(self, game: str, *, render_mode: str | None = None, **keywords: Any) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise unknown("render mode", render_mode, RENDER_MODES)
        self._episodes = episodes_for(game, **keywords)
        self._seeds = seeded(choose_seed(None), "episodes")
        self.rules, self.layout = self._episodes.rules, Layout(self._episodes.parts())
        self.render_mode = render_mode
        name = f"hardpoint_{self.rules.game.replace('-', '_')}_v{VERSION}"
        self.metadata = {"name": name, "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.possible_agents = [f"seat_{seat}" for seat in range(len(self.rules.names))]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.observation_spaces = {agent: observation_space(self.layout) for agent in self.possible_agents}
        self.action_spaces = {agent: spaces.Discrete(self.layout.actions) for agent in self.possible_agents}
        self.option_names = self.layout.columns["options"]

    @property
    def observation_names(self) -> list[str]:
        return self.layout.names

    @property
    def battle(self) -> Battle:
        """The whole battle, secrets and all: for saving, drawing and bots. Do not play on it."""
        return self._episodes.battle

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed gives the battle that `hardpoint.new` would, and settles those that follow it."""
        if seed is None:
            seed = self._seeds.roll(MASK, "seed") << 16 | self._seeds.roll(1 << 16, "seed") - 1
        else:
            self._seeds = seeded(whole_number(seed, "the seed"), "episodes")
        self.begin(whole_number(seed, "the seed"), {})

    def begin(self, seed: int, bots: dict[int, Bot]) -> None:
        """The `bots` play their seats unasked."""
        self._episodes.begin(seed, bots)
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._move_on()

    def options(self) -> list[Action]:
        """What the action indexes stand for now, for the agent whose turn it is."""
        _ = self.battle  # which refuses before the first reset
        return self._episodes.options().copy()

    def observe(self, agent: str) -> Arrays:
        if agent not in self._seats:
            raise unknown("agent", agent, self.possible_agents)
        flat = np.zeros(self.layout.size, np.float32)
        return self.layout.observation(flat, self._episodes.write(self._seats[agent], flat.data))

    def step(self, action: Any) -> None:
        """Takes an index, or any action that `battle.play` would. Raises `IllegalAction` for a masked one."""
        if self._episodes.seat != NOBODY:
            self._episodes.step(action)
            self._move_on()
            return
        _ = self.battle
        if not self.agents:
            raise IllegalAction("The battle is over: call reset().")
        self._was_dead_step(action)

    def _move_on(self) -> None:
        if (seat := self._episodes.seat) != NOBODY:
            self.agent_selection = self.possible_agents[seat]
        elif (result := self.battle.result) is None:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            for seat, agent in enumerate(self.possible_agents):
                self.rewards[agent] = self._episodes.payoff(seat)
                self.terminations[agent] = True
                self.infos[agent] = {"result": result.to_json()}
            self._accumulate_rewards()

    def render(self) -> str | None:
        """What is asked of the agent whose turn it is, and what each index would do."""
        if self.render_mode is None:
            return None
        if self.battle.result is not None:
            return repr(self.battle)
        referee = referee_of(self.battle)
        prompt = self.rules.prompt(referee.view(referee.waiting[0]))
        lines = [f"{index:4}  {option}" for index, option in enumerate(self.options())]
        more = [f"{len(lines):4}  Next page"] if self._episodes.has_next_page() else []
        return "\n".join([f"{self.agent_selection}: {prompt}", *lines, *more])

    def close(self) -> None:
        """There is nothing to release."""
