"""The Danger Roll table and the Danger Effect table (3.8)."""

from enum import StrEnum
from typing import Final, NamedTuple

from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.games.frozen_thunder.play.movement.move_types import MoveType
from hardpoint.games.frozen_thunder.play.movement.terrain import (
    CITY,
    HEAVY_WOODS,
    LIGHT_WOODS,
    MARSH,
    SWAMP,
    Terrain,
)

MISHAP: Final = 3  # on a d10
MISHAP_IN_FIRE: Final = 6


class DangerRow(NamedTuple):
    """From this `speed`, a unit rolls for each such hex that it enters. `modifier` goes on the effect."""

    speed: int
    terrains: set[Terrain]
    modifier: int = 0
    safe_on_roads: bool = True


ROUGH: Final[set[Terrain]] = {LIGHT_WOODS, HEAVY_WOODS, SWAMP, MARSH, CITY}
DANGER_ROLLS: Final = {
    move_types.JUMP: DangerRow(speed=2, terrains={HEAVY_WOODS, SWAMP, MARSH}, modifier=-2),
    move_types.TRACKED: DangerRow(speed=2, terrains=ROUGH, modifier=-1),
    move_types.MBT: DangerRow(speed=2, terrains=ROUGH, modifier=-1),
    move_types.WHEELED: DangerRow(speed=2, terrains=ROUGH),
    move_types.CIVILIAN: DangerRow(speed=3, terrains={CITY}, modifier=1, safe_on_roads=False),
    move_types.GRAV: DangerRow(speed=2, terrains=ROUGH, safe_on_roads=False),
    move_types.DRONE: DangerRow(speed=3, terrains=ROUGH, safe_on_roads=False),
}


class Mishap(StrEnum):
    NONE = ""
    SLOWED = "slowed"
    STOPPED = "stopped"
    ACCIDENT = "accident"
    CRASHED = "crashed"
    STRUCK = "struck"  # a grav tank takes its speed as a drill


# Each effect with the highest total that gives it. Anything higher is a crash.
DANGER_EFFECTS: Final = [(3, Mishap.SLOWED), (6, Mishap.STOPPED), (8, Mishap.ACCIDENT)]


def effect_modifier(move_type: MoveType) -> int:
    """In a burning hex even those with no row must roll. Infantry then count as jump infantry."""
    row = DANGER_ROLLS.get(move_types.JUMP if move_type.foot else move_type)
    return 0 if row is None else row.modifier


def effect_of(total: int) -> Mishap:
    for up_to, effect in DANGER_EFFECTS:
        if total <= up_to:
            return effect
    return Mishap.CRASHED
