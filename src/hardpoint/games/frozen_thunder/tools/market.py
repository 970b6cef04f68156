"""Buying units, components and ammunition, for the lab. A unit's price includes what it is loaded with."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby
from math import ceil

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.content.sources import Source
from hardpoint.engine.dice import Dice
from hardpoint.games.frozen_thunder.content import legality
from hardpoint.games.frozen_thunder.content.buying import suits
from hardpoint.games.frozen_thunder.content.catalogue import FrozenThunderCatalogue, catalogue
from hardpoint.games.frozen_thunder.content.checking import not_for_sale
from hardpoint.games.frozen_thunder.content.making import Workshop, with_plough
from hardpoint.games.frozen_thunder.content.mustering import forbidden, squads_and_room
from hardpoint.games.frozen_thunder.content.scenario_specs import Placement
from hardpoint.games.frozen_thunder.content.setup import Setup, without_dead_mines
from hardpoint.games.frozen_thunder.content.specs import AmmoSpec, PartSpec, UnitSpec
from hardpoint.games.frozen_thunder.play.model.design import Design
from hardpoint.games.frozen_thunder.rules import FrozenThunderRules
from hardpoint.games.frozen_thunder.tools.swaps import Part, stand_ins, swapped
from hardpoint.plugin.markets.armies import Armies
from hardpoint.plugin.markets.market import UNIT, Force, Ware

MOST_VALUE = 100_000


@dataclass(frozen=True)
class Bought:
    """One unit, with all that a set-up must hold for it."""

    spec: UnitSpec
    placement: Placement
    design: Design
    faults: list[str]
    parts: dict[str, Part] = field(default_factory=dict)  # by name
    paid_for: dict[str, float] = field(default_factory=dict)  # how many times it pays each part's price
    drones: dict[str, UnitSpec] = field(default_factory=dict)


class TankMarket(Armies):
    most_units = 100  # far under the rules' limit, but battles grow slow

    def __init__(self, rules: FrozenThunderRules) -> None:
        self._setup, self._workshop = rules.setup, rules.workshop
        self.can_stage = not rules.setup.scenario.generated

    @cached_property
    def _content(self) -> FrozenThunderCatalogue:
        return catalogue()

    def wares(self) -> list[Ware]:
        content = self._content
        units = [self._listed(key) for key, spec in content.units.items() if not not_for_sale(spec)]
        return [*units, *map(_part, content.components.values()), *map(_part, content.ammunition.values())]

    def unit(self, source: Source, allow_paths: bool) -> Ware | None:
        if self._content.ids.key("faction", source) is not None:
            return None
        found = self._content.find_force(source, allow_paths)
        if not isinstance(found.spec, UnitSpec):
            return None
        return self._unit(self._content.workshop, found.spec, Placement(unit=found.id or "own"), found.where)

    def stock_units(self) -> Force:
        content, units = self._content, []
        for key in content.roster(None, for_guest=True):
            if suits(content.workshop, key, self._setup.scenario):
                with suppress(InputError):
                    unit = self._listed(key)
                    FrozenThunderRules(self._with([[unit]] * len(self._setup.teams)))
                    units.append(unit)
        return units

    def fielded(self) -> list[Force]:
        def units(placement: Placement) -> Force:
            spec, one = self._setup.units[placement.unit], placement.model_copy(update={"count": 1})
            return [self._unit(self._workshop, spec, one, spec.name)] * placement.count

        return [[unit for each in side.units for unit in units(each)] for side in self._setup.scenario.sides]

    def budget(self, seat: int) -> float | None:
        return self._setup.scenario.sides[seat].budget or self._setup.scenario.budget

    def without_budget(self, setup: Json) -> Json:
        sides = [{**side, "budget": None} for side in setup["scenario"]["sides"]]
        return {**setup, "scenario": {**setup["scenario"], "budget": None, "sides": sides}}

    def problems(self, force: Force) -> list[str]:
        bought: list[Bought] = [unit.content for unit in force]
        found = [*super().problems(force), *(fault for one in bought for fault in one.faults)]
        squads, room = squads_and_room([(one.design, one.placement.stranded) for one in bought])
        if self._setup.scenario.carry_infantry and squads > room:
            found.append("Infantry needs room in a vehicle.")
        return found

    def staged(self, forces: Sequence[Force]) -> Json:
        return self._with(forces).model_dump(mode="json", exclude_defaults=True, exclude={"headings"})

    def content_at(self, ware: Ware, price: float) -> object:
        """A design's price cannot be written in its file, so the scenario gives its victory points."""
        bought: Bought = ware.content
        dry = min(max(1, round(price - bought.design.supplies / 100)), MOST_VALUE)
        spec = bought.spec if bought.spec.cost is None else bought.spec.model_copy(update={"cost": dry})
        return replace(bought, spec=spec, placement=bought.placement.model_copy(update={"value": dry}))

    def repriced(self, force: Force, ware: Ware, price: float) -> Force:
        if ware.kind == UNIT:
            return super().repriced(force, ware, price)
        return [_with_price(unit, ware.name, price) for unit in force]

    def variants(self, part: Ware, dice: Dice) -> tuple[Ware, Ware] | None:
        """A stock tank that has the part gives it up, or one that has something like it takes it instead."""
        tanks = [unit for unit in self.field if unit.content.parts]
        others = stand_ins(part.content, [spec for unit in tanks for spec in unit.content.parts.values()])
        if not others:
            return None
        other = dice.pick(others, "stand-in")
        carriers = [unit for unit in tanks if part.name in unit.content.parts]
        carriers = carriers or [unit for unit in tanks if other.name in unit.content.parts]
        tank, workshop = dice.pick(carriers, "tank"), self._content.workshop
        has_it = part.name in tank.content.parts
        old, new = (part.content, other) if has_it else (other, part.content)
        try:
            spec = swapped(workshop.assemble(tank.content.spec, tank.name), old, new)
            refitted = self._unit(workshop, spec, Placement(unit="refitted"), spec.name)
        except InputError:
            return None
        return (tank, refitted) if has_it else (refitted, tank)

    def _listed(self, key: str) -> Ware:
        spec = self._content.units[key]
        return self._unit(self._content.workshop, spec, Placement(unit=key), spec.name)

    def _unit(self, workshop: Workshop, spec: UnitSpec, placement: Placement, where: str) -> Ware:
        design = workshop.build(with_plough(spec) if placement.plough else spec, where)
        bought = Bought(spec, placement, design, not_for_sale(spec))
        if what := forbidden(self._setup.scenario, spec):
            bought.faults.append(f"It is {what}, which this scenario does not allow.")
        if spec.hull.strip():
            assembly, paid = workshop.assemble(spec, where), Counter[str]()
            bought.faults.extend(legality.problems(assembly))
            for part, fitting in zip(assembly.parts, assembly.fittings, strict=True):
                bought.parts[part.name] = part
                paid[part.name] += 1
                for key, rounds in fitting.load.items():
                    if isinstance(load := assembly.loads[key], Design):
                        bought.drones[load.key] = workshop.units[load.key]
                    else:
                        bought.parts[load.name] = workshop.ammo[key]
                        paid[load.name] += rounds
            for name, times in paid.items():
                halved = design.move_type.naval and isinstance(bought.parts[name], PartSpec)
                bought.paid_for[name] = times / 2 if halved else times
        return Ware(UNIT, spec.name, design.price() / 100, spec.source or "user", bought, design.reach >= 0)

    def _with(self, forces: Sequence[Force]) -> Setup:
        setup, scenario = self._setup, self._setup.scenario
        bought: list[Bought] = [unit.content for force in forces for unit in force]
        units = {**setup.units, **{key: spec for one in bought for key, spec in one.drones.items()}}
        parts: list[Part] = [*setup.components, *setup.ammunition]
        parts += [part for one in bought for part in one.parts.values()]
        components = list({part.code: part for part in parts if isinstance(part, PartSpec)}.values())
        ammunition = list({part.id: part for part in parts if isinstance(part, AmmoSpec)}.values())
        placed = [_placements((unit.content for unit in force), units) for force in forces]
        workshop, sides = Workshop(components, ammunition, units), []
        for seat, (side, force) in enumerate(zip(scenario.sides, forces, strict=True)):
            # A tried price is not the one that the rules will add up, and that may be far higher.
            built = sum(max(unit.cost, unit.content.design.price() / 100) + 1 for unit in force)
            budget = None if (usual := self.budget(seat)) is None else max(usual, ceil(built))
            sides.append(side.model_copy(update={"units": placed[seat], "budget": budget}))
        if any(side.minefields for side in sides):
            sides = without_dead_mines(sides, setup.teams, workshop, [side.name for side in sides])
        update = {"units": units, "components": components, "ammunition": ammunition}
        return setup.model_copy(update={**update, "scenario": scenario.model_copy(update={"sides": sides})})


def _part(spec: Part) -> Ware:
    kind, key = ("component", spec.code) if isinstance(spec, PartSpec) else ("ammunition", spec.id)
    return Ware(kind, spec.name, spec.cost, spec.source or "book", spec, aliases=(key,))


def _with_price(unit: Ware, name: str, price: float) -> Ware:
    """The unit, if the part of that name had this price."""
    bought: Bought = unit.content
    if name not in bought.parts:
        return unit
    part = bought.parts[name]
    parts = {**bought.parts, name: part.model_copy(update={"cost": float(price)})}
    cost = unit.cost + bought.paid_for[name] * (price - part.cost)
    return replace(unit, cost=cost, content=replace(bought, parts=parts))


def _placements(force: Iterable[Bought], units: dict[str, UnitSpec]) -> list[Placement]:
    """Adds their designs to `units`, each under a key that no other design has."""
    placements = []
    for (spec, placement), alike in groupby(force, lambda one: (one.spec, one.placement)):
        key = placement.unit
        while units.setdefault(key, spec) != spec:
            key += "+"
        placements.append(placement.model_copy(update={"unit": key, "count": len(list(alike))}))
    return placements
