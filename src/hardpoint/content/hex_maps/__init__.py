"""Hex maps from our own files and from the Tiled editor's. See docs/maps.md."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from hardpoint.base.errors import InputError, unknown
from hardpoint.base.file_text import read_table
from hardpoint.content.hex_maps.key import MapKey
from hardpoint.content.hex_maps.spec import MapSpec, build_map, read_hexes, spec_of
from hardpoint.content.hex_maps.tiled import is_tiled, read_tiled
from hardpoint.content.sources import SUFFIXES, Source, read_as, stock_id

__all__ = ["MapKey", "MapSpec", "build_map", "map_from", "read_hexes", "read_map", "spec_of"]


def read_map(
    source: Source, key: MapKey, allow_paths: bool, stock: Mapping[str, MapSpec] | None = None
) -> MapSpec:
    """A stock id, a file's path or a file's content, checked through and through."""
    stock = stock or {}
    if (found := stock_id(source, stock)) is not None:
        return stock[found]
    if isinstance(source, Mapping):
        return map_from(source, key, "the map")
    if not isinstance(source, str | os.PathLike):
        raise InputError(f"a map is an id, a file's path or a file's content, not {source!r}")
    text = os.fspath(source)
    if allow_paths and text.lower().endswith(".tmx"):
        raise InputError(f"{text}: is in Tiled's XML format. Save it from Tiled as a JSON map (.tmj).")
    named_like_a_file = "/" in text or text.lower().endswith((*SUFFIXES, ".tmj"))
    if allow_paths and (named_like_a_file or os.path.isfile(text)):  # noqa: PTH113 (Path raises on long names)
        return map_from(read_table(text), key, text, Path(text))
    raise unknown("map", text, stock)


def map_from(data: Mapping[str, Any], key: MapKey, where: str, path: Path | None = None) -> MapSpec:
    """A file's content in either format. Without its `path`, no other file is ever opened."""
    if is_tiled(data):
        return spec_of(read_tiled(data, key, where, path), key)
    spec = read_as(MapSpec, data, where, key.game_id)
    build_map(spec, key, where)
    return spec
