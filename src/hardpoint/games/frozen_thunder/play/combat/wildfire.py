"""Burning terrain and smoke (5.1)."""

from typing import Final

from hardpoint.engine.steps import Flow
from hardpoint.games.frozen_thunder.play import announcements as announce
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play import events
from hardpoint.games.frozen_thunder.play.damage import casualties
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import DESTROYED
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.geometry.hexes import STEPS, label

PLASMA_LIGHTS: Final = 5  # on a d10
SPREADS: Final = 1
PLUME: Final = 3  # hexes downwind
CLOUD_ROUNDS: Final = 3


def can_burn(state: State, hex: int) -> bool:
    return state.ground.is_woods(hex) and hex not in state.fires and not state.scenario.weather.vacuum


def ignite(state: State, flow: Flow, hex: int) -> None:
    if can_burn(state, hex):
        state.fires = sorted([*state.fires, hex])
        refresh_smoke(state)
        flow.emit(cite.WILDFIRE, events.WoodsIgnited(label(hex)))


def scorch(state: State, flow: Flow, hex: int) -> None:
    """Plasma or flame has been fired into a hex."""
    if can_burn(state, hex):
        announce.chance(flow.dice, "The shot has scorched the woods", PLASMA_LIGHTS, "sets them alight")
        if flow.dice.roll(10, "setting the woods alight") <= PLASMA_LIGHTS:
            ignite(state, flow, hex)


def add_cloud(state: State, hex: int) -> None:
    """The round in which it is laid is all but over, and does not count."""
    state.clouds = [*state.clouds, (hex, CLOUD_ROUNDS + 1)]
    refresh_smoke(state)


def refresh_smoke(state: State) -> None:
    wind = state.scenario.weather.wind
    hexes = {hex for hex, _ in state.clouds}
    for hex in state.fires:
        hexes.add(hex)
        if wind is not None:
            hexes.update([hex + STEPS[wind] * step for step in range(1, PLUME + 1)])
    state.smoke = sorted([hex for hex in hexes if state.ground.map.contains(hex)])


def end_round(state: State, flow: Flow) -> None:
    for unit in state.units:
        exposed = unit.on_map() and not unit.is_aloft() and unit.design.move_type is not move_types.OBJECT
        burning = exposed and unit.hex in state.fires
        if burning and unit.scorched:
            casualties.remove(state, flow, unit, DESTROYED, cite.WILDFIRE)
        unit.scorched = burning
    wind = state.scenario.weather.wind
    drift = 0 if wind is None else STEPS[wind]
    for hex in state.fires:
        if drift and can_burn(state, hex + drift):
            announce.chance(flow.dice, "The wind fans a burning wood", SPREADS, "spreads the fire downwind")
            if flow.dice.roll(10, "fire spreading") <= SPREADS:
                ignite(state, flow, hex + drift)
    moved = [
        (hex + (drift if left <= CLOUD_ROUNDS else 0), left - 1) for hex, left in state.clouds if left > 1
    ]
    state.clouds = [(hex, left) for hex, left in moved if state.ground.map.contains(hex)]
    refresh_smoke(state)
