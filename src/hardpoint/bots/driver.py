"""Playing a battle to its end with a bot in every seat."""

from typing import Final

from hardpoint.bots.players import Bot
from hardpoint.engine.battle import Battle, referee_of

MOST_ACTIONS: Final = 1_000_000


def play_out(battle: Battle, bots: list[Bot]) -> int:
    """Returns the number of decisions that had two or more options."""
    referee = referee_of(battle)
    decisions = 0
    for _ in range(MOST_ACTIONS):
        if not referee.waiting:
            return decisions
        seat = referee.waiting[0]
        options = referee.options(seat)
        if len(options) > 1:
            decisions += 1
        referee.play(seat, options[0] if len(options) == 1 else bots[seat].choose(battle, seat))
    raise RuntimeError(f"the battle has not ended after {MOST_ACTIONS} actions")
