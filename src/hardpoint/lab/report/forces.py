"""What the sides fielded, in a report."""

from collections.abc import Sequence

from hardpoint.lab.fielded import Fielded
from hardpoint.lab.report.markup import Markup, card, table, tag


def forces_table(title: str, rows: Sequence[tuple[str, Fielded]]) -> Markup:
    """Each side has a label, in a column under `title`. With no title there is no such column."""
    first = 0 if title else 1
    cells = ([label, side.name, f"{side.cost:g}", side.units][first:] for label, side in rows)
    return tag("div.forces", table([title, "Side", "Points", "Fielded"][first:], cells))


def forces_card(sides: Sequence[Fielded]) -> Markup:
    forces = forces_table("", [("", side) for side in sides])
    return card("What each side fielded", "", forces, wide=True) if sides else Markup()
