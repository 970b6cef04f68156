"""What the workshop does with any game's editors: start a design, change it, and find it a battle."""

from collections.abc import Sequence
from copy import deepcopy
from itertools import product

from typing_extensions import TypedDict

from hardpoint.base.errors import IllegalForce, InputError, unknown
from hardpoint.base.json_types import Json
from hardpoint.content.campaigns import CAMPAIGN
from hardpoint.content.problems import places_of
from hardpoint.plugin.designer import Designer
from hardpoint.plugin.editor import Editor
from hardpoint.plugin.entry_editor.editor import EntryEditor
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.request import Request
from hardpoint.plugin.scenario_editor.editor import ScenarioEditor
from hardpoint.plugin.widgets.edits import Edit
from hardpoint.plugin.widgets.form import Form
from hardpoint.plugin.widgets.parts import Bench
from hardpoint.workshop.campaigns.editor import CampaignEditor

WHERE = "the design"
UNIT = Designer.kind


class Fault(TypedDict):
    text: str
    places: Sequence[str]


class ToPrice(TypedDict):
    unit: Json | None  # None for a whole force
    cost_path: Sequence[str | int]  # in the design, if the user types its cost


class Worked(TypedDict):
    design: Json
    view: Json
    cost: float
    problems: list[Fault]
    notes: Sequence[str]
    limits: Sequence[str]
    portrait: str
    is_entry: bool  # a card or a part
    bench: Bench
    to_price: ToPrice | None  # None unless it is a force, in a game that has prices


class Matched(TypedDict):
    scenario: str | None
    forces: list[str | Json]
    settings: Json
    rival: str


class Staged(TypedDict):
    scenario: Json
    names: Sequence[str]  # by seat
    teams: Sequence[int]
    round_word: str


class Tried(TypedDict):
    scenario: str | Json | None
    forces: list[str | Json] | None
    settings: Json
    seats: list[str]


def designer_of(game: AnyGame) -> Designer:
    if game.tools.designer is None:
        raise InputError(f"{game.name} has no workshop")
    return game.tools.designer().of(game)


def editor_kinds(game: AnyGame) -> list[str]:
    tools = game.tools
    return [UNIT] * tools.has("designer") + list(tools.editors) + [CAMPAIGN] * tools.has("campaign")


def editor_of(game: AnyGame, kind: str = UNIT) -> Editor:
    if kind in game.tools.editors:
        return game.tools.editor(kind).of(game)
    if kind == CAMPAIGN and game.tools.has("campaign"):
        return CampaignEditor().of(game)
    if kind != UNIT:
        raise unknown("editor", kind, editor_kinds(game))
    return designer_of(game)


def stock_of(editor: Editor, id: str) -> Json:
    ids = [listing.id for listing in editor.listed()]
    if (key := editor.listed_id(id)) not in ids:
        raise unknown(editor.kind, id, ids)
    stock = {name: value for name, value in editor.stock(str(key)).items() if name not in ("id", "source")}
    return {**stock, "name": stock.get("name") or key}


def copy_of(game: AnyGame, id: str, kind: str = UNIT) -> Json:
    """A listed thing as a design of the user's own."""
    editor = editor_of(game, kind)
    content = stock_of(editor, id)
    return editor.read({**content, "name": f"My {content['name'].removeprefix('The ')}"[:60]}, WHERE)


def work(
    game: AnyGame, content: Json, view: Json, settings: Json, edit: Edit | None = None, kind: str = UNIT
) -> Worked:
    """The design after an edit, laid out on its bench. An edit that would make it unreadable is refused."""
    editor = editor_of(game, kind)
    design, view = editor.read(content, WHERE), dict(view)
    if edit is not None and edit.op == "look":
        view.update({str(key): edit.value for key in edit.path} | edit.then)
    elif edit is not None:
        design = deepcopy(design)
        editor.edit(design, edit, Form(view))
        try:
            design = editor.read(design, WHERE)
        except InputError as error:
            raise InputError(f"That cannot be changed: {str(error).removeprefix(f'{WHERE}: ')}") from None
        view.update(edit.then)
    verdict = editor.verdict(design, settings)
    bench = editor.bench(design, Form(view), settings, verdict)
    to_price: ToPrice | None = None
    if isinstance(editor, Designer) and game.tools.has("market"):
        unit, cost_path = editor.to_price(design, Form(view))
        to_price = {"unit": unit, "cost_path": cost_path}
    return {
        "design": design,
        "view": view,
        "cost": verdict.cost,
        "problems": [{"text": problem, "places": places_of(problem)} for problem in verdict.problems],
        "notes": verdict.notes,
        "limits": editor.limits,
        "portrait": "" if editor.has_board else editor.portrait(design),
        "is_entry": isinstance(editor, EntryEditor),
        "bench": bench,
        "to_price": to_price,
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


def try_out(game: AnyGame, content: Json, kind: str) -> Tried:
    """A duel that has a saved card or part in it."""
    editor = editor_of(game, kind)
    if not isinstance(editor, EntryEditor):
        raise InputError(f"a {kind} is not a card or a part")
    scenario, unit, settings, bot = editor.try_out(editor.read(content, WHERE))
    seats = ["human", "veteran" if bot else "human"]
    if unit is None:
        return {"scenario": scenario, "forces": None, "settings": settings, "seats": seats}
    met = match(game, unit, settings)
    return {"scenario": met["scenario"], "forces": met["forces"], "settings": met["settings"], "seats": seats}


def playable(game: AnyGame, content: Json, kind: str) -> Json:
    editor = editor_of(game, kind)
    return editor.playable(editor.read(content, WHERE))


def stage(game: AnyGame, content: Json) -> Staged:
    """A scenario as a battle or a simulation takes it."""
    editor = editor_of(game, ScenarioEditor.kind)
    if not isinstance(editor, ScenarioEditor):
        raise InputError(f"{game.name} cannot play a scenario from its editor")
    design = editor.read(content, WHERE)
    rules = editor.set_up(design)
    return {
        "scenario": editor.playable(design),
        "names": rules.names,
        "teams": rules.teams,
        "round_word": editor.cast(design).round_word,
    }
