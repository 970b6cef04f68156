"""The words and symbols that this game's map files may use."""

from hardpoint.content.hex_maps import MapKey
from hardpoint.games.fire_and_steel.play.model import terrain

GAME_ID = "fire-and-steel"
KEY = MapKey(
    GAME_ID,
    terrains=dict(zip(terrain.TERRAIN, ".fFtC", strict=True)),
    routes=terrain.ROADS,
    borders=(terrain.STREAM, terrain.CRESTLINE),
    aliases={"heavy-forest": terrain.DENSE_FOREST},
)
