"""The editors of parts and chassis."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from hardpoint.base.json_types import Json
from hardpoint.games.car_combat.art.cards import CARD, DECK_ORDER, EDGE, FACE, card_art
from hardpoint.games.car_combat.art.icons import icon
from hardpoint.games.car_combat.content.blueprint import Blueprint
from hardpoint.games.car_combat.content.catalogue import catalogue, stock_catalogue
from hardpoint.games.car_combat.content.setup import make_design
from hardpoint.games.car_combat.content.specs import PART_KINDS, ChassisSpec, Settings, UnitSpec, spelling
from hardpoint.games.car_combat.play.decks import cards
from hardpoint.games.car_combat.scene.posters import portrait
from hardpoint.plugin.entry_editor.controls import labelled
from hardpoint.plugin.entry_editor.editor import EntryEditor, TryOut
from hardpoint.plugin.widgets.edits import Edit, no_longer_there, put
from hardpoint.plugin.widgets.fields import Fields
from hardpoint.plugin.widgets.parts import Group, Note, Number, Part, Table, Tile, Tiles
from hardpoint.scene import draw

BUDGET = Settings.model_fields["budget"].default
DECKS = [cards.LOCATIONS[location] for location in DECK_ORDER]
# The kinds of part that each figure means something for.
NEEDING = {
    "damage": [*cards.GUNS, cards.MINE],
    "range": cards.GUNS,
    "ammo": [*cards.GUNS, *cards.DISPENSERS, cards.NITRO],
}
FIGURES = {"damage": "Damage: Cards drawn by a hit", "range": "Range: In cm", "ammo": "Ammo: Shots or uses"}
BY_NAME_ONLY = (cards.ARMOR, cards.REACTIVE, cards.TURRET)
BODY = {
    "look": "Look",
    "length": "Length: In cm",
    "width": "Width: In cm",
    "cost": "Cost",
    "capacity": "Capacity: The load that it carries",
    "seats": "Seats",
    "turret_guns": "Turret guns: 0 for no turret",
    "armor_limit": "Armor limit: Plates in each deck",
    "weight": "Weight: In collisions",
}
HANDLING = {
    "top_speed": "Top speed",
    "acceleration": "Acceleration",
    "maneuverability": "Maneuverability: In degrees",
    "grip": "Grip",
}


class CarEditor(EntryEditor):
    def broken_by(self, spec: Any) -> list[str]:
        stock, key = stock_catalogue(), spelling(spec.name)
        broken = []
        for plan in map(stock.blueprint, stock.units):
            if not isinstance(spec, ChassisSpec):
                new = replace(plan, parts={**plan.parts, key: spec})
            else:
                new = replace(plan, chassis=spec) if spelling(plan.chassis.name) == key else plan
            if new.problems(max(BUDGET, plan.cost())):
                broken.append(plan.unit.name)
        return broken


def _test_car(chassis: list[ChassisSpec], loads: list[Json]) -> TryOut:
    """The first load that one of these chassis can carry."""
    units = [
        {"name": "Test Car", "chassis": spec.name, "center": [cards.DRIVER], **load}
        for load in loads
        for spec in chassis
    ]
    plans = [(unit, catalogue().blueprint(unit)) for unit in units]
    unit, plan = next((one for one in plans if not one[1].problems(one[1].cost())), plans[-1])
    return TryOut(unit=unit, settings={"budget": max(BUDGET, plan.cost())})


class PartEditor(CarEditor):
    kind, title, noun = "part", "Parts", "part"
    referring = (*cards.LOCATIONS, "turret")
    always = ("name", "card")

    def blanks(self) -> dict[str, Json]:
        figures = {"cost": 8, "load": 2, "damage": 2, "ammo": 10, "range": 30}
        return {"part": {"name": "New Gun", "card": cards.MACHINEGUN, **figures}}

    def portrait(self, design: Json) -> str:
        """Its damage card, above the figures that a record sheet gives."""
        spec, (width, height) = self.spec(design), CARD
        keys = ["cost", "load", *(key for key, kinds in NEEDING.items() if spec.card in kinds)]
        art = card_art(spec.card, spec.name) + draw.box(2, height + 4, width - 4, 44, FACE, 10, stroke=EDGE)
        room = (width - 8) / len(keys)
        for at, key in enumerate(keys):
            x = 4 + room * (at + 0.5)
            art += draw.text(key.capitalize(), x, height + 19, 10, draw.MUTED, room=room)
            art += draw.text(str(getattr(spec, key)), x, height + 40, 19, bold=True, room=room)
        return draw.document(width, height + 50, art)

    def remarks(self, spec: Any) -> Iterator[str]:
        for key, kinds in NEEDING.items():
            if spec.card in kinds and not getattr(spec, key):
                yield f"Its {key} is 0, so it will be of little use."
        if spec.card in BY_NAME_ONLY and spelling(spec.name) != spelling(spec.card):
            yield f"The designer fits only the part that is named {spec.card}. A file can name this one."

    def sections(self, design: Json, fields: Fields) -> list[Part]:
        kinds = [
            Tile(
                f"Kind: {kind}",
                _icon(kind),
                Edit("set", ("card",), kind),
                kind,
                chosen=kind == design["card"],
            )
            for kind in PART_KINDS
        ]
        used = {
            key: words for key, words in FIGURES.items() if design["card"] in NEEDING[key] or key in design
        }
        figures = labelled(
            fields, design, {**used, "cost": "Cost", "load": "Load: Of the chassis's capacity"}
        )
        return [
            Group("Figures", figures, columns=3),
            Group("Kind", [Tiles(kinds, "chip")], "It sets the rules, and the damage card"),
        ]

    def change(self, design: Json, edit: Edit) -> None:
        super().change(design, edit)
        for key, kinds in NEEDING.items():
            if edit.path == ("card",) and design.get("card") not in kinds:
                design.pop(key, None)

    def try_out(self, design: Json) -> TryOut:
        name, kind = design["name"], design["card"]
        gun: Json = {"front": [cards.MACHINEGUN]}
        if kind == cards.DRIVER:
            load = {**gun, "center": [name]}
        elif kind == cards.TURRET:
            load = {"center": [cards.DRIVER, name], "turret": [cards.MACHINEGUN]}
        else:
            load = {**gun, "front" if kind in cards.GUNS else "rear": [name]}
        plated = {**load, "armor": dict.fromkeys(DECKS[:4], 3)}
        return _test_car(
            sorted(catalogue().chassis.values(), key=lambda one: one.name != "Sedan"), [plated, load]
        )


def _icon(kind: str) -> str:
    return draw.document(28, 28, icon(kind, 14, 14, 24))


class ChassisEditor(CarEditor):
    kind, title, noun = "chassis", "Chassis", "chassis"
    referring = ("chassis",)

    def blanks(self) -> dict[str, Json]:
        sedan = stock_catalogue().chassis["sedan"].model_dump(mode="json", exclude={"source"})
        return {"chassis": self.read({**sedan, "name": "New Chassis"}, "")}

    def portrait(self, design: Json) -> str:
        unit = UnitSpec.model_validate({"name": design["name"], "chassis": design["name"]})
        return portrait(make_design(Blueprint(unit, self.spec(design), stock_catalogue().parts)), 0)

    def remarks(self, spec: Any) -> Iterator[str]:
        sizes = ", ".join(f"{deck} {len(spec.cards_in(deck))}" for deck in DECKS)
        yield f"Cards in each deck, before parts and armor: {sizes}."

    def sections(self, design: Json, fields: Fields) -> list[Part]:
        spec = self.spec(design)
        rows: list[list[Part]] = []
        for kind in cards.CHASSIS_CARDS:
            held = [(deck, spec.cards_in(deck).count(kind)) for deck in DECKS]
            numbers = [Number(f"{kind}, {deck}", n, Edit("cards", (deck, kind)), 0, 30) for deck, n in held]
            rows.append([Note(kind), *numbers])
        return [
            Group("Body", labelled(fields, design, BODY), columns=3),
            Group("Handling", labelled(fields, design, HANDLING), columns=0),
            Group("Damage decks", [Table(["Card", *map(str.capitalize, DECKS)], rows)], "Its own cards"),
        ]

    def change(self, design: Json, edit: Edit) -> None:
        if edit.op != "cards":
            return super().change(design, edit)
        if len(edit.path) != 2 or edit.path[0] not in DECKS or edit.value not in range(31):
            raise no_longer_there()
        deck, kind = map(str, edit.path)
        design[deck] = [card for card in design.get(deck, []) if card != kind]
        if kind == cards.NOTHING:
            return super().change(design, replace(put("blanks", deck), value=edit.value))
        design[deck] += [kind] * int(edit.value)
        return None

    def try_out(self, design: Json) -> TryOut:
        gun = {"front": [cards.MACHINEGUN]}
        return _test_car([self.spec(design)], [{**gun, "armor": dict.fromkeys(DECKS[:4], 3)}, gun, {}])
