"""What the workshop does with any game's designer: start a design, change it, and find it a battle."""

from collections.abc import Sequence
from copy import deepcopy
from itertools import product

from typing_extensions import TypedDict

from hardpoint.base.errors import IllegalForce, InputError, unknown
from hardpoint.base.json_types import Json
from hardpoint.content.problems import places_of
from hardpoint.content.references import Reference
from hardpoint.plugin.designer import Designer
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.request import Request
from hardpoint.plugin.widgets.edits import Edit
from hardpoint.plugin.widgets.form import Form
from hardpoint.plugin.widgets.parts import Bench

WHERE = "the design"


class Fault(TypedDict):
    text: str
    places: Sequence[str]


class Worked(TypedDict):
    design: Json
    view: Json
    cost: float
    problems: list[Fault]
    notes: Sequence[str]
    limits: Sequence[str]
    portrait: str
    bench: Bench


class Matched(TypedDict):
    scenario: str | None
    forces: list[str | Json]
    settings: Json
    rival: str


def designer_of(game: AnyGame) -> Designer:
    if game.tools.designer is None:
        raise InputError(f"{game.name} has no workshop")
    return game.tools.designer()


def copy_of(game: AnyGame, unit: str) -> Json:
    """A listed unit as a design of the user's own."""
    ids = [listing.id for listing in game.units()]
    if (key := game.catalogue.current().listed_id(Reference(unit))) not in ids:
        raise unknown("unit", unit, ids)
    designer = designer_of(game)
    stock = designer.stock(str(key))
    content = {name: value for name, value in stock.items() if name not in ("id", "source")}
    return designer.read({**content, "name": f"My {content['name']}"[:60]}, WHERE)


def work(game: AnyGame, content: Json, view: Json, settings: Json, edit: Edit | None = None) -> Worked:
    """The design after an edit, laid out on its bench. An edit that would make it unreadable is refused."""
    designer = designer_of(game)
    design, view = designer.read(content, WHERE), dict(view)
    if edit is not None and edit.op == "look":
        view.update({str(key): edit.value for key in edit.path} | edit.then)
    elif edit is not None:
        design = deepcopy(design)
        designer.edit(design, edit, Form(view))
        design = designer.read(design, WHERE)
        view.update(edit.then)
    verdict = game.check(design, settings, allow_paths=False)
    return {
        "design": design,
        "view": view,
        "cost": verdict.cost,
        "problems": [{"text": problem, "places": places_of(problem)} for problem in verdict.problems],
        "notes": verdict.notes,
        "limits": designer.limits,
        "portrait": game.table.portrait(design, 0),
        "bench": designer.bench(design, Form(view), settings, verdict),
    }


def match(game: AnyGame, design: Json, settings: Json, rival: str | None = None) -> Matched:
    """A battle under the design's own limits. By default the rival is the stock force nearest in cost."""
    designer = designer_of(game)
    verdict = game.check(design, settings, allow_paths=False)
    if verdict.problems:
        raise IllegalForce("\n".join([f"{verdict.name} is not legal yet:", *verdict.problems]))
    lifted = {key: None for key in designer.limits if game.settings.model_fields[key].default is None}
    settings = {**lifted, **settings}  # or the scenario would bring a budget that the designer never showed
    seats = game.settings.model_validate(settings).model_dump().get("players") or 2
    costs = {unit.id: unit.cost for unit in game.units()} | dict(game.prices(settings))
    stock = sorted(game.units(), key=lambda unit: (unit.source == "user", abs(costs[unit.id] - verdict.cost)))
    rival = rival or designer.even_match()
    rivals = [rival] if rival else [unit.id for unit in stock]
    refusals = []
    for (scenario, terms), id in product(designer.trials(design, settings), rivals):
        forces: list[str | Json] = [design, *[id] * (seats - 1)]
        try:
            game.prepare(Request(scenario, forces, None, terms, allow_paths=False))
        except InputError as refusal:
            refusals.append(refusal)
        else:
            return {"scenario": scenario, "forces": forces, "settings": terms, "rival": id}
    raise refusals[0]
