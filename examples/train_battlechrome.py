"""Learn BattleChrome from wins and losses alone, with REINFORCE and numpy. It needs the rl extra.

python examples/train_battlechrome.py [BATTLES TO TRAIN ON] [BATTLES TO TEST ON]

The policy gives each option a score, a weighted sum of its features, and draws one by softmax.
"""

import sys

import numpy as np

import hardpoint.rl

BATCH = 20
RATE = 0.1


def play(env, weights, rng, seed):
    """One battle: its reward, and the gradient of the log of the chance of the choices made."""
    seen, _ = env.reset(seed=seed)
    gradient, over = np.zeros_like(weights), False
    while not over:
        legal = np.flatnonzero(seen["action_mask"])
        features = seen["options"][legal]
        scores = features @ weights
        chances = np.exp(scores - scores.max())
        chances /= chances.sum()
        pick = rng.choice(len(legal), p=chances)
        gradient += features[pick] - chances @ features
        seen, reward, ended, cut_short, _ = env.step(legal[pick])
        over = ended or cut_short
    return reward, gradient


def train(env, battles, rng):
    weights = np.zeros(len(env.option_names))
    squares = np.zeros_like(weights)  # RMSProp's running mean
    for batch in range(battles // BATCH):
        played = [play(env, weights, rng, batch * BATCH + number) for number in range(BATCH)]
        rewards, gradients = map(np.array, zip(*played, strict=True))
        step = (rewards - rewards.mean()) @ gradients / BATCH
        squares = 0.9 * squares + 0.1 * step**2
        weights += RATE * step / (np.sqrt(squares) + 1e-3)
        if batch % 10 == 0:
            print(f"battle {batch * BATCH:5}: mean reward {rewards.mean():+.2f}", flush=True)
    return weights


def wilson(wins, battles, z=1.96):
    middle = (wins + z * z / 2) / (battles + z * z)
    half = z * np.sqrt(wins * (battles - wins) / battles + z * z / 4) / (battles + z * z)
    return middle - half, middle + half


def main(battles=2000, tests=400):
    env = hardpoint.rl.gym_env("battlechrome", opponent="random")  # the seat is drawn for each battle
    rng = np.random.default_rng(0)
    weights = train(env, battles, rng)
    wins = sum(play(env, weights, rng, 10**9 + number)[0] > 0 for number in range(tests))
    low, high = wilson(wins, tests)
    print(f"Won {wins} of {tests} new battles against random: {wins / tests:.1%} ({low:.1%} to {high:.1%})")
    for column in np.argsort(-np.abs(weights))[:8]:
        print(f"{weights[column]:+6.2f}  {env.option_names[column]}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
