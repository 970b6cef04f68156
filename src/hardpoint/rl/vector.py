"""Many battles in one Gymnasium vector environment."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from hardpoint.base.errors import IllegalAction, InputError
from hardpoint.bots.players import seated
from hardpoint.engine.actions import Action
from hardpoint.engine.battle import Battle, whole_number
from hardpoint.plugin.registry import find_game
from hardpoint.rl.encoding import Arrays, Layout
from hardpoint.rl.episodes import NOBODY, AdvisedEpisodes, Episodes, Looks
from hardpoint.rl.set_up import MOST_SEED, between_one_and, checked_seat, episodes_for, opponents
from hardpoint.rl.spaces import observation_space

MOST_BATTLES = 4096
EVERYWHERE = ("payoffs", "seat", "setup", "looks")
MOST_TRIES = 200  # at a battle in which the learner has a choice

Info = dict[str, Any]


class BattlesEnv(VectorEnv[Arrays, Any, NDArray[Any]]):
    """With no opponent every seat is yours. A battle that ends is replaced within the same step."""

    def __init__(
        self,
        game: str,
        count: int,
        opponent: object,
        seat: int | None,
        setups: Sequence[Mapping[str, Any]] | None,
        looks: bool,
        keywords: Mapping[str, Any],
    ) -> None:
        self.num_envs = between_one_and(MOST_BATTLES, count, "the number of battles")
        self.metadata = {"autoreset_mode": AutoresetMode.SAME_STEP}
        if setups is not None and not (setups and all(isinstance(it, Mapping) for it in setups)):
            raise InputError('setups must be a list of keywords, such as [{"scenario": "convoy"}, {}]')
        self._setups: list[Episodes] = []
        listed = list(setups or [{}])
        for first, setup in zip(map(listed.index, listed), listed, strict=True):
            again = self._setups[first : first + 1]  # listing one twice only makes it likelier
            self._setups.append(again[0] if again else episodes_for(game, **{**keywords, **setup}))
        layouts = [Layout(setup.parts()) for setup in dict.fromkeys(self._setups)]
        self.layout = layouts[0]
        if any(layout.columns != self.layout.columns for layout in layouts):
            raise InputError(f"these set-ups of {game} have different columns, so they cannot share a batch")
        if any(layout.shapes != self.layout.shapes for layout in layouts):
            raise InputError("these set-ups have different numbers of slots, so they cannot share a batch")
        if opponent is not None:
            seated(opponent, 0)  # refuses a bad name now, and not at the first reset
        elif seat is not None:
            raise InputError("seat= needs an opponent: without one, every seat is yours")
        if looks and not isinstance(self._setups[0], AdvisedEpisodes):
            raise InputError("looks=True needs advice=True: only advice has an outlook")
        self._judge = find_game(game).bots.judge() if looks else None
        self._looks: dict[int, Looks] = {}
        self._opponent = opponent
        self._fixed_seat = None if seat is None else min(checked_seat(seat, it.rules) for it in self._setups)
        self._most_seats = find_game(game).most_seats
        self._running: list[Episodes] = []
        self._drawn = np.zeros(self.num_envs, np.int64)
        self.option_names = self.layout.columns["options"]
        self.single_observation_space = observation_space(self.layout)
        self.single_action_space = spaces.Discrete(self.layout.actions)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    @property
    def observation_names(self) -> list[str]:
        return self.layout.names

    @property
    def battles(self) -> list[Battle]:
        """Secrets and all. Do not play on them."""
        return [episodes.battle for episodes in self._running]

    def options(self, number: int) -> list[Action]:
        """What the indexes stand for now in that battle."""
        return self._running[number].options().copy()

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Arrays, Info]:
        super().reset(seed=None if seed is None else whole_number(seed, "the seed"))
        self._running = [self._fresh(number) for number in range(self.num_envs)]
        return self._seen({})

    def step(self, actions: Any) -> tuple[Arrays, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        """Each reward is that of the seat which chose. A masked action forfeits its battle."""
        if not self._running:
            raise IllegalAction("No battles are under way: call reset().")
        chosen = actions.tolist() if isinstance(actions, np.ndarray) else actions
        if not isinstance(chosen, Sequence) or len(chosen) != self.num_envs:
            raise InputError(f"give a list of {self.num_envs} actions, one for each battle")
        chosen = [it if isinstance(it, Action | dict) else whole_number(it, "an action") for it in chosen]
        payoffs = np.zeros((self.num_envs, self._most_seats), np.float32)
        rewards = np.zeros(self.num_envs, np.float32)
        ended, cut_short = np.zeros((2, self.num_envs), bool)
        info: Info = {"payoffs": payoffs}
        for number, episodes in enumerate(self._running):
            seat = episodes.seat
            final = _played(episodes, chosen[number])
            if self._looks:
                info.setdefault("looks", []).append(self._looks[number].take())
            if final is None:
                continue
            seats = range(len(episodes.rules.names))
            payoffs[number, seats] = [episodes.payoff(it) for it in seats]
            if "illegal" in final:
                payoffs[number, seat] = -1.0
            rewards[number], ended[number], cut_short[number] = payoffs[number, seat], bool(final), not final
            last = self.layout.blank()
            last["action_mask"][: episodes.write(seat, last["observation"].data)] = 1
            self._add_info(info, {"final_obs": last, "final_info": final}, number)
            self._running[number] = self._fresh(number)
        seen, info = self._seen(info)
        return seen, rewards, ended, cut_short, info

    def _fresh(self, number: int) -> Episodes:
        for _ in range(MOST_TRIES):
            setup = self._drawn[number] = int(self.np_random.integers(len(self._setups)))
            episodes = self._setups[setup].another()
            rules = episodes.rules
            seed, drawn = map(int, self.np_random.integers([MOST_SEED, len(rules.names)]))
            own = drawn if self._fixed_seat is None else self._fixed_seat
            episodes.begin(
                seed, {} if self._opponent is None else opponents(self._opponent, own, rules, seed)
            )
            if self._judge is not None and isinstance(episodes, AdvisedEpisodes):
                self._looks[number] = episodes.watch(self._judge)
            if episodes.seat != NOBODY:
                return episodes
        raise InputError(f"{MOST_TRIES} battles in a row ended before you had a choice")

    def _seen(self, info: Info) -> tuple[Arrays, Info]:
        seen = self.layout.blanks(self.num_envs)
        flat, masks = seen["observation"], seen["action_mask"]
        for number, episodes in enumerate(self._running):
            masks[number, : episodes.write(episodes.seat, flat[number].data)] = 1
        info["seat"] = np.array([episodes.seat for episodes in self._running])
        info["setup"] = self._drawn.copy()
        # Gymnasium's wrappers look beside each entry for the battles that it covers.
        return seen, info | {f"_{key}": np.ones(self.num_envs, bool) for key in info if key in EVERYWHERE}


def _played(episodes: Episodes, action: object) -> Info | None:
    """None if the battle goes on, and empty if it is cut short."""
    try:
        episodes.step(action)
    except IllegalAction as refusal:
        return {"illegal": str(refusal)}
    if episodes.seat != NOBODY:
        return None
    result = episodes.battle.result
    return {} if result is None else {"result": result.to_json()}
