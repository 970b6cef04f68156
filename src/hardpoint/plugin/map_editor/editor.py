"""What a game says about its maps, and the workshop's editor that follows from it."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from hardpoint.base.errors import InputError, unknown
from hardpoint.base.json_types import Json
from hardpoint.content.hex_maps import MapKey, MapSpec, build_map
from hardpoint.content.hex_maps.landscapes import Recipe, generate
from hardpoint.content.hex_maps.tiled import is_tiled, read_tiled
from hardpoint.content.sources import read_as
from hardpoint.geometry.hex_map import HexMap
from hardpoint.plugin.editor import Editor, content_of
from hardpoint.plugin.listings import Verdict
from hardpoint.plugin.map_editor import pictures
from hardpoint.plugin.map_editor.chart import Chart, chart_of, ground_of
from hardpoint.plugin.map_editor.rewriting import rewritten, typed_afresh
from hardpoint.plugin.widgets.form import Form
from hardpoint.plugin.widgets.parts import Bench
from hardpoint.scene.hex_art import Palette

WHERE = "the map"


class Sighting(NamedTuple):
    """What the game's rule makes of one line."""

    clear: bool
    words: str
    causes: Sequence[int]  # the hexes that block it, or else those that give cover


def clear(words: str, covering: Sequence[int]) -> Sighting:
    return Sighting(clear=True, words=words, causes=covering)


def blocked(words: str, blocking: Sequence[int]) -> Sighting:
    return Sighting(clear=False, words=words, causes=blocking)


Look = Callable[[int, int], Sighting]  # from one hex to another


class MapEditor(Editor):
    """The page paints on a `Chart`, which becomes the design again when it is saved."""

    kind = "map"
    title = "Maps"
    screen = "map"
    referring = ("map",)

    key: MapKey
    palette: Palette
    recipes: Sequence[Recipe]
    viewers: Sequence[str]  # the kinds of line that the game's sight rule tells apart
    usual_size: tuple[int, int]  # columns and rows

    @abstractmethod
    def sight(self, ground: HexMap, viewer: str) -> Look: ...

    def blanks(self) -> dict[str, Json]:
        ground = HexMap("New map", *self.usual_size, self.key.plain)
        return {"map": self._afresh(ground)}

    def read(self, content: Json, where: str) -> Json:
        if is_tiled(content):
            return self._afresh(read_tiled(content, self.key, where, None))
        return super().read(content, where)

    def _afresh(self, ground: HexMap) -> Json:
        return super().read({"name": ground.name, **typed_afresh(ground, self.key)}, WHERE)

    def verdict(self, design: Json, settings: Json) -> Verdict:
        try:
            self.chart(design)
        except InputError as error:
            return Verdict(design["name"], 0, [str(error)], kind=self.kind)
        return super().verdict(design, settings)

    def portrait(self, design: Json) -> str:
        try:
            return pictures.portrait(self.chart(design), self.key, self.palette)
        except InputError:
            return ""

    def bench(self, design: Json, form: Form, settings: Json, verdict: Verdict) -> Bench:
        """Its screen lays itself out."""
        return Bench([], [], [])

    def chart(self, design: Json) -> Chart:
        spec = self._spec(design)
        return chart_of(build_map(spec, self.key, spec.name), self.key)

    def painted(self, design: Json, chart: Chart) -> Json:
        """The design, with the chart's ground in place of its own."""
        typed = self._spec(design)
        ground = rewritten(typed, ground_of(chart, self.key), self.key)
        return self.read(content_of(typed, *self.always) | ground, WHERE)

    def generated(self, old: HexMap, recipe: str, seed: int) -> HexMap:
        """Of the same size and with the same zones, which are left open."""
        recipes = {each.name: each for each in self.recipes}
        if recipe not in recipes:
            raise unknown("kind of country", recipe, recipes)
        ground = HexMap(recipe, old.columns, old.rows, self.key.plain, old.first_column)
        ground.zones.update(old.zones)
        return generate(ground, recipes[recipe], seed, {hex for zone in old.zones.values() for hex in zone})

    def _spec(self, design: Json) -> MapSpec:
        return read_as(MapSpec, design, WHERE, self.game.id)
