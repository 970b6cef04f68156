"""Reading a map as any game's catalogue does."""

from hardpoint.content.catalogue import Catalogue
from hardpoint.content.hex_maps import map_kind


def read_map(source, key, allow_paths, user=()):
    content = type("Maps", (Catalogue,), {"game_id": key.game_id, "maps": map_kind(key)})(user)
    return content.find(content.maps, source, allow_paths).spec
