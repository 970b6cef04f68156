"""The four tables of special weapon effects (4.6)."""

from collections.abc import Callable
from typing import Final, NamedTuple

from hardpoint.games.frozen_thunder.play.combat.rolls import Rolls
from hardpoint.games.frozen_thunder.play.damage.component_damage import Report, hurt
from hardpoint.games.frozen_thunder.play.model.design import Design
from hardpoint.games.frozen_thunder.play.model.parts import SpecialEffect
from hardpoint.games.frozen_thunder.play.model.unit import NO_HELM, NO_POWER, NO_SHIELDS, ON_AUXILIARY, Unit

PER_POINT: Final = 5  # in a hundred, for each point of the weapon's strength before shields and armour
DESTROYS: Final = 99  # points enough for any component


def any_component(design: Design) -> list[int]:
    return list(range(len(design.cells)))


def not_solid(design: Design) -> list[int]:
    return [index for index, cell in enumerate(design.cells) if not cell.part.solid]


def crewed(design: Design) -> list[int]:
    return [index for index, cell in enumerate(design.cells) if "crewed" in cell.part.traits]


def drives(design: Design) -> list[int]:
    return design.drives


def outer(design: Design) -> list[int]:
    return design.edge


def inner(design: Design) -> list[int]:
    return [index for index in any_component(design) if index not in design.edge]


class Critical(NamedTuple):
    """A row of a table, which a d100 gives if it is no higher than `up_to`."""

    up_to: int
    name: str
    among: Callable[[Design], list[int]] | None = None  # one of these, destroyed or not, takes the points
    points: int = 0
    neighbours: int = 0  # so many components beside it take a point each
    burns: bool = False
    disables: bool = False
    faults: int = 0  # for the next round
    auxiliary_saves: bool = False  # an auxiliary bridge takes over, once in a round


TABLES: Final = {
    SpecialEffect.DISABLING: [
        Critical(25, "drive controls fail", faults=NO_HELM),
        Critical(50, "power fails", faults=NO_POWER),
        Critical(75, "shields go offline", faults=NO_SHIELDS),
        Critical(100, "main computer goes offline", faults=NO_HELM | NO_POWER, auxiliary_saves=True),
    ],
    SpecialEffect.THERMAL: [
        Critical(25, "coolant leak", among=not_solid, disables=True),
        Critical(50, "level 1 fire", among=any_component, points=2, burns=True),
        Critical(75, "level 2 fire", among=any_component, points=2, neighbours=1, burns=True),
        Critical(100, "level 3 fire", among=any_component, points=2, neighbours=2, burns=True),
    ],
    SpecialEffect.MESON: [
        Critical(20, "inner hit", among=any_component, points=2),
        Critical(40, "crew hit", among=crewed, points=2),
        Critical(80, "explosion", among=any_component, points=DESTROYS, neighbours=1),
        Critical(100, "chain reaction", among=any_component, points=DESTROYS, neighbours=4),
    ],
    SpecialEffect.GRAVITIC: [
        Critical(25, "drive hit", among=drives, points=2),
        Critical(50, "hull fracture", among=outer, points=2),
        Critical(75, "structural hit", among=inner, points=2),
        Critical(100, "structural collapse", among=any_component, points=2, neighbours=3),
    ],
}


def roll(unit: Unit, effect: SpecialEffect, strength: int, rolls: Rolls, report: Report) -> None:
    if not rolls.at_most(PER_POINT * strength, 100, "special effect"):
        return
    table = TABLES[effect]
    critical = table[rolls.row([row.up_to for row in table], f"{effect} table")]
    report.critical = critical.name
    if (
        critical.auxiliary_saves
        and unit.working(unit.design.auxiliaries)
        and not unit.next_faults & ON_AUXILIARY
    ):
        unit.next_faults |= ON_AUXILIARY
    else:
        unit.next_faults |= critical.faults
    among = critical.among
    if among is not None and (cells := among(unit.design)):
        _strike(unit, rolls.pick(cells, "random component"), critical, rolls, report)


def _strike(unit: Unit, first: int, critical: Critical, rolls: Rolls, report: Report) -> None:
    hurt(unit, first, critical.points, report)
    if critical.disables and unit.works(first):
        hurt(unit, first, 1, report)
    struck = [first]
    beside = unit.design.cells[first].neighbours.copy()
    for left in range(min(critical.neighbours, len(beside)), 0, -1):
        cell = beside[0] if left == len(beside) else rolls.pick(beside, "adjacent component")
        beside.remove(cell)
        hurt(unit, cell, 1, report)
        struck.append(cell)
    if critical.burns:
        for cell in struck:
            ignite(unit, cell)


def ignite(unit: Unit, cell: int) -> None:
    if unit.survives(cell) and cell not in unit.burning and not unit.design.cells[cell].part.resistant:
        unit.burning = sorted([*unit.burning, cell])
