"""Hidden units and minefields, and how they come to light."""

from typing import Final

from hardpoint.engine.steps import Flow
from hardpoint.games.frozen_thunder.play import announcements as announce
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play import events
from hardpoint.games.frozen_thunder.play.model.copies import copy_minefield
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import Unit
from hardpoint.games.frozen_thunder.play.reporting import who
from hardpoint.geometry.hexes import distance, label

SCANNER_RANGE: Final = 3
SCANNER_ROLL: Final = 5


def reveal(state: State, flow: Flow, unit: Unit) -> None:
    if unit.hidden:
        unit.hidden = False
        state.painted = {}
        flow.emit(cite.HIDING, events.Revealed(*who(unit), unit.facing + 1), reveals=True)


def reveal_mines(state: State, flow: Flow, index: int) -> None:
    field = state.mines[index]
    if field.hidden:
        found = copy_minefield(field)
        found.hidden = False
        state.replace_mines(index, found)
        flow.emit(cite.MINES, events.MinesFound(index, label(field.hex)), reveals=True)


def stumble_on(state: State, flow: Flow, unit: Unit) -> None:
    """A unit has come into a hex, where enemies may be hiding."""
    for other in state.units:
        if other.hidden and other.hex == unit.hex and other.team != unit.team and unit.team != NOBODY:
            reveal(state, flow, other)
    if unit.design.finds_mines:
        _find_mines(state, flow, unit, 1)


def _find_mines(state: State, flow: Flow, unit: Unit, reach: int) -> None:
    for index in range(len(state.mines)):
        field = state.mines[index]
        if field.hidden and field.team != unit.team and distance(field.hex, unit.hex) <= reach:
            reveal_mines(state, flow, index)


def scan(state: State, flow: Flow, unit: Unit) -> None:
    """The die is rolled whether or not anything is near, so that rolling it gives nothing away."""
    units = [other for other in state.units if other.hidden and other.team != unit.team and other.on_map()]
    if not units and not any(field.hidden and field.team != unit.team for field in state.mines):
        return
    for _ in range(unit.working(unit.design.scanners)):
        announce.needs(
            flow.dice, unit, "scans the ground near it", SCANNER_ROLL, "finds whatever hides there"
        )
        if flow.dice.roll(10, f"{unit.name}'s scanner") <= SCANNER_ROLL:
            for other in units:
                if distance(other.hex, unit.hex) <= SCANNER_RANGE:
                    reveal(state, flow, other)
            _find_mines(state, flow, unit, SCANNER_RANGE)
