"""Line of sight, and the effects of terrain on combat."""

from typing import Final

from hardpoint.games.fire_and_steel.play.model.terrain import CRESTLINE, INFANTRY_COVER, TERRAIN, numbering
from hardpoint.geometry.hex_lines import Line, line
from hardpoint.geometry.hex_map import HexMap
from hardpoint.geometry.hexes import direction_of, distance

# What is remembered of a line is one byte.
UNKNOWN: Final = 0
BLOCKED: Final = 1
OPEN: Final = 2  # plus its cover
MOST_REMEMBERED: Final = 32_000_000  # a 99 by 99 map has far more lines than are worth keeping


class Sight:
    """The lines of one map. `air` is true if either end of a line is an Airfoil."""

    def __init__(self, land: HexMap) -> None:
        self.land: Final = land
        self.crests: Final = land.border(CRESTLINE)
        # A hex off the map blocks, so that along the edge the hex on the map decides.
        self._ground_screens: Final[list[int | None]] = [None] * land.size
        self._air_screens: Final[list[int | None]] = [None] * land.size
        self._covers: Final = bytearray(land.size)
        for hex in land.hexes:
            terrain = TERRAIN[land.terrain[hex]]
            self._covers[hex] = terrain.cover
            self._ground_screens[hex] = None if terrain.blocks else terrain.cover
            self._air_screens[hex] = None if terrain.blocks_air else 0
        self._numbers: Final = numbering(land)
        self._unasked: Final = bytearray()
        self._known = [self._unasked] * (4 * len(land.hexes))  # by start and kind of line, then by end
        self._remembered = 0

    def cover(self, start: int, end: int, air: bool, infantry: bool, *, jump: bool = False) -> int | None:
        """What terrain adds to the Silhouette of a target in `end`. None if the line is blocked."""
        known = self._recall(start, end, air, jump)
        if known == BLOCKED:
            return None
        if air or (jump and distance(start, end) == 1):
            return known - OPEN
        return known - OPEN + self.cover_in(end, infantry=infantry)

    def _recall(self, start: int, end: int, air: bool, jump: bool) -> int:
        """`between` as a byte, worked out once for each line."""
        kind = self._numbers[start] * 4 + (2 if air else 0) + (1 if jump else 0)
        ends = self._known[kind]
        if ends is self._unasked:
            self._remembered += len(self.land.hexes)
            if self._remembered > MOST_REMEMBERED:
                self._known = [self._unasked] * len(self._known)
                self._remembered = 0
            ends = self._known[kind] = bytearray(len(self.land.hexes))
        number = self._numbers[end]
        if ends[number] == UNKNOWN:
            found = self.between(start, end, air=air, jump=jump)
            ends[number] = BLOCKED if found is None else OPEN + found
        return ends[number]

    def cover_in(self, hex: int, *, infantry: bool) -> int:
        """The cover of the hex that a target stands in."""
        cover = self._covers[hex]
        return INFANTRY_COVER if cover and infantry else cover

    def between(self, start: int, end: int, *, air: bool = False, jump: bool = False) -> int | None:
        """The cover of the hexes that intervene, or None if they block. A Powerjump clears the first."""
        thread = line(start, end)
        height = max(self.land.level[start], self.land.level[end])
        forests = 0
        for i in range(1 if jump else 0, len(thread.left)):
            left = self.screen(start + thread.left[i], height, air)
            right = self.screen(start + thread.right[i], height, air)
            kinder = right if left is None else left if right is None else min(left, right)
            if kinder is None:
                return None
            forests += kinder
        return None if self._behind_crestline(start, end, thread) else forests

    def screen(self, hex: int, height: int, air: bool) -> int | None:
        """What one intervening hex does to a line whose higher end is at `height`."""
        if air:
            return self._air_screens[hex]
        return None if self.land.level[hex] > height else self._ground_screens[hex]

    def _behind_crestline(self, start: int, end: int, thread: Line) -> bool:
        """Where the line meets a corner or runs along a side, both ways round must cross a Crestline."""
        left, right = thread.left_walk, thread.right_walk
        if not self._crosses(start, end, left, 0, len(left) - 1):
            return False
        i = j = 0
        while i < len(left) - 1:
            next_i = i + (1 if left[i + 1] in right else 2)
            next_j = j + (1 if right[j + 1] in left else 2)
            if self._crosses(start, end, left, i, next_i) and self._crosses(start, end, right, j, next_j):
                return True
            i, j = next_i, next_j
        return False

    def _crosses(self, start: int, end: int, walk: list[int], first: int, last: int) -> bool:
        for i in range(first, last):
            near, far = start + walk[i], start + walk[i + 1]
            sides = self.crests[near]
            if sides and near != start and far != end and sides >> direction_of(near, far) & 1:
                return True
        return False
