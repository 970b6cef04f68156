"""The veteran's answer to each kind of decision."""

import math
from typing import Final

from hardpoint.engine.actions import Action
from hardpoint.engine.dice import Dice
from hardpoint.games.car_combat.play import actions, shooting
from hardpoint.games.car_combat.play.actions import PutBack, SetSpeed, Shoot, UsePart, Verb, Walk
from hardpoint.games.car_combat.play.crew import HOLD, Act
from hardpoint.games.car_combat.play.decks import cards, faults
from hardpoint.games.car_combat.play.decks.cards import Part
from hardpoint.games.car_combat.play.model.state import Car, State, Unit, View
from hardpoint.games.car_combat.play.road import flame_path
from hardpoint.games.car_combat.play.shooting import SIDEARM, PickCards, damage_to, flips_needed
from hardpoint.games.car_combat.play.sight import facing_towards
from hardpoint.games.car_combat.play.speed import ChooseSpeed
from hardpoint.games.car_combat.play.steering import CM_PER_SPEED, Steer
from hardpoint.games.car_combat.play.victory import side_score
from hardpoint.games.car_combat.play.walking import Stroll
from hardpoint.games.car_combat.veteran.driving import Driver
from hardpoint.games.car_combat.veteran.errand import prize
from hardpoint.games.car_combat.veteran.planning import best_move, best_speed
from hardpoint.games.car_combat.veteran.worth import card_value, softness
from hardpoint.geometry.angles import ahead, direction
from hardpoint.geometry.plane import Point, distance, distance_to_segment

URGENT: Final = 20.0


def choose(view: View, options: list[Action], dice: Dice) -> Action:
    state, decision = view.state, view.decision
    assert decision is not None
    car = state.cars[decision.seat]
    if isinstance(decision, ChooseSpeed):
        speeds = [option for option in options if isinstance(option, SetSpeed)]
        return best_speed(Driver(state, car, _whim(dice)), speeds[::-1])
    if isinstance(decision, Steer):
        return best_move(Driver(state, car, _whim(dice)))
    if isinstance(decision, Stroll):
        one = state.unit(decision.unit)
        values = [_footing(state, one, it.to if isinstance(it, Walk) else one.at) for it in options]
    elif isinstance(decision, PickCards):
        target = state.cars[decision.target].vehicle
        values = [-card_value(target, it.card) if isinstance(it, PutBack) else 0.0 for it in options]
    else:
        assert isinstance(decision, Act)
        values = [_action(state, state.unit(decision.unit), decision.person, option) for option in options]
    return options[values.index(max(values))]


def _whim(dice: Dice) -> Point:
    """A new one each time, or two veterans would open every battle alike and circle for ever."""
    return direction(10.0 * dice.roll(36, "a whim"))


def _footing(state: State, one: Unit, at: Point) -> float:
    """Within a sidearm's reach of where an enemy is going, but not in anyone's path."""
    nearest = math.inf
    danger = 0.0
    for car in state.cars:
        if not car.out:
            goal = ahead(car.at, car.heading, CM_PER_SPEED * car.speed)
            if distance_to_segment(at, car.at, goal) < 4.0:
                danger += 10.0
            if car.team != one.team:
                nearest = min(nearest, abs(distance(at, goal) - 0.7 * SIDEARM.reach))
    return -danger if nearest == math.inf else -nearest - danger


def _action(state: State, unit: Unit, person: Part | None, action: Action) -> float:
    if isinstance(action, Shoot):
        return _shot(state, unit, person, action)
    if isinstance(action, UsePart) and isinstance(unit, Car):
        if action.verb is Verb.REPAIR:
            return _repair(unit, action.part)
        if action.verb is Verb.TORCH:
            return _torch(state, unit, action.part)
        return _drop(state, unit, action.part)
    car = state.cars[unit.seat]
    if action is actions.TAKE_WHEEL:
        return _taking_the_wheel(state, car)
    if action is actions.REFUEL:
        return URGENT if car.vehicle.can_drive() else -1.0
    return 0.0 if action is HOLD else _getting_out(state, car, person)


def _taking_the_wheel(state: State, car: Car) -> float:
    """With no engine it can be steered while it rolls. And nobody gets out while the wheel is empty."""
    vehicle = car.vehicle
    if vehicle.can_drive() or (car.speed != 0 and not vehicle.has(faults.UNDRIVABLE)):
        return URGENT
    return _getting_out(state, car, None) if len(vehicle.aboard()) > 1 else -1.0


def _getting_out(state: State, car: Car, person: Part | None) -> float:
    """To break a deadlock that it would not win. And a passenger has nothing to do in a stranded vehicle."""
    if state.deadlocked:
        rivals = [side_score(state, other.team) for other in state.cars if other.team != car.team]
        return -1.0 if side_score(state, car.team) > max(rivals) else 0.5
    idle = person is not None and person.kind is cards.PASSENGER and len(car.vehicle.aboard()) > 2
    return 0.1 if idle and not car.vehicle.can_drive() else -1.0


def _shot(state: State, firer: Unit, person: Part | None, shot: Shoot) -> float:
    target = state.unit(shot.target)
    chance = 1.0 / (1 << len(flips_needed(firer, shot.gun, person)))
    if not isinstance(target, Car):
        return chance * (0.6 if shot.gun is SIDEARM else 0.5 if shot.gun.kind is cards.MACHINEGUN else -1.0)
    facing = facing_towards(target, firer.at)
    damage = damage_to(shot.gun, target) + (1 if shot.gun.kind is cards.FLAME_THROWER else 0)
    value = chance * damage * softness(target.vehicle, facing)
    if shot.aimed:
        # The extra card is a gain only where it is unlikely to be armor, which must be chosen.
        deck = target.vehicle.decks[facing]
        armor = sum([3 if card.kind is cards.REACTIVE else 1 for card in deck if card.is_armor])
        value *= 1.2 if 4 * armor <= len(deck) else 0.9
    return value * prize(state, firer.seat, target.id)


def _repair(car: Car, part: Part) -> float:
    if car.vehicle.part_has(part, faults.FILLING_CABIN):
        return URGENT / 2.0
    if part.kind is cards.TURRET:
        return 2.5
    return 1.0 * part.damage if part.kind in cards.GUNS and car.vehicle.ammo[part.number] else 0.2


def _drop(state: State, car: Car, part: Part) -> float:
    """Worth it when an enemy is on that side, coming this way, and no friend is as near."""
    value = -1.0
    for other in state.cars:
        away = distance(car.at, other.at)
        if other is car or other.out or facing_towards(car, other.at) is not part.location or away > 45.0:
            continue
        if other.team == car.team:
            return -1.0
        if facing_towards(other, car.at) is cards.FRONT:
            if part.kind is cards.SMOKE_GENERATOR:
                value = max(value, 0.6 if away > 15.0 else -1.0)
            elif other.speed > 0:
                value = max(value, (2.2 if part.kind is cards.MINE else 1.2) * (1.0 - away / 60.0))
    return value


def _torch(state: State, car: Car, gun: Part) -> float:
    spill = shooting.fuel_to_torch(state, car, gun)
    assert spill is not None
    path = flame_path(state.fuel, spill)
    value = -0.5
    for other in state.cars:
        if not other.out and [drop for drop in path if other.shape.near(drop.at, drop.radius)]:
            value += -6.0 if other.team == car.team else 4.0
    return value
