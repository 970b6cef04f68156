"""What it costs each Move Type to cross a map."""

from typing import Final

from hardpoint.games.fire_and_steel.play.counters import AIRFOIL, FOOT, HOVER, TRACKED, WALKER, WHEELED
from hardpoint.games.fire_and_steel.play.terrain import DENSE_FOREST, LIGHT_FOREST, ROADS, STREAM
from hardpoint.geometry.hex_map import HexMap
from hardpoint.geometry.hexes import direction_of, distance, ring

BARRED: Final = 1000
ANY_SPEED: Final = BARRED - 1
MOST_REMEMBERED: Final = 400_000  # hexes, over all the searches that are kept


class Reach:
    """Where a unit can get to, cheapest first, and by what route. It is shared, so change nothing."""

    def __init__(self, start: int) -> None:
        self.start: Final = start
        self.hexes: Final[list[int]] = []
        self.cost: Final[dict[int, int]] = {start: 0}
        self.before: Final[dict[int, int]] = {}
        self.landings: Final[dict[int, list[int]]] = {}
        self.by_road: Reach | None = None  # routes that keep the Wheeled road bonus

    def route(self, hex: int) -> list[int]:
        """The hexes entered on the way, this one last."""
        roads = self.by_road
        if roads is not None and roads.cost.get(hex, BARRED) <= self.cost[hex]:
            return roads.route(hex)
        entered: list[int] = []
        while hex != self.start:
            entered.append(hex)
            hex = self.before[hex]
        entered.reverse()
        return entered


class Going:
    def __init__(self, land: HexMap) -> None:
        self.land: Final = land
        self.streams: Final = land.border(STREAM)
        self.roads: Final = [0] * land.size
        for kind in ROADS:
            sides = land.route(kind)
            for hex in land.hexes:
                self.roads[hex] |= sides[hex]
        self._reaches: Final[dict[str, dict[int, Reach]]] = {}
        self._remembered = 0
        self._numbers: Final = [0] * land.size  # each hex's place in `land.hexes`, for compact tables
        for number, hex in enumerate(land.hexes):
            self._numbers[hex] = number
        self._exits: Final[dict[str, list[list[int]]]] = {}
        self._to_go: Final[dict[int, int]] = {}

    def along_road(self, start: int, end: int) -> bool:
        """True if a Trail, Road or Highway runs from one hex straight into the next."""
        return self.roads[start] >> direction_of(start, end) & 1 == 1

    def crosses_stream(self, start: int, end: int) -> bool:
        return self.streams[start] >> direction_of(start, end) & 1 == 1

    def cost(self, move_type: str, start: int, end: int) -> int:
        """The Speed that it takes to enter a neighbouring hex, or BARRED."""
        if move_type in (HOVER, AIRFOIL) or self.along_road(start, end):
            return 1
        cost = entry_cost(move_type, self.land.terrain[end])
        if cost == BARRED:
            return BARRED
        cost += climb_cost(move_type, self.land.level[end] - self.land.level[start])
        return cost + (stream_cost(move_type) if self.crosses_stream(start, end) else 0)

    def reach(self, move_type: str, start: int, speed: int, special: bool) -> Reach:
        """`special` is true while Wheeled may still earn the road bonus, or Infantry have their one hex."""
        if self._remembered > MOST_REMEMBERED:
            self._reaches.clear()
            self._remembered = 0
        known = self._reaches.get(move_type)
        if known is None:
            known = self._reaches[move_type] = {}
        key = (speed * self.land.size + start) * 2 + int(special)
        found = known.get(key)
        if found is None:
            found = known[key] = self.search(move_type, start, speed, False)
            if special and move_type == WHEELED:
                roads = found.by_road = self.search(move_type, start, speed + 1, True)
                for hex in roads.hexes:
                    _add(found, hex, roads.cost[hex], start)
            elif special and move_type == FOOT:
                for hex in self.land.neighbours[start]:
                    _add(found, hex, speed, start)
            self._remembered += len(found.cost)
        return found

    def search(self, move_type: str, start: int, speed: int, roads_only: bool) -> Reach:
        """Dijkstra's search, with a bucket for each cost."""
        found = Reach(start)
        numbers, exits = self._numbers, self._exit_costs(move_type)
        least = [min(speed + 1, BARRED)] * len(exits)
        before = [start] * len(exits)
        least[numbers[start]] = 0
        buckets: list[list[int]] = [[start]]
        spent = 0
        while spent < len(buckets):
            for hex in buckets[spent]:
                number = numbers[hex]
                if least[number] != spent:
                    continue
                if hex != start:
                    _add(found, hex, spent, before[number])
                if spent == speed:
                    continue
                neighbours, costs = self.land.neighbours[hex], exits[number]
                for side in range(len(neighbours)):
                    onward, total = neighbours[side], spent + costs[side]
                    if total < least[numbers[onward]] and (not roads_only or self.along_road(hex, onward)):
                        least[numbers[onward]] = total
                        before[numbers[onward]] = hex
                        while len(buckets) <= total:
                            buckets.append([])
                        buckets[total].append(onward)
            spent += 1
        return found

    def _exit_costs(self, move_type: str) -> list[list[int]]:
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
            found = reach.landings[key] = [
                hex
                for hex in reach.hexes
                if distance(origin, hex) >= away
                or (speed > 0 and self.to_go(origin, away, hex) <= speed - distance(reach.start, hex))
            ]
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
        if distance(origin, hex) >= away:
            return 0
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


def entry_cost(move_type: str, terrain: str) -> int:
    if terrain == DENSE_FOREST:
        return 2 if move_type == WALKER else 1 if move_type == FOOT else BARRED
    if terrain == LIGHT_FOREST:
        return 1 if move_type in (WALKER, FOOT) else 2
    return 1


def climb_cost(move_type: str, levels: int) -> int:
    return max(0, levels) * (2 if move_type == WHEELED else 1)


def stream_cost(move_type: str) -> int:
    return 2 if move_type == WHEELED else 1 if move_type == TRACKED else 0


def _add(reach: Reach, hex: int, cost: int, before: int) -> None:
    if hex not in reach.cost:
        reach.hexes.append(hex)
        reach.cost[hex] = cost
        reach.before[hex] = before
