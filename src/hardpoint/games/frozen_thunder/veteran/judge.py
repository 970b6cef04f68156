"""For the ace: who is ahead once every order is written, judged by rehearsing the round."""

import math
from typing import Any, Final

from hardpoint.ai.judge import Judge
from hardpoint.engine.actions import Action
from hardpoint.engine.dice import Dice
from hardpoint.engine.steps import Decision, Flow, Step
from hardpoint.games.frozen_thunder.play.combat import gunnery
from hardpoint.games.frozen_thunder.play.model.copies import copy_state
from hardpoint.games.frozen_thunder.play.model.orders import Order
from hardpoint.games.frozen_thunder.play.model.state import Side, State
from hardpoint.games.frozen_thunder.play.model.unit import LOW, POPPED_UP, Unit
from hardpoint.games.frozen_thunder.play.model.view import View
from hardpoint.games.frozen_thunder.play.movement import edges, move_types
from hardpoint.games.frozen_thunder.play.movement.course import Course, slowest
from hardpoint.games.frozen_thunder.play.movement.routes import flown, keeps_fighting, order_for
from hardpoint.games.frozen_thunder.play.turn import victory
from hardpoint.games.frozen_thunder.play.turn.command import WriteOrders, has_business
from hardpoint.games.frozen_thunder.play.turn.sequence import Execute
from hardpoint.games.frozen_thunder.veteran import aims, errands, ordering, worth
from hardpoint.games.frozen_thunder.veteran.choice import choose
from hardpoint.games.frozen_thunder.veteran.rehearsal import ANY_DICE, Rehearsal
from hardpoint.games.frozen_thunder.veteran.steering import Helm
from hardpoint.geometry.hex_arcs import direction_toward
from hardpoint.geometry.hexes import distance

# Set by judgement: weights fitted to self-play made the ace weaker than the veteran.
WEIGHTS: Final = {
    "points": 4.0,
    "armed": 2.0,
    "staying power": 2.0,
    "ammunition": 1.0,
    "knock-outs to come": 4.0,
    "damage to come": 1.0,
    "guns bearing": 0.5,
    "overshooting": -1.5,
}
CONTACT: Final = 30  # hexes beyond which one order is as good as the veteran's
FLIGHTS: Final = 14


class FrozenThunderJudge(Judge[State]):
    def __init__(self) -> None:
        super().__init__(WEIGHTS, iterations=41, looks=1)
        self.fewest_worlds = 1  # a rehearsal has no luck in it
        # The ace has no network, so these are for a user's trained bot.
        self.runners_up, self.margin, self.handicap = 9, 6.0, 0.003
        self.trust_in_network = 0.3  # it cannot see the orders that are supposed for the enemy
        self.weight_of_luck = 1.0  # the enemy's orders come to light only after a look
        self._rehearsed: tuple[State, int, Rehearsal] | None = None

    def looks_before(self, step: Step[Any]) -> bool:
        return isinstance(step, Execute)

    def suppose(self, state: State, decision: Decision[Any], seat: int, dice: Dice) -> None:
        """The other sides' orders are dealt at random, and a veteran's are a better guess."""
        for side in state.sides:
            if side.seat == seat or not isinstance(decision, WriteOrders):
                continue
            for number in side.units:
                state.units[number].order = None
            side.sealed = not has_business(state, side)
            while not side.sealed:
                action = choose(View(state, side.seat, decision), decision.options(state, side.seat), dice)
                decision.apply(state, Flow(dice, []), side.seat, action)

    def rivals(
        self, state: State, decision: Decision[Any], seat: int, options: list[Action], usual: Action
    ) -> list[Action]:
        """Safe standard orders, and ways to meet each enemy where it is going. Missions are the veteran's."""
        if not isinstance(decision, WriteOrders) or not isinstance(usual, Order) or usual.task:
            return []
        side, unit = state.sides[seat], state.units[usual.unit]
        if state.progress and aims.leanings(state, unit):  # it does not weigh where a unit stands
            return []
        listed = [option for option in options if isinstance(option, Order)]
        quarry, errand = worth.quarry(state, side, unit), errands.errand(state, side, unit)
        fighting = errand is None and quarry is not None and distance(unit.hex, quarry.hex) <= CONTACT
        if not fighting and (errand is None or errand.fate is not edges.ESCAPES):
            return []
        standard = [_armed_like(usual, order) for order in listed if _is_safe(state, unit, order)]
        if not fighting:  # to leave costs half its value, so it may do better to stay
            return [order for order in standard if order != usual]
        guess = copy_state(state)
        self.suppose(guess, decision, seat, Dice(ANY_DICE))
        found: list[Action] = []
        seen = {str(usual.to_json())}
        meetings = _interceptions(guess, guess.sides[seat], unit.id, listed)
        for order in meetings + _runners_up(guess, unit.id, usual) + standard:
            if (written := str(order.to_json())) not in seen:
                seen.add(written)
                found.append(order)
        return found

    def features(self, state: State, team: int) -> list[float]:
        """As shares of all the units' value, so that a battle of any size is judged alike."""
        rehearsal = self._rehearsal(state)
        totals = [0.0] * len(WEIGHTS)
        side = next(side for side in state.sides if side.team == team)
        totals[0] = float(victory.scores(rehearsal.after)[side.seat])
        for unit in state.units:
            if not unit.in_action():
                continue
            damage = rehearsal.damage[unit.id]
            if unit.team != team:
                totals[4] += worth.prize(state, side, unit) * worth.knock_out(damage)
                totals[5] += worth.prize(state, side, unit) * min(damage, 1.5)
                continue
            value, later = state.entries[unit.id].value, rehearsal.after.units[unit.id]
            totals[1] += value * float(worth.firepower(state, unit) > 0)
            totals[2] += math.sqrt(value * worth.staying_power(unit))
            totals[3] += math.sqrt(value * worth.ammunition(rehearsal.after, later))
            totals[6] += (1.0 - worth.knock_out(damage)) * _bearing(rehearsal.after, side, later)
            totals[7] += value * float(worth.overshoots(state, later))
        scale = max(1.0, sum([entry.value for entry in state.entries]) / 2.0)
        return [total / scale for total in totals]

    def _rehearsal(self, state: State) -> Rehearsal:
        """One serves all the teams."""
        last = self._rehearsed
        if last is None or last[0] is not state or last[1] != state.round:
            last = self._rehearsed = (state, state.round, Rehearsal(state))
        return last[2]


def _is_safe(state: State, unit: Unit, order: Order) -> bool:
    course = Course(state, unit, order.speed)
    return not order.task and course.follow(order.plot) is None and not course.risk and keeps_fighting(course)


def _armed_like(usual: Order, standard: Order) -> Order:
    order = usual.replotted(standard.speed, standard.plot)
    order.end, order.facing = standard.end, standard.facing
    return order


def _interceptions(guess: State, side: Side, number: int, listed: list[Order]) -> list[Order]:
    """The veteran's order against each of the nearest enemies, as if it stood where its own order ends."""
    unit, enemies = guess.units[number], worth.enemies(guess, side)
    for enemy in enemies:
        order = enemy.order
        if order is not None and order.end >= 0:
            enemy.hex, enemy.speed = order.end, 0
            enemy.facing = enemy.facing if order.facing is None else order.facing
    enemies.sort(key=lambda enemy: distance(unit.hex, enemy.hex))
    orders: list[Order] = []
    for quarry in enemies[:3]:
        for enemy in enemies:
            enemy.hidden = enemy is not quarry
        if worth.quarry(guess, side, unit) is quarry:
            orders.append(ordering.order(guess, side, unit, listed))
    for enemy in enemies:
        enemy.hidden = False
    return orders


def _runners_up(guess: State, number: int, usual: Order) -> list[Order]:
    """The flights that the veteran rates next best against its quarry where it is going, low and high."""
    unit = guess.units[number]
    if unit.design.move_type is not move_types.GRAV:
        return []
    quarry = guess.units[usual.track] if usual.track is not None else _nearest_enemy(guess, unit)
    helm = Helm(guess, unit, quarry, None)
    orders: list[Order] = []
    for reach in helm.leaders(FLIGHTS, slowest(guess, unit), helm.top_speed()).reaches:
        for height in (LOW, POPPED_UP):
            course = flown(guess, unit, reach.speed, reach.plot, height)
            if course is not None and not course.risk and keeps_fighting(course):
                order = _armed_like(usual, order_for(course, course.plot()))
                if order.deflectors and order.end != quarry.hex:
                    face = (direction_toward(order.end, quarry.hex) - course.facing) % 6
                    order.deflectors = [face] * len(order.deflectors)
                orders.append(order)
    return orders


def _nearest_enemy(state: State, unit: Unit) -> Unit:
    enemies = worth.enemies(state, state.sides[unit.seat])
    return state.units[min([(distance(unit.hex, enemy.hex), enemy.id) for enemy in enemies])[1]]


def _bearing(state: State, side: Side, unit: Unit) -> float:
    """The points that it could put on one enemy from where it ends the round."""
    best = 0.0
    if not unit.in_action():
        return best
    guns = worth.battery(state, unit)
    for enemy in worth.enemies(state, side):
        aim, total = gunnery.Aim(state, unit, enemy), 0.0
        for index, points in guns:
            weapon = unit.design.weapons[index]
            if aim.reaches(weapon):
                accuracy = aim.accuracy(weapon, weapon.feeds[0], aim.is_better_indirect(weapon))
                total += points * min(max(accuracy, 0), 100) / 100.0
        best = max(best, total)
    return best
