"""A hex map as a landscape. Like things share one path, so that a large map is a few dozen shapes."""

from functools import lru_cache

from hardpoint.geometry import hexes
from hardpoint.geometry.hex_map import HexMap
from hardpoint.scene.draw import markup, text
from hardpoint.scene.hex_art import cover, land, ways
from hardpoint.scene.hex_art.palettes import SUMMER, WINTER, Palette
from hardpoint.scene.hex_shapes import (
    APOTHEM,
    board_size,
    coordinates,
    corner,
    filled,
    outline,
    spot,
    stroked,
)

__all__ = ["SUMMER", "WINTER", "Palette", "landscape", "map_art", "part_art"]

FULLY_LABELLED = 450  # hexes; text is slow to zoom, so a larger map labels only some


@lru_cache(maxsize=16)
def map_art(ground: HexMap, palette: Palette = SUMMER) -> str:
    """Art for a piece at the board's origin. Terrain that it does not know is drawn as plain ground."""
    return part_art(ground, palette, len(ground.hexes), ground.first_column)


def part_art(ground: HexMap, palette: Palette, whole: int, first_column: int) -> str:
    """For a cutting from a map that has `whole` hexes and starts at `first_column`."""
    width, height = board_size(ground)
    edge = outline(ground.hexes)
    rim = filled(f"M-9-9V{height + 9:g}H{width + 9:g}V-9z{edge}", palette.rim) + stroked(edge, palette.rim, 2)
    labels = _labels(ground, palette, whole <= FULLY_LABELLED, first_column)
    return landscape(ground, palette) + _grid(ground, palette) + rim + labels


def landscape(ground: HexMap, palette: Palette) -> str:
    """The map without its grid."""
    return markup(
        filled(outline(ground.hexes), palette.levels[0]),
        land.hills(ground, palette),
        land.texture(ground, palette),
        cover.floors(ground, palette),
        land.surfaces(ground),
        ways.river_banks(ground, palette),
        land.lakes(ground, palette),
        land.contours(ground, palette),
        land.cliffs(ground, palette),
        ways.waters(ground, palette),
        ways.roads(ground, palette),
        cover.woods(ground, palette),
        cover.buildings(ground, palette),
        ways.crestlines(ground, palette),
    )


def _grid(ground: HexMap, palette: Palette) -> str:
    strokes = []
    for hex in ground.hexes:
        for side in range(3):
            if ground.on[hexes.neighbour(hex, side)]:
                joined = side > 0 and ground.on[hexes.neighbour(hex, side - 1)]
                start = "" if joined else f"M{coordinates([corner(hex, side)])}"
                strokes.append(f"{start} {coordinates([corner(hex, side + 1)])}")
    # Square ends and corners are much quicker to paint than round ones.
    pen = f'stroke="{palette.ink}" stroke-width="1" stroke-opacity=".22"'
    return f'<path d="{"".join(strokes)}" fill="none" {pen}/>'


def _labels(ground: HexMap, palette: Palette, every: bool, first_column: int) -> str:
    labels = []
    for hex in ground.hexes:
        x, y = spot(hex)
        if every or (hexes.column_of(hex) % 3 == first_column and hexes.row_of(hex) % 3 == 0):
            labels.append(text(hexes.label(hex), x, y - APOTHEM + 10, 9, palette.ink))
    return f'<g fill-opacity=".55">{"".join(labels)}</g>' + land.heights(ground, palette)
