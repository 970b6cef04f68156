"""The BattleFrames that `hardpoint optimize` searches."""

from collections import Counter

from hardpoint.base.json_types import Json
from hardpoint.engine.dice import Dice
from hardpoint.games.battlechrome.content.catalogue import BattleChromeCatalogue, catalogue
from hardpoint.games.battlechrome.content.making import make_frame, make_system
from hardpoint.games.battlechrome.play.legality import Limits, price, problems
from hardpoint.games.battlechrome.play.model.parts import Design, FrameType, System
from hardpoint.games.battlechrome.rules import BattleChromeRules
from hardpoint.plugin.design_space import DesignSpace

OFFERS = 6  # Systems tried for each empty Hardpoint


class Frames(DesignSpace):
    def __init__(self, content: BattleChromeCatalogue, limits: Limits) -> None:
        self._content = content
        self._limits = limits
        self._frames = {spec.name: make_frame(spec) for spec in content.frames.values()}
        self._systems = {spec.name: make_system(spec) for spec in content.systems.values()}
        self._on_sale = list(self._systems.values())
        every = list(self._frames.values())
        self._affordable = [frame for frame in every if self._legal(frame, [])] or every

    def stock(self) -> dict[str, Json]:
        designs = [self._content.design(key) for key in self._content.units]
        return {design.name: _written(design.frame, design.systems) for design in designs}

    def sample(self, dice: Dice) -> Json:
        return self._refit(dice.pick(self._affordable, "Frame"), [], dice)

    def vary(self, design: Json, dice: Dice) -> Json:
        """Another Frame, or a System dropped, added or doubled. Others make way, and savings are spent."""
        built = self._build(design)
        frame, systems, change = built.frame, built.systems, dice.roll(6, "change")
        if change == 1:
            frame = dice.pick(self._affordable, "Frame")
        elif change == 2 and systems:
            dice.draw(systems, "dropped")
        source = systems if change == 3 and systems else self._on_sale
        wanted = [dice.pick(source, "System")] if change > 2 else []
        while systems:
            wanted.append(dice.draw(systems, "kept"))
        # Reinforcements go first, as they bear the Mass.
        wanted.sort(key=lambda system: system.passive is None or not system.passive.integrity)
        return self._refit(frame, wanted, dice)

    def cost(self, design: Json) -> float:
        return price(self._build(design), self._limits.generation_prices)

    def describe(self, design: Json) -> str:
        systems = Counter[str](design["systems"]).items()
        return f"{design['frame']}: {', '.join(name if n == 1 else f'{n} × {name}' for name, n in systems)}"

    def _refit(self, frame: FrameType, wanted: list[System], dice: Dice) -> Json:
        """Fit each wanted System that is still legal, and then try some at random."""
        empty = max(1, frame.hardpoints - len(wanted))
        offers = [dice.pick(self._on_sale, "System") for _ in range(OFFERS * empty)]
        fitted: list[System] = []
        for system in [*wanted, *offers]:
            if self._legal(frame, [*fitted, system]):
                fitted.append(system)
        return _written(frame, fitted)

    def _legal(self, frame: FrameType, systems: list[System]) -> bool:
        return not problems(Design("", frame, systems), self._limits)

    def _build(self, design: Json) -> Design:
        return Design("", self._frames[design["frame"]], [self._systems[name] for name in design["systems"]])


def _written(frame: FrameType, systems: list[System]) -> Json:
    return {"frame": frame.name, "systems": sorted(system.name for system in systems)}


def design_space(rules: BattleChromeRules, budget: float | None) -> DesignSpace:
    """A design is tried from each seat, so it must fit every side's limits."""
    mission = rules.mission
    budgets = [amount for amount in (budget, *(one.budget for one in mission.limits)) if amount is not None]
    generations = [one.generation for one in mission.limits if one.generation is not None]
    limits = Limits(min(budgets, default=None), min(generations, default=None), mission.generation_prices)
    return Frames(catalogue(), limits)
