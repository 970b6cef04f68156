"""All the content there is: the stock files, then the user's own."""

import os
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

from hardpoint.engine.models import folded
from hardpoint.engine.typed_text import read_table
from hardpoint.games.frozen_thunder.content.legality import problems
from hardpoint.games.frozen_thunder.content.making import Workshop
from hardpoint.games.frozen_thunder.content.maps import KEY, stock_maps
from hardpoint.games.frozen_thunder.content.scenario_specs import ForceSpec, Pack, ScenarioSpec
from hardpoint.games.frozen_thunder.content.specs import AmmoSpec, PartSpec, UnitSpec
from hardpoint.plugin.content import SUFFIXES, Stamp, keys_of, read_as, read_source, stock_id, user_files
from hardpoint.plugin.faulty_files import left_out_if_faulty
from hardpoint.plugin.game import Source
from hardpoint.plugin.hex_maps import MapSpec, map_from

GAME_ID = "frozen-thunder"
STOCK = Path(__file__).parent.parent / "data"
FIRST_FILES = ["components", "ammunition", "scenarios"]
RAIDERS_HULL = 35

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
    is_path = isinstance(source, str) and (
        "/" in source or source.lower().endswith((*SUFFIXES, ".tmj", ".tmx"))
    )
    return os.fspath(folder / source) if is_path and folder is not None else source


class Catalogue:
    def __init__(self, stock: list[Path], user: list[Path]) -> None:
        self.parts: dict[str, PartSpec] = {}
        self.ammo: dict[str, AmmoSpec] = {}
        self.units: dict[str, UnitSpec] = {}
        self.forces: dict[str, ForceSpec] = {}
        self.scenarios: dict[str, ScenarioSpec] = {}
        self.maps: dict[str, MapSpec] = dict(stock_maps())
        self.files: dict[tuple[str, str], Path] = {}  # by kind and id
        for path in stock + user:
            with left_out_if_faulty(path):
                self._add(path)
        self.workshop = Workshop(self.parts.values(), self.ammo.values(), self.units)
        for (kind, key), path in self.files.items():
            if kind == "unit" and path in user:
                self._vet(key, path)

    def _vet(self, key: str, path: Path) -> None:
        with left_out_if_faulty(path):
            self.workshop.build(self.units[key], str(path))
            return
        del self.units[key]

    def _add(self, path: Path) -> None:
        data, where = read_table(path), str(path)
        kind = kind_of(data)
        if kind == "map":
            self.maps[folded(path.stem)] = map_from(data, KEY, where, path)
        elif kind == "unit":
            self._keep(self.units, kind, read_as(UnitSpec, data, where, GAME_ID), path, path.stem, "user")
        elif kind == "force":
            self._keep(self.forces, kind, read_as(ForceSpec, data, where, GAME_ID), path, path.stem, "user")
        elif kind == "scenario":
            self._keep(
                self.scenarios, kind, read_as(ScenarioSpec, data, where, GAME_ID), path, path.stem, "user"
            )
        else:
            pack = read_as(Pack, data, where, GAME_ID)
            self.parts |= {part.code: part for part in pack.components}
            self.ammo |= {ammo.id: ammo for ammo in pack.ammunition}
            for unit in pack.units:
                self._keep(self.units, "unit", unit, path, unit.name, pack.source)
            for force in pack.forces:
                self._keep(self.forces, "force", force, path, force.name or path.stem, pack.source)
            for scenario in pack.scenarios:
                self._keep(self.scenarios, "scenario", scenario, path, scenario.name, pack.source)

    def _keep(self, table: dict[str, E], kind: str, spec: E, path: Path, name: str, source: str) -> None:
        key = spec.id or folded(name)
        table[key] = spec.model_copy(update={"source": spec.source or source})
        self.files[kind, key] = path

    def unit(self, source: Source, allow_paths: bool = True) -> tuple[UnitSpec, str]:
        """A unit, and what errors should call it."""
        if (key := stock_id(source, self.units)) is not None:
            return self.units[key], self.units[key].name
        return read_source(UnitSpec, source, "unit", GAME_ID, self.units, allow_paths)

    def scenario(self, source: Source | None, allow_paths: bool) -> tuple[ScenarioSpec, str, Path | None]:
        """A scenario, what errors should call it, and its folder: None if it may name no path."""
        key = next(iter(self.scenarios)) if source is None else stock_id(source, self.scenarios)
        if key is not None:
            return self.scenarios[key], self.scenarios[key].name, self.files["scenario", key].parent
        assert source is not None
        spec, where = read_source(ScenarioSpec, source, "scenario", GAME_ID, self.scenarios, allow_paths)
        if isinstance(source, Mapping):
            return spec, where, Path() if allow_paths else None
        return spec, where, Path(where).parent

    def roster(self, faction: str | None) -> list[str]:
        """A faction's own designs, and the ground units that anyone can buy. With no faction, all of them."""
        keys = []
        for key, spec in self.units.items():
            if not spec.hull:
                wanted = spec.source == "book" and spec.type != "drone" and "scenario-only" not in spec.traits
            elif faction == "raiders":
                wanted = spec.faction is not None and self.workshop.design(key).hull <= RAIDERS_HULL
            else:
                wanted = spec.faction is not None and faction in (None, spec.faction)
            if wanted and (spec.source != "user" or not problems(self.workshop.assemble(spec, key))):
                keys.append(key)
        return keys


def catalogue() -> Catalogue:
    return _read(user_files(GAME_ID, (*SUFFIXES, ".tmj")))


@lru_cache(maxsize=2)
def _read(user: Stamp) -> Catalogue:
    first = [STOCK / f"{name}.toml" for name in FIRST_FILES] + sorted((STOCK / "units").glob("*.toml"))
    rest = [STOCK / "ground.toml", STOCK / "extras.toml", *sorted((STOCK / "scenarios").glob("*.toml"))]
    return Catalogue(first + rest, [Path(file[0]) for file in user])
