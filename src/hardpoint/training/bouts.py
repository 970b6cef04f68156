"""Playing practice battles through the vector environment. A worker does only this, with no PyTorch."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

import numpy as np

from hardpoint.ai.advice import ADVISED
from hardpoint.ai.scoring import Network
from hardpoint.bots.players import Bot
from hardpoint.rl.vector import BattlesEnv
from hardpoint.training.experience import Experience, gains_of, joined

MOST_KEPT = 150  # of one seat's choices in a battle, so that a long one does not drown the rest

Chooser = Callable[[Experience], list[Any]]  # it gives each battle's action, and fills in what it took


class Bout:
    """Several battles at a time, and the choices that were made in them."""

    def __init__(self, env: BattlesEnv, seed: int) -> None:
        self._env = env
        self._chance = np.random.default_rng(seed)
        self._seen, self._info = env.reset(seed=seed)
        self._steps: list[Experience] = []
        # Each seat's choices in each battle under way, by their places among all the steps' choices.
        self._trails = [defaultdict[int, list[int]](list) for _ in range(env.num_envs)]
        self._ended: list[tuple[list[int], float]] = []
        self.payoffs: list[float] = []  # of the last seat to choose in each battle

    def play(self, battles: int, pupil: Chooser, other: Chooser | None = None) -> None:
        """Until so many have ended. Beside an `other`, the pupil has the odd seats or else the even ones."""
        env = self._env
        while len(self.payoffs) < battles:
            step, seats = self._step(), self._info["seat"].tolist()
            theirs = [] if other is None else other(step)
            actions = pupil(step)
            for number, seat in enumerate(seats):
                if theirs and (seat + number) % 2:
                    actions[number] = theirs[number]
                elif step.chances[number]:
                    self._trails[number][seat].append(len(self._steps) * env.num_envs + number)
            self._steps.append(step)
            self._seen, rewards, ended, cut_short, self._info = env.step(actions)
            for number in np.flatnonzero(ended | cut_short).tolist():
                payoffs = self._info["payoffs"][number].tolist()
                self._ended += [
                    (trail, (payoffs[seat] + 1) / 2) for seat, trail in self._trails[number].items()
                ]
                self._trails[number].clear()
                self.payoffs.append(float(rewards[number]))

    def _step(self) -> Experience:
        """With copies, or the whole observation would be kept, empty rows and all."""
        parts, offered = self._env.layout.split(self._seen["observation"]), self._seen["action_mask"] > 0
        rows, blank = parts["options"][offered], np.zeros((3, len(offered)), np.float32)
        outlook, context = parts["outlook"].copy(), parts["context"].copy()
        return Experience(outlook, context, rows, np.zeros(len(rows), bool), offered.sum(1), *blank)

    def experience(self, hoping: bool) -> Experience | None:
        """A network that is `hoping` learns from unfinished battles too, as far as its last hope in each."""
        whole, trails = joined(self._steps), self._ended
        for trail in (trail for seats in self._trails if hoping for trail in seats.values()):
            trails.append((trail[:-1], float(whole.hopes[trail[-1]])))
        kept: list[int] = []
        for trail, end in trails:
            whole.gains[trail] = gains_of(whole.hopes[trail].tolist(), end) if hoping else end
            kept += self._chance.permutation(trail)[:MOST_KEPT].tolist()
        return whole.only(np.array(kept)) if kept else None

    def by_network(self, network: Network) -> Chooser:
        def choose(step: Experience) -> list[Any]:
            (owners, places), each = step.places(), np.arange(len(step.counts))
            scores = np.full((len(each), step.counts.max()), -np.inf)
            scores[owners, places] = network.scores(step.outlook, step.context, step.rows, owners)
            odds = np.exp(scores - scores.max(1, keepdims=True))
            drawn = (scores + self._chance.gumbel(size=scores.shape)).argmax(1)
            step.taken[:] = places == drawn[owners]
            step.chances[:] = odds[each, drawn] / odds.sum(1)
            step.hopes[:] = 0.5 + 0.5 * np.tanh(network.lead(step.outlook) / 2)
            return list(drawn.tolist())

        return choose

    def by_teacher(self, teacher: Bot | None) -> Chooser:
        """For one battle at a time. None is the veteran, whose choice the advice already shows."""
        advised = self._env.option_names.index(ADVISED)

        def choose(step: Experience) -> list[Any]:
            listed = self._env.options(0)
            if teacher is None:
                action = listed[step.rows[:, advised].argmax()]
            else:
                action = teacher.choose(self._env.battles[0], int(self._info["seat"][0]))
            step.taken[:] = [option is action for option in listed]
            if not step.taken.any():
                step.taken[:] = [option == action for option in listed]
            step.chances[:] = step.taken.any()  # a choice that is not on the shortlist teaches nothing
            return [action]

        return choose
