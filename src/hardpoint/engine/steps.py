"""Control is a stack of small immutable steps, so a battle can be copied at any moment."""

from __future__ import annotations

from typing import Any, Final, Generic, TypeVar

from mypy_extensions import mypyc_attr

from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action
from hardpoint.engine.dice import Dice
from hardpoint.engine.events import Event, stored_form
from hardpoint.engine.log import LogEntry, Rule
from hardpoint.engine.result import Result

S = TypeVar("S")

_ALONE: Final = [[seat] for seat in range(16)]


@mypyc_attr(allow_interpreted_subclasses=True)
class Step(Generic[S]):
    """Something still to happen. It is immutable and holds no secrets: copies and views share it."""

    def run(self, state: S, flow: Flow) -> None:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Decision(Step[S]):
    """A step that waits for a seat. It is taken off the stack before `apply`.

    For secret simultaneous orders, `seat` is -1, `waiting` names every seat yet to write them, and `apply`
    keeps the orders in the state and pushes the same decision again until none is left.
    """

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def waiting(self, state: S) -> list[int]:
        """The list may be shared: do not change it."""
        return _ALONE[self.seat] if 0 <= self.seat < len(_ALONE) else [self.seat]

    def options(self, state: S, seat: int) -> list[Action]:
        """Never empty. Always taking the first must bring the battle to an end without quitting."""
        raise NotImplementedError

    def apply(self, state: S, flow: Flow, seat: int, action: Action) -> None:
        raise NotImplementedError

    def accept(self, state: S, seat: int, data: Json) -> Action | None:
        """A legal action that is not listed, such as any point on a free table. May raise `IllegalAction`."""
        return None

    def vouches_for(self, state: S, seat: int, action: Action) -> bool:
        """True if `accept` would give this very action back, which spares a bot's the trip through JSON."""
        return False

    def takes_unlisted(self) -> bool:
        """True if a person has a choice through `accept` even when only one option is listed."""
        return False

    def usual(self, state: S, seat: int, options: list[Action]) -> Action | None:
        """For a small choice, the option that serves unless the player cares. It may be played unasked."""
        return None

    def earlier_answer(self, state: S, edition: int) -> Action | None:
        """If that edition of the rules did not ask this, what it chose, so that its moves replay."""
        return None

    def is_interrupt(self) -> bool:
        """True for a chance to react, which a standing order may pass up. Its options include a `Pass`."""
        return False

    def is_simultaneous(self) -> bool:
        return self.seat < 0

    def is_secret(self) -> bool:
        """True if the options depend on something that the other seats cannot know."""
        return self.is_interrupt() or self.is_simultaneous()

    def holds_answer(self, state: S, seat: int, options: list[Action]) -> bool:
        """False if nothing but the `Pass` among `options` could achieve anything."""
        return len(options) > 1


class Question(Decision[S]):
    """A decision whose options were worked out by the step that found there was something to ask.

    Like every step it is shared, so they must hold no secret.
    """

    def __init__(self, seat: int, offered: list[Action]) -> None:
        super().__init__(seat)
        self.offered: Final = offered

    def options(self, state: S, seat: int) -> list[Action]:
        return self.offered


class Flow:
    """What the rules are handed beside the state: the dice, the stack and the log."""

    def __init__(self, dice: Dice, stack: list[Step[Any]], result: Result | None = None) -> None:
        self.dice = dice
        self.stack = stack
        self.result = result
        self.conceded: list[int] = []  # seats that cannot win. Copies share the list
        self.events: list[LogEntry] = []
        self.recording = False  # ask first, where an event is costly to build and nobody may want it

    def push(self, step: Step[Any]) -> None:
        """Make `step` the next thing to happen, ahead of all that was pushed before."""
        if self.result is None:
            self.stack.append(step)

    def emit(
        self,
        rule: Rule,
        event: Event,
        *,
        knowers: list[int] | None = None,
        hidden: bool = False,
        reveals: bool = False,
    ) -> None:
        """Log an event, if a record is being kept.

        Only the `knowers` see its secret fields, and if it is `hidden`, the event at all. An event that
        `reveals` turns a secret face up, so it ends undo.
        """
        if self.recording:
            kind, data, secret = stored_form(event)
            self.events.append(
                LogEntry(
                    kind, rule.name, data, secret=secret, knowers=knowers, hidden=hidden, reveals=reveals
                )
            )

    def finish(self, result: Result) -> None:
        self.result = result
        self.stack.clear()
