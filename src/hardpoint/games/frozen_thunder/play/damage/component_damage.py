"""Points of damage on components (4.5), and the account of what an attack did."""

from typing import Final

from hardpoint.games.frozen_thunder.play.model.parts import Profile, SpecialEffect
from hardpoint.games.frozen_thunder.play.model.unit import Unit, changed

CONDITIONS: Final = ["working", "disabled", "damaged", "destroyed"]


class Attack:
    """An attack that is on target."""

    def __init__(self, points: int, profile: Profile, face: int, family: str = "") -> None:
        self.points = points
        self.profile = profile
        self.face = face
        self.family = family
        self.direct = False
        self.close = False  # a mine or a ram
        self.sweep = 0  # -1 or 1, if its direction was declared
        self.critical: SpecialEffect | None = None


class Report:
    def __init__(self) -> None:
        self.flickered = False
        self.absorbed = 0
        self.burnt_out: list[int] = []
        self.lanes: list[int] = []
        self.cells: list[tuple[int, int]] = []  # each with the points that it took
        self.wounds = 0
        self.critical = ""

    def points(self) -> int:
        return self.wounds + sum([points for _, points in self.cells])

    def made_contact(self) -> bool:
        return self.flickered or self.absorbed > 0 or self.wounds > 0 or len(self.cells) > 0


def condition(unit: Unit, cell: int) -> str:
    if not unit.survives(cell):
        return "destroyed"
    return "working" if unit.design.cells[cell].part.solid else CONDITIONS[unit.hits[cell]]


def wound(unit: Unit, points: int, report: Report) -> None:
    taken = min(points, unit.design.points - unit.wounds)
    unit.wounds += taken
    report.wounds += taken


def hurt(unit: Unit, index: int, points: int, report: Report) -> int:
    """Put up to that many points on a cell. Returns how many it took."""
    cell = unit.design.cells[index]
    if cell.part.resistant:
        report.cells.append((index, 0))
        return 0
    taken = min(points, cell.toughness - unit.hits[index])
    if taken == 0:
        return 0
    unit.set_hits(changed(unit.hits, index, unit.hits[index] + taken))
    report.cells.append((index, taken))
    if not unit.survives(index):
        unit.holed = unit.holed or cell.beside_crew
        if _lose_contents(unit, index) and cell.part.external:
            for neighbour in cell.neighbours:
                hurt(unit, neighbour, 1, report)
    return taken


def _lose_contents(unit: Unit, cell: int) -> bool:
    loaded = False
    stores = unit.design.stores
    for store in range(len(stores)):
        if stores[store].cell == cell and unit.ammo[store] > 0:
            unit.ammo = changed(unit.ammo, store, 0)
            loaded = True
    return loaded
