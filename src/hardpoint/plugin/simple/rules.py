"""Rules whose copies, views, checkpoints and refusals follow from the state's declared fields."""

from collections.abc import Sequence
from functools import cache
from typing import Any, ClassVar, TypeVar

from hardpoint.base.english import listed
from hardpoint.base.errors import IllegalAction
from hardpoint.base.json_types import Json
from hardpoint.engine.copy_source import copy_functions, has_secrets
from hardpoint.engine.dice import Dice
from hardpoint.engine.fields import Stateful
from hardpoint.engine.log import Rule
from hardpoint.engine.record_reader import check_version
from hardpoint.engine.result import Result
from hardpoint.engine.rules import Rules
from hardpoint.engine.steps import Decision, Flow
from hardpoint.plugin.simple.choices import SimpleDecision, View
from hardpoint.plugin.simple.state_json import as_json, from_json, known_fields
from hardpoint.plugin.simple.table import picture

S = TypeVar("S", bound=Stateful)

_functions_for = cache(copy_functions)


class SimpleRules(Rules[S, View[S]]):
    """A subclass gives `book`, `event_classes`, `initial_state`, `next_round` and `narrate`.

    If its state has secrets, it gives `deal` too.
    """

    book: ClassVar[Sequence[Rule]]  # every rule that an event cites. The first gives the aim of the game
    event_classes: ClassVar[object]  # their union
    version: ClassVar[int] = 1  # of what it stores. Raise it when the state gains a field

    def __init__(self, game: str, title: str, teams: list[int], settings: Any) -> None:
        names = [f"Player {seat + 1}" for seat in range(len(teams))]
        super().__init__(game, title, names, teams, self.event_classes)
        self.settings = settings
        kind: type = type(self.initial_state())
        self._kind = kind
        self._copy, self._conceal = _functions_for(kind)
        self.has_secrets = has_secrets(self._kind)
        if self.has_secrets and type(self).deal is SimpleRules.deal:
            raise TypeError(
                f"{self._kind.__name__} holds a field that is not marked Public, so it is secret. "
                f"Mark it, or give {type(self).__name__} a `deal` method."
            )

    def deal(self, state: S, seat: int | None, dice: Dice) -> None:
        """Fill in the secrets that `seat` cannot see, with values that fit all that it can."""

    def copy(self, state: S) -> S:
        twin: S = self._copy(state)
        return twin

    def view(self, state: S, seat: int | None, decision: Decision[Any] | None) -> View[S]:
        rule = (decision.rule if isinstance(decision, SimpleDecision) else None) or self.book[0]
        waiting = [] if decision is None else decision.waiting(state).copy()
        return View(self._conceal(state, seat), seat, decision, waiting, rule, self.names, self.teams)

    def imagine(self, view: View[S], dice: Dice) -> S:
        state = self.copy(view.state)
        self.deal(state, view.seat, dice)
        return state

    def audit(self, state: S) -> list[str]:
        """By default a state has no invariants beyond its fields' types, which `restore` checks."""
        return []

    def setup_json(self) -> Json:
        settings = self.settings.model_dump(mode="json")
        return {"version": self.version, "title": self.title, "teams": self.teams, "settings": settings}

    def dump(self, state: S) -> Json:
        return {"version": self.version, "state": as_json(state)}

    def restore(self, data: Json) -> S:
        check_version(data.get("version"), self.version, "checkpoint")
        older = data["version"] < self.version
        state: S = from_json(self._kind, data.get("state"), "damaged record: state", older=older)
        return state

    def view_json(self, view: View[S]) -> Json:
        state = as_json(view.state, lambda thing: known_fields(thing, view.seat))
        return {"seat": view.seat, "names": list(view.names), "state": state}

    def prompt(self, view: View[S]) -> str:
        if not view.waiting:
            return "The battle is over."
        if view.seat not in view.waiting:
            return f"Waiting for {listed([self.names[seat] for seat in view.waiting])}."
        return (view.decision if isinstance(view.decision, SimpleDecision) else SimpleDecision).prompt

    def refusal(self, view: View[S], data: Json) -> IllegalAction:
        return view.rule.refuse("That is not among your options now.")

    def rule(self, name: str) -> Rule | None:
        return next((rule for rule in self.book if rule.name == name), None)

    def picture(self, view: View[S]) -> str:
        return picture(view)


def highest_wins(flow: Flow, scores: list[int], reason: str) -> None:
    """End the battle. Of the seats that have not conceded, the highest score wins, and a tie is a draw."""
    running = [seat for seat in range(len(scores)) if seat not in flow.conceded]
    leaders = [seat for seat in running if scores[seat] == max(scores[other] for other in running)]
    flow.finish(Result(leaders if len(leaders) == 1 else [], scores.copy(), reason))
