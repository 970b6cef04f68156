"""The car designer, and the pickers of the odds page."""

from dataclasses import replace
from typing import Any

from hardpoint.base.english import count
from hardpoint.base.json_types import Json
from hardpoint.content.problems import newly_broken
from hardpoint.content.sources import Content, Source
from hardpoint.games.car_combat.art.icons import icon
from hardpoint.games.car_combat.content.blueprint import Blueprint
from hardpoint.games.car_combat.content.catalogue import catalogue
from hardpoint.games.car_combat.content.setup import make_design
from hardpoint.games.car_combat.content.specs import ChassisSpec, PartSpec, Settings
from hardpoint.games.car_combat.play.decks import cards
from hardpoint.games.car_combat.play.decks.cards import LOCATIONS
from hardpoint.games.car_combat.play.decks.vehicle import build
from hardpoint.games.car_combat.play.shooting import SIDEARM
from hardpoint.games.car_combat.scene.posters import portrait
from hardpoint.games.car_combat.words.card_text import tallied
from hardpoint.plugin.designer import Designer, content_of, heading
from hardpoint.plugin.listings import Verdict
from hardpoint.plugin.widgets.edits import Edit, look, put
from hardpoint.plugin.widgets.form import Form
from hardpoint.plugin.widgets.parts import Bench, Gauge, Group, Note, Number, Part, Tile, Tiles
from hardpoint.scene.draw import document

TURRET = "turret"
PLAN_VIEW = {"front": 3, "left": 1, "center": 1, "right": 1, "rear": 3, TURRET: 3}  # each with its width
SHELVES = {
    "Weapons": [*cards.GUNS, *cards.DISPENSERS],
    "Crew and kit": [*cards.CREW, *(kind for kind in cards.EQUIPMENT if kind != cards.TURRET)],
}


class CarDesigner(Designer):
    limits = ("budget",)

    def blanks(self) -> dict[str, Json]:
        return {"car": {"name": "New Car", "chassis": "Sedan", "center": [cards.DRIVER]}}

    def stock(self, unit: str) -> Json:
        return content_of(catalogue().blueprint(unit, allow_paths=False).unit)

    def saved_limits(self, unit: Source, allow_paths: bool) -> Json:
        return catalogue().blueprint(unit, allow_paths).unit.limits

    def read(self, content: Json, where: str) -> Json:
        return content_of(catalogue().blueprint(Content(content, where)).unit)

    def bench(self, design: Json, form: Form, settings: Json, verdict: Verdict) -> Bench:
        plan, budget = catalogue().blueprint(design), Settings.read(settings).budget
        chassis = plan.chassis
        places = [place for place in PLAN_VIEW if place != TURRET or chassis.turret_guns or plan.unit.turret]
        chosen = form.one_of("deck", places)
        people = sum(fitting.part.card in cards.CREW for fitting in plan.fittings())
        decks = [_deck(plan, place, place == chosen) for place in places]
        shelf = form.choice("shelf", "Palette", ["Chassis", *SHELVES], "Weapons", tabs=True)
        offers: list[Part]
        if shelf == "Chassis":
            offers = [Tiles([_chassis(plan, spec) for spec in catalogue().chassis.values()])]
        else:
            form.choice("deck", "Put it in the", {place: place.capitalize() for place in places}, tabs=True)
            parts = [spec for spec in plan.parts.values() if spec.card in SHELVES[shelf]]
            offers = [Tiles([_offer(plan, spec, chosen, budget) for spec in parts], "row")]
        advice = "Choose a side, then pick its parts. Each adds a card to that deck."
        return Bench(
            [
                Gauge("Cost", verdict.cost, budget, "cost"),
                Gauge("Load", plan.load(), chassis.capacity, "load"),
                Gauge("Seats", people, chassis.seats, "seats"),
            ],
            [heading(design, "note"), Group("Decks", decks, advice, columns=3)],
            [*form.take(), *offers],
            {
                "Chassis": chassis.name,
                "Top speed": chassis.top_speed,
                "Acceleration": chassis.acceleration,
                "Maneuverability": f"{chassis.maneuverability}°",
                "Grip": chassis.grip,
            },
        )

    def odds(self, form: Form) -> tuple[list[Part], dict[str, Any]]:
        from hardpoint.games.car_combat.tools.odds_command import Facing

        content = catalogue()
        guns = {it.name: it.card for it in content.parts.values() if it.card in (*cards.GUNS, cards.MINE)}
        weapon = form.choice("weapon", "Weapon", [*guns, SIDEARM.name], cards.MACHINEGUN)
        form.show(document(48, 48, icon(guns.get(weapon, ""), 24, 24, 26)))
        parts: list[Part] = [form.group("Attacker")]
        target = form.choice("target", "Vehicle", {k: content.units[k].name for k in content.usable_units()})
        form.show(portrait(make_design(content.blueprint(target)), 1))
        parts.append(form.group("Target"))
        sides = {side.value: side.value.capitalize() for side in Facing}
        facing = Facing(form.choice("facing", "Side hit", sides, tabs=True))
        speed = form.number("speed", "The target's speed", -3, 30, 5)
        flags = {"weapon": weapon, "target": target, "facing": facing, "speed": speed}
        return [*parts, form.group("Circumstances")], flags


def _icon(kind: str) -> str:
    return document(28, 28, icon(kind, 14, 14, 24))


def _deck(plan: Blueprint, place: str, chosen: bool) -> Group:
    unit, here = plan.unit, {"deck": place}
    fitted = []
    for at, part in enumerate(map(plan.part, getattr(unit, place))):
        name, edit = f"Remove {part.name} from the {place}", Edit("remove", (place, at), then=here)
        fitted.append(Tile(name, _icon(part.card), edit, part.name, place=f"{place}.{part.card}"))
    parts: list[Part]
    if place == TURRET:
        room = plan.chassis.turret_guns
        parts = [Tiles(fitted, "chip", max(0, room - len(fitted)))]
        note = f"Up to {count(room, 'gun')}. The mount costs {plan.part(cards.TURRET).cost}."
    else:
        plates = [
            Number(label, getattr(getattr(unit, key), place), put(key, place), 0, 30, f"{key}.{place}")
            for key, label in (("armor", "Armor"), ("reactive", "Reactive"))
        ]
        built_in = tallied(plan.chassis.cards_in(place))
        parts = [Group("", [Tiles(fitted, "chip", int(not fitted)), *plates], columns=0), Note(built_in)]
        note = count(len(build(plan.layout()).decks[LOCATIONS.index(place)]), "card")
    choose = look("deck", place)
    return Group(place.capitalize(), parts, note, place, span=PLAN_VIEW[place], choose=choose, chosen=chosen)


def _offer(plan: Blueprint, spec: PartSpec, place: str, budget: int) -> Tile:
    unit = plan.unit.model_copy(update={place: [*getattr(plan.unit, place), spec.name]})
    figures = {"damage": spec.damage, "shots": spec.ammo, "cm": spec.range, "load": spec.load}
    return Tile(
        f"Add {spec.name} to the {place}",
        _icon(spec.card),
        Edit("add", (place,), spec.name),
        spec.name,
        " · ".join(f"{number} {what}" for what, number in figures.items() if number),
        str(spec.cost),
        newly_broken(plan.problems(budget), replace(plan, unit=unit).problems(budget)),
    )


def _chassis(plan: Blueprint, spec: ChassisSpec) -> Tile:
    return Tile(
        f"Use the {spec.name}",
        portrait(make_design(replace(plan, chassis=spec)), 0),
        Edit("set", ("chassis",), spec.name),
        spec.name,
        f"Speed {spec.top_speed} · carries {spec.capacity}{' · turret' * bool(spec.turret_guns)}",
        str(spec.cost),
        chosen=spec is plan.chassis,
    )
