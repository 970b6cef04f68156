"""Where Tiled draws each tile: which layers show, and into which hex their offsets move it."""

import math
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from hardpoint.base.errors import InputError
from hardpoint.content.hex_maps.tiled_format import Layer, Map, TileSet

Shift = tuple[float, float]  # pixels, to the east and the south

NEAR = 0.35  # of a hex's height. A tile further than this from every hex's centre is in no one hex


class Shown(NamedTuple):
    """A layer, with what it takes from the groups round it."""

    layer: Layer
    offset: Shift
    parallax: tuple[float, float]


def shown_layers(layers: list[Layer], group: Shown | None = None) -> Iterator[Shown]:
    """The bottom one first."""
    (x, y), (across, down) = (group.offset, group.parallax) if group else ((0, 0), (1, 1))
    for layer in layers:
        clear = layer.opacity == 0 or re.fullmatch("#00[0-9a-fA-F]{6}", layer.tintcolor)
        if layer.visible and not clear:
            offset = x + layer.offsetx, y + layer.offsety
            shown = Shown(layer, offset, (across * layer.parallaxx, down * layer.parallaxy))
            yield from shown_layers(layer.layers, shown) if layer.type == "group" else [shown]


def shift_of(tiled: Map, shown: Shown, tile_set: TileSet) -> Shift:
    """A picture hangs from its hex's south-west corner, so a large one needs an offset to centre it."""
    wider = (tile_set.tilewidth or tiled.tilewidth) - tiled.tilewidth
    taller = (tile_set.tileheight or tiled.tileheight) - tiled.tileheight
    x, y = tile_set.tileoffset.x, tile_set.tileoffset.y
    return shown.offset[0] + _least(x, x + wider), shown.offset[1] + _least(y, y - taller)


def _least(one: float, other: float) -> float:
    """The number between the two that is nearest to zero."""
    return sorted((one, 0, other))[1]


def moved(tiled: Map, x: int, y: int, shift: Shift) -> tuple[int, int]:
    if shift == (0, 0):
        return x, y
    if tiled.tilewidth < 2 or tiled.tileheight < 2 or tiled.hexsidelength < 0:
        raise InputError("has an offset, but the map does not give the size of its tiles")
    pitch = (tiled.tilewidth + tiled.hexsidelength) / 2
    columns, rows = _steps(shift, pitch, tiled.tileheight, low=(x % 2 == 1) == (tiled.staggerindex == "odd"))
    return x + columns, y + rows


@lru_cache(maxsize=64)
def _steps(shift: Shift, pitch: float, height: float, low: bool) -> tuple[int, int]:
    """Columns and rows from a hex, in a low column or a high one, to the hex that the shift leads to."""
    for columns in (math.floor(shift[0] / pitch), math.ceil(shift[0] / pitch)):
        stagger = columns % 2 * (-0.5 if low else 0.5)
        rows = round(shift[1] / height - stagger)
        if math.dist(shift, (columns * pitch, (rows + stagger) * height)) <= NEAR * height:
            return columns, rows
    raise InputError(
        f"an offset of {shift[0]:g}, {shift[1]:g} pixels leaves this tile between hexes. In Tiled, set the "
        "offsets of the layer and its groups, and the tile set's Drawing Offset, to 0 or to whole hexes."
    )
