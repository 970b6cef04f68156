"""Plays whole campaigns of a game, and checks after every step what must always hold.

python tools/check_campaigns.py GAME CAMPAIGNS [BOT [ID]]
"""

import sys

from hardpoint.testing.campaigns import check_campaign

if __name__ == "__main__":
    game, number, *rest = sys.argv[1:]
    battles = sum(check_campaign(game, seed, *rest) for seed in range(int(number)))
    print(f"{game}: {number} campaigns and {battles} battles, with no fault")
