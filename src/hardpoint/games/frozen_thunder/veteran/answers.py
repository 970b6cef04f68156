"""The veteran's answers to the small questions. Where it has no reason to differ, it takes the usual one."""

from hardpoint.engine.actions import Action
from hardpoint.games.frozen_thunder.play.actions import Answer
from hardpoint.games.frozen_thunder.play.combat import gunnery
from hardpoint.games.frozen_thunder.play.combat.command_mines import SetOff
from hardpoint.games.frozen_thunder.play.combat.shields_or_weapon import (
    ShareThePower,
    incoming,
    weapons_in_want,
)
from hardpoint.games.frozen_thunder.play.damage import shields
from hardpoint.games.frozen_thunder.play.model.copies import copy_unit
from hardpoint.games.frozen_thunder.play.model.orders import Order
from hardpoint.games.frozen_thunder.play.model.state import ATTACK, Side, State
from hardpoint.games.frozen_thunder.play.model.unit import Unit
from hardpoint.games.frozen_thunder.play.movement.course import Course
from hardpoint.games.frozen_thunder.play.movement.positions import TurnTurret
from hardpoint.games.frozen_thunder.play.question import Question
from hardpoint.games.frozen_thunder.play.turn.amending import Amend
from hardpoint.games.frozen_thunder.play.turn.arrival import Land
from hardpoint.games.frozen_thunder.veteran import errands, worth
from hardpoint.games.frozen_thunder.veteran.steering import Helm
from hardpoint.geometry.hexes import distance


def answer(state: State, side: Side, question: Question, options: list[Action]) -> Action:
    if isinstance(question, SetOff):
        return options[0]
    unit = state.units[question.unit]
    if isinstance(question, Amend):
        return _new_path(state, side, unit, options)
    ranked: list[tuple[int, int]] = []
    for place, option in enumerate(options):
        assert isinstance(option, Answer)
        merit = 0
        if isinstance(question, ShareThePower):
            merit = _shot_in_hand(state, side, unit) if option.value else _points_shielded(state, unit)
        elif isinstance(question, TurnTurret):
            merit = _points_bearing(state, side, unit, option.value)
        elif isinstance(question, Land):
            merit = -distance(option.value, state.scenario.centre)
        ranked.append((-merit, place))
    return options[min(ranked)[1]]


def _points_shielded(state: State, unit: Unit) -> int:
    """In hundredths, of the fire that is on its way."""
    shots = [shot for shot in incoming(state, unit) if shot.kind is ATTACK]
    raised = copy_unit(unit)
    raised.saving = False
    soak = max([shields.strength(raised, shot.face) for shot in shots], default=0)
    coming = sum([shot.points * min(shot.accuracy, 100) for shot in shots])
    return min(coming, 100 * soak) + coming * shields.flicker_chance(raised) // 100


def _shot_in_hand(state: State, side: Side, unit: Unit) -> int:
    """In hundredths, discounted since the chance to fire it may not come."""
    points = [
        unit.working(weapon.cells) * weapon.feeds[0].ammo.damage
        for weapon in [unit.design.weapons[index] for index in weapons_in_want(state, unit)]
        if any(distance(unit.hex, enemy.hex) <= weapon.range for enemy in worth.enemies(state, side))
    ]
    return 40 * max(points, default=0)


def _points_bearing(state: State, side: Side, unit: Unit, turn: int) -> int:
    turned = copy_unit(unit)
    turned.turret = (unit.turret + turn) % 6
    aims = [gunnery.Aim(state, turned, enemy) for enemy in worth.enemies(state, side)]
    weapons = unit.design.weapons
    return sum(
        [
            unit.working(weapons[index].cells) * feed.ammo.damage
            for index, feed in gunnery.loaded(state, unit)
            if weapons[index].turret and any(aim.can_hit(weapons[index], feed) for aim in aims)
        ]
    )


def _new_path(state: State, side: Side, unit: Unit, options: list[Action]) -> Action:
    quarry, errand = worth.quarry(state, side, unit), errands.errand(state, side, unit)
    if quarry is None and errand is None:
        return options[0]
    helm = Helm(state, unit, quarry, errand)
    ranked: list[tuple[int, int]] = []
    for place, option in enumerate(options):
        if isinstance(option, Order):
            course = Course(state, unit, unit.speed)
            course.follow(option.plot)
            if option.leaves and errand is not None and course.fate is errand.fate:
                return option
            if option.leaves:
                continue
            ranked.append((30 * course.risk - helm.score(course.hex, course.facing, unit.speed), place))
    return options[min(ranked)[1]] if ranked else options[0]
