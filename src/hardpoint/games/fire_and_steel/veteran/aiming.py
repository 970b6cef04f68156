"""Choosing targets, and whether a shot at a moving enemy is worth a unit's turn."""

from hardpoint.engine.actions import Action
from hardpoint.games.fire_and_steel.play import fire, gunnery
from hardpoint.games.fire_and_steel.play.actions import Fire, Kata, React
from hardpoint.games.fire_and_steel.play.model.copies import copy_unit
from hardpoint.games.fire_and_steel.play.model.counters import MELEE, WEB
from hardpoint.games.fire_and_steel.play.model.state import State, Unit
from hardpoint.games.fire_and_steel.play.opportunity import HOLD, Opportunity, reactions, weapons_bearing
from hardpoint.games.fire_and_steel.play.sight import BLOCKED
from hardpoint.games.fire_and_steel.veteran.errands import errand_of, step_worth
from hardpoint.games.fire_and_steel.veteran.estimates import chances_of_hits, duel, per_strike
from hardpoint.geometry.hexes import distance


def shot_worth(state: State, unit: Unit, weapon: int, target: Unit, jump: bool, two_dice: bool) -> float:
    """Hits already coming wear the Silhouette down for this one, but may leave it nothing to destroy."""
    if weapon == WEB and target.battleframe and not target.able:
        return 0.01
    earlier, coming = 0.0, 0.0
    for hit in state.hits:
        if hit.target == target.piece.index:
            met = gunnery.silhouette(
                target.ratings.silhouette, target.battleframe, hit.cover, int(earlier), hit.weapon
            )
            coming += (
                gunnery.faces_beating(met)
                / gunnery.DIE
                * per_strike(target.ratings.armor, hit.weapon, hit.red)
            )
            earlier += 1.0
    for shot in state.declared:
        if shot.target is target.piece:
            other = state.units[shot.unit.index]
            hexes = distance(other.hex, target.hex)
            coming += duel(other, target).mean(
                weapon, hexes, fire.cover(state, other, target, False), int(earlier), False
            )
            for chance in chances_of_hits(
                other.ratings.to_hit[weapon], gunnery.range_penalty(weapon, hexes), False
            ):
                earlier += chance
    cover = fire.cover(state, unit, target, jump)
    harm = duel(unit, target).harm(
        weapon, distance(unit.hex, target.hex), cover, int(earlier + 0.5), two_dice
    )
    room = max(0.1, target.piece.counter.dots - target.damage - 0.8 * coming)
    return (0.01 + min(harm, room)) * step_worth(state, target)


def attack_worth(state: State, action: Action) -> float:
    if isinstance(action, Fire):
        unit, target = state.units[action.unit.index], state.units[action.target.index]
        return shot_worth(state, unit, action.weapon, target, action.jump, False)
    if isinstance(action, Kata):
        unit, target = state.units[action.unit.index], state.units[action.target.index]
        return 0.9 * shot_worth(state, unit, MELEE, target, False, False)  # free shots come first
    return 0.0


def best_attack(state: State, attacks: list[Action]) -> Action:
    best, most = attacks[0], -1.0
    for attack in attacks:
        worth = attack_worth(state, attack)
        if worth > most:
            best, most = attack, worth
    return best


def reaction_worth(state: State, react: React, mover: Unit) -> float:
    unit = state.units[react.unit.index]
    worth = 0.0
    for weapon in weapons_bearing(state, unit, mover, react.jump):
        worth += shot_worth(state, unit, weapon, mover, react.jump, True)
    return worth


def choose_reaction(state: State, decision: Opportunity) -> Action:
    """Two dice are a poor shot, so a unit fires only with no better use for its turn, at the best hex."""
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
    return best


def _worth_of_waiting(state: State, unit: Unit, decision: Opportunity) -> float:
    sight = state.scenario.field.sight
    most = 0.0
    for enemy in state.sides[1 - unit.seat]:
        if enemy.exposed:
            hex = decision.ahead[-1] if decision.ahead and enemy.piece.index == decision.mover else enemy.hex
            cover = sight.cover(unit.hex, hex, enemy.airfoil, False, enemy.infantry)
            if cover != BLOCKED:
                most = max(
                    most, duel(unit, enemy).volley(distance(unit.hex, hex), cover) * step_worth(state, enemy)
                )
    if state.first == unit.seat:
        return most
    errand = errand_of(state, unit)
    return most + (0.0 if errand.goal == unit.hex else 1.0 + errand.pull)
