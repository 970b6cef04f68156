"""The order sheet, in the book's columns."""

from collections.abc import Iterator, Sequence

from hardpoint.games.frozen_thunder.tools.sheets.forces import Member
from hardpoint.games.frozen_thunder.tools.sheets.reference import phased_movement
from hardpoint.scene.paper.flow import Heading, Table, continued, height_of, pour, strips_of
from hardpoint.scene.paper.page import Page, Paper
from hardpoint.scene.paper.parts import head

KIND = "Order sheet"
HEADER = ["Round", "Unit", "Facing", "Speed", "New speed", "Move orders", "New facing", "Weapon orders"]
SHARES = (1.25, 4, 1.25, 1.2, 1.2, 5.2, 1.25, 3.6)
ROW = 7.5


def order_sheet(paper: Paper, name: str, members: Sequence[Member]) -> Iterator[Page]:
    """With as many whole rounds as the page has room for, and at least one."""
    page = Page(paper, f"{KIND}: {name}" if name else "Blank order sheet")
    room = head(page, name, KIND)
    phases = strips_of([Heading("The phases on which each speed moves"), phased_movement()], room.width, 7.5)
    units = [f"{member.number}. {member.name}" for member in members] or [""]

    def table(rounds: int) -> Table:
        return Table(HEADER, [["", unit, *[""] * 6] for unit in units * rounds], ROW, SHARES)

    header, *one_round = strips_of([table(1)], room.width, 8.5)
    rounds = max(1, int((room.height - height_of([header, *phases])) // height_of(one_round)))
    return continued(
        page, pour(page, [room], strips_of([table(rounds)], room.width, 8.5) + phases), name, KIND
    )
