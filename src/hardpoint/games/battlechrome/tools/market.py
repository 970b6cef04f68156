"""Buying Frames and Systems, for the lab."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

from hardpoint.base.json_types import Json
from hardpoint.content.sources import Source
from hardpoint.games.battlechrome.content.catalogue import BattleChromeCatalogue, catalogue
from hardpoint.games.battlechrome.content.making import make_frame, make_system
from hardpoint.games.battlechrome.content.specs import FrameSpec, SystemSpec, UnitSpec
from hardpoint.games.battlechrome.play.legality import Limits, price, problems
from hardpoint.games.battlechrome.play.model.parts import Design
from hardpoint.games.battlechrome.rules import BattleChromeRules
from hardpoint.plugin.markets.designs import Designs
from hardpoint.plugin.markets.market import Force, Ware

BY_SHARE = "System, by share"  # its price is a share of its Frame's


class Card(NamedTuple):
    spec: Any
    part: Any  # as the rules have it


class FrameMarket(Designs):
    body_kind = "Frame"
    price_keys = ("cost", "frame_share")

    def __init__(self, rules: BattleChromeRules) -> None:
        self._setup, self._mission = rules.setup, rules.mission
        self.can_stage = bool(rules.setup.units)
        generations = [one.generation for one in rules.mission.limits if one.generation is not None]
        self._limits = Limits(None, min(generations, default=None), rules.mission.generation_prices)

    @cached_property
    def _content(self) -> BattleChromeCatalogue:
        return catalogue()

    def wares(self) -> list[Ware]:
        content = self._content
        units = [self.unit(id, allow_paths=False) for id in content.usable_units()]
        return [*units, *map(_ware, content.systems.values()), *map(_ware, content.frames.values())]

    def unit(self, source: Source, allow_paths: bool) -> Ware:
        content = self._content
        unit = content.unit(source, allow_paths)
        design = _design(unit, list(content.frames.values()), list(content.systems.values()))
        return self.as_unit(unit.name, unit.source, design)

    def stock_designs(self) -> list[Force]:
        stock = [id for id in self._content.usable_units() if id not in self._content.units.added]
        return [self.unit(id, allow_paths=False).content for id in stock]

    def fielded(self) -> list[Force]:
        setup = self._setup
        return [_design(unit, setup.frames, setup.systems) for unit in setup.units] or [[]] * len(setup.teams)

    def budget(self, seat: int) -> float | None:
        teams = self._setup.teams
        shared = self._setup.scenario.budget_per == "side" and teams.count(teams[seat]) > 1
        return None if shared else self._mission.limits[seat].budget

    def cost(self, force: Force) -> float:
        return price(_built(force), self._limits.generation_prices)

    def problems(self, force: Force) -> list[str]:
        return problems(_built(force), self._limits)

    def staged(self, forces: Sequence[Force]) -> Json:
        units = [
            unit.model_copy(update={"frame": frame.name, "systems": [system.name for system in systems]})
            for unit, (frame, *systems) in zip(self._setup.units, forces, strict=True)
        ]
        frames = {force[0].name: force[0].content.spec for force in forces}
        systems = {system.name: system.content.spec for force in forces for system in force[1:]}
        cards = {"units": units, "frames": list(frames.values()), "systems": list(systems.values())}
        return self._setup.model_copy(update=cards).model_dump(mode="json")

    def content_at(self, ware: Ware, price: float) -> object:
        key = "frame_share" if ware.kind == BY_SHARE else "cost"
        return _ware(ware.content.spec.model_copy(update={key: float(price)})).content


def _ware(spec: FrameSpec | SystemSpec) -> Ware:
    source, aliases = spec.source or "user", tuple(spec.aliases)
    if isinstance(spec, FrameSpec):
        card = Card(spec, make_frame(spec))
        return Ware(FrameMarket.body_kind, spec.name, spec.cost, source, card, fixed=True, aliases=aliases)
    system, kind = make_system(spec), "System" if spec.frame_share is None else BY_SHARE
    armed = spec.weapon is not None
    return Ware(kind, spec.name, system.cost, source, Card(spec, system), armed, aliases=aliases)


def _design(unit: UnitSpec, frames: Sequence[FrameSpec], systems: Sequence[SystemSpec]) -> Force:
    carried = {spec.name: _ware(spec) for spec in systems if spec.name in unit.systems}
    frame = next(spec for spec in frames if spec.name == unit.frame)
    return [_ware(frame), *(carried[name] for name in unit.systems)]


def _built(force: Force) -> Design:
    """The rules count a System's copies by identity."""
    systems = {ware.name: ware.content.part for ware in force[1:]}
    return Design("", force[0].content.part, [systems[ware.name] for ware in force[1:]])
