"""BattleChrome's rules for one Mission, as the engine calls them."""

from typing import Any

from hardpoint.base.errors import IllegalAction
from hardpoint.base.json_types import Json
from hardpoint.engine.dice import Dice
from hardpoint.engine.log import Narration, Rule
from hardpoint.engine.rules import Rules
from hardpoint.engine.steps import Decision
from hardpoint.games.battlechrome.content.catalogue import GAME_ID
from hardpoint.games.battlechrome.content.setup import Setup, make_mission
from hardpoint.games.battlechrome.play import citations
from hardpoint.games.battlechrome.play.events import BattleChromeEvent
from hardpoint.games.battlechrome.play.model.copies import conceal_state, copy_state
from hardpoint.games.battlechrome.play.model.state import State, initial_state
from hardpoint.games.battlechrome.play.model.view import View, glance, imagine
from hardpoint.games.battlechrome.play.turn import next_turn
from hardpoint.games.battlechrome.stored import checkpoint
from hardpoint.games.battlechrome.stored.audit import audit
from hardpoint.games.battlechrome.stored.view_json import view_json
from hardpoint.games.battlechrome.words.narration import narrate
from hardpoint.games.battlechrome.words.prompts import prompt
from hardpoint.games.battlechrome.words.refusals import refusal

CITED = {rule.name: rule for rule in vars(citations).values() if isinstance(rule, Rule)}


class BattleChromeRules(Rules[State, View]):
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.mission = make_mission(setup)
        super().__init__(
            GAME_ID, setup.scenario.name, self.mission.names, self.mission.teams, BattleChromeEvent, edition=2
        )

    # With no Python method in between, the compiled engine calls these straight.
    next_round = staticmethod(next_turn)
    glance = staticmethod(glance)

    def initial_state(self) -> State:
        return initial_state(self.mission)

    def standing(self, state: State) -> list[int]:
        return [frame.seat for frame in state.table.frames if frame.active]

    def copy(self, state: State) -> State:
        return copy_state(state)

    def view(self, state: State, seat: int | None, decision: Decision[Any] | None) -> View:
        return View(state, conceal_state(state, seat), seat, decision)

    def imagine(self, view: View, dice: Dice) -> State:
        return imagine(view, dice)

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

    def narrate(self, event: BattleChromeEvent) -> Narration:
        return narrate(self.mission, event)

    def rule(self, name: str) -> Rule | None:
        return CITED.get(name)

    def picture(self, view: View) -> str:
        from hardpoint.games.battlechrome.scene.board import board

        return board(view).document()
