"""The editors of Systems and Frames."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.base.models import folded
from hardpoint.games.battlechrome.content.catalogue import BattleChromeCatalogue, catalogue
from hardpoint.games.battlechrome.content.making import make_frame, make_system
from hardpoint.games.battlechrome.content.specs import FrameSpec, SystemSpec
from hardpoint.games.battlechrome.play.legality import NO_LIMITS, problems
from hardpoint.games.battlechrome.play.model.parts import DAMAGE_KINDS, Design
from hardpoint.games.battlechrome.scene import faces
from hardpoint.games.battlechrome.tools.editors.common import by_kind, choose_icon, pictures
from hardpoint.games.battlechrome.words.card_text import system_rules
from hardpoint.plugin.entry_editor.controls import labelled, ticks
from hardpoint.plugin.entry_editor.editor import EntryEditor, TryOut
from hardpoint.plugin.widgets.edits import Edit, no_longer_there, put
from hardpoint.plugin.widgets.fields import Fields
from hardpoint.plugin.widgets.parts import Group, Number, Part, Select, Switch, Text
from hardpoint.scene.draw import document

FURTHEST = 6  # of the Ranges that are always on offer
ROLES = {"weapon": "Weapon", "defence": "Defence", "weapon defence": "Both", "passive": "Passive"}
SEEDS: dict[str, Json] = {
    "weapon": {"kind": "cannon", "ranges": [1, 2, 3], "accuracy": 7, "damage": 2},
    "defence": {"stops": {"all": 1}, "hits": 1},
    "passive": {"armor": {"all": 1}},
}
PRICES = [("cost", "A fixed Cost"), ("frame_share", "A share of the Frame's")]
WEAPON = {"kind": "Kind", "accuracy": "Accuracy", "rate": "Rate of Fire: Shots in one Attack"}
DEFENCE = {
    "hits": "Hits: How many it reduces, or 0 for all",
    "save": "Save: The number to roll, or 0 for none",
    "silhouette": "Silhouette: For one Attack",
}
PASSIVE = {
    "silhouette": "Silhouette",
    "speed": "Speed",
    "boost": "Boost: More Speed for 1 Control",
    "integrity": "Integrity",
}
FRAME = {
    "control": "Control",
    "silhouette": "Silhouette: Added to the Accuracy of shots at it",
    "integrity": "Integrity",
    "hardpoints": "Hardpoints: How many Systems it takes",
    "generation": "Generation",
    "cost": "Cost",
}


class EquipmentEditor(EntryEditor):
    def stock(self, id: str, /) -> Json:
        """Without the stock aliases. A replacement inherits them, and a copy would take them away."""
        design, original = super().stock(id), BattleChromeCatalogue.stock().shelves[self.kind].get(id)
        own = [name for name in design.pop("aliases", []) if not original or name not in original.aliases]
        return design | ({"aliases": own} if own else {})

    def change(self, design: Json, edit: Edit) -> None:
        design.setdefault("aliases", [])
        super().change(design, edit)

    def other_names(self, design: Json) -> Group:
        names = [*design.get("aliases", []), ""]
        parts = [
            Text(f"Alias {at + 1}", name, Edit("member", ("aliases", at)), settles=True)
            for at, name in enumerate(names)
        ]
        return Group("Other names", parts, "By which a unit's file may ask for it", columns=2)

    def remarks(self, spec: Any) -> Iterator[str]:
        stock = BattleChromeCatalogue.stock()
        for name in [spec.name, *spec.aliases]:
            with suppress(InputError):
                other = stock.frame(name) if isinstance(spec, FrameSpec) else stock.system(name)
                if folded(other.name) != folded(spec.name):
                    yield f"A unit that asks for {name} will get this, and not {other.name}."

    def broken_by(self, spec: Any) -> list[str]:
        stock = BattleChromeCatalogue.stock()
        designs = map(stock.design, stock.units)
        return [one.name for one in designs if problems(self.refitted(one, spec), NO_LIMITS)]

    def refitted(self, design: Design, spec: FrameSpec | SystemSpec) -> Design:
        frame, systems, name = design.frame, design.systems, folded(spec.name)
        if isinstance(spec, SystemSpec):
            new = make_system(spec)
            systems = [new if folded(system.name) == name else system for system in systems]
        elif folded(frame.name) == name:
            frame = make_frame(spec)
        return Design(design.name, frame, systems)


def _test_bed(frames: list[FrameSpec], systems: list[SystemSpec]) -> TryOut:
    """The first of these Frames that can carry the Systems, with the first weapon that it has room for."""
    weapons = [[spec] for spec in catalogue().systems.values() if spec.weapon and spec not in systems]
    loads = [(frame, systems + more) for more in [*weapons, []] for frame in frames]
    legal = (
        (frame, load)
        for frame, load in loads
        if not problems(Design("", make_frame(frame), list(map(make_system, load))), NO_LIMITS)
    )
    frame, load = next(legal, loads[-1])
    return TryOut(unit={"name": "Test Bed", "frame": frame.name, "systems": [spec.name for spec in load]})


class SystemEditor(EquipmentEditor):
    kind, title, noun = "System", "Systems", "System"
    referring = ("systems",)

    def blanks(self) -> dict[str, Json]:
        icons = {"weapon": "cannon", "defence": "shield", "passive": "armor"}
        ratings = {"generation": 1, "mass": 1, "cost": 4}
        return {
            role: {"name": f"New {role.capitalize()}", **ratings, "art": icons[role], role: seed}
            for role, seed in SEEDS.items()
        }

    def portrait(self, design: Json) -> str:
        return document(*faces.SYSTEM, faces.system_face(make_system(self.spec(design))))

    def remarks(self, spec: Any) -> Iterator[str]:
        yield from [f"{line}." for line in system_rules(make_system(spec))] or ["It does nothing yet."]
        yield from super().remarks(spec)

    def sections(self, design: Json, fields: Fields) -> list[Part]:
        role = " ".join(role for role in SEEDS if role in design)
        parts: list[Part] = [Select("It is a", role, Edit("role"), list(ROLES.items()), tabs=True)]
        if "weapon" in design:
            parts.append(_weapon(design, fields))
        for key, labels, table, title in (
            ("defence", DEFENCE, "stops", "Damage that it stops"),
            ("passive", PASSIVE, "armor", "Armor against every hit"),
        ):
            if key in design:
                stops = by_kind(title, "", design[key].get(table, {}), (key, table), DAMAGE_KINDS)
                ratings = Group("", labelled(fields, design, labels, (key,)), columns=2)
                parts.append(Group(ROLES[key], [stops, ratings]))
        price = "cost" if "cost" in design else "frame_share"
        amount = "Cost" if price == "cost" else "Share: 0.5 is half of the Frame's Cost"
        figures = labelled(fields, design, {price: amount, "mass": "Mass", "generation": "Generation"})
        fitting = [
            Select("Its price is", price, Edit("price"), PRICES, tabs=True),
            Group("", figures, columns=3),
            *labelled(fields, design, {"unique": "Unique: A Frame may carry only one"}),
        ]
        return [*parts, Group("Fitting", fitting), self.other_names(design)]

    def palette(self, design: Json, fields: Fields) -> list[Part]:
        return pictures(design)

    def change(self, design: Json, edit: Edit) -> None:
        if edit.op == "role":
            if edit.value not in list(ROLES):
                raise no_longer_there()
            tables = {role: design.pop(role, seed) for role, seed in SEEDS.items()}
            design.update({role: tables[role] for role in edit.value.split()})
        elif edit.op == "price":
            prices = {"cost": design.pop("cost", 4), "frame_share": design.pop("frame_share", 0.5)}
            design.update({key: amount for key, amount in prices.items() if key == edit.value})
        elif edit.op == "integrity":
            super().change(design, Edit("set", edit.path, "integrity" if edit.value else 2))
        elif edit.op == "icon":
            choose_icon(design, edit)
        elif edit.op == "set" and edit.value is None and edit.path in (("cost",), ("frame_share",)):
            return  # it is being typed again
        else:
            super().change(design, edit)
            if edit.op == "tick" and "weapon" in design:
                if not design["weapon"]["ranges"]:
                    raise InputError("A weapon needs a Range. Tick another first.")
                with suppress(TypeError):  # `read` says what is wrong
                    design["weapon"]["ranges"].sort()

    def try_out(self, design: Json) -> TryOut:
        frames = sorted(
            catalogue().frames.values(), key=lambda spec: (spec.name != "Medium Normal", spec.cost)
        )
        return _test_bed(frames, [self.spec(design)])


def _weapon(design: Json, fields: Fields) -> Group:
    weapon, path = design["weapon"], ("weapon", "damage")
    kind, accuracy, rate = labelled(fields, design, WEAPON, ("weapon",))
    fixed = isinstance(weapon["damage"], int)
    label = "Web" if weapon["kind"] == "web" else "Damage"
    damage = [Number(label, weapon["damage"], put(*path), 0, 99)] if fixed else []
    offered = {n: str(n) for n in range(min(99, max(FURTHEST, max(weapon["ranges"]) + 1)) + 1)}
    parts = [
        kind,
        Group("", [accuracy, *damage, rate], columns=3),
        Switch(f"Its {label} is the Frame's Integrity", not fixed, Edit("integrity", path)),
        ticks("Ranges", offered, weapon["ranges"], ("weapon", "ranges")),
    ]
    return Group("Weapon", parts)


class FrameEditor(EquipmentEditor):
    kind, title, noun = "Frame", "Frames", "Frame"
    referring = ("frame",)

    def blanks(self) -> dict[str, Json]:
        ratings = {"control": 4, "silhouette": 0, "integrity": 2, "generation": 1, "hardpoints": 6, "cost": 8}
        return {"Frame card": {"name": "Medium Prototype", **ratings}}

    def portrait(self, design: Json) -> str:
        return document(*faces.SYSTEM, faces.frame_face(make_frame(self.spec(design)), 0))

    def remarks(self, spec: Any) -> Iterator[str]:
        yield (
            "Words in its name choose its figure: Battlesuit, Small, Large or Titan, "
            "and Sprite, Solid, Impulse or Organic."
        )
        yield from super().remarks(spec)

    def sections(self, design: Json, fields: Fields) -> list[Part]:
        return [Group("Ratings", labelled(fields, design, FRAME), columns=3), self.other_names(design)]

    def try_out(self, design: Json) -> TryOut:
        return _test_bed([self.spec(design)], [])
