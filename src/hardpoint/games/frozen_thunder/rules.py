"""Frozen Thunder's rules for one set-up, as the engine calls them."""

from typing import Any

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.base.models import validate
from hardpoint.content.hex_maps import MapSpec
from hardpoint.engine.dice import seeded
from hardpoint.engine.log import Narration
from hardpoint.engine.record_reader import check_version
from hardpoint.engine.steps import Decision, Flow
from hardpoint.games.frozen_thunder.content.catalogue import GAME_ID
from hardpoint.games.frozen_thunder.content.generator import Rolled, generate
from hardpoint.games.frozen_thunder.content.scenario_specs import DEPLOYMENTS
from hardpoint.games.frozen_thunder.content.setup import Setup
from hardpoint.games.frozen_thunder.content.staging import stage
from hardpoint.games.frozen_thunder.play import citations, events
from hardpoint.games.frozen_thunder.play.model.copies import copy_state
from hardpoint.games.frozen_thunder.play.model.imagining import imagine
from hardpoint.games.frozen_thunder.play.model.scenario import Scenario
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.view import View, glance
from hardpoint.games.frozen_thunder.play.turn import muster, victory
from hardpoint.games.frozen_thunder.play.turn.sequence import next_round
from hardpoint.games.frozen_thunder.stored import checkpoint
from hardpoint.games.frozen_thunder.stored.audit import audit
from hardpoint.games.frozen_thunder.stored.view_json import view_json
from hardpoint.games.frozen_thunder.words.narration import narrate
from hardpoint.games.frozen_thunder.words.prompts import prompt, refusal
from hardpoint.plugin.content_rules import ContentRules

UNSURVEYED = MapSpec(name="Unknown ground", terrain="\n".join(["." * 40] * 30))


class FrozenThunderRules(ContentRules[State, View]):
    """A generated scenario stands empty until the battle's own dice roll it. Checkpoints then carry it."""

    setup: Setup
    citations = citations
    standing = staticmethod(victory.standing_seats)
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
        self.workshop = setup.workshop()
        spec = setup.scenario
        if setup.map is None and not spec.generated:
            raise InputError("the set-up has no map")
        if spec.generated:
            if len(spec.sides) != 2:
                raise InputError(f"{spec.name}: a generated scenario has two sides")
            empty = [
                side.model_copy(update={"units": [], "fixtures": [], "minefields": []}) for side in spec.sides
            ]
            spec = spec.model_copy(update={"sides": empty, "neutral": [], "fires": None})
        self.scenario = stage(spec, setup.map or UNSURVEYED, setup.teams, self.workshop)
        super().__init__(GAME_ID, spec.name, self.scenario.names, setup.teams, events.AnyEvent, edition=2)
        self._latest: Scenario | None = None  # the rolled scenario that was last restored

    def rehearse(self) -> None:
        """Refuse, before the battle, a generated scenario that some roll would make unplayable."""
        setup = self.setup
        if setup.scenario.generated:
            sides = setup.scenario.sides
            brought = any(side.units or side.roster or side.fixtures for side in sides)
            custom = brought or setup.map is not None or setup.scenario.objectives or setup.scenario.areas
            every = DEPLOYMENTS if custom and setup.picks.deployment is None else [None]
            for deployment in every if custom or setup.scenario.budget else []:
                self._staged(generate(setup, self.workshop, seeded(0, "rehearsal"), deployment))

    def _staged(self, rolled: Rolled) -> Scenario:
        bought = [seat for seat, side in enumerate(self.setup.scenario.sides) if not side.units]
        scenario = stage(rolled.scenario, rolled.map, self.setup.teams, self.workshop, bought)
        scenario.names = self.names
        scenario.rolled = rolled.model_dump(mode="json", exclude_defaults=True)
        return scenario

    def initial_state(self) -> State:
        return muster.initial_state(self.scenario)

    def next_round(self, state: State, flow: Flow) -> None:
        if self.setup.scenario.generated and not state.mustered:
            rolled = generate(self.setup, self.workshop, flow.dice)
            muster.take_up(state, self._staged(rolled))
            flow.emit(citations.GENERATOR, rolled.as_event())
        next_round(state, flow)

    def view(self, state: State, seat: int | None, decision: Decision[Any] | None) -> View:
        return View(state, seat, decision)

    def setup_json(self) -> Json:
        return self.setup.model_dump(mode="json", exclude_defaults=True)

    def simulated_setup_json(self) -> Json:
        return self.setup.model_dump(mode="json", exclude_defaults=True, exclude={"headings"})

    def restore(self, data: Json) -> State:
        check_version(data.get("version"), checkpoint.VERSION, "checkpoint")
        stored = validate(checkpoint.Stored, data, "damaged record: checkpoint")
        if stored.rolled is None:
            return checkpoint.restore(self.scenario, stored)
        scenario = self._latest
        if scenario is None or scenario.rolled != stored.rolled:
            scenario = self._latest = self._staged(
                validate(Rolled, stored.rolled, "damaged record: scenario")
            )
        return checkpoint.restore(scenario, stored)

    def narrate(self, event: events.AnyEvent) -> Narration:
        return narrate(self.names, self.setup.teams, event)

    def picture(self, view: View) -> str:
        from hardpoint.games.frozen_thunder.scene.table import scene

        return scene(view, []).board.document()
