"""Mobile Frame Zero's rules for one set-up, as the engine calls them."""

from typing import Any

from hardpoint.base.errors import IllegalAction
from hardpoint.base.json_types import Json
from hardpoint.engine.dice import Dice
from hardpoint.engine.log import Narration, Rule
from hardpoint.engine.rules import Rules
from hardpoint.engine.steps import Decision, Flow
from hardpoint.games.frame_zero.content.catalogue import GAME_ID
from hardpoint.games.frame_zero.content.setup import Setup, make_terms
from hardpoint.games.frame_zero.play import citations
from hardpoint.games.frame_zero.play.events import AnyEvent
from hardpoint.games.frame_zero.play.model.copies import copy_state
from hardpoint.games.frame_zero.play.model.state import State, initial_state
from hardpoint.games.frame_zero.play.model.view import View
from hardpoint.games.frame_zero.play.rounds import next_round
from hardpoint.games.frame_zero.stored import checkpoint
from hardpoint.games.frame_zero.stored.audit import audit
from hardpoint.games.frame_zero.stored.view_json import view_json
from hardpoint.games.frame_zero.words.narration import narrate
from hardpoint.games.frame_zero.words.prompts import prompt, refusal

CITED = {rule.name: rule for rule in vars(citations).values() if isinstance(rule, Rule)}


class FrameZeroRules(Rules[State, View]):
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.terms = make_terms(setup)
        teams = list(range(self.terms.players))
        super().__init__(GAME_ID, setup.scenario.name, self.terms.names, teams, events=AnyEvent, edition=2)

    def initial_state(self) -> State:
        return initial_state(self.terms)

    def next_round(self, state: State, flow: Flow) -> None:
        next_round(state, flow)

    def copy(self, state: State) -> State:
        return copy_state(state)

    def view(self, state: State, seat: int | None, decision: Decision[Any] | None) -> View:
        return View(state, seat, decision)

    def imagine(self, view: View, dice: Dice) -> State:
        return copy_state(view.state)

    def audit(self, state: State) -> list[str]:
        return audit(state)

    def setup_json(self) -> Json:
        return self.setup.model_dump(mode="json")

    def dump(self, state: State) -> Json:
        return checkpoint.dump(state)

    def restore(self, data: Json) -> State:
        return checkpoint.restore(self.terms, data)

    def view_json(self, view: View) -> Json:
        return view_json(view)

    def prompt(self, view: View) -> str:
        return prompt(view)

    def refusal(self, view: View, data: Json) -> IllegalAction:
        return refusal(view, data)

    def narrate(self, event: AnyEvent) -> Narration:
        return narrate(self.names, event)

    def rule(self, name: str) -> Rule | None:
        return CITED.get(name)

    def picture(self, view: View) -> str:
        from hardpoint.games.frame_zero.scene.board import board

        return board(view).document()
