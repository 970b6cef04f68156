"""The kinds of content that Frozen Thunder has, and finding what a force names."""

from functools import cached_property
from pathlib import Path

from hardpoint.base.json_types import Json
from hardpoint.base.models import folded
from hardpoint.content.campaigns import campaign_kind
from hardpoint.content.catalogue import Catalogue
from hardpoint.content.hex_maps import map_kind
from hardpoint.content.references import Found, Wanted
from hardpoint.content.shelves import Kind
from hardpoint.content.sources import (
    Source,
)
from hardpoint.games.frozen_thunder.content.legality import problems
from hardpoint.games.frozen_thunder.content.making import Workshop
from hardpoint.games.frozen_thunder.content.maps import KEY
from hardpoint.games.frozen_thunder.content.scenario_specs import FACTIONS, ForceSpec, ScenarioSpec
from hardpoint.games.frozen_thunder.content.specs import AmmoSpec, PartSpec, UnitSpec
from hardpoint.games.frozen_thunder.play.model.design import Design

GAME_ID = "frozen-thunder"
RAIDERS_HULL = 35
AUTO = "auto"  # brought in place of a faction, it stands for the scenario's own force
SCENARIO_FILES = ("raven-ridge", "skerry-sound", "wolf-pass", "beacon-hill", "blackout")  # in order


def _build(content: "FrozenThunderCatalogue", unit: UnitSpec, where: str) -> None:
    content.workshop.build(unit, where)


class FrozenThunderCatalogue(Catalogue):
    game_id = GAME_ID
    stock_folder = Path(__file__).parents[1] / "data"
    stock_files = (
        *("components.toml", "ammunition.toml", "units/*.toml", "ground.toml", "extras.toml"),
        *("scenarios.toml", *(f"scenarios/{id}.toml" for id in SCENARIO_FILES), "lesson.toml", "maps/*.toml"),
        "campaigns/*.toml",
    )
    brought = ("force", "unit")
    words = {"faction": [AUTO, *FACTIONS]}

    components = Kind("component", PartSpec, key="code", spelling=str.upper, fills_source="never")
    ammunition = Kind("ammunition", AmmoSpec, spelling=folded, fills_source="never")
    units = Kind("unit", UnitSpec, alone=True, vet=_build)
    forces = Kind("force", ForceSpec, alone=True)
    scenarios = Kind("scenario", ScenarioSpec, alone=True)
    maps = map_kind(KEY)
    campaigns = campaign_kind()

    @cached_property
    def workshop(self) -> Workshop:
        return Workshop(self.components.values(), self.ammunition.values(), self.units)

    def unit(self, source: Wanted, allow_paths: bool = True) -> Found[UnitSpec]:
        return self.find(self.units, source, allow_paths)

    def design(self, source: Source) -> Design:
        found = self.unit(source)
        return self.workshop.build(found.spec, found.where)

    def written_out(self, force: Source) -> Source:
        if (faction := self.ids.key("faction", force)) is not None:
            return f"{faction}-faction"
        found = self.find_force(force, allow_paths=False)
        content: Json = found.spec.model_dump(mode="json")
        for number, pick in enumerate(content.get("units", ()), 1):
            unit = self.unit(found.naming(pick["unit"], f"units, item {number}"))
            pick["unit"] = unit.spec.model_dump(mode="json")
        return {**content, "name": content["name"] or found.id or found.where}

    def roster(self, faction: str | None, for_guest: bool = False) -> list[str]:
        """A faction's own designs, and the ground units that anyone can buy. With no faction, all of them."""
        keys = []
        for key, spec in self.units.items():
            if key in self.faults.lost or key in self.units.lent or (for_guest and key in self.units.added):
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


catalogue = FrozenThunderCatalogue.current
