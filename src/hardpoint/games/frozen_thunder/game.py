"""Frozen Thunder as a plug-in."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from os import PathLike, fspath
from typing import Any

from hardpoint.base.errors import InputError
from hardpoint.content.references import Found
from hardpoint.content.sources import Source
from hardpoint.games.frozen_thunder.content.catalogue import AUTO, GAME_ID, FrozenThunderCatalogue, catalogue
from hardpoint.games.frozen_thunder.content.checking import (
    force_listings,
    side_listing,
    verdict,
)
from hardpoint.games.frozen_thunder.content.scenario_specs import ScenarioSpec, Settings
from hardpoint.games.frozen_thunder.content.setup import SETUP_VERSION, Setup, arrange
from hardpoint.games.frozen_thunder.content.specs import UnitSpec
from hardpoint.games.frozen_thunder.play.model.scenario import MOST_SEATS
from hardpoint.games.frozen_thunder.rules import FrozenThunderRules
from hardpoint.plugin.content_game import ContentGame
from hardpoint.plugin.lazy import lazy
from hardpoint.plugin.listings import ScenarioListing, UnitListing, Verdict
from hardpoint.plugin.request import Request


class FrozenThunder(ContentGame[FrozenThunderRules]):
    id = GAME_ID
    name = "Frozen Thunder"
    designers = "Todd Zircher"
    summary = "Grav tanks joust under secret orders, and take damage cell by cell."
    most_seats = MOST_SEATS
    learning_scenario = "learn"
    settings = Settings
    catalogue = FrozenThunderCatalogue
    setup = Setup
    setup_version = SETUP_VERSION
    rules = FrozenThunderRules

    table = lazy(".scene.part:TABLE")
    bots = lazy(".veteran.part:BOTS")
    tools = lazy(".tools.part:TOOLS")

    def describe(self, unit: str) -> tuple[float, str]:
        found = catalogue().find_force(unit)
        if not isinstance(spec := found.spec, UnitSpec):
            return self.check(unit, {}).cost, spec.summary
        summary = spec.summary + (" A reconstruction." if spec.reconstruction else "")
        return catalogue().workshop.design(str(found.id)).cost, summary

    def forces(self) -> list[UnitListing]:
        return force_listings(catalogue())

    def list_scenario(self, found: Found[ScenarioSpec]) -> ScenarioListing:
        spec = found.spec
        return replace(
            super().list_scenario(found),
            players=len(spec.sides) if any(side.team is not None for side in spec.sides) else spec.players,
            forces=[catalogue().ids.id("faction", AUTO)] * len(spec.sides),
            free_for_all=len(spec.sides) > 2,
            settings={"budget": spec.budget, "players": spec.players, "turn_limit": spec.turn_limit},
            sides=[side_listing(side) for side in spec.sides],
        )

    def check(self, unit: Source, settings: Mapping[str, Any], allow_paths: bool = True) -> Verdict:
        return verdict(catalogue(), unit, Settings.read(settings).budget, allow_paths)

    def arrange(self, request: Request) -> FrozenThunderRules:
        content, named = catalogue(), request.scenario
        setup = arrange(request, content)
        try:
            rules = FrozenThunderRules(setup)
            rules.rehearse()
        except InputError as error:
            if isinstance(named, PathLike) or (
                isinstance(named, str) and not content.scenarios.id_for(named)
            ):
                raise type(error)(f"{fspath(named)}: {error}") from None
            raise
        return rules

    def own_forces(self, request: Request) -> Sequence[Source] | None:
        return [catalogue().ids.id("faction", AUTO)] * len(self.prepare(request).names)
