"""What each tile of a Tiled map stands for: from the map itself, a file beside it, or our own tile set."""

from pathlib import Path, PureWindowsPath

from hardpoint.base.errors import InputError
from hardpoint.base.file_text import read_table
from hardpoint.base.models import validate
from hardpoint.content.hex_maps.key import MapKey
from hardpoint.content.hex_maps.tiled_format import TILE_BITS, Property, Tile, TileSet
from hardpoint.content.sources import confinement

Meaning = dict[str, str]  # a tile's properties: terrain, level, route, border, sides, zone

ROUTE_SHAPES = ("N S", "N SE", "N NE", "N", "N SE SW", "N SE S")
BORDER_SHAPES = ("N", "N NE", "N NE SE")
LEVELS = 4
_PROPERTIES = ("terrain", "level", "route", "border", "sides", "zone")


def stock_tiles(key: MapKey) -> list[Meaning]:
    """The tile set that we ship for a game, in order. Saved maps hold these numbers, so they must stay."""
    return [
        *({"terrain": name} for name in sorted(key.terrains)),
        *({"level": str(level)} for level in range(LEVELS + 1)),
        {"zone": "layer"},
        *({"route": kind, "sides": sides} for kind in sorted(key.routes) for sides in ROUTE_SHAPES),
        *({"border": kind, "sides": sides} for kind in sorted(key.borders) for sides in BORDER_SHAPES),
    ]


class Tiles:
    def __init__(self, tile_sets: list[TileSet], key: MapKey, map_path: Path | None) -> None:
        newest_first = sorted(tile_sets, key=lambda tile_set: -tile_set.firstgid)
        opened = (_opened(tile_set, key, map_path) for tile_set in newest_first)
        self._sets = [(tile_set, _meanings(tile_set)) for tile_set in opened]

    def meaning(self, tile: int) -> Meaning:
        tile_set, meaning = self.find(tile)
        if not meaning:
            raise InputError(
                f"unknown terrain: tile {(tile & TILE_BITS) - tile_set.firstgid} of the tile set "
                f"{tile_set.name[:80]!r} has no class, "
                "and no 'terrain', 'level', 'route' or 'border' property"
            )
        return meaning

    def find(self, tile: int) -> tuple[TileSet, Meaning]:
        """The meaning is empty if the tile has none."""
        number = tile & TILE_BITS
        for tile_set, meanings in self._sets:
            if tile_set.firstgid <= number:
                return tile_set, meanings.get(number - tile_set.firstgid, {})
        raise InputError(f"unknown terrain: tile {number} is in none of the map's tile sets")


def _opened(named: TileSet, key: MapKey, map_path: Path | None) -> TileSet:
    """The whole tile set, where the map may give only its file's name."""
    if not (source := named.source):
        return named
    path = map_path.parent / source if map_path and confinement() is None else None
    if PureWindowsPath(source).name == f"{key.game_id}.tsj" and not (path and _is_file(path)):
        tile_set = _stock_set(key)
    elif path is None:
        raise InputError(
            f"the tile set {source[:80]!r} is a separate file, which cannot be opened from here. "
            f"In Tiled, choose Embed Tileset, or paint with {key.game_id}.tsj."
        )
    else:
        tile_set = validate(TileSet, read_table(path), str(path))
    return tile_set.model_copy(update={"firstgid": named.firstgid, "name": named.name or source})


def _stock_set(key: MapKey) -> TileSet:
    tiles = [
        Tile(id=id, properties=[Property(name=name, value=value) for name, value in meaning.items()])
        for id, meaning in enumerate(stock_tiles(key))
    ]
    return TileSet(tiles=tiles)


def _meanings(tile_set: TileSet) -> dict[int, Meaning]:
    meanings = {}
    for tile in tile_set.tiles:
        values = tile.values()
        meaning = {name: values[name] for name in _PROPERTIES if name in values}
        if not meaning.keys() - {"level"} and (named := tile.type or tile.kind):
            meaning["terrain"] = named
        meanings[tile.id] = meaning
    return meanings


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:
        return False
