"""Edits to a whole campaign. Each brings with it whatever keeps the file readable."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.content.sources import id_of
from hardpoint.plugin.scenario_editor import objectives
from hardpoint.plugin.scenario_editor.editor import AREAS
from hardpoint.plugin.widgets.edits import Edit
from hardpoint.plugin.widgets.fields import apply_field
from hardpoint.workshop.campaigns.supplies import SCENARIO, Supplies

TAKEN_OVER = ("limit", "fewest", "most", "reward")  # by a new mission, from the one before it


def change(design: Json, edit: Edit, supplies: Supplies) -> None:
    missions = design["missions"]
    match edit.op, edit.path:
        case op, ("missions", int(number), objectives.KEY, *_) if op in objectives.OPS:
            mission = missions[number]
            objectives.change(mission, replace(edit, path=edit.path[2:]), lambda: _area(mission, supplies))
        case "mission", ("missions", int(at)):
            missions.insert(at, _new_mission(missions, missions[at - 1], int(edit.value), supplies))
        case "write out", ("missions", int(number)):
            missions[number][SCENARIO] = supplies.written_out(missions[number])
        case "set", ("missions", int(number), "stage"):
            missions[number]["stage"] = int(edit.value)
        case "set", ("missions", int(number), "fewest" | "most" as key, int(side)):
            mission = missions[number]
            mission["fewest"][side] = min(mission["fewest"][side], edit.value)
            mission["most"][side] = max(mission["most"][side], edit.value)
            mission[key][side] = edit.value
        case "stake", _:
            design["stakes"].append({"name": _free_name("Stake", design["stakes"])})
        case "set", ("stakes", int(number), "name"):
            _restake(missions, design["stakes"][number]["name"], edit.value)
            apply_field(design, edit)
        case "remove", ("stakes", int(number)):
            _restake(missions, design["stakes"].pop(number)["name"], None)
        case "set", ("sides", 1, "units", int(number), "rival"):
            for at, entry in enumerate(design["sides"][1]["units"]):
                entry["rival"] = at == number and bool(edit.value)
        case _:
            apply_field(design, edit)
    stages = sorted({mission["stage"] for mission in design["missions"]})
    for mission in design["missions"]:  # a stage that is left empty closes up
        mission["stage"] = stages.index(mission["stage"]) + 1


def _free_name(word: str, others: Iterable[Json], first: int = 1) -> str:
    taken = {id_of(other["name"]) for other in others}
    return next(name for n in count(first) if id_of(name := f"{word} {n}") not in taken)


def _new_mission(missions: list[Json], before: Json, stage: int, supplies: Supplies) -> Json:
    scenario = before[SCENARIO]
    if not isinstance(scenario, str):
        scenario = next((id for id, _ in supplies.scenarios()), scenario)
    name = _free_name("Mission", missions, len(missions) + 1)
    return {"name": name, "stage": stage, SCENARIO: scenario, **{key: before[key] for key in TAKEN_OVER}}


def _restake(missions: list[Json], old: str, new: str | None) -> None:
    if new is not None and not new.strip():
        raise InputError("A stake needs a name.")
    for mission in missions:
        if id_of(mission["stake"] or "") == id_of(old):
            mission["stake"] = new


def _area(mission: Json, supplies: Supplies) -> str:
    """One of its scenario's, which gains one if it has none."""
    if not supplies.areas(mission):
        mission["changes"][AREAS] = supplies.with_an_area(mission)
    return supplies.areas(mission)[0]
