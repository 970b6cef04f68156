"""Reinforcement learning, beside PettingZoo's Connect Four."""

import os
import random
from collections.abc import Iterator
from functools import partial
from typing import Any

from pettingzoo import AECEnv

import hardpoint.rl
from benchmarks.timing import Plan, figure, side_by_side

HEADINGS = ["Game", "Steps/s", "Connect Four's steps/s", "Ratio"]


def connect_four() -> AECEnv[str, Any, Any]:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # it would greet us in the middle of a table
    from pettingzoo.classic.connect_four.connect_four import env

    return env()


def random_episode(env: AECEnv[str, Any, Any], seed: int) -> int:
    """Counts the steps that choose an action."""
    rng, steps = random.Random(seed), 0
    env.reset(seed=seed)
    for _ in env.agent_iter():
        seen, _, ended, cut_short, _ = env.last()
        if ended or cut_short:
            env.step(None)
        else:
            env.step(rng.choice(seen["action_mask"].nonzero()[0].tolist()))
            steps += 1
    return steps


def rows(plan: Plan) -> Iterator[list[str]]:
    for game in plan.games:
        yardstick, env = partial(random_episode, connect_four()), hardpoint.rl.env(game)
        rates = side_by_side(yardstick, partial(random_episode, env), plan.seconds)
        theirs, ours = (rate.things_a_second for rate in rates)
        yield [game, figure(ours), figure(theirs), f"{ours / theirs:.2f}×"]
