"""The car game's rules for one battle, as the engine calls them."""

from typing import Any

from hardpoint.base.errors import IllegalAction
from hardpoint.base.json_types import Json
from hardpoint.engine.dice import Dice
from hardpoint.engine.log import Narration, Rule
from hardpoint.engine.rules import Rules
from hardpoint.engine.steps import Decision, Flow
from hardpoint.games.car_combat.content.catalogue import GAME_ID
from hardpoint.games.car_combat.content.setup import Setup, make_mission
from hardpoint.games.car_combat.play import citations
from hardpoint.games.car_combat.play.events import CarCombatEvent
from hardpoint.games.car_combat.play.model.copies import copy_state
from hardpoint.games.car_combat.play.model.state import State, initial_state
from hardpoint.games.car_combat.play.model.view import View
from hardpoint.games.car_combat.play.turn import next_turn
from hardpoint.games.car_combat.stored import checkpoint
from hardpoint.games.car_combat.stored.audit import audit
from hardpoint.games.car_combat.stored.view_json import view_json
from hardpoint.games.car_combat.words.narration import narrate
from hardpoint.games.car_combat.words.prompts import prompt
from hardpoint.games.car_combat.words.refusals import refusal

CITED = {rule.name: rule for rule in citations.ALL}


class CarCombatRules(Rules[State, View]):
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.mission = make_mission(setup)
        super().__init__(
            GAME_ID,
            setup.scenario.name,
            self.mission.names,
            self.mission.teams,
            events=CarCombatEvent,
            edition=2,
        )

    def initial_state(self) -> State:
        return initial_state(self.mission)

    def next_round(self, state: State, flow: Flow) -> None:
        next_turn(state, flow)

    def standing(self, state: State) -> list[int]:
        return [car.seat for car in state.cars if not car.out]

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
        return checkpoint.restore(self.mission, data)

    def view_json(self, view: View) -> Json:
        return view_json(view)

    def prompt(self, view: View) -> str:
        return prompt(view)

    def refusal(self, view: View, data: Json) -> IllegalAction:
        return refusal(view, data)

    def narrate(self, event: CarCombatEvent) -> Narration:
        return narrate(self.mission.names, event)

    def rule(self, name: str) -> Rule | None:
        return CITED.get(name)

    def picture(self, view: View) -> str:
        from hardpoint.games.car_combat.scene.board import board

        return board(view).document()
