"""Where to move: each hex in reach is weighed by the fire that it gives and takes, and by the task."""

from typing import Final

from hardpoint.engine.actions import Action
from hardpoint.games.fire_and_steel.play import fire, movement, routes
from hardpoint.games.fire_and_steel.play.actions import Board, Fire, Kata, Leave, Move
from hardpoint.games.fire_and_steel.play.model.copies import copy_unit
from hardpoint.games.fire_and_steel.play.model.counters import MELEE, Weapon
from hardpoint.games.fire_and_steel.play.model.state import MOVEMENT, State, Unit
from hardpoint.games.fire_and_steel.veteran.aiming import attack_worth, best_attack, shot_worth
from hardpoint.games.fire_and_steel.veteran.errands import shunned
from hardpoint.games.fire_and_steel.veteran.estimates import duel
from hardpoint.games.fire_and_steel.veteran.tasks import costs_to, step_worth, task_of, travel
from hardpoint.geometry.hexes import distance

SHARE_OF_FIRE: Final = 0.25  # of each enemy that can see a unit, since it has other targets too
TRESPASS: Final = 1000.0  # the cost of ending where an objective says not to
WALKING_TURNS: Final = 2  # Infantry with further to go than this would sooner ride


class Foe:
    def __init__(self, state: State, unit: Unit, enemy: Unit) -> None:
        self.unit: Final = enemy
        self.given: Final = duel(unit, enemy)
        self.taken: Final = duel(enemy, unit)
        self.worth: Final = step_worth(state, enemy)
        self.dots: Final = float(enemy.piece.counter.dots - enemy.damage)
        self.volleys: Final = float(enemy.will_fight()) + float(enemy.able and enemy.battleframe)


def best_hex(state: State, unit: Unit) -> int:
    sight = state.scenario.field.sight
    foes = [Foe(state, unit, enemy) for enemy in state.sides[1 - unit.seat] if enemy.exposed]
    task = task_of(state, unit)
    costs = costs_to(state, unit.move_type, task.goal)
    pull = task.pull / max(1, unit.ratings.speed)
    forbidden = shunned(state, unit) if state.progress else None
    caution = SHARE_OF_FIRE * step_worth(state, unit)
    # After an Airfoil's second move there is no more firing this turn.
    volleys = 0.3 if state.phase is not MOVEMENT else 1.8 if unit.battleframe and not unit.fired else 1.0
    within = routes.reach(state, unit)
    best, most = unit.hex, -1e9
    for hex in routes.ends(state, unit):
        given, taken = 0.0, 0.0
        for foe in foes:
            enemy = foe.unit
            air = unit.airfoil or enemy.airfoil
            cover = sight.cover(hex, enemy.hex, air, enemy.infantry)
            if cover is None:
                continue
            hexes = distance(hex, enemy.hex)
            damage = volleys * foe.given.volley(hexes, cover)
            if hexes == 0 and unit.battleframe and state.phase is MOVEMENT:
                # As it moves, its Melee attacks are those that Kata pays for.
                damage -= (volleys - 1.0) * foe.given.lasting(MELEE, 0, cover, 0)
                damage += max(0, unit.speed_left() - within.cost(hex)) * foe.given.lasting(MELEE, 0, cover, 1)
            given = max(given, min(damage, foe.dots) * foe.worth)
            own_cover = sight.cover(enemy.hex, hex, air, unit.infantry) or 0
            taken += foe.volleys * foe.taken.volley(hexes, own_cover)
        score = given - caution * taken - pull * travel(costs, hex, task.goal)
        if not unit.airfoil:
            prize = task.prize if hex in task.hexes else 0.0
            score += 0.04 * caution * sight.cover_in(hex, infantry=unit.infantry) + prize
        elif task.aloft and _ends_the_turn_there(state, unit, hex, task.hexes):
            score += task.prize
        if forbidden is not None and hex in forbidden:
            score -= TRESPASS
        if score > most:
            best, most = hex, score
    return best


def _ends_the_turn_there(state: State, airfoil: Unit, hex: int, hexes: list[int]) -> bool:
    """Its first move must leave room for the second, which is of at least half its Speed."""
    if state.phase is not MOVEMENT:
        return hex in hexes
    speed = airfoil.ratings.speed
    return any((speed + 1) // 2 <= distance(hex, goal) <= speed for goal in hexes)


def choose_move(state: State, seat: int, options: list[Action]) -> Action:
    """Units are taken in turn from the one that is moving, so that few are weighed twice."""
    flying = movement.in_mid_flight(state)
    own = state.sides[seat] if flying is None else [flying]
    start = 0
    if state.moving is None:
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
    if not unit.battleframe:
        return []
    return [one for one in options if isinstance(one, (Fire, Kata)) and one.unit is unit.piece]


def towards(
    state: State, unit: Unit, goal: int, attacks: list[Action], options: list[Action]
) -> Action | None:
    """A unit's next action on its way to `goal`. None once it is there, and has no attack left."""
    if state.progress:
        attacks = [attack for attack in attacks if attack_worth(state, attack) >= 0]
    if goal != unit.hex and attacks:
        attacks = _parting_shots(state, unit, goal, attacks)
    if attacks:
        return best_attack(state, attacks)
    for option in options:
        if isinstance(option, Move) and option.to == goal and option.unit is unit.piece:
            return option
    return None


def _parting_shots(state: State, unit: Unit, goal: int, attacks: list[Action]) -> list[Action]:
    """The shots that cost no Speed, and are better from here than from the goal."""
    arrived = copy_unit(unit)
    arrived.hex = goal
    later: dict[Weapon, float] = {}
    for arm in unit.ratings.arms:
        most = 0.0
        for target in state.sides[1 - unit.seat]:
            if fire.can_fire(state, arrived, arm, target):
                most = max(most, shot_worth(state, arrived, arm.weapon, target))
        later[arm.weapon] = most
    return [
        shot
        for shot in attacks
        if isinstance(shot, Fire) and not shot.jump and attack_worth(state, shot) > later[shot.weapon]
    ]


def _would_ride(state: State, unit: Unit, turns: int) -> bool:
    task = task_of(state, unit)
    return task.pull > 1 and distance(unit.hex, task.goal) > (turns + 1) * unit.ratings.speed


def boarding(state: State, options: list[Action]) -> Action | None:
    for option in options:
        if not isinstance(option, Board) or option.truck.convoy:
            continue
        if _would_ride(state, state.units[option.unit.index], WALKING_TURNS):
            return option
    return None
