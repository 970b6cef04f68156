"""BattleChrome as a plug-in. The drawing and the odds are imported only when they are wanted."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from hardpoint.engine.actions import Action, Json
from hardpoint.engine.judge import Judge
from hardpoint.engine.models import validate
from hardpoint.engine.record_reader import check_version
from hardpoint.engine.rules import Rules
from hardpoint.games.battlechrome.blows import blows
from hardpoint.games.battlechrome.content.catalogue import GAME_ID, Catalogue, catalogue
from hardpoint.games.battlechrome.content.setup import SETUP_VERSION, Setup, arrange, limits_of, read_settings
from hardpoint.games.battlechrome.content.specs import Settings
from hardpoint.games.battlechrome.play.briefing import MOST_PILOTS
from hardpoint.games.battlechrome.play.legality import price, problems
from hardpoint.games.battlechrome.play.mission import BRANCHES
from hardpoint.games.battlechrome.play.view import View
from hardpoint.games.battlechrome.rules import MissionRules
from hardpoint.games.battlechrome.veteran.choice import choose
from hardpoint.plugin.content import plain_number
from hardpoint.plugin.game import Blow, Game, Request, ScenarioListing, Source, UnitListing, Verdict
from hardpoint.plugin.senses import Senses

if TYPE_CHECKING:
    from hardpoint.plugin.design_space import DesignSpace
    from hardpoint.plugin.odds import Odds
    from hardpoint.plugin.printer import Printer
    from hardpoint.plugin.workshop.designer import Designer
    from hardpoint.scene.effects import Effect
    from hardpoint.scene.model import Preview, Scene


class BattleChrome(Game[View]):
    id = GAME_ID
    name = "BattleChrome"
    designers = "Michael Anderson"
    summary = "A card duel of giant armoured suits, on a line of Terrain."
    most_seats = MOST_PILOTS
    settings = Settings
    round_event = "turn"
    damage_unit = "points of Damage or Web that got past the defences"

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

    def prepare(self, request: Request) -> MissionRules:
        content = catalogue()
        if request.names_only(content.units, content.scenarios):
            return _stock_rules(request, content)
        return MissionRules(arrange(request, content))

    def least_forces(self) -> Sequence[Source]:
        frames = sorted(catalogue().frames.values(), key=lambda frame: frame.cost)
        return [{"name": "Bare Frame", "frame": frame.name} for frame in frames if frame.source != "user"]

    def own_forces(self, request: Request) -> Sequence[Source] | None:
        return [unit.model_dump(mode="json") for unit in self.prepare(request).setup.units] or None

    def reopen(self, setup: Json) -> MissionRules:
        check_version(setup.get("version"), SETUP_VERSION, "set-up")
        return MissionRules(validate(Setup, setup, "damaged record: set-up"))

    veteran = staticmethod(choose)

    def judge(self) -> Judge[Any]:
        from hardpoint.games.battlechrome.veteran.judge import MissionJudge

        return MissionJudge()

    def senses(self, rules: Rules[Any, View]) -> Senses[View]:
        from hardpoint.games.battlechrome.senses import MissionSenses

        assert isinstance(rules, MissionRules)
        return MissionSenses(rules.mission)

    def odds_command(self) -> Callable[..., Odds]:
        from hardpoint.games.battlechrome.odds import odds_command

        return odds_command

    def blows(self, rules: Rules[Any, View], events: Sequence[Json]) -> Iterable[Blow]:
        return blows(events)

    def design_space(self, rules: Rules[Any, View], budget: float | None) -> DesignSpace:
        from hardpoint.games.battlechrome.design_space import Frames

        assert isinstance(rules, MissionRules)
        return Frames(catalogue(), limits_of(rules.setup.scenario), budget)

    def designer(self) -> Designer:
        from hardpoint.games.battlechrome.designer import FrameDesigner

        return FrameDesigner()

    def printer(self) -> Printer:
        from hardpoint.games.battlechrome.sheets.printer import CardPrinter

        return CardPrinter()

    def scene(self, view: View, options: list[Action]) -> Scene:
        from hardpoint.games.battlechrome.scene.table import scene

        return scene(view, options)

    def preview(self, view: View, action: Action) -> Preview:
        from hardpoint.games.battlechrome.scene.previews import preview

        return preview(view, action)

    def effects(self, view: View, event: Json) -> list[Effect]:
        from hardpoint.games.battlechrome.scene.effects import effects

        return effects(view, event)

    def portrait(self, unit: Source, team: int) -> str:
        from hardpoint.games.battlechrome.scene.posters import portrait

        return portrait(catalogue().design(unit, allow_paths=False), team)

    def cover(self) -> str:
        from hardpoint.games.battlechrome.scene.posters import cover

        return cover()

    def primer(self) -> list[tuple[str, str]]:
        from hardpoint.games.battlechrome.words.primer import PRIMER

        return PRIMER


@lru_cache(maxsize=32)
def _stock_rules(request: Request, content: Catalogue) -> MissionRules:
    """Rules are immutable, and a simulation asks for the same ones thousands of times."""
    return MissionRules(arrange(request, content))
