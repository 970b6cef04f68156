"""Where to move: each hex in reach is weighed by the fire that it gives and takes, and by the errand."""

from typing import Final

from hardpoint.engine.actions import Action
from hardpoint.games.fire_and_steel.play import fire, movement, routes
from hardpoint.games.fire_and_steel.play.actions import Board, Fire, Kata, Leave, Move
from hardpoint.games.fire_and_steel.play.model.copies import copy_unit
from hardpoint.games.fire_and_steel.play.model.counters import MELEE, WEAPONS
from hardpoint.games.fire_and_steel.play.model.scenario import NOBODY
from hardpoint.games.fire_and_steel.play.model.state import MOVEMENT, State, Unit
from hardpoint.games.fire_and_steel.play.sight import BLOCKED
from hardpoint.games.fire_and_steel.veteran.aiming import attack_worth, best_attack, shot_worth
from hardpoint.games.fire_and_steel.veteran.errands import costs_to, errand_of, step_worth, travel
from hardpoint.games.fire_and_steel.veteran.estimates import duel
from hardpoint.geometry.hexes import distance

SHARE_OF_FIRE: Final = 0.25  # of each enemy that can see a unit, since it has other targets too
WALKING_TURNS: Final = 2  # Infantry with further to go than this would sooner ride


class Foe:
    def __init__(self, state: State, unit: Unit, enemy: Unit) -> None:
        self.unit: Final = enemy
        self.given: Final = duel(unit, enemy)
        self.taken: Final = duel(enemy, unit)
        self.worth: Final = step_worth(state, enemy)
        self.dots: Final = float(enemy.piece.counter.dots - enemy.damage)
        self.volleys: Final = 0.0 if not enemy.able or enemy.reacted else 2.0 if enemy.battleframe else 1.0


def best_hex(state: State, unit: Unit) -> int:
    sight = state.scenario.field.sight
    foes = [Foe(state, unit, enemy) for enemy in state.sides[1 - unit.seat] if enemy.exposed]
    errand = errand_of(state, unit)
    costs = costs_to(state, unit.move_type, errand.goal)
    pull = errand.pull / max(1, unit.ratings.speed)
    exits = state.scenario.aims[unit.seat].exits if unit.piece.convoy else [errand.goal]
    caution = SHARE_OF_FIRE * step_worth(state, unit)
    # After an Airfoil's second move there is no more firing this turn.
    volleys = 0.3 if state.phase != MOVEMENT else 1.8 if unit.battleframe and not unit.fired else 1.0
    within = routes.reach(state, unit)
    away = routes.least_flight(state, unit)
    best, most = unit.hex, -1e9
    for hex in [unit.hex, *routes.stops(state, unit)]:
        if away and distance(unit.origin, hex) < away:
            continue
        given, taken = 0.0, 0.0
        for foe in foes:
            enemy = foe.unit
            air = unit.airfoil or enemy.airfoil
            cover = sight.cover(hex, enemy.hex, air, False, enemy.infantry)
            if cover == BLOCKED:
                continue
            hexes = distance(hex, enemy.hex)
            harm = volleys * foe.given.volley(hexes, cover)
            if hexes == 0 and unit.battleframe and state.phase == MOVEMENT:
                harm += max(0, unit.speed_left() - within.cost(hex)) * foe.given.harm(
                    MELEE, 0, cover, 1, False
                )
            given = max(given, min(harm, foe.dots) * foe.worth)
            taken += foe.volleys * foe.taken.volley(
                hexes, sight.cover(enemy.hex, hex, air, False, unit.infantry)
            )
        score = given - caution * taken - pull * travel(costs, hex, errand.goal)
        if not unit.airfoil:
            score += 0.04 * caution * sight.shelter(hex, unit.infantry) + (
                errand.prize if hex in exits else 0.0
            )
        if score > most:
            best, most = hex, score
    return best


def choose_move(state: State, seat: int, options: list[Action]) -> Action:
    """Units are taken in turn from the one that is moving, so that few are weighed twice."""
    flying = movement.in_mid_flight(state)
    own = state.sides[seat] if flying is None else [flying]
    start = 0
    if state.moving == NOBODY:
        boards = boarding(state, options)
        if boards is not None:
            return boards
    elif flying is None:
        start = state.moving - own[0].piece.index
    for unit in own[start:] + own[:start]:
        if movement.may_move(state, unit):
            arrived = unit.moved and routes.flight_owed(state, unit) == 0
            goal = unit.hex if arrived else best_hex(state, unit)
            action = towards(state, unit, goal, attacks_by(unit, options), options)
            if action is not None:
                return action
    return last_of_all(state, options)


def last_of_all(state: State, options: list[Action]) -> Action:
    """Passengers who have come far enough get off, and then the move ends."""
    for option in options:
        if isinstance(option, Leave) and not _would_ride(state, state.units[option.unit.index], 1):
            return option
    return options[0]


def attacks_by(unit: Unit, options: list[Action]) -> list[Action]:
    return [option for option in options if _is_attack_by(option, unit)] if unit.battleframe else []


def towards(
    state: State, unit: Unit, goal: int, attacks: list[Action], options: list[Action]
) -> Action | None:
    """A unit's next action on its way to `goal`. None once it is there, and has no attack left."""
    if goal != unit.hex and attacks:
        attacks = _parting_shots(state, unit, goal, attacks)
    if attacks:
        return best_attack(state, attacks)
    for option in options:
        if isinstance(option, Move) and option.to == goal and option.unit is unit.piece:
            return option
    return None


def _is_attack_by(option: Action, unit: Unit) -> bool:
    if isinstance(option, Fire):
        return option.unit is unit.piece
    return isinstance(option, Kata) and option.unit is unit.piece


def _parting_shots(state: State, unit: Unit, goal: int, attacks: list[Action]) -> list[Action]:
    """The shots that cost no Speed, and are better from here than from the goal."""
    arrived = copy_unit(unit)
    arrived.hex = goal
    later = [0.0] * len(WEAPONS)
    for weapon in range(len(WEAPONS)):
        for target in state.sides[1 - unit.seat]:
            if fire.can_fire(state, arrived, weapon, target, False):
                later[weapon] = max(later[weapon], shot_worth(state, arrived, weapon, target, False, False))
    return [
        shot
        for shot in attacks
        if isinstance(shot, Fire) and not shot.jump and attack_worth(state, shot) > later[shot.weapon]
    ]


def _would_ride(state: State, unit: Unit, turns: int) -> bool:
    errand = errand_of(state, unit)
    return errand.pull > 1 and distance(unit.hex, errand.goal) > (turns + 1) * unit.ratings.speed


def boarding(state: State, options: list[Action]) -> Action | None:
    for option in options:
        if (
            isinstance(option, Board)
            and not option.truck.convoy
            and _would_ride(state, state.units[option.unit.index], WALKING_TURNS)
        ):
            return option
    return None
