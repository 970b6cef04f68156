"""The words and symbols that map files may use, and the hexes that a scenario names by label or by zone."""

from hardpoint.base.errors import unknown
from hardpoint.base.models import folded
from hardpoint.content.hex_maps import MapKey, read_hexes
from hardpoint.content.hex_maps.key import words_of
from hardpoint.games.fire_and_steel.content.specs import Place
from hardpoint.games.fire_and_steel.play.model import terrain
from hardpoint.games.fire_and_steel.play.model.terrain import DENSE_FOREST
from hardpoint.geometry.hex_map import HexMap
from hardpoint.geometry.hexes import distance, row_of

GAME_ID = "fire-and-steel"
KEY = MapKey(
    GAME_ID,
    terrains=dict(zip(terrain.TERRAIN, ".fFtC", strict=True)),
    routes=terrain.ROADS,
    borders=(terrain.STREAM, terrain.CRESTLINE),
    aliases={"heavy-forest": terrain.DENSE_FOREST},
)


def zones(land: HexMap) -> dict[str, list[int]]:
    """Every map has four edges and a centre, unless its own zones take those names."""
    middle = [land.at(land.columns // 2, land.rows // 2)]
    return {
        "west": [hex for hex in land.hexes if land.column_of(hex) == 0],
        "east": [hex for hex in land.hexes if land.column_of(hex) == land.columns - 1],
        "north": [hex for hex in land.hexes if row_of(hex) == 0],
        "south": [hex for hex in land.hexes if row_of(hex) == land.rows - 1],
        "centre": middle,
        "center": middle,
        **land.zones,
    }


def _is_zone(place: Place) -> bool:
    return isinstance(place, str) and place.strip()[:1].isalpha()


def hexes_of(land: HexMap, place: Place) -> list[int]:
    """In the order written, which may repeat a hex."""
    if _is_zone(place):
        named = zones(land)
        if folded(str(place)) not in named:
            raise unknown("zone", place, named)
        return named[folded(str(place))]
    words = words_of(place) if isinstance(place, str) else place
    return [hex for word in words for hex in read_hexes(land, word)]


def starting_hexes(land: HexMap, place: Place) -> list[int]:
    """A zone fills from its middle outward, and its Dense Forest, which could trap a vehicle, fills last."""
    found = hexes_of(land, place)
    if not _is_zone(place):
        return found
    middle = found[len(found) // 2]
    return sorted(found, key=lambda hex: (land.terrain[hex] == DENSE_FOREST, distance(middle, hex)))
