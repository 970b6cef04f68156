"""What keeps a big battle short to read and to command. None of it is stored, or changes the rules."""

from collections.abc import Sequence
from dataclasses import dataclass

from hardpoint.engine.actions import Action
from hardpoint.scene.model import Preview

SEVERAL = "several"  # the `type` of a choice's action that stands for several
# A "hand" panel with this id shows one row at a time: the one with a selected card, or else the first.
FOLLOWING_TRAY = "following-tray"


@dataclass(frozen=True)
class Group:
    """Events of one move, by their places in it, that share a line of the log. It opens to theirs."""

    events: Sequence[int]
    text: str


@dataclass(frozen=True)
class Tally:
    """How the seats stand after a round. The summary tells what has changed since the one before."""

    title: str  # such as "Round 3". With none, as after the set-up, there is no summary
    scores: Sequence[int]  # by seat, or none at all in a game that keeps no score
    lost: Sequence[Sequence[str]]  # by seat, the names of all the units that it has lost so far


@dataclass(frozen=True)
class Several:
    """Ordinary actions, to be played in turn and undone as one. The preview's title is their label."""

    actions: Sequence[Action]
    preview: Preview
