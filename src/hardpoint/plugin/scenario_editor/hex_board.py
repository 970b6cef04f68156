"""The scenario editor on a hex map: each key that names hexes is a layer to paint."""

from abc import abstractmethod
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby
from typing import Any

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.content.hex_maps import MapKey, MapSpec, build_map
from hardpoint.content.objectives.model import Objectives
from hardpoint.geometry import hexes
from hardpoint.geometry.hex_map import HexMap
from hardpoint.plugin.scenario_editor.board import Layout, Movable, Point
from hardpoint.plugin.scenario_editor.editor import AREAS, OBJECTIVES, ScenarioEditor
from hardpoint.plugin.widgets.edits import Edit, Path, look, no_longer_there, place_of
from hardpoint.plugin.widgets.fields import LONGEST_TEXT, OPEN, Fields, apply_field
from hardpoint.plugin.widgets.form import Form
from hardpoint.plugin.widgets.parts import Button, Group, Note, Part, Text
from hardpoint.scene.draw import LIGHT, document
from hardpoint.scene.hex_art import Palette, map_art
from hardpoint.scene.hex_shapes import (
    APOTHEM,
    RADIUS,
    board_size,
    filled,
    hex_under,
    outline,
    region,
    spot,
    tag,
)

LAYER, TOOL = "layer", "tool"
MOST_PORTRAYED = 2000  # hexes
TOOLS = {"move": "Move", "paint": "Paint", "erase": "Erase"}
HINTS = {
    "move": "Drag a unit to move it, or the map to pan. Keys: Tab, arrows, Delete.",
    "paint": "Drag to paint; the right button erases. Two fingers pan. Keys: arrows, Space, Delete.",
    "erase": "Drag to erase. Two fingers pan. Keys: arrows, Space.",
}


@dataclass(frozen=True)
class Layer:
    path: Path
    name: str
    colour: str
    value: Any  # as the file has it
    needed: bool = False  # it cannot be left empty
    ordered: bool = False

    @property
    def edit(self) -> Edit:
        return Edit("member" if isinstance(self.path[-1], int) else "set", self.path)


class HexScenarioEditor(ScenarioEditor):
    map_key: MapKey
    palette: Palette
    turn = 60.0
    area_note = "Here “+ Area” picks up the brush: the area is made when you paint its first hex on the map."

    @abstractmethod
    def own_layers(self, design: Json) -> Iterator[Layer]: ...

    @abstractmethod
    def hexes_in(self, land: HexMap, layer: Layer) -> list[int]:
        """Raises `InputError`."""

    @abstractmethod
    def units(self, design: Json, land: HexMap) -> list[Movable]: ...

    @abstractmethod
    def zone_names(self, land: HexMap) -> list[str]:
        """Those that an objective may name as it does an area."""

    def area_names(self, design: Json) -> list[str]:
        with suppress(InputError):
            return list(dict.fromkeys([*design[AREAS], *self.zone_names(self.land(design))]))
        return list(design[AREAS])

    def bound(self, design: Json) -> Objectives:
        """Its objectives, or none while it cannot be set up."""
        with suppress(InputError):
            if design[OBJECTIVES]:
                return self.objectives_in(self.set_up(self.read(design, "")))
        return Objectives()

    def label_under(self, land: HexMap, at: Point) -> str:
        if not land.contains(hex := hex_under(at)):
            raise InputError("That is off the map.")
        return hexes.label(hex)

    def land(self, design: Json) -> HexMap:
        if design["map"] is None:
            raise InputError("It has no map of its own. Choose one under Map to paint on it.")
        content, named = self.game.catalogue.current(), self.playable({"map": design["map"]})["map"]
        spec = content.find(content.shelves["map"], named, allow_paths=False).spec
        return _land(type(self), spec.model_dump_json())

    def layers(self, design: Json) -> dict[str, Layer]:
        """By place. The last is an area that the first stroke makes."""
        areas = {
            f"{AREAS}.{number}": Layer((AREAS, name), name, LIGHT, value, needed=value is not None)
            for number, (name, value) in enumerate(
                [*design[AREAS].items(), (self.free_area_name(design), None)]
            )
        }
        return {place_of(layer.path): layer for layer in self.own_layers(design)} | areas

    def painted(self, land: HexMap, layer: Layer) -> list[int]:
        """What cannot be read is among the problems, and can be painted over."""
        with suppress(InputError):
            return self.hexes_in(land, layer) if layer.value else []
        return []

    def layout(self, design: Json) -> Layout:
        return self._layout(design, None)

    def portrait(self, design: Json) -> str:
        """A large map's art is megabytes, so its outline stands in."""
        with suppress(InputError):
            if len((land := self.land(whole := self.whole(design))).hexes) > MOST_PORTRAYED:
                ground = filled(outline(land.hexes), self.palette.levels[0])
                return document(*board_size(land), ground + self._tints(whole, land, None))
        return super().portrait(design)

    def _layout(self, design: Json, active: Layer | None) -> Layout:
        land = self.land(design)
        over = self._tints(design, land, active)
        return Layout(board_size(land), map_art(land, self.palette), self.units(design, land), over)

    def _tints(self, design: Json, land: HexMap, active: Layer | None) -> str:
        tints = names = ""
        size = max(18, land.columns, land.rows * 1.4)
        drawn = set()
        layers = list(self.layers(design).values())
        shown = [*design[AREAS], *(layer.value for layer in layers)]
        zones = [name for name in self.bound(design).areas if name not in shown]  # the map's own
        layers += [Layer((AREAS, name), name, LIGHT, name) for name in zones]
        for layer in sorted(layers, key=lambda layer: layer != active):
            found = self.painted(land, layer)
            if found and (alike := (layer.colour, *found)) not in drawn:  # many units may share a zone
                drawn.add(alike)
                tints += region(found, layer.colour, 0.5 if layer == active else 0.22, layer != active)
                names += _name_tag(land, layer, found, size)
        return tints + names

    def board(self, design: Json, form: Form) -> list[Part]:
        layers = self.layers(design)
        tool = form.choice(TOOL, "Tool", TOOLS, tabs=True)
        names = {
            place: layer.name
            for place, layer in layers.items()
            if layer.value or len(layer.path) <= 3 or place == form.text(LAYER)  # the rest would be too many
        } | {list(layers)[-1]: "A new area"}
        layer = layers[form.choice(LAYER, "What to paint", names)]
        bar = form.group("", columns=0)
        try:
            plan = self.plan(self._layout(design, None if tool == "move" else layer), form)
        except InputError as error:
            return [Note(str(error), warns=True)]
        strokes: Json = {"stroke": Edit(tool, layer.path), "erase": Edit("erase", layer.path)}
        plan = replace(plan, hex_radius=RADIUS, **({} if tool == "move" else strokes))
        return [bar, plan, Note(HINTS[tool])]

    def own_field(self, design: Json, path: Path, label: str, value: Any) -> list[Part] | None:
        layers = self.layers(design).items()
        own = [(place, layer) for place, layer in layers if path in (layer.path, layer.path[:-1])]
        if not any(layer.path == path or isinstance(layer.path[-1], int) for _, layer in own):
            return None
        return [_hexes_field(*one, f"Another {label.lower()}" if n else label) for n, one in enumerate(own)]

    def area_fields(self, design: Json, name: str, fields: Fields) -> list[Part]:
        return self.own_field(design, (AREAS, name), "Hexes", None) or []

    def adding_area(self, design: Json) -> Edit:
        place = f"{AREAS}.{len(design[AREAS])}"
        return Edit("look", (LAYER,), place, {TOOL: "paint", OPEN: place})

    def new_area(self, design: Json) -> Any:
        land = self.land(design)
        middle = land.at(land.columns // 2, land.rows // 2)
        return written(list(filter(land.contains, hexes.disc(middle, 1))))

    def change(self, design: Json, edit: Edit) -> None:
        if edit.op not in ("paint", "erase"):
            super().change(design, edit)
            return
        layer = next((layer for layer in self.layers(design).values() if layer.path == edit.path), None)
        if layer is None or not isinstance(edit.value, list):
            raise no_longer_there()
        land = self.land(design)
        crossed = [hex for label in edit.value if land.contains(hex := hexes.from_label(str(label)))]
        before = self.painted(land, layer)
        had, inside = set(before), set(crossed)
        if edit.op == "paint":
            after = before + list(dict.fromkeys(hex for hex in crossed if hex not in had))
        else:
            after = [hex for hex in before if hex not in inside]
        if layer.needed and before and not after:
            raise InputError(f"{layer.name} needs at least one hex. Paint its new place first.")
        if after != before:
            text = " ".join(map(hexes.label, after)) if layer.ordered else written(after)
            apply_field(design, replace(layer.edit, value=text))


def written(members: Collection[int]) -> str:
    """Labels, with rectangles such as 0101-0304 wherever they are shorter."""
    columns: dict[tuple[int, int], list[int]] = {}
    for column, own in groupby(sorted(set(members)), hexes.column_of):
        for top, bottom in _runs([hexes.row_of(hex) for hex in own]):
            columns.setdefault((top, bottom), []).append(column)
    corners = sorted(
        (hexes.label(hexes.at(west, top)), hexes.label(hexes.at(east, bottom)))
        for (top, bottom), alike in columns.items()
        for west, east in _runs(alike)
    )
    return " ".join(first if first == last else f"{first}-{last}" for first, last in corners)


def _runs(numbers: list[int]) -> Iterator[tuple[int, int]]:
    for _, pairs in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        run = [number for _, number in pairs]
        yield run[0], run[-1]


def _hexes_field(place: str, layer: Layer, label: str) -> Part:
    words = " ".join(layer.value) if isinstance(layer.value, list) else layer.value or ""
    paint = replace(look(LAYER, place), then={TOOL: "paint"})
    typed = Text(label, words, layer.edit, LONGEST_TEXT, settles=True)
    return Group("", [typed, Button("Paint", paint)], place=place_of(layer.path), columns=0)


def _name_tag(land: HexMap, layer: Layer, found: list[int], size: float) -> str:
    """Above the middle of its top row, and within the board."""
    top = min(map(hexes.row_of, found))
    row = sorted(hex for hex in found if hexes.row_of(hex) == top)
    x, y = spot(row[len(row) // 2])
    half = len(layer.name) * size * 0.32 + size
    return tag(
        layer.name,
        min(max(x, half), board_size(land)[0] - half),
        max(y - APOTHEM - size / 2, size),
        layer.colour,
        size,
    )


@lru_cache(maxsize=8)
def _land(editor: type[HexScenarioEditor], spec: str) -> HexMap:
    """The same object for the same map, so that its art is drawn once."""
    return build_map(MapSpec.model_validate_json(spec), editor.map_key)
