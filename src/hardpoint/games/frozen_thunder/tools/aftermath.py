"""After a battle: who is towed home or sinks, and what is mended in the field (4.7)."""

from collections.abc import Iterable, Sequence

from hardpoint.games.frozen_thunder.play.model.design import Design
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import Unit
from hardpoint.games.frozen_thunder.play.movement.move_types import DRONE

CREW, REPAIR_BAY, DEPOT = 1, 2, 3  # the hits that each can mend


def is_towed(state: State, unit: Unit) -> bool:
    return unit.carrier is not None and state.units[unit.carrier].team == unit.team


def sinks(unit: Unit) -> bool:
    return unit.design.move_type.naval and unit.drives == 0


def mend(units: Sequence[Unit], drones: Iterable[Design], depot: bool = False) -> None:
    """Change a side's units in place. One repair bay, or one repair drone, serves them all."""
    helped = any(drone.move_type is DRONE and drone.firefighters for drone in drones)
    has_bay = any(
        cell.part.role == "repair" and hits <= CREW
        for unit in units
        for cell, hits in zip(unit.design.cells, unit.hits, strict=True)
    )
    level = DEPOT if depot else REPAIR_BAY if has_bay else CREW
    for unit in units:
        unit.set_hits(_mended(unit, level, helped))
        unit.wounds = unit.wounds if level == CREW else 0


def _mended(unit: Unit, level: int, helped: bool) -> list[int]:
    """Armour is not mended in the field. A robot has no crew, though its regenerating shields recover."""
    crewed = helped or any("crewed" in cell.part.traits for cell in unit.design.cells)
    hits = []
    for index, (cell, taken) in enumerate(zip(unit.design.cells, unit.hits, strict=True)):
        if level == DEPOT:
            fixed = True
        elif cell.part.solid or not unit.survives(index):
            fixed = False
        else:
            fixed = taken <= level and (crewed or level > CREW or "regenerating" in cell.part.traits)
        hits.append(0 if fixed else taken)
    return hits
