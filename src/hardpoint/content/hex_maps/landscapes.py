"""Seeded terrain (house). A game gives the recipe, in its own words for the ground."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random
from typing import NamedTuple

from hardpoint.geometry.hex_lines import shortest_walk
from hardpoint.geometry.hex_map import HexMap
from hardpoint.geometry.hexes import distance, neighbour, row_of


class Patches(NamedTuple):
    terrain: str
    share: int  # of the map, in hundredths
    size: int  # of a usual patch
    beside: str = ""  # what it likes to lie beside


@dataclass(frozen=True)
class Recipe:
    name: str
    patches: Sequence[Patches]
    hexes_to_a_hill: int = 200
    towns: Collection[str] = ("town", "city")  # roads join them
    river: bool = False  # from north to south, through hexes
    stream: bool = False  # likewise, along their sides


def generate(ground: HexMap, recipe: Recipe, seed: int, keep_clear: Collection[int] = ()) -> HexMap:
    """Fills a bare map. Its hills have no cliffs, and `keep_clear` stays open and level."""
    land = _Landscaper(ground, seed, keep_clear)
    if recipe.river:
        land.lay_river()
    if recipe.stream:
        land.lay_stream()
    towns = []
    for terrain, share, size, beside in recipe.patches:
        middles = land.cover(terrain, round(len(ground.hexes) * share / 100), size, beside)
        towns += middles if terrain in recipe.towns else []
    for _ in range(len(ground.hexes) // recipe.hexes_to_a_hill):
        land.raise_hill()
    land.join(towns)
    return ground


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

    def meander(self) -> list[int]:
        """A hex in each row, starting in the middle third. The valley stays open and level."""
        ground, course = self.ground, []
        column = ground.columns * (1 + self.chance()) / 3
        drift = 0.0
        for row in range(ground.rows):
            drift = 0.6 * drift + 1.8 * (self.chance() - 0.5)
            column = max(0, min(max(column + drift, 1), ground.columns - 2))
            course.append(ground.at(int(column), row))
        self.kept.update(course)
        self.free -= self.kept
        return course

    def lay_river(self) -> None:
        course = self.meander()
        for start, end in pairwise([*course[:-1:2], course[-1]]):
            self.ground.add_route("river", [self.ground.nearest(hex) for hex in shortest_walk(start, end)])

    def lay_stream(self) -> None:
        ground, course = self.ground, self.meander()
        west = {hex for hex in ground.hexes if hex <= course[row_of(hex)]}  # in one row, ints run eastwards
        for hex in sorted(west):
            for side in range(6):
                if ground.on[beyond := neighbour(hex, side)] and beyond not in west:
                    ground.add_border("stream", hex, side)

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
