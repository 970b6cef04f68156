"""Fit the weights of a game's judge to battles between veterans, and print them for its veteran/judge.py.

python tools/fit_judge.py GAME [BATTLES]

It is logistic regression on TD(lambda) targets: each position is pulled toward the verdicts that follow it,
and so in the end toward the result. The present weights are the prior, so a feature that the default
scenario never shows keeps its value. It needs numpy.
"""

import sys

import numpy as np

import hardpoint
from hardpoint.engine.dice import seeded
from hardpoint.engine.steps import Decision, Flow
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.request import Request

WHIM = 25  # one choice in so many is random, so that poor positions are seen too
LAMBDA = 0.75
PRIOR = 8.0  # the present weights count for about this many positions
PASSES = 30


def battle(game, rules, seed: int) -> tuple[np.ndarray, float]:
    """The first team's features less the second's wherever the judge looks, and the first team's result."""
    judge, state, flow = game.bots.judge(), rules.initial_state(), Flow(seeded(seed), [])
    dice, rows = seeded(seed, "bot"), []
    while flow.result is None:
        if not flow.stack:
            rules.next_round(state, flow)
            continue
        step = flow.stack.pop()
        if judge.looks_before(step):
            rows.append(np.subtract(*[judge.features(state, team) for team in rules.teams]))
        if not isinstance(step, Decision):
            step.run(state, flow)
            continue
        seat = step.waiting(state)[0]
        options = step.options(state, seat)
        if len(options) == 1 or dice.roll(WHIM, "whim") == 1:
            action = dice.pick([option for option in options if not option.quits] or options, "whim")
        else:
            action = game.bots.veteran(rules.view(state, seat, step), options, dice)
        step.apply(state, flow, seat, action)
    winners = flow.result.winners
    return np.array(rows), float(0 in winners) if winners else 0.5


def chance(rows: np.ndarray, weights: np.ndarray) -> np.ndarray:
    return 0.5 + 0.5 * np.tanh(rows @ weights / 2)


def targets(rows: np.ndarray, result: float, weights: np.ndarray) -> list[float]:
    found = [result]
    for verdict in chance(rows, weights)[:0:-1]:
        found.append(LAMBDA * found[-1] + (1 - LAMBDA) * verdict)
    return found[::-1]


def fit(battles: list[tuple[np.ndarray, float]], prior: np.ndarray) -> np.ndarray:
    rows = np.concatenate([positions for positions, _ in battles])
    stiffness = np.diag(PRIOR * (rows * rows).mean(axis=0) + 1e-9)
    weights = np.where(rows.any(axis=0), 0.0, prior)
    for _ in range(PASSES):
        wanted = np.concatenate([targets(positions, result, weights) for positions, result in battles])
        said = chance(rows, weights)
        slope = rows.T @ (wanted - said) + stiffness @ (prior - weights)
        weights = weights + np.linalg.solve((rows.T * (said * (1 - said))) @ rows + stiffness, slope)
    return weights


def main(game_id: str, count: int) -> None:
    game = find_game(game_id)
    rules, judge = game.prepare(Request()), game.bots.judge()
    if not judge.weights:
        sys.exit(f"{game_id}'s judge has no weights to fit: its network alone says who is ahead")
    battles = [played for seed in range(count) if len((played := battle(game, rules, seed))[0])]
    weights = fit(battles, np.array(judge.weights))
    for name, weight in zip(judge.names, weights, strict=True):
        print(f'    "{name}": {float(f"{weight:.3g}")},')


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3) or sys.argv[1] not in hardpoint.game_ids():
        sys.exit(__doc__)
    main(sys.argv[1], int(sys.argv[2]) if len(sys.argv) == 3 else 1000)
