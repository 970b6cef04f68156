"""The scenario editor: areas on a battlefield, and the frames and stations of a set position."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.content.objectives.model import Objectives
from hardpoint.content.sources import id_of
from hardpoint.games.frame_zero.art import frames
from hardpoint.games.frame_zero.art.bricks import UNIT
from hardpoint.games.frame_zero.content.catalogue import catalogue
from hardpoint.games.frame_zero.content.notation import loadout_of
from hardpoint.games.frame_zero.content.specs import BattlefieldSpec
from hardpoint.games.frame_zero.rules import FrameZeroRules
from hardpoint.games.frame_zero.scene.marks import MARGIN
from hardpoint.games.frame_zero.tools.editors.battlefield import field_layout
from hardpoint.plugin.scenario_editor.board import Layout, Movable
from hardpoint.plugin.scenario_editor.editor import ScenarioEditor, tabs
from hardpoint.plugin.scenario_editor.measured import free_spot, regions
from hardpoint.plugin.widgets.edits import Edit, Path
from hardpoint.plugin.widgets.fields import Fields, Options
from hardpoint.plugin.widgets.parts import Note, Part
from hardpoint.scene.draw import placed

NOTES = {
    "Table": "Terrain belongs to the battlefield, which has its own tab in the workshop. What is faded "
    "here is scattered for each battle.",
    "Sides": "The players deploy these companies, unless you set a position in their place.",
}
DEPLOYED = ("players", "size", "rockets", "forces")


class FrameZeroScenarios(ScenarioEditor):
    always = ("name", "clock", "battlefield")
    tabs = tabs(
        {"Table": ("battlefield", "layout", "difficult_terrain", "hazardous_terrain", "climbing")},
        (*DEPLOYED, "position"),
    )
    labels = {"forces": "Companies, by seat", "forces.": "Company", "position": "A set position"}
    area_note = "Here an area is a disc, or with a width, a rectangle."
    scale, margin, step = UNIT, MARGIN, 0.25

    def blanks(self) -> dict[str, Json]:
        return {"scenario": {"name": "New Scenario", "forces": [next(iter(self.forces()))] * 2}}

    def objectives_in(self, rules: FrameZeroRules) -> Objectives:
        return rules.terms.stakes.objectives

    def side_names(self, design: Json) -> list[str]:
        sides = (design.get("position") or {}).get("sides")
        return [side["name"] for side in sides] if sides else [""] * int(design["players"])

    def choices(self, design: Json) -> dict[str, Options]:
        shelves = {"battlefield": self.names_on("battlefield"), "loadout": self.names_on("loadout")}
        return {"forces": self.forces(), **shelves}

    def tools(self, design: Json, tab: str, fields: Fields) -> list[Part]:
        is_moot = tab == "Sides" and design.get("position")
        return [Note(NOTES[tab])] if tab in NOTES and not is_moot else []

    def own_field(self, design: Json, path: Path, label: str, value: Any) -> list[Part] | None:
        """A set position says for itself who plays, and with what."""
        return [] if design.get("position") and path[0] in DEPLOYED else None

    def _field(self, design: Json) -> BattlefieldSpec:
        content = catalogue()
        return content.find(
            content.battlefields, self.playable(design)["battlefield"], allow_paths=False
        ).spec

    def seeds(self, design: Json) -> Json:
        size, taken = 24.0, []
        with suppress(InputError):
            size, taken = (field := self._field(design)).size, [piece.at for piece in field.pieces]
        for side in (design.get("position") or {}).get("sides", ()):
            taken += [*(frame["at"] for frame in side["frames"]), *side["stations"]]
        at, loadout = free_spot((size, size), taken), catalogue().loadouts.first()

        def company(name: str, share: float) -> Json:
            x, y = round(size / 2), round(size * share)
            return {"name": name, "frames": [{"loadout": loadout, "at": [x + dx, y]} for dx in (-2, 2)]}

        frame = {"loadout": loadout, "at": at}
        position = {"sides": [company("North", 0.15), company("South", 0.85)]}
        return {
            "position": position,
            "sides": {"name": "Company", "frames": [frame]},
            "frames": frame,
            "stations": at,
        }

    def new_area(self, design: Json) -> Json:
        size = self._field(design).size
        return {"at": free_spot((size, size), [area["at"] for area in design["areas"].values()]), "length": 6}

    def change(self, design: Json, edit: Edit) -> None:
        super().change(design, edit)
        if edit.path == ("position",) and design.get("position"):
            design |= {"forces": [], "demo": False}
        match edit.path:  # a frame has a loadout or systems, and never both
            case ("position", "sides", int(side), "frames", int(n), "loadout" | "systems" as key, *_) if (
                edit.value
            ):
                design["position"]["sides"][side]["frames"][n].pop(
                    "systems" if key == "loadout" else "loadout", None
                )

    def layout(self, design: Json) -> Layout:
        field = field_layout(self._field(design), design["layout"])
        fixed = "".join(placed(it.art, *it.at, angle=it.angle or 0) for it in field.things)
        return Layout(
            field.size, field.ground + field.over + fixed, [*regions(self, design), *self._position(design)]
        )

    def _position(self, design: Json) -> Iterator[Movable]:
        for seat, side in enumerate((design.get("position") or {}).get("sides", ())):
            path = ("position", "sides", seat)
            for n, at in enumerate(side["stations"]):
                name = f"{side['name']}: station {n + 1}"
                yield Movable((*path, "stations", n), name, self.on_board(*at), frames.station(seat), 24)
            for n, frame in enumerate(side["frames"]):
                stock = catalogue().loadouts.get(id_of(frame["loadout"] or ""))
                loadout = loadout_of(stock.systems if stock else frame["systems"])
                art, name = (
                    frames.miniature(loadout, frame["rockets"], seat, 0),
                    f"{side['name']}: frame {n + 1}",
                )
                at, spare = self.on_board(*frame["at"]), len(side["frames"]) > 1
                yield Movable((*path, "frames", n), name, at, art, 30, removable=spare)
