"""A counter on the bench, whether it is a file of its own or lies in a force, and on the odds page."""

from typing import Any, get_args

from hardpoint.base.json_types import Json
from hardpoint.games.fire_and_steel.art.counter import SIZE, face
from hardpoint.games.fire_and_steel.content.catalogue import catalogue
from hardpoint.games.fire_and_steel.content.making import make_counter, problems
from hardpoint.games.fire_and_steel.content.specs import MOST_STEPS, CounterSpec, ModeSpec, Picture, StepSpec
from hardpoint.games.fire_and_steel.play.model.counters import (
    MELEE,
    MOVE_TYPE_NAMES,
    WEAPON_NAMES,
    WEAPONS,
    WEB,
    Counter,
    Ratings,
    Weapon,
)
from hardpoint.plugin.widgets import parts as ui
from hardpoint.plugin.widgets.edits import Edit, Path, place_of, put
from hardpoint.plugin.widgets.form import Form
from hardpoint.plugin.widgets.parts import Part
from hardpoint.scene.draw import document, placed

PITCH = SIZE + 8
PICTURES = get_args(get_args(Picture)[0])
RATINGS = {key: field for key, field in StepSpec.model_fields.items() if key != "red"}
LIMITS = StepSpec.model_json_schema()["properties"]
FURTHEST = 30
MOST_COVER = 6


def faces(counter: Counter, side: int = 0, steps: range = range(1), team: int = 0) -> str:
    """One side at these steps of Damage, in a row."""
    art = [
        placed(face(counter, side, team, step), (n + 0.5) * PITCH, PITCH / 2) for n, step in enumerate(steps)
    ]
    return document(PITCH * len(steps), PITCH, "".join(art))


def counter_parts(spec: CounterSpec, content: Json, at: Path) -> list[ui.Part]:
    facts: list[ui.Part] = [
        ui.Text("Name", spec.name, put(*at, "name")),
        ui.Text("Nation", spec.nation or "", put(*at, "nation")),
        ui.Number("Cost", spec.cost, put(*at, "cost"), 0, 999, note="What the enemy scores for it"),
    ]
    kinds = []
    for key in ("battleframe", "truck"):
        field, path = CounterSpec.model_fields[key], (*at, key)
        title, note = str(field.title), str(field.description)
        kinds.append(ui.Switch(title, getattr(spec, key), put(*path), place_of(path), note))
    counter = make_counter(spec)
    sides = [_side(spec, counter, side, content["modes"][side], at) for side in range(len(spec.modes))]
    other = Edit("add", (*at, "modes"), {**content["modes"][0], "name": "Transformed"})
    transform = [ui.Button("+ Add a second mode", other)] if len(sides) == 1 else []
    return [ui.Group("", facts, columns=3), ui.Group("", kinds, columns=2), *sides, *transform]


def _side(spec: CounterSpec, counter: Counter, side: int, content: Json, at: Path) -> ui.Group:
    mode, path = spec.modes[side], (*at, "modes", side)
    pictures = [("", "To suit it"), *((name, name.replace("-", " ").capitalize()) for name in PICTURES)]
    fields: list[ui.Part] = [
        ui.Text("Mode", mode.name, put(*path, "name")),
        ui.Select("Picture", mode.picture or "", put(*path, "picture"), pictures),
    ]
    moves = []
    for letter, name in MOVE_TYPE_NAMES.items():
        tick = (*path, "move", letter.value)
        moves.append(ui.Switch(f"{letter} {name}", letter in mode.move, Edit("tick", tick), place_of(tick)))
    more = Edit("add", (*path, "steps"), _worn(content["steps"][-1]))
    buttons = [
        ui.Button("+ Add a step", more if len(mode.steps) < MOST_STEPS else None),
        ui.Button("Remove the last step", Edit("remove", (*path, "steps", -1)) if mode.steps[1:] else None),
        *([ui.Button("Remove this mode", Edit("remove", path))] if len(spec.modes) > 1 else []),
    ]
    parts: list[ui.Part] = [
        ui.Picture(faces(counter, side, range(len(mode.steps)))),
        ui.Group("", fields, columns=2),
        ui.Group("", moves, columns=0),
        _steps(mode, path),
        ui.Group("", buttons, columns=0),
    ]
    return ui.Group(mode.name, parts, "Each point of Damage moves it one step to the right.", place_of(path))


def _worn(step: Json) -> Json:
    """The next step down: slower, and a point worse with each weapon."""
    return step | {key: max(1, step[key] - 1) for key in ("speed", *WEAPONS) if step.get(key)}


def _steps(mode: ModeSpec, path: Path) -> ui.Table:
    rows = []
    for key, field in RATINGS.items():
        row: list[ui.Part] = [ui.Note(str(field.title))]
        for number, step in enumerate(mode.steps):
            at, label = (*path, "steps", number), f"{field.title}, step {number + 1}"
            value, highest = getattr(step, key), LIMITS[key]["maximum"]
            cell: list[ui.Part] = [ui.Number(label, value, put(*at, key), 0, highest, place_of((*at, key)))]
            if key in WEAPONS and (value or key in step.red):
                cell.append(ui.Switch("Red", key in step.red, Edit("tick", (*at, "red", key))))
            row.append(ui.Group("", cell, columns=0))
        rows.append(row)
    return ui.Table(["", "Whole", *(f"{lost} Damage" for lost in range(1, len(mode.steps)))], rows)


def pickers(form: Form) -> tuple[list[Part], dict[str, Any]]:
    from hardpoint.games.fire_and_steel.tools.odds import RedFlag

    flags: dict[str, Any] = {}
    ratings = _counter(form, "attacker", "phoenix", 0, flags)
    armed = {arm.weapon.value: WEAPON_NAMES[arm.weapon] for arm in ratings.arms}
    weapon = flags["weapon"] = Weapon(form.choice("weapon", "Weapon", armed or WEAPONS, "laser", tabs=True))
    if ratings.is_red(weapon) and weapon is not WEB:
        uses = {"": "Whichever is best", **{use.value: f"For {use.value}" for use in RedFlag}}
        flags["red"] = RedFlag(use) if (use := form.choice("red", "Red number", uses)) else None
    parts: list[Part] = [form.group("Attacker")]
    _counter(form, "target", "bulldog", 1, flags)
    parts.append(form.group("Target"))
    if weapon is not MELEE:
        flags["distance"] = form.number(
            f"range.{WEAPONS.index(weapon)}", "Range", 0, FURTHEST, int(weapon is not WEB), "In hexes."
        )
    flags["cover"] = form.number("cover", "Cover", 0, MOST_COVER, 0, "What terrain adds to the Silhouette.")
    flags["opportunity"] = form.switch("opportunity", "Opportunity Fire")
    return [*parts, form.group("Circumstances")], flags


def _counter(form: Form, role: str, default: str, team: int, flags: dict[str, Any]) -> Ratings:
    specs = {key: spec for key, spec in catalogue().counters.items() if not problems(spec)}
    flags[role] = form.choice(role, "Counter", {key: spec.name for key, spec in specs.items()}, default)
    counter, side = make_counter(specs[flags[role]]), 0
    own = f"{role}.{flags[role]}"  # one counter's Damage is not another's
    if len(counter.modes) > 1:
        names = [mode.name for mode in counter.modes]
        side = names.index(form.choice(f"{own}.mode", "Mode", names, tabs=True))
        flags[f"{role}_mode"] = names[side] if side else None
    damage = flags[f"{role}_damage"] = form.number(f"{own}.damage", "Damage taken", 0, counter.dots - 1, 0)
    form.show(faces(counter, side, range(damage, damage + 1), team))
    return counter.modes[side].steps[damage]
