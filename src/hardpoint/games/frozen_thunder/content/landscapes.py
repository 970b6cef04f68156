"""Seeded terrain, for a battle that names no map (house)."""

from collections.abc import Collection
from random import Random

from hardpoint.geometry.hex_lines import shortest_walk
from hardpoint.geometry.hex_map import HexMap
from hardpoint.geometry.hexes import distance

# Each terrain's share of the map in hundredths, the size of a usual patch, and what it likes to lie beside.
PATCHES = (
    ("water", 5, 24, ""),
    ("city", 4, 9, ""),
    ("swamp", 4, 8, "water"),
    ("heavy-woods", 5, 7, ""),
    ("light-woods", 12, 7, "heavy-woods"),
)
HEXES_TO_A_HILL = 200


def generate_map(columns: int, rows: int, seed: int, keep_clear: Collection[int] = ()) -> HexMap:
    """Lakes, towns joined by roads, woods, and hills with no cliffs. `keep_clear` stays open and level."""
    land = _Landscaper(HexMap("Open country", columns, rows, "clear"), seed, keep_clear)
    towns = []
    for terrain, share, size, beside in PATCHES:
        middles = land.cover(terrain, round(columns * rows * share / 100), size, beside)
        towns += middles if terrain == "city" else []
    for _ in range(columns * rows // HEXES_TO_A_HILL):
        land.raise_hill()
    land.join(towns)
    return land.ground


class _Landscaper:
    def __init__(self, ground: HexMap, seed: int, keep_clear: Collection[int]) -> None:
        self.ground = ground
        self.chance = Random(seed).random  # the one method whose results no Python release may change
        self.kept = set(keep_clear)
        self.free = set(ground.hexes) - self.kept

    def pick(self, hexes: list[int]) -> int:
        return hexes[int(self.chance() * len(hexes))]

    def patch(self, start: int, size: int, room: set[int]) -> list[int]:
        """Grows outwards. A hex is listed once for each neighbour taken, which keeps patches compact."""
        taken: list[int] = []
        fringe = [start]
        while fringe and len(taken) < size:
            hex = self.pick(fringe)
            taken.append(hex)
            room.discard(hex)
            fringe = [near for near in fringe + self.ground.neighbours[hex] if near in room]
        return taken

    def cover(self, terrain: str, count: int, size: int, beside: str) -> list[int]:
        """Returns the hex that each patch grew from."""
        ground, starts = self.ground, []
        liked = [
            near for hex in ground.hexes if ground.terrain[hex] == beside for near in ground.neighbours[hex]
        ]
        while count > 0 and self.free:
            liked = [hex for hex in liked if hex in self.free]
            starts.append(self.pick(liked if liked and self.chance() < 0.7 else sorted(self.free)))
            for hex in self.patch(starts[-1], min(count, round(size * (0.5 + self.chance()))), self.free):
                ground.terrain[hex] = terrain
                count -= 1
        return starts

    def raise_hill(self) -> None:
        ground = self.ground
        room = {hex for hex in ground.hexes if ground.terrain[hex] not in ("water", "swamp")} - self.kept
        if not room:
            return
        hill = self.patch(self.pick(sorted(room)), 8 + int(self.chance() * 18), room)
        for hex in hill:
            ground.level[hex] = max(ground.level[hex], 1)
        for hex in hill:
            if all(ground.level[near] for near in ground.neighbours[hex]):
                ground.level[hex] = 2

    def join(self, towns: list[int]) -> None:
        """A road from each town to the nearest earlier one that it can reach without crossing water."""
        ground = self.ground
        for index, town in enumerate(towns):
            for other in sorted(towns[:index], key=lambda other: distance(town, other)):
                walk = [ground.nearest(hex) for hex in shortest_walk(town, other)]
                if all(ground.terrain[hex] != "water" for hex in walk):
                    ground.add_route("road", walk)
                    break
