"""Buying counters, for the lab."""

from collections.abc import Sequence
from functools import cached_property

from hardpoint.base.json_types import Json
from hardpoint.content.sources import Source
from hardpoint.games.fire_and_steel.content.catalogue import FireAndSteelCatalogue, catalogue
from hardpoint.games.fire_and_steel.content.making import problems
from hardpoint.games.fire_and_steel.content.specs import MOST_COST, MOST_UNITS, CounterSpec
from hardpoint.games.fire_and_steel.rules import FireAndSteelRules
from hardpoint.plugin.markets.armies import Armies
from hardpoint.plugin.markets.market import UNIT, Force, Ware


class CounterMarket(Armies):
    most_units = MOST_UNITS

    def __init__(self, rules: FireAndSteelRules) -> None:
        self._setup = rules.setup

    @cached_property
    def _content(self) -> FireAndSteelCatalogue:
        return catalogue()

    def wares(self) -> list[Ware]:
        return list(map(_ware, self._content.counters.values()))

    def unit(self, source: Source, allow_paths: bool) -> Ware | None:
        spec = self._content.find_force(source, allow_paths).spec
        return _ware(spec) if isinstance(spec, CounterSpec) else None

    def stock_units(self) -> Force:
        counters = self._content.counters
        stock = [_ware(spec) for id, spec in counters.items() if id not in counters.added]
        return [ware for ware in stock if ware.armed and not problems(ware.content)]

    def fielded(self) -> list[Force]:
        return [list(map(_ware, side.units)) for side in self._setup.sides]

    def staged(self, forces: Sequence[Force]) -> Json:
        sides = [
            side.model_copy(update={"units": [ware.content for ware in force]})
            for side, force in zip(self._setup.sides, forces, strict=True)
        ]
        return self._setup.model_copy(update={"sides": sides}).model_dump(mode="json")

    def content_at(self, ware: Ware, price: float) -> object:
        return ware.content.model_copy(update={"cost": min(round(price), MOST_COST)})


def _ware(spec: CounterSpec) -> Ware:
    steps = [step for mode in spec.modes for step in mode.steps]
    armed = any(step.melee or step.web or step.laser or step.missile for step in steps)
    return Ware(UNIT, spec.name, spec.cost, spec.source or "user", spec, armed)
