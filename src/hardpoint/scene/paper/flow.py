"""Headings, paragraphs and tables that run down columns, and on to further pages."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby
from math import ceil
from textwrap import dedent
from typing import Protocol

from hardpoint.scene.paper.lettering import line_height, widest_word, width_of, wrap
from hardpoint.scene.paper.page import BLACK, RULE, TINT, Box, Page, Paper
from hardpoint.scene.paper.parts import head, ticks

GUTTER = 6.0
PADDING = 1.2
ROOMY = 80.0  # in a column this high, what should stay together is split sooner than moved on
MOST_BOXES = 100


@dataclass(frozen=True)
class Strip:
    """As much of a block as must stay in one column."""

    height: float
    draw: Callable[[Page, Box], None]
    before: float = 0  # space above it, but for at the top of a column
    holds_next: bool = False
    header: "Strip | None" = None  # repeated above it at the top of a column


class Block(Protocol):
    def strips(self, width: float, size: float) -> Iterable[Strip]: ...


@dataclass(frozen=True)
class Heading:
    text: str

    def strips(self, width: float, size: float) -> Iterator[Strip]:
        size *= 1.2

        def draw(page: Page, box: Box) -> None:
            page.fit(self.text, box, size, bold=True, down=0)
            page.underline(box.inset(0, 0.4), BLACK, 0.3)

        lines = len(wrap(self.text, size, width, bold=True))
        yield Strip(lines * line_height(size) + 0.9, draw, size * 0.26, holds_next=True)


@dataclass(frozen=True)
class Paragraph:
    """`lead` is a few words of our own, in bold."""

    text: str
    lead: str = ""

    def strips(self, width: float, size: float) -> Iterator[Strip]:
        indent = width_of(f"{self.lead} ", size, bold=True) if self.lead else 0
        lines, step = wrap(self.text, size, width, indent=indent), line_height(size)

        def draw(page: Page, box: Box) -> None:
            page.write(self.lead, (box.x, box.y + step / 2), size, bold=True)
            for row, line in enumerate(lines):
                page.write(line, (box.x + (0 if row else indent), box.y + (row + 0.5) * step), size)

        yield Strip(len(lines) * step, draw, size * 0.11, holds_next=(self.text or self.lead).endswith(":"))


@dataclass(frozen=True)
class Table:
    """Columns share the width by need. A `form` is ruled both ways, with rows that high to write in."""

    header: Sequence[str]
    rows: Sequence[Sequence[object]]
    form: float = 0
    shares: Sequence[float] = ()  # of the width, in place of need
    ruled: bool = False  # both ways, though it is no form

    def strips(self, width: float, size: float) -> Iterator[Strip]:
        size *= 0.95
        texts = [list(self.header), *([str(cell) for cell in row] for row in self.rows)]
        columns = list(zip(*texts, strict=True))
        widths = [width * share / sum(self.shares) for share in self.shares] or _widths(columns, width, size)
        centred = [
            index > 0 and all(len(cell) <= 7 for cell in cells[1:]) for index, cells in enumerate(columns)
        ]

        def draw(cells: list[str], bold: bool, page: Page, box: Box) -> None:
            if bold:
                page.frame(box, None, fill=TINT)
            page.underline(box, BLACK if bold else RULE, 0.2 if bold or self.form else 0.12)
            for index, text in enumerate(cells):
                cell = box.part(sum(widths[:index]), widths[index])
                page.fit(text, cell.inset(PADDING, 0), size, "middle" if centred[index] else "start", bold)
                if (self.form or self.ruled) and index:
                    page.line((cell.x, cell.y), (cell.x, cell.bottom), RULE, 0.2)

        header = None
        for number, cells in enumerate(texts):
            first = number == 0
            lines = max(
                len(wrap(text, size, room - 2 * PADDING, first))
                for text, room in zip(cells, widths, strict=True)
            )
            height = max(lines * line_height(size) + size * 0.1, 0 if first else self.form)
            holds = number < len(texts) - 1 and (number < 2 or len(texts) <= 13)
            strip = Strip(height, partial(draw, cells, first), 1.4 if first else 0, holds, header)
            header = header or strip
            yield strip


@dataclass(frozen=True)
class Tally:
    """Something that is used up, with a box for each. Too many for boxes get a line to write on."""

    label: str
    count: int
    ticked: int = 0

    def strips(self, width: float, size: float) -> Iterator[Strip]:
        boxed = self.count <= MOST_BOXES
        label = self.label if boxed else f"{self.label}: {self.count - self.ticked}"
        room = min(width * 0.42, 45)
        side = min(3.4, (width - room) / 12.5)
        across = min(int((width - room) / side / 1.2) // 5 * 5, 20)
        rows = ceil(self.count / across) if boxed else 1
        height = max(rows * side * 1.2, len(wrap(label, size, room - 1)) * line_height(size))

        def draw(page: Page, box: Box) -> None:
            page.fit(label, box.part(0, room - 1), size, down=0.5 if rows == 1 else 0)
            if boxed:
                ticks(page, box.part(room, across * side * 1.2 + 0.01), self.count, side, self.ticked)
            else:
                page.underline(box.after(room))

        yield Strip(height, draw, 0.9 if rows == 1 else 1.6)


def prose(*parts: str | Block) -> list[Block]:
    """Blocks from marked-up text of our own, and between the texts any that are ready made.

    # A heading
    **A lead** and its paragraph,
        which runs on while it is indented.
    | A table's header | and so on
    | Its first row | and so on
    """
    return [block for part in parts for block in (_marked_up(part) if isinstance(part, str) else [part])]


def _marked_up(text: str) -> Iterator[Block]:
    lines = re.sub(r"\n +", " ", dedent(text).strip()).splitlines()
    for is_table, run in groupby(filter(None, lines), lambda line: line.startswith("| ")):
        if is_table:
            header, *rows = (line[2:].split(" | ") for line in run)
            yield Table(header, rows)
            continue
        for line in run:
            lead, _, rest = line.removeprefix("**").rpartition("** ")
            yield Heading(line[2:]) if line.startswith("# ") else Paragraph(rest, lead)


def _widths(columns: Sequence[Sequence[str]], width: float, size: float) -> list[float]:
    def need(measure: Callable[[str, float, bool], float], cells: Sequence[str]) -> float:
        return max(measure(cell, size, row == 0) for row, cell in enumerate(cells)) + 2 * PADDING + 0.01

    wanted = [need(width_of, cells) for cells in columns]
    if sum(wanted) <= width:
        return [each + (width - sum(wanted)) / len(wanted) for each in wanted]
    least = [min(need(widest_word, cells), width / 3) for cells in columns]
    if sum(least) >= width:
        return [each * width / sum(least) for each in least]
    # Short columns are satisfied first: it costs little, and saves whole lines.
    widths = list(least)
    order = sorted(range(len(columns)), key=lambda index: wanted[index] - least[index])
    for served, index in enumerate(order):
        widths[index] += min(wanted[index] - least[index], (width - sum(widths)) / (len(order) - served))
    return widths


def strips_of(blocks: Iterable[Block], width: float, size: float) -> list[Strip]:
    return [strip for block in blocks for strip in block.strips(width, size)]


def together(strips: list[Strip]) -> list[Strip]:
    """To be kept in one column, if any can hold them."""
    return [replace(strip, holds_next=True) for strip in strips[:-1]] + strips[-1:]


def height_of(strips: Sequence[Strip]) -> float:
    return sum(strip.before + strip.height for strip in strips)


def _split(strips: list[Strip], height: float) -> tuple[list[Strip], list[Strip]]:
    """What fits in a column, and the rest."""
    used, fitting, stop = -strips[0].before if strips else 0.0, 0, 0
    for strip in strips:
        used += strip.before + strip.height
        if used > height:
            break
        fitting += 1
        stop = stop if strip.holds_next and fitting < len(strips) else fitting
    stop = stop or (max(fitting, 1) if height > ROOMY else 0)
    rest = strips[stop:]
    if rest and rest[0].header and stop > 1:
        rest.insert(0, rest[0].header)
    return strips[:stop], rest


def pour(page: Page, columns: Sequence[Box], strips: list[Strip]) -> list[Strip]:
    """Draws what fits, and returns the rest."""
    for column in columns:
        fitting, strips = _split(strips, column.height)
        down = -fitting[0].before if fitting else 0.0
        for strip in fitting:
            strip.draw(page, column.band(down + strip.before, strip.height))
            down += strip.before + strip.height
    return strips


def continued(page: Page, strips: list[Strip], title: str, kind: str, columns: int = 1) -> Iterator[Page]:
    """The page, and as many more as the strips that are left over need."""
    yield page
    while strips:
        page = Page(page.paper, page.caption)
        strips = pour(page, head(page, title, f"{kind}, continued").columns(columns, GUTTER), strips)
        yield page


def _fits(strips: list[Strip], columns: Sequence[Box]) -> bool:
    for column in columns:
        strips = _split(strips, column.height)[1]
    return not strips


def balanced(columns: Sequence[Box], strips: list[Strip], shortest: float = 90) -> Sequence[Box]:
    """The columns, cut short so that the strips fill them about evenly. `shortest` keeps tables whole."""
    least = max(shortest, height_of(strips) / len(columns))
    for height in range(int(least), int(columns[0].height), 2):
        if _fits(strips, shorter := [column.band(0, height) for column in columns]):
            return shorter
    return columns


def largest_type(blocks: Sequence[Block], columns: Sequence[Box], most: float, least: float) -> list[Strip]:
    """The blocks in the largest type in which they fit, or else in the least."""
    size = most
    while not _fits(strips := strips_of(blocks, columns[0].width, size), columns) and size > least:
        size -= 0.25
    return strips


def reference(
    paper: Paper, game: str, blocks: Sequence[Block], columns: int = 2, kind: str = "Reference"
) -> Iterator[Page]:
    """One page, in the largest type that allows it."""
    page = Page(paper, kind)
    boxes = head(page, game, kind).columns(columns, GUTTER)
    strips = largest_type(blocks, boxes, 11.5, 6)
    return continued(page, pour(page, balanced(boxes, strips), strips), game, kind, columns)
