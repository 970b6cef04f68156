"""Tiled's XML maps and tile sets, as the content that their JSON twins hold.

The libraries for this format open every path that a map names and inflate its layers without limit, so this
only renames things. Layers stay packed, and files unopened, until `content/hex_maps/` checks them.
"""

from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from hardpoint.base.errors import InputError

_LAYERS = {"layer": "tilelayer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}


def loads(text: str, where: str, deepest: int) -> dict[str, Any]:
    root = _parsed(text, where, deepest)
    if root.tag == "tileset":
        return {**_tile_set(root), "type": "tileset"}
    if root.tag != "map":
        raise InputError(f"{where}: is XML, but neither a map nor a tile set from Tiled")
    tile_sets = [_tile_set(one) for one in root.findall("tileset")]
    return {**_described(root), "type": "map", "tilesets": tile_sets, "layers": _layers(root)}


def _parsed(text: str, where: str, deepest: int) -> Element:
    """Entities can be declared only inside a DOCTYPE's brackets, and expat itself never fetches anything."""
    builder, parser = TreeBuilder(), expat.ParserCreate()
    depth = 0

    def doctype(name: str, system: str | None, public: str | None, declares: bool) -> None:
        if declares:
            line = parser.CurrentLineNumber
            raise InputError(f"{where}: line {line}: a DOCTYPE with declarations of its own is not read")

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        if (depth := depth + 1) > deepest:
            raise InputError(f"{where}: is nested too deeply: the limit is {deepest} levels")
        builder.start(tag, attributes)

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(tag)

    parser.StartDoctypeDeclHandler = doctype
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = builder.data
    try:
        parser.Parse(text, True)
    except (expat.ExpatError, ValueError) as error:
        raise InputError(f"{where}: is not valid XML: {error}") from None
    return builder.close()


def _described(element: Element) -> dict[str, Any]:
    """A value of several lines is its property's text."""
    properties = [{"value": one.text, **one.attrib} for one in element.findall("properties/property")]
    return {**element.attrib, "properties": properties}


def _tile_set(element: Element) -> dict[str, Any]:
    offset = {name: value for one in element.findall("tileoffset") for name, value in one.attrib.items()}
    return {**element.attrib, "tileoffset": offset, "tiles": list(map(_described, element.findall("tile")))}


def _layers(holder: Element) -> list[dict[str, Any]]:
    return [
        {
            **_described(layer),
            **_data(layer.find("data")),
            "type": _LAYERS[layer.tag],
            "layers": _layers(layer),
            "objects": [one.attrib for one in layer.findall("object")],
        }
        for layer in holder
        if layer.tag in _LAYERS
    ]


def _data(data: Element | None) -> dict[str, Any]:
    if data is None:
        return {}
    encoding = data.get("encoding")
    packing = {"encoding": encoding or "csv", "compression": data.get("compression", "")}
    chunks = [{**chunk.attrib, "data": _tiles(chunk, encoding)} for chunk in data.findall("chunk")]
    if chunks or not (len(data) or (data.text or "").strip()):  # an infinite map's empty layer has no chunk
        return {**packing, "chunks": chunks}
    return {**packing, "data": _tiles(data, encoding)}


def _tiles(holder: Element, encoding: str | None) -> str | list[int | str]:
    text = (holder.text or "").strip()
    if encoding not in (None, "csv"):
        return text
    words = text.split(",") if encoding else [tile.get("gid", "0") for tile in holder.findall("tile")]
    return [int(word) if word.isdecimal() and len(word) < 20 else word for word in map(str.strip, words)]
