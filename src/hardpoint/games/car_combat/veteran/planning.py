"""Choosing a speed or an arc. Each is first taken at its best, and only the leader is looked at closely."""

import math
from typing import Final

from mypy_extensions import mypyc_attr

from hardpoint.games.car_combat.play.actions import Drive, SetSpeed
from hardpoint.games.car_combat.play.collisions import Crash
from hardpoint.games.car_combat.play.steering import course_of
from hardpoint.games.car_combat.veteran.arcs import Arc, arcs
from hardpoint.games.car_combat.veteran.driving import WALL, Driver
from hardpoint.geometry.angles import direction
from hardpoint.geometry.courses import CLEAR, Course, drive, rough_drive
from hardpoint.geometry.plane import Point, distance_to_segment, turned

# How much is known of a plan.
HOPED: Final = 0
DRIVEN: Final = 1  # what it runs into
PRICED: Final = 2  # what that costs, and the hazards on the way
CERTAIN: Final = 3  # whether it is cornered afterwards


@mypyc_attr(acyclic=True)
class Plan:
    """`option` is the number of its speed, which costs `toll`. Its `value` falls as more is known."""

    def __init__(self, option: int, toll: float, arc: Arc, hope: float) -> None:
        self.option = option
        self.toll = toll
        self.arc = arc
        self.hope = hope  # its value if nothing is in the way
        self.value = hope
        self.known = HOPED
        self.end = 1.0
        self.met = CLEAR
        self.after = arc.after


def best_speed(driver: Driver, options: list[SetSpeed]) -> SetSpeed:
    planner = Planner(driver, rough=True)
    for number, option in enumerate(options):
        planner.add(number, driver.toll(option), arcs(driver.car, option.speed, coarse=True))
    return options[planner.best().option]


def best_move(driver: Driver) -> Drive:
    planner = Planner(driver, rough=False)
    planner.add(0, 0.0, arcs(driver.car, driver.car.speed, coarse=False))
    return planner.best().arc.move


class Planner:
    def __init__(self, driver: Driver, *, rough: bool) -> None:
        design = driver.car.design
        self._driver = driver
        self._rough = rough
        self._car = driver.car
        self._table = driver.state.mission.table
        self._solids = driver.state.solids(driver.car.id)
        self._radius = math.sqrt(design.length * design.length + design.width * design.width) / 2.0
        self._plans: list[Plan] = []

    def add(self, option: int, toll: float, listed: list[Arc]) -> None:
        driver, start, nose = self._driver, self._car.at, direction(self._car.heading)
        for arc in listed:
            dx, dy = turned(arc.end, nose)
            at = (start[0] + dx, start[1] + dy)
            standing = driver.standing(at, turned(arc.nose, nose), arc.after) - toll
            plan = Plan(option, toll, arc, standing - driver.gamble(arc.speed, arc.move))
            if self._could_ram(at, arc.bulge):
                self._drive(plan)  # a ram may be worth more than was hoped
            elif not (0.0 < at[0] < self._table[0] and 0.0 < at[1] < self._table[1]):
                plan.value -= WALL
            self._plans.append(plan)

    def best(self) -> Plan:
        while True:
            leader = self._plans[0]
            for plan in self._plans:
                if plan.value > leader.value:
                    leader = plan
            if leader.known == HOPED:
                self._drive(leader)
            elif leader.known == DRIVEN:
                self._price(leader, self._course(leader))
            elif leader.known == PRICED:
                course = self._course(leader)
                at, heading = course.point(leader.end), course.facing(leader.end)
                leader.value -= self._driver.cornered(at, heading, leader.after)
                leader.known = CERTAIN
            else:
                return leader

    def _could_ram(self, end: Point, bulge: float) -> bool:
        for enemy in self._driver.enemies:
            body = enemy.car.shape
            if distance_to_segment(body.centre, self._car.at, end) < self._radius + bulge + body.extent:
                return True
        return False

    def _course(self, plan: Plan) -> Course:
        return course_of(self._car, plan.arc.speed, plan.arc.move)

    def _drive(self, plan: Plan) -> None:
        course, design = self._course(plan), self._car.design
        if self._rough:
            plan.end, plan.met = rough_drive(course, design.length, design.width, self._solids, self._table)
        else:
            plan.end, plan.met = drive(course, design.length, design.width, self._solids, self._table)
        other = self._driver.state.car_among_solids(plan.met, self._car.id)
        if plan.met == CLEAR or (other is not None and not other.out and other.team != self._car.team):
            self._price(plan, course)
        else:
            plan.value, plan.known = plan.hope - WALL, DRIVEN

    def _price(self, plan: Plan, course: Course) -> None:
        driver, speed, end = self._driver, plan.arc.speed, plan.end
        value = plan.hope
        if plan.met != CLEAR:
            crash = Crash(driver.state, self._car, speed, course, end, plan.met)
            plan.after = max(0, speed - crash.closing)
            standing = driver.standing(course.point(end), direction(course.facing(end)), plan.after)
            value = driver.crash(crash) + standing - plan.toll
        plan.value, plan.known = value - driver.hazards(course, end, speed), PRICED
