"""Radiation (5.3) and nuclear bursts (Appendix D)."""

from hardpoint.engine.steps import Flow
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play import events
from hardpoint.games.frozen_thunder.play.combat import wildfire
from hardpoint.games.frozen_thunder.play.damage import casualties, shields
from hardpoint.games.frozen_thunder.play.damage.component_damage import DamageDealt
from hardpoint.games.frozen_thunder.play.damage.resolution import NUCLEAR_POINTS
from hardpoint.games.frozen_thunder.play.model.parts import CONTACT
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import DESTROYED, Unit
from hardpoint.games.frozen_thunder.play.turn import hiding
from hardpoint.geometry.hexes import disc, distance, label


def burst(state: State, flow: Flow, hex: int, level: int) -> None:
    """The radiation, heat and smoke of any burst."""
    events.tell(flow, "nuke", cite.RADIATION, {"hex": label(hex), "level": level})
    radiation = dict(state.radiation)
    for near in disc(hex, level - 1):
        if state.ground.map.contains(near):
            radiation[near] = max(radiation.get(near, 0), level - distance(hex, near))
            wildfire.ignite(state, flow, near)
            wildfire.add_cloud(state, near)
    state.radiation = radiation
    state.spotted = {}


def ground_burst(state: State, flow: Flow, hex: int, level: int, seat: int, source: int) -> None:
    """Everything in the hex is inside the fireball, which comes from the direction `source`."""
    state.ground = state.ground.blasted(hex)
    state.fires = [burning for burning in state.fires if burning != hex]
    burst(state, flow, hex, level)
    for unit in state.units:
        if unit.hex == hex and unit.on_map():
            blow = DamageDealt(NUCLEAR_POINTS * level, CONTACT, (source - unit.facing) % 6)
            casualties.suffer(state, flow, unit, blow, seat, "the fireball", cite.RADIATION)
            casualties.settle(state, flow, unit)
            if unit.on_map() and unit.design.gait.ground and not state.ground.can_hold(unit.design.gait, hex):
                casualties.remove(state, flow, unit, DESTROYED, cite.RADIATION)


def is_lethal(unit: Unit, level: int) -> bool:
    gait = unit.design.gait
    if level < 2 or (gait.fixed and not unit.is_combatant()):
        return False
    if level >= 4:
        flickering = shields.are_up(unit) and shields.flicker_chance(unit) > 0
        return not flickering and shields.strength(unit, shields.ANY_FACE) == 0
    return gait.foot or (level == 3 and gait.ground and not unit.design.sealed)


def irradiate(state: State, flow: Flow, unit: Unit) -> None:
    if unit.in_action() and is_lethal(unit, state.radiation_in(unit.hex)):
        hiding.reveal(state, flow, unit)
        events.about(flow, "irradiated", cite.RADIATION, unit, {"level": state.radiation_in(unit.hex)})
        if unit.design.cells:
            casualties.cripple(state, flow, unit, cite.RADIATION)
        else:
            casualties.remove(state, flow, unit, DESTROYED, cite.RADIATION)
