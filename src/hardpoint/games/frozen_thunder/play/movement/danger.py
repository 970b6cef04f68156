"""Danger rolls (3.8)."""

from hardpoint.base.json_types import Json
from hardpoint.engine.steps import Flow
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play import events
from hardpoint.games.frozen_thunder.play.damage import casualties
from hardpoint.games.frozen_thunder.play.damage.component_damage import DamageDealt
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY
from hardpoint.games.frozen_thunder.play.model.parts import DRILL
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import DESTROYED, Unit
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.games.frozen_thunder.play.movement.course import danger
from hardpoint.games.frozen_thunder.play.movement.move_types import Gait
from hardpoint.games.frozen_thunder.play.movement.pace import change_speed


def effect_modifier(gait: Gait) -> int:
    if gait.foot:
        return -2
    if gait is move_types.TRACKED or gait is move_types.MBT:
        return -1
    return 1 if gait is move_types.CIVILIAN else 0


def effect_of(total: int) -> str:
    return "slowed" if total <= 3 else "stopped" if total <= 6 else "accident" if total <= 8 else "crashed"


def run_the_risk(state: State, flow: Flow, unit: Unit, height: int, by_road: bool, face: int) -> None:
    mishap_on = danger(state, unit, unit.speed, height, unit.hex, by_road)
    if not mishap_on:
        return
    gait = unit.design.gait
    roll = flow.dice.roll(10, "danger")
    data: Json = {"mishap_on": mishap_on, "roll": roll, "effect": ""}
    if roll <= mishap_on and gait.flies:
        data["effect"] = "struck" if gait is move_types.GRAV else "crashed"
    elif roll <= mishap_on:
        second = flow.dice.roll(10, "danger effect")
        data.update({"second": second, "modifier": effect_modifier(gait)})
        data["effect"] = effect_of(second + effect_modifier(gait))
    events.about(flow, "danger", cite.DANGER, unit, data)
    effect = data["effect"]
    if effect == "crashed":
        casualties.remove(state, flow, unit, DESTROYED, cite.DANGER)
    elif effect == "struck":
        points = unit.speed // 2 if state.scenario.weather.low_gravity else unit.speed
        _hurt(state, flow, unit, points, face)
    elif effect:
        change_speed(state, unit, 0)
        unit.next_limit = 0 if effect == "stopped" else 1
        if effect == "accident":
            _hurt(state, flow, unit, 1, face)


def _hurt(state: State, flow: Flow, unit: Unit, points: int, face: int) -> None:
    if points:
        casualties.suffer(
            state, flow, unit, DamageDealt(points, DRILL, face), NOBODY, "the mishap", cite.DANGER
        )
        casualties.settle(state, flow, unit)
