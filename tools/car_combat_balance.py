"""Play every stock vehicle of car combat against every other, veteran against veteran, from both seats.

python tools/car_combat_balance.py [BATTLES FOR EACH PAIR AND SEATING]
"""

import sys
from collections import Counter
from itertools import permutations
from statistics import quantiles

import hardpoint
from hardpoint.bots.driver import play_out
from hardpoint.plugin.registry import find_game


def main(repeats: int) -> None:
    units = [unit.id for unit in find_game("car-combat").units() if unit.source == "house"]
    wins, counts, turns = Counter[str](), Counter[str](), []
    for seed, forces in enumerate(list(permutations(units, 2)) * repeats):
        battle = hardpoint.new("car-combat", forces=list(forces), seed=seed)
        play_out(battle, [hardpoint.bot("veteran", seed=2 * seed + seat) for seat in (0, 1)])
        assert battle.result is not None
        wins.update(forces[seat] for seat in battle.result.winners)
        turns.append(battle.view(0)["turn"])
        counts["turn limit"] += battle.result.reason == "turn limit"
        steering = False
        for event in battle.events(0):
            if event["kind"] == "move" and event["manner"]:
                steering = event["manner"] not in ("skid", "spin", "roll")
                counts["moves"] += steering
            counts["walls"] += event["kind"] == "collision" and steering and event["other"] is None
    for unit in units:
        print(f"{unit:12}{wins[unit] / (2 * repeats * (len(units) - 1)):.0%}")
    print(f"{len(turns)} duels, {counts['turn limit'] / len(turns):.1%} of them to the turn limit")
    print(f"Turns: quartiles {quantiles(turns)}, deciles {quantiles(turns, n=10)}")
    print(f"Moves that hit a wall: {counts['walls']} of {counts['moves']}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 10)
