"""Prints a fingerprint of a stretch of each of a game's cases: `python -m tests.common.digest GAME`."""

import json
import sys
from hashlib import sha256

import hardpoint
from hardpoint.engine.battle import referee_of
from tests.common.sampling import cases_of, play_on

DECISIONS = 1500


def digest(case, share):
    battle, veteran = case.new(11), hardpoint.bot("veteran", 11)
    play_on(battle, 11, share)
    for _ in range(share // 5):
        for seat in battle.waiting[:1]:
            battle.play(seat, veteran.choose(battle, seat))
    return sha256(json.dumps([referee_of(battle).record_json(), battle.view(0)]).encode()).hexdigest()


if __name__ == "__main__":
    cases = cases_of(sys.argv[1])
    for case in cases:
        print(case, digest(case, DECISIONS // len(cases)))
