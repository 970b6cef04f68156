"""Mobile Frame Zero as a plug-in. The drawing and the odds are imported only when they are wanted."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from hardpoint.engine.actions import Action, Json
from hardpoint.engine.dice import Dice
from hardpoint.engine.judge import Judge
from hardpoint.engine.models import validate
from hardpoint.engine.record_reader import check_version
from hardpoint.engine.rules import Rules
from hardpoint.games.frame_zero.blows import blows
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
from hardpoint.games.frame_zero.play.legality import problems
from hardpoint.games.frame_zero.play.terms import MOST_PLAYERS
from hardpoint.games.frame_zero.play.view import View
from hardpoint.games.frame_zero.rules import FrameZeroRules
from hardpoint.games.frame_zero.veteran.choice import choose
from hardpoint.games.frame_zero.veteran.judge import CompanyJudge
from hardpoint.plugin.game import Blow, Game, Request, ScenarioListing, Source, UnitListing, Verdict
from hardpoint.plugin.senses import Senses
from hardpoint.plugin.words import count

if TYPE_CHECKING:
    from hardpoint.plugin.design_space import DesignSpace
    from hardpoint.plugin.odds import Odds
    from hardpoint.plugin.printer import Printer
    from hardpoint.plugin.tracker import Tracker
    from hardpoint.plugin.workshop.designer import Designer
    from hardpoint.scene.effects import Effect
    from hardpoint.scene.model import Preview, Scene


class FrameZero(Game[View]):
    id = GAME_ID
    name = "Mobile Frame Zero"
    designers = "D. Vincent Baker and Joshua A.C. Newman"
    summary = "Companies of little brick-built mechs fight for stations, with a ruler and a fistful of dice."
    most_seats = MOST_PLAYERS
    settings = Settings
    round_event = "round"
    damage_unit = "systems and white dice that frames lost"
    has_secrets = False
    standing_orders = ()
    allows_teams = False
    learning_scenario = "demo"
    simulation_settings = {"ties": "lot"}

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

    def veteran(self, view: View, options: list[Action], dice: Dice) -> Action:
        return choose(view, options, dice)

    def judge(self) -> Judge[Any]:
        return CompanyJudge()

    def senses(self, rules: Rules[Any, View]) -> Senses[View]:
        from hardpoint.games.frame_zero.senses import CompanySenses

        assert isinstance(rules, FrameZeroRules)
        return CompanySenses(rules.terms)

    def odds_command(self) -> Callable[..., Odds]:
        from hardpoint.games.frame_zero.odds import odds_command

        return odds_command

    def commands(self) -> dict[str, Callable[..., None]]:
        from hardpoint.games.frame_zero.bid_command import bid

        return {"bid": bid}

    def blows(self, rules: Rules[Any, View], events: Sequence[Json]) -> Iterable[Blow]:
        return blows(events)

    def design_space(self, rules: Rules[Any, View], budget: float | None) -> DesignSpace:
        from hardpoint.games.frame_zero.design_space import Companies

        assert isinstance(rules, FrameZeroRules)
        return Companies(catalogue(), limits_of(rules.setup.scenario), budget)

    def tracker(self) -> Tracker:
        from hardpoint.games.frame_zero.ledger import CompanyTracker

        return CompanyTracker(self)

    def designer(self) -> Designer:
        from hardpoint.games.frame_zero.designer import CompanyDesigner

        return CompanyDesigner()

    def printer(self) -> Printer:
        from hardpoint.games.frame_zero.sheets.printer import CompanyPrinter

        return CompanyPrinter()

    def scene(self, view: View, options: list[Action]) -> Scene:
        from hardpoint.games.frame_zero.scene.table import scene

        return scene(view, options)

    def preview(self, view: View, action: Action) -> Preview:
        from hardpoint.games.frame_zero.scene.previews import preview

        return preview(view, action)

    def draft(self, view: View, pointer: str, points: Sequence[tuple[float, float]]) -> Json:
        from hardpoint.games.frame_zero.scene.pointers import draft

        return draft(view, pointer, points)

    def inspect(self, view: View, piece: str) -> Preview | None:
        from hardpoint.games.frame_zero.scene.previews import inspect

        return inspect(view, piece)

    def effects(self, view: View, event: Json) -> list[Effect]:
        from hardpoint.games.frame_zero.scene.effects import effects

        return effects(view, event)

    def portrait(self, unit: Source, team: int) -> str:
        from hardpoint.games.frame_zero.scene.posters import portrait

        return portrait(designs(catalogue().company(unit, allow_paths=False)), team)

    def cover(self) -> str:
        from hardpoint.games.frame_zero.scene.posters import cover

        return cover()

    def named_settings(self) -> Mapping[str, Mapping[str, Any]]:
        return {"battlefield": catalogue().battlefields}

    def primer(self) -> list[tuple[str, str]]:
        from hardpoint.games.frame_zero.words.lessons import PRIMER

        return PRIMER


def _cost(company: CompanySpec) -> int:
    """Nothing is bought, but systems count in the bid."""
    return sum(len(frame.systems) for frame in company.frames)


@lru_cache(maxsize=32)
def _stock_rules(request: Request, content: Catalogue) -> FrameZeroRules:
    """Rules are immutable, and a simulation asks for the same ones thousands of times."""
    return FrameZeroRules(arrange(request, content))
