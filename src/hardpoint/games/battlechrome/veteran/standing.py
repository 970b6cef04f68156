"""For the adviser: measures of how well a side stands, and a rough weight for each."""

import math
from typing import Final

from hardpoint.games.battlechrome.play.model.deck import Terrain
from hardpoint.games.battlechrome.play.model.table import Frame, Table
from hardpoint.games.battlechrome.play.victory import points
from hardpoint.games.battlechrome.veteran import estimate
from hardpoint.games.battlechrome.veteran.moving import has_moved, top_speed
from hardpoint.games.battlechrome.veteran.objective import LAST_TURNS, raiding, turns_left

WEIGHTS: Final = {
    "life": 0.916,
    "systems": 0.142,
    "firepower": 1.34,
    "guard": 0.239,
    "webbed": 0.018,
    "hand": 0.0316,
    "fire from here": 0.361,
    "fire after moving": -0.0552,
    "moves last": -0.00385,
    "points": 0.754,
    "raid": 0.5,
}


def standing(table: Table, hand_sizes: list[int], team: int) -> list[float]:
    """In the order of `WEIGHTS`."""
    life = firepower = guard = webbed = hand = here = moved = last = 0.0
    for frame in table.frames:
        if frame.side != team or not frame.active:
            continue
        foe = estimate.nearest_foe(table, frame)
        ready, foe_life = estimate.guns_of(frame, foe), math.sqrt(estimate.systems_left(foe) + 1.0)
        for gun in ready + estimate.guns(frame.webbed, frame, foe):
            firepower += gun.value_per_turn() * (0.5 if gun.weapon.webs else 1.0)
        life += estimate.systems_left(frame) + 1.0
        guard += estimate.defence_worth(frame)
        webbed += len(frame.webbed)
        hand += hand_sizes[frame.seat]
        here += estimate.salvo(table, ready, estimate.defence_worth(foe), frame.place, foe.place) / foe_life
        moved += _best_salvo(table, frame, ready, foe) / foe_life
        last += float(has_moved(table, frame, foe))
    strength = [math.sqrt(life), life, math.sqrt(firepower), guard, webbed, hand, here, moved, last]
    return [*strength, _points(table, team), _raid(table, team)]


def _best_salvo(table: Table, frame: Frame, ready: list[estimate.Gun], foe: Frame) -> float:
    best, speed, guard = 0.0, top_speed(table, frame), estimate.defence_worth(foe)
    for place in range(table.mission.places):
        if table.range(frame.place, place) <= speed:
            best = max(best, estimate.salvo(table, ready, guard, place, foe.place))
    return best


def _points(table: Table, side: int) -> float:
    """Victory points count only as the time limit draws near."""
    if table.mission.battery or turns_left(table) >= 2 * LAST_TURNS:
        return 0.0
    return points(table, side).total / (2.0 + turns_left(table))


def _raid(table: Table, side: int) -> float:
    """The Strategic value that the Battery's Attackers have Burned, or part Burned."""
    total = 0.0
    for frame in table.frames:
        if frame.side == side and raiding(table, frame):
            for place, terrain in enumerate(table.terrain):
                total += terrain.strategic * (_burned(terrain, table.burn[place]) - 0.5)
            break
    return total


def _burned(terrain: Terrain, damage: int) -> float:
    return 1.0 if damage >= terrain.burned else 0.7 * damage / terrain.burned
