"""BattleChrome as a plug-in."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from hardpoint.content.references import Found
from hardpoint.content.sources import Source, plain_number
from hardpoint.games.battlechrome.content.catalogue import GAME_ID, BattleChromeCatalogue, catalogue
from hardpoint.games.battlechrome.content.setup import SETUP_VERSION, Setup, arrange, limits_of
from hardpoint.games.battlechrome.content.specs import ScenarioSpec, Settings
from hardpoint.games.battlechrome.play.briefing import MOST_PILOTS
from hardpoint.games.battlechrome.play.legality import price, problems
from hardpoint.games.battlechrome.play.model.mission import BRANCHES
from hardpoint.games.battlechrome.rules import BattleChromeRules
from hardpoint.plugin.content_game import ContentGame
from hardpoint.plugin.lazy import lazy
from hardpoint.plugin.listings import ScenarioListing, Verdict
from hardpoint.plugin.request import Request


class BattleChrome(ContentGame[BattleChromeRules]):
    id = GAME_ID
    name = "BattleChrome"
    designers = "Michael Anderson"
    summary = "A card duel of giant armoured suits, on a line of Terrain."
    most_seats = MOST_PILOTS
    learning_scenario = "learn"
    settings = Settings
    catalogue = BattleChromeCatalogue
    setup = Setup
    setup_version = SETUP_VERSION
    rules = BattleChromeRules

    table = lazy(".scene.part:TABLE")
    bots = lazy(".veteran.part:BOTS")
    tools = lazy(".tools.part:TOOLS")

    def describe(self, unit: str) -> tuple[float, str]:
        design = catalogue().design(unit)
        systems = ", ".join(system.name for system in design.systems)
        return plain_number(price(design)), f"{design.frame.name}: {systems}"

    def prices(self, settings: Mapping[str, Any]) -> Mapping[str, float]:
        content, by_generation = catalogue(), limits_of(Settings.read(settings)).generation_prices
        return {
            key: plain_number(price(content.design(key), by_generation)) for key in content.usable_units()
        }

    def list_scenario(self, found: Found[ScenarioSpec]) -> ScenarioListing:
        listing = replace(super().list_scenario(found), free_for_all=found.spec.board == BRANCHES)
        if found.spec.opening:
            listing = replace(listing, players=len(found.spec.opening.pilots))
        return replace(listing, forces=None) if found.spec.junk_yard or found.spec.own_units() else listing

    def check(self, unit: Source, settings: Mapping[str, Any], allow_paths: bool = True) -> Verdict:
        limits = limits_of(Settings.read(settings))
        design = catalogue().design(unit, allow_paths)
        cost = plain_number(price(design, limits.generation_prices))
        return Verdict(design.name, cost, problems(design, limits))

    def arrange(self, request: Request) -> BattleChromeRules:
        return BattleChromeRules(arrange(request, catalogue()))

    def own_forces(self, request: Request) -> Sequence[Source] | None:
        return [unit.model_dump(mode="json") for unit in self.prepare(request).setup.units] or None
