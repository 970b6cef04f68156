"""Objectives on a hex map: who stands where, the way off the map, and what a bot should do about them."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from hardpoint.base.json_types import Json
from hardpoint.content.objectives.aims import Aim, Task, aims_of, errands
from hardpoint.content.objectives.judging import holder
from hardpoint.content.objectives.model import NO_OBJECTIVES, Fate, Objectives, Survey
from hardpoint.content.objectives.stakes import EXIT, BaseStakes
from hardpoint.content.sources import id_of
from hardpoint.engine.log import Rule
from hardpoint.geometry.hex_map import HexMap
from hardpoint.geometry.hexes import label

LEAVING_RULE: Rule = Rule(
    "Leaving for an objective",
    "While an objective waits for a unit to leave the map, that unit does so by ending a round in the area "
    "called “exit”. If there is none, any hex on the map's edge will do, but not where its side starts.",
    house=True,
)


@dataclass(frozen=True, eq=False)
class HexStakes(BaseStakes):
    areas: Mapping[str, list[int]]  # those that are shown
    exits: Sequence[list[int]]  # by team

    def leaving(self, progress: Sequence[int], fates: Sequence[Fate], hexes: Sequence[int]) -> list[int]:
        present = [unit for unit in sorted(self.leavers(progress)) if fates[unit] is Fate.PRESENT]
        return [unit for unit in present if hexes[unit] in self.exits[self.objectives.members[unit].team]]

    def inside(self, hexes: Sequence[int]) -> dict[str, list[int]]:
        """For a `Survey`. Give a unit that stands nowhere a hex that is not on the map."""
        return {
            name: [unit for unit, hex in enumerate(hexes) if hex in area] for name, area in self.areas.items()
        }

    def view_json(self, progress: Sequence[int], survey: Survey) -> Json:
        areas = {
            name: {"hexes": list(map(label, area)), "held_by": holder(self.objectives, survey, name)}
            for name, area in self.areas.items()
        }
        exits = [list(map(label, hexes)) for hexes in self.exits]
        return {"objectives": self.listed_json(progress), "areas": areas, "exits": exits}

    def plan(self, progress: Sequence[int], fates: Sequence[Fate], team: int) -> "Plan":
        return _plan(self, tuple(progress), tuple(fates), team)


NO_STAKES = HexStakes(NO_OBJECTIVES, {}, ())


def hex_stakes(
    objectives: Objectives,
    areas: Mapping[str, list[int]],
    drawn: Collection[str],
    ways_out: Sequence[list[int]],
    briefing: str,
) -> HexStakes:
    """The scenario's own areas are `drawn`. `ways_out` are each team's, unless an area is the exit."""
    stakes = BaseStakes(objectives)
    teams = {objectives.members[unit].team for unit in stakes.leavers(objectives.start())}
    exit = next((name for name in areas if id_of(name) == EXIT and teams), None)
    shown = {name: area for name, area in areas.items() if name in (*drawn, *objectives.areas, exit)}
    exits = [(areas[exit] if exit else hexes) if team in teams else [] for team, hexes in enumerate(ways_out)]
    return HexStakes(objectives, shown, exits, briefing=briefing)


def rim(ground: HexMap, but: Collection[int]) -> list[int]:
    edge = [hex for hex in ground.hexes if len(ground.neighbours[hex]) < 6]
    return [hex for hex in edge if hex not in but] or edge


class Plan:
    """One team's aims, in hexes."""

    def __init__(self, stakes: HexStakes, progress: Sequence[int], fates: Sequence[Fate], team: int) -> None:
        self.aims = aims_of(stakes.objectives, progress, fates, team)
        self._areas, self._exits = stakes.areas, stakes.exits[team]
        self._leavers = stakes.leavers(progress)
        self.bounties = self._worths(Task.DESTROY)  # by enemy unit, as is the next
        self.spared = self._worths(Task.SPARE).keys() - self.bounties.keys()
        # Those whose loss would decide it. With any to spare, they fight as usual.
        self.wards = {aim.units[0] for aim in self.aims if aim.task is Task.PROTECT and len(aim.units) == 1}
        self.contested = {hex for aim in self.aims if aim.task is Task.HOLD for hex in self.hexes(aim)}

    def _worths(self, task: Task) -> dict[int, float]:
        lightest_first = [aim for aim in reversed(self.aims) if aim.task is task]
        return {unit: aim.worth / len(aim.units) for aim in lightest_first for unit in aim.units}

    def hexes(self, aim: Aim) -> list[int]:
        return self._areas[aim.area] if aim.area else self._exits

    def errands(self, rounds_to: Callable[[int, list[int], bool], float | None]) -> dict[int, Aim]:
        """`rounds_to` takes a unit, the hexes, and whether it must hold them. None if it cannot."""
        return errands(self.aims, lambda unit, aim: rounds_to(unit, self.hexes(aim), aim.task is Task.HOLD))

    def shunned(self, unit: int, errand: Aim | None) -> set[int]:
        """Where it should not end a round."""
        avoided = [aim for aim in self.aims if aim.task is Task.AVOID and unit in aim.units]
        hexes = {
            hex for aim in avoided if errand is None or aim.worth > errand.worth for hex in self.hexes(aim)
        }
        staying = unit in self._leavers and (errand is None or errand.task is not Task.LEAVE)
        return hexes.union(self._exits) if staying else hexes


_plan = lru_cache(maxsize=32)(Plan)
