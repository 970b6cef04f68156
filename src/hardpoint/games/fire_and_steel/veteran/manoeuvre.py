"""The Movement Phase: which unit is next, and its steps on the way to the hex that suits it best."""

from typing import Any, Final

from hardpoint.engine.actions import Action
from hardpoint.games.fire_and_steel.play import fire, movement, routes
from hardpoint.games.fire_and_steel.play.actions import Board, Fire, Kata, Leave, Move
from hardpoint.games.fire_and_steel.play.model.copies import copy_unit
from hardpoint.games.fire_and_steel.play.model.counters import Weapon
from hardpoint.games.fire_and_steel.play.model.state import State, Unit
from hardpoint.games.fire_and_steel.veteran.aiming import attack_worth, best_attack, shot_worth
from hardpoint.games.fire_and_steel.veteran.tasks import task_of
from hardpoint.games.fire_and_steel.veteran.weighing import best_hex
from hardpoint.geometry.hexes import distance

WALKING_TURNS: Final = 2  # Infantry with further to go than this would sooner ride

Options = list[Any]  # hundreds of actions. Compiled code would check the class of each one that it passed


def has_arrived(state: State, unit: Unit) -> bool:
    return unit.moved and routes.flight_owed(state, unit) == 0


def goals_for(state: State, unit: Unit, attacks: list[Action]) -> list[int]:
    """For a bolder player than the veteran: a BattleFrame that has arrived and fired may still get away."""
    if has_arrived(state, unit):
        shots = any(isinstance(attack, Fire) and not attack.jump for attack in attacks)
        if shots or not unit.fired:
            return [unit.hex]
    return routes.ends(state, unit) or [unit.hex]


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
            goal = unit.hex if has_arrived(state, unit) else best_hex(state, unit)
            action = towards(state, unit, goal, attacks_by(unit, options))
            if action is not None:
                return action
    return last_of_all(state, options)


def last_of_all(state: State, options: Options) -> Action:
    """Passengers who have come far enough get off, and then the move ends."""
    for option in options:
        if isinstance(option, Leave) and not _would_ride(state, state.units[option.unit.index], 1):
            return option
    end: Action = options[0]
    return end


def actor_of(state: State, action: Action) -> Unit | None:
    """The unit that moves or attacks."""
    return state.units[action.unit.index] if isinstance(action, (Move, Fire, Kata)) else None


def attacks_by(unit: Unit, options: Options) -> list[Action]:
    if not unit.battleframe:
        return []
    return [one for one in options if isinstance(one, (Fire, Kata)) and one.unit is unit.piece]


def towards(state: State, unit: Unit, goal: int, attacks: list[Action]) -> Action | None:
    """A unit's next action on its way to one of its stops. None once it is there, and has no attack left."""
    if state.progress:
        attacks = [attack for attack in attacks if attack_worth(state, attack) >= 0]
    if goal != unit.hex and attacks:
        attacks = _parting_shots(state, unit, goal, attacks)
    if attacks:
        return best_attack(state, attacks)
    return None if goal == unit.hex else state.moves.one(unit.piece, goal)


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


def boarding(state: State, options: Options) -> Action | None:
    for option in options:
        if not isinstance(option, Board) or option.truck.convoy:
            continue
        if _would_ride(state, state.units[option.unit.index], WALKING_TURNS):
            return option
    return None
