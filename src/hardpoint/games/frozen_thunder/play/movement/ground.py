"""The terrain (5.0): where each kind of unit may go, what is dangerous, and what blocks a shot."""

from __future__ import annotations

from typing import Final

from hardpoint.engine.log import Rule
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play.model.unit import LOW, POPPED_UP, SUBMERGED
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.games.frozen_thunder.play.movement.move_types import Gait
from hardpoint.geometry.hex_lines import line
from hardpoint.geometry.hex_map import HexMap
from hardpoint.geometry.hexes import STEPS

OFF_MAP: Final = 0
CLEAR: Final = 1
LIGHT_WOODS: Final = 2
HEAVY_WOODS: Final = 3
SWAMP: Final = 4
MARSH: Final = 5
CITY: Final = 6
WATER: Final = 7
SNOW: Final = 8
ICE: Final = 9
SAND: Final = 10
CRATER: Final = 11
TERRAINS: Final = [
    "", "clear", "light-woods", "heavy-woods", "swamp", "marsh",
    "city", "water", "snow", "ice", "sand", "crater",
]  # fmt: skip
COVER: Final[list[int]] = [0, 0, 20, 20, 20, 0, 40, 0, 0, 0, 0, 0]
CLIFF: Final = 2  # levels
BLOCKED: Final = -1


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
SLOW_GOING: Final = Fault(cite.TERRAIN, "that ground can be entered only at speed 1")


class Ground:
    """It never changes: a crater or a fallen bridge makes a new one. The lists are indexed by hex."""

    def __init__(self, chart: HexMap, frozen: bool, scars: dict[int, int], cuts: list[int]) -> None:
        self.map = chart
        self.frozen = frozen
        self.scars = scars  # the hexes whose terrain a nuclear burst has changed
        self.cuts = cuts  # the hexes whose road and rails are broken
        self.level = chart.level
        self.kind = [OFF_MAP] * chart.size
        self.river = chart.route("river")
        self.double = chart.route("double-rail")
        self.rails = [0] * chart.size
        self.ways = [0] * chart.size  # roads and rails
        roads, rails = chart.route("road"), chart.route("rail")
        for hex in chart.hexes:
            self.kind[hex] = scars[hex] if hex in scars else TERRAINS.index(chart.terrain[hex])
            self.rails[hex] = rails[hex] | self.double[hex]
            self.ways[hex] = roads[hex] | self.rails[hex]
        for hex in cuts:
            for side in range(6):
                for table in (self.rails, self.ways):
                    table[hex] = 0
                    table[hex + STEPS[side]] &= ~(1 << (side + 3) % 6)
        self.distances: dict[str, dict[int, int]] = {}  # these three are worked out when first asked
        self.spots: dict[str, list[int]] = {}
        self._open = [-1] * chart.size

    def open_ways(self, start: int) -> int:
        """A bit for each direction in which a flying grav tank meets no edge, barrier or danger."""
        ways = self._open[start]
        if ways < 0:
            ways = 0
            for direction in range(6):
                end = start + STEPS[direction]
                if (
                    self.kind[end] != OFF_MAP
                    and self.barrier(move_types.GRAV, move_types.ANY, LOW, start, direction) is None
                    and not self.is_dangerous(move_types.GRAV, move_types.ANY, end, False)
                ):
                    ways |= 1 << direction
            self._open[start] = ways
        return ways

    def cut(self, hex: int) -> Ground:
        return Ground(self.map, self.frozen, self.scars, sorted({*self.cuts, hex}))

    def blasted(self, hex: int) -> Ground:
        """A crater, or a lake where there is water to fill it."""
        wet = self.river[hex] != 0 or WATER in [self.kind[near] for near in [hex, *self.map.neighbours[hex]]]
        scars = {**self.scars, hex: WATER if wet else CRATER}
        return Ground(self.map, self.frozen, scars, sorted({*self.cuts, hex}))

    def is_woods(self, hex: int) -> bool:
        return self.kind[hex] == LIGHT_WOODS or self.kind[hex] == HEAVY_WOODS

    def is_shore(self, hex: int) -> bool:
        beside = [self.kind[near] for near in self.map.neighbours[hex]]
        return self.kind[hex] != WATER and (self.river[hex] != 0 or WATER in beside)

    def has_room(self, hex: int, height: int) -> bool:
        """Whether a grav tank can come down to that height here."""
        if height == SUBMERGED:
            return self.kind[hex] == WATER and not self.frozen
        return height > SUBMERGED and self.kind[hex] != HEAVY_WOODS

    def can_hold(self, gait: Gait, hex: int) -> bool:
        """Whether such a unit could be set down here."""
        kind = self.kind[hex]
        if kind == OFF_MAP:
            return False
        if gait is move_types.GRAV:
            return kind != HEAVY_WOODS
        if gait.naval:
            return kind == WATER or self.river[hex] != 0
        if gait is move_types.TRAIN:
            return self.rails[hex] != 0
        return not gait.ground or self.ways[hex] != 0 or self._surface_fault(gait, 1, hex) is None

    def can_stand(self, gait: Gait, hex: int) -> bool:
        """Whether a player may deploy such a unit here. Only a scenario puts a structure afloat."""
        return self.can_hold(gait, hex) and not (gait.fixed and self.kind[hex] == WATER)

    def barrier(self, gait: Gait, speed: int, height: int, start: int, direction: int) -> Fault | None:
        """What stops a step to a hex of the map."""
        end = start + STEPS[direction]
        if gait is move_types.GRAV:
            if height == POPPED_UP:
                return None
            if height == SUBMERGED:
                return None if self.kind[end] == WATER else NOT_UNDER_WATER
            if self.kind[end] == HEAVY_WOODS:
                return TREES_IN_THE_WAY
            return CLIFF_IN_THE_WAY if self.level[end] - self.level[start] >= CLIFF else None
        if gait.flies:
            return None
        if gait is move_types.TRAIN:
            return None if self.rails[start] >> direction & 1 else NO_RAILS
        cliff = abs(self.level[end] - self.level[start]) >= CLIFF
        if gait.naval:
            afloat = self.kind[end] == WATER or self.river[start] >> direction & 1
            return None if afloat and not cliff else AGROUND
        if self.ways[start] >> direction & 1:
            return None
        if cliff and gait is not move_types.JUMP:
            return Fault(rule_of(gait), "it cannot cross a cliff")
        return self._surface_fault(gait, speed, end)

    def _surface_fault(self, gait: Gait, speed: int, hex: int) -> Fault | None:
        kind = ICE if self.frozen and self.kind[hex] == WATER else self.kind[hex]
        if gait is move_types.CIVILIAN:
            return None if kind == SAND and (self.frozen or not self.river[hex]) else OFF_ROAD
        bog = kind in (SWAMP, MARSH)
        if (kind == WATER and gait is not move_types.MARINE) or (
            not gait.foot and (kind == HEAVY_WOODS or (bog and gait is move_types.TRACKED))
        ):
            return Fault(rule_of(gait), f"it cannot enter {TERRAINS[kind].replace('-', ' ')}")
        if self.river[hex] and not gait.foot and not self.frozen:
            return NO_BRIDGE
        if speed > 1 and bog and gait is move_types.WHEELED:
            return Fault(cite.WHEELS, "it can enter swamp or marsh only at speed 1")
        if speed > 1 and (kind in (SNOW, ICE) or (kind == SAND and gait is move_types.WHEELED)):
            return SLOW_GOING
        return None

    def is_dangerous(self, gait: Gait, speed: int, hex: int, by_road: bool) -> bool:
        """Whether a unit that enters at ground level must make a danger roll."""
        kind = self.kind[hex]
        if speed < 2 or not LIGHT_WOODS <= kind <= CITY:
            return False
        if gait is move_types.GRAV:
            return True
        if gait is move_types.DRONE:
            return speed >= 3
        if gait is move_types.CIVILIAN:
            return speed >= 3 and kind == CITY
        if gait is move_types.JUMP:
            return not by_road and kind != LIGHT_WOODS and kind != CITY
        return not by_road and (
            gait is move_types.MBT or gait is move_types.TRACKED or gait is move_types.WHEELED
        )

    def cover_between(self, start: int, end: int, start_height: int, end_height: int) -> int:
        """What the intervening hexes take from accuracy, or BLOCKED.

        Along a hex side the defender takes the better cover, and only two high hexes block the line.
        """
        thread = line(start, end)
        top = max(self.level[start] + start_height, self.level[end] + end_height)
        cover = 0
        for step in range(len(thread.left)):
            left, right = start + thread.left[step], start + thread.right[step]
            if self.level[left] > top and self.level[right] > top:
                return BLOCKED
            cover += max(COVER[self.kind[left]], COVER[self.kind[right]])
        return cover


def rule_of(gait: Gait) -> Rule:
    if gait.foot:
        return cite.INFANTRY
    if gait is move_types.GRAV:
        return cite.GRAV
    if gait.flies:
        return cite.AIRCRAFT
    if gait.naval:
        return cite.SHIPS
    if gait is move_types.TRAIN:
        return cite.TRAINS
    if gait is move_types.WHEELED or gait is move_types.CIVILIAN:
        return cite.WHEELS
    return cite.MOVEMENT if gait.fixed else cite.TRACKS
