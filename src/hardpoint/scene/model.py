"""A scene: the board, the panels, and what can be clicked. The client draws it and knows no rules.

Every `art` is SVG markup. Users' text must reach it only through `hardpoint.scene.draw`, which escapes it.
Every other string is plain text. Art uses presentation attributes: the page's security policy drops `style`.
In any art, a path of class "trace" (give it pathLength="1") draws itself in, and class "pulse" throbs.
Class "sign" is for lettering, which is enlarged while a map is seen from far off.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action
from hardpoint.scene.draw import document, placed


@dataclass(frozen=True)
class Piece:
    """Something on the board. While its `id` stays the same, a change of place or angle is animated.

    Scenery has no `name`, and takes no clicks. `notes` are shown on hover. If it `inspects`, hovering or
    selecting it also asks `Table.inspect`, which suits whatever is too costly to draw for every piece.
    A fighting unit gives its `team`, and is then signposted at the edge of a map while it is out of sight.
    """

    id: str
    art: str
    x: float = 0
    y: float = 0
    angle: float = 0
    scale: float = 1
    name: str = ""
    notes: Sequence[str] = ()
    inspects: bool = False
    team: int | None = None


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
    stands_for: str = ""  # a piece: hovering over the card, or clicking it, acts on that piece instead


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

    Two clicks can also be made by dragging the first thing onto the second. Choices that share their
    clicks are offered in a small menu. The `manner` is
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
class Pointer:
    """A way to name any point of the board: a place to move to, a hex, a spot to deploy on.

    With a `piece`, that piece is clicked and then the point, or it is dragged there. If it is the only
    thing lit, or there is no piece, one click on the board is enough. As the pointer moves, `Table.draft`
    turns the point into an action, whose preview or refusal is shown. `overlay` is art for the board while
    this is in use, such as the reach. With a `ruler`, the number of board units in one `unit` of the game's
    length, the client also draws a tape and the piece's ghost. With `waypoints`, Shift-click adds one.
    `step` is how far an arrow key moves the point.
    """

    id: str
    label: str
    piece: str = ""
    overlay: str = ""
    ruler: float = 0
    unit: str = ""
    waypoints: bool = False
    step: float = 10


@dataclass(frozen=True)
class Slot:
    """One line of a form. Each option is its words and its value, which is None to leave the line out."""

    label: str
    options: Sequence[tuple[str, object]]
    chosen: int = 0


@dataclass(frozen=True)
class Form:
    """An action with too many variants to list. A button opens its slots, and previews it as they change.

    What is sent is `action`, with the list of the chosen values under `key`.
    """

    label: str
    action: Json
    key: str
    slots: Sequence[Slot]


@dataclass(frozen=True)
class Lesson:
    """What this kind of decision is about. A guided battle shows it the first time its `title` comes up.

    Write "click": on a touch screen the page says "tap".
    """

    title: str
    text: str


@dataclass(frozen=True)
class Scene:
    """In the "cards" layout, panels lie above and below a small board. In "map", beside one that zooms.

    There, "hand" panels lie in a tray under the board, and the others in a column 330 pixels wide.
    The map follows the `focus` until the player pans or zooms.
    """

    board: Board
    panels: Sequence[Panel] = ()
    tracks: Sequence[Stat] = ()
    choices: Sequence[Choice] = ()
    layout: Literal["cards", "map"] = "cards"
    chore: str = ""  # if set, the label of a button that lets the veteran finish what is being asked
    pointers: Sequence[Pointer] = ()
    lesson: Lesson | None = None
    focus: tuple[float, float, float, float] | None = None  # x, y, width, height: where a map looks
    forms: Sequence[Form] = ()
    goal: str = ""  # what this seat should do next to win, in one short sentence. It stays in sight
    briefing: Sequence[str] = ()  # the scenario's words and this seat's objectives, by paragraph. No secrets


@dataclass(frozen=True)
class Preview:
    """What an action would do. The `overlay` is art for the board, and the `chart` a distribution."""

    title: str
    lines: Sequence[str] = ()
    overlay: str = ""
    chart: Mapping[int, Fraction] = field(default_factory=dict)
    chart_label: str = ""
    picture: Card | None = None  # shown under the lines, at most 320 pixels wide
