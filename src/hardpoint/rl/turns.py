"""The PettingZoo environment."""

import warnings
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from gymnasium import spaces
from pettingzoo import AECEnv

from hardpoint.base.errors import IllegalAction, InputError, unknown
from hardpoint.content.sources import Source
from hardpoint.engine.actions import Action
from hardpoint.engine.battle import Battle, referee_of, whole_number
from hardpoint.engine.dice import MASK, seeded
from hardpoint.engine.referee import Referee, start
from hardpoint.plugin.opening import choose_seed, request_for
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.simple import SimpleRules
from hardpoint.rl.declared import DeclaredObservation
from hardpoint.rl.encoding import Arrays, Encoder

MOST_SLOTS = 100_000
RENDER_MODES = ["ansi"]


class BattleEnv(AECEnv[str, Arrays, Any]):
    """Action i is the i-th option on the page, and row i of the observation's "options" describes it.

    Decisions with one option play themselves. Only the end is rewarded: 1 for a win, -1 for a loss.
    """

    def __init__(
        self,
        game: str,
        *,
        scenario: Source | None = None,
        forces: Sequence[Source] | None = None,
        teams: Sequence[int] | Sequence[Sequence[int]] | None = None,
        settings: Mapping[str, Any] | None = None,
        record: bool = False,
        slots: int | None = None,
        max_steps: int = 20_000,
        render_mode: str | None = None,
    ) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise unknown("render mode", render_mode, RENDER_MODES)
        request = replace(request_for(scenario, forces, teams, settings), bots=True)
        self._rules = find_game(game).prepare(request)
        seats = len(self._rules.names)
        for notice in self._rules.notices():
            warnings.warn(notice, stacklevel=2)
        observation = find_game(game).bots.observation
        if observation is not None:
            observer = observation(self._rules)
        elif isinstance(self._rules, SimpleRules):
            observer = DeclaredObservation(self._rules)
        else:
            raise InputError(f"{game} cannot be an environment until it has Bots(observation=...)")
        slots = observer.slots if slots is None else _between_one_and(MOST_SLOTS, slots, "slots")
        self._encoder = Encoder(observer, seats, slots)
        self._max_steps = _between_one_and(10**9, max_steps, "max_steps")
        self._record = bool(record)
        self._seeds = seeded(choose_seed(None), "episodes")
        self._battle: Battle | None = None
        self._page = self._steps = 0
        self.render_mode = render_mode
        name = f"hardpoint_{self._rules.game.replace('-', '_')}_v0"
        self.metadata = {"name": name, "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.possible_agents = [f"seat_{seat}" for seat in range(seats)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.observation_spaces = {agent: self._encoder.space() for agent in self.possible_agents}
        self.action_spaces = {agent: spaces.Discrete(slots + 1) for agent in self.possible_agents}
        self.observation_names = self._encoder.observation_names
        self.option_names = self._encoder.option_names

    @property
    def battle(self) -> Battle:
        """The whole battle, secrets and all: for saving, drawing and bots. Do not play on it."""
        if self._battle is None:
            raise InputError("there is no battle yet: call reset() first")
        return self._battle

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
        self._battle = Battle(start(self._rules, whole_number(seed, "the seed"), self._record))
        self._steps = 0
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._move_on(referee_of(self._battle))

    def options(self) -> list[Action]:
        """What the action indexes stand for now, for the agent whose turn it is."""
        return self._listed(referee_of(self.battle))[: self._encoder.slots]

    def _listed(self, referee: Referee) -> list[Action]:
        """The options on this page and all later ones. The list may be the referee's: do not change it."""
        if not (waiting := referee.waiting) or self._steps >= self._max_steps:
            return []
        options = referee.options(waiting[0])
        return options[self._page * self._encoder.slots :] if self._page else options

    def observe(self, agent: str) -> Arrays:
        if agent not in self.possible_agents:
            raise unknown("agent", agent, self.possible_agents)
        referee, seat, slots = referee_of(self.battle), self._seats[agent], self._encoder.slots
        listed = self._listed(referee) if agent == self.agent_selection else []
        view = self._rules.glance(referee.state, seat, decision := referee.decision)
        return self._encoder.observe(view, seat, decision, listed[:slots], len(listed) > slots)

    def step(self, action: Any) -> None:
        """Takes an index, or any action that `battle.play` would. Raises `IllegalAction` for a masked one."""
        referee, agent = referee_of(self.battle), self.agent_selection
        if not self.agents:
            raise IllegalAction("The battle is over: call reset().")
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if not isinstance(action, (Action, dict)):
            index, slots = whole_number(action, "an action"), self._encoder.slots
            listed = self._listed(referee)
            if index == slots and len(listed) > slots:
                self._page += 1
                return
            if not 0 <= index < slots or index >= len(listed):
                raise IllegalAction(f"Action {index} is masked: choose one whose action_mask is 1.")
            action = listed[index]
        referee.play(self._seats[agent], action)
        self._steps += 1
        self._move_on(referee)

    def _move_on(self, referee: Referee) -> None:
        self._page = 0
        referee.play_forced()
        result = referee.flow.result
        if result is None:
            self.agent_selection = self.possible_agents[referee.waiting[0]]
            if self._steps >= self._max_steps:
                self.truncations = dict.fromkeys(self.agents, True)
            return
        for seat, agent in enumerate(self.possible_agents):
            self.rewards[agent] = 1.0 if seat in result.winners else -1.0 if result.winners else 0.0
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
        prompt = self._rules.prompt(referee.view(referee.waiting[0]))
        lines = [f"{index:4}  {option}" for index, option in enumerate(self.options())]
        more = [f"{self._encoder.slots:4}  Next page"] if len(self._listed(referee)) > len(lines) else []
        return "\n".join([f"{self.agent_selection}: {prompt}", *lines, *more])

    def close(self) -> None:
        """There is nothing to release."""


def _between_one_and(most: int, value: object, what: str) -> int:
    number = whole_number(value, what)
    if not 1 <= number <= most:
        raise InputError(f"{what} must be from 1 to {most:,}, not {number}")
    return number
