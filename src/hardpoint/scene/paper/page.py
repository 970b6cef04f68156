"""A page, and the marks that go on it. Words are kept apart from shapes, so they never become markup."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from hardpoint.scene.draw import Anchor, mix
from hardpoint.scene.paper.lettering import POINT, line_height, printable, widest_word, width_of, wrap

Point = tuple[float, float]

# Shades, as shares of full ink
BLACK, DARK, GREY, RULE, TINT, WHITE = 1.0, 0.72, 0.5, 0.3, 0.09, 0.0
MARGIN = 10.0
FOOT = 4.0  # below the body, for the caption and the page number
SMALLEST_WHOLE_WORDS = 6.0  # below this size, breaking a long word reads better than shrinking it
_ACROSS = {"start": 0.0, "middle": 0.5, "end": 1.0}


@dataclass(frozen=True)
class Paper:
    name: str
    width: float
    height: float

    @property
    def landscape(self) -> Paper:
        return Paper(self.name, max(self.width, self.height), min(self.width, self.height))

    @property
    def body(self) -> Box:
        return Box(MARGIN, MARGIN, self.width - 2 * MARGIN, self.height - 2 * MARGIN - FOOT)


PAPERS = {"a4": Paper("A4", 210.0, 297.0), "letter": Paper("Letter", 215.9, 279.4)}


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def meets(self, other: Box) -> bool:
        return (
            self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom
        )

    def inset(self, across: float, down: float | None = None) -> Box:
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def band(self, down: float, height: float) -> Box:
        return Box(self.x, self.y + down, self.width, height)

    def below(self, down: float) -> Box:
        return self.band(down, self.height - down)

    def part(self, across: float, width: float) -> Box:
        return Box(self.x + across, self.y, width, self.height)

    def after(self, across: float) -> Box:
        return self.part(across, self.width - across)

    def columns(self, count: int, gap: float = 0) -> list[Box]:
        width = (self.width - gap * (count - 1)) / count
        return [self.part(index * (width + gap), width) for index in range(count)]

    def rows(self, count: int, gap: float = 0) -> list[Box]:
        height = (self.height - gap * (count - 1)) / count
        return [self.band(index * (height + gap), height) for index in range(count)]


class Words(NamedTuple):
    """One line, from the left end of its baseline."""

    text: str
    x: float
    y: float
    size: float
    bold: bool
    ink: float


def shade(ink: float | None) -> str:
    return "none" if ink is None else mix("#ffffff", "#000000", ink)


def polyline(points: Iterable[Point]) -> str:
    """Path data."""
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def disc(x: float, y: float, radius: float) -> str:
    """Path data."""
    half = f"A{radius:.2f} {radius:.2f} 0 0 1"
    return f"M{x - radius:.2f} {y:.2f}{half} {x + radius:.2f} {y:.2f}{half} {x - radius:.2f} {y:.2f}Z"


class Page:
    """Cropped pictures lie lowest, then shapes, then words."""

    def __init__(self, paper: Paper, caption: str) -> None:
        self.paper = paper
        self.caption = caption
        self.body = paper.body
        self.cropped: list[tuple[Box, str]] = []  # SVG markup, and the box that crops it
        self.shapes: list[str] = []  # SVG markup
        self.words: list[Words] = []
        self.backs: list[tuple[Box, Callable[[Page, Box], None]]] = []  # what goes behind each of its cards
        self.turn = 0  # 90 or -90, anticlockwise, stands a page that lies on its side upright

    def path(
        self,
        data: str,
        ink: float | None = BLACK,
        pen: float = 0.25,
        fill: float | None = None,
        dash: str = "",
    ) -> None:
        if data:
            dashes = f' stroke-dasharray="{dash}"' if dash else ' stroke-linejoin="round"'
            paint = f'fill="{shade(fill)}" stroke="{shade(ink)}" stroke-width="{pen:.2f}"{dashes}'
            self.shapes.append(f'<path d="{data}" {paint}/>')

    def line(self, start: Point, end: Point, ink: float = BLACK, pen: float = 0.25, dash: str = "") -> None:
        self.path(polyline([start, end]), ink, pen, dash=dash)

    def underline(self, box: Box, ink: float = RULE, pen: float = 0.2) -> None:
        self.line((box.x, box.bottom), (box.right, box.bottom), ink, pen)

    def frame(
        self,
        box: Box,
        ink: float | None = BLACK,
        pen: float = 0.25,
        fill: float | None = None,
        radius: float = 0,
    ) -> None:
        place = f'x="{box.x:.2f}" y="{box.y:.2f}" width="{box.width:.2f}" height="{box.height:.2f}"'
        rounded = f' rx="{radius:.2f}"' if radius else ""
        paint = f'fill="{shade(fill)}" stroke="{shade(ink)}" stroke-width="{pen:.2f}"'
        self.shapes.append(f"<rect {place}{rounded} {paint}/>")

    def picture(self, art: str, view: Box, box: Box, crop: bool = False) -> None:
        """The part of the art that is in `view`, as large as fits. Give it greys first."""
        scale = min(box.width / view.width, box.height / view.height)
        x, y = (goal - middle * scale for goal, middle in zip(box.centre, view.centre, strict=True))
        placed = f'<g transform="translate({x:.2f} {y:.2f}) scale({scale:.4f})">{art}</g>'
        if crop:
            self.cropped.append((box, placed))
        else:
            self.shapes.append(placed)

    def weight(self) -> int:
        """How much there is to draw, in characters of markup or their like."""
        return sum(map(len, self.shapes)) + sum(len(art) for _, art in self.cropped) + 20 * len(self.words)

    def write(
        self,
        text: str,
        at: Point,
        size: float,
        anchor: Anchor = "start",
        bold: bool = False,
        ink: float = BLACK,
    ) -> None:
        """One line of known length, with its capitals' middle at that height."""
        if text := printable(text):
            x = at[0] - width_of(text, size, bold) * _ACROSS[anchor]
            self.words.append(Words(text, x, at[1] + size * POINT * 0.31, size, bold, ink))

    def fit(
        self,
        text: str,
        box: Box,
        size: float,
        anchor: Anchor = "start",
        bold: bool = False,
        ink: float = BLACK,
        down: float = 0.5,
    ) -> None:
        """Any text at all: wrapped, and made smaller until the whole of it is inside the box."""
        while True:
            lines = wrap(text, size, box.width, bold)
            whole = size <= SMALLEST_WHOLE_WORDS or widest_word(text, size, bold) <= box.width
            if (whole and len(lines) * line_height(size) <= box.height + 1e-6) or size < 1:
                break
            size *= 0.95
        step = line_height(size)
        top = box.y + (box.height - len(lines) * step) * down
        for row, line in enumerate(lines):
            at = box.x + box.width * _ACROSS[anchor], top + (row + 0.5) * step
            self.write(line, at, size, anchor, bold, ink)
