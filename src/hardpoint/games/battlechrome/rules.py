"""BattleChrome's rules for one Mission, as the engine calls them."""

from typing import Any

from hardpoint.base.json_types import Json
from hardpoint.engine.log import Narration
from hardpoint.engine.result import TIME_CALLED
from hardpoint.engine.steps import Decision, Flow
from hardpoint.games.battlechrome.content.catalogue import GAME_ID
from hardpoint.games.battlechrome.content.setup import Setup, make_mission
from hardpoint.games.battlechrome.play import citations, victory
from hardpoint.games.battlechrome.play.events import BattleChromeEvent
from hardpoint.games.battlechrome.play.model.copies import conceal_state, copy_state
from hardpoint.games.battlechrome.play.model.state import State, initial_state
from hardpoint.games.battlechrome.play.model.table import Status
from hardpoint.games.battlechrome.play.model.view import View, glance, imagine
from hardpoint.games.battlechrome.play.turn import next_turn
from hardpoint.games.battlechrome.stored import checkpoint
from hardpoint.games.battlechrome.stored.audit import audit
from hardpoint.games.battlechrome.stored.view_json import view_json
from hardpoint.games.battlechrome.words.narration import left_out, narrate
from hardpoint.games.battlechrome.words.prompts import prompt
from hardpoint.games.battlechrome.words.refusals import refusal
from hardpoint.plugin.content_rules import ContentRules
from hardpoint.plugin.lazy import lazy


class BattleChromeRules(ContentRules[State, View]):
    setup: Setup
    citations = citations
    board = lazy(".scene.board:board")
    next_round = staticmethod(next_turn)
    copy = staticmethod(copy_state)
    glance = staticmethod(glance)
    imagine = staticmethod(imagine)
    audit = staticmethod(audit)
    dump = staticmethod(checkpoint.dump)
    view_json = staticmethod(view_json)
    prompt = staticmethod(prompt)
    refusal = staticmethod(refusal)

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.mission = make_mission(setup)
        super().__init__(
            GAME_ID, setup.scenario.name, self.mission.names, self.mission.teams, BattleChromeEvent, edition=2
        )
        self.minutes = self.mission.minutes

    def initial_state(self) -> State:
        return initial_state(self.mission)

    def standing(self, state: State) -> list[int]:
        return [frame.seat for frame in state.table.frames if frame.active or frame.status is Status.WAITING]

    def call_time(self, state: State, flow: Flow) -> None:
        victory.call_time(state.table, flow, TIME_CALLED)

    def notices(self) -> list[str]:
        return [left_out(self.mission.left_out)] if self.mission.left_out else []

    def view(self, state: State, seat: int | None, decision: Decision[Any] | None) -> View:
        return View(state, conceal_state(state, seat), seat, decision)

    def restore(self, data: Json) -> State:
        return checkpoint.restore(self.mission, data)

    def narrate(self, event: BattleChromeEvent) -> Narration:
        return narrate(self.mission, event)
