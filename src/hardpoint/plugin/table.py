"""How a game is shown and played in the page."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from hardpoint.base.json_types import Json
from hardpoint.content.sources import Source
from hardpoint.engine.actions import Action
from hardpoint.scene.digest import Group, Several, Tally
from hardpoint.scene.draw import document
from hardpoint.scene.effects import Effect
from hardpoint.scene.glossary import Term
from hardpoint.scene.model import Board, Choice, Lesson, Preview, Scene

V = TypeVar("V")


@dataclass(frozen=True)
class StandingOrder:
    """A seat's answer, given ahead, to every interrupt.

    The server knows "always" (always ask), "answer" (ask only when I hold an answer) and "never" (pass).
    Every game also has "veteran": see `Deputy`. Under any other id, `Table.under_order` answers.
    """

    id: str
    label: str
    gives_away: str = ""  # what others can tell from it. Between people, the default is the first with none


@dataclass(frozen=True)
class Deputy(Generic[V]):
    """What the veteran answers for a person under the standing order "veteran", beside every interrupt.

    Whether the person is asked is settled from a spectator's view, so the pause gives nothing away.
    """

    # What it answers, to follow "The veteran".
    duties: str = "answers your chances to react."
    # From a spectator's view: whether it answers the pending decision.
    answers: Callable[[V], bool] = lambda view: False
    # Decisions that it answers only if the person would have to be called back for them.
    details: tuple[type, ...] = ()
    # From a spectator's view: a sentence on the unit that the deciding seat could now lose, or none.
    danger: Callable[[V], str] | None = None
    # The names of what the seat may tell it to keep, and the name of what an action would use up.
    keepable: Callable[[V], Sequence[str]] = lambda view: ()
    spends: Callable[[Action], str | None] = lambda action: None
    # An answer that the person's own earlier orders dictate, which goes before the veteran's.
    ordered: Callable[[V, list[Action]], Action | None] = lambda view, options: None


def _buttons(view: object, options: list[Action]) -> Scene:
    lesson = Lesson("Your move", "Each button is one of your options. The log tells what has happened.")
    return Scene(Board(4, 1, []), choices=[Choice.of(option) for option in options], lesson=lesson)


@dataclass(frozen=True)
class Table(Generic[V]):
    """V is the game's view of one seat."""

    scene: Callable[[V, list[Action]], Scene] = _buttons
    # A legal action in a player's words, with no id or coordinate. `Action.label` is for programs.
    label: Callable[[V, Action], str] = lambda view, action: action.label()
    # What a legal action would do.
    preview: Callable[[V, Action], Preview] = lambda view, action: Preview(action.label())
    # How to animate one of the game's events. The view is from after the move that it belongs to.
    effects: Callable[[V, Any], Sequence[Effect]] = lambda view, event: []
    # The action meant by a pointer's board points, the last being the goal. May raise `IllegalAction`.
    draft: Callable[[V, str, Sequence[tuple[float, float]]], Json] | None = None
    # More about a piece that `inspects`, such as its arcs or what it can see. None if it is gone.
    inspect: Callable[[V, str], Preview | None] = lambda view, piece: None

    # In place of `effects`: all of a move's animation, by the place of the event at which each part starts.
    timeline: Callable[[V, Sequence[Any]], Mapping[int, Sequence[Effect]]] | None = None
    # Which of a move's events share a line of the log. It stands where the first of them would.
    groups: Callable[[Sequence[Any]], Sequence[Group]] | None = None
    # How the seats stand, from a view between two rounds. With it, each round ends with a summary.
    tally: Callable[[V], Tally] | None = None
    # What one of the scene's choices stands for, if its action's type is `SEVERAL`.
    several: Callable[[V, Json], Several] | None = None

    # The first is the default against bots. A game without interrupts has none.
    standing_orders: Sequence[StandingOrder] = ()
    # The answer to an interrupt under one of the game's own standing orders, or None to ask.
    under_order: Callable[[str, V, list[Action]], Action | None] = lambda order, view, options: None
    deputy: Deputy[V] = field(default_factory=Deputy)

    # An SVG document of a force in a team's colour, for the set-up screen. It reads no path.
    portrait: Callable[[Source, int], str] = lambda force, team: document(1, 1, "")
    # An SVG document, about three times as wide as it is high, for the home page.
    cover: Callable[[], str] = lambda: document(3, 1, "")
    # How to play, as a few headed paragraphs.
    primer: Sequence[tuple[str, str]] = ()
    glossary: Sequence[Term] = ()
    # What to try once the lesson is over: a stock scenario's id, and a sentence on what it adds.
    after_lesson: tuple[str, str] | None = None


PLAIN_TABLE: Table[Any] = Table()
