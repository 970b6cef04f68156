"""Playing practice battles through the vector environment. A worker does only this, with no PyTorch."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

import numpy as np

from hardpoint.ai.advice import ADVISED
from hardpoint.ai.network import Network
from hardpoint.bots.players import Bot
from hardpoint.rl.vector import BattlesEnv
from hardpoint.training.experience import Choices, Experience, Trail

LOOK = -1

Moment = tuple[Any, int]  # an outlook, and its choice's place among all the steps' choices, or `LOOK`
Chooser = Callable[[Choices], list[Any]]  # it gives each battle's action, and fills in what it took


class Bout:
    """Several battles at a time, and the choices that were made in them."""

    def __init__(self, env: BattlesEnv, seed: int) -> None:
        self._env = env
        self._chance = np.random.default_rng(seed)
        self._seen, self._info = env.reset(seed=seed)
        self._steps: list[Choices] = []
        self._under_way = [defaultdict[int, list[Moment]](list) for _ in range(env.num_envs)]  # by seat
        self._trails: list[Trail] = []
        self._kept: list[int] = []  # the trails' choices
        self.payoffs: list[float] = []  # of the last seat to choose in each battle

    def play(self, battles: int, pupil: Chooser, other: Chooser | None = None) -> None:
        """Until so many have ended. Beside an `other`, the pupil has the odd seats or else the even ones."""
        env = self._env
        while len(self.payoffs) < battles:
            step, seats = self._step(), self._info["seat"].tolist()
            theirs = [] if other is None else other(step)
            actions = pupil(step)
            listed = step.taken.any()  # a teacher's choice may not be, and then teaches nothing
            for number, seat in enumerate(seats):
                if theirs and (seat + number) % 2:
                    actions[number] = theirs[number]
                elif listed:
                    choice = len(self._steps) * env.num_envs + number
                    self._under_way[number][seat].append((step.outlook[number], choice))
            self._steps.append(step)
            self._seen, rewards, ended, cut_short, self._info = env.step(actions)
            for number, looks in enumerate(self._info["looks"]):
                for seat, outlook in looks:
                    if not (theirs and (seat + number) % 2):
                        self._under_way[number][seat].append((outlook, LOOK))
            for number in np.flatnonzero(ended | cut_short).tolist():
                self._close(number, self._info["payoffs"][number].tolist())
                self.payoffs.append(float(rewards[number]))

    def _step(self) -> Choices:
        """With copies, or the whole observation would be kept, empty rows and all."""
        parts, offered = self._env.layout.split(self._seen["observation"]), self._seen["action_mask"] > 0
        outlook, context, rows = parts["outlook"].copy(), parts["context"].copy(), parts["options"][offered]
        blanks = np.zeros(len(rows), bool), np.zeros(len(rows), np.float32)
        return Choices(outlook, context, rows, *blanks, offered.sum(1))

    def _close(self, number: int, payoffs: list[float] | None) -> None:
        for seat, moments in self._under_way[number].items():
            outlooks, choices = map(np.array, zip(*moments, strict=True))
            end = None if payoffs is None else (payoffs[seat] + 1) / 2
            self._trails.append(Trail(outlooks, choices != LOOK, end))
            self._kept += choices[choices != LOOK].tolist()
        self._under_way[number].clear()

    def experience(self) -> Experience | None:
        """Of the unfinished battles too."""
        for number in range(self._env.num_envs):
            self._close(number, None)
        if not self._kept:
            return None
        return Experience(Choices.joined(self._steps).only(np.array(self._kept)), self._trails)

    def by_network(self, network: Network) -> Chooser:
        def choose(step: Choices) -> list[Any]:
            owners, places = step.places()
            scores = np.full((len(step.counts), step.counts.max()), -np.inf)
            scores[owners, places] = network.scores(step.outlook, step.context, step.rows, owners)
            odds = np.exp(scores - scores.max(1, keepdims=True))
            drawn = (scores + self._chance.gumbel(size=scores.shape)).argmax(1)
            step.taken[:] = places == drawn[owners]
            step.odds[:] = (odds / odds.sum(1, keepdims=True))[owners, places]
            return list(drawn.tolist())

        return choose

    def by_teacher(self, teacher: Bot | None) -> Chooser:
        """For one battle at a time. None is the veteran, whose choice the advice already shows."""
        advised = self._env.option_names.index(ADVISED)

        def choose(step: Choices) -> list[Any]:
            listed = self._env.options(0)
            if teacher is None:
                action = listed[step.rows[:, advised].argmax()]
            else:
                action = teacher.choose(self._env.battles[0], int(self._info["seat"][0]))
            step.taken[:] = [option is action for option in listed]
            if not step.taken.any():
                step.taken[:] = [option == action for option in listed]
            return [action]

        return choose
