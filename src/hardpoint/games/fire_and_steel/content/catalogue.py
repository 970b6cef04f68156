"""All the content there is: the stock files, then the user's own."""

import os
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, Generic, TypeVar

from hardpoint.base.errors import InputError
from hardpoint.base.models import folded
from hardpoint.content.faulty_files import Reading
from hardpoint.content.hex_maps import MapSpec, map_from, read_map
from hardpoint.content.shelves import SharedIds, Shelf
from hardpoint.content.sources import (
    MAP_SUFFIXES,
    Source,
    Stamp,
    find_source,
    keys_of,
    read_as,
    stock_id,
    user_files,
)
from hardpoint.games.fire_and_steel.content.maps import GAME_ID, KEY
from hardpoint.games.fire_and_steel.content.specs import CounterSpec, ForceSpec, Pack, ScenarioSpec

STOCK = Path(__file__).parent.parent / "data"

S = TypeVar("S", CounterSpec, ForceSpec, ScenarioSpec)


@dataclass(frozen=True)
class Home:
    """Where something was read: its name in errors, and the folder that its paths start from, if any."""

    where: str
    folder: Path | None

    def within(self, place: str) -> "Home":
        return Home(f"{self.where}: {place}" if self.where else place, self.folder)

    def locate(self, source: Source, ids: Collection[str]) -> Source:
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
    def __init__(self, user: list[Path]) -> None:
        self.reading = Reading(user, Pack)
        self.counters: Shelf[Found[CounterSpec]] = Shelf(self.reading)
        self.forces: Shelf[Found[ForceSpec]] = Shelf(self.reading)
        self.scenarios: Shelf[Found[ScenarioSpec]] = Shelf(self.reading)
        self.maps: Shelf[MapSpec] = Shelf(self.reading)
        self.reading.read([*sorted(STOCK.glob("*.toml")), *sorted(STOCK.glob("maps/*.toml"))], self._add)
        self.ids = SharedIds(self.reading, force=self.forces, counter=self.counters)

    def _add(self, path: Path, data: dict[str, Any]) -> None:
        where, stem = str(path), folded(path.stem)
        keys = _keys(data)
        if keys & {"terrain", "layers"}:
            self.maps.put(stem, map_from(data, KEY, where, path), path)
        elif "modes" in keys:
            _shelve(self.counters, read_as(CounterSpec, data, where, GAME_ID), path)
        elif "units" in keys:
            _shelve(self.forces, read_as(ForceSpec, data, where, GAME_ID), path)
        elif "sides" in keys:
            _shelve(self.scenarios, read_as(ScenarioSpec, data, where, GAME_ID), path)
        else:
            pack = read_as(Pack, data, where, GAME_ID)
            for counter in pack.counters:
                _shelve(self.counters, counter, path, pack)
            for force in pack.forces:
                _shelve(self.forces, force, path, pack)
            for scenario in pack.scenarios:
                _shelve(self.scenarios, scenario, path, pack)

    def counter_key(self, source: object) -> str | None:
        return stock_id(source, self.counters) or self.ids.key("counter", source)

    def force_id(self, source: Source, home: Home) -> Source:
        """What a file's word for a force stands for. The stock files always mean the stock kind."""
        key = stock_id(source, self.forces) if home.folder == STOCK else None
        return source if key is None else self.ids.id("force", key)

    def counter(self, source: Source, home: Home) -> CounterSpec:
        if (key := self.counter_key(source)) is not None:
            return self.counters[key].spec
        data, found_at = _open(source, "unit", self.counters, home)
        return read_as(CounterSpec, data, found_at.where, GAME_ID)

    def force(self, source: Source, home: Home) -> Force:
        """A force, or one counter as a force of its own."""
        source = self.force_id(source, home)
        if (key := self.ids.key("force", source)) is not None:
            spec, found_at = self.forces[key].spec, self.forces[key].home
        elif (key := self.ids.key("counter", source)) is not None:
            return Force(self.counters[key].spec.name, [self.counters[key].spec])
        else:
            data, found_at = _open(source, "unit", self.ids, home)
            if "units" not in _keys(data):
                counter = read_as(CounterSpec, data, found_at.where, GAME_ID)
                return Force(counter.name, [counter])
            spec = read_as(ForceSpec, data, found_at.where, GAME_ID)
        units = enumerate(spec.units, 1)
        return Force(
            spec.name, [self.counter(unit, found_at.within(f"units, item {n}")) for n, unit in units]
        )

    def usable_forces(self) -> list[str]:
        return self.forces.usable(lambda key: self.force(self.ids.id("force", key), caller(False)))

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


def _shelve(shelf: Shelf[Found[S]], spec: S, path: Path, pack: Pack | None = None) -> None:
    home, name, origin = Home(str(path), path.parent), path.stem, "user"
    if pack is not None:
        home, name, origin = home.within(spec.name), spec.name, pack.source
    found = Found(spec.model_copy(update={"source": spec.source or origin}), home)
    shelf.put(folded(spec.id or name).replace(" ", "-"), found, path, in_pack=pack is not None)


def _open(source: Source, what: str, ids: Collection[str], home: Home) -> tuple[Mapping[str, Any], Home]:
    if isinstance(source, Mapping):
        return source, home if home.where else home.within(f"the {what}")
    try:
        data, where = find_source(home.locate(source, ids), what, ids, home.folder is not None)
    except InputError as error:
        raise InputError(home.within(str(error)).where) from None
    return data, Home(where, Path(where).parent)


def catalogue() -> Catalogue:
    return _read(user_files(GAME_ID, MAP_SUFFIXES))


@lru_cache(maxsize=2)
def _read(user: Stamp) -> Catalogue:
    return Catalogue([Path(file[0]) for file in user])
