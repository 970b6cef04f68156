"""Cards and counters, edge to edge so that one cut serves two, with marks to lay the ruler on."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from math import ceil

from hardpoint.scene.paper.page import BLACK, Box, Page, Paper, polyline

Face = Callable[[Page, Box], None]

POKER = (63.0, 88.0)
MINI = (44.0, 63.0)  # fits sleeves for small European cards
COUNTER = (18.0, 18.0)  # the largest, in whole millimetres, that lies inside a one-inch hex
GAP, MARK = 0.7, 2.9
CROSS = 0.9


def cut_outs(faces: Iterable[Face], size: tuple[float, float], paper: Paper, caption: str) -> Iterator[Page]:
    """On the page upright or on its side, whichever holds more."""
    paper = max(paper, paper.landscape, key=lambda turned: room_for(turned.body, size))
    waiting = iter(faces)
    while batch := list(islice(waiting, room_for(paper.body, size))):
        page = Page(paper, caption)
        lay_out(page, page.body, batch, size)
        yield page


def _grid(box: Box, size: tuple[float, float]) -> tuple[int, int]:
    inner = box.inset(GAP + MARK)
    return int(inner.width // size[0]), int(inner.height // size[1])


def room_for(box: Box, size: tuple[float, float]) -> int:
    columns, rows = _grid(box, size)
    return columns * rows


def lay_out(page: Page, box: Box, faces: list[Face], size: tuple[float, float]) -> Box:
    """From the top of the box, which must have room for them. Returns what is left below."""
    width, height = size
    across = _grid(box, size)[0]
    left, top = box.x + (box.width - across * width) / 2, box.y + GAP + MARK
    for index, face in enumerate(faces):
        row, column = divmod(index, across)
        face(page, Box(left + column * width, top + row * height, width, height))
    xs = [left + column * width for column in range(min(across, len(faces)) + 1)]
    ys = [top + row * height for row in range(ceil(len(faces) / across) + 1)]
    marks = []
    for edge_x, edge_y, out in ((xs[0], ys[0], -1), (xs[-1], ys[-1], 1)):
        marks += [[(x, edge_y + out * GAP), (x, edge_y + out * (GAP + MARK))] for x in xs]
        marks += [[(edge_x + out * GAP, y), (edge_x + out * (GAP + MARK), y)] for y in ys]
    for x in xs[1:-1]:  # the first cuts take the outer marks away
        for y in ys[1:-1]:
            marks += [[(x - CROSS, y), (x + CROSS, y)], [(x, y - CROSS), (x, y + CROSS)]]
    page.path("".join(map(polyline, marks)), BLACK, 0.15)
    return box.below(ys[-1] + GAP + MARK - box.y)


def counter_outline(page: Page, box: Box, side: int) -> Box:
    """The first side's counters are white with round corners, and the second's grey with cut ones."""
    edge = box.inset(0.6)
    if side % 2:
        cut = 1.3
        left, top, right, bottom = edge.x, edge.y, edge.right, edge.bottom
        corners = [
            *((left + cut, top), (right - cut, top), (right, top + cut), (right, bottom - cut)),
            *((right - cut, bottom), (left + cut, bottom), (left, bottom - cut), (left, top + cut)),
        ]
        page.path(polyline(corners) + "Z", BLACK, 0.45, fill=0.17)
    else:
        page.frame(edge, BLACK, 0.2, radius=1.5)
    return edge.inset(0.7, 0.4)
