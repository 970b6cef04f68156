"""All the content there is: the stock files, then the user's own."""

import os
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

from hardpoint.base.models import folded
from hardpoint.content.faulty_files import Reading
from hardpoint.content.hex_maps import MapSpec, map_from
from hardpoint.content.shelves import SharedIds, Shelf
from hardpoint.content.sources import (
    MAP_SUFFIXES,
    Source,
    Stamp,
    keys_of,
    read_as,
    read_source,
    stock_id,
    user_files,
)
from hardpoint.games.frozen_thunder.content.legality import problems
from hardpoint.games.frozen_thunder.content.making import Workshop
from hardpoint.games.frozen_thunder.content.maps import KEY, stock_maps
from hardpoint.games.frozen_thunder.content.scenario_specs import FACTIONS, ForceSpec, Pack, ScenarioSpec
from hardpoint.games.frozen_thunder.content.specs import AmmoSpec, PartSpec, UnitSpec

GAME_ID = "frozen-thunder"
STOCK = Path(__file__).parent.parent / "data"
FIRST_FILES = ["components", "ammunition", "scenarios"]
RAIDERS_HULL = 35
AUTO = "auto"  # brought in place of a faction, it stands for the scenario's own force

E = TypeVar("E", UnitSpec, ForceSpec, ScenarioSpec)


def kind_of(data: Mapping[str, Any]) -> str:
    """What a file holds, going by its keys."""
    keys = dict.fromkeys(keys_of(data, "sides", "units")) | {folded(str(key)): data[key] for key in data}
    if "sides" in keys:
        return "scenario"
    if "terrain" in keys or "layers" in keys:
        return "map"
    if "units" in keys:
        items = keys["units"] if isinstance(keys["units"], list) else []
        designs = [
            item for item in items if isinstance(item, dict) and "unit" not in map(str.lower, map(str, item))
        ]
        return "pack" if designs and "name" not in keys else "force"
    return "pack" if keys.keys() & Pack.model_fields.keys() - {"source"} else "unit"


def beside(source: Any, folder: Path | None) -> Any:
    """A path in a file is taken from that file's folder."""
    is_path = isinstance(source, str) and ("/" in source or source.lower().endswith((*MAP_SUFFIXES, ".tmx")))
    return os.fspath(folder / source) if is_path and folder is not None else source


class Catalogue:
    def __init__(self, stock: list[Path], user: list[Path]) -> None:
        self.reading = Reading(user, Pack)
        self.parts: dict[str, PartSpec] = {}
        self.ammo: dict[str, AmmoSpec] = {}
        self.units: Shelf[UnitSpec] = Shelf(self.reading)
        self.forces: Shelf[ForceSpec] = Shelf(self.reading)
        self.scenarios: Shelf[ScenarioSpec] = Shelf(self.reading)
        self.maps: Shelf[MapSpec] = Shelf(self.reading, stock_maps())
        self.reading.read(stock, self._add)
        self.workshop = Workshop(self.parts.values(), self.ammo.values(), self.units)
        for key in list(filter(self.units.is_users, self.units)):
            self._vet(key, self.units.files[key])
        self.ids = SharedIds(self.reading, faction=[AUTO, *FACTIONS], force=self.forces, unit=self.units)

    def _vet(self, key: str, path: Path) -> None:
        with self.reading.left_out_if_faulty(path):
            self.workshop.build(self.units[key], str(path))
            return
        del self.units[key]

    def _add(self, path: Path, data: dict[str, Any]) -> None:
        kind, where = kind_of(data), str(path)
        if kind == "map":
            self.maps.put(folded(path.stem), map_from(data, KEY, where, path), path)
        elif kind == "unit":
            _keep(self.units, read_as(UnitSpec, data, where, GAME_ID), path)
        elif kind == "force":
            _keep(self.forces, read_as(ForceSpec, data, where, GAME_ID), path)
        elif kind == "scenario":
            _keep(self.scenarios, read_as(ScenarioSpec, data, where, GAME_ID), path)
        else:
            pack = read_as(Pack, data, where, GAME_ID)
            self.parts |= {part.code: part for part in pack.components}
            self.ammo |= {ammo.id: ammo for ammo in pack.ammunition}
            for unit in pack.units:
                _keep(self.units, unit, path, pack)
            for force in pack.forces:
                _keep(self.forces, force, path, pack)
            for scenario in pack.scenarios:
                _keep(self.scenarios, scenario, path, pack)

    def unit_key(self, source: object) -> str | None:
        return stock_id(source, self.units) or self.ids.key("unit", source)

    def unit(self, source: Source, allow_paths: bool = True) -> tuple[UnitSpec, str]:
        """A unit, and what errors should call it."""
        if (key := self.unit_key(source)) is not None:
            return self.units[key], self.units[key].name
        return read_source(UnitSpec, source, "unit", GAME_ID, self.units, allow_paths)

    def scenario(self, source: Source | None, allow_paths: bool) -> tuple[ScenarioSpec, str, Path | None]:
        """A scenario, what errors should call it, and its folder: None if it may name no path."""
        key = next(iter(self.scenarios)) if source is None else stock_id(source, self.scenarios)
        if key is not None:
            return self.scenarios[key], self.scenarios[key].name, self.scenarios.files[key].parent
        assert source is not None
        spec, where = read_source(ScenarioSpec, source, "scenario", GAME_ID, self.scenarios, allow_paths)
        if isinstance(source, Mapping):
            return spec, where, Path() if allow_paths else None
        return spec, where, Path(where).parent

    def roster(self, faction: str | None, for_guest: bool = False) -> list[str]:
        """A faction's own designs, and the ground units that anyone can buy. With no faction, all of them."""
        keys = []
        for key, spec in self.units.items():
            if self.reading.is_lost(key) or (for_guest and key in self.units.added):
                continue
            if not spec.hull:
                wanted = spec.source == "book" and spec.type != "drone" and "scenario-only" not in spec.traits
            elif faction == "raiders":
                wanted = spec.faction is not None and self.workshop.design(key).hull <= RAIDERS_HULL
            else:
                wanted = spec.faction is not None and faction in (None, spec.faction)
            if wanted and (spec.source != "user" or not problems(self.workshop.assemble(spec, key))):
                keys.append(key)
        return keys


def _keep(shelf: Shelf[E], spec: E, path: Path, pack: Pack | None = None) -> None:
    name, origin = (path.stem, "user") if pack is None else (spec.name or path.stem, pack.source)
    kept = spec.model_copy(update={"source": spec.source or origin})
    shelf.put(spec.id or folded(name), kept, path, in_pack=pack is not None)


def catalogue() -> Catalogue:
    return _read(user_files(GAME_ID, MAP_SUFFIXES))


@lru_cache(maxsize=2)
def _read(user: Stamp) -> Catalogue:
    first = [STOCK / f"{name}.toml" for name in FIRST_FILES] + sorted((STOCK / "units").glob("*.toml"))
    rest = [STOCK / "ground.toml", STOCK / "extras.toml", *sorted((STOCK / "scenarios").glob("*.toml"))]
    return Catalogue(first + rest, [Path(file[0]) for file in user])
