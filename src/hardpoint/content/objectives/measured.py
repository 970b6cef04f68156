"""Objectives on a measured table, where areas are regions and a unit is a point."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from hardpoint.base.json_types import Json
from hardpoint.content.objectives.judging import holder
from hardpoint.content.objectives.model import Fate, Survey
from hardpoint.content.objectives.regions import Region, Tabletop
from hardpoint.content.objectives.stakes import EXIT, BaseStakes
from hardpoint.content.sources import id_of
from hardpoint.engine.log import Rule
from hardpoint.geometry.plane import Point

LEAVING_RULE: Rule = Rule(
    "Leaving the table",
    "While an objective waits for a unit to leave the table, that unit does so by ending a round in the "
    "area called “exit”, or if there is none, in the strip along the table's edge. It does not come back.",
    house=True,
)


@dataclass(frozen=True, eq=False)
class Stakes(BaseStakes):
    """A battle's objectives and their ground. `verge` is the width of the strip along the table's edge."""

    regions: Mapping[str, Region]
    table: Tabletop
    verge: float

    @property
    def exit(self) -> str | None:
        return next((name for name in self.regions if id_of(name) == EXIT), None)

    def to_exit(self, at: Point) -> float:
        """0 for a place from which a unit leaves."""
        if self.exit is not None:
            return self.regions[self.exit].shape.distance_to(at)
        return max(0.0, self.table.margin(at) - self.verge)

    def leaving(self, progress: Sequence[int], fates: Sequence[Fate], places: Sequence[Point]) -> list[int]:
        present = [unit for unit in sorted(self.leavers(progress)) if fates[unit] is Fate.PRESENT]
        return [unit for unit in present if not self.to_exit(places[unit])]

    def survey(
        self,
        round: int,
        fates: Sequence[Fate],
        places: Sequence[Point],
        scores: Sequence[int],
        out: Sequence[int],
    ) -> Survey:
        known = fates[: len(self.objectives.members)]  # none, where the areas are only landmarks
        present = [unit for unit, fate in enumerate(known) if fate is Fate.PRESENT]
        inside = {
            name: [unit for unit in present if region.shape.contains(places[unit])]
            for name, region in self.regions.items()
        }
        return Survey(round, fates, inside, scores, out=out)

    def sound(self, progress: Sequence[int], fates: Sequence[Fate]) -> bool:
        """For an audit: could a battle have come to this?"""
        waiting = {unit for unit, fate in enumerate(fates) if fate is Fate.WAITING}
        gone = {unit for unit, fate in enumerate(fates) if fate is Fate.GONE}
        return (
            self.fits(progress)
            and waiting <= set(self.objectives.reserves())
            and gone <= self.leavers(self.objectives.start())
        )

    def view_json(self, progress: Sequence[int], survey: Survey) -> Json:
        objectives = self.objectives
        areas = {
            name: {
                "at": list(region.at),
                "corners": [[round(x, 3), round(y, 3)] for x, y in region.shape.corners],
                "radius": region.shape.radius,
                "held_by": holder(objectives, survey, name),
            }
            for name, region in self.regions.items()
        }
        fates = [fate.value for fate in survey.fates]
        return {"objectives": self.listed_json(progress), "areas": areas, "fates": fates}
