"""What becomes of a unit that flies or drives off the map (7.1, 7.2)."""

from enum import Enum
from typing import Final

from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import ACTIVE, Unit
from hardpoint.games.frozen_thunder.play.movement.move_types import AIRCRAFT
from hardpoint.games.frozen_thunder.play.turn import missions
from hardpoint.games.frozen_thunder.play.turn.zones import edge_crossed


class Fate(Enum):
    STAYS = "stays"
    FORBIDDEN = "forbidden"
    ESCAPES = "escapes"
    IS_LOST = "is-lost"
    COMPLETES = "completes"  # its mission
    RETURNS = "returns"
    CRASHES = "crashes"


STAYS: Final = Fate.STAYS
FORBIDDEN: Final = Fate.FORBIDDEN
ESCAPES: Final = Fate.ESCAPES
IS_LOST: Final = Fate.IS_LOST
COMPLETES: Final = Fate.COMPLETES
RETURNS: Final = Fate.RETURNS
CRASHES: Final = Fate.CRASHES


def fate(state: State, unit: Unit, last: int, outside: int) -> Fate:
    """`last` is its last hex on the map."""
    if unit.status is not ACTIVE:
        return FORBIDDEN
    scenario = state.scenario
    side = state.sides[unit.seat]
    if side.mission and missions.has_errand(state, side, unit):
        for zone in missions.exit_zones(scenario, unit.seat, side.mission, unit.zone):
            if last in zone.holds:
                return COMPLETES
    if unit.design.move_type is AIRCRAFT:
        return RETURNS
    edge = edge_crossed(state.ground.map, outside)
    for zone in scenario.zones[unit.seat]:
        if zone.edge == edge or (zone.edge is None and last in zone.holds):
            return ESCAPES
    if scenario.enemy_edge_destroys:
        for zone in scenario.enemy_zones(unit.seat):
            if zone.edge == edge:
                return IS_LOST
    return FORBIDDEN
