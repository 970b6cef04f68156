"""For the adviser: what each move offers against the nearest enemy and its likely answer, as numbers."""

import math
from typing import Final

from hardpoint.games.car_combat.play.actions import Drive, SetSpeed
from hardpoint.games.car_combat.play.decks import cards
from hardpoint.games.car_combat.play.decks.using import ready
from hardpoint.games.car_combat.play.model.state import Car, Phase, State
from hardpoint.games.car_combat.play.shooting import BLUR, SITTING_DUCK
from hardpoint.games.car_combat.play.sight import POINT_BLANK, quadrant, side_number
from hardpoint.games.car_combat.play.speed import NITRO, has_nitro, speed_range
from hardpoint.games.car_combat.veteran.driving import Driver
from hardpoint.games.car_combat.veteran.outlook import (
    BEARINGS,
    READINESS,
    Scales,
    bearings,
    flags,
    nearest_enemy,
    readiness,
    sets_speed_first,
    whose,
)
from hardpoint.games.car_combat.veteran.poses import Pose, likeliest, sane_moves
from hardpoint.geometry.plane import Point, distance

BOLDNESS: Final = 2.0  # brings the veteran's values to about the scale of the scores
SITUATION: Final[Scales] = {
    **flags("setting speed, setting it blind, sets speed first next, time gone, foe caution"),
    "enemies": 2.0, **flags("hauling, convoy"), **whose("own", READINESS), **whose("foe", READINESS),
}  # fmt: skip
MOVE: Final[Scales] = {
    "value": 10.0, "nitro": 1.0, "moves last": 1.0, "foe cornered": 5.0, "foe cost": 5.0,
    "gamble": 3.0, "crash": 8.0, "closing": 8.0, "rams": 1.0, "hazards": 5.0, "cornered": 5.0,
    "blur": 1.0, "sitting duck": 1.0,
    "done": 5.0, "taken": 5.0, "done first": 5.0, "taken first": 5.0, "taken but for smoke": 5.0,
    "done freely": 5.0, "taken freely": 5.0, "done to the front": 5.0, "taken on the front": 5.0,
    "mean done": 5.0, "mean taken": 5.0, "worst exchange": 5.0,
    **BEARINGS, "next speed lead": 5.0, "mean answer": 5.0, "worst answer": 5.0,
}  # fmt: skip


class Dogfight:
    def __init__(self, state: State, car: Car) -> None:
        self._state: Final = state
        self._car: Final = car
        self._enemy: Final = nearest_enemy(state, car)
        no_whim = (0.0, 0.0)
        self._driver: Final = Driver(state, car, no_whim)
        self._rival: Final = Driver(state, self._enemy, no_whim)
        self._me: Final = self._rival.fighter_of(car)  # as the enemy supposes it
        self._foe: Final = self._driver.fighter_of(self._enemy)
        self._choosing_speed: Final = state.phase is Phase.SPEED
        self._earlier: Final = state.order.index(self._enemy.seat) < state.order.index(car.seat)
        self._clouds: Final[dict[int, list[Pose]]] = {}
        self.poses: Final[list[Pose]] = []  # of all the rows so far
        self._screens: Final = [
            part.location
            for part in car.vehicle.layout.dispensers
            if part.kind is cards.SMOKE_GENERATOR and ready(car.vehicle, part)
        ]

    def situation(self) -> list[float]:
        """What is the same whatever it does."""
        state = self._state
        return [
            *[float(self._choosing_speed), float(self._choosing_speed and not self._earlier)],
            *[float(sets_speed_first(state, self._car, self._enemy)), state.turn / state.mission.turn_limit],
            *[self._rival.caution, float(min(3, len(self._driver.enemies))), float(self._driver.hauling)],
            float(state.mission.finish > 0.0),
            *readiness(self._me),
            *readiness(self._foe),
        ]

    def rows(self, setting: SetSpeed, moves: list[Drive]) -> list[list[float]]:
        """One for each of these moves at this speed."""
        speed, enemy = setting.speed, self._enemy
        self._me.set_off(self._state, speed)
        theirs = self._enemy_speed(speed)
        cloud = self._cloud(theirs)
        last = abs(theirs) < abs(speed) or (abs(theirs) == abs(speed) and self._earlier)
        if not self._choosing_speed:
            last = self._earlier
        blind = likeliest(self._rival, cloud)[0]
        toll = 0.0
        if self._choosing_speed:
            self._foe.speed = theirs
            toll = self._driver.toll(setting)
        rows: list[list[float]] = []
        answers = [-math.inf] * len(cloud)  # to each of the enemy's moves, the best that it could do
        for move in moves:
            pose = Pose(self._driver, speed, move, alone=last and len(cloud) > 1)
            self._me.arrive(pose.at, pose.nose, pose.speed)
            reply = blind if last else likeliest(self._rival, cloud)[0]
            self._foe.arrive(reply.at, reply.nose, reply.speed)
            value = self._driver.standing(pose.at, pose.nose, pose.speed) - pose.cost - pose.cornered() - toll
            row = [BOLDNESS * value, one(setting.nitro), one(last), reply.cornered(), reply.cost]
            row += _driving(pose)
            row += self._fire(pose, reply, last)
            row += self._spread(pose, cloud, answers)
            row += bearings(self._state, self._me, self._foe)
            row.append(float(_fastest(self._car, pose.speed) - _fastest(enemy, reply.speed)))
            rows.append(row)
            self.poses.append(pose)
        for row in rows:
            row.append(_mean(answers) if last else 0.0)
            row.append(min(answers) if last else 0.0)
        return rows

    def _enemy_speed(self, speed: int) -> int:
        if self._earlier or not self._choosing_speed:
            return self._enemy.speed
        lowest, highest = speed_range(self._enemy)
        best, most = lowest, -math.inf
        for theirs in range(highest + (NITRO if has_nitro(self._enemy) else 0), lowest - 1, -1):
            toll = self._rival.toll(SetSpeed(theirs, nitro=theirs > highest))
            value = likeliest(self._rival, self._cloud(theirs))[1] - toll
            if value > most:
                best, most = theirs, value
        return best

    def _cloud(self, speed: int) -> list[Pose]:
        """Everywhere that the enemy may end this turn, at that speed."""
        if speed not in self._clouds:
            enemy = self._enemy
            pace = 0 if enemy.moved else speed
            moves = sane_moves(enemy, pace, coarse=self._choosing_speed)
            self._clouds[speed] = [Pose(self._rival, pace, move, alone=True) for move in moves]
            if enemy.moved:
                self._clouds[speed][0].speed = speed
        return self._clouds[speed]

    def _exchange(self, pose: Pose, other: Pose) -> tuple[float, float]:
        """The damage done and the damage taken."""
        dx, dy = other.at[0] - pose.at[0], other.at[1] - pose.at[1]
        away = math.sqrt(dx * dx + dy * dy)
        mine, theirs = side_number(pose.nose, dx, dy), side_number(other.nose, -dx, -dy)
        done = self._me.volley(mine, away, other.speed) * self._foe.soft[theirs]
        taken = self._foe.volley(theirs, away, pose.speed) * self._me.soft[mine]
        return (0.0, 0.0) if done + taken == 0.0 or self._driver.hidden(pose.at, other.at) else (done, taken)

    def _fire(self, pose: Pose, reply: Pose, first: bool) -> list[float]:
        done, taken = self._exchange(pose, reply)
        mine, theirs = _facing(pose, reply.at), _facing(reply, pose.at)
        screened = first and mine in self._screens and distance(pose.at, reply.at) > POINT_BLANK
        return [
            done, taken, done * one(first), taken * one(first), taken * one(screened),
            done * one(taken == 0.0), taken * one(done == 0.0),
            done * one(theirs is cards.FRONT), taken * one(mine is cards.FRONT),
        ]  # fmt: skip

    def _spread(self, pose: Pose, cloud: list[Pose], answers: list[float]) -> list[float]:
        """The fire over all of the enemy's moves, in case it does not make the likely one."""
        given = suffered = 0.0
        worst = -math.inf
        for at in range(len(cloud)):
            done, taken = self._exchange(pose, cloud[at])
            given += done
            suffered += taken
            worst = max(worst, taken - done - cloud[at].cost)
            answers[at] = max(answers[at], done - taken - pose.cost)
        return [given / len(cloud), suffered / len(cloud), worst]


def _facing(pose: Pose, at: Point) -> cards.Location:
    return quadrant(pose.nose, at[0] - pose.at[0], at[1] - pose.at[1])


def _driving(pose: Pose) -> list[float]:
    return [
        pose.gamble, pose.crash, pose.closing, one(pose.rams), pose.hazards, pose.cornered(),
        one(pose.speed >= BLUR), one(abs(pose.speed) <= SITTING_DUCK),
    ]  # fmt: skip


def one(true: bool) -> float:
    return 1.0 if true else 0.0


def _fastest(car: Car, speed: int) -> int:
    """Next turn, which decides who can move last and fire first."""
    if not car.vehicle.engine_runs():
        return speed - 1
    highest = min(car.design.top_speed, max(0, speed) + car.vehicle.acceleration(car.design.acceleration))
    return highest + (1 if has_nitro(car) else 0)


def _mean(values: list[float]) -> float:
    total = 0.0
    for value in values:
        total += value
    return total / len(values)
