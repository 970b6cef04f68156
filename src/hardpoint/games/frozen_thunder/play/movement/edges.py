"""What becomes of a unit that flies or drives off the map (7.1, 7.2)."""

from typing import Final

from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import ACTIVE, Unit
from hardpoint.games.frozen_thunder.play.movement.move_types import AIRCRAFT
from hardpoint.games.frozen_thunder.play.turn import missions
from hardpoint.games.frozen_thunder.play.turn.zones import edge_crossed

STAYS: Final = 0
FORBIDDEN: Final = 1
ESCAPES: Final = 2
IS_LOST: Final = 3
COMPLETES: Final = 4
RETURNS: Final = 5
CRASHES: Final = 6
FATES: Final = ["stays", "forbidden", "escapes", "is lost", "completes its mission", "returns", "crashes"]


def fate(state: State, unit: Unit, last: int, outside: int) -> int:
    """`last` is its last hex on the map."""
    if unit.status != ACTIVE:
        return FORBIDDEN
    scenario = state.scenario
    side = state.sides[unit.seat]
    if side.mission and missions.has_errand(state, side, unit):
        for zone in missions.exit_zones(scenario, unit.seat, side.mission):
            if last in zone.holds:
                return COMPLETES
    if unit.design.gait is AIRCRAFT:
        return RETURNS
    edge = edge_crossed(state.ground.map, outside)
    for zone in scenario.zones[unit.seat]:
        if zone.edge == edge or (zone.edge < 0 and last in zone.holds):
            return ESCAPES
    if scenario.enemy_edge_destroys:
        for zone in scenario.enemy_zones(unit.seat):
            if zone.edge == edge:
                return IS_LOST
    return FORBIDDEN
