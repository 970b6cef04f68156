"""The rules of Fire and Steel for one scenario, as the engine calls them."""

from hardpoint.base.json_types import Json
from hardpoint.engine.log import Narration
from hardpoint.games.fire_and_steel.content.maps import GAME_ID
from hardpoint.games.fire_and_steel.content.setup import Setup, make_scenario
from hardpoint.games.fire_and_steel.play import citations
from hardpoint.games.fire_and_steel.play.actions import Moves
from hardpoint.games.fire_and_steel.play.events import AnyEvent
from hardpoint.games.fire_and_steel.play.model.copies import conceal_state, copy_state
from hardpoint.games.fire_and_steel.play.model.state import IN_PLAY, State, initial_state
from hardpoint.games.fire_and_steel.play.turn import next_turn
from hardpoint.games.fire_and_steel.stored import checkpoint
from hardpoint.games.fire_and_steel.stored.audit import audit
from hardpoint.games.fire_and_steel.stored.view_json import view_json
from hardpoint.games.fire_and_steel.words.narration import narrate
from hardpoint.games.fire_and_steel.words.prompts import prompt, refusal
from hardpoint.plugin.content_rules import OpenRules
from hardpoint.plugin.lazy import lazy


class FireAndSteelRules(OpenRules[State]):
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

    def __init__(self, setup: Setup, where: str) -> None:
        self.setup = setup
        self.scenario = make_scenario(setup, where)
        self._moves = Moves(self.scenario.pieces, self.scenario.field.land)
        super().__init__(GAME_ID, setup.name, self.scenario.names, [0, 1], events=AnyEvent, edition=2)

    def initial_state(self) -> State:
        return initial_state(self.scenario, self._moves)

    def standing(self, state: State) -> list[int]:
        return [seat for seat, side in enumerate(state.sides) if any(unit.status is IN_PLAY for unit in side)]

    def setup_json(self) -> Json:
        stored = self.setup.model_dump(mode="json", exclude_defaults=True)
        # Flags alone are stored under the key that they have in this version's first records.
        key = "flags" if self.setup.objectives else "objectives"
        return {key if name == "flags" else name: value for name, value in stored.items()}

    def restore(self, data: Json) -> State:
        return checkpoint.restore(self.initial_state(), data)

    def narrate(self, event: AnyEvent) -> Narration:
        return narrate(self.scenario, event)
