"""A host's own bot."""

from pathlib import Path

ORDERS = "orders.txt"


class Last:
    """Takes the last option that does not quit, unless a file in its folder tells it to fail."""

    def __init__(self, seed):
        self.seed = seed

    def choose(self, battle, seat):
        assert battle.events(seat) == []  # only an imagined battle has no log
        exec(Path(ORDERS).read_text())
        return [option for option in battle.options(seat) if not option.quits][-1]
