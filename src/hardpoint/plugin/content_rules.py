"""The rules of a `ContentGame`, whose own modules do the work."""

from collections.abc import Callable
from functools import cache
from types import ModuleType
from typing import Any, TypeVar

from hardpoint.base.json_types import Json
from hardpoint.base.models import FileModel
from hardpoint.engine.dice import Dice
from hardpoint.engine.log import Rule
from hardpoint.engine.rules import OpenView, Rules
from hardpoint.engine.steps import Decision
from hardpoint.scene.model import Board

S = TypeVar("S")
V = TypeVar("V")


class ContentRules(Rules[S, V]):
    """Where a function needs nothing from the set-up, a subclass names it: `audit = staticmethod(audit)`.

    With no Python method in between, the compiled engine calls it straight.
    """

    setup: FileModel
    citations: ModuleType  # it holds each `Rule` that an event can cite
    board: Callable[[V], Board]  # give it with `lazy`, since only a picture needs the art

    def setup_json(self) -> Json:
        return self.setup.model_dump(mode="json")

    def rule(self, name: str) -> Rule | None:
        return _rules_in(self.citations).get(name)

    def picture(self, view: V) -> str:
        return self.board(view).document()


class OpenRules(ContentRules[S, OpenView[S]]):
    """For a game that has no secrets."""

    glance = staticmethod(OpenView)  # of the state itself

    def view(self, state: S, seat: int | None, decision: Decision[Any] | None) -> OpenView[S]:
        return OpenView(self.conceal(state, seat), seat, decision)

    def conceal(self, state: S, seat: int | None, /) -> S:
        """A copy with the fields that are marked public, which should be all of them."""
        raise NotImplementedError

    def imagine(self, view: OpenView[S], dice: Dice) -> S:
        return self.copy(view.state)


@cache
def _rules_in(citations: ModuleType) -> dict[str, Rule]:
    return {rule.name: rule for rule in vars(citations).values() if isinstance(rule, Rule)}
