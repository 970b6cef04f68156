"""The companies that `hardpoint optimize` searches. A company's cost is its number of systems."""

from hardpoint.base.json_types import Json
from hardpoint.engine.dice import Dice
from hardpoint.games.frame_zero.content.catalogue import FrameZeroCatalogue, catalogue
from hardpoint.games.frame_zero.content.notation import loadout_of
from hardpoint.games.frame_zero.content.setup import fielded, limits_of
from hardpoint.games.frame_zero.play.model.systems import MOST_SYSTEMS, SYSTEM_NAMES, Design
from hardpoint.games.frame_zero.play.set_up.legality import Limits, frame_problems
from hardpoint.games.frame_zero.rules import FrameZeroRules
from hardpoint.plugin.design_space import DesignSpace

Frame = tuple[list[str], int]  # its systems and its rockets


class Companies(DesignSpace):
    def __init__(self, content: FrameZeroCatalogue, limits: Limits, budget: float | None) -> None:
        self._content, self._limits, self._budget = content, limits, budget
        self._systems = [name for name in SYSTEM_NAMES if self._legal([name])]
        self._loadouts = [spec for spec in content.loadouts.values() if self._legal(spec.systems)]

    def stock(self) -> dict[str, Json]:
        content, rockets = self._content, self._limits.rockets
        companies = [fielded(key, rockets, content, allow_paths=False) for key in content.companies]
        return {one.name: self._written([(f.systems, f.rockets) for f in one.frames]) for one in companies}

    def sample(self, dice: Dice) -> Json:
        size = dice.pick(list(range(self._limits.fewest, self._limits.most + 1)), "size")
        return self._settle([self._recruit(dice) for _ in range(size)], dice)

    def vary(self, design: Json, dice: Dice) -> Json:
        """One frame is dismissed, doubled, replaced or refitted, or hands in its rockets."""
        frames = [(list(frame["systems"]), frame["rockets"]) for frame in design["frames"]]
        systems, rockets = dice.draw(frames, "frame")
        change = dice.roll(8, "change")
        if change == 1 and len(frames) >= self._limits.fewest:
            return self._settle(frames, dice)
        if change == 2 and len(frames) + 1 < self._limits.most:
            frames.append((systems.copy(), 0))
        elif change == 3:
            systems = self._recruit(dice)[0]
        elif change == 4:
            rockets = 0
        else:
            if systems and (change > 5 or len(systems) == MOST_SYSTEMS):
                dice.draw(systems, "dropped")
            if change != 8 and self._legal(more := [*systems, dice.pick(self._systems, "system")]):
                systems = more
        return self._settle([*frames, (systems, rockets)], dice)

    def cost(self, design: Json) -> float:
        return sum(len(frame["systems"]) for frame in design["frames"])

    def describe(self, design: Json) -> str:
        return "\n".join(
            f"{frame['name']}: {', '.join(frame['systems'] + ['rocket'] * frame['rockets']) or 'nothing'}"
            for frame in design["frames"]
        )

    def _recruit(self, dice: Dice) -> Frame:
        return list(dice.pick(self._loadouts, "loadout").systems), 0

    def _settle(self, frames: list[Frame], dice: Dice) -> Json:
        """Strip systems until the budget is met, and deal out any rockets that nobody holds."""
        while self._budget is not None and sum(len(systems) for systems, _ in frames) > self._budget:
            dice.draw(dice.pick([systems for systems, _ in frames if systems], "stripped"), "dropped")
        for _ in range(self._limits.rockets - sum(rockets for _, rockets in frames)):
            systems, rockets = dice.draw(frames, "rocket")
            frames.append((systems, rockets + 1))
        return self._written(frames)

    def _legal(self, systems: list[str]) -> bool:
        return not frame_problems(Design("", loadout_of(systems), 0), self._limits)

    def _written(self, frames: list[Frame]) -> Json:
        names = {tuple(sorted(spec.systems)): spec.name for spec in self._loadouts}
        ordered = sorted((sorted(systems), rockets) for systems, rockets in frames)
        return {
            "frames": [
                {"name": names.get(tuple(systems), "Frame"), "systems": systems, "rockets": rockets}
                for systems, rockets in ordered
            ]
        }


def design_space(rules: FrameZeroRules, budget: float | None) -> DesignSpace:
    return Companies(catalogue(), limits_of(rules.setup.scenario), budget)
