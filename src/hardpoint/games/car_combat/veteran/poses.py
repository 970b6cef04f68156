"""For the adviser: where a vehicle's moves would end, and which of them a veteran would choose."""

import math
from typing import Final

from hardpoint.games.car_combat.play.actions import Drive
from hardpoint.games.car_combat.play.collisions import Crash
from hardpoint.games.car_combat.play.control import risk
from hardpoint.games.car_combat.play.model.state import Car
from hardpoint.games.car_combat.play.steering import course_of, speed_after
from hardpoint.games.car_combat.veteran.arcs import drives, thinned
from hardpoint.games.car_combat.veteran.driving import Driver
from hardpoint.geometry.angles import direction
from hardpoint.geometry.courses import CLEAR, drive

RECKLESS: Final = 0.55  # the chance of losing control


class Pose:
    """The end of one move. If it is `alone`, the other vehicles are taken to be out of the way."""

    def __init__(self, driver: Driver, speed: int, move: Drive, *, alone: bool) -> None:
        state, car = driver.state, driver.car
        course = course_of(car, speed, move)
        solids = state.mission.walls if alone else state.solids(car.id)
        end, met = drive(course, car.design.length, car.design.width, solids, state.mission.table)
        self.move: Final = move
        self.at: Final = course.point(end)
        self.heading: Final = course.facing(end)
        self.nose: Final = direction(self.heading)
        self.hazards: Final = driver.hazards(course, end, speed)
        self.speed = speed_after(speed, move)
        self.gamble = self.crash = self.closing = 0.0
        self.rams = False
        if met == CLEAR:
            self.gamble = driver.gamble(speed, move)
        else:
            crash = Crash(state, car, speed, course, end, met)
            self.speed = max(0, speed - crash.closing)
            self.crash, self.closing = driver.crash(crash), float(crash.closing)
            self.rams = crash.other is not None
        self.cost: Final = self.gamble + self.hazards - self.crash
        self._driver: Final = driver
        self._cornered = -1.0

    def cornered(self) -> float:
        if self._cornered < 0.0:
            self._cornered = self._driver.cornered(self.at, self.heading, self.speed)
        return self._cornered


def sane_moves(car: Car, speed: int, *, coarse: bool) -> list[Drive]:
    listed = drives(car, speed)
    sane = [move for move in listed if risk(car, speed, move) <= RECKLESS] or listed
    return thinned(car, speed, sane) if coarse else sane


def likeliest(driver: Driver, poses: list[Pose]) -> tuple[Pose, float]:
    """The one that this driver likes best, and how well, with its enemies where it now supposes them."""
    best, most = poses[0], -math.inf
    for pose in poses:
        value = driver.standing(pose.at, pose.nose, pose.speed) - pose.cost
        if value > most and value - pose.cornered() > most:
            best, most = pose, value - pose.cornered()
    return (best, most)
