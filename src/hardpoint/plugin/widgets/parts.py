"""The parts that a designer is built from. The page draws them, and sends back the `edit` of the one used.

Art is a whole SVG document, but for a canvas. A part is lit when a problem names its `place`.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, is_dataclass
from typing import Any, Literal

from hardpoint.plugin.widgets.edits import Edit


@dataclass(frozen=True)
class Text:
    label: str
    value: str
    edit: Edit
    longest: int = 60


@dataclass(frozen=True)
class Number:
    label: str
    value: int
    edit: Edit
    low: int
    high: int
    place: str = ""
    note: str = ""


@dataclass(frozen=True)
class Switch:
    label: str
    value: bool
    edit: Edit
    place: str = ""
    note: str = ""


@dataclass(frozen=True)
class Select:
    """A drop-down list, or with `tabs`, a row of buttons whose places are "PLACE.VALUE"."""

    label: str
    value: str
    edit: Edit
    options: Sequence[tuple[str, str]]  # each value with its words
    tabs: bool = False
    place: str = ""


@dataclass(frozen=True)
class Button:
    label: str
    edit: Edit | None  # None greys it out


@dataclass(frozen=True)
class Note:
    text: str


@dataclass(frozen=True)
class Picture:
    art: str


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
class Tiles:
    tiles: Sequence[Tile]
    shape: Literal["card", "chip", "row"] = "card"
    spare: int = 0  # empty slots to draw after them


@dataclass(frozen=True)
class Table:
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
class Canvas:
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
class Group:
    """With `choose`, its heading is a button. `span` counts the `columns` of the group that holds it."""

    title: str
    parts: Sequence[Part]
    note: str = ""
    place: str = ""
    columns: int = 1  # 0 sets the parts side by side, as many as fit
    span: int = 1
    choose: Edit | None = None
    chosen: bool = False


Part = Text | Number | Switch | Select | Button | Note | Picture | Tiles | Table | Canvas | Group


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


def to_json(thing: Any) -> Any:
    """Each part gains a `kind`, the name of its class."""
    if isinstance(thing, str | int | float | None):
        return thing
    if is_dataclass(thing):
        fields = {name: to_json(value) for name, value in vars(thing).items()}
        return fields if isinstance(thing, Edit | Cell) else {"kind": type(thing).__name__, **fields}
    if isinstance(thing, Mapping):
        return {key: to_json(value) for key, value in thing.items()}
    return [to_json(item) for item in thing]
