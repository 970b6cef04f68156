"""All the content there is: the stock files, then the user's own."""

from functools import lru_cache
from pathlib import Path
from typing import Any

from hardpoint.base.errors import InputError, unknown
from hardpoint.base.models import folded
from hardpoint.content.faulty_files import Reading
from hardpoint.content.shelves import Shelf
from hardpoint.content.sources import (
    Source,
    Stamp,
    keys_of,
    known_forces,
    read_as,
    read_source,
    stock_id,
    user_files,
)
from hardpoint.games.car_combat.content.blueprint import Blueprint
from hardpoint.games.car_combat.content.specs import (
    ChassisSpec,
    Pack,
    PartSpec,
    ScenarioSpec,
    UnitSpec,
    spelling,
)
from hardpoint.games.car_combat.play.decks.cards import LOCATIONS

GAME_ID = "car-combat"
STOCK = Path(__file__).parent.parent / "data"
SECTIONS = ["parts", "chassis", "units", "scenarios"]


class Catalogue:
    def __init__(self, user: list[Path]) -> None:
        self.reading = Reading(user, Pack)
        self.parts: Shelf[PartSpec] = Shelf(self.reading)
        self.chassis: Shelf[ChassisSpec] = Shelf(self.reading)
        self.units: Shelf[UnitSpec] = Shelf(self.reading)
        self.scenarios: Shelf[ScenarioSpec] = Shelf(self.reading)
        self._unit_files: dict[str, str] = {}
        self.reading.read((STOCK / f"{section}.toml" for section in SECTIONS), self._add)

    def _add(self, path: Path, data: dict[str, Any]) -> None:
        if any(folded(key) == "name" for key in data):
            self._add_single(path, data)
            return
        pack = read_as(Pack, data, str(path), GAME_ID)
        for section in SECTIONS:
            entries: Shelf[Any] = getattr(self, section)
            for entry in getattr(pack, section):
                name = getattr(entry, "id", None) or entry.name
                key = spelling(name) if section in ("parts", "chassis") else folded(name)
                entries.put(
                    key, entry.model_copy(update={"source": entry.source or pack.source}), path, in_pack=True
                )
        self._unit_files.update({folded(unit.name): f"{path}: {unit.name}" for unit in pack.units})

    def _add_single(self, path: Path, data: dict[str, Any]) -> None:
        """A file of one unit or one scenario, whose id is the file's name."""
        key = folded(path.stem)
        if "starts" in keys_of(data, "starts"):
            scenario = read_as(ScenarioSpec, data, str(path), GAME_ID)
            self.scenarios.put(key, scenario.model_copy(update={"source": scenario.source or "user"}), path)
        else:
            unit = read_as(UnitSpec, data, str(path), GAME_ID)
            self.units.put(key, unit.model_copy(update={"source": unit.source or "user"}), path)
            self._unit_files[key] = str(path)

    def blueprint(self, source: Source, allow_paths: bool = True) -> Blueprint:
        if (key := stock_id(source, self.units)) is not None:
            unit, where = self.units[key], self._unit_files[key]
        else:
            unit, where = read_source(UnitSpec, source, "unit", GAME_ID, self.units, allow_paths)
        return look_up(unit, self.chassis, self.parts, where)

    def usable_units(self) -> list[str]:
        return self.units.usable(self.blueprint)

    def scenario(self, source: Source, allow_paths: bool = True) -> ScenarioSpec:
        if (key := stock_id(source, self.scenarios)) is not None:
            return self.scenarios[key]
        spec, where = read_source(ScenarioSpec, source, "scenario", GAME_ID, self.scenarios, allow_paths)
        return spec.model_copy(update={"forces": known_forces(spec.forces, self.units, where)})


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


def catalogue() -> Catalogue:
    return _read(user_files(GAME_ID))


def stock_catalogue() -> Catalogue:
    return _read(())


@lru_cache(maxsize=2)
def _read(user: Stamp) -> Catalogue:
    return Catalogue([Path(file[0]) for file in user])
