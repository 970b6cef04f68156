"""The battlefield editor: structures and zones in their places, and those that are scattered."""

from collections.abc import Iterator
from contextlib import suppress
from math import ceil, floor, sqrt
from typing import Any

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.content.problems import Problem
from hardpoint.content.sources import id_of
from hardpoint.games.frame_zero.art import terrain
from hardpoint.games.frame_zero.art.bricks import UNIT
from hardpoint.games.frame_zero.content.catalogue import catalogue
from hardpoint.games.frame_zero.content.ground import make_ground
from hardpoint.games.frame_zero.content.specs import BattlefieldSpec, Settings
from hardpoint.games.frame_zero.play.model.field import Piece, ZoneKind
from hardpoint.games.frame_zero.play.model.terms import Ground
from hardpoint.games.frame_zero.play.set_up.layout import lay_out
from hardpoint.games.frame_zero.scene.marks import MARGIN, on_board
from hardpoint.plugin.listings import Verdict
from hardpoint.plugin.scenario_editor.board import TAB, BoardEditor, Layout, Movable
from hardpoint.plugin.scenario_editor.measured import free_spot, terrain_tile
from hardpoint.plugin.widgets.edits import Edit, Path, place_of, put
from hardpoint.plugin.widgets.fields import Options
from hardpoint.plugin.widgets.form import Form
from hardpoint.plugin.widgets.parts import Bench, Button, Group, Note, Number, Part, Tiles
from hardpoint.scene.draw import placed
from hardpoint.scene.hex_shapes import tag

SCATTER_NOTE = "These are scattered anew for each battle. The board shows one layout of them, faded."
RULERS = {"8": "8 units", "6": "6 units, for a small table"}
ZONE_NOTE = "A zone counts only in a battle that has its kind of terrain switched on."


class Battlefields(BoardEditor):
    kind = "battlefield"
    title = "Battlefields"
    always = ("name", "look", "shape", "size")
    referring = ("battlefield",)
    tabs = {"Structures": ("pieces",), "Zones": ("zones",), "Scatter": ("scatter",), "Table": ("name",)}
    labels = {"pieces": "On the table", "zones": "On the table"}
    scale, margin, step = UNIT, MARGIN, 0.25

    def blanks(self) -> dict[str, Json]:
        return {"battlefield": {"name": "New Battlefield", "size": 28}}

    def verdict(self, design: Json, settings: Json) -> Verdict:
        problems: list[Problem] = []
        try:
            _ground(self.spec(design))
        except InputError as error:
            problems.append(self.problem(str(error).removeprefix(": ")))
        return Verdict(design["name"], 0, problems, kind=self.kind)

    def seeds(self, design: Json) -> Json:
        taken = [one["at"] for one in design["pieces"] + design["zones"]]
        at = free_spot((design["size"], design["size"]), taken)
        return {"pieces": {"at": at}, "zones": {"kind": "difficult", "at": at, "length": 5}}

    def choices(self, design: Json) -> dict[str, Options]:
        return {"pieces.kind": self.names_on("structure"), "ruler": RULERS}

    def own_field(self, design: Json, path: Path, label: str, value: Any) -> list[Part] | None:
        if path != ("scatter",):
            return None
        written = {id_of(name): name for name in value}
        names = {**written, **self.names_on("structure")}
        numbers = [
            Number(name, value.get(written.get(id), 0), put("scatter", written.get(id, id)), 0, 60)
            for id, name in names.items()
        ]
        fix = Button(
            "Keep this layout, to move its pieces", Edit("fix", then={TAB: "Structures"}) if value else None
        )
        return [Note(SCATTER_NOTE), fix, Group("", numbers, place=place_of(path))]

    def change(self, design: Json, edit: Edit) -> None:
        if edit.op == "fix":
            for piece in scattered(self.spec(design), 1):
                at = [round(one, 2) for one in piece.at]
                design["pieces"].append({"kind": id_of(piece.build.name), "at": at, "angle": piece.angle})
            design["scatter"] = {}
        else:
            super().change(design, edit)
        if edit.path in (("shape",), ("ruler",)):  # the table must stay 4 to 6 rulers across
            ruler = int(design.get("ruler", 8)) / (1 if design.get("shape") == "round" else sqrt(2))
            design["size"] = min(max(design["size"], ceil(4 * ruler)), floor(6 * ruler))
        design["scatter"] = {name: number for name, number in design.get("scatter", {}).items() if number}

    def bench(self, design: Json, form: Form, settings: Json, verdict: Verdict) -> Bench:
        design = self.whole(design)
        tab = form.choice(TAB, "Part", list(self.tabs), tabs=True, place=TAB)
        palette, seeds = form.take(), self.seeds(design)
        if tab == "Structures":
            new = [seeds["pieces"] | {"kind": id} for id in catalogue().structures]
            palette.append(
                Tiles([terrain_tile(design, "pieces", one, *_structure(one, 0)) for one in new], "chip")
            )
        elif tab == "Zones":
            new = [seeds["zones"] | {"kind": str(kind)} for kind in ZoneKind]
            tiles = [terrain_tile(design, "zones", one, _zone(one), one["length"] * UNIT) for one in new]
            palette += [Tiles(tiles, "chip"), Note(ZONE_NOTE)]
        palette += self.fields(design, form).of(design, self.keys_of(tab))
        facts = {"Placed": len(design["pieces"]), "Scattered": sum(design["scatter"].values())}
        return Bench([], self.board(design, form), palette, facts)

    def layout(self, design: Json) -> Layout:
        return field_layout(self.spec(design), 1)


def field_layout(spec: BattlefieldSpec, number: int | None) -> Layout:
    """`number` is that of the layout. What only chance puts where it is shows faded."""
    across = spec.size * UNIT + 2 * MARGIN
    surface = placed(terrain.ground(spec.look, spec.size, spec.shape == "round", 1), across / 2, across / 2)
    loose = ""
    with suppress(InputError):
        for piece in scattered(spec, number or 1):
            entry = {"kind": piece.build.name, "angle": piece.angle}
            loose += placed(_structure(entry, piece.index)[0], *on_board(piece.at), angle=piece.angle)
    return Layout((across, across), surface, list(_placed(spec)), f'<g opacity=".45">{loose}</g>')


def scattered(spec: BattlefieldSpec, number: int) -> list[Piece]:
    ground = _ground(spec)
    return lay_out(ground.fixed, ground.builds, [], [], number).pieces[len(spec.pieces) :]


def _ground(spec: BattlefieldSpec) -> Ground:
    return make_ground(spec, list(catalogue().structures.values()), Settings(), "")


def _placed(spec: BattlefieldSpec) -> Iterator[Movable]:
    for n, zone in enumerate(spec.zones):
        name, art = f"{zone.kind.capitalize()} ground, zone {n + 1}", _zone(zone.model_dump())
        angle = zone.angle if zone.width else None
        yield Movable(("zones", n), name, on_board(zone.at), art, zone.length * UNIT / 2, angle)
    for n, piece in enumerate(spec.pieces):
        art, length = _structure(piece.model_dump(exclude_none=True), n)
        name = f"{piece.kind.capitalize()}, piece {n + 1}"
        yield Movable(("pieces", n), name, on_board(piece.at), art, length / 2, piece.angle)


def _zone(zone: Json) -> str:
    return terrain.zone(ZoneKind(zone["kind"]), zone["length"], zone.get("width") or 0)


def _structure(piece: Json, seed: int) -> tuple[str, float]:
    """Its art before it is turned, and its length on the board."""
    if (kind := catalogue().structures.get(id_of(piece["kind"]))) is None:
        return tag("?", 0, 0, size=30), UNIT
    it = kind.model_dump() | piece
    art = terrain.structure(
        it["look"], it["length"], it["width"] or 0, 0, it["height"], 0, it["stairs"], seed
    )
    return art, max(it["length"], it["width"] or 0) * UNIT
