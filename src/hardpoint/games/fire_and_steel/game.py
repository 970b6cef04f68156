"""Fire and Steel as a plug-in."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from hardpoint.content.references import Found
from hardpoint.content.sources import Source
from hardpoint.games.fire_and_steel.content.catalogue import FireAndSteelCatalogue, catalogue
from hardpoint.games.fire_and_steel.content.making import force_problems, make_counter
from hardpoint.games.fire_and_steel.content.maps import GAME_ID
from hardpoint.games.fire_and_steel.content.setup import SEATS, SETUP_VERSION, Setup, arrange
from hardpoint.games.fire_and_steel.content.specs import CounterSpec, ScenarioSpec, Settings
from hardpoint.games.fire_and_steel.rules import FireAndSteelRules
from hardpoint.games.fire_and_steel.words.describe import counter_summary
from hardpoint.plugin.content_game import STORED_SETUP, ContentGame
from hardpoint.plugin.lazy import lazy
from hardpoint.plugin.listings import ScenarioListing, SideListing, Verdict
from hardpoint.plugin.request import Request


class FireAndSteel(ContentGame[FireAndSteelRules]):
    id = GAME_ID
    name = "BattleChrome: Fire and Steel"
    designers = "Jon Compton"
    summary = "BattleFrames, tanks, infantry and aircraft fight it out with counters on a hex map."
    most_seats = SEATS
    settings = Settings
    has_secrets = False
    learning_scenario = "learn"
    catalogue = FireAndSteelCatalogue
    setup = Setup
    setup_version = SETUP_VERSION
    rules = staticmethod(partial(FireAndSteelRules, where=STORED_SETUP))

    table = lazy(".scene.part:TABLE")
    bots = lazy(".veteran.part:BOTS")
    tools = lazy(".tools.part:TOOLS")

    def describe(self, unit: str) -> tuple[float, str]:
        """Any one counter can also be fielded alone."""
        spec, force = catalogue().find_force(unit).spec, catalogue().force(unit)
        if isinstance(spec, CounterSpec):
            nation = f"{spec.nation}: " if spec.nation else ""
            return spec.cost, nation + counter_summary(make_counter(spec))
        numbers = Counter(counter.name for counter in force.counters)
        roll = ", ".join(name if number == 1 else f"{number} × {name}" for name, number in numbers.items())
        return force.cost, f"Force: {roll}"

    def list_scenario(self, found: Found[ScenarioSpec]) -> ScenarioListing:
        return replace(
            super().list_scenario(found),
            forces=self.listed_ids(catalogue().forces_named(found)),
            settings={"turns": found.spec.turns, "map": None},
            sides=[SideListing(side.name) for side in found.spec.sides],
        )

    def check(self, unit: Source, settings: Mapping[str, Any], allow_paths: bool = True) -> Verdict:
        Settings.read(settings)
        force = catalogue().force(unit, allow_paths)
        return Verdict(force.name, force.cost, force_problems(force.counters))

    def arrange(self, request: Request) -> FireAndSteelRules:
        return FireAndSteelRules(*arrange(request, catalogue()))

    def own_forces(self, request: Request) -> Sequence[Source] | None:
        content = catalogue()
        scenario = content.find_scenario(content.scenarios, request.scenario, request.allow_paths)
        return [content.force(force).written_out() for force in content.forces_named(scenario)]
