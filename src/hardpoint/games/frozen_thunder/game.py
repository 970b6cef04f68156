"""Frozen Thunder as a plug-in."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from os import PathLike, fspath
from typing import Any

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.base.models import validate
from hardpoint.content.sources import Source, stock_id
from hardpoint.engine.record_reader import check_version
from hardpoint.games.frozen_thunder.content.catalogue import AUTO, GAME_ID, Catalogue, catalogue
from hardpoint.games.frozen_thunder.content.checking import (
    force_listings,
    side_listing,
    verdict,
    written_out,
)
from hardpoint.games.frozen_thunder.content.scenario_specs import Settings
from hardpoint.games.frozen_thunder.content.setup import SETUP_VERSION, Setup, arrange, read_settings
from hardpoint.games.frozen_thunder.play.model.scenario import MOST_SEATS
from hardpoint.games.frozen_thunder.rules import FrozenThunderRules
from hardpoint.plugin.game import Game
from hardpoint.plugin.lazy import lazy
from hardpoint.plugin.listings import ScenarioListing, UnitListing, Verdict
from hardpoint.plugin.request import Request


class FrozenThunder(Game[FrozenThunderRules]):
    id = GAME_ID
    name = "Frozen Thunder"
    designers = "Todd Zircher"
    summary = "Grav tanks joust under secret orders, and take damage cell by cell."
    most_seats = MOST_SEATS
    settings = Settings

    table = lazy(".scene.part:TABLE")
    bots = lazy(".veteran.part:BOTS")
    tools = lazy(".tools.part:TOOLS")

    def units(self) -> list[UnitListing]:
        """The designs, then the user's forces."""
        content = catalogue()
        designs = [
            UnitListing(
                content.ids.id("unit", key),
                spec.name,
                content.workshop.design(key).cost,
                str(spec.source),
                spec.summary + (" A reconstruction." if spec.reconstruction else ""),
            )
            for key, spec in content.units.items()
        ]
        forces = []
        for key in content.forces.usable(lambda key: self.check(content.ids.id("force", key), {})):
            id, spec = content.ids.id("force", key), content.forces[key]
            found = self.check(id, {})
            forces.append(UnitListing(id, found.name, found.cost, str(spec.source), spec.summary))
        return designs + forces

    def forces(self) -> list[UnitListing]:
        return force_listings(catalogue())

    def scenarios(self) -> list[ScenarioListing]:
        return [
            ScenarioListing(
                id=key,
                name=spec.name,
                source=str(spec.source),
                summary=spec.summary,
                players=len(spec.sides)
                if any(side.team is not None for side in spec.sides)
                else spec.players,
                forces=[catalogue().ids.id("faction", AUTO)] * len(spec.sides),
                free_for_all=len(spec.sides) > 2,
                settings={"budget": spec.budget, "players": spec.players, "turn_limit": spec.turn_limit},
                sides=[side_listing(side) for side in spec.sides],
            )
            for key, spec in catalogue().scenarios.items()
        ]

    def left_out(self) -> list[str]:
        self.units()  # a design's parts are looked for only when it is listed
        return catalogue().reading.left_out

    def written_out(self, force: Source) -> Source:
        return written_out(catalogue(), force)

    def check(self, unit: Source, settings: Mapping[str, Any], allow_paths: bool = True) -> Verdict:
        return verdict(catalogue(), unit, read_settings(settings).budget, allow_paths)

    def prepare(self, request: Request) -> FrozenThunderRules:
        content = catalogue()
        stock_map = request.settings.get("map") is None
        # A force's file may name others by their paths, and those can change unnoticed.
        no_file = not any(content.ids.key("force", force) for force in request.forces or ())
        if stock_map and no_file and request.names_only(content.ids, content.scenarios):
            return _stock_rules(request, content)
        return _rules(request, content)

    def own_forces(self, request: Request) -> Sequence[Source] | None:
        return [catalogue().ids.id("faction", AUTO)] * len(self.prepare(request).names)

    def reopen(self, setup: Json) -> FrozenThunderRules:
        check_version(setup.get("version"), SETUP_VERSION, "set-up")
        return FrozenThunderRules(validate(Setup, setup, "damaged record: set-up"))

    def named_settings(self) -> Mapping[str, Mapping[str, Any]]:
        return {"map": catalogue().maps}


def _rules(request: Request, content: Catalogue) -> FrozenThunderRules:
    setup = arrange(request, content)
    try:
        rules = FrozenThunderRules(setup)
        rules.rehearse()
    except InputError as error:
        if isinstance(request.scenario, str | PathLike) and not stock_id(request.scenario, content.scenarios):
            raise type(error)(f"{fspath(request.scenario)}: {error}") from None
        raise
    return rules


_stock_rules = lru_cache(maxsize=32)(_rules)  # a simulation asks for the same ones thousands of times
