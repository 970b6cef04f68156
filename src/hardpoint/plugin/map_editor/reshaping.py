"""Resizing, flipping and mirroring a whole map.

A point counts half columns to the east, and quarter hexes to the south, from the north-west corner.
So hexes and the middles of their sides are all whole points, and one function moves ground and lines alike.
"""

from collections.abc import Callable
from typing import Literal

from hardpoint.base.errors import InputError
from hardpoint.content.hex_maps.spec import check_size, place
from hardpoint.geometry import hexes
from hardpoint.geometry.hex_map import HexMap

Point = tuple[int, int]
Axis = Literal["west-east", "north-south", "half-turn"]

_SIDES = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))


def resized(ground: HexMap, plain: str, north: int, east: int, south: int, west: int) -> HexMap:
    """Each edge gains that many hexes, or loses them. A low column stays low, whichever comes first."""
    columns, rows = ground.columns + west + east, ground.rows + north + south
    if columns < 1 or rows < 1:
        raise InputError("That would leave no hexes.")
    new = _bare(columns, rows, plain, (ground.first_column + west) % 2)
    return _copied(ground, new, lambda x, y: (x - 2 * west, y - 4 * north))


def flipped(ground: HexMap, plain: str, axis: Axis) -> HexMap:
    """Nothing is lost: where it must, the first column changes from high to low or back."""
    across, down = axis != "north-south", axis != "west-east"
    first = (ground.first_column + down + across * (ground.columns - 1)) % 2
    east, south = 2 * (ground.columns - 1), 4 * ground.rows - 2
    new = _bare(ground.columns, ground.rows, plain, first)
    return _copied(ground, new, lambda x, y: (east - x if across else x, south - y if down else y))


def mirrored(ground: HexMap, plain: str, axis: Axis) -> HexMap:
    """The west half, or the north, replaces the other. An edge hex that has no twin stays as it is."""
    even = ground.columns % 2 == 0
    east = 2 * (ground.columns - 1 - (even and axis == "west-east"))
    south = 4 * (ground.rows - 1) + 2 * (even and axis == "half-turn")
    points = {_point(ground, hex, side) for hex in ground.hexes for side in (None, *range(6))}

    def source(x: int, y: int) -> Point:
        twin = (x if axis == "north-south" else east - x, y if axis == "west-east" else south - y)
        return min((x, y), twin) if twin in points else (x, y)

    return _copied(ground, _bare(ground.columns, ground.rows, plain, ground.first_column), source)


def _bare(columns: int, rows: int, plain: str, first_column: int) -> HexMap:
    with place("The new map, whose first column is a low one" if first_column else "The new map"):
        check_size(columns, rows, first_column)
    return HexMap("", columns, rows, plain, first_column)


def _point(ground: HexMap, hex: int, side: int | None = None) -> Point:
    dx, dy = (0, 0) if side is None else _SIDES[side]
    return 2 * ground.column_of(hex) + dx, 4 * hexes.row_of(hex) + 2 * (hexes.column_of(hex) % 2) + dy


def _copied(old: HexMap, new: HexMap, source: Callable[[int, int], Point]) -> HexMap:
    """`source` says where on the old map each point of the new one comes from."""
    olds = {_point(old, hex): hex for hex in old.hexes}
    points = {hex: _point(new, hex) for hex in new.hexes}
    came_from = {hex: olds[at] for hex, point in points.items() if (at := source(*point)) in olds}
    for hex, was in came_from.items():
        new.terrain[hex], new.level[hex] = old.terrain[was], old.level[was]
    for name, zone in old.zones.items():
        members = set(zone)
        if kept := [hex for hex, was in came_from.items() if was in members]:
            new.zones[name] = kept
    routes, borders = _lines(old, old.routes), _lines(old, old.borders)
    for hex, (x, y) in points.items() if routes or borders else ():
        for side, (dx, dy) in enumerate(_SIDES):
            at = source(x + dx, y + dy)
            for kind in routes.get(at, ()):
                if new.on[beyond := hexes.neighbour(hex, side)]:
                    new.add_route(kind, [hex, beyond])
            for kind in borders.get(at, ()):
                new.add_border(kind, hex, side)
    return new


def _lines(ground: HexMap, kinds: dict[str, list[int]]) -> dict[Point, list[str]]:
    """The kinds at the middle of each side."""
    found: dict[Point, list[str]] = {}
    for kind, sides in kinds.items():
        for hex in filter(sides.__getitem__, ground.hexes):
            for side in range(6):
                if sides[hex] >> side & 1:
                    found.setdefault(_point(ground, hex, side), []).append(kind)
    return found
