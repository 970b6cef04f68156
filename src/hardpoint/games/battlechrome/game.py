"""BattleChrome as a plug-in."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from hardpoint.base.json_types import Json
from hardpoint.base.models import validate
from hardpoint.content.sources import Source, plain_number
from hardpoint.engine.record_reader import check_version
from hardpoint.games.battlechrome.content.catalogue import GAME_ID, Catalogue, catalogue
from hardpoint.games.battlechrome.content.setup import SETUP_VERSION, Setup, arrange, limits_of, read_settings
from hardpoint.games.battlechrome.content.specs import Settings
from hardpoint.games.battlechrome.play.briefing import MOST_PILOTS
from hardpoint.games.battlechrome.play.legality import price, problems
from hardpoint.games.battlechrome.play.model.mission import BRANCHES
from hardpoint.games.battlechrome.rules import BattleChromeRules
from hardpoint.plugin.game import Game
from hardpoint.plugin.lazy import lazy
from hardpoint.plugin.listings import ScenarioListing, UnitListing, Verdict
from hardpoint.plugin.request import Request


class BattleChrome(Game[BattleChromeRules]):
    id = GAME_ID
    name = "BattleChrome"
    designers = "Michael Anderson"
    summary = "A card duel of giant armoured suits, on a line of Terrain."
    most_seats = MOST_PILOTS
    settings = Settings

    table = lazy(".scene.part:TABLE")
    bots = lazy(".veteran.part:BOTS")
    tools = lazy(".tools.part:TOOLS")

    def units(self) -> list[UnitListing]:
        content = catalogue()
        listings = []
        for key in content.usable_units():
            unit, design = content.units[key], content.design(key)
            summary = f"{design.frame.name}: {', '.join(system.name for system in design.systems)}"
            listings.append(
                UnitListing(key, unit.name, plain_number(price(design)), str(unit.source), summary)
            )
        return listings

    def prices(self, settings: Mapping[str, Any]) -> Mapping[str, float]:
        content, by_generation = catalogue(), limits_of(read_settings(settings)).generation_prices
        return {
            key: plain_number(price(content.design(key), by_generation)) for key in content.usable_units()
        }

    def scenarios(self) -> list[ScenarioListing]:
        return [
            ScenarioListing(
                id=key,
                name=spec.name,
                source=str(spec.source),
                summary=spec.summary,
                players=spec.players,
                forces=None if spec.junk_yard else spec.forces,
                free_for_all=spec.board == BRANCHES,
                settings={name: getattr(spec, name) for name in Settings.model_fields},
            )
            for key, spec in catalogue().scenarios.items()
        ]

    def left_out(self) -> list[str]:
        self.units()  # a design's parts are looked for only when it is listed
        return catalogue().reading.left_out

    def written_out(self, force: Source) -> Source:
        return catalogue().unit(force, allow_paths=False).model_dump(mode="json")

    def check(self, unit: Source, settings: Mapping[str, Any], allow_paths: bool = True) -> Verdict:
        limits = limits_of(read_settings(settings))
        design = catalogue().design(unit, allow_paths)
        return Verdict(
            design.name, plain_number(price(design, limits.generation_prices)), problems(design, limits)
        )

    def prepare(self, request: Request) -> BattleChromeRules:
        content = catalogue()
        if request.names_only(content.units, content.scenarios):
            return _stock_rules(request, content)
        return BattleChromeRules(arrange(request, content))

    def least_forces(self) -> Sequence[Source]:
        frames = sorted(catalogue().frames.values(), key=lambda frame: frame.cost)
        return [{"name": "Bare Frame", "frame": frame.name} for frame in frames if frame.source != "user"]

    def own_forces(self, request: Request) -> Sequence[Source] | None:
        return [unit.model_dump(mode="json") for unit in self.prepare(request).setup.units] or None

    def reopen(self, setup: Json) -> BattleChromeRules:
        check_version(setup.get("version"), SETUP_VERSION, "set-up")
        return BattleChromeRules(validate(Setup, setup, "damaged record: set-up"))


@lru_cache(maxsize=32)
def _stock_rules(request: Request, content: Catalogue) -> BattleChromeRules:
    """Rules are immutable, and a simulation asks for the same ones thousands of times."""
    return BattleChromeRules(arrange(request, content))
