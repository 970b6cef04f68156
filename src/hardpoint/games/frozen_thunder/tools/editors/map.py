"""The map editor: this game's ground, and its line of sight in words (4.3)."""

from functools import partial

from hardpoint.games.frozen_thunder.content.landscapes import RECIPES
from hardpoint.games.frozen_thunder.content.maps import KEY
from hardpoint.games.frozen_thunder.play.model.unit import LOW, POPPED_UP
from hardpoint.games.frozen_thunder.play.movement.ground import Ground
from hardpoint.geometry.hex_lines import between
from hardpoint.geometry.hex_map import HexMap
from hardpoint.geometry.hexes import label
from hardpoint.plugin.map_editor.editor import Look, MapEditor, Sighting, blocked, clear
from hardpoint.scene.hex_art import WINTER

HEIGHTS = {"On the ground": LOW, "Popped up": POPPED_UP}


class FrozenThunderMaps(MapEditor):
    key = KEY
    palette = WINTER
    usual_size = (30, 20)
    viewers = tuple(HEIGHTS)
    recipes = RECIPES

    def sight(self, ground: HexMap, viewer: str) -> Look:
        return partial(_sighting, Ground(ground, frozen=False, scars={}, cuts=[]), HEIGHTS[viewer])


def _sighting(ground: Ground, height: int, start: int, end: int) -> Sighting:
    cover, pairs = ground.cover_between(start, end, height, LOW), between(start, end)
    if cover is None:
        top = max(ground.level[start] + height, ground.level[end])
        walls = list(
            dict.fromkeys(next(pair for pair in pairs if all(ground.level[hex] > top for hex in pair)))
        )
        words = [f"{label(hex)} is at level {ground.level[hex]}, higher than both ends." for hex in walls]
        return blocked(" ".join(words), walls)
    screens = [max(pair, key=ground.cover.__getitem__) for pair in pairs] if height == LOW else []
    screens = [hex for hex in [*screens, end] if ground.cover[hex]]
    cover = (cover if height == LOW else 0) + ground.cover[end]
    return clear(f"Cover takes {cover} from accuracy." if cover else "No cover.", screens)
