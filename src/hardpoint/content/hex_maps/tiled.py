"""Turning a hexagonal map from the Tiled editor into a hex map."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from hardpoint.base.errors import InputError, unknown
from hardpoint.base.models import folded, validate
from hardpoint.content.hex_maps.key import TOP_LEVEL, MapKey, side_named, words_of
from hardpoint.content.hex_maps.spec import MOST_ENTRIES, MapSpec, check_size, place
from hardpoint.content.hex_maps.tile_sets import Meaning, Tiles
from hardpoint.content.hex_maps.tiled_format import TILE_BITS, Chunk, Layer, Map, tile_ids, turned
from hardpoint.content.hex_maps.tiled_placing import Shift, Shown, moved, shift_of, shown_layers
from hardpoint.geometry import hexes
from hardpoint.geometry.hex_map import HexMap

MOST_TILES = 1_000_000  # in all layers, empty ones included

Painted = list[tuple[Layer, list[tuple[tuple[int, int], int]]]]  # from the bottom: tiles, after their x and y


def is_tiled(data: Mapping[str, Any]) -> bool:
    return any(key in data for key in ("orientation", "tilesets", "tiledversion"))


def read_tiled(data: Mapping[str, Any], key: MapKey, where: str, path: Path | None) -> HexMap:
    if data.get("type") == "tileset":
        raise InputError(f"{where}: is a tile set, not a map")
    tiled = validate(Map, data, where)
    name = tiled.values().get("name") or (path.stem[:60] if path else "Map")
    name = validate(MapSpec, {"name": name, "terrain": ""}, where).name
    with place(where):
        _check_orientation(tiled)
        tiles = Tiles(tiled.tilesets, key, path)
        painted = _painted(tiled, tiles)
        left, top, columns, rows = _bounds(tiled, painted)
        first_column = int((left % 2 == 1) == (tiled.staggerindex == "odd"))
        check_size(columns, rows, first_column)
        ground = HexMap(name, columns, rows, "", first_column)
        for layer, cells in painted:
            zone = _zone_name(layer)
            for (x, y), tile in cells:
                hex = ground.at(x - left, y - top)
                with place(f"layer {layer.name[:60]!r}: x {x}, y {y} (hex {hexes.label(hex)})"):
                    if zone:
                        ground.zones.setdefault(zone, []).append(hex)
                    else:
                        _paint(ground, hex, tile, tiles.meaning(tile), key)
        _check_whole(ground, left, top)
    for zone, members in ground.zones.items():
        ground.zones[zone] = sorted(set(members))
    return ground


def _check_orientation(tiled: Map) -> None:
    advice = "In Tiled's map properties, set"
    if tiled.orientation != "hexagonal":
        raise InputError(
            f"orientation: is {tiled.orientation[:30]!r}, but the map must be 'hexagonal'. "
            f"{advice} Orientation to Hexagonal (Staggered)."
        )
    if tiled.staggeraxis != "x":
        pointy = tiled.staggeraxis == "y"
        found = "is 'y', which makes hexes with a point at the top" if pointy else "is not 'x'"
        raise InputError(
            f"staggeraxis: {found}. That is the wrong orientation: north must be a flat side. "
            f"{advice} Stagger Axis to X."
        )
    if tiled.staggerindex not in ("odd", "even"):
        raise InputError(f"staggerindex: {unknown('index', tiled.staggerindex, ('odd', 'even'))}")


def _painted(tiled: Map, tiles: Tiles) -> Painted:
    """The bottom layer's first tile fixes the grid, so an offset that everything shares moves nothing."""
    painted: Painted = []
    total = 0
    bottom: tuple[Shown, Shift] | None = None
    for shown in shown_layers(tiled.layers):
        layer, cells = shown.layer, []
        with place(f"layer {layer.name[:60]!r}"):
            _check_objects(layer, tiles)
            if layer.type != "tilelayer":
                continue
            if (total := total + sum(chunk.width * chunk.height for chunk in _chunks(layer))) > MOST_TILES:
                raise InputError(f"takes the map past the limit of {MOST_TILES:,} tiles")
            for x, y, tile in _cells(tiled, layer):
                with place(f"x {x}, y {y}"):
                    shift = shift_of(tiled, shown, tiles.find(tile)[0])
                    base, (east, south) = bottom = bottom or (shown, shift)
                    cells.append((_landing(tiled, x, y, (shift[0] - east, shift[1] - south)), tile))
                if shown.parallax != base.parallax:
                    raise InputError(
                        "its parallax slides it over the other layers, so its tiles are in no one hex. "
                        "In Tiled, set the Parallax Factor of every layer and group to 1."
                    )
        painted.append((layer, cells))
    return painted


def _chunks(layer: Layer) -> Sequence[Chunk]:
    return [layer] if layer.chunks is None else layer.chunks


def _cells(tiled: Map, layer: Layer) -> Iterator[tuple[int, int, int]]:
    """The x, the y and the tile, wherever there is one."""
    if layer.chunks is None and (layer.width, layer.height) != (tiled.width, tiled.height):
        raise InputError(
            f"its rows are ragged: it is {layer.width} columns by {layer.height} rows, "
            f"but the map is {tiled.width} by {tiled.height}"
        )
    for chunk in _chunks(layer):
        for index, tile in enumerate(tile_ids(layer, chunk)):
            if tile & TILE_BITS:
                y, x = divmod(index, chunk.width)
                yield chunk.x + x, chunk.y + y, tile


def _landing(tiled: Map, x: int, y: int, shift: Shift) -> tuple[int, int]:
    column, row = spot = moved(tiled, x, y, shift)
    if spot != (x, y) and not tiled.infinite and not (0 <= column < tiled.width and 0 <= row < tiled.height):
        raise InputError("an offset moves this tile off the map")
    return spot


def _check_objects(layer: Layer, tiles: Tiles) -> None:
    """Objects lie anywhere, at any size. Notes and ornaments do no harm, but terrain would be lost."""
    for one in layer.objects:
        with place(f"object {one.id}"):
            if one.visible and (_zone_name(layer) or (one.gid and tiles.find(one.gid)[1])):
                raise InputError("objects are not read. In Tiled, paint it on a tile layer, or hide it.")
            if one.visible and one.template and not one.gid:
                raise InputError("its template may hold terrain. In Tiled, detach the object, or hide it.")


def _bounds(tiled: Map, painted: Painted) -> tuple[int, int, int, int]:
    """Left, top, columns and rows. An infinite map is cut down to what is painted."""
    spots = [spot for _, cells in painted for spot, _ in cells]
    if not spots:
        raise InputError("has no visible tile layer with anything on it")
    if not tiled.infinite:
        spots += [(0, 0), (tiled.width - 1, tiled.height - 1)]
    xs, ys = zip(*spots, strict=True)
    return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


def _zone_name(layer: Layer) -> str:
    named = re.fullmatch(r"zone[ :_-]+(.+)", folded(layer.name))
    name = named[1] if named else ""
    if len(name) > 60 or not name.isprintable():
        raise InputError(f"layer {layer.name[:60]!r}: a zone's name has 1 to 60 printable characters")
    return name


def _paint(ground: HexMap, hex: int, tile: int, meaning: Meaning, key: MapKey) -> None:
    if "zone" in meaning:
        raise InputError("a zone tile belongs on a layer named for its zone, such as 'zone north'")
    if "terrain" in meaning:
        ground.terrain[hex] = key.terrain(meaning["terrain"])
    if "level" in meaning:
        if not re.fullmatch(f"[0-{TOP_LEVEL}]", meaning["level"]):
            raise InputError(f"{meaning['level'][:20]!r} is no level. Use 0 to {TOP_LEVEL}.")
        ground.level[hex] = int(meaning["level"])
    sides = [turned(side_named(word), tile) for word in words_of(meaning.get("sides", ""))]
    if not sides and ("route" in meaning or "border" in meaning):
        raise InputError("a route or border tile needs a 'sides' property, such as 'N SE'")
    for side in sides:
        if "border" in meaning:
            ground.add_border(key.border(meaning["border"]), hex, side)
        if "route" in meaning:
            kind = key.route(meaning["route"])
            if ground.on[beyond := hexes.neighbour(hex, side)]:
                ground.add_route(kind, [hex, beyond])


def _check_whole(ground: HexMap, left: int, top: int) -> None:
    if len(ground.zones) > MOST_ENTRIES:
        raise InputError(f"has more than {MOST_ENTRIES} zones")
    for hex in ground.hexes:
        if not ground.terrain[hex]:
            x, y = left + ground.column_of(hex), top + hexes.row_of(hex)
            where = f"x {x}, y {y} (hex {hexes.label(hex)})"
            raise InputError(f"{where}: has no terrain tile, which leaves its row ragged")
