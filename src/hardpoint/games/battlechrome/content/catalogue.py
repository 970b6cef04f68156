"""All the content there is: the stock files, then the user's own."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

from hardpoint.base.errors import InputError, unknown
from hardpoint.base.models import folded
from hardpoint.content.faulty_files import Reading
from hardpoint.content.shelves import Shelf
from hardpoint.content.sources import (
    Source,
    Stamp,
    bare_name,
    known_forces,
    read_as,
    read_source,
    stock_id,
    user_files,
)
from hardpoint.games.battlechrome.content.making import make_frame, make_system
from hardpoint.games.battlechrome.content.specs import (
    CardSpec,
    FrameSpec,
    Pack,
    ScenarioSpec,
    SystemSpec,
    TerrainSpec,
    UnitSpec,
)
from hardpoint.games.battlechrome.play.model.parts import Design

GAME_ID = "battlechrome"
STOCK = Path(__file__).parent.parent / "data"
SECTIONS = ["frames", "systems", "cards", "terrain", "units", "scenarios"]

P = TypeVar("P", bound=FrameSpec | SystemSpec)


def _find(what: str, name: str, specs: Iterable[P]) -> P:
    spellings: dict[str, P] = {}
    for spec in specs:
        spellings.update(dict.fromkeys([*spec.aliases, spec.name], spec))
    wanted = bare_name(name)
    for written in reversed(spellings):  # the user's files come last, and win
        if bare_name(written) == wanted:
            return spellings[written]
    raise unknown(what, name, spellings)


class Catalogue:
    def __init__(self, user: list[Path]) -> None:
        self.reading = Reading(user, Pack)
        self.frames: Shelf[FrameSpec] = Shelf(self.reading)
        self.systems: Shelf[SystemSpec] = Shelf(self.reading)
        self.cards: Shelf[CardSpec] = Shelf(self.reading)
        self.terrain: Shelf[TerrainSpec] = Shelf(self.reading)
        self.units: Shelf[UnitSpec] = Shelf(self.reading)
        self.scenarios: Shelf[ScenarioSpec] = Shelf(self.reading)
        self._unit_files: dict[str, str] = {}
        self.reading.read((STOCK / f"{section}.toml" for section in SECTIONS), self._add)
        if not self.scenarios:
            raise InputError(f"{user[-1].parent}: the files here leave no scenario")

    def _add(self, path: Path, data: dict[str, Any]) -> None:
        """A file holds one unit, one scenario, or lists of any kinds of content."""
        keys = {folded(key) for key in data}
        if "frame" in keys or {"name", "systems"} <= keys:
            unit = read_as(UnitSpec, data, str(path), GAME_ID)
            self.units.put(folded(path.stem), unit.model_copy(update={"source": unit.source or "user"}), path)
            self._unit_files[folded(path.stem)] = str(path)
            return
        if "name" in keys:
            scenario = read_as(ScenarioSpec, data, str(path), GAME_ID)
            key = folded(scenario.id or path.stem)
            self.scenarios.put(key, scenario.model_copy(update={"source": scenario.source or "user"}), path)
            return
        pack = read_as(Pack, data, str(path), GAME_ID)
        for section in SECTIONS:
            entries: Shelf[Any] = getattr(self, section)
            if section in pack.replace:
                entries.drop_packed()
            for entry in getattr(pack, section):
                key = folded(getattr(entry, "id", None) or entry.name)
                changes: dict[str, Any] = {"source": entry.source or pack.source}
                if hasattr(entries.get(key), "aliases"):  # units may use the replaced card's other names
                    changes["aliases"] = [*entries[key].aliases, *entry.aliases]
                entries.put(key, entry.model_copy(update=changes), path, in_pack=True)
        self._unit_files.update({folded(unit.name): f"{path}: {unit.name}" for unit in pack.units})

    def frame(self, name: str) -> FrameSpec:
        return _find("Frame", name, self.frames.values())

    def system(self, name: str) -> SystemSpec:
        return _find("System", name, self.systems.values())

    def unit(self, source: Source, allow_paths: bool = True) -> UnitSpec:
        """The unit, with each card under its own name."""
        if (key := stock_id(source, self.units)) is not None:
            unit, where = self.units[key], self._unit_files[key]
        else:
            unit, where = read_source(UnitSpec, source, "unit", GAME_ID, self.units, allow_paths)
        named, errors = [], []
        for number, name in enumerate([unit.frame, *unit.systems]):
            try:
                named.append(self.system(name).name if number else self.frame(name).name)
            except InputError as error:
                errors.append(f"{where}: {f'systems, item {number}' if number else 'frame'}: {error}")
        if errors:
            raise InputError("\n".join(errors))
        return unit.model_copy(update={"frame": named[0], "systems": named[1:]})

    def usable_units(self) -> list[str]:
        return self.units.usable(self.unit)

    def design(self, source: Source, allow_paths: bool = True) -> Design:
        return self.build(self.unit(source, allow_paths))

    def build(self, unit: UnitSpec) -> Design:
        systems = {name: make_system(self.systems[folded(name)]) for name in unit.systems}
        frame = make_frame(self.frames[folded(unit.frame)])
        return Design(unit.name, frame, [systems[name] for name in unit.systems])

    def scenario(self, source: Source, allow_paths: bool = True) -> ScenarioSpec:
        if (key := stock_id(source, self.scenarios)) is not None:
            return self.scenarios[key]
        spec, where = read_source(ScenarioSpec, source, "scenario", GAME_ID, self.scenarios, allow_paths)
        return spec.model_copy(update={"forces": known_forces(spec.forces, self.units, where)})


def catalogue() -> Catalogue:
    return _read(user_files(GAME_ID))


@lru_cache(maxsize=2)
def _read(user: Stamp) -> Catalogue:
    return Catalogue([Path(file[0]) for file in user])
