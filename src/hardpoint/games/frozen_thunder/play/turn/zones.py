"""Deployment zones, and the edges of the map."""

from enum import StrEnum
from typing import Final

from hardpoint.geometry.hex_map import HexMap
from hardpoint.geometry.hexes import STEPS, at, column_of, disc, row_of

DEPTH: Final = 3


class Edge(StrEnum):
    """Each is also the name of the zone that lies all along it."""

    NORTH = "north-edge"
    EAST = "east-edge"
    SOUTH = "south-edge"
    WEST = "west-edge"


# Each named point, in halves of the map's width and height.
POINTS: Final = {
    "north": (1, 0), "north-east": (2, 0), "east": (2, 1), "south-east": (2, 2), "south": (1, 2),
    "south-west": (0, 2), "west": (0, 1), "north-west": (0, 0), "centre": (1, 1),
}  # fmt: skip
WHOLE_EDGES: Final = [edge.value for edge in Edge]


class Zone:
    """`across` and `down` place it on the map, as in POINTS."""

    def __init__(self, name: str, hexes: list[int], anchor: int, across: int, down: int) -> None:
        self.name = name
        self.hexes = hexes
        self.holds = set(hexes)
        self._rim: list[int] | None = None
        self.anchor = anchor
        self.across = across
        self.down = down
        self.central = across == 1 and down == 1
        self.edge: Edge | None = None  # a corner has none: only its own hexes are a way home
        if across == 1 and down != 1:
            self.edge = Edge.NORTH if down == 0 else Edge.SOUTH
        elif down == 1 and across != 1:
            self.edge = Edge.WEST if across == 0 else Edge.EAST

    def rim(self, chart: HexMap) -> list[int]:
        """Its hexes on the edge of its map."""
        if self._rim is None:
            self._rim = [hex for hex in self.hexes if len(chart.neighbours[hex]) < 6]
        return self._rim

    def scattered(self, hex: int, offset: int) -> int:
        """A flyer strays along a line across its direction of entry."""
        if self.across == 1:
            return at(column_of(hex) + offset, row_of(hex))
        if self.down == 1:
            return at(column_of(hex), row_of(hex) + offset)
        return hex + offset * STEPS[1 if self.across == self.down else 2]


def point(chart: HexMap, across: int, down: int) -> int:
    return chart.at(
        min(chart.columns * across // 2, chart.columns - 1), min(chart.rows * down // 2, chart.rows - 1)
    )


def around(chart: HexMap, name: str, across: int, down: int) -> Zone:
    anchor = point(chart, across, down)
    return Zone(name, [hex for hex in disc(anchor, DEPTH) if chart.on[hex]], anchor, across, down)


def named_zone(chart: HexMap, name: str) -> Zone:
    """One of POINTS or WHOLE_EDGES."""
    across, down = POINTS[name.removesuffix("-edge")]
    if name in POINTS:
        return around(chart, name, across, down)
    anchor = point(chart, across, down)
    if across == 1:
        hexes = [hex for hex in chart.hexes if abs(row_of(hex) - row_of(anchor)) <= DEPTH]
    else:
        hexes = [hex for hex in chart.hexes if abs(column_of(hex) - column_of(anchor)) <= DEPTH]
    return Zone(name, hexes, anchor, across, down)


def drawn_zone(chart: HexMap, name: str, hexes: list[int]) -> Zone:
    """A zone of any shape. It counts as lying in the ninth of the map that holds its middle."""
    column = sum([chart.column_of(hex) for hex in hexes]) // len(hexes)
    row = sum([row_of(hex) for hex in hexes]) // len(hexes)
    return Zone(name, hexes, chart.at(column, row), 3 * column // chart.columns, 3 * row // chart.rows)


def opposite_zone(chart: HexMap, zone: Zone) -> Zone:
    if zone.name in WHOLE_EDGES:
        return named_zone(chart, WHOLE_EDGES[(WHOLE_EDGES.index(zone.name) + 2) % 4])
    return around(chart, "the far side", 2 - zone.across, 2 - zone.down)


def edge_crossed(chart: HexMap, outside: int) -> Edge:
    """The edge beyond which a hex just off the map lies."""
    if row_of(outside) < 0:
        return Edge.NORTH
    if row_of(outside) >= chart.rows:
        return Edge.SOUTH
    return Edge.WEST if chart.column_of(outside) < 0 else Edge.EAST
