"""All the content there is: the stock files, then the user's own."""

from functools import lru_cache
from pathlib import Path
from typing import Any

from hardpoint.base.errors import InputError, unknown
from hardpoint.base.models import folded
from hardpoint.content.faulty_files import Reading
from hardpoint.content.shelves import Shelf
from hardpoint.content.sources import (
    SUFFIXES,
    Source,
    Stamp,
    keys_of,
    known_forces,
    read_as,
    read_source,
    stock_id,
    user_files,
)
from hardpoint.games.frame_zero.content.notation import loadout_of
from hardpoint.games.frame_zero.content.specs import (
    BattlefieldSpec,
    CompanySpec,
    FrameSpec,
    LoadoutSpec,
    Pack,
    ScenarioSpec,
    StructureSpec,
)
from hardpoint.games.frame_zero.play.model.systems import Design

GAME_ID = "frame-zero"
STOCK = Path(__file__).parent.parent / "data"
SECTIONS = ["loadouts", "companies", "structures", "battlefields", "scenarios"]
GROUND_KEYS = {"pieces", "scatter", "zones", "shape", "ruler", "look"}


def key_of(name: str) -> str:
    return folded(name).replace(" ", "-").replace("_", "-")


class Catalogue:
    def __init__(self, user: list[Path]) -> None:
        self.reading = Reading(user, Pack)
        self.loadouts: Shelf[LoadoutSpec] = Shelf(self.reading)
        self.companies: Shelf[CompanySpec] = Shelf(self.reading)
        self.structures: Shelf[StructureSpec] = Shelf(self.reading)
        self.battlefields: Shelf[BattlefieldSpec] = Shelf(self.reading)
        self.scenarios: Shelf[ScenarioSpec] = Shelf(self.reading)
        self.reading.read((STOCK / f"{section}.toml" for section in SECTIONS), self._add)

    def _add(self, path: Path, data: dict[str, Any]) -> None:
        """A pack, or one company, battlefield or scenario, whose id is then the file's name."""
        keys, where = keys_of(data, "frames"), str(path)
        if "frames" in keys:
            self.companies.put(folded(path.stem), read_as(CompanySpec, data, where, GAME_ID), path)
        elif keys & GROUND_KEYS:
            self.battlefields.put(folded(path.stem), read_as(BattlefieldSpec, data, where, GAME_ID), path)
        elif "name" in keys:
            scenario = read_as(ScenarioSpec, data, where, GAME_ID)
            changes: dict[str, Any] = {"source": scenario.source or "user"}
            if isinstance(field := scenario.battlefield, str) and field.lower().endswith(SUFFIXES):
                beside = path.parent / field  # in this folder it has an id, which works over HTTP too
                changes["battlefield"] = beside.stem if beside.parent == path.parent else str(beside)
            self.scenarios.put(folded(scenario.id or path.stem), scenario.model_copy(update=changes), path)
        else:
            pack = read_as(Pack, data, where, GAME_ID)
            for section in SECTIONS:
                entries: Shelf[Any] = getattr(self, section)
                for entry in getattr(pack, section):
                    key = key_of(getattr(entry, "id", None) or entry.name)
                    entries.put(
                        key,
                        entry.model_copy(update={"source": entry.source or pack.source}),
                        path,
                        in_pack=True,
                    )

    def company(self, source: Source, allow_paths: bool = True) -> CompanySpec:
        """The company, with each stock loadout written out."""
        if (key := stock_id(source, self.companies)) is not None:
            company, where = self.companies[key], key
        else:
            company, where = read_source(CompanySpec, source, "company", GAME_ID, self.companies, allow_paths)
        frames = [
            self._frame(frame, f"{where}: frames, item {n}") for n, frame in enumerate(company.frames, 1)
        ]
        return company.model_copy(update={"frames": frames})

    def usable_units(self) -> list[str]:
        return self.companies.usable(self.company)

    def _frame(self, frame: FrameSpec, where: str) -> FrameSpec:
        if frame.loadout is None:
            return frame
        if key_of(frame.loadout) not in self.loadouts:
            raise InputError(f"{where}: {unknown('loadout', frame.loadout, self.loadouts)}")
        stock = self.loadouts[key_of(frame.loadout)]
        name = frame.name if "name" in frame.model_fields_set else stock.name
        return FrameSpec(name=name, systems=stock.systems, rockets=frame.rockets)

    def battlefield(self, source: Source, allow_paths: bool) -> tuple[BattlefieldSpec, str]:
        if (key := stock_id(source, self.battlefields)) is not None:
            return self.battlefields[key], key
        return read_source(BattlefieldSpec, source, "battlefield", GAME_ID, self.battlefields, allow_paths)

    def scenario(self, source: Source, allow_paths: bool) -> ScenarioSpec:
        if (key := stock_id(source, self.scenarios)) is not None:
            return self.scenarios[key]
        scenario, where = read_source(ScenarioSpec, source, "scenario", GAME_ID, self.scenarios, allow_paths)
        known_forces(scenario.forces, self.companies, where)
        field = scenario.battlefield
        if allow_paths and isinstance(field, str) and stock_id(field, self.battlefields) is None:
            beside = Path(where).parent / field
            if field.lower().endswith(SUFFIXES):
                return scenario.model_copy(update={"battlefield": str(beside)})
        return scenario


def designs(company: CompanySpec) -> list[Design]:
    return [Design(frame.name, loadout_of(frame.systems), frame.rockets) for frame in company.frames]


def catalogue() -> Catalogue:
    return _read(user_files(GAME_ID))


@lru_cache(maxsize=2)
def _read(user: Stamp) -> Catalogue:
    return Catalogue([Path(file[0]) for file in user])
