"""The veteran's answer to each kind of decision."""

from hardpoint.engine.actions import Action
from hardpoint.engine.dice import Dice
from hardpoint.games.fire_and_steel.play import gunnery
from hardpoint.games.fire_and_steel.play.actions import React, Transform, UseMoveType
from hardpoint.games.fire_and_steel.play.combat import ChooseTarget
from hardpoint.games.fire_and_steel.play.damage import RedNumber
from hardpoint.games.fire_and_steel.play.model.counters import AIRFOIL, BATTLEFRAME, HOVER, MoveType
from hardpoint.games.fire_and_steel.play.model.state import State, Unit, View
from hardpoint.games.fire_and_steel.play.movement import Movement
from hardpoint.games.fire_and_steel.play.opportunity import Opportunity
from hardpoint.games.fire_and_steel.play.turn import ChooseMoveType, ChooseTransform
from hardpoint.games.fire_and_steel.veteran.aiming import best_attack, choose_reaction, reaction_worth
from hardpoint.games.fire_and_steel.veteran.manoeuvre import choose_move
from hardpoint.games.fire_and_steel.veteran.tasks import costs_to, task_of, travel


def choose(view: View, options: list[Action], dice: Dice) -> Action:
    state, decision = view.state, view.decision
    if isinstance(decision, Movement):
        return choose_move(state, decision.seat, options)
    if isinstance(decision, ChooseTarget):
        return best_attack(state, options)
    if isinstance(decision, Opportunity):
        return choose_reaction(state, decision)
    if isinstance(decision, RedNumber):
        target = state.units[decision.hit.target]
        pierce = gunnery.best_to_pierce(target.ratings.armor, decision.hit.weapon, target.dots_left())
        return options[0 if pierce else 1]
    if isinstance(decision, ChooseMoveType):
        return _choose_move_type(state, state.units[decision.unit], options)
    if isinstance(decision, ChooseTransform):
        for flip in options:
            if isinstance(flip, Transform) and best_mode(state, state.units[flip.unit.index]) == flip.side:
                return flip
        return options[0]
    return options[-1]  # with Initiative, move second and see where the enemy has gone


def first_chance(view: View, options: list[Action]) -> Action | None:
    """For a player who always takes Opportunity Fire: the best of the shots on offer."""
    decision = view.decision
    if not isinstance(decision, Opportunity):
        return None
    if (begun := decision.begun(view.state)) is not None:
        return begun
    offers = [option for option in options if isinstance(option, React)]
    worths = [reaction_worth(view.state, offer, view.state.units[decision.mover]) for offer in offers]
    return offers[worths.index(max(worths))]


def _distance_to_go(state: State, unit: Unit, move_type: MoveType) -> int:
    goal = task_of(state, unit).goal
    return travel(costs_to(state, move_type, goal), unit.hex, goal)


def _choose_move_type(state: State, unit: Unit, options: list[Action]) -> Action:
    """The cheapest way to the goal. An Airfoil moves twice, but cannot stop on arriving."""
    best, least = options[0], 1e9
    for option in options:
        if isinstance(option, UseMoveType):
            cost = float(_distance_to_go(state, unit, option.move_type))
            if option.move_type is AIRFOIL:
                cost += -1.0 if cost > 1.5 * unit.ratings.speed else 100.0
            elif option.move_type is HOVER:
                cost -= 0.5  # out of reach of Melee from the ground
            if cost < least:
                best, least = option, cost
    return best


def best_mode(state: State, unit: Unit) -> int:
    """The side that fights better, unless the goal is too far for it and the other is faster."""
    modes = unit.piece.counter.modes
    strengths = []
    for mode in modes:
        whole = mode.steps[0]
        strength = whole.firepower + 2 * (whole.armor + whole.silhouette)
        strengths.append(strength - (8 if mode.move_types == [AIRFOIL] else 0))
    fighter = 0 if strengths[0] >= strengths[1] else 1
    speed = modes[fighter].steps[0].speed
    if modes[1 - fighter].steps[0].speed <= speed:
        return fighter
    task = task_of(state, unit)
    gun_range = 0 if task.prize > 0 else 6 if modes[fighter].move_types[0] is BATTLEFRAME else 3
    far = task.pull > 1 and _distance_to_go(state, unit, modes[fighter].move_types[0]) > speed + gun_range
    return 1 - fighter if far else fighter
