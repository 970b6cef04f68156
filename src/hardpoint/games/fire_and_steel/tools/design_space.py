"""The forces that `hardpoint optimize` searches."""

from collections import Counter

from hardpoint.base.json_types import Json
from hardpoint.games.fire_and_steel.content.catalogue import catalogue
from hardpoint.games.fire_and_steel.content.making import problems
from hardpoint.games.fire_and_steel.content.specs import MOST_UNITS
from hardpoint.games.fire_and_steel.rules import FireAndSteelRules
from hardpoint.plugin.markets.force_space import ForceSpace, scaled


class Forces(ForceSpace):
    def __init__(self, rules: FireAndSteelRules, budget: float | None) -> None:
        self._content = content = catalogue()
        prices = {id: spec.cost for id, spec in content.counters.items() if not problems(spec)}
        own = min(sum(spec.cost for spec in side.units) for side in rules.setup.sides)
        super().__init__(prices, own if budget is None else budget, MOST_UNITS)

    def stock(self) -> dict[str, Json]:
        content, found = self._content, {}
        ids = {spec.model_dump_json(): id for id, spec in content.counters.items()}
        for force in (content.force(id) for id in content.usable_units() if id in content.forces):
            units = [ids.get(spec.model_dump_json(), "") for spec in force.counters]
            other = scaled(units, [spec.cost for spec in force.counters], self._points, MOST_UNITS)
            if all(units) and other != []:
                found[force.name if other is None else f"{force.name} at these points"] = self.force(
                    other or units
                )
        return found

    def matched(self, mirror: FireAndSteelRules) -> Json | None:
        specs = mirror.setup.sides[0].units
        other = scaled(specs, [spec.cost for spec in specs], self._points, MOST_UNITS)
        return {"units": [spec.model_dump(mode="json") for spec in other]} if other else None

    def cost(self, design: Json) -> float:
        return sum(self._content.counters[id].cost for id in self.read(design))

    def read(self, design: Json) -> list[str]:
        return list(design["units"])

    def written(self, numbers: Counter[str]) -> Json:
        return {"units": list(numbers.elements())}

    def name_of(self, id: str) -> str:
        return self._content.counters[id].name
