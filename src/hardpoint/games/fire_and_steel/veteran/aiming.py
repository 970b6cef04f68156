"""Choosing targets, and whether a shot at a moving enemy is worth a unit's turn."""

from hardpoint.engine.actions import Action
from hardpoint.games.fire_and_steel.play import fire, gunnery
from hardpoint.games.fire_and_steel.play.actions import Fire, Kata, React
from hardpoint.games.fire_and_steel.play.model.copies import copy_unit
from hardpoint.games.fire_and_steel.play.model.counters import MELEE, WEB, Weapon
from hardpoint.games.fire_and_steel.play.model.state import State, Unit
from hardpoint.games.fire_and_steel.play.opportunity import HOLD, Opportunity, reactions, weapons_bearing
from hardpoint.games.fire_and_steel.veteran.errands import is_spared
from hardpoint.games.fire_and_steel.veteran.estimates import chances_of_hits, duel, marker_damage, per_strike
from hardpoint.games.fire_and_steel.veteran.tasks import step_worth, task_of
from hardpoint.geometry.hexes import distance


def shot_worth(state: State, unit: Unit, weapon: Weapon, target: Unit, *, jump: bool = False) -> float:
    """Hits already coming wear the Silhouette down for this one, but may leave it nothing to destroy."""
    if state.progress and is_spared(state, target):
        return -1.0
    if weapon is WEB and target.battleframe and not target.will_fight():
        return 0.01
    earlier, coming = 0.0, 0.0
    for hit in state.hits:
        if hit.target == target.piece.index:
            coming += marker_damage(hit, target, int(earlier))
            earlier += 1.0
    for shot in state.declared:
        if shot.target is target.piece:
            other = state.units[shot.unit.index]
            hexes, cover = distance(other.hex, target.hex), fire.cover(state, other, target) or 0
            coming += duel(other, target).mean(weapon, hexes, cover, int(earlier))
            for chance in chances_of_hits(other.ratings.to_hit(weapon), gunnery.range_penalty(weapon, hexes)):
                earlier += chance
    hexes, cover = distance(unit.hex, target.hex), fire.cover(state, unit, target, jump=jump) or 0
    two_dice = fire.rolls_two_dice(state, unit)
    damage = duel(unit, target).lasting(weapon, hexes, cover, int(earlier + 0.5), two_dice=two_dice)
    room = max(0.1, target.piece.counter.dots - target.damage - 0.8 * coming)
    return (0.01 + min(damage, room)) * step_worth(state, target)


def attack_worth(state: State, action: Action) -> float:
    if not isinstance(action, (Fire, Kata)):
        return 0.0
    unit, target = state.units[action.unit.index], state.units[action.target.index]
    if isinstance(action, Fire):
        return shot_worth(state, unit, action.weapon, target, jump=action.jump)
    return 0.9 * shot_worth(state, unit, MELEE, target)  # free shots come first


def best_attack(state: State, attacks: list[Action]) -> Action:
    worths = [attack_worth(state, attack) for attack in attacks]
    return attacks[worths.index(max(worths))]


def reaction_worth(state: State, react: React, mover: Unit) -> float:
    unit = state.units[react.unit.index]
    worth = 0.0
    for weapon in weapons_bearing(state, unit, mover, jump=react.jump):
        worth += shot_worth(state, unit, weapon, mover, jump=react.jump)
    return worth


def choose_reaction(state: State, decision: Opportunity) -> Action:
    """Two dice are a poor shot, so a unit fires only with no better use for its turn, at the best hex."""
    begun = decision.begun(state)
    if begun is not None:
        return _weakest(state, decision.shots(begun))
    mover = copy_unit(state.units[decision.mover])
    waiting: dict[int, float] = {}
    best, most = decision.offered[0], 0.0
    for place, hex in enumerate([mover.hex, *decision.ahead]):
        mover.hex = hex
        for option in decision.offered if place == 0 else reactions(state, mover):
            if isinstance(option, React):
                index = option.unit.index
                if index not in waiting:
                    waiting[index] = _worth_of_waiting(state, state.units[index], decision)
                gain = reaction_worth(state, option, mover) - waiting[index]
                if gain > most:
                    best, most = option if place == 0 else HOLD, gain
    shots = decision.shots(best) if isinstance(best, React) else []
    return _weakest(state, shots) if shots else best


def _weakest(state: State, shots: list[Fire]) -> Action:
    """Its Hits wear the Silhouette down for those of the stronger weapons."""
    ratings = state.units[shots[0].unit.index].ratings
    armor = state.units[shots[0].target.index].ratings.armor
    strikes = [per_strike(armor, shot.weapon, ratings.is_red(shot.weapon)) for shot in shots]
    return shots[strikes.index(min(strikes))]


def _worth_of_waiting(state: State, unit: Unit, decision: Opportunity) -> float:
    sight = state.scenario.field.sight
    most = 0.0
    for enemy in state.sides[1 - unit.seat]:
        if enemy.exposed:
            hex = decision.ahead[-1] if decision.ahead and enemy.piece.index == decision.mover else enemy.hex
            cover = sight.cover(unit.hex, hex, enemy.airfoil, enemy.infantry)
            if cover is not None:
                volley = duel(unit, enemy).volley(distance(unit.hex, hex), cover)
                most = max(most, volley * step_worth(state, enemy))
    if state.first == unit.seat:
        return most
    task = task_of(state, unit)
    return most + (0.0 if task.goal == unit.hex else 1.0 + task.pull)
