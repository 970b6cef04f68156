"""Fire and Steel as a plug-in. The drawing and the odds are imported only when they are wanted."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from hardpoint.engine.actions import Action, Json
from hardpoint.engine.dice import Dice
from hardpoint.engine.judge import Judge
from hardpoint.engine.models import validate
from hardpoint.engine.record_reader import check_version
from hardpoint.engine.rules import Rules
from hardpoint.games.fire_and_steel.blows import blows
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
from hardpoint.games.fire_and_steel.play.view import View
from hardpoint.games.fire_and_steel.rules import ScenarioRules
from hardpoint.games.fire_and_steel.veteran.choice import choose, first_chance
from hardpoint.games.fire_and_steel.veteran.judge import ScenarioJudge
from hardpoint.games.fire_and_steel.words.describe import counter_summary
from hardpoint.games.fire_and_steel.words.primer import PRIMER
from hardpoint.plugin.game import (
    Blow,
    Game,
    Request,
    ScenarioListing,
    SideListing,
    Source,
    StandingOrder,
    UnitListing,
    Verdict,
)
from hardpoint.plugin.senses import Senses
from hardpoint.plugin.trained import networks_of

if TYPE_CHECKING:
    from hardpoint.plugin.odds import Odds
    from hardpoint.plugin.printer import Printer
    from hardpoint.plugin.workshop.designer import Designer
    from hardpoint.scene.effects import Effect
    from hardpoint.scene.model import Preview, Scene

ALWAYS_FIRE = "fire"


class FireAndSteel(Game[View]):
    id = GAME_ID
    name = "BattleChrome: Fire and Steel"
    designers = "Jon Compton"
    summary = "BattleFrames, tanks, infantry and aircraft fight it out with counters on a hex map."
    most_seats = SEATS
    settings = Settings
    round_event = "turn"
    damage_unit = "points of damage that got through Armor"
    has_secrets = False
    standing_orders = (
        StandingOrder("answer", "Opportunity fire: ask"),
        StandingOrder(ALWAYS_FIRE, "Opportunity fire: always"),
        StandingOrder("never", "Opportunity fire: never"),
    )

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

    def prepare(self, request: Request) -> ScenarioRules:
        content = catalogue()
        stock_map = request.settings.keys() <= {"turns"}  # a map setting may be a file, which can change
        if stock_map and request.names_only(content.ids, content.scenarios):
            return _stock_rules(request, content)
        return ScenarioRules(*arrange(request, content))

    def own_forces(self, request: Request) -> Sequence[Source] | None:
        return [_written_out(force) for force in scenario_forces(request, catalogue())]

    def reopen(self, setup: Json) -> ScenarioRules:
        check_version(setup.get("version"), SETUP_VERSION, "set-up")
        where = "damaged record: set-up"
        return ScenarioRules(validate(Setup, setup, where), where)

    def veteran(self, view: View, options: list[Action], dice: Dice) -> Action:
        return choose(view, options)

    def judge(self) -> Judge[Any]:
        return ScenarioJudge(networks_of(f"{__package__}.veteran"), iterations=24, most_rivals=3, margin=2.0)

    def senses(self, rules: Rules[Any, View]) -> Senses[View]:
        from hardpoint.games.fire_and_steel.senses import ScenarioSenses

        assert isinstance(rules, ScenarioRules)
        return ScenarioSenses(rules.scenario)

    def under_order(self, order: str, view: View, options: list[Action]) -> Action | None:
        return first_chance(view, options) if order == ALWAYS_FIRE else None

    def odds_command(self) -> Callable[..., Odds]:
        from hardpoint.games.fire_and_steel.odds import odds_command

        return odds_command

    def blows(self, rules: Rules[Any, View], events: Sequence[Json]) -> Iterable[Blow]:
        return blows(events)

    def designer(self) -> Designer:
        from hardpoint.games.fire_and_steel.designer.forces import ForceDesigner

        return ForceDesigner()

    def printer(self) -> Printer:
        from hardpoint.games.fire_and_steel.sheets.printer import CounterPrinter

        return CounterPrinter()

    def scene(self, view: View, options: list[Action]) -> Scene:
        from hardpoint.games.fire_and_steel.scene.table import scene

        return scene(view, options)

    def preview(self, view: View, action: Action) -> Preview:
        from hardpoint.games.fire_and_steel.scene.previews import preview

        return preview(view, action)

    def draft(self, view: View, pointer: str, points: Sequence[tuple[float, float]]) -> Json:
        from hardpoint.games.fire_and_steel.scene.pointing import draft

        return draft(view, pointer, points)

    def inspect(self, view: View, piece: str) -> Preview | None:
        from hardpoint.games.fire_and_steel.scene.previews import inspect

        return inspect(view, piece)

    def effects(self, view: View, event: Json) -> list[Effect]:
        from hardpoint.games.fire_and_steel.scene.effects import effects

        return effects(view, event)

    def portrait(self, unit: Source, team: int) -> str:
        from hardpoint.games.fire_and_steel.scene.posters import portrait

        return portrait(
            [make_counter(spec) for spec in catalogue().force(unit, caller(False)).counters], team
        )

    def cover(self) -> str:
        from hardpoint.games.fire_and_steel.scene.posters import cover

        return cover()

    def named_settings(self) -> Mapping[str, Mapping[str, Any]]:
        return {"map": catalogue().maps}

    def primer(self) -> list[tuple[str, str]]:
        return PRIMER


def _written_out(force: Force) -> Json:
    return {"name": force.name, "units": [counter.model_dump(mode="json") for counter in force.counters]}


@lru_cache(maxsize=32)
def _stock_rules(request: Request, content: Catalogue) -> ScenarioRules:
    """Rules are immutable, and a simulation asks for the same ones thousands of times."""
    return ScenarioRules(*arrange(request, content))
