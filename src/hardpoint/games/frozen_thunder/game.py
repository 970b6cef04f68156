"""Frozen Thunder as a plug-in. The drawing and the odds are imported only when they are wanted."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from os import PathLike, fspath
from typing import TYPE_CHECKING, Any

from hardpoint.engine.actions import Action, Json
from hardpoint.engine.dice import Dice
from hardpoint.engine.errors import InputError
from hardpoint.engine.judge import Judge
from hardpoint.engine.models import validate
from hardpoint.engine.record_reader import check_version
from hardpoint.engine.rules import Rules
from hardpoint.games.frozen_thunder.blows import blows
from hardpoint.games.frozen_thunder.content.catalogue import AUTO, GAME_ID, Catalogue, catalogue
from hardpoint.games.frozen_thunder.content.checking import (
    designs_of,
    force_listings,
    side_listing,
    verdict,
    written_out,
)
from hardpoint.games.frozen_thunder.content.scenario_specs import Settings
from hardpoint.games.frozen_thunder.content.setup import SETUP_VERSION, Setup, arrange, read_settings
from hardpoint.games.frozen_thunder.play.scenario import MOST_SEATS
from hardpoint.games.frozen_thunder.play.view import View
from hardpoint.games.frozen_thunder.rules import ThunderRules
from hardpoint.games.frozen_thunder.veteran.choice import choose, follow_fire_orders
from hardpoint.games.frozen_thunder.veteran.judge import OrdersJudge
from hardpoint.plugin.content import stock_id
from hardpoint.plugin.game import (
    Blow,
    Game,
    Request,
    ScenarioListing,
    Source,
    StandingOrder,
    UnitListing,
    Verdict,
)
from hardpoint.plugin.senses import Senses

if TYPE_CHECKING:
    from hardpoint.plugin.odds import Odds
    from hardpoint.plugin.printer import Printer
    from hardpoint.plugin.tracker import Tracker
    from hardpoint.plugin.workshop.designer import Designer
    from hardpoint.scene.effects import Effect
    from hardpoint.scene.model import Preview, Scene


class FrozenThunder(Game[View]):
    id = GAME_ID
    name = "Frozen Thunder"
    designers = "Todd Zircher"
    summary = "Grav tanks joust under secret orders, and take damage cell by cell."
    most_seats = MOST_SEATS
    settings = Settings
    round_event = "round"
    damage_unit = "points of damage that got past the shields"
    standing_orders = (
        StandingOrder(
            "will",
            "Fire at will, but ask for units in ambush",
            "Others can tell from the pause that a unit in ambush has a target.",
        ),
        StandingOrder(
            "answer",
            "Ask whenever I can fire",
            "Others can tell from the pause whether you can fire, and guess at orders and hiding places.",
        ),
        StandingOrder("always", "Always ask"),
        StandingOrder("never", "Never fire"),
    )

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

    def prepare(self, request: Request) -> ThunderRules:
        content = catalogue()
        stock_map = request.settings.get("map") is None
        # A force's file may name others by their paths, and those can change unnoticed.
        no_file = not any(content.ids.key("force", force) for force in request.forces or ())
        if stock_map and no_file and request.names_only(content.ids, content.scenarios):
            return _stock_rules(request, content)
        return _rules(request, content)

    def own_forces(self, request: Request) -> Sequence[Source] | None:
        return [catalogue().ids.id("faction", AUTO)] * len(self.prepare(request).names)

    def reopen(self, setup: Json) -> ThunderRules:
        check_version(setup.get("version"), SETUP_VERSION, "set-up")
        return ThunderRules(validate(Setup, setup, "damaged record: set-up"))

    def veteran(self, view: View, options: list[Action], dice: Dice) -> Action:
        return choose(view, options, dice)

    def judge(self) -> Judge[Any]:
        return OrdersJudge()

    def senses(self, rules: Rules[Any, View]) -> Senses[View]:
        from hardpoint.games.frozen_thunder.senses import ThunderSenses

        assert isinstance(rules, ThunderRules)
        return ThunderSenses(rules.scenario, bool(rules.setup.scenario.generated))

    def under_order(self, order: str, view: View, options: list[Action]) -> Action | None:
        return follow_fire_orders(view, options)

    def odds_command(self) -> Callable[..., Odds]:
        from hardpoint.games.frozen_thunder.odds import odds_command

        return odds_command

    def commands(self) -> dict[str, Callable[..., None]]:
        from hardpoint.games.frozen_thunder.repair import survivors_command

        return {"survivors": survivors_command}

    def tracker(self) -> Tracker:
        from hardpoint.games.frozen_thunder.ledger import TemplateTracker

        return TemplateTracker(self)

    def designer(self) -> Designer:
        from hardpoint.games.frozen_thunder.designer.forces import ThunderDesigner

        return ThunderDesigner()

    def blows(self, rules: Rules[Any, View], events: Sequence[Json]) -> Iterable[Blow]:
        return blows(events)

    def survivors(self, rules: Rules[Any, View], view: View) -> str | None:
        from hardpoint.games.frozen_thunder.repair import as_toml, survivors

        assert isinstance(rules, ThunderRules)
        force = survivors(rules.setup, view.state, view.seat)
        return as_toml(force) if force["units"] else None

    def printer(self) -> Printer:
        from hardpoint.games.frozen_thunder.sheets.printer import RecordPrinter

        return RecordPrinter()

    def scene(self, view: View, options: list[Action]) -> Scene:
        from hardpoint.games.frozen_thunder.scene.table import scene

        return scene(view, options)

    def preview(self, view: View, action: Action) -> Preview:
        from hardpoint.games.frozen_thunder.scene.previews import preview

        return preview(view, action)

    def inspect(self, view: View, piece: str) -> Preview | None:
        from hardpoint.games.frozen_thunder.scene.previews import inspect

        return inspect(view, piece)

    def draft(self, view: View, pointer: str, points: Sequence[tuple[float, float]]) -> Json:
        from hardpoint.games.frozen_thunder.scene.table import draft

        return draft(view, pointer, points)

    def effects(self, view: View, event: Json) -> list[Effect]:
        from hardpoint.games.frozen_thunder.scene.film import effects

        return effects(view, event)

    def portrait(self, unit: Source, team: int) -> str:
        from hardpoint.games.frozen_thunder.art.pictures import portrait

        return portrait(designs_of(catalogue(), unit), team)

    def cover(self) -> str:
        from hardpoint.games.frozen_thunder.art.pictures import cover

        content = catalogue()
        return cover([content.workshop.design(key) for key in content.units])

    def named_settings(self) -> Mapping[str, Mapping[str, Any]]:
        return {"map": catalogue().maps}

    def primer(self) -> list[tuple[str, str]]:
        from hardpoint.games.frozen_thunder.words.primer import PRIMER

        return PRIMER


def _rules(request: Request, content: Catalogue) -> ThunderRules:
    setup = arrange(request, content)
    try:
        rules = ThunderRules(setup)
        rules.rehearse()
    except InputError as error:
        if isinstance(request.scenario, str | PathLike) and not stock_id(request.scenario, content.scenarios):
            raise type(error)(f"{fspath(request.scenario)}: {error}") from None
        raise
    return rules


_stock_rules = lru_cache(maxsize=32)(_rules)  # a simulation asks for the same ones thousands of times
