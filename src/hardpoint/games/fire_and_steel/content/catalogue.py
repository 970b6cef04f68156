"""All the content there is: the stock files, then the user's own."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, Generic, TypeVar

from hardpoint.engine.errors import InputError
from hardpoint.engine.models import folded
from hardpoint.engine.typed_text import read_table
from hardpoint.games.fire_and_steel.content.maps import GAME_ID, KEY
from hardpoint.games.fire_and_steel.content.specs import CounterSpec, ForceSpec, Pack, ScenarioSpec
from hardpoint.plugin.content import SUFFIXES, Stamp, find_source, keys_of, read_as, stock_id, user_files
from hardpoint.plugin.faulty_files import left_out_if_faulty, usable
from hardpoint.plugin.game import Source
from hardpoint.plugin.hex_maps import MapSpec, map_from, read_map

STOCK = Path(__file__).parent.parent / "data"

S = TypeVar("S", CounterSpec, ForceSpec, ScenarioSpec)


@dataclass(frozen=True)
class Home:
    """Where something was read: its name in errors, and the folder that its paths start from, if any."""

    where: str
    folder: Path | None

    def within(self, place: str) -> "Home":
        return Home(f"{self.where}: {place}" if self.where else place, self.folder)

    def locate(self, source: Source, ids: Mapping[str, object]) -> Source:
        if self.folder is None or not isinstance(source, str) or stock_id(source, ids) is not None:
            return source
        path = self.folder / source
        return str(path) if "/" in source or os.path.isfile(path) or path.suffix else source  # noqa: PTH113


@dataclass(frozen=True)
class Found(Generic[S]):
    spec: S
    home: Home


@dataclass(frozen=True)
class Force:
    name: str
    counters: list[CounterSpec]

    @property
    def cost(self) -> int:
        return sum(counter.cost for counter in self.counters)


def caller(allow_paths: bool) -> Home:
    return Home("", Path() if allow_paths else None)


def _keys(data: Mapping[str, Any]) -> set[str]:
    return keys_of(data, "units", "modes", "sides")


class Catalogue:
    def __init__(self, paths: list[Path]) -> None:
        self.counters: dict[str, Found[CounterSpec]] = {}
        self.forces: dict[str, Found[ForceSpec]] = {}
        self.scenarios: dict[str, Found[ScenarioSpec]] = {}
        self.maps: dict[str, MapSpec] = {}
        for path in paths:
            with left_out_if_faulty(path):
                self._add(path)
        self.units: Mapping[str, object] = {**self.forces, **self.counters}

    def _add(self, path: Path) -> None:
        data, where, stem = read_table(path), str(path), folded(path.stem)
        home, keys = Home(where, path.parent), _keys(data)
        if keys & {"terrain", "layers"}:
            self.maps[stem] = map_from(data, KEY, where, path)
        elif "modes" in keys:
            _shelve(self.counters, read_as(CounterSpec, data, where, GAME_ID), stem, "user", home)
        elif "units" in keys:
            _shelve(self.forces, read_as(ForceSpec, data, where, GAME_ID), stem, "user", home)
        elif "sides" in keys:
            _shelve(self.scenarios, read_as(ScenarioSpec, data, where, GAME_ID), stem, "user", home)
        else:
            pack = read_as(Pack, data, where, GAME_ID)
            for counter in pack.counters:
                _shelve(self.counters, counter, counter.name, pack.source, home.within(counter.name))
            for force in pack.forces:
                _shelve(self.forces, force, force.name, pack.source, home.within(force.name))
            for scenario in pack.scenarios:
                _shelve(self.scenarios, scenario, scenario.name, pack.source, home.within(scenario.name))

    def counter(self, source: Source, home: Home) -> CounterSpec:
        if (key := stock_id(source, self.counters)) is not None:
            return self.counters[key].spec
        data, found_at = _open(source, "unit", self.counters, home)
        return read_as(CounterSpec, data, found_at.where, GAME_ID)

    def force(self, source: Source, home: Home) -> Force:
        """A force, or one counter as a force of its own."""
        if (key := stock_id(source, self.forces)) is not None:
            spec, found_at = self.forces[key].spec, self.forces[key].home
        elif (key := stock_id(source, self.counters)) is not None:
            return Force(self.counters[key].spec.name, [self.counters[key].spec])
        else:
            data, found_at = _open(source, "unit", self.units, home)
            if "units" not in _keys(data):
                counter = read_as(CounterSpec, data, found_at.where, GAME_ID)
                return Force(counter.name, [counter])
            spec = read_as(ForceSpec, data, found_at.where, GAME_ID)
        units = enumerate(spec.units, 1)
        return Force(
            spec.name, [self.counter(unit, found_at.within(f"units, item {n}")) for n, unit in units]
        )

    def usable_forces(self) -> list[str]:
        return usable(self.forces, lambda key: self.force(key, caller(False)))

    def scenario(self, source: Source, home: Home) -> Found[ScenarioSpec]:
        if (key := stock_id(source, self.scenarios)) is not None:
            return self.scenarios[key]
        data, found_at = _open(source, "scenario", self.scenarios, home)
        return Found(read_as(ScenarioSpec, data, found_at.where, GAME_ID), found_at)

    def map(self, source: Source, home: Home) -> MapSpec:
        try:
            return read_map(home.locate(source, self.maps), KEY, home.folder is not None, self.maps)
        except InputError as error:
            raise InputError(f"{home.where}: {error}") from None


def _shelve(shelf: dict[str, Found[S]], spec: S, name: str, origin: str, home: Home) -> None:
    key = folded(spec.id or name).replace(" ", "-")
    shelf[key] = Found(spec.model_copy(update={"source": spec.source or origin}), home)


def _open(source: Source, what: str, ids: Mapping[str, object], home: Home) -> tuple[Mapping[str, Any], Home]:
    if isinstance(source, Mapping):
        return source, home if home.where else home.within(f"the {what}")
    try:
        data, where = find_source(home.locate(source, ids), what, ids, home.folder is not None)
    except InputError as error:
        raise InputError(home.within(str(error)).where) from None
    return data, Home(where, Path(where).parent)


def catalogue() -> Catalogue:
    return _read(user_files(GAME_ID, (*SUFFIXES, ".tmj")))


@lru_cache(maxsize=2)
def _read(user: Stamp) -> Catalogue:
    stock = [*sorted(STOCK.glob("*.toml")), *sorted(STOCK.glob("maps/*.toml"))]
    return Catalogue([*stock, *(Path(file[0]) for file in user)])
