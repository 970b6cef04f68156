"""The kinds of content that Fire and Steel has, and finding what a force names."""

from dataclasses import dataclass
from pathlib import Path

from hardpoint.base.json_types import Json
from hardpoint.content.campaigns import campaign_kind
from hardpoint.content.catalogue import Catalogue
from hardpoint.content.hex_maps import map_kind
from hardpoint.content.references import Found, Reference, Wanted
from hardpoint.content.shelves import Kind
from hardpoint.content.sources import Source
from hardpoint.games.fire_and_steel.content.maps import GAME_ID, KEY
from hardpoint.games.fire_and_steel.content.specs import CounterSpec, ForceSpec, ScenarioSpec


@dataclass(frozen=True)
class Force:
    name: str
    counters: list[CounterSpec]

    @property
    def cost(self) -> int:
        return sum(counter.cost for counter in self.counters)

    def written_out(self) -> Json:
        return {"name": self.name, "units": [counter.model_dump(mode="json") for counter in self.counters]}


class FireAndSteelCatalogue(Catalogue):
    game_id = GAME_ID
    stock_folder = Path(__file__).parents[1] / "data"
    stock_files = ("*.toml", "maps/*.toml", "campaigns/*.toml")
    brought = ("force", "counter")

    forces = Kind("force", ForceSpec, alone=True)
    counters = Kind("counter", CounterSpec, alone=True)
    scenarios = Kind("scenario", ScenarioSpec, alone=True)
    maps = map_kind(KEY)
    campaigns = campaign_kind()

    def counter(self, source: Wanted, allow_paths: bool = True) -> CounterSpec:
        return self.find(self.counters, source, allow_paths).spec

    def force(self, source: Wanted, allow_paths: bool = True) -> Force:
        """A force, or one counter as a force of its own."""
        found = self.find_force(source, allow_paths)
        if isinstance(found.spec, CounterSpec):
            return Force(found.spec.name, [found.spec])
        units = [found.naming(unit, f"units, item {n}") for n, unit in enumerate(found.spec.units, 1)]
        return Force(found.spec.name, list(map(self.counter, units)))

    def forces_named(self, scenario: Found[ScenarioSpec]) -> list[Reference]:
        sides = enumerate(scenario.spec.sides, 1)
        return [scenario.naming(side.force, f"sides, item {n}, force") for n, side in sides]

    def written_out(self, force: Source) -> Source:
        return self.force(force, allow_paths=False).written_out()


catalogue = FireAndSteelCatalogue.current
