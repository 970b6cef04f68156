"""What is learnt from a batch of battles: TD(lambda) for the outlook, and PPO for the choices."""

import numpy as np

from tools.training.learner import Learner
from tools.training.sparring import SHORTLIST, Bout, Pick

OUTLOOK_LAMBDA = 0.85
CHOICE_LAMBDA = 0.9
LUCK = 0.35  # how much a change of outlook counts for the choices before it, if no choice was part of it
CLIP = 0.2
CURIOSITY = 0.004  # the weight of entropy
PASSES = 2
MINIBATCH = 384


def chance_of(leads: np.ndarray) -> np.ndarray:
    return 0.5 + 0.5 * np.tanh(leads / 2)


def _changes(outlook: Learner, bout: Bout) -> tuple[np.ndarray, np.ndarray]:
    """The chance of winning at each look, and how it then changed."""
    said = chance_of(outlook.scores(np.array(bout.outlooks, np.float32)))
    return said, np.diff(said, append=bout.result)


def _onward(changes: np.ndarray, fading: float) -> np.ndarray:
    sums, total = np.empty(len(changes)), 0.0
    for at in reversed(range(len(changes))):
        sums[at] = total = changes[at] + fading * total
    return sums


def teach_outlook(outlook: Learner, bouts: list[Bout], rate: float, chance: np.random.Generator) -> None:
    wanted = []
    for bout in bouts:
        said, changes = _changes(outlook, bout)
        wanted.append(said + _onward(changes, OUTLOOK_LAMBDA))
    inputs = np.array([row for bout in bouts for row in bout.outlooks], np.float32)
    targets = np.concatenate(wanted)
    for some in _minibatches(len(inputs), chance):
        outlook.climb(
            inputs[some], (targets[some] - chance_of(outlook.scores(inputs[some]))) / len(some), rate
        )


def credit(outlook: Learner, bout: Bout) -> None:
    """Gives each pick its advantage. The opening outlook is taken to be even."""
    said, changes = _changes(outlook, bout)
    changes = np.concatenate([[said[0] - 0.5], changes])
    weights = np.full(len(changes), LUCK)
    weights[[pick.look for pick in bout.picks]] = 1.0
    gains = _onward(changes * weights, CHOICE_LAMBDA)
    for pick in bout.picks:
        pick.advantage = gains[pick.look]


def teach_choices(learner: Learner, picks: list[Pick], rate: float, chance: np.random.Generator) -> None:
    count, width = len(picks), picks[0].inputs.shape[1]
    inputs, before = np.zeros((count, SHORTLIST, width), np.float32), np.zeros((count, SHORTLIST))
    listed = np.zeros((count, SHORTLIST), bool)
    for at, pick in enumerate(picks):
        rows = len(pick.chances)
        inputs[at, :rows], before[at, :rows], listed[at, :rows] = pick.inputs, pick.chances, True
    taken = np.eye(SHORTLIST, dtype=bool)[[pick.taken for pick in picks]]
    usual = learner.scaled(np.einsum("pr,prf->pf", before, inputs))
    gains = _surprises(usual, np.array([pick.advantage for pick in picks]))
    for some in _minibatches(count, chance):
        rows = inputs[some][listed[some]]
        scores = np.full((len(some), SHORTLIST), -1e9)
        scores[listed[some]] = learner.scores(rows)
        now = np.exp(scores - scores.max(axis=1, keepdims=True))
        now /= now.sum(axis=1, keepdims=True)
        ratio = now[taken[some]] / before[some][taken[some]]
        unclipped = np.where(gains[some] > 0, ratio < 1 + CLIP, ratio > 1 - CLIP)
        slopes = (unclipped * gains[some] * np.minimum(ratio, 3))[:, None] * (taken[some] - now)
        logs = np.log(now + 1e-12)
        slopes -= CURIOSITY * now * (logs - (now * logs).sum(axis=1, keepdims=True))
        learner.climb(rows, slopes[listed[some]] / MINIBATCH, rate)


def _surprises(usual: np.ndarray, gains: np.ndarray) -> np.ndarray:
    """The gains less what could be foreseen whichever row was picked, by ridge regression."""
    usual, gains = usual - usual.mean(axis=0), gains - gains.mean()
    left = gains - usual @ np.linalg.solve(usual.T @ usual + 100 * np.eye(usual.shape[1]), usual.T @ gains)
    return left / (left.std() + 1e-9)


def _minibatches(count: int, chance: np.random.Generator) -> list[np.ndarray]:
    parts = max(1, count // MINIBATCH)
    return [some for _ in range(PASSES) for some in np.array_split(chance.permutation(count), parts)]
