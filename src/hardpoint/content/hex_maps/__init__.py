"""Hex maps from our own files and from the Tiled editor's. See docs/maps.md."""

from hardpoint.content.hex_maps.key import MapKey
from hardpoint.content.hex_maps.spec import MapSpec, build_map, read_hexes, spec_of
from hardpoint.content.hex_maps.tiled import is_tiled, read_tiled
from hardpoint.content.shelves import Import, Kind

__all__ = ["MapKey", "MapSpec", "build_map", "map_kind", "read_hexes", "spec_of"]


def map_kind(key: MapKey) -> Kind[MapSpec]:
    """For a game's catalogue. A Tiled map that is not given by its path opens no other file."""
    return Kind(
        "map",
        MapSpec,
        alone=True,
        packed=False,
        setting="map",
        vet=lambda _, spec, where: build_map(spec, key, where),
        imports=Import(is_tiled, lambda data, where, path: spec_of(read_tiled(data, key, where, path), key)),
    )
