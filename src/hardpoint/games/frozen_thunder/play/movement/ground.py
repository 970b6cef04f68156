"""The map's terrain (5.0): where each kind of unit may go, what is dangerous, and what blocks a shot."""

from __future__ import annotations

from typing import Final

from hardpoint.engine.log import Rule
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play.model.unit import LOW, POPPED_UP, SUBMERGED
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.games.frozen_thunder.play.movement.danger_tables import DANGER_ROLLS
from hardpoint.games.frozen_thunder.play.movement.move_types import MoveType
from hardpoint.games.frozen_thunder.play.movement.terrain import (
    CLEAR,
    CRATER,
    HEAVY_WOODS,
    ICE,
    LIGHT_WOODS,
    MARSH,
    OFF_MAP,
    SAND,
    SWAMP,
    TERRAIN,
    WATER,
    Terrain,
)
from hardpoint.geometry.hex_lines import line
from hardpoint.geometry.hex_map import HexMap
from hardpoint.geometry.hexes import STEPS, ring

CLIFF: Final = 2  # levels
LONGEST_RUN: Final = 12  # hexes, which is a grav tank's top speed
_NAMED: Final = {terrain.value: terrain for terrain in Terrain}


class Fault:
    """Why a manoeuvre cannot be made."""

    def __init__(self, rule: Rule, text: str) -> None:
        self.rule = rule
        self.text = text


TREES_IN_THE_WAY: Final = Fault(cite.GRAV, "it cannot be among heavy woods without popping up")
CLIFF_IN_THE_WAY: Final = Fault(cite.GRAV, "it cannot clear the cliff without popping up")
NOT_UNDER_WATER: Final = Fault(cite.GRAV, "it can be submerged only in open water")
NO_RAILS: Final = Fault(cite.TRAINS, "no rails lead there")
AGROUND: Final = Fault(cite.SHIPS, "a ship cannot leave the water")
OFF_ROAD: Final = Fault(cite.WHEELS, "a civilian vehicle cannot leave the road")
NO_BRIDGE: Final = Fault(cite.TERRAIN, "no bridge takes it over the river")
TOO_FAST: Final = Fault(cite.TERRAIN, "that ground can be entered only at speed 1")
TOO_FAST_FOR_SWAMP: Final = Fault(cite.WHEELS, "it can enter swamp or marsh only at speed 1")


class Ground:
    """It never changes: a crater or a fallen bridge makes a new one. The lists are indexed by hex."""

    def __init__(self, chart: HexMap, frozen: bool, scars: dict[int, Terrain], cuts: list[int]) -> None:
        self.map = chart
        self.frozen = frozen
        self.scars = scars  # the hexes whose terrain a nuclear burst has changed
        self.cuts = cuts  # the hexes whose road and rails are broken
        self.level = chart.level
        self.terrain: list[Terrain] = [OFF_MAP] * chart.size
        self.cover = [0] * chart.size
        self.river = chart.route("river")
        self.double = chart.route("double-rail")
        self.rails = [0] * chart.size
        self.ways = [0] * chart.size  # roads and rails
        roads, rails = chart.route("road"), chart.route("rail")
        for hex in chart.hexes:
            self.terrain[hex] = scars[hex] if hex in scars else _NAMED[chart.terrain[hex]]
            self.cover[hex] = TERRAIN[self.terrain[hex]].cover
            self.rails[hex] = rails[hex] | self.double[hex]
            self.ways[hex] = roads[hex] | self.rails[hex]
        for hex in cuts:
            for side in range(6):
                for table in (self.rails, self.ways):
                    table[hex] = 0
                    table[hex + STEPS[side]] &= ~(1 << (side + 3) % 6)
        self.distances: dict[int, dict[int, int]] = {}  # these five are worked out when first asked
        self.spots: dict[str, list[int]] = {}
        self._open = [-1] * chart.size
        self._runs = [-1] * chart.size
        self._woods: dict[int, list[int]] = {}

    def open_ways(self, start: int) -> int:
        """A bit for each direction in which a flying grav tank meets no edge, barrier or danger."""
        ways = self._open[start]
        if ways < 0:
            ways = 0
            for direction in range(6):
                end = start + STEPS[direction]
                if (
                    self.terrain[end] is not OFF_MAP
                    and self.barrier(move_types.GRAV, move_types.ANY, LOW, start, direction) is None
                    and not self.is_dangerous(move_types.GRAV, move_types.ANY, end, by_road=False)
                ):
                    ways |= 1 << direction
            self._open[start] = ways
        return ways

    def open_run(self, start: int, direction: int) -> int:
        """How many such steps it can make in a row, up to LONGEST_RUN."""
        runs = self._runs[start]
        if runs < 0:
            runs = 0
            for way in range(6):
                hex, run = start, 0
                while run < LONGEST_RUN and self.open_ways(hex) >> way & 1:
                    hex, run = hex + STEPS[way], run + 1
                runs |= run << 4 * way
            self._runs[start] = runs
        return runs >> (direction << 2) & 15

    def cut(self, hex: int) -> Ground:
        return Ground(self.map, self.frozen, self.scars, sorted({*self.cuts, hex}))

    def blasted(self, hex: int) -> Ground:
        """A crater, or a lake where there is water to fill it."""
        wet = self.river[hex] != 0 or WATER in [
            self.terrain[near] for near in [hex, *self.map.neighbours[hex]]
        ]
        scars = {**self.scars, hex: WATER if wet else CRATER}
        return Ground(self.map, self.frozen, scars, sorted({*self.cuts, hex}))

    def is_woods(self, hex: int) -> bool:
        return self.terrain[hex] is LIGHT_WOODS or self.terrain[hex] is HEAVY_WOODS

    def woods_at(self, hex: int, reach: int) -> list[int]:
        """Those at exactly that distance from a hex."""
        key = reach * self.map.size + hex
        if key not in self._woods:
            self._woods[key] = [
                near for near in ring(hex, reach) if self.map.contains(near) and self.is_woods(near)
            ]
        return self._woods[key]

    def is_shore(self, hex: int) -> bool:
        beside = [self.terrain[near] for near in self.map.neighbours[hex]]
        return self.terrain[hex] is not WATER and (self.river[hex] != 0 or WATER in beside)

    def has_room(self, hex: int, height: int) -> bool:
        """Whether a grav tank or a submarine can come down to that height here."""
        if height == SUBMERGED:
            return self.terrain[hex] is WATER and not self.frozen
        return height > SUBMERGED and self.terrain[hex] is not HEAVY_WOODS

    def can_hold(self, move_type: MoveType, hex: int) -> bool:
        """Whether such a unit could be set down here."""
        terrain = self.terrain[hex]
        if terrain is OFF_MAP:
            return False
        if move_type is move_types.GRAV:
            return terrain is not HEAVY_WOODS
        if move_type.naval:
            return terrain is WATER or self.river[hex] != 0
        if move_type is move_types.TRAIN:
            return self.rails[hex] != 0
        return not move_type.ground or self.ways[hex] != 0 or self._surface_fault(move_type, 1, hex) is None

    def can_stand(self, move_type: MoveType, hex: int) -> bool:
        """Whether a player may deploy such a unit here. Only a scenario puts a structure afloat."""
        return self.can_hold(move_type, hex) and not (move_type.fixed and self.terrain[hex] is WATER)

    def barrier(
        self, move_type: MoveType, speed: int, height: int, start: int, direction: int
    ) -> Fault | None:
        """What stops a step to a hex of the map."""
        end = start + STEPS[direction]
        if height == SUBMERGED:
            return None if self.terrain[end] is WATER else NOT_UNDER_WATER
        if move_type is move_types.GRAV:
            if height == POPPED_UP:
                return None
            if self.terrain[end] is HEAVY_WOODS:
                return TREES_IN_THE_WAY
            return CLIFF_IN_THE_WAY if self.level[end] - self.level[start] >= CLIFF else None
        if move_type.flies:
            return None
        if move_type is move_types.TRAIN:
            return None if self.rails[start] >> direction & 1 else NO_RAILS
        cliff = abs(self.level[end] - self.level[start]) >= CLIFF
        if move_type.naval:
            afloat = self.terrain[end] is WATER or self.river[start] >> direction & 1
            return None if afloat and not cliff else AGROUND
        if self.ways[start] >> direction & 1:
            return None
        if cliff and move_type is not move_types.JUMP:
            return Fault(rule_of(move_type), "it cannot cross a cliff")
        return self._surface_fault(move_type, speed, end)

    def _surface_fault(self, move_type: MoveType, speed: int, hex: int) -> Fault | None:
        terrain = ICE if self.frozen and self.terrain[hex] is WATER else self.terrain[hex]
        if move_type is move_types.CIVILIAN:
            return None if terrain is SAND and (self.frozen or not self.river[hex]) else OFF_ROAD
        if terrain is not CLEAR and move_type in TERRAIN[terrain].closed_to:
            return Fault(rule_of(move_type), f"it cannot enter {terrain.replace('-', ' ')}")
        if self.river[hex] and not move_type.foot and not self.frozen:
            return NO_BRIDGE
        if speed > 1 and terrain is not CLEAR and move_type in TERRAIN[terrain].slows:
            return TOO_FAST_FOR_SWAMP if terrain is SWAMP or terrain is MARSH else TOO_FAST
        return None

    def is_dangerous(self, move_type: MoveType, speed: int, hex: int, by_road: bool) -> bool:
        """Whether a unit that enters at ground level must make a danger roll."""
        terrain = self.terrain[hex]
        row = None if terrain is CLEAR else DANGER_ROLLS.get(move_type)
        if row is None or (by_road and row.safe_on_roads):
            return False
        return speed >= row.speed and terrain in row.terrains

    def cover_between(self, start: int, end: int, start_height: int, end_height: int) -> int | None:
        """What the intervening hexes take from accuracy, or None if they block the line.

        Along a hex side the defender takes the better cover, and only two high hexes block the line.
        """
        thread = line(start, end)
        top = max(self.level[start] + start_height, self.level[end] + end_height)
        cover = 0
        for step in range(len(thread.left)):
            left, right = start + thread.left[step], start + thread.right[step]
            if self.level[left] > top and self.level[right] > top:
                return None
            cover += max(self.cover[left], self.cover[right])
        return cover


def rule_of(move_type: MoveType) -> Rule:
    if move_type.foot:
        return cite.INFANTRY
    if move_type is move_types.GRAV:
        return cite.GRAV
    if move_type.flies:
        return cite.AIRCRAFT
    if move_type.naval:
        return cite.SHIPS
    if move_type is move_types.TRAIN:
        return cite.TRAINS
    if move_type is move_types.WHEELED or move_type is move_types.CIVILIAN:
        return cite.WHEELS
    return cite.MOVEMENT if move_type.fixed else cite.TRACKS
