"""For the adviser: how a battle stands, as numbers."""

import math
from typing import Final

from hardpoint.ai.observation import columns
from hardpoint.games.car_combat.play.decks import faults
from hardpoint.games.car_combat.play.decks.cards import CENTER, FRONT
from hardpoint.games.car_combat.play.model.state import Car, Phase, State
from hardpoint.games.car_combat.play.sight import blocked, quadrant, smoked
from hardpoint.games.car_combat.play.speed import has_nitro
from hardpoint.games.car_combat.play.steering import CM_PER_SPEED
from hardpoint.games.car_combat.play.victory import condition
from hardpoint.games.car_combat.veteran.fighter import Fighter
from hardpoint.games.car_combat.veteran.worth import punch
from hardpoint.geometry.plane import Point, distance

NEAR: Final = 15.0  # cm
FAR: Final = 80.0
MID_RANGE: Final = 20.0
MID_SPEED: Final = 5
PLENTY: Final = 6  # rounds
FAULTS: Final = [
    faults.TIRES_DESTROYED,
    faults.STEERING_LOCKED | faults.STEERING_WANDERS,
    faults.HALF_ACCELERATION | faults.FRAGILE_ENGINE,
    faults.RADIATOR_LEAK | faults.SMOKING_ENGINE,
    faults.LOSING_FUEL | faults.FUEL_TRAIL,
]

# What the numbers below are called, in their order, each with about how large it gets.
Scales = dict[str, float]


def whose(owner: str, scales: Scales) -> Scales:
    return {f"{owner} {name}": scale for name, scale in scales.items()}


def flags(names: str) -> Scales:
    return dict.fromkeys(columns(names), 1.0)


READINESS: Final[Scales] = {
    "condition": 100.0, "fire ahead": 5.0, "fire aside": 5.0, "ammunition": 5.0, "favourite range": 25.0,
    "front softness": 2.0, "can drive": 1.0, "fires": 1.0,
}  # fmt: skip
HEALTH: Final[Scales] = {
    "center": 4.0, "crew": 2.0, "worst softness": 2.0,
    **flags("injured, stuck on, can fire, nitro"),
    **flags("no tires, bad steering, weak engine, hot engine, losing fuel"),
}  # fmt: skip
BEARINGS: Final[Scales] = {
    "range": 40.0,
    **flags("nearness, facing, faced, near and facing, near and faced, aside, foe aside, circling"),
    "speed": 10.0, "foe speed": 10.0, "room ahead": MID_RANGE, "foe room ahead": MID_RANGE,
    "next range": 40.0, "next blocked": 1.0,
}  # fmt: skip
IN_BRIEF: Final[Scales] = {"count": 2.0, "condition": 150.0, "fire": 5.0}
OUTLOOK: Final[Scales] = {
    **flags("beaten, moved"), "done": 5.0, "taken": 5.0, "done first": 5.0, "taken first": 5.0,
    "time gone": 1.0, "late lead": 30.0, "sets speed first next": 1.0,
    **flags("convoy side, convoy progress, convoy time"), "convoy condition": 100.0,
    **whose("friends", IN_BRIEF), **whose("other enemies", IN_BRIEF),
    **whose("own", READINESS), **whose("own", HEALTH), **whose("foe", READINESS), **whose("foe", HEALTH),
    **BEARINGS,
}  # fmt: skip


def outlook(state: State, team: int) -> list[float]:
    """The team's first vehicle and the enemy nearest to it, and then the rest in brief."""
    own = [car for car in state.cars if car.team == team and not car.out]
    car = own[0] if own else next(car for car in state.cars if car.team == team)
    enemy = nearest_enemy(state, car)
    me, foe = Fighter(state, car), Fighter(state, enemy)
    moved = state.phase is Phase.MOVE
    done, taken = (_volley(state, me, foe), _volley(state, foe, me)) if moved else (0.0, 0.0)
    first = float(state.order.index(car.seat) > state.order.index(enemy.seat))
    friends = [other for other in own if other is not car]
    others = [other for other in state.enemies_of(team) if other is not enemy]
    haul = state.cars[0].at[0] / state.mission.finish if state.mission.finish else 0.0
    side = 0.0 if not state.mission.finish else 1.0 if state.cars[0].team == team else -1.0
    gone = state.turn / state.mission.turn_limit
    lead = condition(car) - condition(enemy)
    return [
        *[float(not own), float(moved), done, taken, done * first, taken * first],
        *[gone, gone * gone * lead, float(sets_speed_first(state, car, enemy))],
        *[side, side * haul, side * gone, side * condition(state.cars[0])],
        *_in_brief(state, friends, enemy),
        *_in_brief(state, others, car),
        *readiness(me),
        *_health(me),
        *readiness(foe),
        *_health(foe),
        *bearings(state, me, foe),
    ]


def nearest_enemy(state: State, car: Car) -> Car:
    """One that is out will do, in a last turn that is played out for its objectives."""
    enemies = state.enemies_of(car.team) or [other for other in state.cars if other.team != car.team]
    nearest = enemies[0]
    for other in enemies:
        if distance(car.at, other.at) < distance(car.at, nearest.at):
            nearest = other
    return nearest


def sets_speed_first(state: State, car: Car, enemy: Car) -> bool:
    """Next turn."""
    seats = len(state.cars)
    return (car.seat - state.first - 1) % seats < (enemy.seat - state.first - 1) % seats


def readiness(me: Fighter) -> list[float]:
    """Its condition, its guns and where they point, and whether it can still get about."""
    vehicle = me.car.vehicle
    ahead = me.volley(FRONT, MID_RANGE, MID_SPEED)
    aside = max(me.volleys(MID_RANGE, MID_SPEED)[1:4])
    rounds = 0.0
    for gun in vehicle.layout.guns:
        rounds += punch(vehicle, gun, MID_SPEED) * min(PLENTY, vehicle.ammo[gun.number])
    return [
        *[float(condition(me.car)), ahead, aside, math.sqrt(rounds), me.favourite_range],
        *[me.soft[FRONT], float(vehicle.can_drive()), math.sqrt(vehicle.fires)],
    ]


def bearings(state: State, me: Fighter, foe: Fighter) -> list[float]:
    """How two vehicles lie to each other and to the walls, now and if both go straight on."""
    dx, dy = foe.at[0] - me.at[0], foe.at[1] - me.at[1]
    away = math.sqrt(dx * dx + dy * dy) + 0.01
    near = 1.0 / (1.0 + away / NEAR)
    facing, faced = (dx * me.nose[0] + dy * me.nose[1]) / away, -(dx * foe.nose[0] + dy * foe.nose[1]) / away
    right = (dy * me.nose[0] - dx * me.nose[1]) / away
    their_right = (dx * foe.nose[1] - dy * foe.nose[0]) / away
    mine, theirs = _onward(me), _onward(foe)
    return [
        min(away, FAR), near, facing, faced, near * facing, near * faced,
        abs(right), abs(their_right), right * their_right, float(me.speed), float(foe.speed),
        _room(state, mine), _room(state, theirs), min(FAR, distance(mine, theirs)),
        1.0 if blocked(state, mine, theirs, me.car, foe.car) else 0.0,
    ]  # fmt: skip


def _onward(me: Fighter) -> Point:
    length = CM_PER_SPEED * max(MID_SPEED, me.speed)
    return (me.at[0] + me.nose[0] * length, me.at[1] + me.nose[1] * length)


def _room(state: State, at: Point) -> float:
    """To the edge of the table. It is negative beyond it."""
    width, height = state.mission.table
    return min(MID_RANGE, min(min(at[0], width - at[0]), min(at[1], height - at[1])))


def _volley(state: State, me: Fighter, foe: Fighter) -> float:
    dx, dy = foe.at[0] - me.at[0], foe.at[1] - me.at[1]
    volley = me.volley(quadrant(me.nose, dx, dy), distance(me.at, foe.at), foe.speed)
    if volley == 0.0 or blocked(state, me.at, foe.at, me.car, foe.car) or smoked(state, me.at, foe.at):
        return 0.0
    return volley * foe.soft[quadrant(foe.nose, -dx, -dy)]


def _health(me: Fighter) -> list[float]:
    vehicle = me.car.vehicle
    return [
        *[math.sqrt(len(vehicle.decks[CENTER])), float(min(3, me.people)), max(me.soft)],
        *[float(vehicle.any_part_has(faults.INJURED)), float(vehicle.any_part_has(faults.STUCK_ON))],
        *[float(vehicle.can_fire()), float(has_nitro(me.car))],
        *[float(vehicle.has(fault)) for fault in FAULTS],
    ]


def _in_brief(state: State, cars: list[Car], target: Car) -> list[float]:
    """How many there are, what is left of them, and their fire at `target`."""
    left = fire = 0.0
    for car in cars:
        left += condition(car)
        fire += _volley(state, Fighter(state, car), Fighter(state, target))
    return [float(len(cars)), left, fire]
