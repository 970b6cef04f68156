"""What it costs each Move Type to cross a map."""

from typing import Any, Final

from mypy_extensions import mypyc_attr

from hardpoint.games.fire_and_steel.play.model.counters import (
    AIRFOIL,
    BATTLEFRAME,
    FOOT,
    HOVER,
    TRACKED,
    WHEELED,
    MoveType,
)
from hardpoint.games.fire_and_steel.play.model.terrain import ROADS, STREAM, TERRAIN, numbering
from hardpoint.geometry.hex_map import HexMap
from hardpoint.geometry.hexes import STEPS, direction_of, distance, ring

BARRED: Final = 1000
ANY_SPEED: Final = BARRED - 1
NO_WAY: Final = 0
FROM_START: Final = 7
MOST_REMEMBERED: Final = 400_000  # in units of about 150 bytes, over all the searches that are kept


@mypyc_attr(acyclic=True)
class Reach:
    """Where a unit can get to, cheapest first, and by what route. It is shared, so change nothing."""

    def __init__(self, start: int, land: HexMap, numbers: list[int], boxed: list[Any]) -> None:
        self.start: Final = start
        self.hexes: Final[list[int]] = []
        self.landings: Final[dict[int, list[int]]] = {}
        self.by_road: Reach | None = None  # routes that keep the Wheeled road bonus
        self._numbers: Final = numbers
        self._boxed: Final = boxed
        # Thousands are kept, so each hex has just three bytes: the way in, and two for the cost.
        self._ways: Final = bytearray(3 * len(land.hexes))
        self._ways[3 * numbers[start]] = FROM_START

    def cost(self, hex: int) -> int:
        """BARRED if it is out of reach."""
        at = 3 * self._numbers[hex]
        return BARRED if self._ways[at] == NO_WAY else self._ways[at + 1] << 8 | self._ways[at + 2]

    def enter(self, hex: int, cost: int, way: int) -> None:
        """`way` is the direction of the last step plus one, or FROM_START."""
        at = 3 * self._numbers[hex]
        self._ways[at] = way
        self._ways[at + 1] = cost >> 8
        self._ways[at + 2] = cost & 255
        self.hexes.append(self._boxed[hex])

    def add(self, hex: int, cost: int) -> None:
        """Brings in a hex that a special rule allows."""
        if self.cost(hex) == BARRED:
            self.enter(hex, cost, FROM_START)

    def route(self, hex: int) -> list[int]:
        """The hexes entered on the way, this one last."""
        roads = self.by_road
        if roads is not None and roads.cost(hex) <= self.cost(hex):
            return roads.route(hex)
        entered: list[int] = []
        while hex != self.start:
            entered.append(hex)
            way = self._ways[3 * self._numbers[hex]]
            if way == NO_WAY:
                raise ValueError("there is no route to a hex that is out of reach")
            hex = self.start if way == FROM_START else hex - STEPS[way - 1]
        entered.reverse()
        return entered


class MoveCosts:
    def __init__(self, land: HexMap) -> None:
        self.land: Final = land
        self.streams: Final = land.border(STREAM)
        self.roads: Final = [0] * land.size
        for kind in ROADS:
            sides = land.route(kind)
            for hex in land.hexes:
                self.roads[hex] |= sides[hex]
        self._reaches: Final[dict[MoveType, dict[int, Reach]]] = {}
        self._remembered = 0
        self._numbers: Final = numbering(land)
        # Compiled code makes a new object of each int that it lists. The lists that are kept share these.
        self._boxed: Final[list[Any]] = list(range(land.size))
        self._exits: Final[dict[MoveType, list[list[int]]]] = {}
        self._to_go: Final[dict[int, int]] = {}

    def along_road(self, start: int, end: int) -> bool:
        """True if a Trail, Road or Highway runs from one hex straight into the next."""
        return self.roads[start] >> direction_of(start, end) & 1 == 1

    def crosses_stream(self, start: int, end: int) -> bool:
        return self.streams[start] >> direction_of(start, end) & 1 == 1

    def cost(self, move_type: MoveType, start: int, end: int) -> int:
        """The Speed that it takes to enter a neighbouring hex, or BARRED."""
        if move_type is HOVER or move_type is AIRFOIL or self.along_road(start, end):
            return 1
        cost = entry_cost(move_type, self.land.terrain[end])
        if cost == BARRED:
            return BARRED
        cost += climb_cost(move_type, self.land.level[end] - self.land.level[start])
        return cost + (stream_cost(move_type) if self.crosses_stream(start, end) else 0)

    def reach(self, move_type: MoveType, start: int, speed: int, *, special: bool = False) -> Reach:
        """`special` is true while Wheeled may still earn the road bonus, or Infantry have their one hex."""
        if self._remembered > MOST_REMEMBERED:
            self._reaches.clear()
            self._remembered = 0
        if move_type is AIRFOIL:  # it pays what Hover does, so they share their searches
            move_type = HOVER
        known = self._reaches.get(move_type)
        if known is None:
            known = self._reaches[move_type] = {}
        key = (speed * self.land.size + start) * 2 + int(special)
        found = known.get(key)
        if found is None:
            found = known[key] = self.search(move_type, start, speed)
            if special and move_type is WHEELED:
                roads = found.by_road = self.search(move_type, start, speed + 1, roads_only=True)
                for hex in roads.hexes:
                    found.add(hex, roads.cost(hex))
            elif special and move_type is FOOT:
                for hex in self.land.neighbours[start]:
                    found.add(hex, speed)
            self._remembered += len(self.land.hexes) // 50 + 4 + len(found.hexes) // 3
        return found

    def search(self, move_type: MoveType, start: int, speed: int, *, roads_only: bool = False) -> Reach:
        """Dijkstra's search, with a bucket for each cost."""
        numbers, exits = self._numbers, self._exit_costs(move_type)
        found = Reach(start, self.land, numbers, self._boxed)
        least = [min(speed + 1, BARRED)] * len(exits)  # both by the hexes' numbers
        ways = bytearray(len(exits))
        least[numbers[start]] = 0
        buckets: list[list[int]] = [[start]]
        spent = 0
        while spent < len(buckets):
            for hex in buckets[spent]:
                number = numbers[hex]
                if least[number] != spent:
                    continue
                if hex != start:
                    found.enter(hex, spent, ways[number])
                if spent == speed:
                    continue
                neighbours, costs = self.land.neighbours[hex], exits[number]
                for side in range(len(neighbours)):
                    onward, total = neighbours[side], spent + costs[side]
                    beyond = numbers[onward]
                    if total < least[beyond] and (not roads_only or self.along_road(hex, onward)):
                        least[beyond] = total
                        ways[beyond] = direction_of(hex, onward) + 1
                        while len(buckets) <= total:
                            buckets.append([])
                        buckets[total].append(onward)
            spent += 1
        return found

    def _exit_costs(self, move_type: MoveType) -> list[list[int]]:
        """For each hex, the cost of entering each of its neighbours."""
        found = self._exits.get(move_type)
        if found is None:
            found = self._exits[move_type] = [
                [self.cost(move_type, hex, onward) for onward in self.land.neighbours[hex]]
                for hex in self.land.hexes
            ]
        return found

    def landings(self, reach: Reach, origin: int, away: int, speed: int) -> list[int]:
        """The hexes of an Airfoil's reach that are `away` from its origin, or leave it `speed` enough."""
        key = (origin * BARRED + away) * 2 + int(speed > 0)
        found = reach.landings.get(key)
        if found is None:
            found = []
            for hex in reach.hexes:
                short = away - distance(origin, hex)
                left = speed - distance(reach.start, hex)
                if short <= 0 or (short <= left and self.to_go(origin, away, hex) <= left):
                    found.append(self._boxed[hex])
            reach.landings[key] = found
            self._remembered += len(found) // 8 + 1
        return found

    def least_flight(self, origin: int, speed: int) -> int:
        """How far from `origin` an Airfoil must end: half its Speed, or as far as the map allows."""
        away = (speed + 1) // 2
        while away > 0 and self.to_go(origin, away, origin) == BARRED:
            away -= 1
        return away

    def to_go(self, origin: int, away: int, hex: int) -> int:
        """The hexes that an Airfoil in `hex` must yet fly to be `away` from its origin."""
        short = away - distance(origin, hex)
        if short <= 0:
            return 0
        for step in STEPS:  # straight out, unless the map's edge is in the way
            end = hex + step * short
            if self.land.contains(end) and distance(origin, end) == away:
                return short
        key = (away * self.land.size + origin) * self.land.size + hex
        found = self._to_go.get(key)
        if found is None:
            found = BARRED
            for end in ring(origin, away):
                if self.land.contains(end):
                    found = min(found, distance(hex, end))
            if len(self._to_go) >= MOST_REMEMBERED:
                self._to_go.clear()
            self._to_go[key] = found
        return found


def entry_cost(move_type: MoveType, terrain: str) -> int:
    row = TERRAIN[terrain]
    if move_type is WHEELED or move_type is TRACKED:
        return row.vehicle_cost or BARRED
    return row.frame_cost if move_type is BATTLEFRAME else 1


def climb_cost(move_type: MoveType, levels: int) -> int:
    return max(0, levels) * (2 if move_type is WHEELED else 1)


def stream_cost(move_type: MoveType) -> int:
    return 2 if move_type is WHEELED else 1 if move_type is TRACKED else 0
