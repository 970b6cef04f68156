"""Mobile Frame Zero as a plug-in."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from hardpoint.base.english import count
from hardpoint.base.json_types import Json
from hardpoint.base.models import validate
from hardpoint.content.sources import Source
from hardpoint.engine.record_reader import check_version
from hardpoint.games.frame_zero.content.catalogue import GAME_ID, Catalogue, catalogue, designs
from hardpoint.games.frame_zero.content.setup import (
    SETUP_VERSION,
    Setup,
    arrange,
    fielded,
    limits_of,
    read_settings,
)
from hardpoint.games.frame_zero.content.specs import CompanySpec, Settings
from hardpoint.games.frame_zero.play.model.terms import MOST_PLAYERS
from hardpoint.games.frame_zero.play.set_up.legality import problems
from hardpoint.games.frame_zero.rules import FrameZeroRules
from hardpoint.plugin.game import Game
from hardpoint.plugin.lazy import lazy
from hardpoint.plugin.listings import ScenarioListing, UnitListing, Verdict
from hardpoint.plugin.request import Request


class FrameZero(Game[FrameZeroRules]):
    id = GAME_ID
    name = "Mobile Frame Zero"
    designers = "D. Vincent Baker and Joshua A.C. Newman"
    summary = "Companies of little brick-built mechs fight for stations, with a ruler and a fistful of dice."
    most_seats = MOST_PLAYERS
    settings = Settings
    has_secrets = False
    allows_teams = False
    learning_scenario = "demo"

    table = lazy(".scene.part:TABLE")
    bots = lazy(".veteran.part:BOTS")
    tools = lazy(".tools.part:TOOLS")

    def units(self) -> list[UnitListing]:
        content, listings = catalogue(), []
        for key in content.usable_units():
            company = content.company(key)
            summary = f"{count(len(company.frames), 'frame')}: {', '.join(f.name for f in company.frames)}"
            listings.append(UnitListing(key, company.name, _cost(company), company.source or "user", summary))
        return listings

    def scenarios(self) -> list[ScenarioListing]:
        return [
            ScenarioListing(
                id=key,
                name=spec.name,
                source=str(spec.source),
                summary=spec.summary,
                players=spec.players,
                forces=None if spec.demo else (spec.forces * spec.players)[: spec.players],
                free_for_all=True,
                settings={name: getattr(spec, name) for name in Settings.model_fields},
            )
            for key, spec in catalogue().scenarios.items()
        ]

    def left_out(self) -> list[str]:
        self.units()  # a design's parts are looked for only when it is listed
        return catalogue().reading.left_out

    def written_out(self, force: Source) -> Source:
        return catalogue().company(force, allow_paths=False).model_dump(mode="json")

    def check(self, unit: Source, settings: Mapping[str, Any], allow_paths: bool = True) -> Verdict:
        """Unless a size is set, a company may be fit for either."""
        given = read_settings(settings)
        company = fielded(unit, given.rockets, catalogue(), allow_paths)
        limits = limits_of(given, any_size="size" not in given.model_fields_set)
        return Verdict(company.name, _cost(company), problems(designs(company), limits))

    def prepare(self, request: Request) -> FrameZeroRules:
        content = catalogue()
        no_file = "battlefield" not in {str(key).strip().casefold() for key in request.settings}
        if no_file and request.names_only(content.companies, content.scenarios):
            return _stock_rules(request, content)
        return FrameZeroRules(arrange(request, content))

    def own_forces(self, request: Request) -> Sequence[Source] | None:
        setup = self.prepare(request).setup
        return None if setup.scenario.demo else [one.model_dump(mode="json") for one in setup.companies]

    def reopen(self, setup: Json) -> FrameZeroRules:
        check_version(setup.get("version"), SETUP_VERSION, "set-up")
        return FrameZeroRules(validate(Setup, setup, "damaged record: set-up"))

    def named_settings(self) -> Mapping[str, Mapping[str, Any]]:
        return {"battlefield": catalogue().battlefields}


def _cost(company: CompanySpec) -> int:
    """Nothing is bought, but systems count in the bid."""
    return sum(len(frame.systems) for frame in company.frames)


@lru_cache(maxsize=32)
def _stock_rules(request: Request, content: Catalogue) -> FrameZeroRules:
    """Rules are immutable, and a simulation asks for the same ones thousands of times."""
    return FrameZeroRules(arrange(request, content))
