"""Line of sight, and the effects of terrain on combat."""

from typing import Final

from hardpoint.games.fire_and_steel.play.model.terrain import (
    CITY,
    CRESTLINE,
    DENSE_FOREST,
    LIGHT_FOREST,
    TOWN,
    numbering,
)
from hardpoint.geometry.hex_lines import Line, line
from hardpoint.geometry.hex_map import HexMap
from hardpoint.geometry.hexes import direction_of, distance

SHELTER: Final = {DENSE_FOREST: 2, CITY: 2, LIGHT_FOREST: 1, TOWN: 1}  # Infantry get 2 from any of them
BLOCKED: Final = -1
UNKNOWN: Final = 0
BIAS: Final = 2  # what is remembered of a line is a byte: its forests or BLOCKED, plus this
MOST_REMEMBERED: Final = 32_000_000  # a 99 by 99 map has far more lines than are worth keeping


class Sight:
    """The lines of one map. `air` is true if either end of a line is an Airfoil."""

    def __init__(self, land: HexMap) -> None:
        self.land: Final = land
        self.crests: Final = land.border(CRESTLINE)
        self._ground_screens: Final = [BLOCKED] * land.size  # along the edge, the hex on the map decides
        self._air_screens: Final = [BLOCKED] * land.size
        self._shelters: Final = bytearray(land.size)
        for hex in land.hexes:
            terrain = land.terrain[hex]
            self._shelters[hex] = SHELTER.get(terrain, 0)
            if terrain != CITY:
                self._air_screens[hex] = 0
            if terrain not in (DENSE_FOREST, TOWN, CITY):
                self._ground_screens[hex] = 1 if terrain == LIGHT_FOREST else 0
        self._numbers: Final = numbering(land)
        self._unasked: Final = bytearray()
        self._known = [self._unasked] * (4 * len(land.hexes))  # by start and kind of line, then by end
        self._remembered = 0

    def cover(self, start: int, end: int, air: bool, jump: bool, infantry: bool) -> int:
        """What terrain adds to the Silhouette of a target in `end`, or BLOCKED."""
        found = self._recall(start, end, air, jump)
        if found != BLOCKED and not air and not (jump and distance(start, end) == 1):
            found += self.shelter(end, infantry)
        return found

    def _recall(self, start: int, end: int, air: bool, jump: bool) -> int:
        """`between`, worked out once for each line."""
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
            ends[number] = self.between(start, end, air, jump) + BIAS
        return ends[number] - BIAS

    def shelter(self, hex: int, infantry: bool) -> int:
        """The cover of the hex that a target stands in."""
        shelter = self._shelters[hex]
        return 2 if shelter and infantry else shelter

    def between(self, start: int, end: int, air: bool, jump: bool) -> int:
        """How many hexes of Light Forest intervene, or BLOCKED. A Powerjump clears the first hex."""
        thread = line(start, end)
        height = max(self.land.level[start], self.land.level[end])
        forests = 0
        for i in range(1 if jump else 0, len(thread.left)):
            left = self.screen(start + thread.left[i], height, air)
            right = self.screen(start + thread.right[i], height, air)
            if left == BLOCKED and right == BLOCKED:
                return BLOCKED
            forests += right if left == BLOCKED else left if right == BLOCKED else min(left, right)
        return BLOCKED if self._behind_crestline(start, end, thread) else forests

    def screen(self, hex: int, height: int, air: bool) -> int:
        """What one intervening hex does to a line whose higher end is at `height`."""
        if air:
            return self._air_screens[hex]
        return BLOCKED if self.land.level[hex] > height else self._ground_screens[hex]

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
