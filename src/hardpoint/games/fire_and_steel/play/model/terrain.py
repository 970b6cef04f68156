"""The names that a Fire and Steel map may use."""

from typing import Final

from hardpoint.geometry.hex_map import HexMap

CLEAR: Final = "clear"
LIGHT_FOREST: Final = "light-forest"
DENSE_FOREST: Final = "dense-forest"
TOWN: Final = "town"
CITY: Final = "city"
TERRAIN_NAMES: Final[dict[str, str]] = {
    CLEAR: "Clear",
    LIGHT_FOREST: "Light Forest",
    DENSE_FOREST: "Dense Forest",
    TOWN: "Town",
    CITY: "City",
}

ROADS: Final[list[str]] = ["trail", "road", "highway"]
STREAM: Final = "stream"
CRESTLINE: Final = "crestline"


def numbering(land: HexMap) -> list[int]:
    """Each hex's place in `land.hexes`. Tables by that number are small, and far quicker than dicts."""
    numbers = [0] * land.size
    for number, hex in enumerate(land.hexes):
        numbers[hex] = number
    return numbers
