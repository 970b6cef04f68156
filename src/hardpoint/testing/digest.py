"""Prints a fingerprint of a stretch of each of the cases that are pickled on its standard input."""

import json
import pickle
import sys
from hashlib import sha256

import hardpoint
from hardpoint.engine.battle import referee_of
from hardpoint.testing.sampling import Case, play_on

DECISIONS = 1500


def digest(case: Case, share: int) -> str:
    battle, veteran = case.new(11), hardpoint.bot("veteran", 11)
    play_on(battle, 11, share)
    for _ in range(share // 5):
        for seat in battle.waiting[:1]:
            battle.play(seat, veteran.choose(battle, seat))
    return sha256(json.dumps([referee_of(battle).record_json(), battle.view(0)]).encode()).hexdigest()


if __name__ == "__main__":
    cases = pickle.load(sys.stdin.buffer)
    for case in cases:
        print(case, digest(case, DECISIONS // len(cases)))
