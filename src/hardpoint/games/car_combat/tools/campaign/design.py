"""A vehicle on a campaign's roster."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from hardpoint.base.english import listed
from hardpoint.base.json_types import Json
from hardpoint.base.models import Stored, validate
from hardpoint.content.sources import id_of
from hardpoint.engine.record_reader import check_version
from hardpoint.games.car_combat.art.garage import garage_picture
from hardpoint.games.car_combat.content.blueprint import Blueprint
from hardpoint.games.car_combat.content.catalogue import embedded
from hardpoint.games.car_combat.content.setup import make_design, refuse_illegal
from hardpoint.games.car_combat.content.specs import ChassisSpec, PartSpec, UnitSpec
from hardpoint.games.car_combat.content.wear import kinds_of_wear, worn
from hardpoint.games.car_combat.play.decks import cards
from hardpoint.games.car_combat.play.decks.vehicle import Vehicle
from hardpoint.games.car_combat.tools.campaign.prices import priced
from hardpoint.plugin.campaigns.designs import Damage, Design, Part
from hardpoint.plugin.designer import content_of

VERSION = 1
WHERE = "a campaign's vehicle"
UNFIT = {
    "engine destroyed": "no engine",
    "undrivable": "no steering",
    "tank destroyed": "no fuel tank",
    "steering locked": "locked steering",
}


class _StoredDesign(Stored):
    version: int
    unit: UnitSpec
    chassis: ChassisSpec
    parts: list[PartSpec]


def store(plan: Blueprint) -> Json:
    return {
        "version": VERSION,
        "unit": content_of(plan.unit),
        "chassis": plan.chassis.model_dump(mode="json"),
        "parts": [part.model_dump(mode="json", exclude_defaults=True) for part in plan.parts_used()],
    }


class CarDesign(Design):
    def __init__(self, stored: Json) -> None:
        if isinstance(stored, dict):
            check_version(stored.get("version"), VERSION, "vehicle")
        saved = validate(_StoredDesign, stored, WHERE)
        self.plan = plan = embedded(saved.unit, [saved.chassis], saved.parts, WHERE)
        refuse_illegal([plan], None, "a campaign")
        self.part_specs = plan.parts_used()
        self.made_of = [saved.chassis, *saved.parts]
        self.built = make_design(plan)
        layout = self.built.layout
        self.name, self.cost, self.file = plan.unit.name, max(1, plan.cost()), content_of(plan.unit)
        self.summary = plan.summary()
        fitted = [it.part for it in plan.fittings() if it.part.card not in (cards.ARMOR, cards.REACTIVE)]
        costs = {part.name: spec.cost for part, spec in zip(layout.parts, fitted, strict=True)}
        # What it needs to be fit comes first, and a turret before its guns.
        self._wear = sorted(kinds_of_wear(layout), key=lambda wear: _urgency(wear.key, wear.card))
        self.parts = list(_told_apart([priced(plan, wear, costs) for wear in self._wear]))

    def vehicle(self, damage: Damage) -> Vehicle:
        return worn(self.built.layout, damage, self.name)

    def damage_of(self, vehicle: Vehicle, brought: Damage) -> Damage:
        """A gun that is wrecked forgets its bent mount, but a battle mends nothing that was `brought`."""
        counted = {wear.key: max(wear.count(vehicle), brought.get(wear.key, 0)) for wear in self._wear}
        return {key: points for key, points in counted.items() if points}

    def unfit(self, damage: Damage) -> str:
        wrong = [words for key, words in UNFIT.items() if damage.get(key)]
        layout = self.built.layout
        guns = [gun for gun in layout.guns if not damage.get(f"{gun.name}: destroyed")]
        if layout.guns and not guns:
            wrong.append("no gun")
        elif layout.turret and damage.get(f"{layout.turret.name}: destroyed"):
            wrong += ["no turret for its gun"] * any(gun.in_turret for gun in guns)
        return listed(wrong) if wrong else ""

    def refuses_refit(self, new: Design) -> str:
        assert isinstance(new, CarDesign)
        if id_of(new.plan.chassis.name) != id_of(self.plan.chassis.name):
            return f"A refit keeps the chassis, and this one is a {self.plan.chassis.name}."
        return ""

    def picture(self, damage: Damage, team: int) -> str:
        return garage_picture(self.built, self.vehicle(damage), team)


def _urgency(key: str, card: cards.Card | None) -> int:
    if key in UNFIT:
        return 0
    if card is None or card.kind is cards.OIL_LEAK:
        return 3
    return 1 if card.kind is cards.TURRET else 2 if card.kind in cards.GUNS else 4


def _told_apart(parts: list[Part]) -> Iterator[Part]:
    """A user's part may be named like anything else."""
    uses = Counter(part.label for part in parts)
    return (part if uses[part.label] == 1 else replace(part, label=part.key) for part in parts)
