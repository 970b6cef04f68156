"""The widgets. The page draws them, and sends back the `edit` of the one used.

Art is a whole SVG document, but for a canvas. A part is lit when a problem names its `place`.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from hardpoint.base.json_types import Tagged
from hardpoint.plugin.widgets.edits import Edit


@dataclass(frozen=True)
class Text(Tagged):
    label: str
    value: str
    edit: Edit
    longest: int = 60
    note: str = ""
    settles: bool = False  # it is sent once it is left, since half of it would make no sense


@dataclass(frozen=True)
class Number(Tagged):
    label: str
    value: float | None
    edit: Edit
    low: float
    high: float
    place: str = ""
    note: str = ""
    blank: str = ""  # what it means to leave it empty, if it may be
    whole: bool = True


@dataclass(frozen=True)
class Switch(Tagged):
    label: str
    value: bool
    edit: Edit
    place: str = ""
    note: str = ""


@dataclass(frozen=True)
class Select(Tagged):
    """A drop-down list, or with `tabs`, a row of buttons whose places are "PLACE.VALUE"."""

    label: str
    value: str
    edit: Edit
    options: Sequence[tuple[str, str]]  # each value with its words
    tabs: bool = False
    place: str = ""
    note: str = ""


@dataclass(frozen=True)
class Button(Tagged):
    label: str
    edit: Edit | None  # None greys it out
    main: bool = False


@dataclass(frozen=True)
class Upload(Tagged):
    """A button. The page sends the chosen picture as a data: URL, shrunk to these limits."""

    label: str
    edit: Edit
    pixels: int
    size: int  # in bytes


@dataclass(frozen=True)
class Note(Tagged):
    text: str
    warns: bool = False


@dataclass(frozen=True)
class Picture(Tagged):
    art: str
    name: str = ""  # for screen readers


@dataclass(frozen=True)
class Tile:
    """A card to click. `name` says what the click does, and `warning` why it would be unwise."""

    name: str
    art: str
    edit: Edit
    caption: str = ""
    detail: str = ""
    badge: str = ""
    warning: str = ""
    place: str = ""
    chosen: bool | None = None  # None unless it is one of several to choose between


@dataclass(frozen=True)
class Tiles(Tagged):
    tiles: Sequence[Tile]
    shape: Literal["card", "chip", "row"] = "card"
    spare: int = 0  # empty slots to draw after them


@dataclass(frozen=True)
class Table(Tagged):
    """Its fields show no labels: those are for screen readers."""

    headings: Sequence[str]
    rows: Sequence[Sequence[Part]]


@dataclass(frozen=True)
class Cell:
    id: str  # also its place
    x: float
    y: float
    name: str
    art: str = ""  # about the origin


@dataclass(frozen=True)
class Canvas(Tagged):
    """Cells to paint. The page sends `edit`, or `erase`, with the ids of those that a stroke crosses."""

    label: str
    box: tuple[float, float, float, float]  # left, top, width, height
    outline: str  # of one cell, as path data
    cells: Sequence[Cell]
    edit: Edit
    erase: Edit
    under: str = ""
    over: str = ""


@dataclass(frozen=True)
class Thing:
    """On a plan. The page sends `move` with its new x, y and angle, and looks at its `then` to choose it."""

    place: str
    name: str
    x: float
    y: float
    angle: float | None  # None if it does not turn
    radius: float
    art: str  # about the origin
    move: Edit
    remove: Edit | None
    chosen: bool


@dataclass(frozen=True)
class Plan(Tagged):
    """A board to pan and zoom, with things to drag. A bench has at most one, among its own `parts`.

    With a `stroke`, the page sends that or `erase` with the labels of the hexes that were crossed.
    """

    width: float
    height: float
    key: str  # of the ground
    ground: str  # empty if the view says that the page holds it
    over: str
    things: Sequence[Thing]
    step: float  # how far a key moves a thing
    turn: float
    hex_radius: float = 0
    stroke: Edit | None = None
    erase: Edit | None = None


@dataclass(frozen=True)
class Group(Tagged):
    """With `choose`, its heading is a button. `span` counts the `columns` of the group that holds it."""

    title: str
    parts: Sequence[Part]
    note: str = ""
    place: str = ""
    columns: int = 1  # 0 sets the parts side by side, as many as fit
    span: int = 1
    choose: Edit | None = None
    chosen: bool = False
    sentence: bool = False  # its fields read as one line, so their labels are only for screen readers


Part = (
    Text | Number | Switch | Select | Button | Upload | Note | Picture | Tiles | Table | Canvas | Plan | Group
)


@dataclass(frozen=True)
class Gauge:
    label: str
    value: float
    limit: float | None = None
    place: str = ""


@dataclass(frozen=True)
class Bench:
    """A design laid out for work: its figures, its own parts, and the palette that adds to them."""

    gauges: Sequence[Gauge]
    parts: Sequence[Part]
    palette: Sequence[Part]
    facts: Mapping[str, object] = field(default_factory=dict)
    notes: Sequence[str] = ()  # shown with the verdict's
