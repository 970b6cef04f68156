"""What a driver makes of a place, a crash, a hazard and a speed."""

import math
from typing import Final

from hardpoint.games.car_combat.play.actions import Drive, SetSpeed
from hardpoint.games.car_combat.play.collisions import Crash
from hardpoint.games.car_combat.play.control import blinded, fails_on, risk
from hardpoint.games.car_combat.play.decks import faults
from hardpoint.games.car_combat.play.model.state import Car, MarkerKind, State
from hardpoint.games.car_combat.play.sight import side_number, smoked
from hardpoint.games.car_combat.play.speed import BRAKING, blows_engine
from hardpoint.games.car_combat.play.steering import CM_PER_SPEED, tightest
from hardpoint.games.car_combat.play.travel import hazards_met
from hardpoint.games.car_combat.veteran.errand import Errand, prize
from hardpoint.games.car_combat.veteran.fighter import BEST_SIDE, Fighter
from hardpoint.geometry.courses import CLEAR, Course, rough_drive
from hardpoint.geometry.plane import Point, distance

WALL: Final = 6.0  # on top of the damage, for the speed and the turn that it costs
NO_RAMMING: Final = 40.0
CORNERED: Final = 5.0
WAYS_OUT: Final = [0.0, 1.0, -1.0, 0.5, -0.5]  # of the tightest safe turn
BLOWN_ENGINE: Final = 12.0
CAUTION: Final = 0.75  # how much damage taken weighs against damage done, at first
WHIM: Final = 0.015
PATIENCE: Final = 22.0  # the turn by which it has thrown caution away
OIL: Final = MarkerKind.OIL
SPIKES: Final = MarkerKind.SPIKES


class Driver:
    def __init__(self, state: State, car: Car, whim: Point) -> None:
        self.state = state
        self.car = car
        self.me = Fighter(state, car)
        self.enemies = [Fighter(state, other) for other in state.enemies_of(car.team)]
        self.hauling = state.mission.finish > 0.0 and car.id == 0
        self.caution = CAUTION * max(0.1, 1.0 - state.turn / PATIENCE)
        self.whim = whim  # a direction that it slightly prefers
        self.fixed = state.mission.walls + [other.shape for other in state.cars if other.out]
        self.errand = Errand(state, car, self.fixed) if state.progress else None
        if self.errand is not None and self.errand.orders.precious:
            self.caution = 2.0 * CAUTION
        for enemy in self.enemies:
            enemy.prize = prize(state, car.seat, enemy.car.id)
        self._sound = not (blinded(car) or car.vehicle.has(faults.TIRES_DESTROYED))
        self.attack = self.threat = self.approach = self.duty = 0.0  # the terms of the last `standing`

    def gamble(self, speed: int, move: Drive) -> float:
        """What the risk of losing control costs."""
        chance = fails_on(self.car, speed, move) / 6.0 if self._sound else risk(self.car, speed, move)
        return chance * (2.0 + 0.6 * abs(speed)) if speed and chance > 0.0 else 0.0

    def toll(self, option: SetSpeed) -> float:
        """What a speed costs or gains wherever it leads."""
        car, speed = self.car, option.speed
        if blows_engine(car, speed):
            return BLOWN_ENGINE
        toll = 0.8 if option.nitro else 0.0
        for enemy in self.enemies:
            if abs(speed) > abs(enemy.speed):
                toll -= 0.5 / len(self.enemies)  # it will move after them, and fire first
        return toll

    def crash(self, crash: Crash) -> float:
        other = crash.other
        hurt = crash.damage * self.me.soft[crash.facing]
        if other is None or other.out or other.team == self.car.team:
            return -WALL - 1.5 * hurt
        enemy = self.fighter_of(other)
        if self.state.mission.coached or enemy.prize < 0.0:
            return -NO_RAMMING - hurt  # the lesson says to stay behind the target, and shoot
        return crash.other_damage * enemy.soft[crash.other_facing] - hurt - 1.0

    def fighter_of(self, car: Car) -> Fighter:
        for enemy in self.enemies:
            if enemy.car is car:
                return enemy
        raise ValueError(f"{car.name} is no enemy")

    def hazards(self, course: Course, end: float, speed: int) -> float:
        cost = 0.0
        for marker in hazards_met(self.state, self.car, course, end):
            if marker.kind is OIL:
                cost += 0.4 * abs(speed)
            else:
                cost += 3.5 if marker.kind is SPIKES else 7.0
        if not (self.state.pedestrians or self.state.fuel):
            return cost
        at = course.point(end)
        for one in self.state.pedestrians:
            if not one.out and one.team == self.car.team and distance(at, one.at) < 5.0:
                cost += 1.0
        for spill in self.state.fuel:
            if distance(at, spill.at) < spill.radius + 2.0 and not self.car.vehicle.trails_fuel():
                return cost + (4.0 if self.car.vehicle.fires else 1.0)
        return cost

    def cornered(self, at: Point, heading: float, speed: int) -> float:
        """Whether there will be a way out next turn, after braking but without stopping dead."""
        if speed < 0:
            return 0.0
        design, table = self.car.design, self.state.mission.table
        long, wide = design.length, design.width
        slow = max(3, speed - BRAKING + 1)
        length = CM_PER_SPEED * slow + 3.0
        most = float(min(tightest(self.car, slow), max(15, 15 * (design.grip - slow))))
        for share in WAYS_OUT:
            if (
                rough_drive(Course(at, heading, length, share * most), long, wide, self.fixed, table)[1]
                == CLEAR
            ):
                return 0.0 if share == 0.0 else 0.4
        return CORNERED if speed > BRAKING else CORNERED / 2.0

    def standing(self, at: Point, nose: Point, speed: int) -> float:
        """The worth of being here, at this speed, when the shooting starts."""
        attack = threat = 0.0
        approach = -math.inf if self.enemies else 0.0
        for enemy in self.enemies:
            dx, dy = enemy.at[0] - at[0], enemy.at[1] - at[1]
            away = math.sqrt(dx * dx + dy * dy)
            hidden = self.hidden(at, enemy.at)
            if not hidden:
                mine, theirs = side_number(nose, dx, dy), side_number(enemy.nose, -dx, -dy)
                done = self.me.volley(mine, away, enemy.speed) * enemy.soft[theirs] * enemy.prize
                volleys = enemy.volleys(away, speed)
                taken = volleys[theirs]
                if not enemy.settled:
                    done *= 0.75
                    taken = 0.5 * (taken + volleys[BEST_SIDE])
                attack = max(attack, done)
                threat += taken * self.me.soft[mine]
            nose_on = (dx * nose[0] + dy * nose[1]) / (away + 0.01)
            approach = max(approach, self._approach(away, nose_on, hidden, max(0.2, enemy.prize)))
        self.attack, self.threat, self.approach = attack, threat, approach
        drift = (at[0] - self.car.at[0]) * self.whim[0] + (at[1] - self.car.at[1]) * self.whim[1]
        if self.hauling:
            lane = abs(at[1] - self.state.mission.table[1] / 2.0)
            return 0.5 * at[0] + 4.0 * nose[0] - 0.03 * lane + 0.3 * attack - 0.2 * threat
        fighting = attack - self.caution * threat + approach + 0.08 * min(speed, 9) + WHIM * drift
        if self.errand is None:
            return fighting
        if self.errand.way is not None:
            fighting = 0.5 * (attack - self.caution * threat) + WHIM * drift
        self.duty = self.errand.value(at, nose, speed)
        return fighting + self.duty

    def _approach(self, away: float, nose_on: float, hidden: bool, worth: float) -> float:
        """A pull towards fighting range, so that it hunts when it has no shot."""
        beyond = max(0.0, away - self.me.favourite_range)
        pull = -0.07 * beyond + min(1.0, 0.3 + beyond / 20.0) * nose_on - (0.5 if hidden else 0.0)
        return pull * worth + 3.0 * (worth - 1.0)

    def hidden(self, start: Point, end: Point) -> bool:
        for solid in self.fixed:
            if solid.near_segment(start, end):
                return True
        return smoked(self.state, start, end)
