"""The board's own art for the editor: in chunks, so that a stroke redraws little, and as swatches."""

from collections.abc import Iterator

from typing_extensions import TypedDict

from hardpoint.content.hex_maps.key import TOP_LEVEL, MapKey
from hardpoint.geometry import hexes
from hardpoint.geometry.hex_map import HexMap
from hardpoint.plugin.map_editor.chart import NOTHING, Chart, cutting
from hardpoint.scene.draw import document, placed
from hardpoint.scene.hex_art import Palette, landscape, part_art
from hardpoint.scene.hex_shapes import APOTHEM, RADIUS, spot

CHUNK = 10  # columns and rows
REACH = 2  # hexes further than this from a chunk change nothing in its picture
PORTRAIT = (40, 30)  # the most columns and rows


class Brush(TypedDict):
    layer: str
    value: str  # the character that it paints. Routes and borders have none
    name: str
    art: str  # a hex of it, centred on the origin, among its neighbours


def chunk_art(chart: Chart, key: MapKey, palette: Palette, across: int, down: int) -> str:
    """In the whole board's coordinates. It runs over the chunk's edges, where the page cuts it off."""
    columns, rows = (
        range(max(0, at * CHUNK - REACH), min(most, (at + 1) * CHUNK + REACH))
        for at, most in ((across, chart["columns"]), (down, chart["rows"]))
    )
    if not (columns and rows):
        return ""
    whole = chart["columns"] * chart["rows"]
    return part_art(cutting(chart, key, columns, rows), palette, whole, chart["first_column"])


def portrait(chart: Chart, key: MapKey, palette: Palette) -> str:
    """An SVG document of the map, or of the middle of a large one."""
    columns, rows = (
        range(max(0, (size - most) // 2), min(size, (size + most) // 2))
        for size, most in zip((chart["columns"], chart["rows"]), PORTRAIT, strict=True)
    )
    left, top = 1.5 * RADIUS * (chart["first_column"] + columns.start), 2 * APOTHEM * rows.start
    art = placed(landscape(cutting(chart, key, columns, rows), palette), -left, -top)
    return document(RADIUS * (1.5 * len(columns) + 0.5), APOTHEM * (2 * len(rows) + 1), art)


def brushes(key: MapKey, palette: Palette) -> Iterator[Brush]:
    hex = hexes.at(1, 1)
    x, y = spot(hex)

    def brush(layer: str, value: str, name: str, ground: HexMap) -> Brush:
        art = placed(landscape(ground, palette), -x, -y)
        return {"layer": layer, "value": value, "name": name.replace("-", " ").capitalize(), "art": art}

    for name, symbol in key.terrains.items():
        yield brush("terrain", symbol, name, HexMap("", 3, 3, name))
    for level in range(TOP_LEVEL + 1):
        ground = HexMap("", 3, 3, key.plain)
        for each in ground.hexes:
            ground.level[each] = level
        yield brush("level", chr(ord(NOTHING) + level), f"level {level}", ground)
    for kind in key.routes:
        ground = HexMap("", 3, 3, key.plain)
        ground.add_route(kind, [hexes.neighbour(hex, 4), hex, hexes.neighbour(hex, 1)])
        yield brush(f"route:{kind}", "", kind, ground)
    for kind in key.borders:
        ground = HexMap("", 3, 3, key.plain)
        for each, side in ((hex, 5), (hex, 0), (hex, 1)):
            ground.add_border(kind, each, side)
        lowered = brush(f"border:{kind}", "", kind, ground)
        yield {**lowered, "art": placed(lowered["art"], 0, 22)}
