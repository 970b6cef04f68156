"""Car combat as a plug-in. The drawing and the odds are imported only when they are wanted."""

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
from hardpoint.games.car_combat.blows import blows
from hardpoint.games.car_combat.content.catalogue import GAME_ID, Catalogue, catalogue
from hardpoint.games.car_combat.content.setup import SETUP_VERSION, Setup, arrange, make_design, read_settings
from hardpoint.games.car_combat.content.specs import MOST_PLAYERS, Settings
from hardpoint.games.car_combat.play.view import View
from hardpoint.games.car_combat.rules import RoadRules
from hardpoint.games.car_combat.veteran.choice import choose
from hardpoint.games.car_combat.veteran.judge import RoadJudge
from hardpoint.plugin.game import Blow, Game, Request, ScenarioListing, Source, UnitListing, Verdict
from hardpoint.plugin.senses import Senses
from hardpoint.plugin.trained import networks_of

if TYPE_CHECKING:
    from hardpoint.plugin.odds import Odds
    from hardpoint.plugin.printer import Printer
    from hardpoint.plugin.tracker import Tracker
    from hardpoint.plugin.workshop.designer import Designer
    from hardpoint.scene.effects import Effect
    from hardpoint.scene.model import Preview, Scene


class CarCombat(Game[View]):
    id = GAME_ID
    name = "Car Combat"
    designers = "Damage decks by an unknown author; driving rules by Hardpoint"
    summary = "Armed cars on a measured table, where every hit turns over a card."
    most_seats = MOST_PLAYERS
    settings = Settings
    round_event = "turn"
    damage_unit = "points of damage, each of which draws a card"
    has_secrets = False
    standing_orders = ()

    def units(self) -> list[UnitListing]:
        content = catalogue()
        listings = []
        for key in content.usable_units():
            unit, plan = content.units[key], content.blueprint(key)
            layout = plan.layout()
            weapons = ", ".join(part.name for part in layout.guns + layout.dispensers) or "unarmed"
            summary = f"{plan.chassis.name}: {weapons}. {unit.note}".strip()
            listings.append(UnitListing(key, unit.name, plan.cost(), str(unit.source), summary))
        return listings

    def scenarios(self) -> list[ScenarioListing]:
        content = catalogue()
        return [
            ScenarioListing(
                id=key,
                name=spec.name,
                source=str(spec.source),
                summary=spec.summary,
                players=spec.players,
                forces=spec.forces or list(content.units)[:1],
                free_for_all=spec.free_for_all,
                settings={name: getattr(spec, name) for name in Settings.model_fields},
            )
            for key, spec in content.scenarios.items()
        ]

    def left_out(self) -> list[str]:
        self.units()  # a design's parts are looked for only when it is listed
        return catalogue().reading.left_out

    def written_out(self, force: Source) -> Source:
        return catalogue().blueprint(force, allow_paths=False).unit.model_dump(mode="json")

    def check(self, unit: Source, settings: Mapping[str, Any], allow_paths: bool = True) -> Verdict:
        budget = read_settings(settings).budget
        plan = catalogue().blueprint(unit, allow_paths)
        return Verdict(plan.unit.name, plan.cost(), plan.problems(budget))

    def prepare(self, request: Request) -> RoadRules:
        content = catalogue()
        if request.names_only(content.units, content.scenarios):
            return _stock_rules(request, content)
        return RoadRules(arrange(request, content))

    def least_forces(self) -> Sequence[Source]:
        kinds = sorted(catalogue().chassis.values(), key=lambda chassis: chassis.cost)
        return [{"name": "Bare chassis", "chassis": chassis.name, "center": ["Driver"]} for chassis in kinds]

    def own_forces(self, request: Request) -> Sequence[Source] | None:
        return [unit.model_dump(mode="json") for unit in self.prepare(request).setup.units]

    def reopen(self, setup: Json) -> RoadRules:
        check_version(setup.get("version"), SETUP_VERSION, "set-up")
        return RoadRules(validate(Setup, setup, "damaged record: set-up"))

    def veteran(self, view: View, options: list[Action], dice: Dice) -> Action:
        return choose(view, options, dice)

    def judge(self) -> Judge[Any]:
        return RoadJudge(networks_of(f"{__package__}.veteran"), iterations=48, most_rivals=5, margin=2.0)

    def senses(self, rules: Rules[Any, View]) -> Senses[View]:
        from hardpoint.games.car_combat.senses import RoadSenses

        assert isinstance(rules, RoadRules)
        return RoadSenses(rules.mission)

    def odds_command(self) -> Callable[..., Odds]:
        from hardpoint.games.car_combat.odds import odds_command

        return odds_command

    def tracker(self) -> Tracker:
        from hardpoint.games.car_combat.ledger import DeckTracker

        return DeckTracker()

    def designer(self) -> Designer:
        from hardpoint.games.car_combat.designer import CarDesigner

        return CarDesigner()

    def blows(self, rules: Rules[Any, View], events: Sequence[Json]) -> Iterable[Blow]:
        return blows(events)

    def printer(self) -> Printer:
        from hardpoint.games.car_combat.sheets.printer import DeckPrinter

        return DeckPrinter()

    def scene(self, view: View, options: list[Action]) -> Scene:
        from hardpoint.games.car_combat.scene.table import scene

        return scene(view, options)

    def preview(self, view: View, action: Action) -> Preview:
        from hardpoint.games.car_combat.scene.previews import preview

        return preview(view, action)

    def draft(self, view: View, pointer: str, points: Sequence[tuple[float, float]]) -> Json:
        from hardpoint.games.car_combat.scene.table import draft

        return draft(view, points[-1])

    def inspect(self, view: View, piece: str) -> Preview | None:
        from hardpoint.games.car_combat.scene.previews import inspect

        return inspect(view, piece)

    def effects(self, view: View, event: Json) -> list[Effect]:
        from hardpoint.games.car_combat.scene.effects import effects

        return effects(event)

    def portrait(self, unit: Source, team: int) -> str:
        from hardpoint.games.car_combat.scene.posters import portrait

        return portrait(make_design(catalogue().blueprint(unit, allow_paths=False)), team)

    def cover(self) -> str:
        from hardpoint.games.car_combat.scene.posters import cover

        return cover()

    def primer(self) -> list[tuple[str, str]]:
        from hardpoint.games.car_combat.words.primer import PRIMER

        return PRIMER


@lru_cache(maxsize=32)
def _stock_rules(request: Request, content: Catalogue) -> RoadRules:
    """Rules are immutable, and a simulation asks for the same ones thousands of times."""
    return RoadRules(arrange(request, content))
