"""A scene: the board, the panels, and what can be clicked. The client draws it and knows no rules.

Every `art` is SVG markup. Users' text must reach it only through `hardpoint.scene.draw`, which escapes it.
Every other string is plain text.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from hardpoint.engine.actions import Action, Json
from hardpoint.scene.draw import document, placed


@dataclass(frozen=True)
class Piece:
    """Something on the board. While its `id` stays the same, a change of place or angle is animated.

    Scenery has no `name`, and takes no clicks. `notes` are shown on hover.
    """

    id: str
    art: str
    x: float = 0
    y: float = 0
    angle: float = 0
    scale: float = 1
    name: str = ""
    notes: Sequence[str] = ()


@dataclass(frozen=True)
class Board:
    """Later pieces lie on top of earlier ones.

    In a piece's art, a shape of class "halo" is shown when the piece is lit, one of class "hover" only
    under the pointer, and those of class "fine" and "coarse" only on wide and narrow screens. Give halos,
    hover shapes and coarse shapes an opacity of 0, so that they stay out of sight on paper.
    """

    width: float
    height: float
    pieces: Sequence[Piece]

    def document(self) -> str:
        pieces = (placed(piece.art, piece.x, piece.y, piece.scale, piece.angle) for piece in self.pieces)
        return document(self.width, self.height, "".join(pieces))


@dataclass(frozen=True)
class Card:
    """A picture in a panel: a card, a die, a diagram. It slides between rows while its `id` is the same."""

    id: str
    art: str
    width: float
    height: float
    name: str
    notes: Sequence[str] = ()


@dataclass(frozen=True)
class Row:
    """A pile or a hand. Its `id` can be clicked, like a card's."""

    id: str
    label: str
    cards: Sequence[Card]
    size: Literal["small", "normal", "large"] = "normal"


@dataclass(frozen=True)
class Stat:
    label: str
    value: str
    note: str = ""
    team: int | None = None  # shown with that team's emblem


@dataclass(frozen=True)
class Panel:
    """A seat's or a unit's things. Its `id` can be clicked."""

    id: str
    title: str
    place: Literal["own", "other", "hand"]
    team: int | None = None
    subtitle: str = ""
    stats: Sequence[Stat] = ()
    rows: Sequence[Row] = ()
    footer: str = ""
    active: bool = False
    out: bool = False


@dataclass(frozen=True)
class Choice:
    """An action, and the ids to click in turn for it. With none, it is a button in the bar.

    Choices that share their clicks are offered in a small menu. The `manner` is
      lit      the things to click are lit
      quiet    they can be clicked, but are not lit, and ask for confirmation: legal but seldom wise
      refused  not an option: trying it shows the rule, which the server supplies
      main     the button that Enter presses
    """

    action: Json
    label: str
    clicks: Sequence[str] = ()
    manner: Literal["lit", "quiet", "refused", "main"] = "lit"
    badge: str = ""  # a few characters, shown on the last thing to click

    @staticmethod
    def of(
        option: Action, *clicks: str, manner: Literal["lit", "quiet", "main"] = "lit", badge: str = ""
    ) -> "Choice":
        return Choice(option.to_json(), option.label(), clicks, manner, badge)


@dataclass(frozen=True)
class Scene:
    """In the "cards" layout, panels lie above and below a small board. In "map", beside one that zooms."""

    board: Board
    panels: Sequence[Panel] = ()
    tracks: Sequence[Stat] = ()
    choices: Sequence[Choice] = ()
    layout: Literal["cards", "map"] = "cards"
    chore: str = ""  # if set, the label of a button that lets the veteran finish what is being asked


@dataclass(frozen=True)
class Preview:
    """What an action would do. The `overlay` is art for the board, and the `chart` a distribution."""

    title: str
    lines: Sequence[str] = ()
    overlay: str = ""
    chart: Mapping[int, Fraction] = field(default_factory=dict)
    chart_label: str = ""
