"""Buying chassis and parts, for the lab."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from hardpoint.base.json_types import Json
from hardpoint.content.sources import Source
from hardpoint.games.car_combat.content.blueprint import Blueprint, Fitting
from hardpoint.games.car_combat.content.catalogue import CarCombatCatalogue, catalogue
from hardpoint.games.car_combat.content.specs import MOST_FITTINGS, ByDeck, ChassisSpec, UnitSpec, spelling
from hardpoint.games.car_combat.play.decks import cards
from hardpoint.games.car_combat.play.decks.cards import CENTER, LOCATIONS, Location
from hardpoint.games.car_combat.rules import CarCombatRules
from hardpoint.plugin.markets.designs import Designs
from hardpoint.plugin.markets.market import Force, Ware

PLATES = {"armor": cards.ARMOR, "reactive": cards.REACTIVE}


class CarMarket(Designs):
    """A part's content is its `Fitting`. A Turret is a part like any other, which a gun moves into."""

    body_kind = "chassis"

    def __init__(self, rules: CarCombatRules) -> None:
        self._setup = rules.setup
        self._parts = {spelling(spec.name): spec for spec in rules.setup.parts}

    @cached_property
    def _content(self) -> CarCombatCatalogue:
        return catalogue()

    def wares(self) -> list[Ware]:
        content = self._content
        units = [self.unit(id, allow_paths=False) for id in content.usable_units()]
        parts = [_part(Fitting(spec, Location(0))) for spec in content.parts.values()]
        return [*units, *(part for part in parts if not part.fixed), *map(_chassis, content.chassis.values())]

    def unit(self, source: Source, allow_paths: bool) -> Ware:
        plan = self._content.blueprint(source, allow_paths)
        return self.as_unit(plan.unit.name, plan.unit.source, _design(plan))

    def stock_designs(self) -> list[Force]:
        stock = [id for id in self._content.usable_units() if id not in self._content.units.added]
        return [_design(self._content.blueprint(id)) for id in stock]

    def fittings(self, part: Ware) -> Force:
        """Wherever the stock vehicles have its kind."""
        spec = part.content.part
        alike = [one.content for car in self.field for one in car[1:] if one.content.part.card == spec.card]
        return [replace(part, content=replace(fitting, part=spec)) for fitting in alike] or [part]

    def fielded(self) -> list[Force]:
        return [_design(self._setup.blueprint(seat)) for seat in range(len(self._setup.units))]

    def budget(self, seat: int) -> float | None:
        return self._setup.scenario.budget

    def problems(self, force: Force) -> list[str]:
        plan = self._plan(force, self._setup.units[0])
        if any(len(getattr(plan.unit, deck)) > MOST_FITTINGS for deck in LOCATIONS):
            return [f"A deck takes at most {MOST_FITTINGS} parts."]
        return plan.problems(None)

    def staged(self, forces: Sequence[Force]) -> Json:
        plans = [self._plan(force, unit) for force, unit in zip(forces, self._setup.units, strict=True)]
        parts = {**self._parts, **{key: spec for plan in plans for key, spec in plan.parts.items()}}
        chassis = {plan.chassis.name: plan.chassis for plan in plans}
        update = {"units": [plan.unit for plan in plans], "chassis": [*chassis.values()]}
        return self._setup.model_copy(update={**update, "parts": [*parts.values()]}).model_dump(mode="json")

    def content_at(self, ware: Ware, price: float) -> object:
        """No price has a bearing on a battle."""
        return ware.content

    def _plan(self, force: Force, named: UnitSpec) -> Blueprint:
        fittings: list[Fitting] = [ware.content for ware in force[1:]]
        guns = [at for at, fitting in enumerate(fittings) if fitting.part.card in cards.GUNS]
        has_turret = any(fitting.part.card == cards.TURRET for fitting in fittings)
        turned = ([at for at in guns if fittings[at].in_turret] or guns[:1]) if has_turret else []
        decks: dict[str, list[str]] = {deck: [] for deck in (*LOCATIONS, "turret")}
        for at, fitting in enumerate(fittings):
            outside = Location(0) if fitting.in_turret else fitting.location
            place = CENTER if fitting.part.card == cards.TURRET else outside
            decks["turret" if at in turned else LOCATIONS[place]].append(fitting.part.name)
        counts = {deck: Counter(names) for deck, names in decks.items()}
        plates = {
            key: ByDeck.model_construct(None, **{deck: counts[deck][name] for deck in LOCATIONS})
            for key, name in PLATES.items()
        }
        others = {deck: [it for it in names if it not in PLATES.values()] for deck, names in decks.items()}
        unit = named.model_copy(update={"chassis": force[0].name, **others, **plates})
        return Blueprint(unit, force[0].content, {spelling(one.part.name): one.part for one in fittings})


def _chassis(spec: ChassisSpec) -> Ware:
    return Ware(CarMarket.body_kind, spec.name, spec.cost, spec.source or "user", spec, fixed=True)


def _part(fitting: Fitting) -> Ware:
    spec = fitting.part
    armed, fixed = spec.card in cards.GUNS, spec.card == cards.DRIVER
    return Ware("part", spec.name, spec.cost, spec.source or "user", fitting, armed, fixed)


def _design(plan: Blueprint) -> Force:
    return [_chassis(plan.chassis), *map(_part, plan.fittings())]
