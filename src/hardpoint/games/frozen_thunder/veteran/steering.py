"""Choosing where a unit ends the round: in range, with its guns bearing, and with room to brake."""

from __future__ import annotations

from typing import Final

from hardpoint.games.frozen_thunder.play.combat import mines, nukes, sight
from hardpoint.games.frozen_thunder.play.model.design import ONLY
from hardpoint.games.frozen_thunder.play.model.orders import NOWHERE, Order
from hardpoint.games.frozen_thunder.play.model.state import State, meeting
from hardpoint.games.frozen_thunder.play.model.unit import LOW, POPPED_UP, SUBMERGED, Unit
from hardpoint.games.frozen_thunder.play.movement import edges, move_types
from hardpoint.games.frozen_thunder.play.movement.course import Course, fastest, slowest
from hardpoint.games.frozen_thunder.play.movement.routes import explore, flown, order_for, way_to
from hardpoint.games.frozen_thunder.play.turn import plotting
from hardpoint.games.frozen_thunder.veteran import aims, worth
from hardpoint.games.frozen_thunder.veteran.errands import Errand
from hardpoint.games.frozen_thunder.veteran.reaches import Leaders, Reach, braking_distance, landings
from hardpoint.geometry.hex_arcs import bearing
from hardpoint.geometry.hexes import STEPS, at, column_of, distance, row_of

CRUISE: Final = 9
LONG_RANGE: Final = 24
FINALISTS: Final = 5
TRIED: Final = 40
NEVER: Final = -100_000
BEHIND: Final = 12  # the most that being behind its quarry is worth
SPOOFING: Final = 6


class Helm:
    """Scores the places where one unit might end the round. A score is `place` + `flank` + `poise`."""

    def __init__(
        self, state: State, unit: Unit, quarry: Unit | None, errand: Errand | None, like: Helm | None = None
    ) -> None:
        """It shares the objectives' leanings with another of the unit's that it is `like`."""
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
        self.leanings: dict[int, int] | None = None
        if state.progress:
            self.leanings = aims.leanings(state, unit) if like is None else like.leanings
        self.power = [0] * 24  # the share of its firepower that bears, by bearing from its nose
        self.range = 0
        self.ideal = 0
        self._best_poise = 0  # in range
        if self.quarry is not None:
            self._weigh_guns(self.quarry)
        # Far goals are rounded, so that a moving one does not need a new survey every round.
        far = distance(unit.hex, self.goal) > 6 and errand is None
        coarse = at(column_of(self.goal) // 4 * 4 + 2, row_of(self.goal) // 4 * 4 + 2)
        self.landmark = state.ground.map.nearest(coarse) if far else self.goal

    def _lead(self, quarry: Unit) -> int:
        """Grav tanks that are closing on each other both slow down, so two thirds of its run will do."""
        run = 0 if quarry.design.move_type.free else min(quarry.speed, 12) * 2 // 3
        run = min(run, distance(self.unit.hex, quarry.hex) // 2 + 1)
        return self.state.ground.map.nearest(quarry.hex + STEPS[quarry.facing] * run)

    def _weigh_guns(self, quarry: Unit) -> None:
        unit, power = self.unit, self.power
        guns = worth.battery(self.state, unit)
        total, standing_off = max(1, worth.firepower(self.state, unit)), False
        for index, points in guns:
            weapon = unit.design.weapons[index]
            if 4 * points >= total or not self.range:
                self.range = max(self.range, min(weapon.range, LONG_RANGE))
            standing_off = standing_off or weapon.indirect is ONLY
            all_round = weapon.arc == 12 or (weapon.turret and plotting.turret_turns(unit))
            axis = 4 * (weapon.direction + (unit.turret if weapon.turret else 0))
            for off in range(13 if all_round else min(13, weapon.arc + 6)):
                wide = off - weapon.arc
                share = (
                    points * (100 if all_round or wide < 0 else 70 if wide == 0 else 30 - 5 * wide) // total
                )
                power[(axis + off) % 24] += share
                if 0 < off < 12:
                    power[(axis + 24 - off) % 24] += share
        if unit.design.paints and not guns:
            self.range = 2
        self.range = 0 if quarry.height == SUBMERGED else min(self.range, worth.sight_range(self.state))
        self.ideal = max(0, self.range - 4) if standing_off else min((self.range * 2 + 1) // 3, 5)
        for turn in range(24):
            self._best_poise = max(self._best_poise, power[turn] + SPOOFING)

    def score(self, hex: int, facing: int, speed: int) -> int:
        if not self.state.ground.map.on[hex]:
            return NEVER
        gap, toward = distance(hex, self.goal), self.toward(hex)
        return self.place(hex, gap) + self.flank(gap, toward) + self.poise(hex, gap, toward, facing, speed)

    def toward(self, hex: int) -> int:
        """The bearing of its goal."""
        return 0 if hex == self.goal else bearing(hex, self.goal)

    def place(self, hex: int, gap: int) -> int:
        """What a hex is worth, however the unit stands in it. `gap` is the distance to its goal."""
        state = self.state
        score = 0 if self.leanings is None else self.leanings.get(hex, 0)
        if (state.fires and hex in state.fires) or (
            state.radiation and nukes.is_lethal(self.unit, state.radiation_in(hex))
        ):
            score -= 1000
        if self.quarry is not None and gap <= self.range:
            return score - 6 * max(gap - self.ideal, self.ideal - gap) + (state.ground.cover[hex] >> 1)
        way, move_type = gap, self.unit.design.move_type
        if not move_type.flies:
            way = way_to(state.ground, move_type, hex, self.landmark) + (
                0 if self.landmark == self.goal else 4
            )
        return score - (20 * way if self.quarry is None else 12 * (way - self.ideal))

    def flank(self, gap: int, toward: int) -> int:
        quarry = self.quarry
        if quarry is None or not quarry.design.cells or not 0 < gap <= self.range:
            return 0
        return BEHIND - off_the_nose(toward, quarry.facing)

    def poise(self, hex: int, gap: int, toward: int, facing: int, speed: int) -> int:
        """What its facing and speed add. Out of range, they can only cost."""
        turn = 0 if gap == 0 else toward - (facing << 2)
        turn = turn + 24 if turn < 0 else turn
        off, score = min(turn, 24 - turn), 0
        run = braking_distance(speed) if self.grav else 0
        if run and not self.state.ground.map.on[hex + STEPS[facing] * run]:
            score -= 2000
        if self.quarry is None:
            return score - 25 * max(0, run - gap) - (off * speed + off if gap else 4 * speed)
        design = self.unit.design
        if gap > self.range:
            score -= 3 * off + (off * speed >> 1)
        else:
            score += self.power[turn] if gap else self._firepower_in_one_hex(facing, speed)
            if design.ecm and speed > move_types.SLOW:
                score += SPOOFING
            if design.cells:
                score -= design.widths[0 if turn == 23 else (turn + 1) >> 2] // 3 + off
        if speed == 0 and not design.move_type.foot and gap <= 9:
            score -= 15
        return score - 8 * max(0, run - max(0, gap - self.ideal))

    def _firepower_in_one_hex(self, facing: int, speed: int) -> int:
        """The bearing is left to a die, unless it has been rolled and both stay put."""
        quarry, power = self.quarry, self.power
        assert quarry is not None
        rolled = self.state.bearings.get(meeting(self.unit.id, quarry.id), -1)
        if sight.is_immobile(self.state, quarry):
            return self._best_poise - SPOOFING
        if rolled >= 0 and speed == 0 and quarry.speed == 0:
            return power[4 * (rolled - facing) % 24]
        return (power[0] + power[4] + power[8] + power[12] + power[16] + power[20]) // 6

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
        for course in self._finalists() if self.grav else self.drives():
            if course.fate is not edges.STAYS:
                return order_for(course, course.plot())
            score = self.score(course.hex, course.facing, course.speed) - self.hazards(course)
            if best is None or score > best_score:
                best, best_score = course, score
        return None if best is None else order_for(best, best.plot())

    def _wanted(self, course: Course) -> bool:
        return course.fate is edges.STAYS or (self.errand is not None and course.fate == self.errand.fate)

    def drives(self) -> list[Course]:
        state, unit = self.state, self.unit
        return [
            course
            for speed in range(slowest(state, unit), fastest(state, unit) + 1)
            for height in ([LOW, SUBMERGED] if unit.can_dive() else [LOW])
            for course in explore(Course(state, unit, speed), height, slips=False)
            if self._wanted(course)
        ]

    def _is_leaving(self) -> bool:
        return self.errand is not None and self.errand.fate is not edges.STAYS

    def top_speed(self) -> int:
        """That a grav tank is steered at."""
        return max(slowest(self.state, self.unit), min(fastest(self.state, self.unit), CRUISE))

    def leaders(self, count: int, least: int, most: int) -> Leaders:
        """A grav tank's best plots at these speeds, by the map alone."""
        found, on_map, leaving = Leaders(count), self.state.ground.map.on, self._is_leaving()
        ways, end = landings(self.state, self.unit, least, most), 0
        for in_hex in ways.counts:
            start, end = end, end + in_hex
            hex = self.unit.hex + ways.reaches[start].offset
            gap = distance(hex, self.goal)
            if not on_map[hex]:
                if leaving and gap <= 3:
                    for reach in ways.reaches[start:end]:
                        found.offer(reach, -NEVER - gap)
                continue
            score = self.place(hex, gap)
            if score + (self._best_poise + BEHIND if gap <= self.range else 0) < found.bar:
                continue
            toward = self.toward(hex)
            score += self.flank(gap, toward)
            for at_hex in range(start, end):
                reach = ways.reaches[at_hex]
                total = score + self.poise(hex, gap, toward, reach.facing, reach.speed)
                if total >= found.bar:
                    found.offer(reach, total)
        return found

    def fly(self, reach: Reach) -> Course | None:
        """Over the real ground. None if it is illegal, or leaves the map unbidden."""
        state, unit = self.state, self.unit
        height = LOW if self._is_leaving() else self.height(unit.hex + reach.offset)
        course = flown(state, unit, reach.speed, reach.plot, height)
        if course is not None and state.mines and _crosses_mines(course):
            course = flown(state, unit, reach.speed, reach.plot, POPPED_UP)
        return course if course is not None and self._wanted(course) else None

    def _finalists(self) -> list[Course]:
        """The first few leaders that can be flown. Hazards only cost, so it stops at any that cannot win."""
        least, most = slowest(self.state, self.unit), self.top_speed()
        leaders = self.leaders(FINALISTS, least, most)
        courses: list[Course] = []
        tried, best = 0, NEVER
        while tried < len(leaders.reaches) and (leaders.score(tried) > best or self._is_leaving()):
            course = self.fly(leaders.reaches[tried])
            if course is not None:
                courses.append(course)
                best = max(best, leaders.score(tried) - self.hazards(course))
            if len(courses) >= FINALISTS or (courses and tried >= TRIED):
                break
            tried += 1
            if tried == leaders.count:
                leaders = self.leaders(4 * tried, least, most)
        return courses


def off_the_nose(toward: int, facing: int) -> int:
    """In 24ths of a turn, either way."""
    turn = toward - 4 * facing
    turn = max(turn, -turn)
    return min(turn, 24 - turn)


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
