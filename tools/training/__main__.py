"""Train a game's policy by playing the veteran, and write its networks.

python -m tools.training GAME FILE --battles N [--resume]

FILE is the game's veteran/networks.json, or a place to try the result first. Use the compiled build.
"""

import argparse
import json
import os
import time
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the matrices are too small to share out

import numpy as np

import hardpoint
from hardpoint.ai.policy import OUTLOOK, TrainedJudge
from hardpoint.plugin.registry import find_game
from tools.training.learner import Learner
from tools.training.lessons import credit, teach_choices, teach_outlook
from tools.training.sparring import Pupil, setups, spar

BATCH = 150
WARM_UP = 4  # batches, which set the scales and give the outlook a start
REPORT_EVERY = 10
WIDTH = 24
OUTLOOK_WIDTH = 32


def begin(pupil: Pupil, bouts: list, stored: dict) -> dict[str, Learner]:
    samples = {OUTLOOK: [np.array(bout.outlooks, np.float32) for bout in bouts]}
    for bout in bouts:
        for pick in bout.picks:
            samples.setdefault(pick.kind, []).append(pick.inputs)
    learners = {}
    for kind, inputs in sorted(samples.items()):
        learner = Learner(np.concatenate(inputs), OUTLOOK_WIDTH if kind == OUTLOOK else WIDTH, pupil.chance)
        if kind in stored:
            learner.restore(stored[kind])
        elif kind != OUTLOOK:
            learner.layer[pupil.rule_of_thumb[kind], 0] = learner.spread[pupil.rule_of_thumb[kind]]
        learners[kind] = learner
    if OUTLOOK not in stored:
        for _ in range(8):
            teach_outlook(learners[OUTLOOK], bouts, 0.002, pupil.chance)
    return learners


def write(learners: dict[str, Learner], path: Path) -> None:
    """A line for each list of weights."""
    text = json.dumps({kind: learner.stored() for kind, learner in learners.items()})
    path.write_text(text.replace("], ", "],\n").replace("}, ", "},\n") + "\n", encoding="utf-8")


def train(game_id: str, path: Path, battles: int, rate: float, seed: int, resume: bool) -> None:
    game, chance = find_game(game_id), np.random.default_rng(seed)
    judge = game.bots.judge()
    if not isinstance(judge, TrainedJudge):
        raise SystemExit(f"{game_id} has no networks to train: tools/fit_judge.py fits its judge")
    choices, pupil = setups(game, seed), Pupil({}, chance)
    default_results = []

    def batch(count: int) -> list:
        bouts = []
        for _ in range(count):
            rules = choices[chance.integers(len(choices))]
            bouts.append(spar(game, judge, rules, pupil, int(chance.integers(10**6, 10**12))))
            if rules is choices[0]:
                default_results.append(bouts[-1].result)
        return [bout for bout in bouts if bout.outlooks]

    stored = json.loads(path.read_text(encoding="utf-8")) if resume else {}
    learners = pupil.learners = begin(pupil, batch(WARM_UP * BATCH), stored)
    batches = max(1, battles // BATCH)
    for number in range(1, batches + 1):
        bouts, slowing = batch(BATCH), min(1.0, 0.1 + 1.8 * (1 - number / batches))
        for bout in bouts:
            credit(learners[OUTLOOK], bout)
        for kind, learner in learners.items():
            picks = [pick for bout in bouts for pick in bout.picks if pick.kind == kind]
            if len(picks) > 1:
                teach_choices(learner, picks, rate * slowing, chance)
        teach_outlook(learners[OUTLOOK], bouts, rate * slowing / 4, chance)
        if number % REPORT_EVERY == 0 or number == batches:
            write(learners, path)
            sure = np.mean([pick.chances.max() for bout in bouts for pick in bout.picks])
            print(
                f"{number * BATCH} battles, {time.process_time():.0f} s: {sure:.0%} sure of its picks, "
                f"and won {sum(default_results):g} of the last {len(default_results)} default battles",
                flush=True,
            )
            default_results.clear()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=hardpoint.game_ids())
    parser.add_argument("file", type=Path)
    parser.add_argument("--battles", type=int, default=30_000)
    parser.add_argument("--rate", type=float, default=0.004, help="it falls over the second half")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--resume", action="store_true", help="start from the networks in FILE")
    given = parser.parse_args()
    train(given.game, given.file, given.battles, given.rate, given.seed, given.resume)
