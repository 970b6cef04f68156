"""The parts of Tiled's JSON map format that we read. Its many other keys are passed over."""

import base64
import struct
import sys
import zlib
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from hardpoint.base.errors import InputError, unknown
from hardpoint.base.models import folded

FLIPPED_ACROSS = 0x80000000
FLIPPED_DOWN = 0x40000000
TURNED_60 = 0x20000000  # on other kinds of map, this bit is the diagonal flip
TURNED_120 = 0x10000000
TILE_BITS = 0x0FFFFFFF

Extent = Annotated[int, Field(ge=0, le=256)]
Pixels = Annotated[float, Field(ge=-1e9, le=1e9)]


class Loose(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)


class Property(Loose):
    name: str
    value: Any = None


class Described(Loose):
    properties: list[Property] = []

    def values(self) -> dict[str, str]:
        return {folded(one.name): str(one.value) for one in self.properties if one.value not in (None, "")}


class Tile(Described):
    id: int
    type: str = ""
    kind: str = Field(default="", alias="class")  # what Tiled 1.9, alone, called the type


class Offset(Loose):
    x: Pixels = 0
    y: Pixels = 0


class TileSet(Loose):
    firstgid: int = 1
    source: str = ""
    name: str = ""
    tilewidth: Pixels = 0
    tileheight: Pixels = 0
    tileoffset: Offset = Offset()
    tiles: list[Tile] = []


class Chunk(Loose):
    x: int = 0
    y: int = 0
    width: Extent = 0
    height: Extent = 0
    data: Any = None


class Object(Loose):
    id: int = 0
    gid: int = 0
    template: str = ""
    visible: bool = True


class Layer(Chunk, Described):
    type: Literal["tilelayer", "objectgroup", "imagelayer", "group"] = "tilelayer"
    name: str = ""
    visible: bool = True
    opacity: float = 1
    tintcolor: str = ""
    offsetx: Pixels = 0
    offsety: Pixels = 0
    parallaxx: float = 1
    parallaxy: float = 1
    objects: list[Object] = []
    encoding: str = "csv"
    compression: str = ""
    chunks: list[Chunk] | None = None
    layers: list["Layer"] = []


class Map(Described):
    orientation: str
    staggeraxis: str = ""
    staggerindex: str = ""
    infinite: bool = False
    width: int = Field(ge=0)
    height: int = Field(ge=0)
    tilewidth: Pixels = 0
    tileheight: Pixels = 0
    hexsidelength: Pixels = 0
    layers: list[Layer]
    tilesets: list[TileSet]


def tile_ids(layer: Layer, chunk: Chunk) -> list[int]:
    """Row by row, flip bits and all."""
    count = chunk.width * chunk.height
    if layer.encoding not in ("csv", "base64"):
        raise unknown("encoding", layer.encoding, ("csv", "base64"))
    ids = _unpacked(chunk.data, layer.compression, count) if layer.encoding == "base64" else chunk.data
    if not isinstance(ids, list):
        raise InputError("its data should be a list of tile numbers")
    if len(ids) != count:
        found = len(ids) if len(ids) < count else f"more than {count}"
        raise InputError(
            f"its rows are ragged: it holds {found} tiles, "
            f"but {chunk.width} columns by {chunk.height} rows need {count}"
        )
    for index, tile in enumerate(ids):
        if type(tile) is not int or not 0 <= tile < 1 << 32:
            y, x = divmod(index, chunk.width)
            raise InputError(f"x {chunk.x + x}, y {chunk.y + y}: {ascii(tile)[:30]} is no tile number")
    return ids


def turned(side: int, tile: int) -> int:
    """Where a side of a tile's picture lies on the map. Tiled flips the picture and then turns it."""
    if tile & FLIPPED_ACROSS:
        side = -side
    if tile & FLIPPED_DOWN:
        side = 3 - side
    return (side + bool(tile & TURNED_60) + 2 * bool(tile & TURNED_120)) % 6


def _unpacked(data: object, compression: str, count: int) -> list[int]:
    if not isinstance(data, str):
        raise InputError("its data should be base64 text")
    try:
        raw = base64.b64decode("".join(data.split()), validate=True)
    except ValueError:
        raise InputError("its data is not valid base64") from None
    raw = _inflated(raw, compression, 4 * (count + 1))
    if len(raw) % 4:
        raise InputError("its data stops in the middle of a tile")
    return list(struct.unpack(f"<{len(raw) // 4}I", raw))


def _inflated(raw: bytes, compression: str, most: int) -> bytes:
    """Never more than `most` bytes, however much a small file claims to hold."""
    if not compression:
        return raw[:most]
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd

    if compression not in ("zlib", "gzip", "zstd"):
        raise unknown("compression", compression, ("zlib", "gzip", "zstd"))
    either_header = zlib.MAX_WBITS | 32
    inflater = zstd.ZstdDecompressor() if compression == "zstd" else zlib.decompressobj(either_header)
    try:
        inflated = inflater.decompress(raw, most)
    except (zlib.error, zstd.ZstdError):
        raise InputError(f"its data is not valid {compression}") from None
    if len(inflated) < most and not inflater.eof:
        raise InputError(f"its {compression} data is cut short")
    return inflated
