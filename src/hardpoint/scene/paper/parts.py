"""What record sheets are made of: headings, figures, boxes to tick and lines to write on."""

from collections.abc import Sequence
from math import ceil

from hardpoint.scene.paper.lettering import width_of
from hardpoint.scene.paper.page import BLACK, DARK, GREY, RULE, Box, Page

HEAD = 16.0


def head(page: Page, title: str, kind: str) -> Box:
    """Returns the room that is left below."""
    box = page.body
    page.fit(kind.upper(), box.band(0, 4), 8, bold=True, ink=DARK)
    page.fit(title, box.band(4, 9), 20, bold=True)
    page.underline(box.band(0, 13.5), BLACK, 0.6)
    return box.below(HEAD)


def figures(page: Page, box: Box, named: Sequence[tuple[str, object]], size: float = 14) -> None:
    """A row of numbers, each under its name. An empty one is left to be filled in."""
    page.frame(box, DARK, 0.2, radius=1.2)
    for index, (cell, (name, value)) in enumerate(zip(box.columns(len(named)), named, strict=True)):
        if index:
            page.line((cell.x, cell.y), (cell.x, cell.bottom), RULE, 0.2)
        page.fit(name, cell.inset(0.5).band(0, 3), 6.5, "middle", ink=DARK)
        page.fit(str(value), cell.inset(0.6, 0.3).below(3.2), size, "middle", bold=True)


def ticks(page: Page, box: Box, count: int, side: float = 3.6, ticked: int = 0) -> None:
    """Boxes in rows from the left, smaller if there are too many for the room."""
    while True:
        across = max(1, int(box.width / side / 1.2))
        height = (ceil(count / across) * 1.2 - 0.2) * side
        if height <= box.height:
            break
        side *= 0.95
    top = box.y + (box.height - height) / 2
    corners = [(box.x + n % across * side * 1.2, top + n // across * side * 1.2) for n in range(count)]
    squares = [f"M{x:.2f} {y:.2f}h{side:.2f}v{side:.2f}h{-side:.2f}Z" for x, y in corners]
    page.path("".join(squares[:ticked]), BLACK, 0.2, fill=GREY)
    page.path("".join(squares[ticked:]), BLACK, 0.2)


def blanks(page: Page, box: Box, labels: Sequence[str]) -> None:
    """A row of lines to write on."""
    for cell, label in zip(box.columns(len(labels), 4), labels, strict=True):
        page.write(label, (cell.x, cell.bottom - 1.4), 8, ink=DARK)
        page.underline(cell.after(width_of(label, 8) + 1.5), GREY)
