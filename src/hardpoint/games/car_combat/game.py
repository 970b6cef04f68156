"""Car combat as a plug-in."""

from collections.abc import Mapping, Sequence
from typing import Any

from hardpoint.content.sources import Source
from hardpoint.games.car_combat.content.catalogue import GAME_ID, CarCombatCatalogue, catalogue
from hardpoint.games.car_combat.content.setup import SETUP_VERSION, Setup, arrange
from hardpoint.games.car_combat.content.specs import MOST_PLAYERS, Settings
from hardpoint.games.car_combat.rules import CarCombatRules
from hardpoint.plugin.content_game import ContentGame
from hardpoint.plugin.lazy import lazy
from hardpoint.plugin.listings import Verdict
from hardpoint.plugin.request import Request


class CarCombat(ContentGame[CarCombatRules]):
    id = GAME_ID
    name = "Car Combat"
    designers = "Damage decks by an unknown author; driving rules by Hardpoint"
    summary = "Armed cars on a measured table, where every hit turns over a card."
    most_seats = MOST_PLAYERS
    settings = Settings
    has_secrets = False
    learning_scenario = "learn"
    catalogue = CarCombatCatalogue
    setup = Setup
    setup_version = SETUP_VERSION
    rules = CarCombatRules

    table = lazy(".scene.part:TABLE")
    bots = lazy(".veteran.part:BOTS")
    tools = lazy(".tools.part:TOOLS")

    def describe(self, unit: str) -> tuple[float, str]:
        plan = catalogue().blueprint(unit)
        return plan.cost(), plan.summary()

    def check(self, unit: Source, settings: Mapping[str, Any], allow_paths: bool = True) -> Verdict:
        budget = Settings.read(settings).budget
        plan = catalogue().blueprint(unit, allow_paths)
        return Verdict(plan.unit.name, plan.cost(), plan.problems(budget))

    def arrange(self, request: Request) -> CarCombatRules:
        return CarCombatRules(arrange(request, catalogue()))

    def own_forces(self, request: Request) -> Sequence[Source] | None:
        return [unit.model_dump(mode="json") for unit in self.prepare(request).setup.units]
