"""A moment of each kind of decision in each game, found by playing seeded battles."""

import json
from typing import NamedTuple

import hardpoint
from hardpoint.engine.battle import referee_of
from hardpoint.plugin.registry import find_game
from tests.server.running import Remote

MOST_MOVES = 260
BATTLES = {
    "battlechrome": [("mission", 1), ("junk-yard", 2), ("assault", 3), ("arena", 4), ("free-for-all", 5)],
    "car-combat": [("arena", 1), ("team-fight", 2), ("convoy", 3)],
    "fire-and-steel": [("crossroads", 1), ("assault", 2), ("convoy", 3)],
    "frame-zero": [(None, 1), (None, 2)],
    "frozen-thunder": [("last-stand-250", 1), ("raven-ridge", 2)],
}


class Moment(NamedTuple):
    crowd: int
    seat: int
    seats: int
    record: str

    def open(self, server):
        """A new battle at this moment, with a person in each seat."""
        reply = server.call("POST", "records", content=self.record, params={"seats": ["human"] * self.seats})
        assert reply.status_code == 200, reply.text
        return Remote(server, reply.json())


def moments(game):
    """By the decision's class and the layout. Of each kind, the one with the most options is kept."""
    found = {}
    for scenario, seed in [*BATTLES[game], ("learn", 1)]:
        battle = hardpoint.new(game, scenario=scenario, seed=seed)
        referee, veteran = referee_of(battle), hardpoint.bot("veteran", seed=seed)
        layout = find_game(game).table.scene(referee.view(0), []).layout
        for _ in range(MOST_MOVES):
            if not battle.waiting:
                break
            seat = battle.waiting[0]
            kind, crowd = f"{type(referee.view(seat).decision).__name__}-{layout}", len(battle.options(seat))
            if crowd > (found[kind].crowd if kind in found else 1):
                found[kind] = Moment(crowd, seat, battle.seats, json.dumps(referee.record_json()))
            battle.play(seat, veteran.choose(battle, seat))
    return found
