"""Copies of a piece with one thing changed."""

from hardpoint.games.frozen_thunder.play.model.copies import copy_minefield, copy_unit
from hardpoint.games.frozen_thunder.play.model.scenario import Minefield
from hardpoint.games.frozen_thunder.play.model.unit import PILOTING, Unit


def field_at(field: Minefield, hex: int) -> Minefield:
    """It may be altered until it is put in a state."""
    moved = copy_minefield(field)
    moved.hex = hex
    return moved


def without_piloting(unit: Unit) -> Unit:
    """As others must reckon its spare control, since a turn still to come is part of a secret order."""
    if unit.control >= unit.design.least_control or not unit.used >> PILOTING & 1:
        return unit
    twin = copy_unit(unit)
    twin.used &= ~(1 << PILOTING)
    return twin
