"""Playing practice battles through the vector environment. A worker does only this, with no PyTorch."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from hardpoint.ai.advice import ADVISED
from hardpoint.ai.scoring import Network
from hardpoint.bots.players import Bot
from hardpoint.rl.encoding import Arrays
from hardpoint.rl.vector import BattlesEnv
from hardpoint.training.experience import Choice, Trail

MOST_KEPT = 120  # of one seat's choices in a battle, so that a long one does not drown the rest

Chooser = Callable[[Arrays, int, int], tuple[Any, Choice | None]]


class Bouts:
    """Battles, one after another, and the choices that were made in them."""

    def __init__(self, env: BattlesEnv, seed: int) -> None:
        self._env = env
        self._chance = np.random.default_rng(seed)
        self._seen, self._info = env.reset(seed=seed)
        self.choices: list[Choice] = []
        self.gains: list[float] = []
        self.payoffs: list[float] = []  # of the first seat to choose in each battle

    def play(self, pupil: Chooser, other: Chooser | None = None) -> None:
        """One battle. The pupil has every seat that is asked, or, beside an `other`, just one."""
        env, trails = self._env, dict[int, Trail]()
        own = int(self._info["seat"][0]) if other is None else self._chance.integers(env.battles[0].seats)
        while True:
            seat, count = int(self._info["seat"][0]), int(self._seen["action_mask"].sum())
            parts = env.layout.split(self._seen["observation"][0])
            learning = other is None or seat == own
            action, choice = (pupil if other is None or learning else other)(parts, count, seat)
            if learning and choice is not None:
                trails.setdefault(seat, Trail()).choices.append(choice)
            self._seen, _, ended, cut_short, self._info = env.step([action])
            if ended[0] or cut_short[0]:
                break
        payoffs = self._info["payoffs"][0].tolist()
        self.payoffs.append(payoffs[own])
        for seat, trail in trails.items():
            gains = trail.gains(payoffs[seat])
            for at in self._chance.permutation(len(gains))[:MOST_KEPT]:
                self.choices.append(trail.choices[at])
                self.gains.append(gains[at])

    def by_network(self, network: Network) -> Chooser:
        def choose(parts: Arrays, count: int, seat: int) -> tuple[int, Choice]:
            scores = network.scores(parts["outlook"], parts["context"], parts["options"][:count])
            odds = np.exp(scores - scores.max())
            running = odds.cumsum()
            row = min(count - 1, int(running.searchsorted(self._chance.random() * running[-1])))
            hope = 0.5 + 0.5 * math.tanh(network.lead(parts["outlook"]) / 2)
            return row, _choice(parts, count, [row], float(odds[row] / running[-1]), hope)

        return choose

    def by_teacher(self, teacher: Bot | None) -> Chooser:
        """None is the veteran, whose choice the advice already shows."""
        advised = self._env.option_names.index(ADVISED)

        def choose(parts: Arrays, count: int, seat: int) -> tuple[Any, Choice | None]:
            listed = self._env.options(0)
            if teacher is None:
                action = listed[parts["options"][:, advised].argmax()]
            else:
                action = teacher.choose(self._env.battles[0], seat)
            rows = [row for row, option in enumerate(listed) if option is action]
            rows = rows or [row for row, option in enumerate(listed) if option == action]
            return action, _choice(parts, count, rows, 1.0, None) if rows else None

        return choose


def _choice(parts: Arrays, count: int, taken: list[int], chance: float, hope: float | None) -> Choice:
    """With copies, or the whole observation would be kept, empty rows and all."""
    outlook, context, rows = parts["outlook"], parts["context"], parts["options"][:count]
    return Choice(outlook.copy(), context.copy(), rows.copy(), taken, chance, hope)
