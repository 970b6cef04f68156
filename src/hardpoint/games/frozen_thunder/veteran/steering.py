"""Choosing where a unit ends the round: in range, with its guns bearing, and with room to brake."""

from typing import Final

from hardpoint.games.frozen_thunder.play.combat import mines, nukes, sight
from hardpoint.games.frozen_thunder.play.model.design import ONLY
from hardpoint.games.frozen_thunder.play.model.orders import NOWHERE, Order, Plot
from hardpoint.games.frozen_thunder.play.model.state import State, meeting
from hardpoint.games.frozen_thunder.play.model.unit import LOW, POPPED_UP, SUBMERGED, Unit
from hardpoint.games.frozen_thunder.play.movement import edges, move_types
from hardpoint.games.frozen_thunder.play.movement.course import ACCELERATION, Course, fastest, slowest
from hardpoint.games.frozen_thunder.play.movement.routes import explore, flown, order_for, way_to
from hardpoint.games.frozen_thunder.play.movement.terrain import OFF_MAP
from hardpoint.games.frozen_thunder.play.turn import plotting
from hardpoint.games.frozen_thunder.veteran import aims, worth
from hardpoint.games.frozen_thunder.veteran.errands import Errand
from hardpoint.geometry.hex_arcs import bearing
from hardpoint.geometry.hexes import STEPS, at, column_of, distance, row_of

CRUISE: Final = 9
LONG_RANGE: Final = 24
FINALISTS: Final = 5
TRIED: Final = 40
NEVER: Final = -100_000


class Reach:
    """Where a plot leads on open ground."""

    def __init__(self, course: Course) -> None:
        self.offset = course.hex - course.unit.hex
        self.facing = course.facing
        self.speed = course.speed
        self.plot: Plot = course.plot()


_reaches: Final[dict[int, list[Reach]]] = {}


def reaches(state: State, unit: Unit, speed: int) -> list[Reach]:
    key = (speed * 5 + min(unit.straight, 4)) * 6 + unit.facing
    if key not in _reaches:
        start = Course(state, unit, speed)
        start.blind = True
        ends: dict[int, Reach] = {}
        for course in explore(start, LOW, slips=False, most_turns=3 if speed < 5 else 2):
            ends.setdefault(course.hex * 6 + course.facing, Reach(course))
        _reaches[key] = list(ends.values())
    return _reaches[key]


def braking_distance(speed: int) -> int:
    total = 0
    while speed > ACCELERATION:
        speed -= ACCELERATION
        total += speed
    return total


class Helm:
    """Scores the places where one unit might end the round."""

    def __init__(self, state: State, unit: Unit, quarry: Unit | None, errand: Errand | None) -> None:
        self.state = state
        self.unit = unit
        # A unit that has reached its post fights from there.
        if (
            errand is not None
            and errand.guards
            and quarry is not None
            and distance(unit.hex, quarry.hex) <= unit.design.reach
        ):
            errand = None
        self.quarry = quarry if errand is None else None
        self.errand = errand
        self.grav = unit.design.move_type is move_types.GRAV
        self.goal = errand.goal if errand is not None else NOWHERE if quarry is None else self._lead(quarry)
        self.leanings = aims.leanings(state, unit) if state.progress else None
        self.power = [0] * 24  # the share of its firepower that bears, by bearing from its nose
        self.range = 0
        self.ideal = 0
        if self.quarry is not None:
            self._weigh_guns()
        # Far goals are rounded, so that a moving one does not need a new survey every round.
        far = distance(unit.hex, self.goal) > 6 and errand is None
        coarse = at(column_of(self.goal) // 4 * 4 + 2, row_of(self.goal) // 4 * 4 + 2)
        self.landmark = state.ground.map.nearest(coarse) if far else self.goal

    def _lead(self, quarry: Unit) -> int:
        """Grav tanks that are closing on each other both slow down, so two thirds of its run will do."""
        run = 0 if quarry.design.move_type.free else min(quarry.speed, 12) * 2 // 3
        run = min(run, distance(self.unit.hex, quarry.hex) // 2 + 1)
        return self.state.ground.map.nearest(quarry.hex + STEPS[quarry.facing] * run)

    def _weigh_guns(self) -> None:
        unit = self.unit
        guns = worth.battery(self.state, unit)
        total = max(1, sum([points for _, points in guns]))
        for index, points in guns:
            weapon = unit.design.weapons[index]
            if 4 * points >= total or not self.range:
                self.range = max(self.range, min(weapon.range, LONG_RANGE))
            turning = weapon.turret and plotting.turret_turns(unit)
            axis = 4 * (weapon.direction + (unit.turret if weapon.turret else 0))
            for turn in range(24):
                off = min((turn - axis) % 24, (axis - turn) % 24)
                share = (
                    100 if turning or off < weapon.arc or weapon.arc == 12 else 70 if off == weapon.arc else 0
                )
                self.power[turn] += points * (share or max(0, 30 - 5 * (off - weapon.arc))) // total
        if unit.design.paints and not guns:
            self.range = 2
        self.range = min(self.range, worth.sight_range(self.state))
        standing_off = any(unit.design.weapons[index].indirect is ONLY for index, _ in guns)
        self.ideal = self.range - 4 if standing_off else min((self.range * 2 + 1) // 3, 5)

    def score(self, hex: int, facing: int, speed: int) -> int:
        state, ground = self.state, self.state.ground
        if ground.terrain[hex] is OFF_MAP:
            return NEVER
        gap = distance(hex, self.goal)
        turn = 0 if gap == 0 else (bearing(hex, self.goal) - 4 * facing) % 24
        off = min(turn, 24 - turn)
        score = 0 if self.leanings is None else self.leanings.get(hex, 0)
        run = braking_distance(speed) if self.grav else 0
        if run and ground.terrain[hex + STEPS[facing] * run] is OFF_MAP:
            score -= 2000
        if (state.fires and hex in state.fires) or (
            state.radiation and nukes.is_lethal(self.unit, state.radiation_in(hex))
        ):
            score -= 1000
        way = gap
        if not self.unit.design.move_type.flies and (gap > self.range or self.quarry is None):
            way = way_to(ground, self.unit.design.move_type, hex, self.landmark) + (
                0 if self.landmark == self.goal else 4
            )
        quarry = self.quarry
        if quarry is None:
            return score - 20 * way - 25 * max(0, run - gap) - (off * speed + off if gap else 4 * speed)
        if gap > self.range:
            score -= 12 * (way - self.ideal) + 3 * off + off * speed // 2
        else:
            score += (
                self._firepower(hex, facing, speed, turn) - 6 * abs(gap - self.ideal) + ground.cover[hex] // 2
            )
            if self.unit.design.ecm and speed > move_types.SLOW:
                score += 6
            if self.unit.design.cells:
                score -= self.unit.design.widths[(turn + 1) // 4 % 6] // 3 + off
            if quarry.design.cells and gap:
                behind = (bearing(self.goal, hex) - 4 * quarry.facing) % 24
                score += min(behind, 24 - behind)
        if speed == 0 and not self.unit.design.move_type.foot and gap <= 9:
            score -= 15
        return score - 8 * max(0, run - max(0, gap - self.ideal))

    def _firepower(self, hex: int, facing: int, speed: int, turn: int) -> int:
        """In one hex the bearing is left to a die, unless it has been rolled and both stay put."""
        quarry = self.quarry
        if hex != self.goal or quarry is None:
            return self.power[turn]
        rolled = self.state.bearings.get(meeting(self.unit.id, quarry.id), -1)
        if sight.is_immobile(self.state, quarry):
            return max(self.power)
        if rolled >= 0 and speed == 0 and quarry.speed == 0:
            return self.power[4 * (rolled - facing) % 24]
        return sum(self.power[::4]) // 6

    def height(self, hex: int) -> int:
        """Pop up only when what lies between would spoil the shot, since that costs it its own cover."""
        quarry = self.quarry
        if quarry is None or quarry.is_aloft() or distance(hex, self.goal) > self.range:
            return LOW
        ground = self.state.ground
        between = ground.cover_between(hex, self.goal, LOW, quarry.height)
        return POPPED_UP if between is None or between >= 40 + ground.cover[hex] else LOW

    def hazards(self, course: Course) -> int:
        """What the way there costs, and what the view from there does."""
        cost = 30 * course.risk
        if self.state.mines and _crosses_mines(course):
            cost += 200
        quarry = self.quarry
        if quarry is not None and distance(course.hex, self.goal) <= self.range < LONG_RANGE:
            between = self.state.ground.cover_between(course.hex, self.goal, course.height, quarry.height)
            cost += 80 if between is None else 0 if course.height == POPPED_UP else between // 2
        if course.height == SUBMERGED:  # safe, and as good as blind
            cost += 40 if quarry is not None and distance(course.hex, self.goal) <= self.range else -10
        return cost + (6 + self.state.ground.cover[course.hex] // 2 if course.height == POPPED_UP else 0)

    def steer(self) -> Order | None:
        best: Course | None = None
        best_score = NEVER
        for course in self._flights() if self.grav else self._drives():
            if course.fate is not edges.STAYS:
                return order_for(course, course.plot())
            score = self.score(course.hex, course.facing, course.speed) - self.hazards(course)
            if best is None or score > best_score:
                best, best_score = course, score
        return None if best is None else order_for(best, best.plot())

    def _wanted(self, course: Course) -> bool:
        return course.fate is edges.STAYS or (self.errand is not None and course.fate == self.errand.fate)

    def _drives(self) -> list[Course]:
        state, unit = self.state, self.unit
        return [
            course
            for speed in range(slowest(state, unit), fastest(state, unit) + 1)
            for height in ([LOW, SUBMERGED] if unit.can_dive() else [LOW])
            for course in explore(Course(state, unit, speed), height, slips=False)
            if self._wanted(course)
        ]

    def _flights(self) -> list[Course]:
        """The few best by the map alone, flown over the real ground."""
        state, unit = self.state, self.unit
        least = slowest(state, unit)
        leaving = self.errand is not None and self.errand.fate is not edges.STAYS
        ranked: list[tuple[int, int]] = []
        found: list[Reach] = []
        for speed in range(least, max(least, min(fastest(state, unit), CRUISE)) + 1):
            for reach in reaches(state, unit, speed):
                hex = unit.hex + reach.offset
                score = self.score(hex, reach.facing, speed)
                if score == NEVER and leaving and distance(hex, self.goal) <= 3:
                    score = -NEVER - distance(hex, self.goal)
                if score != NEVER:
                    ranked.append((-score, len(found)))
                    found.append(reach)
        ranked.sort()
        courses: list[Course] = []
        for tried in range(len(ranked)):
            reach = found[ranked[tried][1]]
            hex = unit.hex + reach.offset
            course = flown(state, unit, reach.speed, reach.plot, self.height(hex) if not leaving else LOW)
            if course is not None and state.mines and _crosses_mines(course):
                course = flown(state, unit, reach.speed, reach.plot, POPPED_UP)
            if course is not None and self._wanted(course):
                courses.append(course)
            if len(courses) >= FINALISTS or (courses and tried >= TRIED):
                break
        return courses


def _crosses_mines(course: Course) -> bool:
    """Those that the seat knows of."""
    state, unit = course.state, course.unit
    known = [
        field for field in state.mines if field.hex >= 0 and distance(field.hex, unit.hex) <= course.speed
    ]
    if not known:
        return False
    hex, height = unit.hex, unit.height
    for pose in plotting.trace(state, unit, order_for(course, course.plot())):
        for field in known if pose.hex != hex or pose.height < height else []:
            if field.hex == pose.hex and mines.threatens(state, field, unit, pose.height):
                return True
        hex, height = pose.hex, pose.height
    return False
