"""Forces of ready-made units. What they spend includes their ammunition, and their `cost` does not."""

from collections import Counter
from math import ceil

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.engine.dice import seeded
from hardpoint.games.frozen_thunder.content.buying import buy, suits
from hardpoint.games.frozen_thunder.content.catalogue import catalogue
from hardpoint.games.frozen_thunder.content.mustering import KEPT, price_of, squads_and_room
from hardpoint.games.frozen_thunder.content.scenario_specs import FACTION_NAMES
from hardpoint.games.frozen_thunder.rules import FrozenThunderRules
from hardpoint.plugin.markets.force_space import ForceSpace, scaled

MOST_UNITS = 30  # far under the rules' limit, but battles grow slow


def points_in(rules: FrozenThunderRules) -> float:
    """What the poorer side may spend."""
    scenario = rules.setup.scenario
    if scenario.generated:
        raise InputError(f"{scenario.name} rolls its forces' points for each battle. Name another scenario")
    return min(
        side.budget or scenario.budget or price_of(rules.workshop, side.units) / 100
        for side in scenario.sides
    )


def at_points(mirror: FrozenThunderRules, points: float) -> Json | None:
    """The first seat's force, if it must be bought again to spend so much."""
    setup = mirror.setup
    units = [each for each in setup.scenario.sides[0].units for _ in range(each.count)]
    prices = [mirror.workshop.design(each.unit, each.plough).price() for each in units]
    other = scaled(units, prices, 100 * points, max(MOST_UNITS, len(units)))
    picks = [
        {**each.model_dump(include=KEPT - {"name"}), "unit": setup.units[each.unit].model_dump(mode="json")}
        for each in other or []
    ]
    return {"units": picks} if picks else None


class Forces(ForceSpace):
    def __init__(self, rules: FrozenThunderRules, budget: float | None) -> None:
        self._content, self._scenario = catalogue(), rules.setup.scenario
        self._workshop, usual = self._content.workshop, points_in(rules)
        on_sale = [id for id in self._content.roster(None) if suits(self._workshop, id, self._scenario)]
        prices = {id: self._workshop.design(id).price() / 100 for id in on_sale}
        super().__init__(prices, usual if budget is None else budget, MOST_UNITS)
        self.settings = {"budget": ceil(self._points)} if self._points > usual else {}

    def stock(self) -> dict[str, Json]:
        """What each faction buys when it is left to itself."""
        found = {}
        for faction, name in FACTION_NAMES.items():
            roster = self._content.roster(faction)
            if bought := buy(self._workshop, roster, int(self._points), self._scenario, seeded(0, "buy")):
                found[name] = self.force([each.unit for each in bought for _ in range(each.count)])
        return found

    def matched(self, mirror: FrozenThunderRules) -> Json | None:
        return at_points(mirror, self._points)

    def allows(self, units: list[str]) -> bool:
        squads, room = squads_and_room([(self._workshop.design(id), False) for id in units])
        return squads <= room or not self._scenario.carry_infantry

    def cost(self, design: Json) -> float:
        return sum(self._workshop.design(id).cost for id in self.read(design))

    def read(self, design: Json) -> list[str]:
        return [pick["unit"] for pick in design["units"] for _ in range(pick["count"])]

    def written(self, numbers: Counter[str]) -> Json:
        return {"units": [{"unit": id, "count": number} for id, number in numbers.items()]}

    def name_of(self, id: str) -> str:
        return self._content.units[id].name
