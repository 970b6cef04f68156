import os
from dataclasses import dataclass

from hardpoint.lab.matchup import Matchup, arrange

RANDOM = ["--bot", "random", "--bot", "random"]


def matchup(forces=(), bots=("random", "random"), scenario=None, seed=1, **settings):
    return arrange("battlechrome", scenario, forces, bots, settings, seed)


def fixtures(duel, battles):
    return ((duel, number) for number in range(battles))


def one_by_one(duel, battles):
    return [duel.outcome(number) for number in range(battles)]


@dataclass(frozen=True)
class Cursed(Matchup):
    """Battle 3 raises an error. If it is `deadly`, battle 7 takes its process with it."""

    deadly: bool = False

    def rules(self, number):
        if number == 3:
            raise KeyError("boom")
        if number == 7 and self.deadly:
            os._exit(1)
        return super().rules(number)


def cursed(duel, deadly=False):
    return Cursed(duel.game, duel.setups, duel.names, duel.bots, duel.seed, duel.detailed, deadly=deadly)
