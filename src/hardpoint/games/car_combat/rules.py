"""The car game's rules for one battle, as the engine calls them."""

from hardpoint.base.json_types import Json
from hardpoint.engine.log import Narration
from hardpoint.games.car_combat.content.catalogue import GAME_ID
from hardpoint.games.car_combat.content.setup import Setup, make_mission
from hardpoint.games.car_combat.play import citations
from hardpoint.games.car_combat.play.events import CarCombatEvent
from hardpoint.games.car_combat.play.model.copies import conceal_state, copy_state
from hardpoint.games.car_combat.play.model.state import State, initial_state
from hardpoint.games.car_combat.play.turn import next_turn
from hardpoint.games.car_combat.stored import checkpoint
from hardpoint.games.car_combat.stored.audit import audit
from hardpoint.games.car_combat.stored.view_json import view_json
from hardpoint.games.car_combat.words.narration import narrate
from hardpoint.games.car_combat.words.prompts import prompt
from hardpoint.games.car_combat.words.refusals import refusal
from hardpoint.plugin.content_rules import OpenRules
from hardpoint.plugin.lazy import lazy


class CarCombatRules(OpenRules[State]):
    setup: Setup
    citations = citations
    board = lazy(".scene.board:board")
    next_round = staticmethod(next_turn)
    copy = staticmethod(copy_state)
    conceal = staticmethod(conceal_state)
    audit = staticmethod(audit)
    dump = staticmethod(checkpoint.dump)
    view_json = staticmethod(view_json)
    prompt = staticmethod(prompt)
    refusal = staticmethod(refusal)

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.mission = make_mission(setup)
        names, teams = self.mission.seat_names, self.mission.teams
        super().__init__(GAME_ID, setup.scenario.name, names, teams, CarCombatEvent, edition=2)

    def initial_state(self) -> State:
        return initial_state(self.mission)

    def standing(self, state: State) -> list[int]:
        return [car.seat for car in state.cars if not car.out or car.away()]

    def restore(self, data: Json) -> State:
        return checkpoint.restore(self.mission, data)

    def narrate(self, event: CarCombatEvent) -> Narration:
        return narrate(self.mission, event)
