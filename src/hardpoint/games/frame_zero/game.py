"""Mobile Frame Zero as a plug-in."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from hardpoint.base.english import count
from hardpoint.content.references import Found
from hardpoint.content.sources import Source
from hardpoint.games.frame_zero.content.catalogue import GAME_ID, FrameZeroCatalogue, catalogue, designs
from hardpoint.games.frame_zero.content.setup import (
    SETUP_VERSION,
    Setup,
    arrange,
    fielded,
    limits_of,
    lone_problems,
)
from hardpoint.games.frame_zero.content.specs import CompanySpec, ScenarioSpec, Settings
from hardpoint.games.frame_zero.play.model.terms import MOST_PLAYERS
from hardpoint.games.frame_zero.play.set_up.legality import problems
from hardpoint.games.frame_zero.rules import FrameZeroRules
from hardpoint.plugin.content_game import ContentGame
from hardpoint.plugin.lazy import lazy
from hardpoint.plugin.listings import ScenarioListing, Verdict
from hardpoint.plugin.request import Request


class FrameZero(ContentGame[FrameZeroRules]):
    id = GAME_ID
    name = "Mobile Frame Zero"
    designers = "D. Vincent Baker and Joshua A.C. Newman"
    summary = "Companies of little brick-built mechs fight for stations, with a ruler and a fistful of dice."
    most_seats = MOST_PLAYERS
    settings = Settings
    has_secrets = False
    allows_teams = False
    learning_scenario = "learn"
    catalogue = FrameZeroCatalogue
    setup = Setup
    setup_version = SETUP_VERSION
    rules = FrameZeroRules

    table = lazy(".scene.part:TABLE")
    bots = lazy(".veteran.part:BOTS")
    tools = lazy(".tools.part:TOOLS")

    def describe(self, unit: str) -> tuple[float, str]:
        company = catalogue().company(unit)
        names = ", ".join(frame.name for frame in company.frames)
        return _cost(company), f"{count(len(company.frames), 'frame')}: {names}"

    def list_scenario(self, found: Found[ScenarioSpec]) -> ScenarioListing:
        listing, spec = super().list_scenario(found), found.spec
        players = len(spec.position.sides) if spec.position else spec.players
        own = listing.forces if spec.takes_forces else None
        forces = own and ([*own] * players)[:players]
        return replace(listing, players=players, forces=forces, free_for_all=True)

    def check(self, unit: Source, settings: Mapping[str, Any], allow_paths: bool = True) -> Verdict:
        """Unless a size is set, a company may be fit for either."""
        given = Settings.read(settings)
        company = fielded(unit, given.rockets, catalogue(), allow_paths)
        if company.lone:
            return Verdict(company.name, _cost(company), lone_problems(company.frames))
        limits = limits_of(given, any_size="size" not in given.model_fields_set)
        return Verdict(company.name, _cost(company), problems(designs(company), limits))

    def arrange(self, request: Request) -> FrameZeroRules:
        return FrameZeroRules(arrange(request, catalogue()))

    def own_forces(self, request: Request) -> Sequence[Source] | None:
        setup = self.prepare(request).setup
        companies = [one.model_dump(mode="json") for one in setup.companies]
        return companies if setup.scenario.takes_forces else None


def _cost(company: CompanySpec) -> int:
    """Nothing is bought, but systems count in the bid."""
    return sum(len(frame.systems) for frame in company.frames)
