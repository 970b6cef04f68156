"""Line of sight, and the effects of terrain on combat."""

from __future__ import annotations

from typing import Final

from hardpoint.games.fire_and_steel.play.model.terrain import CRESTLINE, INFANTRY_COVER, TERRAIN, numbering
from hardpoint.geometry.hex_lines import Line, line
from hardpoint.geometry.hex_map import HexMap
from hardpoint.geometry.hexes import direction_of, distance

BLOCKED: Final = -1  # in place of a line's cover
# What is remembered of a line is one byte: its cover plus KNOWN.
UNKNOWN: Final = 0
KNOWN: Final = 2
MOST_REMEMBERED: Final = 32_000_000  # a 99 by 99 map has far more lines than are worth keeping


class Vantage:
    """The lines of one kind from one hex, each worked out once. But for a Powerjump's, they run both ways."""

    def __init__(self, sight: Sight, hex: int, air: bool, jump: bool) -> None:
        self._sight: Final = sight
        self._hex: Final = hex
        self._air: Final = air
        self._jump: Final = jump
        self.known: Final = bytearray(len(sight.land.hexes))

    def between(self, end: int, number: int) -> int:
        """The cover of the hexes that intervene, or BLOCKED. `number` is the end's, from `Sight.numbers`."""
        known = self.known[number]
        return (self._trace(end, number) if known == UNKNOWN else known) - KNOWN

    def _trace(self, end: int, number: int) -> int:
        sight = self._sight
        known = UNKNOWN if self._jump else sight.recalled(end, self._hex, self._air)
        if known == UNKNOWN:
            found = sight.between(self._hex, end, air=self._air, jump=self._jump)
            known = KNOWN + (BLOCKED if found is None else found)
        self.known[number] = known
        return known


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
        self.numbers: Final = numbering(land)
        self._vantages: list[Vantage | None] = [None] * (4 * len(land.hexes))  # by hex and kind of line
        self._remembered = 0

    def cover(self, start: int, end: int, air: bool, infantry: bool, *, jump: bool = False) -> int | None:
        """What terrain adds to the Silhouette of a target in `end`. None if the line is blocked."""
        between = self.vantage(start, air, jump).between(end, self.numbers[end])
        if between == BLOCKED:
            return None
        if air or (jump and distance(start, end) == 1):
            return between
        return between + self.cover_in(end, infantry=infantry)

    def vantage(self, hex: int, air: bool, jump: bool) -> Vantage:
        place = self._place(hex, air, jump)
        found = self._vantages[place]
        if found is None:
            self._remembered += len(self.land.hexes)
            if self._remembered > MOST_REMEMBERED:
                self._vantages = [None] * len(self._vantages)
                self._remembered = 0
            found = self._vantages[place] = Vantage(self, hex, air, jump)
        return found

    def recalled(self, start: int, end: int, air: bool) -> int:
        """The byte that is remembered of a line."""
        vantage = self._vantages[self._place(start, air, jump=False)]
        return UNKNOWN if vantage is None else vantage.known[self.numbers[end]]

    def _place(self, hex: int, air: bool, jump: bool) -> int:
        return self.numbers[hex] * 4 + (2 if air else 0) + (1 if jump else 0)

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
            kinder = self.screen(start + thread.left[i], height, air)
            if thread.right is not thread.left:
                right = self.screen(start + thread.right[i], height, air)
                kinder = right if kinder is None else kinder if right is None else min(kinder, right)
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
            near = start + walk[i]
            sides = self.crests[near]
            if sides and near != start:
                far = start + walk[i + 1]
                if far != end and sides >> direction_of(near, far) & 1:
                    return True
        return False
