"""Mobile Frame Zero's rules for one set-up, as the engine calls them."""

from hardpoint.base.json_types import Json
from hardpoint.engine.log import Narration
from hardpoint.games.frame_zero.content.catalogue import GAME_ID
from hardpoint.games.frame_zero.content.setup import Setup, make_terms
from hardpoint.games.frame_zero.play import citations
from hardpoint.games.frame_zero.play.events import AnyEvent
from hardpoint.games.frame_zero.play.model.copies import conceal_state, copy_state
from hardpoint.games.frame_zero.play.model.state import State, initial_state
from hardpoint.games.frame_zero.play.rounds import next_round
from hardpoint.games.frame_zero.stored import checkpoint
from hardpoint.games.frame_zero.stored.audit import audit
from hardpoint.games.frame_zero.stored.view_json import view_json
from hardpoint.games.frame_zero.words.narration import narrate
from hardpoint.games.frame_zero.words.prompts import prompt, refusal
from hardpoint.plugin.content_rules import OpenRules
from hardpoint.plugin.lazy import lazy


class FrameZeroRules(OpenRules[State]):
    setup: Setup
    citations = citations
    board = lazy(".scene.board:board")
    next_round = staticmethod(next_round)
    copy = staticmethod(copy_state)
    conceal = staticmethod(conceal_state)
    audit = staticmethod(audit)
    dump = staticmethod(checkpoint.dump)
    view_json = staticmethod(view_json)
    prompt = staticmethod(prompt)
    refusal = staticmethod(refusal)

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.terms = make_terms(setup)
        teams = list(range(self.terms.players))
        super().__init__(GAME_ID, setup.scenario.name, self.terms.names, teams, events=AnyEvent, edition=2)

    def initial_state(self) -> State:
        return initial_state(self.terms)

    def restore(self, data: Json) -> State:
        return checkpoint.restore(self.terms, data)

    def narrate(self, event: AnyEvent) -> Narration:
        return narrate(self.names, self.terms.ground.fixed, event)
