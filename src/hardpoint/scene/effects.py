"""The animations that the client can play. They name pieces, cards and panels by id.

A move's effects play in order on the scene from before it, and then the scene after it is shown.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from hardpoint.base.json_types import Tagged
from hardpoint.scene.model import Card, Piece

Tone = Literal["good", "bad", "plain"]
Place = str | tuple[float, float]  # an id, or a point of the board
Pose = tuple[float, float, float]  # x, y and angle


@dataclass(frozen=True)
class Travel(Tagged):
    """Pieces go along their routes, all at once, each from where it stands."""

    routes: Mapping[str, Sequence[Pose]]
    seconds: float = 0.6


@dataclass(frozen=True)
class Fire(Tagged):
    """Shots from one thing to another, one for each of `hits`."""

    source: Place
    target: Place
    style: Literal["shell", "missile", "beam", "net", "strike"]
    hits: Sequence[bool]
    seconds: float | None = None  # until the next effect starts; by default, until the shots have landed


@dataclass(frozen=True)
class Die:
    value: int
    sides: int
    tone: Tone = "plain"
    colour: str = ""  # for a game whose dice come in colours; the tone then shows as a ring


@dataclass(frozen=True)
class Throw(Tagged):
    """Dice tumble onto the board, and stay until the next throw. One with nothing in it clears them."""

    caption: str
    dice: Sequence[Die]
    seconds: float = 0.75  # until the next effect starts


@dataclass(frozen=True)
class Callout(Tagged):
    """A few words rise from a thing."""

    at: Place
    text: str
    tone: Tone = "plain"


@dataclass(frozen=True)
class Blast(Tagged):
    at: Place
    big: bool = False


@dataclass(frozen=True)
class Reveal(Tagged):
    """A card, or any picture, turns face up over the board."""

    art: str
    width: float
    height: float
    caption: str
    seconds: float = 1.4


@dataclass(frozen=True)
class Inset(Tagged):
    """A picture in a corner of the board where it covers nothing that it must keep `clear_of`.

    The next effect starts after `seconds`, while it lingers.
    """

    art: str
    width: float
    height: float
    caption: str
    seconds: float = 0.8
    clear_of: Sequence[Place] = ()


@dataclass(frozen=True)
class Redraw(Tagged):
    """Pieces appear, change or go at once, and cards change, ahead of the next scene."""

    pieces: Sequence[Piece] = ()
    gone: Sequence[str] = ()
    cards: Sequence[Card] = ()


@dataclass(frozen=True)
class Banner(Tagged):
    text: str


@dataclass(frozen=True)
class Follow(Tagged):
    """A map glides to the first of these places, and as many more as fit while its lettering is readable.

    A `lazy` one stays where it is if any of them is in sight.
    """

    places: Sequence[Place]
    lazy: bool = False


Single = Travel | Fire | Throw | Callout | Blast | Reveal | Inset | Redraw | Banner | Follow


@dataclass(frozen=True)
class Cue:
    at: float  # seconds from the start
    effect: Single


@dataclass(frozen=True)
class Together(Tagged):
    """Effects that overlap, in order of time. None waits for another, and only a `Follow` moves the map."""

    cues: Sequence[Cue]
    seconds: float  # until the next effect starts


@dataclass(frozen=True)
class SeatSummary:
    name: str
    team: int
    score: int | None
    gain: int
    lost: Sequence[str]


@dataclass(frozen=True)
class Summary(Tagged):
    """A round's losses and score, which the server makes from `Table.tally`. It lingers after `seconds`."""

    title: str
    seats: Sequence[SeatSummary]
    seconds: float


Effect = Single | Together | Summary
