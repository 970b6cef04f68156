"""The words and symbols that this game's map files may use."""

from hardpoint.games.fire_and_steel.play import terrain
from hardpoint.plugin.hex_maps import MapKey

GAME_ID = "fire-and-steel"
KEY = MapKey(
    GAME_ID,
    terrains=dict(zip(terrain.TERRAIN_NAMES, ".fFtC", strict=True)),
    routes=terrain.ROADS,
    borders=(terrain.STREAM, terrain.CRESTLINE),
    aliases={"heavy-forest": terrain.DENSE_FOREST},
)
