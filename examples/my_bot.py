"""A bot of your own. From this folder:

hardpoint sim battlechrome --bot my_bot:Hothead --bot random
"""

import random


class Hothead:
    """Fires whenever it can, and otherwise does anything rather than nothing."""

    LIKES = {"attack": 3, "fire": 3, "online": 2, "defend": 2, "pass": -1, "hold": -1}

    def __init__(self, seed):
        self.random = random.Random(seed)  # so that the same seed gives the same battles

    def choose(self, battle, seat):
        return max(battle.options(seat), key=self.liking)

    def liking(self, option):
        if option.quits:
            return -9
        return self.LIKES.get(option.to_json()["type"], 0) + self.random.random()
