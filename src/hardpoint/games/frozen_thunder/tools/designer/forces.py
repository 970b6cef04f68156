"""A force, or one unit, on the bench. In a force, any unit but a stock one is written out."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from hardpoint.base.json_types import Json
from hardpoint.content.references import Found
from hardpoint.content.sources import Content, Source, plain_number
from hardpoint.games.frozen_thunder.art.pictures import portrait
from hardpoint.games.frozen_thunder.content.catalogue import catalogue
from hardpoint.games.frozen_thunder.content.checking import not_for_sale
from hardpoint.games.frozen_thunder.content.making import with_plough
from hardpoint.games.frozen_thunder.content.scenario_specs import FACTION_NAMES, MOST_UNITS, Settings
from hardpoint.games.frozen_thunder.content.specs import UnitSpec
from hardpoint.games.frozen_thunder.play.model.design import Design
from hardpoint.games.frozen_thunder.play.model.unit import off_the_map
from hardpoint.games.frozen_thunder.tools.designer.hulls import HullBench
from hardpoint.games.frozen_thunder.tools.designer.odds import heat_map, pickers
from hardpoint.games.frozen_thunder.tools.designer.painting import TOOLS, use_tool
from hardpoint.games.frozen_thunder.tools.designer.small_units import small_unit_parts
from hardpoint.plugin.designer import Designer, content_of
from hardpoint.plugin.listings import Verdict
from hardpoint.plugin.odds import Odds
from hardpoint.plugin.widgets import parts as ui
from hardpoint.plugin.widgets.edits import Edit, Path, apply, look, no_longer_there, put
from hardpoint.plugin.widgets.form import Form

BLANK = {"name": "New Grav Tank", "hull": ". CK GD\n"}
SMALLEST_BATTLE = 250
ENOUGH_FOR_A_RIVAL = 30
SHELVES = {"grav": "Grav", "heavy": "Ships, bases", "small": "Small units", "own": "Your own"}


class FrozenThunderDesigner(Designer):
    limits = ("budget",)
    referring = ("unit", "units", "fixtures", "neutral", "roster", "load")

    def even_match(self) -> str:
        return catalogue().ids.id("faction", "auto")

    def blanks(self) -> dict[str, Json]:
        return {"force": {"name": "New Force", "units": []}, "unit": BLANK}

    def stock(self, unit: str) -> Json:
        found = catalogue().find_force(unit, allow_paths=False)
        if isinstance(found.spec, UnitSpec):
            return _written_out(found.spec)
        picks = [
            content_of(pick) | {"unit": _named(own) or _written_out(own.spec)}
            for pick in found.spec.units
            for own in [catalogue().unit(found.naming(pick.unit, "units"))]
        ]
        return {"name": unit, **content_of(found.spec), "units": picks}

    def saved_limits(self, unit: Source, allow_paths: bool) -> Json:
        content = catalogue()
        return {} if content.ids.key("faction", unit) else content.find_force(unit, allow_paths).spec.limits

    def read(self, content: Json, where: str) -> Json:
        found = catalogue().find_force(Content(content, where), allow_paths=False)
        if isinstance(found.spec, UnitSpec):
            return content_of(found.spec)
        picks = [
            content_of(pick) | {"unit": own.id or content_of(own.spec)}
            for number, pick in enumerate(found.spec.units, 1)
            for own in [catalogue().unit(found.naming(pick.unit, f"units, item {number}"))]
        ]
        return {"name": "Force", **content_of(found.spec), "units": picks}

    def edit(self, design: Json, edit: Edit, form: Form) -> None:
        picks = design.get("units", [{"unit": design}])
        pick = picks[form.index("unit", len(picks))] if picks else {}
        if edit.op not in TOOLS:
            if edit.path[-1:] == ("type",) and isinstance(pick.get("unit"), dict):
                pick["unit"].pop("top_speed", None)  # only a grav tank states one
            apply(design, edit)
        elif isinstance(pick.get("unit"), dict):
            use_tool(pick["unit"], edit, form, catalogue().workshop)
            for key in ("hits", "spent"):  # they name cells of the hull as it was
                pick.pop(key, None)
        else:
            raise no_longer_there()

    def bench(self, design: Json, form: Form, settings: Json, verdict: Verdict) -> ui.Bench:
        spent = plain_number(_price(design) / 100)
        gauges = [ui.Gauge("CP, armed", spent, Settings.read(settings).budget, "cost")]
        if "units" not in design:
            return _unit_bench(design, form, (), "", gauges)
        picks = design["units"]
        at = form.index("unit", len(picks))
        if picks and isinstance(picks[at]["unit"], dict) and form.one_of("open", ("", "unit")):
            bench = _unit_bench(picks[at]["unit"], form, ("units", at, "unit"), f"units.{at}.", gauges)
            back = ui.Button("‹ Back to the force", look("open", ""))
            name = ui.Group("", [back, bench.parts[0]], columns=0)
            return ui.Bench(bench.gauges, [name, *bench.parts[1:]], bench.palette, bench.facts)
        words = [
            ui.Text("Name", design["name"], put("name")),
            ui.Text("Summary", design.get("summary", ""), put("summary"), longest=400),
        ]
        cards = [_pick_card(pick, number) for number, pick in enumerate(picks)]
        hint = "Pick units from the palette, or paint your own."
        new = ui.Button("+ Paint a new unit", Edit("add", ("units",), {"unit": BLANK}, _opening(len(picks))))
        ranks = ui.Group("Units", [ui.Group("", cards, columns=2), new], hint, "units")
        gauges.append(ui.Gauge("Units", sum(pick.get("count", 1) for pick in picks)))
        parts = [ui.Group("", words, columns=2), ranks]
        return ui.Bench(gauges, parts, _palette(form, picks), {"Cost, dry": verdict.cost})

    def to_price(self, design: Json, form: Form) -> tuple[Json | None, Path]:
        if "units" not in design:
            return design, ()
        picks = design["units"] if form.one_of("open", ("", "unit")) else []
        unit = picks[form.index("unit", len(picks))]["unit"] if picks else None
        return unit if isinstance(unit, dict) else None, ()

    def trials(self, design: Json, settings: Json) -> Iterator[tuple[str | None, Json]]:
        """Both sides get the same budget. The Last Stand has no place for a base, or water for a ship."""
        least = -(-_price(design) // 100)
        budget = settings.get("budget") or (least if "units" in design else max(least, SMALLEST_BATTLE))
        budgets = sorted({budget, max(budget, ENOUGH_FOR_A_RIVAL)})
        for scenario, ground in ((None, {}), (None, {"map": "skerry-sound"}), ("random", {})):
            yield from ((scenario, {**ground, "budget": each}) for each in budgets)

    def odds(self, form: Form) -> tuple[list[ui.Part], dict[str, Any]]:
        return pickers(form)

    def odds_picture(self, arguments: dict[str, Any], odds: Odds) -> str:
        return heat_map(arguments["target"], arguments["face"], odds)


def _design(pick: Json) -> Design:
    workshop, unit = catalogue().workshop, pick["unit"]
    if isinstance(unit, str):
        return workshop.design(unit, pick.get("plough", False))
    spec = UnitSpec.model_validate(unit)
    return workshop.build(with_plough(spec) if pick.get("plough") else spec, spec.name)


def _price(design: Json) -> int:
    """With ammunition and drones, in hundredths of a CP."""
    return sum(
        _design(pick).price() * pick.get("count", 1) for pick in design.get("units", [{"unit": design}])
    )


def _written_out(spec: UnitSpec) -> Json:
    return content_of(spec.model_copy(update={"id": None, "source": None, "reconstruction": False}))


def _named(unit: Found[UnitSpec]) -> str | None:
    """The id of a unit that every copy of the game has."""
    return unit.id if unit.spec.source != "user" else None


def _opening(number: int) -> Json:
    return {"unit": number, "open": "unit", "layer": "hull", "size": ""}


def _unit_bench(unit: Json, form: Form, at: Path, prefix: str, gauges: list[ui.Gauge]) -> ui.Bench:
    workshop = catalogue().workshop
    spec = UnitSpec.model_validate(unit)
    name = ui.Text("Name", spec.name, put(*at, "name"))
    if not spec.hull.strip():
        return ui.Bench(gauges, [name, *small_unit_parts(spec, at)], [])
    assembly = workshop.assemble(spec, spec.name)
    hull, design = HullBench(unit, assembly, workshop, form, at, prefix), assembly.design
    parts, palette = hull.lay_out()
    facts = {
        "This unit, dry" if at else "Cost, dry": design.cost,
        "Top speed": off_the_map(design, design.no_hits).top_speed(),
        "Shields": sum(design.cells[cell].part.points for cell in design.generators),
        "Front lane rolls that strike": f"{design.widths[0]}%",
    }
    return ui.Bench([*gauges, *hull.gauges()], [name, *parts], palette, facts)


@lru_cache(maxsize=128)
def _picture(design: Design) -> str:
    return portrait([design], 0)


def _pick_card(pick: Json, at: int) -> ui.Group:
    content, unit, design, path = catalogue(), pick["unit"], _design(pick), ("units", at)
    if isinstance(unit, str):
        change = ui.Button(
            "Customise", Edit("set", (*path, "unit"), _written_out(content.units[unit]), _opening(at))
        )
    else:
        change = ui.Button("Open", Edit("look", ("unit",), at, _opening(at)))
    fields: list[ui.Part] = [ui.Number("How many", pick.get("count", 1), put(*path, "count"), 1, MOST_UNITS)]
    if design.move_type.foot:
        fields.append(ui.Switch("Starts aboard", pick.get("aboard", True), put(*path, "aboard")))
    if design.move_type.name in ("tracked", "battle-tank", "wheeled"):
        fields.append(ui.Switch("Mine plough", pick.get("plough", False), put(*path, "plough")))
    return ui.Group(
        pick.get("name", design.name),
        [
            ui.Group("", [ui.Picture(_picture(design)), ui.Group("", fields)], columns=2),
            ui.Group("", [change, ui.Button("Remove", Edit("remove", path))], columns=0),
        ],
        f"{design.price() / 100:g} CP each",
        f"units.{at}",
    )


def _shelf_of(spec: UnitSpec) -> str:
    if spec.source == "user":
        return "own"
    return "small" if not spec.hull else "grav" if spec.type == "grav" else "heavy"


def _palette(form: Form, picks: list[Json]) -> list[ui.Part]:
    content = catalogue()
    shelf = form.choice("ranks", "Palette", SHELVES, tabs=True)
    tiles = []
    for key, spec in content.units.items():
        if _shelf_of(spec) != shelf or not_for_sale(spec):
            continue
        design, unit = content.workshop.design(key), _named(content.units.found[key]) or _written_out(spec)
        edit = Edit("add", ("units",), {"unit": unit})
        for at, pick in enumerate(picks):
            if pick["unit"] == unit and pick.keys() <= {"unit", "count"}:
                edit = Edit("set", ("units", at, "count"), pick.get("count", 1) + 1)
        badge = f"{design.price() / 100:g}"
        faction = FACTION_NAMES.get(spec.faction or "", spec.faction or "")
        tiles.append(
            ui.Tile(f"Add {spec.name}. {spec.summary}", _picture(design), edit, spec.name, faction, badge)
        )
    return [*form.take(), ui.Tiles(tiles) if tiles else ui.Note("Units that you save are offered here.")]
