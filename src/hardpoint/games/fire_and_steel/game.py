"""Fire and Steel as a plug-in."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from hardpoint.base.json_types import Json
from hardpoint.base.models import validate
from hardpoint.content.sources import Source
from hardpoint.engine.record_reader import check_version
from hardpoint.games.fire_and_steel.content.catalogue import Catalogue, Force, caller, catalogue
from hardpoint.games.fire_and_steel.content.making import force_problems, make_counter
from hardpoint.games.fire_and_steel.content.maps import GAME_ID
from hardpoint.games.fire_and_steel.content.setup import (
    SEATS,
    SETUP_VERSION,
    Setup,
    arrange,
    read_settings,
    scenario_forces,
)
from hardpoint.games.fire_and_steel.content.specs import Settings
from hardpoint.games.fire_and_steel.rules import FireAndSteelRules
from hardpoint.games.fire_and_steel.words.describe import counter_summary
from hardpoint.plugin.game import Game
from hardpoint.plugin.lazy import lazy
from hardpoint.plugin.listings import ScenarioListing, SideListing, UnitListing, Verdict
from hardpoint.plugin.request import Request


class FireAndSteel(Game[FireAndSteelRules]):
    id = GAME_ID
    name = "BattleChrome: Fire and Steel"
    designers = "Jon Compton"
    summary = "BattleFrames, tanks, infantry and aircraft fight it out with counters on a hex map."
    most_seats = SEATS
    settings = Settings
    has_secrets = False

    table = lazy(".scene.part:TABLE")
    bots = lazy(".veteran.part:BOTS")
    tools = lazy(".tools.part:TOOLS")

    def units(self) -> list[UnitListing]:
        """The forces, then the counters, any one of which can also be fielded alone."""
        content = catalogue()
        listings = []
        for key in content.usable_forces():
            id = content.ids.id("force", key)
            found, force = content.forces[key], content.force(id, caller(False))
            numbers = Counter(counter.name for counter in force.counters)
            roll = ", ".join(
                name if number == 1 else f"{number} × {name}" for name, number in numbers.items()
            )
            listings.append(UnitListing(id, force.name, force.cost, str(found.spec.source), f"Force: {roll}"))
        for key, counter in content.counters.items():
            spec = counter.spec
            summary = f"{f'{spec.nation}: ' if spec.nation else ''}{counter_summary(make_counter(spec))}"
            listings.append(
                UnitListing(content.ids.id("counter", key), spec.name, spec.cost, str(spec.source), summary)
            )
        return listings

    def scenarios(self) -> list[ScenarioListing]:
        content = catalogue()
        listings = []
        for key, found in content.scenarios.items():
            spec = found.spec
            forces = [content.force_id(side.force, found.home) for side in spec.sides]
            named = [force for force in forces if isinstance(force, str)]
            stock = len(named) == SEATS and all(force in content.ids for force in named)
            settings = {"turns": spec.turns, "map": None}
            listings.append(
                ScenarioListing(
                    key,
                    spec.name,
                    str(spec.source),
                    spec.summary,
                    SEATS,
                    named if stock else None,
                    False,
                    settings,
                    [SideListing(side.name) for side in spec.sides],
                )
            )
        return listings

    def left_out(self) -> list[str]:
        self.units()  # a design's parts are looked for only when it is listed
        return catalogue().reading.left_out

    def written_out(self, force: Source) -> Source:
        return _written_out(catalogue().force(force, caller(False)))

    def check(self, unit: Source, settings: Mapping[str, Any], allow_paths: bool = True) -> Verdict:
        read_settings(settings)
        force = catalogue().force(unit, caller(allow_paths))
        return Verdict(force.name, force.cost, force_problems(force.counters))

    def prepare(self, request: Request) -> FireAndSteelRules:
        content = catalogue()
        stock_map = request.settings.keys() <= {"turns"}  # a map setting may be a file, which can change
        if stock_map and request.names_only(content.ids, content.scenarios):
            return _stock_rules(request, content)
        return FireAndSteelRules(*arrange(request, content))

    def own_forces(self, request: Request) -> Sequence[Source] | None:
        return [_written_out(force) for force in scenario_forces(request, catalogue())]

    def reopen(self, setup: Json) -> FireAndSteelRules:
        check_version(setup.get("version"), SETUP_VERSION, "set-up")
        where = "damaged record: set-up"
        return FireAndSteelRules(validate(Setup, setup, where), where)

    def named_settings(self) -> Mapping[str, Mapping[str, Any]]:
        return {"map": catalogue().maps}


def _written_out(force: Force) -> Json:
    return {"name": force.name, "units": [counter.model_dump(mode="json") for counter in force.counters]}


@lru_cache(maxsize=32)
def _stock_rules(request: Request, content: Catalogue) -> FireAndSteelRules:
    """Rules are immutable, and a simulation asks for the same ones thousands of times."""
    return FireAndSteelRules(*arrange(request, content))
