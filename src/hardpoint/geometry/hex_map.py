"""A rectangle of hexes and what lies on it. Each game gives the names their meaning."""

from typing import Final

from hardpoint.geometry.hexes import STEPS, at, column_of, direction_of, opposite, row_of, table_size


class HexMap:
    """Built once and then shared by every battle on it.

    The lists are indexed by hex, and reach `hexes.MARGIN` beyond the edge, where the terrain is "".
    A map whose first column is a low one starts at column 02, so find its hexes with `at` or in `hexes`.

    A route, such as a road, runs from centre to centre. A border, such as a stream, lies along hex sides.
    For each kind, bit d of a hex's entry is set if the route leaves by side d, or the border lies on it.
    """

    def __init__(self, name: str, columns: int, rows: int, terrain: str, first_column: int = 0) -> None:
        self.name: Final = name
        self.columns: Final = columns
        self.rows: Final = rows
        self.first_column: Final = first_column
        self.size: Final = table_size(first_column + columns)
        self.hexes: Final[list[int]] = [
            at(first_column + column, row) for column in range(columns) for row in range(rows)
        ]
        self.on: Final[list[bool]] = [False] * self.size
        self.terrain: Final[list[str]] = [""] * self.size
        self.level: Final[list[int]] = [0] * self.size
        self.routes: Final[dict[str, list[int]]] = {}
        self.borders: Final[dict[str, list[int]]] = {}
        self.zones: Final[dict[str, list[int]]] = {}
        for hex in self.hexes:
            self.on[hex] = True
            self.terrain[hex] = terrain
        no_hexes: list[int] = []
        self.neighbours: Final[list[list[int]]] = [no_hexes] * self.size  # those on the map
        for hex in self.hexes:
            self.neighbours[hex] = [hex + step for step in STEPS if self.on[hex + step]]

    def contains(self, hex: int) -> bool:
        """Like `on[hex]`, but for any int at all."""
        return 0 <= hex < self.size and self.on[hex]

    def at(self, column: int, row: int) -> int:
        """Counting from 0 at the map's own north-west corner."""
        return at(self.first_column + column, row)

    def column_of(self, hex: int) -> int:
        return column_of(hex) - self.first_column

    def nearest(self, hex: int) -> int:
        """The hex itself, or the edge hex in its row or column."""
        column = min(max(self.column_of(hex), 0), self.columns - 1)
        return self.at(column, min(max(row_of(hex), 0), self.rows - 1))

    def route(self, kind: str) -> list[int]:
        """The sides by which this kind of route leaves each hex."""
        return self.routes.get(kind) or [0] * self.size

    def border(self, kind: str) -> list[int]:
        """The sides of each hex on which this kind of border lies."""
        return self.borders.get(kind) or [0] * self.size

    def courses(self, kind: str) -> list[list[int]]:
        """A kind of route as walks from one end or junction to the next, and then its closed loops."""
        sides = self.route(kind)
        left = list(sides)
        walks: list[list[int]] = []
        for start in [hex for hex in self.hexes if sides[hex].bit_count() != 2] + self.hexes:
            while left[start]:
                walk = [start]
                hex = start
                while left[hex] and (len(walk) == 1 or sides[hex].bit_count() == 2):
                    side = left[hex].bit_length() - 1
                    left[hex] ^= 1 << side
                    hex += STEPS[side]
                    left[hex] ^= 1 << opposite(side)
                    walk.append(hex)
                walks.append(walk)
        return walks

    def border_sides(self, kind: str) -> list[tuple[int, int]]:
        """Each hex side with this kind of border, once, as a hex on the map and a direction."""
        sides = self.border(kind)
        return [
            (hex, side)
            for hex in self.hexes
            for side in range(6)
            if sides[hex] >> side & 1 and (STEPS[side] > 0 or not self.on[hex + STEPS[side]])
        ]

    def add_route(self, kind: str, walk: list[int]) -> None:
        """Each hex of the walk is next to the one before."""
        sides = self.routes[kind] = self.route(kind)
        for i in range(1, len(walk)):
            _mark(sides, walk[i - 1], direction_of(walk[i - 1], walk[i]))

    def add_border(self, kind: str, hex: int, side: int) -> None:
        sides = self.borders[kind] = self.border(kind)
        _mark(sides, hex, side)


def _mark(sides: list[int], hex: int, side: int) -> None:
    if side < 0:
        raise ValueError("a route goes from neighbour to neighbour")
    sides[hex] |= 1 << side
    sides[hex + STEPS[side]] |= 1 << opposite(side)
