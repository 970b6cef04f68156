"""Choosing a speed and an arc: try each, and weigh where it ends."""

import math
from typing import Final

from hardpoint.games.car_combat.play import steering
from hardpoint.games.car_combat.play.actions import Drive, SetSpeed
from hardpoint.games.car_combat.play.collisions import Crash
from hardpoint.games.car_combat.play.control import risk
from hardpoint.games.car_combat.play.decks.cards import SIDES, Location
from hardpoint.games.car_combat.play.model.state import Car, MarkerKind, State
from hardpoint.games.car_combat.play.shooting import SIDEARM, damage_at, speed_modifier
from hardpoint.games.car_combat.play.sight import bears, quadrant, smoked
from hardpoint.games.car_combat.play.speed import BRAKING, blows_engine
from hardpoint.games.car_combat.play.steering import CM_PER_SPEED, STRAIGHT, course_of, speed_after, tightest
from hardpoint.games.car_combat.play.travel import clear_run, hazards_met
from hardpoint.games.car_combat.veteran.errand import Errand, prize
from hardpoint.games.car_combat.veteran.worth import punch, softness, working_guns
from hardpoint.geometry.angles import ahead, direction
from hardpoint.geometry.courses import CLEAR, Course, drive
from hardpoint.geometry.plane import Point, distance

WALL: Final = 6.0  # on top of the damage, for the speed and the turn that it costs
NO_RAMMING: Final = 40.0
CORNERED: Final = 5.0
BLOWN_ENGINE: Final = 12.0
CAUTION: Final = 0.75  # how much damage taken weighs against damage done, at first
WHIM: Final = 0.015
FACINGS: Final = 4
SPEED_MODIFIERS: Final = 3
UNKNOWN: Final = -1.0
PATIENCE: Final = 22.0  # the turn by which it has thrown caution away
COARSE: Final = 30  # degrees


def drives(car: Car, speed: int) -> list[Drive]:
    return [move for move in steering.moves(car, speed) if isinstance(move, Drive)] if speed else [STRAIGHT]


def thinned(car: Car, speed: int, listed: list[Drive]) -> list[Drive]:
    """Enough of these moves to judge a speed by."""
    edge = tightest(car, speed)
    coarse = [move for move in listed if move.special or move.turn % COARSE == 0 or abs(move.turn) == edge]
    return coarse or listed


def gamble(car: Car, speed: int, move: Drive) -> float:
    """What the risk of losing control costs."""
    return risk(car, speed, move) * (2.0 + 0.6 * abs(speed)) if speed else 0.0


class Fighter:
    """A vehicle's guns and sides, and where it is likely to be when the shooting starts."""

    def __init__(self, state: State, car: Car) -> None:
        self.car = car
        self.guns = working_guns(car.vehicle)
        self.gunners = len(car.vehicle.firers())
        self.people = len(car.vehicle.aboard())
        self.soft = [softness(car.vehicle, facing) for facing in SIDES]
        self.prize = 1.0  # to the driver who is weighing it up
        self.settled = True
        self.nose = direction(car.heading)
        self.at = car.at
        self.speed = car.speed
        if not car.moved:
            self.set_off(state, car.speed)
        self._reaches = [SIDEARM.reach] + [gun.reach for gun in self.guns]
        self._volleys = [UNKNOWN] * (len(self._reaches) * SPEED_MODIFIERS * FACINGS)
        self.favourite_range = 0.6 * min(self._reaches[1:]) if self.guns else 7.0

    def set_off(self, state: State, speed: int) -> None:
        """Suppose that it has set this speed, and has yet to move."""
        car = self.car
        self.speed, self.settled = speed, speed == 0
        self.at, self.nose = car.at, direction(car.heading)
        if speed:
            self.at = state.on_table(ahead(car.at, car.heading, CM_PER_SPEED * speed * 0.85), 8.0)

    def arrive(self, at: Point, nose: Point, speed: int) -> None:
        self.at, self.nose, self.speed, self.settled = at, nose, speed, True

    def volley(self, facing: Location, away: float, target_speed: int) -> float:
        """The damage that it could do to something on this side of it."""
        beyond = 0
        for reach in self._reaches:
            if away > reach:
                beyond += 1
        if beyond == len(self._reaches):
            return 0.0
        key = (beyond * SPEED_MODIFIERS + speed_modifier(target_speed) + 1) * FACINGS + facing
        if self._volleys[key] == UNKNOWN:
            self._volleys[key] = self._work_out_volley(facing, away, target_speed)
        return self._volleys[key]

    def _work_out_volley(self, facing: Location, away: float, target_speed: int) -> float:
        total = 0.0
        firing = 0
        for gun in self.guns:
            if firing < self.gunners and away <= gun.reach and bears(self.car, gun, facing):
                total += punch(self.car.vehicle, gun, target_speed)
                firing += 1
        if away <= SIDEARM.reach:
            total += (self.people - firing) * damage_at(SIDEARM, target_speed)
        return total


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

    def best_speed(self, options: list[SetSpeed]) -> SetSpeed:
        best, most = options[0], -math.inf
        for option in options:
            speed, toll = option.speed, self.toll(option)
            value = self.best_move(speed, thinned(self.car, speed, drives(self.car, speed)), most + toll)[1]
            value -= toll
            if value > most:
                best, most = option, value
        return best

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

    def best_move(self, speed: int, listed: list[Drive], to_beat: float) -> tuple[Drive, float]:
        best, most = listed[0], to_beat
        for move in listed:
            value = self._value(speed, move, most)
            if value > most:
                best, most = move, value
        return (best, most if most > to_beat else -math.inf)

    def _value(self, speed: int, move: Drive, to_beat: float) -> float:
        """The dear tests come last, and are skipped for a move that cannot win."""
        state, car = self.state, self.car
        course = course_of(car, speed, move)
        after = speed_after(speed, move)
        value = -gamble(car, speed, move)
        standing = self.standing(course.point(1.0), direction(course.facing(1.0)), after)
        if value + standing <= to_beat and not self._could_ram(course):
            return -math.inf
        end, met = clear_run(state, car, course)
        if met != CLEAR:
            crash = Crash(state, car, speed, course, end, met)
            after = max(0, speed - crash.closing)
            value = self.crash(crash)
            standing = self.standing(course.point(end), direction(course.facing(end)), after)
        value += standing - self.hazards(course, end, speed)
        if value <= to_beat:
            return value
        return value - self.cornered(course.point(end), course.facing(end), after)

    def _could_ram(self, course: Course) -> bool:
        for enemy in self.enemies:  # noqa: SIM110 (a generator is slow when compiled)
            if distance(course.start, enemy.car.at) < course.span + 8.0:
                return True
        return False

    def crash(self, crash: Crash) -> float:
        other = crash.other
        hurt = crash.damage * self.me.soft[crash.facing]
        if other is None or other.out or other.team == self.car.team:
            return -WALL - 1.5 * hurt
        if self.state.mission.coached or prize(self.state, self.car.seat, other.id) < 0.0:
            return -NO_RAMMING - hurt  # the lesson says to stay behind the target, and shoot
        return crash.other_damage * softness(other.vehicle, crash.other_facing) - hurt - 1.0

    def hazards(self, course: Course, end: float, speed: int) -> float:
        cost = 0.0
        for marker in hazards_met(self.state, self.car, course, end):
            if marker.kind is MarkerKind.OIL:
                cost += 0.4 * abs(speed)
            else:
                cost += 3.5 if marker.kind is MarkerKind.SPIKES else 7.0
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
        for turn in (0.0, most, -most, most / 2.0, -most / 2.0):
            if drive(Course(at, heading, length, turn), long, wide, self.fixed, table)[1] == CLEAR:
                return 0.0 if turn == 0.0 else 0.4
        return CORNERED if speed > BRAKING else CORNERED / 2.0

    def standing(self, at: Point, nose: Point, speed: int) -> float:
        """The worth of being here, at this speed, when the shooting starts."""
        attack = threat = 0.0
        approach = -math.inf if self.enemies else 0.0
        for enemy in self.enemies:
            dx, dy = enemy.at[0] - at[0], enemy.at[1] - at[1]
            away = math.sqrt(dx * dx + dy * dy)
            mine, theirs = quadrant(nose, dx, dy), quadrant(enemy.nose, -dx, -dy)
            done = self.me.volley(mine, away, enemy.speed) * enemy.soft[theirs] * enemy.prize
            taken = enemy.volley(theirs, away, speed)
            if not enemy.settled:
                done *= 0.75
                taken = 0.5 * (taken + max([enemy.volley(facing, away, speed) for facing in SIDES]))
            hidden = self.hidden(at, enemy.at)
            if not hidden:
                attack = max(attack, done)
                threat += taken * self.me.soft[mine]
            nose_on = (dx * nose[0] + dy * nose[1]) / (away + 0.01)
            approach = max(approach, self._approach(away, nose_on, hidden, max(0.2, enemy.prize)))
        drift = (at[0] - self.car.at[0]) * self.whim[0] + (at[1] - self.car.at[1]) * self.whim[1]
        if self.hauling:
            lane = abs(at[1] - self.state.mission.table[1] / 2.0)
            return 0.5 * at[0] + 4.0 * nose[0] - 0.03 * lane + 0.3 * attack - 0.2 * threat
        fighting = attack - self.caution * threat + approach + 0.08 * min(speed, 9) + WHIM * drift
        if self.errand is None:
            return fighting
        if self.errand.way is not None:
            fighting = 0.5 * (attack - self.caution * threat) + WHIM * drift
        return fighting + self.errand.value(at, nose, speed)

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
