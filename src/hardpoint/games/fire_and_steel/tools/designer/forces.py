"""A force on the bench. A stock counter is named by its id, and any other is written out in the force."""

from typing import Any

from hardpoint.base.json_types import Json
from hardpoint.content.sources import Content
from hardpoint.games.fire_and_steel.content.catalogue import catalogue
from hardpoint.games.fire_and_steel.content.making import make_counter
from hardpoint.games.fire_and_steel.content.specs import MOST_UNITS, CounterSpec
from hardpoint.games.fire_and_steel.tools.designer.counters import counter_parts, faces, pickers
from hardpoint.games.fire_and_steel.words.describe import counter_summary
from hardpoint.plugin.designer import Designer, content_of
from hardpoint.plugin.listings import Verdict
from hardpoint.plugin.widgets.edits import Edit, Path, look, put
from hardpoint.plugin.widgets.form import Form
from hardpoint.plugin.widgets.parts import Bench, Button, Gauge, Group, Note, Part, Text, Tile, Tiles

FIRST_STEP = {"speed": 4, "silhouette": 4, "armor": 3, "laser": 5}
BLANK = {
    "name": "New Counter",
    "cost": 15,
    "modes": [{"move": ["T"], "steps": [FIRST_STEP, FIRST_STEP | {"speed": 3, "laser": 4}]}],
}


class ForceDesigner(Designer):
    referring = ("units", "force", "convoy")

    def blanks(self) -> dict[str, Json]:
        return {"force": {"name": "New Force", "units": []}, "counter": BLANK}

    def stock(self, unit: str) -> Json:
        content = catalogue()
        if (key := content.ids.key("force", unit)) is None:
            return content_of(content.counter(unit, allow_paths=False))
        found = content.forces.found[key]
        units = [
            one if _is_stock(one) else _written_out(content.counter(found.naming(one, "units")))
            for one in found.spec.units
        ]
        return {**content_of(found.spec, "name"), "units": units}

    def read(self, content: Json, where: str) -> Json:
        source = Content(content, where)
        spec = catalogue().find_force(source, allow_paths=False).spec
        if isinstance(spec, CounterSpec):
            return content_of(spec)
        force = catalogue().force(source, allow_paths=False)
        units = [
            unit if isinstance(unit, str) else content_of(counter)
            for unit, counter in zip(spec.units, force.counters, strict=True)
        ]
        return {**content_of(spec, "name"), "units": units}

    def bench(self, design: Json, form: Form, settings: Json, verdict: Verdict) -> Bench:
        counters = catalogue().force(design, allow_paths=False).counters
        cost = Gauge("Cost", verdict.cost)
        if "units" not in design:
            return Bench([cost], counter_parts(counters[0], design, ()), [])
        at = form.index("unit", len(counters))
        ranks = [
            _tile(spec, f"Open {spec.name}", look("unit", n), f"units.{n}", n == at)
            for n, spec in enumerate(counters)
        ]
        hint = "Pick counters from the palette. Click one here to open it."
        parts: list[Part] = [
            Text("Name", design["name"], put("name")),
            Group("Counters", [Tiles(ranks, spare=int(not ranks))], hint, "units"),
        ]
        if counters:
            parts.append(_opened(counters[at], design["units"][at], at, len(counters)))
        facts = {
            "BattleFrames": sum(spec.battleframe for spec in counters),
            "Steps": sum(len(spec.modes[0].steps) for spec in counters),
        }
        gauges = [cost, Gauge("Counters", len(counters), MOST_UNITS)]
        return Bench(gauges, parts, _palette(form, len(counters)), facts)

    def to_price(self, design: Json, form: Form) -> tuple[Json | None, Path]:
        if "units" not in design:
            return design, ("cost",)
        if not design["units"]:
            return None, ()
        at = form.index("unit", len(design["units"]))
        if isinstance(unit := design["units"][at], str):
            return _written_out(catalogue().counter(unit, allow_paths=False)), ()
        return unit, ("units", at, "cost")

    def trials(self, design: Json, settings: Json) -> list[tuple[str | None, Json]]:
        return [("skirmish", settings)]

    def odds(self, form: Form) -> tuple[list[Part], dict[str, Any]]:
        return pickers(form)


def _is_stock(unit: object) -> bool:
    spec = catalogue().counters.get(unit) if isinstance(unit, str) else None
    return spec is not None and spec.source != "user"


def _written_out(spec: CounterSpec) -> Json:
    return content_of(spec.model_copy(update={"id": None, "source": None}))


def _tile(spec: CounterSpec, name: str, edit: Edit, place: str = "", chosen: bool | None = None) -> Tile:
    art = faces(make_counter(spec))
    return Tile(name, art, edit, spec.name, badge=str(spec.cost), place=place, chosen=chosen)


def _opened(spec: CounterSpec, unit: str | Json, at: int, size: int) -> Group:
    path = ("units", at)
    buttons = [
        Button("Copy", Edit("add", ("units",), unit, {"unit": size})),
        Button("Remove", Edit("remove", path)),
    ]
    if isinstance(unit, str):
        buttons.append(Button("Customise this counter", Edit("set", path, _written_out(spec))))
        parts: list[Part] = [Note(counter_summary(make_counter(spec)))]
    else:
        parts = counter_parts(spec, unit, path)
    return Group(spec.name, [Group("", buttons, columns=0), *parts])


def _palette(form: Form, size: int) -> list[Part]:
    stock = catalogue().counters
    shelves = {
        "BattleFrames": [key for key, spec in stock.items() if spec.battleframe and _is_stock(key)],
        "Other arms": [key for key, spec in stock.items() if not spec.battleframe and _is_stock(key)],
        "Your own": [key for key in stock if not _is_stock(key)],
    }
    shelf = form.choice("shelf", "Palette", list(shelves), tabs=True)

    def add(unit: str | Json) -> Edit:
        return Edit("add", ("units",), unit, {"unit": size})

    tiles = []
    for key in shelves[shelf]:
        spec = stock[key]
        label = f"Add {spec.name}. {counter_summary(make_counter(spec))}"
        tiles.append(_tile(spec, label, add(key if _is_stock(key) else _written_out(spec))))
    fresh = [Button("+ A new counter", add(BLANK))] if shelf == "Your own" else []
    return [*form.take(), Tiles(tiles), *fresh]
