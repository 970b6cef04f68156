"""The rules of Fire and Steel for one scenario, as the engine calls them."""

from typing import Any

from hardpoint.base.errors import IllegalAction
from hardpoint.base.json_types import Json
from hardpoint.engine.dice import Dice
from hardpoint.engine.log import Narration, Rule
from hardpoint.engine.rules import Rules
from hardpoint.engine.steps import Decision, Flow
from hardpoint.games.fire_and_steel.content.maps import GAME_ID
from hardpoint.games.fire_and_steel.content.setup import Setup, make_scenario
from hardpoint.games.fire_and_steel.play import citations
from hardpoint.games.fire_and_steel.play.actions import Moves
from hardpoint.games.fire_and_steel.play.events import AnyEvent
from hardpoint.games.fire_and_steel.play.model.copies import copy_state
from hardpoint.games.fire_and_steel.play.model.state import IN_PLAY, State, initial_state
from hardpoint.games.fire_and_steel.play.model.view import View
from hardpoint.games.fire_and_steel.play.turn import next_turn
from hardpoint.games.fire_and_steel.stored import checkpoint
from hardpoint.games.fire_and_steel.stored.audit import audit
from hardpoint.games.fire_and_steel.stored.view_json import view_json
from hardpoint.games.fire_and_steel.words.narration import narrate
from hardpoint.games.fire_and_steel.words.prompts import prompt
from hardpoint.games.fire_and_steel.words.refusals import refusal

CITED = {rule.name: rule for rule in citations.ALL}


class FireAndSteelRules(Rules[State, View]):
    def __init__(self, setup: Setup, where: str) -> None:
        self.setup = setup
        self.scenario = make_scenario(setup, where)
        self._moves = Moves(self.scenario.pieces, self.scenario.field.land.size)
        super().__init__(GAME_ID, setup.name, self.scenario.names, [0, 1], events=AnyEvent, edition=2)

    def initial_state(self) -> State:
        return initial_state(self.scenario, self._moves)

    def next_round(self, state: State, flow: Flow) -> None:
        next_turn(state, flow)

    def standing(self, state: State) -> list[int]:
        return [seat for seat, side in enumerate(state.sides) if any(unit.status is IN_PLAY for unit in side)]

    def copy(self, state: State) -> State:
        return copy_state(state)

    def view(self, state: State, seat: int | None, decision: Decision[Any] | None) -> View:
        return View(state, seat, decision)

    def imagine(self, view: View, dice: Dice) -> State:
        return copy_state(view.state)

    def audit(self, state: State) -> list[str]:
        return audit(state)

    def setup_json(self) -> Json:
        return self.setup.model_dump(mode="json", exclude_defaults=True)

    def dump(self, state: State) -> Json:
        return checkpoint.dump(state)

    def restore(self, data: Json) -> State:
        return checkpoint.restore(self.initial_state(), data)

    def view_json(self, view: View) -> Json:
        return view_json(view)

    def prompt(self, view: View) -> str:
        return prompt(view)

    def refusal(self, view: View, data: Json) -> IllegalAction:
        return refusal(view, data)

    def narrate(self, event: AnyEvent) -> Narration:
        return narrate(self.scenario, event)

    def rule(self, name: str) -> Rule | None:
        return CITED.get(name)

    def picture(self, view: View) -> str:
        from hardpoint.games.fire_and_steel.scene.board import board

        return board(view).document()
