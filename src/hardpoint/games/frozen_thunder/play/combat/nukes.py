"""Radiation (5.3) and nuclear bursts (Appendix D)."""

from typing import Final

from hardpoint.engine.steps import Flow
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play import events
from hardpoint.games.frozen_thunder.play.combat import wildfire
from hardpoint.games.frozen_thunder.play.damage import casualties, shields
from hardpoint.games.frozen_thunder.play.damage.component_damage import Attack
from hardpoint.games.frozen_thunder.play.damage.resolution import NUCLEAR_POINTS
from hardpoint.games.frozen_thunder.play.model.parts import CONTACT
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import ACTIVE, DESTROYED, Unit
from hardpoint.games.frozen_thunder.play.reporting import who
from hardpoint.games.frozen_thunder.play.turn import hiding
from hardpoint.geometry.hexes import disc, distance, label

LASTING: Final = 0  # the last round of radiation that never fades


def burst(state: State, flow: Flow, hex: int, level: int, until: int = LASTING) -> None:
    """The radiation, heat and smoke of any burst."""
    flow.emit(cite.RADIATION, events.NuclearBurst(label(hex), level))
    radiation = dict(state.radiation)
    for near in disc(hex, level - 1):
        if state.ground.map.contains(near):
            radiation[near] = max(radiation.get(near, 0), level - distance(hex, near))
            state.doses = [*state.doses, (near, level - distance(hex, near), until)]
            wildfire.ignite(state, flow, near)
            wildfire.add_cloud(state, near)
    state.radiation = radiation
    state.painted = {}


def fade(state: State) -> None:
    """A missile's radiation is gone when the round after its burst ends (Appendix D)."""
    faded = {hex for hex, _, until in state.doses if until == state.round}
    if faded:
        state.doses = [dose for dose in state.doses if dose[2] != state.round]
        radiation = {hex: level for hex, level in state.radiation.items() if hex not in faded}
        for hex, level, _ in state.doses:
            radiation[hex] = max(radiation.get(hex, 0), level)
        state.radiation = radiation


def ground_burst(state: State, flow: Flow, hex: int, level: int, seat: int, source: int) -> None:
    """Everything in the hex is inside the fireball, which comes from the direction `source`."""
    state.ground = state.ground.blasted(hex)
    state.fires = [burning for burning in state.fires if burning != hex]
    burst(state, flow, hex, level)
    for unit in state.units:
        if unit.hex == hex and unit.on_map():
            attack = Attack(NUCLEAR_POINTS * level, CONTACT, (source - unit.facing) % 6)
            casualties.suffer(state, flow, unit, attack, seat, "the fireball", cite.RADIATION)
            casualties.settle(state, flow, unit)
            if (
                unit.on_map()
                and unit.design.move_type.ground
                and not state.ground.can_hold(unit.design.move_type, hex)
            ):
                casualties.remove(state, flow, unit, DESTROYED, cite.RADIATION)
    irradiate_around(state, flow, hex, level, seat)


def irradiate_around(state: State, flow: Flow, hex: int, level: int, seat: int) -> None:
    """A seat's burst catches whatever is under it at that moment."""
    for unit in state.units:
        if unit.in_action() and distance(unit.hex, hex) < level:
            irradiate(state, flow, unit, state.sides[seat].team)


def is_lethal(unit: Unit, level: int) -> bool:
    """A unit on the template is run from its control spaces, which are shielded."""
    design, move_type = unit.design, unit.design.move_type
    if level < 2 or design.cells or design.crewless or move_type.fixed:
        return False
    return level >= 4 or move_type.foot or (level == 3 and move_type.ground and not design.sealed)


def irradiate(state: State, flow: Flow, unit: Unit, team: int | None = None) -> None:
    """At level 4, only a live all-round shield saves the squads in a unit's bays."""
    level = state.radiation_in(unit.hex)
    if level < 2 or not unit.in_action():
        return
    victims = [unit] if is_lethal(unit, level) else []
    if level >= 4 and not victims and not _is_shielded(unit):
        victims = [
            rider for rider in state.aboard(unit) if rider.status is ACTIVE and is_lethal(rider, level)
        ]
    for victim in victims:
        hiding.reveal(state, flow, unit)
        if team is not None and team != victim.team:
            victim.killer = team
        flow.emit(cite.RADIATION, events.Irradiated(*who(victim), level))
        casualties.remove(state, flow, victim, DESTROYED, cite.RADIATION)


def _is_shielded(unit: Unit) -> bool:
    flickering = shields.are_up(unit) and shields.flicker_chance(unit) > 0
    return flickering or shields.strength(unit, face=None) > 0
