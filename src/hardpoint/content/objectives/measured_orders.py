"""What a bot's unit should do about the objectives on a measured table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from hardpoint.content.objectives.aims import A_WIN, Aim, Task, aims_of, errands
from hardpoint.content.objectives.measured import Stakes
from hardpoint.content.objectives.model import Fate
from hardpoint.geometry.plane import Point, between

DEPTH = 0.5  # how far towards an area's centre a unit heads, from the nearest of its edge


@dataclass(frozen=True)
class Orders:
    """`prey` and `spared` are enemy units. A unit that is `precious` should keep out of harm."""

    stakes: Stakes
    errand: Aim | None
    contested: bool  # an enemy stands where it is to hold
    shunned: Sequence[str]  # areas
    stays: bool  # it would leave the table if it stopped at the exit, and should not
    precious: bool
    prey: Sequence[int]
    spared: Sequence[int]

    def gap(self, at: Point) -> float:
        """How far that is from where its errand is done."""
        return 0.0 if self.errand is None else _gap(self.stakes, self.errand, at)

    def trespasses(self, at: Point) -> bool:
        inside = any(self.stakes.regions[area].shape.contains(at) for area in self.shunned)
        return inside or (self.stays and not self.stakes.to_exit(at))

    def goal(self, start: Point, fits: Callable[[Point], bool], step: float) -> Point:
        assert self.errand is not None
        return place_in(self.stakes, self.errand.area, start, fits, step)


def place_in(stakes: Stakes, area: str, start: Point, fits: Callable[[Point], bool], step: float) -> Point:
    """A place to head for from `start`, well inside the area. No area means the way off the table."""
    name = area or stakes.exit
    if name is None:
        places = stakes.table.near_the_edge(start, 0.7 * stakes.verge)
        return next(filter(fits, places), places[0])
    region = stakes.regions[name]
    wanted = between(region.shape.nearest(start), region.at, DEPTH)
    return wanted if fits(wanted) else region.room(fits, wanted, step, stakes.table) or wanted


def _gap(stakes: Stakes, aim: Aim, at: Point) -> float:
    return stakes.regions[aim.area].shape.distance_to(at) if aim.area else stakes.to_exit(at)


def orders_for(
    stakes: Stakes, progress: Sequence[int], fates: Sequence[Fate], places: Sequence[Point], unit: int
) -> Orders:
    return _orders(stakes, tuple(progress), tuple(fates), tuple(places), unit)


@lru_cache(maxsize=32)  # a bot asks again for each option
def _orders(
    stakes: Stakes, progress: tuple[int, ...], fates: tuple[Fate, ...], places: tuple[Point, ...], unit: int
) -> Orders:
    members = stakes.objectives.members
    team = members[unit].team
    aims = aims_of(stakes.objectives, progress, fates, team)
    present = [each for each, fate in enumerate(fates) if fate is Fate.PRESENT]
    enemies = [each for each in present if members[each].team != team]
    sent = errands(aims, lambda each, aim: _gap(stakes, aim, places[each]))
    hunt = max((aim.worth for aim in aims if aim.task is Task.DESTROY), default=0)
    if sent and len(sent) == len(present) - len(enemies):
        last = min(reversed(sent), key=lambda each: sent[each].worth)
        if sent[last].worth <= hunt:  # somebody has to do the hunting
            del sent[last]
    errand = sent.get(unit)

    def named(task: Task) -> list[int]:
        return [each for aim in aims if aim.task is task for each in aim.units]

    def intruders(aim: Aim | None) -> list[int]:
        if aim is None or aim.task is not Task.HOLD:
            return []
        return [each for each in enemies if not _gap(stakes, aim, places[each])]

    prey = named(Task.DESTROY) + [each for aim in aims for each in intruders(aim)]
    spared = [each for each in named(Task.SPARE) if each not in prey]
    if set(spared) >= set(enemies):  # with nobody else to fight, it holds fire only where that would lose
        fatal = [each for aim in aims if aim.task is Task.SPARE and aim.worth >= A_WIN for each in aim.units]
        spared = [each for each in spared if each in fatal]
    shunned = [aim.area for aim in aims if aim.task is Task.AVOID and unit in aim.units]
    return Orders(
        stakes,
        errand,
        contested=bool(intruders(errand)),
        shunned=[area for area in shunned if errand is None or area != errand.area],
        stays=unit in stakes.leavers(progress) and (errand is None or errand.task is not Task.LEAVE),
        precious=unit in named(Task.PROTECT),
        prey=prey,
        spared=spared,
    )
