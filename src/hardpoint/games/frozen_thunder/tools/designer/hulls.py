"""A unit on the template, on the bench: the canvas, the tools, and the fittings of the chosen cell."""

from hardpoint.base.english import count
from hardpoint.base.json_types import Json
from hardpoint.games.frozen_thunder.content.assembly import GROUPED, Assembly
from hardpoint.games.frozen_thunder.content.legality import LARGEST_HULL
from hardpoint.games.frozen_thunder.content.making import Workshop
from hardpoint.games.frozen_thunder.content.scenario_specs import FACTION_NAMES
from hardpoint.games.frozen_thunder.content.specs import TEMPLATE_TYPES
from hardpoint.games.frozen_thunder.play.model.design import Weapon
from hardpoint.games.frozen_thunder.play.model.parts import MAGAZINE_SPACE
from hardpoint.games.frozen_thunder.play.model.template import RADIUS
from hardpoint.games.frozen_thunder.tools.designer import brushes
from hardpoint.games.frozen_thunder.tools.designer.canvas import canvas
from hardpoint.games.frozen_thunder.tools.designer.drawing_board import LAYERS, DrawingBoard, Spot
from hardpoint.plugin.widgets import parts as ui
from hardpoint.plugin.widgets.edits import Edit, Path, put
from hardpoint.plugin.widgets.form import Form

SIZES = {4: "Small", 6: "Medium", RADIUS: "Whole"}
TOOLS = {"paint": "Paint", "erase": "Erase", "choose": "Adjust"}
TYPES = dict(zip(TEMPLATE_TYPES, ("Grav tank", "Ship", "Base", "Building"), strict=True))


class HullBench:
    """`at` is the path to the unit in the design, and `prefix` starts each of its places."""

    def __init__(self, unit: Json, assembly: Assembly, workshop: Workshop, form: Form, at: Path, prefix: str):
        self.unit, self.assembly, self.workshop = unit, assembly, workshop
        self.form, self.at, self.prefix = form, at, prefix
        self.board = DrawingBoard(unit, workshop)
        drawn = {f"{prefix}{spot}": spot for spot in self.board.words}
        self.chosen = drawn.get(form.last("cell"))

    def gauges(self) -> list[ui.Gauge]:
        design = self.assembly.design
        power = "Power" if design.move_type.fixed else "Drives"
        return [
            ui.Gauge("Hull", design.hull, LARGEST_HULL, f"{self.prefix}hull"),
            ui.Gauge("Control", len(design.controls), design.least_control, f"{self.prefix}control"),
            ui.Gauge(power, len(design.drives), design.least_drives, f"{self.prefix}drives"),
        ]

    def lay_out(self) -> tuple[list[ui.Part], list[ui.Part]]:
        """The unit's parts, and the palette."""
        form, board = self.form, self.board
        layers = {layer: layer.capitalize() for layer in LAYERS}
        layer = form.choice("layer", "Layer", layers, tabs=True, place=f"{self.prefix}layer")
        tool = form.choice("tool", "Tool", TOOLS, tabs=True)
        reach = min(RADIUS, max(spot.reach for spot in board.words))
        sizes = {str(size): name for size, name in SIZES.items() if size >= reach}
        roomy = next(size for size in sizes if int(size) > reach or int(size) == RADIUS)
        size = form.choice("size", "Template", sizes, roomy)
        form.switch("mirror", "Mirror")
        tools = form.group("", columns=0)
        erase = Edit("erase", then={"size": size})  # or the view would jump as the hull grows
        stroke = Edit("look", ("cell",)) if tool == "choose" else Edit(tool, then={"size": size})
        chosen = self.chosen if tool == "choose" else None
        if tool == "choose":
            form.parts += self._fittings(chosen) if chosen else [ui.Note("Click a cell, or a weapon.")]
        elif tool == "erase":
            form.parts.append(ui.Note("Click or drag to erase. The right button erases with any tool."))
        else:
            brushes.choose_brush(form, self.workshop, self.assembly.spec.type)
        parts: list[ui.Part] = [tools, canvas(board, layer, int(size), chosen, self.prefix, stroke, erase)]
        if weapons := [self._weapon(weapon, chosen) for weapon in self.assembly.design.weapons]:
            parts.append(
                ui.Group("Weapons", [ui.Tiles(weapons, "row")], "Click one to set its arc and load.")
            )
        return [*parts, self._particulars()], form.take()

    def _particulars(self) -> ui.Group:
        spec, at = self.assembly.spec, self.at
        factions = [("", "None"), *FACTION_NAMES.items()]
        fields: list[ui.Part] = [
            ui.Select("Type", spec.type, put(*at, "type"), list(TYPES.items())),
            ui.Select("Faction", spec.faction or "", put(*at, "faction"), factions),
            ui.Text("Summary", spec.summary, put(*at, "summary"), longest=400),
        ]
        if spec.type == "grav":
            speeds = [("", "12"), *((str(speed), str(speed)) for speed in range(11, 0, -1))]
            fields.append(ui.Select("Top speed", str(spec.top_speed or ""), put(*at, "top_speed"), speeds))
        if spec.minimum_control is not None:
            fields.append(ui.Button("Follow the hull table for control", put(*at, "minimum_control")))
        return ui.Group("Particulars", fields, columns=2)

    def _spot(self, weapon: Weapon) -> Spot:
        cell = self.assembly.design.cells[weapon.cells[0]]
        return Spot(LAYERS[cell.turret], cell.q, cell.r)

    def _weapon(self, weapon: Weapon, chosen: Spot | None) -> ui.Tile:
        spot = self._spot(weapon)
        part = self.board.part(spot)
        arc = weapon.direction + 1 if brushes.is_aimed(part) else 0
        facts = [
            count(len(weapon.cells), "cell") + " in the turret" * weapon.turret,
            f"{brushes.MOUNTS[part.mount]} {brushes.ARCS.get(str(arc), '').lower()}".strip(),
            ", ".join(feed.ammo.name for feed in weapon.feeds if feed.stores),
        ]
        edit = Edit("look", ("cell",), [f"{self.prefix}{spot}"], {"tool": "choose", "layer": spot.layer})
        open_now = chosen is not None and spot in self.board.fellows(chosen)
        detail = " · ".join(filter(None, facts))
        return ui.Tile(
            f"Adjust {weapon.name}", brushes.swatch(part, arc), edit, weapon.name, detail, chosen=open_now
        )

    def _fittings(self, spot: Spot) -> list[ui.Part]:
        board, cell = self.board, str(spot)
        part, fitting, fellows = board.part(spot), board.fitting(spot), board.fellows(spot)
        fields: list[ui.Part] = [ui.Note(f"{part.cost:g} CP · {brushes.small_print(part)}".rstrip(" ·"))]
        if part.family:
            fields.append(ui.Text("Name in the log", fitting.get("name", ""), Edit("fit", (cell, "name"))))
        if brushes.is_aimed(part):
            arc, arcs = str(fitting.get("arc", 1)), list(brushes.ARCS.items())
            fields.append(ui.Select("It points", arc, Edit("fit", (cell, "arc")), arcs, tabs=True))
        if "tuned" in part.traits:
            tuned, tunings = fitting.get("tuned", ""), [("", "—"), *brushes.TUNINGS.items()]
            fields.append(ui.Select("Tuned against", tuned, Edit("fit", (cell, "tuned")), tunings))
        fields += self._loads(spot)
        if part.role == "fire-control":
            for weapon in self.assembly.design.weapons:
                directed = board.words[self._spot(weapon)] in fitting.get("directs", [])
                edit = Edit("direct", (cell, str(self._spot(weapon))))
                fields.append(ui.Switch(f"Directs {weapon.name}", directed, edit))
        if len(fellows) > 1:
            sharing = "fire as one weapon" if part.family in GROUPED else "share these settings"
            fields.append(ui.Note(f"{len(fellows)} cells {sharing}."))
            fields.append(ui.Button("Set this cell apart", Edit("set-apart", (cell,))))
        return [ui.Group(part.name, fields, cell)]

    def _loads(self, spot: Spot) -> list[ui.Part]:
        held, cell = self.board.fitting(spot).get("load", {}), str(spot)
        offered = brushes.loads_for(self.board.part(spot), self.workshop)
        fields: list[ui.Part] = [
            ui.Number(offered.get(key, key), number, Edit("fit", (cell, "load", key)), 0, MAGAZINE_SPACE)
            for key, number in held.items()
        ]
        if others := [(key, name) for key, name in offered.items() if key not in held]:
            fields.append(ui.Select("Add a load", "", Edit("load", (cell,)), [("", "Choose…"), *others]))
        return fields
