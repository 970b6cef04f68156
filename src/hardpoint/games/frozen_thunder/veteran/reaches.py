"""Where a grav tank's plots lead on open ground, worked out once for each speed and facing."""

from typing import Final

from mypy_extensions import mypyc_attr

from hardpoint.games.frozen_thunder.play.model.orders import Plot
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import LOW, Unit
from hardpoint.games.frozen_thunder.play.movement.course import ACCELERATION, Course
from hardpoint.games.frozen_thunder.play.movement.routes import explore

RANK_BITS: Final = 14
UNRANKED: Final = -(1 << 40)


@mypyc_attr(acyclic=True)
class Reach:
    """Of two that score the same, the one of lower `rank` is the slower or the simpler."""

    def __init__(self, course: Course, place: int) -> None:
        self.offset = course.hex - course.unit.hex
        self.facing = course.facing
        self.speed = course.speed
        self.plot: Plot = course.plot()
        self.rank = course.speed << 10 | place


class Landings:
    """Reaches, with those that end in one hex together. `counts` has how many there are for each hex."""

    def __init__(self, groups: list[list[Reach]]) -> None:
        self.reaches = [reach for group in groups for reach in group]
        self.counts = [len(group) for group in groups]


class Leaders:
    """The `count` best of the reaches that it is offered, best first."""

    def __init__(self, count: int) -> None:
        self.count = count
        self.reaches: list[Reach] = []
        self.bar = UNRANKED  # no lower score can enter
        self._merits: list[int] = []

    def offer(self, reach: Reach, score: int) -> None:
        merit, place = score * (1 << RANK_BITS) - reach.rank, len(self._merits)
        while place and self._merits[place - 1] < merit:
            place -= 1
        self._merits.insert(place, merit)
        self.reaches.insert(place, reach)
        if len(self._merits) > self.count:
            self._merits.pop()
            self.reaches.pop()
        if len(self._merits) == self.count:
            self.bar = self.score(self.count - 1)

    def score(self, place: int) -> int:
        return (self._merits[place] + self.reaches[place].rank) >> RANK_BITS


_reaches: Final[dict[int, list[Reach]]] = {}
_landings: Final[dict[int, Landings]] = {}


def _reaches_at(state: State, unit: Unit, speed: int) -> list[Reach]:
    key = speed << 6 | min(unit.straight, 4) << 3 | unit.facing
    if key not in _reaches:
        start = Course(state, unit, speed)
        start.blind = True
        ends: dict[int, Reach] = {}
        for course in explore(start, LOW, slips=False, most_turns=3 if speed < 5 else 2):
            if course.hex * 6 + course.facing not in ends:
                ends[course.hex * 6 + course.facing] = Reach(course, len(ends))
        _reaches[key] = list(ends.values())
    return _reaches[key]


def landings(state: State, unit: Unit, least: int, most: int) -> Landings:
    """At any speed from `least` to `most`."""
    key = least << 10 | most << 6 | min(unit.straight, 4) << 3 | unit.facing
    found = _landings.get(key)
    if found is None:
        by_offset: dict[int, list[Reach]] = {}
        for speed in range(least, most + 1):
            for reach in _reaches_at(state, unit, speed):
                by_offset.setdefault(reach.offset, []).append(reach)
        found = _landings[key] = Landings(list(by_offset.values()))
    return found


def braking_distance(speed: int) -> int:
    total = 0
    while speed > ACCELERATION:
        speed -= ACCELERATION
        total += speed
    return total
