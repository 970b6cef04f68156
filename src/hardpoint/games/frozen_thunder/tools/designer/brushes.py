"""The palette: the components, and what a brush puts in each cell besides one."""

from dataclasses import dataclass
from functools import lru_cache

from hardpoint.base.json_types import Json
from hardpoint.games.frozen_thunder.art.dat import COLOURS, WEAPON
from hardpoint.games.frozen_thunder.content.assembly import GROUPED
from hardpoint.games.frozen_thunder.content.making import Workshop
from hardpoint.games.frozen_thunder.content.specs import ANY_RANGE, PartSpec
from hardpoint.games.frozen_thunder.play.model.template import FACES
from hardpoint.plugin.widgets.edits import look
from hardpoint.plugin.widgets.form import Form
from hardpoint.plugin.widgets.parts import Tile, Tiles
from hardpoint.scene.draw import NIGHT, document, placed, text
from hardpoint.scene.hex_shapes import RADIUS, filled, hexagon

CELL = 15.0
SHELVES = {
    "Core": ("control", "drive", "fuel", "turret-mount"),
    "Defence": ("armour", "shield", "deflector", "flicker", "ecm", "point-defence", "ghost", "thrusters"),
    "Energy": ("beam", "plasma", "melee"),
    "Ordnance": ("gauss", "missile", "mine", "hangar", "magazine"),
    "Other": (),
}
LOOKS = {
    **dict.fromkeys(("deflector", "flicker", "ghost"), "shield"),
    **dict.fromkeys(("scanner", "ecm"), "sensor"),
    "point-defence": "point-defense",
}
ARCS = {str(number): face.capitalize() for number, face in enumerate(FACES, 1)}
MOUNTS = {"fixed": "one row", "standard": "120°", "all-round": "360°"}
TUNINGS = {family: family.capitalize() for family in ("beam", "plasma", "gauss", "missile", "melee")}


@dataclass(frozen=True)
class Brush:
    part: PartSpec
    fitting: Json
    join: bool

    def mirrored(self) -> Json:
        return (
            self.fitting | {"arc": (7 - self.fitting["arc"]) % 6 + 1}
            if "arc" in self.fitting
            else self.fitting
        )


def is_aimed(part: PartSpec) -> bool:
    """A mine launcher always points to the rear."""
    return part.family not in ("", "mine") and part.mount != "all-round"


def loads_for(part: PartSpec, workshop: Workshop) -> dict[str, str]:
    """The ammunition and drones of the kinds that a component takes, by id."""
    magazine = part.role == "magazine"
    ammo = {key: spec.name for key, spec in workshop.ammo.items() if magazine or spec.family == part.family}
    drones = {key: spec.name for key, spec in workshop.units.items() if spec.type == "drone"}
    launches = magazine or part.family == "hangar" or (part.family == "missile" and "external" in part.traits)
    return ammo | (drones if launches else {})


@lru_cache(maxsize=512)
def cell_art(code: str, role: str, external: bool, arc: int = 0) -> str:
    """A weapon that is aimed has a mark on the side that it fires through."""
    colour = WEAPON if role == "weapon" else COLOURS.get(LOOKS.get(role, role), COLOURS["other"])
    art = filled(hexagon(0, 0, (CELL - (3 if external else 0.8)) / RADIUS), colour)
    aim = placed(filled("M-4.5-7.5L0-12.5L4.5-7.5z", "#8a1c0c"), angle=60 * (arc - 1)) if arc else ""
    return art + aim + text(code, 0, 3.2, 9, NIGHT, bold=True, room=17 if arc else 21)


def swatch(part: PartSpec, arc: int = 0) -> str:
    art = cell_art(part.code, part.role, "external" in part.traits, arc)
    return document(2 * CELL, 2 * CELL, placed(art, CELL, CELL))


def small_print(part: PartSpec) -> str:
    facts = [
        f"{part.points} points" if part.points else "",
        f"{MOUNTS[part.mount]} · range {'extreme' if part.range == ANY_RANGE else part.range}"
        if part.family not in ("", "hangar")
        else "",
        " or ".join(part.profiles),
        f"{part.critical} criticals" if part.critical else "",
        f"holds {part.holds}" if part.holds else "",
        "control space" if part.role == "control" else "",
        "external" if "external" in part.traits else "",
    ]
    return " · ".join(filter(None, facts))


def _shelf_of(part: PartSpec) -> str:
    return next((name for name, held in SHELVES.items() if (part.family or part.role) in held), "Other")


def choose_brush(form: Form, workshop: Workshop, unit_type: str) -> Brush:
    """Asks for the shelf, the component and its fittings. Each shelf remembers its own component."""
    suited = [part for part in workshop.parts.values() if not part.only or unit_type in part.only]
    shelf = form.choice("shelf", "Components", list(SHELVES), "Defence", tabs=True)
    parts = {part.code: part for part in suited if _shelf_of(part) == shelf}
    part = parts[form.one_of(f"brush.{shelf}", parts, "BM")]
    asked = form.take()
    fitting: Json = {}
    if is_aimed(part):
        fitting["arc"] = int(form.choice("arc", "It points", ARCS))
    if part.holds and (loads := loads_for(part, workshop)):
        load = form.choice(f"load.{part.family}", "Loaded with", {**loads, "": "Nothing"}, _usual(loads))
        space = workshop.ammo[load].space if load in workshop.ammo and part.family != "mine" else 1
        fitting["load"] = {load: max(1, part.holds // space)} if load else {}
    if "tuned" in part.traits:
        fitting["tuned"] = form.choice("tuned", "Tuned against", TUNINGS)
    join = part.family in GROUPED and form.switch(
        "join", "Group with like weapons that it touches", default=True
    )
    tiles = [
        Tile(
            f"Paint with {one.name}",
            swatch(one),
            look(f"brush.{shelf}", code),
            one.name,
            small_print(one),
            f"{one.cost:g}",
            chosen=one is part,
        )
        for code, one in parts.items()
    ]
    form.parts = [*asked, *([form.group("", columns=0)] if form.parts else []), Tiles(tiles, "row")]
    return Brush(part, fitting, join)


def _usual(loads: dict[str, str]) -> str:
    return next((key for key in loads if key.endswith("-2")), next(iter(loads)))
