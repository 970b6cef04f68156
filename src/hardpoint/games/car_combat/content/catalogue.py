"""The kinds of content that Car Combat has, and finding what a vehicle names."""

from collections.abc import Sequence
from pathlib import Path

from hardpoint.base.errors import InputError, unknown
from hardpoint.content.campaigns import campaign_kind
from hardpoint.content.catalogue import Catalogue
from hardpoint.content.references import Found, Reference, Wanted
from hardpoint.content.shelves import Kind
from hardpoint.content.sources import Source
from hardpoint.games.car_combat.content.blueprint import ALWAYS_NEEDED, Blueprint
from hardpoint.games.car_combat.content.specs import ChassisSpec, PartSpec, ScenarioSpec, UnitSpec, spelling
from hardpoint.games.car_combat.play.decks.cards import LOCATIONS

GAME_ID = "car-combat"


class CarCombatCatalogue(Catalogue):
    game_id = GAME_ID
    stock_folder = Path(__file__).parents[1] / "data"
    stock_files = ("parts.toml", "chassis.toml", "units.toml", "scenarios.toml", "campaigns/*.toml")
    brought = ("unit",)

    parts = Kind("part", PartSpec, spelling=spelling)
    chassis = Kind("chassis", ChassisSpec, spelling=spelling)
    units = Kind("unit", UnitSpec, alone=True)
    scenarios = Kind("scenario", ScenarioSpec, alone=True, file_name_replaces=True)
    campaigns = campaign_kind()

    def blueprint(self, source: Wanted, allow_paths: bool = True) -> Blueprint:
        found = self.find(self.units, source, allow_paths)
        return look_up(found.spec, self.chassis, self.parts, found.where)

    def forces_named(self, scenario: Found[ScenarioSpec]) -> list[Reference]:
        """A scenario that names none has the first vehicle."""
        return super().forces_named(scenario) or [Reference(self.units.first())]

    def written_out(self, force: Source) -> Source:
        return self.blueprint(force, allow_paths=False).unit.model_dump(mode="json")

    def least_forces(self) -> Sequence[Source]:
        kinds = sorted(self.chassis.values(), key=lambda chassis: chassis.cost)
        return [{"name": "Bare chassis", "chassis": chassis.name, "center": ["Driver"]} for chassis in kinds]


def look_up(
    unit: UnitSpec, chassis: dict[str, ChassisSpec], parts: dict[str, PartSpec], where: str
) -> Blueprint:
    """Find all that a unit names, or say which of its names are unknown."""
    errors = []
    if spelling(unit.chassis) not in chassis:
        known = [spec.name for spec in chassis.values()]
        errors.append(f"{where}: chassis: {unknown('chassis', unit.chassis, known)}")
    for place in [*LOCATIONS, "turret"]:
        for number, name in enumerate(getattr(unit, place), 1):
            if spelling(name) not in parts:
                known = [spec.name for spec in parts.values()]
                errors.append(f"{where}: {place}, item {number}: {unknown('part', name, known)}")
    if errors:
        raise InputError("\n".join(errors))
    return Blueprint(unit, chassis[spelling(unit.chassis)], parts)


def embedded(
    unit: UnitSpec, chassis: Sequence[ChassisSpec], parts: Sequence[PartSpec], where: str
) -> Blueprint:
    """A unit that was stored with its own chassis and parts."""
    by_name = {spelling(spec.name): spec for spec in parts}
    if lacking := [name for name in ALWAYS_NEEDED if spelling(name) not in by_name]:
        raise InputError(f"{where}: {unknown('part', lacking[0], [spec.name for spec in parts])}")
    return look_up(unit, {spelling(spec.name): spec for spec in chassis}, by_name, where)


catalogue = CarCombatCatalogue.current
stock_catalogue = CarCombatCatalogue.stock
