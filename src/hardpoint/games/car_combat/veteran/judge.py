"""For the ace: who is ahead, judged when the vehicles have moved and again when they have fired."""

import math
from typing import Any, Final

from hardpoint.engine.actions import Action
from hardpoint.engine.judge import Judge
from hardpoint.engine.steps import Decision, Step
from hardpoint.games.car_combat.decks.cards import CENTER, NO_PART
from hardpoint.games.car_combat.play.actions import Drive
from hardpoint.games.car_combat.play.control import risk
from hardpoint.games.car_combat.play.crew import Act
from hardpoint.games.car_combat.play.shooting import PickCards
from hardpoint.games.car_combat.play.sight import quadrant, smoked
from hardpoint.games.car_combat.play.speed import BRAKING
from hardpoint.games.car_combat.play.state import Car, State
from hardpoint.games.car_combat.play.steering import CM_PER_SPEED, Steer, turns_every
from hardpoint.games.car_combat.play.turn import ActionPhase, BookKeeping
from hardpoint.games.car_combat.play.victory import condition
from hardpoint.games.car_combat.veteran.driving import Fighter
from hardpoint.games.car_combat.veteran.worth import punch, softness
from hardpoint.geometry.angles import direction
from hardpoint.geometry.courses import CLEAR, Course, drive
from hardpoint.geometry.plane import distance

WEIGHTS: Final = {
    "in the fight": 2.0,
    "condition": 3.57,
    "center": 0.0839,
    "crew": 2.08,
    "firepower": 0.348,
    "can drive": 1.5,
    "burning": -0.971,
    "soft sides": 0.0411,
    "fire to come": 0.165,
    "fires first": 0.00134,
    "bears on": 0.0711,
    "nose on": 0.251,
    "on the tail": -0.0726,
    "speed": 0.000899,
    "stopped": -0.0986,
    "wall ahead": -0.261,
    "haul": 6.0,
}
FINE: Final = 5  # degrees
RECKLESS: Final = 0.5  # the chance of losing control
NEAR: Final = 30.0  # cm
SWERVES: Final = [-60.0, 0.0, 60.0]


class RoadJudge(Judge[State]):
    def __init__(self) -> None:
        super().__init__(WEIGHTS, iterations=128, looks=1)
        assets = ["condition", "center", "crew", "firepower", "can drive", "burning"]
        self.be_wary(1.0, assets, ["fire to come", "bears on"])

    def rivals(
        self, state: State, decision: Decision[Any], seat: int, options: list[Action], usual: Action
    ) -> list[Action]:
        """Speeds, and finer arcs than are listed. A search of the crew's actions gains nothing."""
        if isinstance(decision, Act | PickCards):
            return []
        if not isinstance(decision, Steer):
            return options
        car = state.cars[seat]
        moves = [option for option in options if isinstance(option, Drive)]
        listed = [move.turn for move in moves if not move.special]
        moves += [
            Drive(turn) for turn in sorted(turns_every(FINE, car, car.speed), key=abs) if turn not in listed
        ]
        return [move for move in moves if risk(car, car.speed, move) <= RECKLESS]

    def looks_before(self, step: Step[Any]) -> bool:
        return isinstance(step, ActionPhase | BookKeeping)

    def features(self, state: State, team: int) -> list[float]:
        totals = [0.0] * len(WEIGHTS)
        for car in state.cars:
            if car.team == team and not car.out:
                me = Fighter(state, car)
                own = _health(me) + _fighting(state, me) + _driving(state, car)
                for at in range(len(own)):
                    totals[at] += own[at]
        if state.mission.finish and state.cars[0].team == team:
            totals[-1] = state.cars[0].at[0] / state.mission.finish - 0.5
        return totals


def _health(me: Fighter) -> list[float]:
    vehicle = me.car.vehicle
    firepower = 0.0
    for place, gun in enumerate(me.guns):
        lasting = min(1.0, 0.4 + 0.15 * vehicle.ammo[gun.part])
        firepower += punch(vehicle, gun, NO_PART, 0) * lasting * (1.0 if place < me.gunners else 0.25)
    return [
        1.0,
        condition(me.car) / 100.0,
        len(vehicle.decks[CENTER]) / max(1, len(vehicle.layout.decks[CENTER])),
        math.sqrt(me.people),
        math.sqrt(firepower),
        float(vehicle.can_drive()),
        math.sqrt(vehicle.fires),
        sum(me.soft) / len(me.soft),
    ]


def _fighting(state: State, me: Fighter) -> list[float]:
    """Against the enemy that it is best placed for."""
    car = me.car
    harm = first = nose_on = tail = 0.0
    for enemy in state.cars:
        if enemy.team == car.team or enemy.out:
            continue
        dx, dy = enemy.at[0] - car.at[0], enemy.at[1] - car.at[1]
        away, nose = distance(car.at, enemy.at) + 0.01, direction(enemy.heading)
        volley = me.volley(quadrant(me.nose, dx, dy), away, enemy.speed)
        if volley > 0.0 and not _hidden(state, car, enemy):
            volley *= softness(enemy.vehicle, quadrant(nose, -dx, -dy))
            if volley > harm:
                harm = volley
                first = volley * float(abs(car.speed) > abs(enemy.speed))
        near = 1.0 / (1.0 + away / NEAR)
        facing = (1.0 + (dx * me.nose[0] + dy * me.nose[1]) / away) / 2.0
        fleeing = (1.0 + (dx * nose[0] + dy * nose[1]) / away) / 2.0
        nose_on, tail = max(nose_on, near * facing), max(tail, near * facing * facing * fleeing)
    if state.phase == "move":
        return [harm, first, 0.0, nose_on, tail]
    return [0.0, 0.0, harm, nose_on, tail]


def _hidden(state: State, car: Car, enemy: Car) -> bool:
    for wall in state.mission.walls:
        if wall.near_segment(car.at, enemy.at):
            return True
    return smoked(state, car.at, enemy.at)


def _driving(state: State, car: Car) -> list[float]:
    blocked = 0.0
    if car.speed >= 0:
        length = CM_PER_SPEED * max(3, car.speed - BRAKING + 1) + 3.0
        for turn in SWERVES:
            course = Course(car.at, car.heading, length, turn)
            _, met = drive(
                course, car.design.length, car.design.width, state.mission.walls, state.mission.table
            )
            blocked += float(met != CLEAR) / len(SWERVES)
    return [float(min(abs(car.speed), 10)), float(car.speed <= 0), blocked * blocked]
