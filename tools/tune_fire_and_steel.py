"""Measures Fire and Steel's house content with veterans on both sides.

python tools/tune_fire_and_steel.py costs 3000      what each counter is worth
python tools/tune_fire_and_steel.py scenarios 1000  how often each side wins each scenario
"""

import argparse
import random
from collections import Counter
from math import exp

import hardpoint
from hardpoint.bots.driver import play_out
from hardpoint.games.fire_and_steel.content.catalogue import catalogue
from hardpoint.lab.statistics import wilson

GAME = "fire-and-steel"
MEAN_COST = 30


def fight(seed, **keywords):
    battle = hardpoint.new(GAME, seed=seed, record=False, **keywords)
    play_out(battle, [hardpoint.bot("veteran", seed)] * 2)
    return battle.result


def random_forces(costs, chance):
    """Two forces of two to six counters, near enough in cost that either could win."""
    while True:
        forces = [chance.choices(list(costs), k=chance.randint(2, 6)) for _ in range(2)]
        cheaper, dearer = sorted(sum(costs[key] for key in force) for force in forces)
        if dearer <= min(180, 1.6 * cheaper):
            return forces


def fit_strengths(keys, battles):
    """Logistic regression of the winner on how many more of each counter the first side had."""
    strength = dict.fromkeys(keys, 0.0)
    leads = [0.0] * len(battles)
    for _ in range(150):
        for key in keys:
            rows = [(number, more[key], won) for number, (more, won) in enumerate(battles) if more[key]]
            chances = [1 / (1 + exp(-leads[number])) for number, _, _ in rows]
            slope = sum(more * (won - p) for (_, more, won), p in zip(rows, chances, strict=True))
            curve = sum(more * more * p * (1 - p) for (_, more, _), p in zip(rows, chances, strict=True))
            step = slope / (curve + 1)
            strength[key] += step
            for number, more, _ in rows:
                leads[number] += step * more
    return strength


def report_costs(count, first_seed):
    content = catalogue()
    costs = {key: found.spec.cost for key, found in content.counters.items()}
    chance, battles = random.Random(first_seed), []
    for seed in range(first_seed, first_seed + count):
        forces = random_forces(costs, chance)
        settings = {"map": chance.choice(["port-amber", "three-bells", "wolf-pass"])}
        result = fight(seed, scenario="skirmish", forces=[{"units": f} for f in forces], settings=settings)
        more = Counter(forces[0])
        more.subtract(forces[1])
        battles.append((more, 0.5 if not result.winners else float(result.winners == [0])))
    strength = fit_strengths(list(costs), battles)
    scale = MEAN_COST * len(costs) / sum(strength.values())
    print(f"{'counter':14} printed fitted")
    for key, cost in costs.items():
        print(f"{key:14} {cost:7} {strength[key] * scale:6.0f}")


def report_scenarios(count, first_seed):
    for key, found in catalogue().scenarios.found.items():
        results = [fight(seed, scenario=key) for seed in range(first_seed, first_seed + count)]
        print(f"{key}: {dict(Counter(result.reason for result in results))}")
        for seat, side in enumerate(found.spec.sides):
            wins = sum(result.winners == [seat] for result in results)
            low, high = wilson(wins, count)
            print(f"  {side.name}: {wins / count:.1%} ({low:.1%} to {high:.1%})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=["costs", "scenarios"])
    parser.add_argument("battles", type=int)
    parser.add_argument("--seed", type=int, default=0, help="of the first battle")
    given = parser.parse_args()
    (report_costs if given.what == "costs" else report_scenarios)(given.battles, given.seed)
