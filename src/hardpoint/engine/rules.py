"""What the engine needs from a game."""

from typing import Any, Final, Generic, TypeVar

from mypy_extensions import mypyc_attr

from hardpoint.base.errors import IllegalAction
from hardpoint.base.json_types import Json
from hardpoint.engine.dice import Dice
from hardpoint.engine.events import read_event
from hardpoint.engine.log import Narration, Rule
from hardpoint.engine.steps import Decision, Flow

S = TypeVar("S")
V = TypeVar("V")


@mypyc_attr(allow_interpreted_subclasses=True)
class Rules(Generic[S, V]):
    """One game's rules, bound to one set-up. S is its whole state, and V what one seat may know of it."""

    def __init__(
        self,
        game: str,
        title: str,
        names: list[str],
        teams: list[int],
        events: object,
        edition: int = 1,
    ) -> None:
        self.game = game
        self.title = title  # of the scenario
        self.names = names  # one for each seat, all different
        self.force_names = names.copy()  # as the set-up gives them, whatever the seats are called since
        self.teams = teams
        self.events = events  # the union of the game's `Event` classes
        self.edition = edition  # raised whenever the rules come to ask a new decision: see `earlier_answer`
        self.minutes: int | None = None  # real ones, after which a table with a clock calls time

    def rename(self, names: list[str]) -> None:
        """Call the seats by their people's names in the log, prompts and scenes. Nothing stored changes.

        It is enough that a game reads its seats' names from this very list.
        """
        self.names[:] = names

    def initial_state(self) -> S:
        raise NotImplementedError

    def next_round(self, state: S, flow: Flow) -> None:
        """Push the next round's steps, or the set-up's, or finish.

        The engine calls this whenever the stack is empty, and takes a checkpoint just before.
        """
        raise NotImplementedError

    def notices(self) -> list[str]:
        """What whoever set the battle up should be told, such as content that was left out."""
        return []

    def standing(self, state: S) -> list[int]:
        """The seats that are still in the fight. By default, nobody drops out before the end."""
        return list(range(len(self.names)))

    def call_time(self, state: S, flow: Flow) -> None:
        """Finish the battle as it stands, at any decision. Only a game that sets `minutes` is asked to."""
        raise NotImplementedError

    def copy(self, state: S, /) -> S:
        raise NotImplementedError

    def view(self, state: S, seat: int | None, decision: Decision[Any] | None) -> V:
        """What `seat` may know, or a spectator if it is None. It shares nothing mutable with the state."""
        raise NotImplementedError

    def glance(self, state: S, seat: int, decision: Decision[Any] | None) -> V:
        """A view for the veteran, which changes nothing and keeps nothing, so it need not be a copy."""
        return self.view(state, seat, decision)

    def imagine(self, view: V, dice: Dice) -> S:
        """A whole state that would give this view, with the secrets dealt by `dice`."""
        raise NotImplementedError

    def audit(self, state: S) -> list[str]:
        """The invariants that this state breaks: none, unless there is a bug or a record is damaged."""
        raise NotImplementedError

    def setup_json(self) -> Json:
        """The set-up with all the content that it uses, for `Game.reopen`."""
        raise NotImplementedError

    def simulated_setup_json(self) -> Json:
        """The set-up less whatever only a later battle needs. The lab tells its runs apart by this."""
        return self.setup_json()

    def dump(self, state: S) -> Json:
        """The state between rounds, or at the end, in a schema with a version of its own.

        A concession can end a battle at any decision. That state need only be fit to show.
        """
        raise NotImplementedError

    def restore(self, data: Json) -> S:
        """Read any released version of `dump`. Raises `InputError`."""
        raise NotImplementedError

    def view_json(self, view: V) -> Json:
        raise NotImplementedError

    def prompt(self, view: V) -> str:
        """What is being asked, or whom the battle waits for."""
        raise NotImplementedError

    def refusal(self, view: V, data: Json) -> IllegalAction:
        """Why this action, which is not among the seat's options, is refused."""
        raise NotImplementedError

    def read_event(self, data: Json) -> Any:
        """One of the game's events, from the JSON form that a seat is shown."""
        return read_event(self.events, data)

    def narrate(self, event: Any) -> Narration:
        """One of the game's events in words."""
        raise NotImplementedError

    def rule(self, name: str) -> Rule | None:
        """The rule that events cite by this name."""
        raise NotImplementedError

    def picture(self, view: V) -> str:
        """The table as an SVG document."""
        raise NotImplementedError


class OpenView(Generic[S]):
    """What one seat may know in a game that has no secrets: all of the state."""

    def __init__(self, state: S, seat: int | None, decision: Decision[Any] | None) -> None:
        self.state: Final = state
        self.seat: Final = seat
        self.decision: Final = decision

    def deciding(self) -> bool:
        return self.decision is not None and self.decision.seat == self.seat
