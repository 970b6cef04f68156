"""What fire has done to a unit, in the names that its template uses."""

from collections import Counter

from hardpoint.base.english import count, listed
from hardpoint.games.frozen_thunder.play.model.unit import CRIPPLED, Unit


def _kinds(unit: Unit, cells: list[int]) -> Counter[tuple[str, str]]:
    parts = (unit.design.cells[cell].part for cell in cells)
    return Counter((part.name.lower(), part.code) for part in parts)


def parts(unit: Unit, cells: list[int], one: str = "") -> str:
    """As in "cockpit (CK) and 2 gravity drives (GD)". `one` goes before a part that is alone."""
    kinds = _kinds(unit, cells).items()
    return listed(
        [f"{one + name if many == 1 else count(many, name)} ({code})" for (name, code), many in kinds]
    )


def knocked_out(unit: Unit) -> str:
    """Its components that have been hit, but for armour and shields. Empty if there are none."""
    design = unit.design
    hit = [n for n, cell in enumerate(design.cells) if not unit.works(n) and not cell.part.solid]
    return parts(unit, [cell for cell in hit if cell not in design.generators], "1 ")


def why_out(unit: Unit) -> str:
    if unit.status is not CRIPPLED:
        gutted = bool(unit.design.cells) and unit.is_wrecked()
        return f"{unit.name} is destroyed{': nothing is left inside its hull' * gutted}."
    design = unit.design
    gone = [cell for cells in (design.controls, design.drives) if not unit.working(cells) for cell in cells]
    lacks = listed([f"{name} ({code})" for name, code in _kinds(unit, gone)], "or")
    return f"{unit.name} is crippled{f': it has no working {lacks}' if gone else ''}."
