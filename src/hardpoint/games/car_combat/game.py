"""Car combat as a plug-in."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from hardpoint.base.json_types import Json
from hardpoint.base.models import validate
from hardpoint.content.sources import Source
from hardpoint.engine.record_reader import check_version
from hardpoint.games.car_combat.content.catalogue import GAME_ID, Catalogue, catalogue
from hardpoint.games.car_combat.content.setup import SETUP_VERSION, Setup, arrange, read_settings
from hardpoint.games.car_combat.content.specs import MOST_PLAYERS, Settings
from hardpoint.games.car_combat.rules import CarCombatRules
from hardpoint.plugin.game import Game
from hardpoint.plugin.lazy import lazy
from hardpoint.plugin.listings import ScenarioListing, UnitListing, Verdict
from hardpoint.plugin.request import Request


class CarCombat(Game[CarCombatRules]):
    id = GAME_ID
    name = "Car Combat"
    designers = "Damage decks by an unknown author; driving rules by Hardpoint"
    summary = "Armed cars on a measured table, where every hit turns over a card."
    most_seats = MOST_PLAYERS
    settings = Settings
    has_secrets = False

    table = lazy(".scene.part:TABLE")
    bots = lazy(".veteran.part:BOTS")
    tools = lazy(".tools.part:TOOLS")

    def units(self) -> list[UnitListing]:
        content = catalogue()
        listings = []
        for key in content.usable_units():
            unit, plan = content.units[key], content.blueprint(key)
            layout = plan.layout()
            weapons = ", ".join(part.name for part in layout.guns + layout.dispensers) or "unarmed"
            summary = f"{plan.chassis.name}: {weapons}. {unit.note}".strip()
            listings.append(UnitListing(key, unit.name, plan.cost(), str(unit.source), summary))
        return listings

    def scenarios(self) -> list[ScenarioListing]:
        content = catalogue()
        return [
            ScenarioListing(
                id=key,
                name=spec.name,
                source=str(spec.source),
                summary=spec.summary,
                players=spec.players,
                forces=spec.forces or list(content.units)[:1],
                free_for_all=spec.free_for_all,
                settings={name: getattr(spec, name) for name in Settings.model_fields},
            )
            for key, spec in content.scenarios.items()
        ]

    def left_out(self) -> list[str]:
        self.units()  # a design's parts are looked for only when it is listed
        return catalogue().reading.left_out

    def written_out(self, force: Source) -> Source:
        return catalogue().blueprint(force, allow_paths=False).unit.model_dump(mode="json")

    def check(self, unit: Source, settings: Mapping[str, Any], allow_paths: bool = True) -> Verdict:
        budget = read_settings(settings).budget
        plan = catalogue().blueprint(unit, allow_paths)
        return Verdict(plan.unit.name, plan.cost(), plan.problems(budget))

    def prepare(self, request: Request) -> CarCombatRules:
        content = catalogue()
        if request.names_only(content.units, content.scenarios):
            return _stock_rules(request, content)
        return CarCombatRules(arrange(request, content))

    def least_forces(self) -> Sequence[Source]:
        kinds = sorted(catalogue().chassis.values(), key=lambda chassis: chassis.cost)
        return [{"name": "Bare chassis", "chassis": chassis.name, "center": ["Driver"]} for chassis in kinds]

    def own_forces(self, request: Request) -> Sequence[Source] | None:
        return [unit.model_dump(mode="json") for unit in self.prepare(request).setup.units]

    def reopen(self, setup: Json) -> CarCombatRules:
        check_version(setup.get("version"), SETUP_VERSION, "set-up")
        return CarCombatRules(validate(Setup, setup, "damaged record: set-up"))


@lru_cache(maxsize=32)
def _stock_rules(request: Request, content: Catalogue) -> CarCombatRules:
    """Rules are immutable, and a simulation asks for the same ones thousands of times."""
    return CarCombatRules(arrange(request, content))
