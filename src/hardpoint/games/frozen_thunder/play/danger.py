"""Danger rolls (3.8)."""

from hardpoint.engine.actions import Json
from hardpoint.engine.steps import Flow
from hardpoint.games.frozen_thunder.play import casualties, events, gaits
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play.course import danger
from hardpoint.games.frozen_thunder.play.gaits import Gait
from hardpoint.games.frozen_thunder.play.harm import Blow
from hardpoint.games.frozen_thunder.play.orders import NOBODY
from hardpoint.games.frozen_thunder.play.pace import change_speed
from hardpoint.games.frozen_thunder.play.parts import DRILL
from hardpoint.games.frozen_thunder.play.state import State
from hardpoint.games.frozen_thunder.play.unit import DESTROYED, Unit


def effect_modifier(gait: Gait) -> int:
    if gait.foot:
        return -2
    if gait is gaits.TRACKED or gait is gaits.MBT:
        return -1
    return 1 if gait is gaits.CIVILIAN else 0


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
        data["effect"] = "struck" if gait is gaits.GRAV else "crashed"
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
        casualties.suffer(state, flow, unit, Blow(points, DRILL, face), NOBODY, "the mishap", cite.DANGER)
        casualties.settle(state, flow, unit)
