"""The four tables of special weapon effects (4.6)."""

from typing import Final

from hardpoint.games.frozen_thunder.play.combat.rolls import Rolls
from hardpoint.games.frozen_thunder.play.damage.component_damage import DamageDealt, Report, hurt
from hardpoint.games.frozen_thunder.play.model.unit import NO_HELM, NO_POWER, NO_SHIELDS, ON_AUXILIARY, Unit

PER_POINT: Final = 5
QUARTERS: Final = [25, 50, 75]
MESON_ROWS: Final = [20, 40, 80]
ENOUGH: Final = 99  # points to destroy any component

RESULTS: Final = {
    "disabling": ["drive controls fail", "power fails", "shields go offline", "main computer goes offline"],
    "thermal": ["coolant leak", "level 1 fire", "level 2 fire", "level 3 fire"],
    "meson": ["inner hit", "crew hit", "explosion", "chain reaction"],
    "gravitic": ["drive hit", "hull fracture", "structural hit", "structural collapse"],
}


def roll(unit: Unit, blow: DamageDealt, rolls: Rolls, report: Report) -> None:
    """The chance comes from the weapon's strength before shields and armour."""
    if not rolls.at_most(PER_POINT * blow.points, 100, "special effect"):
        return
    table = blow.critical
    row = rolls.row(MESON_ROWS if table == "meson" else QUARTERS, f"{table} table")
    report.critical = RESULTS[table][row]
    if table == "disabling":
        _disabling(unit, row)
    elif table == "thermal":
        _thermal(unit, row, rolls, report)
    elif table == "meson":
        _meson(unit, row, rolls, report)
    else:
        _gravitic(unit, row, rolls, report)


def _disabling(unit: Unit, row: int) -> None:
    if row < 3:
        unit.next_faults |= [NO_HELM, NO_POWER, NO_SHIELDS][row]
    elif unit.working(unit.design.auxiliaries) and not unit.next_faults & ON_AUXILIARY:
        unit.next_faults |= ON_AUXILIARY
    else:
        unit.next_faults |= NO_HELM | NO_POWER


def _thermal(unit: Unit, row: int, rolls: Rolls, report: Report) -> None:
    cells = unit.design.cells
    if row == 0:
        cell = _hit([index for index in _all(unit) if not cells[index].part.solid], 0, 0, unit, rolls, report)
        if cell and unit.works(cell[0]):
            hurt(unit, cell[0], 1, report)
        return
    for index in _hit(_all(unit), 2, row - 1, unit, rolls, report):
        ignite(unit, index)


def _meson(unit: Unit, row: int, rolls: Rolls, report: Report) -> None:
    cells = unit.design.cells
    if row == 0:
        _hit(_all(unit), 2, 0, unit, rolls, report)
    elif row == 1:
        _hit(
            [index for index in _all(unit) if "crewed" in cells[index].part.traits], 2, 0, unit, rolls, report
        )
    else:
        _hit(_all(unit), ENOUGH, 1 if row == 2 else 4, unit, rolls, report)


def _gravitic(unit: Unit, row: int, rolls: Rolls, report: Report) -> None:
    design = unit.design
    if row == 3:
        _hit(_all(unit), 2, 3, unit, rolls, report)
    else:
        inner = [index for index in _all(unit) if index not in design.edge]
        _hit([design.drives, design.edge, inner][row], 2, 0, unit, rolls, report)


def _all(unit: Unit) -> list[int]:
    return list(range(len(unit.hits)))


def _hit(
    among: list[int], points: int, neighbours: int, unit: Unit, rolls: Rolls, report: Report
) -> list[int]:
    """Points on a random one of these cells, destroyed or not, and 1 on some beside it. Returns them all."""
    if not among:
        return []
    first = rolls.pick(among, "random component")
    hurt(unit, first, points, report)
    struck = [first]
    beside = unit.design.cells[first].neighbours.copy()
    for left in range(min(neighbours, len(beside)), 0, -1):
        cell = beside[0] if left == len(beside) else rolls.pick(beside, "adjacent component")
        beside.remove(cell)
        hurt(unit, cell, 1, report)
        struck.append(cell)
    return struck


def ignite(unit: Unit, cell: int) -> None:
    if unit.survives(cell) and cell not in unit.burning and not unit.design.cells[cell].part.resistant:
        unit.burning = sorted([*unit.burning, cell])
