"""Danger rolls (3.8)."""

from hardpoint.engine.steps import Flow
from hardpoint.games.frozen_thunder.play import announcements as announce
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play import events
from hardpoint.games.frozen_thunder.play.damage import casualties
from hardpoint.games.frozen_thunder.play.damage.component_damage import Attack
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY
from hardpoint.games.frozen_thunder.play.model.parts import DRILL
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import DESTROYED, Unit
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.games.frozen_thunder.play.movement.course import danger
from hardpoint.games.frozen_thunder.play.movement.danger_tables import Mishap, effect_modifier, effect_of
from hardpoint.games.frozen_thunder.play.movement.pace import change_speed
from hardpoint.games.frozen_thunder.play.reporting import who


def run_the_risk(state: State, flow: Flow, unit: Unit, height: int, by_road: bool, face: int) -> None:
    mishap_on = danger(state, unit, unit.speed, height, unit.hex, by_road)
    if not mishap_on:
        return
    move_type = unit.design.move_type
    announce.needs(flow.dice, unit, "enters dangerous ground", mishap_on, "is a mishap")
    roll = flow.dice.roll(10, "danger")
    second: int | None = None
    modifier: int | None = None
    effect: Mishap = Mishap.NONE
    if roll <= mishap_on and move_type.flies:
        effect = Mishap.STRUCK if move_type is move_types.GRAV else Mishap.CRASHED
    elif roll <= mishap_on:
        announce.mishap(flow.dice, unit, effect_modifier(move_type))
        second, modifier = flow.dice.roll(10, "danger effect"), effect_modifier(move_type)
        effect = effect_of(second + modifier)
    flow.emit(cite.DANGER, events.DangerRolled(*who(unit), mishap_on, roll, effect, second, modifier))
    if effect is Mishap.CRASHED:
        casualties.remove(state, flow, unit, DESTROYED, cite.DANGER)
    elif effect is Mishap.STRUCK:
        points = unit.speed // 2 if state.scenario.weather.low_gravity else unit.speed
        _hurt(state, flow, unit, points, face)
    elif effect is not Mishap.NONE:
        change_speed(state, unit, 0)
        unit.next_limit = 0 if effect is Mishap.STOPPED else 1
        if effect is Mishap.ACCIDENT:
            _hurt(state, flow, unit, 1, face)


def _hurt(state: State, flow: Flow, unit: Unit, points: int, face: int) -> None:
    if points:
        casualties.suffer(state, flow, unit, Attack(points, DRILL, face), NOBODY, "the mishap", cite.DANGER)
        casualties.settle(state, flow, unit)
