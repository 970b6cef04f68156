"""An editor whose design lies on a board, and whose other keys are fields made from its model."""

import re
from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from hashlib import sha256
from math import isfinite
from typing import Any

from pydantic import BaseModel

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.content.problems import Problem
from hardpoint.content.sources import read_as
from hardpoint.plugin.editor import Editor
from hardpoint.plugin.widgets.edits import Edit, Path, no_longer_there, place_of
from hardpoint.plugin.widgets.fields import OPEN, Fields, Options, apply_field, value_at, writable
from hardpoint.plugin.widgets.form import Form
from hardpoint.plugin.widgets.parts import Note, Part, Plan, Thing
from hardpoint.scene.draw import document, placed

Point = tuple[float, float]

TAB = "tab"
HELD = "held"  # the view's key for the ground that the page has already


@dataclass(frozen=True)
class Movable:
    """What stands at `path` in the design, at a point of the board. Its art is about the origin."""

    path: Path
    name: str
    at: Point
    art: str
    radius: float
    angle: float | None = None  # None if it does not turn
    removable: bool = True
    place: str = ""  # of its fields, if that is not its path


@dataclass(frozen=True)
class Layout:
    size: Point
    ground: str
    things: list[Movable]
    over: str = ""  # between the ground and the things


class BoardEditor(Editor):
    """`tabs` gives each tab's keys. The last tab also gets every key that none has."""

    has_board = True
    tabs: Mapping[str, tuple[str, ...]]
    labels: Mapping[str, str] = {}
    first: tuple[str, ...] = ()
    scale = 1.0  # board units in one of the file's
    margin = 0.0  # board units round the table
    step = 0.5  # what a position is rounded to, in the file's units
    turn = 15.0

    def spec(self, design: Json, where: str = "the design") -> Any:
        return read_as(self.game.catalogue.files()[self.kind], design, where, self.game.id)

    def read(self, content: Json, where: str) -> Json:
        design = super().read(content, where)
        return {key: writable(value) for key, value in design.items()}

    def whole(self, design: Json) -> Json:
        """With the keys that are at their defaults."""
        known = self.schema["properties"]
        usual = {key: type(it["default"])(it["default"]) for key, it in known.items() if _is_empty(it)}
        return {**usual, **self.spec(design).model_dump(mode="json")}

    @property
    def schema(self) -> Json:
        return _schema(self.game.catalogue.files()[self.kind])

    def choices(self, design: Json) -> dict[str, Options]:
        return {}

    def seeds(self, design: Json) -> Json:
        return {}

    def own_field(self, design: Json, path: Path, label: str, value: Any) -> list[Part] | None:
        """For a key that wants more than its schema gives it."""
        return None

    def fields(self, design: Json, form: Form) -> Fields:
        def own(path: Path, label: str, value: Any) -> list[Part] | None:
            return self.own_field(design, path, label, value)

        return Fields(
            self.schema,
            form.text(OPEN),
            self.choices(design),
            self.seeds(design),
            self.labels,
            own,
            self.first,
        )

    def keys_of(self, tab: str) -> list[str]:
        taken = {"id", "source", "format", *(key for keys in self.tabs.values() for key in keys)}
        rest = [key for key in self.schema["properties"] if key not in taken]
        return [*self.tabs[tab], *(rest if tab == list(self.tabs)[-1] else ())]

    def tab_of(self, key: object) -> str:
        return next((tab for tab, keys in self.tabs.items() if key in keys), list(self.tabs)[-1])

    def problem(self, words: str) -> Problem:
        """A file's errors say where they are, as in "sides, item 2, start: ..."."""
        found = re.match(r"(\w+)(?:, item (\d+))?[,:]", words)
        if not found or found[1] not in self.schema["properties"]:
            return Problem(words)
        place = f"{found[1]}.{int(found[2]) - 1}" if found[2] else found[1]
        return Problem(words, place, f"{TAB}.{self.tab_of(found[1])}")

    def names_on(self, kind: str) -> Options:
        return {id: spec.name or id for id, spec in self.game.catalogue.current().shelves[kind].items()}

    @abstractmethod
    def layout(self, design: Json) -> Layout:
        """Of the `whole` design. Raises `InputError` if there is no board to show."""

    def portrait(self, design: Json) -> str:
        try:
            layout = self.layout(self.whole(design))
        except InputError:
            return self.game.table.cover()
        things = "".join(placed(it.art, *it.at, angle=it.angle or 0) for it in layout.things)
        return document(*layout.size, layout.ground + layout.over + things)

    def board(self, design: Json, form: Form) -> list[Part]:
        try:
            plan = self.plan(self.layout(design), form)
        except InputError as error:
            return [Note(str(error), warns=True)]
        return [
            plan,
            Note("Drag a piece to move it, and its handle to turn it. Keys: Tab, arrows, R, Delete."),
        ]

    def plan(self, layout: Layout, form: Form) -> Plan:
        key = sha256(layout.ground.encode()).hexdigest()[:16]
        things = [self._thing(movable, form.text(OPEN)) for movable in layout.things]
        ground = "" if form.text(HELD) == key else layout.ground
        return Plan(*layout.size, key, ground, layout.over, things, self.step * self.scale, self.turn)

    def _thing(self, it: Movable, open: str) -> Thing:
        place = it.place or place_of(it.path)
        move = Edit("move", it.path, then={OPEN: place, TAB: self.tab_of(it.path[0])})
        remove = replace(move, op="remove", then={OPEN: ""}) if it.removable else None
        return Thing(place, it.name, *it.at, it.angle, it.radius, it.art, move, remove, open == place)

    def on_board(self, x: float, y: float) -> Point:
        return x * self.scale + self.margin, y * self.scale + self.margin

    def edit(self, design: Json, edit: Edit, form: Form) -> None:
        design |= self.whole(design)
        try:
            self.change(design, edit)
        except InputError:
            raise
        except (LookupError, TypeError, ValueError, AttributeError, OverflowError):
            raise no_longer_there() from None  # the page sent it before an earlier edit was drawn

    def change(self, design: Json, edit: Edit) -> None:
        """To the `whole` design."""
        if edit.op != "move":
            apply_field(design, edit)
            return
        match edit.value:
            case [int() | float() as x, int() | float() as y, int() | float() as angle] if edit.path:
                if isfinite(x + y + angle):
                    self.move(design, edit.path, (x, y), round(angle) % 360)
            case _:
                raise no_longer_there()

    def move(self, design: Json, path: Path, at: Point, angle: int) -> None:
        """A file gives a place as `x`, `y` and `heading`, as `at` and `angle`, or as a bare pair."""
        x, y = (max(0, round((one - self.margin) / self.scale / self.step) * self.step) for one in at)
        thing = value_at(design, path)
        if isinstance(thing, list):
            thing[:] = x, y
        elif isinstance(thing, dict):
            pose = {"x": x, "y": y, "at": [x, y], "heading": angle, "angle": angle}
            thing |= {key: value for key, value in pose.items() if key in thing}


def _is_empty(schema: Json) -> bool:
    """Such a key may be left out of a dump."""
    return schema.get("default") in ([], {}, "")


@cache
def _schema(model: type[BaseModel]) -> Json:
    return model.model_json_schema()
