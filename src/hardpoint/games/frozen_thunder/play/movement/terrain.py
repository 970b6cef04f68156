"""The kinds of terrain, and what each does to fire and to units on the ground (5.0)."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Final

from hardpoint.games.frozen_thunder.play.movement.move_types import (
    FOOT,
    JUMP,
    MOVE_TYPES,
    TRACKED,
    WHEELED,
    MoveType,
)


class Terrain(StrEnum):
    OFF_MAP = ""
    CLEAR = "clear"
    LIGHT_WOODS = "light-woods"
    HEAVY_WOODS = "heavy-woods"
    SWAMP = "swamp"
    MARSH = "marsh"
    CITY = "city"
    WATER = "water"
    SNOW = "snow"
    ICE = "ice"
    SAND = "sand"
    CRATER = "crater"


OFF_MAP: Final = Terrain.OFF_MAP
CLEAR: Final = Terrain.CLEAR
LIGHT_WOODS: Final = Terrain.LIGHT_WOODS
HEAVY_WOODS: Final = Terrain.HEAVY_WOODS
SWAMP: Final = Terrain.SWAMP
MARSH: Final = Terrain.MARSH
CITY: Final = Terrain.CITY
WATER: Final = Terrain.WATER
SNOW: Final = Terrain.SNOW
ICE: Final = Terrain.ICE
SAND: Final = Terrain.SAND
CRATER: Final = Terrain.CRATER


class TerrainRow:
    """`cover` is what a hex takes from accuracy. The types that it `slows` enter only at speed 1."""

    def __init__(
        self, cover: int = 0, closed_to: Sequence[MoveType] = (), slows: Sequence[MoveType] = ()
    ) -> None:
        self.cover = cover
        self.closed_to = set(closed_to)
        self.slows = set(slows)


ALL_BUT_INFANTRY: Final = [move_type for move_type in MOVE_TYPES if not move_type.foot]

# Grav tanks, aircraft, ships, trains and civilians have rules of their own: see `Ground.barrier`.
TERRAIN: Final = {
    OFF_MAP: TerrainRow(),
    CLEAR: TerrainRow(),
    LIGHT_WOODS: TerrainRow(cover=20),
    HEAVY_WOODS: TerrainRow(cover=20, closed_to=ALL_BUT_INFANTRY),
    SWAMP: TerrainRow(cover=20, closed_to=[TRACKED], slows=[WHEELED]),
    MARSH: TerrainRow(closed_to=[TRACKED], slows=[WHEELED]),
    CITY: TerrainRow(cover=40),
    WATER: TerrainRow(closed_to=[*ALL_BUT_INFANTRY, FOOT, JUMP]),
    SNOW: TerrainRow(slows=MOVE_TYPES),
    ICE: TerrainRow(slows=MOVE_TYPES),
    SAND: TerrainRow(slows=[WHEELED]),
    CRATER: TerrainRow(),
}
