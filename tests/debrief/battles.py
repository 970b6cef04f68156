"""Finished battles to explain."""

from functools import cache

import hardpoint
from hardpoint.bots.driver import play_out
from hardpoint.engine.battle import referee_of

GAMES = ["battlechrome", "car-combat", "fire-and-steel", "frame-zero", "frozen-thunder"]


def rules_and_record(battle):
    referee = referee_of(battle)
    return referee.rules, referee.record


@cache
def fought(game, seed, bots=("veteran",), **setup):
    """The `bots` take the seats in turn."""
    battle = hardpoint.new(game, seed=seed, **setup)
    play_out(battle, [hardpoint.bot(bots[seat % len(bots)], seed + seat) for seat in range(battle.seats)])
    return rules_and_record(battle)
