"""A counter on the bench, whether it is a file of its own or lies in a force."""

from typing import get_args

from hardpoint.base.json_types import Json
from hardpoint.games.fire_and_steel.art.counter import SIZE, face
from hardpoint.games.fire_and_steel.content.making import make_counter
from hardpoint.games.fire_and_steel.content.specs import MOST_STEPS, CounterSpec, ModeSpec, Picture, StepSpec
from hardpoint.games.fire_and_steel.play.model.counters import MOVE_TYPE_NAMES, WEAPONS, Counter
from hardpoint.plugin.widgets import parts as ui
from hardpoint.plugin.widgets.edits import Edit, Path, place_of, put
from hardpoint.scene.draw import document, placed

PITCH = SIZE + 8
PICTURES = get_args(get_args(Picture)[0])
RATINGS = {key: field for key, field in StepSpec.model_fields.items() if key != "red"}
HIGHEST = {
    key: limits["maximum"]
    for key, limits in StepSpec.model_json_schema()["properties"].items()
    if key != "red"
}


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
    kinds = [
        ui.Switch(
            str(field.title), getattr(spec, key), put(*at, key), place_of((*at, key)), str(field.description)
        )
        for key in ("battleframe", "truck")
        for field in [CounterSpec.model_fields[key]]
    ]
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
    moves = [
        ui.Switch(
            f"{letter} {name}",
            letter in mode.move,
            Edit("tick", (*path, "move", letter.value)),
            place_of((*path, "move", letter.value)),
        )
        for letter, name in MOVE_TYPE_NAMES.items()
    ]
    more = Edit("add", (*path, "steps"), _worn(content["steps"][-1]))
    buttons = [
        ui.Button("+ Add a step", more if len(mode.steps) < MOST_STEPS else None),
        ui.Button("Remove the last step", Edit("remove", (*path, "steps", -1)) if mode.steps[1:] else None),
        *([ui.Button("Remove this mode", Edit("remove", path))] if len(spec.modes) > 1 else []),
    ]
    return ui.Group(
        mode.name,
        [
            ui.Picture(faces(counter, side, range(len(mode.steps)))),
            ui.Group("", fields, columns=2),
            ui.Group("", moves, columns=0),
            _steps(mode, path),
            ui.Group("", buttons, columns=0),
        ],
        "Each point of Damage moves it one step to the right.",
        place_of(path),
    )


def _worn(step: Json) -> Json:
    """The next step down: slower, and a point worse with each weapon."""
    return step | {key: max(1, step[key] - 1) for key in ("speed", *WEAPONS) if step.get(key)}


def _steps(mode: ModeSpec, path: Path) -> ui.Table:
    rows = []
    for key, field in RATINGS.items():
        row: list[ui.Part] = [ui.Note(str(field.title))]
        for number, step in enumerate(mode.steps):
            at, label = (*path, "steps", number), f"{field.title}, step {number + 1}"
            cell: list[ui.Part] = [
                ui.Number(label, getattr(step, key), put(*at, key), 0, HIGHEST[key], place_of((*at, key)))
            ]
            if key in WEAPONS and (getattr(step, key) or key in step.red):
                cell.append(ui.Switch("Red", key in step.red, Edit("tick", (*at, "red", key))))
            row.append(ui.Group("", cell, columns=0))
        rows.append(row)
    return ui.Table(["", "Whole", *(f"{lost} Damage" for lost in range(1, len(mode.steps)))], rows)
