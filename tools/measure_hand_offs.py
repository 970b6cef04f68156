"""Counts how often each game's default battle between two people changes hands, under each standing order.

    python tools/measure_hand_offs.py [--battles 30] [GAME ...]

Both people choose as the veteran would. Each plays on for as long as the battle waits for them.
"""

import argparse
from statistics import mean

from hardpoint.plugin.registry import find_game
from hardpoint.server.tables import autoplay, table_setup
from hardpoint.server.tables.table import VETERAN
from hardpoint.server.tables.table_state import HUMAN, Fences, Plan

GAMES = ["battlechrome", "frame-zero", "fire-and-steel", "car-combat", "frozen-thunder"]
ORDERS = {
    "Default order": ("", Fences()),
    "`veteran`": (VETERAN, Fences()),
    "With `ask_if_lost`": (VETERAN, Fences(ask_if_lost=True)),
}


def hand_offs(game: str, seed: int, order: str, fences: Fences) -> int:
    table = table_setup.new_table(
        find_game(game), Plan(), [HUMAN, HUMAN], seed, shared=False, real_dice=False
    )
    for seat in table.seats:
        seat.order, seat.fences = order, fences
    autoplay.play_on(table, float("inf"))
    here, count = table.waiting[0], 0
    while not table.over:
        if here not in table.waiting:
            here, count = table.waiting[0], count + 1
        table.play(here, autoplay.choice_of(table, here, "veteran"))
        autoplay.play_on(table, float("inf"))
    return count


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--battles", type=int, default=30)
    asked = parser.parse_args()
    print(f"| Game | {' | '.join(ORDERS)} |\n|---|{'--:|' * len(ORDERS)}")
    for game in asked.games:
        counts = [
            [hand_offs(game, seed, *order) for seed in range(asked.battles)] for order in ORDERS.values()
        ]
        cells = [f"{mean(each):.0f} ({min(each)} to {max(each)})" for each in counts]
        shares = ["", *(f", {mean(each) / mean(counts[0]):.0%}" for each in counts[1:])]
        row = " | ".join(cell + share for cell, share in zip(cells, shares, strict=True))
        print(f"| {find_game(game).name} | {row} |", flush=True)


if __name__ == "__main__":
    main()
