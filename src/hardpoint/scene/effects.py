"""The animations that the client can play. They name pieces, cards and panels by id."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

Tone = Literal["good", "bad", "plain"]


@dataclass(frozen=True)
class Fire:
    """Shots from one thing to another, one for each of `hits`."""

    source: str
    target: str
    style: Literal["shell", "missile", "beam", "net", "strike"]
    hits: Sequence[bool]


@dataclass(frozen=True)
class Die:
    value: int
    sides: int
    tone: Tone = "plain"


@dataclass(frozen=True)
class Throw:
    """Dice tumble onto the board, and stay until the next throw."""

    caption: str
    dice: Sequence[Die]


@dataclass(frozen=True)
class Callout:
    """A few words rise from a thing."""

    at: str
    text: str
    tone: Tone = "plain"


@dataclass(frozen=True)
class Blast:
    at: str
    big: bool = False


@dataclass(frozen=True)
class Reveal:
    """A card turns face up over the board."""

    art: str
    width: float
    height: float
    caption: str


@dataclass(frozen=True)
class Banner:
    text: str


Effect = Fire | Throw | Callout | Blast | Reveal | Banner
