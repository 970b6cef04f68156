"""The names that a Fire and Steel map may use."""

from typing import Final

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
