"""Seeded terrain, for the map editor and for a battle that names no map (house)."""

from collections.abc import Collection

from hardpoint.content.hex_maps.landscapes import Patches, Recipe, generate
from hardpoint.geometry.hex_map import HexMap

WOODS = (Patches("heavy-woods", 5, 7), Patches("light-woods", 12, 7, "heavy-woods"))
OPEN_COUNTRY = Recipe(
    "Open country",
    (Patches("water", 5, 24), Patches("city", 4, 9), Patches("swamp", 4, 8, "water"), *WOODS),
)
RECIPES = (
    OPEN_COUNTRY,
    Recipe("River valley", (Patches("city", 5, 7), Patches("marsh", 3, 5), *WOODS), 120, river=True),
    Recipe(
        "Frozen lakes",
        (Patches("water", 14, 40), Patches("ice", 9, 6, "water"), Patches("snow", 8, 10), *WOODS),
    ),
    Recipe("Highlands", (Patches("snow", 12, 14), Patches("city", 1, 3), *WOODS), 35),
    Recipe("Ruined city", (Patches("city", 24, 16), Patches("crater", 4, 1, "city"), WOODS[1]), 400),
)


def generate_map(columns: int, rows: int, seed: int, keep_clear: Collection[int] = ()) -> HexMap:
    """Lakes, towns joined by roads, woods and hills."""
    return generate(HexMap(OPEN_COUNTRY.name, columns, rows, "clear"), OPEN_COUNTRY, seed, keep_clear)
