"""The campaign's numbers. docs/campaigns.md gives them all."""

from typing import NamedTuple


class Level(NamedTuple):
    bot: str
    limit: int  # the percentage of its limit that the bot may field


LEVELS = {"easy": Level("veteran", 80), "normal": Level("veteran", 100), "hard": Level("ace", 100)}
PLAYER, ENEMY = SIDES = (0, 1)

# Percentages.
RISKS = {"low": 85, "even": 100, "high": 115}  # of the limit of the side that did not choose
GUARANTEE = 80  # of its limit. A side that cannot field so much is lent units
CONSOLATION = 60  # of the reward, for a side that did not win
MOST_SALVAGE = 50  # of the reward
SALE = 40  # of a unit's value
HULK = 50  # of a captured unit's value, to buy it
REFIT_FEE = 10  # of the new design's cost

EDGES_AT = (3, 7, 12)  # experience: 1 for a battle, 1 more for a victory, and 1 for each kill
KILLED = -1
# By a d6, for the pilot of a lost unit: the battles that they miss.
AFTER_DESTRUCTION = (KILLED, 2, 1, 0, 0, 0)
AFTER_DISABLING = (1, 1, 0, 0, 0, 0)

LARGEST_ROSTER = 40
LONGEST_NAME = 30
