"""The map editor: this game's ground, its kinds of country (house), and its line of sight in words."""

from functools import partial
from itertools import pairwise

from hardpoint.content.hex_maps.landscapes import Patches, Recipe
from hardpoint.games.fire_and_steel.content.maps import KEY
from hardpoint.games.fire_and_steel.play.model.terrain import DENSE_FOREST, TERRAIN
from hardpoint.games.fire_and_steel.play.sight import Sight
from hardpoint.geometry.hex_lines import between, line
from hardpoint.geometry.hex_map import HexMap
from hardpoint.geometry.hexes import direction_of, label
from hardpoint.plugin.map_editor.editor import Look, MapEditor, Sighting, blocked, clear
from hardpoint.scene.hex_art import SUMMER

AIR = "To or from an Airfoil"
FORESTS = (Patches(DENSE_FOREST, 5, 4), Patches("light-forest", 12, 5, DENSE_FOREST))


class FireAndSteelMaps(MapEditor):
    key = KEY
    palette = SUMMER
    usual_size = (19, 12)
    viewers = ("On the ground", AIR)
    recipes = (
        Recipe("Farmland", (Patches("town", 5, 3), *FORESTS), 110, stream=True),
        Recipe("Deep forest", (Patches(DENSE_FOREST, 18, 9), Patches("light-forest", 28, 8, DENSE_FOREST))),
        Recipe("Hill country", (Patches("town", 2, 2), *FORESTS), 35),
        Recipe("City", (Patches("city", 12, 9), Patches("town", 16, 5, "city"), FORESTS[1]), stream=True),
    )

    def sight(self, ground: HexMap, viewer: str) -> Look:
        return partial(_sighting, Sight(ground), viewer == AIR)


def _sighting(sight: Sight, air: bool, start: int, end: int) -> Sighting:
    land, cover = sight.land, sight.between(start, end, air=air)
    height = max(land.level[start], land.level[end])
    pairs = [(pair, [sight.screen(hex, height, air) for hex in pair]) for pair in between(start, end)]
    if cover is not None:
        cover += 0 if air else sight.cover_in(end, infantry=False)
        screens = [hex for pair, covers in pairs if 0 not in covers for hex in pair if land.on[hex]]
        screens += [end] if sight.cover_in(end, infantry=False) and not air else []
        return clear(f"Cover adds {cover} to a vehicle's Silhouette." if cover else "No cover.", screens)
    for pair, covers in pairs:
        if covers == [None, None]:
            walls = [hex for hex in dict.fromkeys(pair) if land.on[hex]]
            return blocked(" ".join(_wall(land, hex, height, air) for hex in walls), walls)
    thread = line(start, end)
    for walk in (thread.left_walk, thread.right_walk):
        for near, far in pairwise(start + offset for offset in walk[1:-1]):
            if sight.crests[near] >> direction_of(near, far) & 1 and land.on[near] and land.on[far]:
                return blocked(f"A Crestline lies between {label(near)} and {label(far)}.", [near, far])
    return blocked("A Crestline lies across the line.", [])


def _wall(land: HexMap, hex: int, height: int, air: bool) -> str:
    if land.level[hex] > height and not air:
        return f"{label(hex)} is at level {land.level[hex]}, higher than both ends."
    return f"{label(hex)} is {TERRAIN[land.terrain[hex]].name}."
