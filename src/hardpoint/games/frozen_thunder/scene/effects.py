"""The round as a short film. Shots overlap, and only one that reaches a template is dwelt on."""

from collections.abc import Callable
from typing import Literal

from hardpoint.base.json_types import Json
from hardpoint.games.frozen_thunder.art.dat import WIDTH, Marks, template
from hardpoint.games.frozen_thunder.art.looks import sprite
from hardpoint.games.frozen_thunder.play.model.copies import copy_unit
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.template import FACES
from hardpoint.games.frozen_thunder.play.model.unit import ACTIVE, LOW, Unit
from hardpoint.games.frozen_thunder.play.model.variants import field_at
from hardpoint.games.frozen_thunder.play.model.view import View
from hardpoint.games.frozen_thunder.scene import tokens
from hardpoint.games.frozen_thunder.scene.board import field_id, minefield, wreck
from hardpoint.geometry.hexes import from_label
from hardpoint.scene.effects import (
    Banner,
    Blast,
    Callout,
    Die,
    Effect,
    Fire,
    Inset,
    Pose,
    Redraw,
    Throw,
    Tone,
    Travel,
)
from hardpoint.scene.hex_shapes import Point, spot
from hardpoint.scene.model import Piece

PHASE_SECONDS = 0.26
STYLES: dict[str, Literal["shell", "missile", "beam", "strike"]] = {
    "beam": "beam",
    "missile": "missile",
    "plasma": "missile",
    "melee": "strike",
}
CALLOUTS: dict[str, tuple[str, Tone]] = {
    "slowed": ("Losing power", "bad"),
    "breached": ("Hull breach", "bad"),
    "irradiated": ("Irradiated", "bad"),
    "halted": ("Halted", "bad"),
    "grappling": ("Taking hold", "plain"),
    "resupplied": ("Reloads", "good"),
    "task_failed": ("Cannot be done", "bad"),
    "data": ("Has the data", "good"),
}


def effects(view: View, event: Json) -> list[Effect]:
    kind = event["kind"]
    if kind in CALLOUTS:
        return [Callout(_piece(event), *CALLOUTS[kind])]
    return SCENES[kind](view.state, event) if kind in SCENES else []


def _piece(event: Json, key: str = "unit") -> str:
    return tokens.hull_id(event[key])


def _point(label: str) -> Point:
    return spot(from_label(label))


def _round(state: State, event: Json) -> list[Effect]:
    return [Throw("", [], 0), Banner(f"Round {event['round']}")]


def _moves(state: State, event: Json) -> list[Effect]:
    routes: dict[str, list[Pose]] = {}
    for move in event["moves"]:
        design = state.units[move["unit"]].design
        for label in move["path"] or [move["from"]]:
            poses = tokens.poses(design, _point(label), move["facing"] - 1, move["turret"])
            for id, pose in zip(tokens.piece_ids(move["unit"]), poses, strict=True):
                routes.setdefault(id, []).append(pose)
    return [Throw(f"Phase {event['phase']} of 12", [], 0), Travel(routes, PHASE_SECONDS)]


def _turrets(state: State, event: Json) -> list[Effect]:
    routes: dict[str, list[Pose]] = {}
    for turn in event["turrets"]:
        poses = tokens.poses(
            state.units[turn["unit"]].design, _point(turn["hex"]), turn["facing"] - 1, turn["turret"]
        )
        routes |= {id: [pose] for id, pose in zip(tokens.piece_ids(turn["unit"]), poses, strict=True)}
    return [Travel(routes, PHASE_SECONDS / 2)]


def _as_it_was(state: State, event: Json) -> Unit:
    """The view is from after the whole move, by when the unit may be elsewhere, or gone."""
    unit = copy_unit(state.units[event["unit"]])
    unit.status, unit.height, unit.hex = ACTIVE, LOW, from_label(event["hex"])
    unit.facing = event.get("facing", unit.facing + 1) - 1
    return unit


def _appears(state: State, event: Json) -> list[Effect]:
    if event["hex"] is None:
        return []
    unit = _as_it_was(state, event)
    shown: list[Effect] = [Redraw(tokens.token(unit, spot(unit.hex), 1, []))]
    return [*shown, Callout(_piece(event), "Revealed", "bad")] if event["kind"] == "revealed" else shown


def _deployed(state: State, event: Json) -> list[Effect]:
    """It is set down where it was aimed, and the next scene slides it to where it scattered."""
    return _appears(state, event | {"hex": event["aimed"]})


def _vanishes(state: State, event: Json) -> list[Effect]:
    return [Redraw(gone=tokens.piece_ids(event["unit"]))]


def _throw(caption: str, value: int, sides: int, good: bool, seconds: float) -> Throw:
    return Throw(caption, [Die(value, sides, "good" if good else "bad")], seconds)


def _shot(state: State, event: Json) -> list[Effect]:
    hit = event["outcome"] != "miss"
    accuracy = sum(amount for _, amount in event["accuracy"])
    dice = [Die(event["roll"], 100, "good" if hit else "bad")]
    dice += [Die(value, sides) for purpose, sides, value in event["dice"] if purpose.startswith("lane")][-2:]
    caption = f"{event['name']}, {event['weapon']}: needs {accuracy} or less"
    style = STYLES.get(event["family"], "shell")
    struck = bool(event["cells"] or event["wounds"])
    shown: list[Effect] = [
        Throw(caption, dice, 0),
        Fire(_piece(event), _piece(event, "target"), style, [hit], None if struck else 0.14),
    ]
    return shown + (_harm(state.units[event["target"]], event, event["weapon"]) if hit else [])


def _damage(state: State, event: Json) -> list[Effect]:
    return [Blast(_piece(event)), *_harm(state.units[event["unit"]], event, event.get("cause", "the fire"))]


def _harm(target: Unit, event: Json, cause: str) -> list[Effect]:
    piece = tokens.hull_id(target.id)
    shown: list[Effect] = []
    if event["cells"] or event["lanes"]:
        struck: dict[int, int] = {}
        for cell, points in event["cells"]:
            struck[cell] = struck.get(cell, 0) + points
        face = event["face"] - 1 if "face" in event else None
        art, height = template(
            target.design, Marks(event["hits"], event["turret"], (), face, event["lanes"], struck)
        )
        where = "" if face is None else f" on the {FACES[face]}"
        caption = f"{target.name}: {cause}{where}{'' if struck else ' finds an empty lane'}"
        shown.append(Inset(art, WIDTH, height, caption, 0.75 if struck else 0.3))
    elif event["wounds"]:
        shown.append(Callout(piece, f"−{event['wounds']}", "bad"))
    elif event["flickered"] or event["burnt_out"]:
        shown.append(
            Callout(piece, "Flicker shield" if event["flickered"] else f"Shields −{event['shields']}")
        )
    return [*shown, Callout(piece, "Critical hit", "bad")] if event["critical"] else shown


def _lost(state: State, event: Json) -> list[Effect]:
    piece, status = _piece(event), event["status"]
    if event["hex"] is None:
        return []
    if status == "crippled":
        return [Blast(piece), Callout(piece, "Crippled", "bad")]
    if status != "destroyed":
        return [Callout(piece, status.capitalize()), *_vanishes(state, event)]
    unit = _as_it_was(state, event)
    remains = [wreck(unit, unit.hex)] if unit.design.gait.vehicle or unit.design.gait.fixed else []
    return [Redraw(remains, tokens.piece_ids(unit.id)), Blast(spot(unit.hex), big=bool(unit.design.cells))]


def _intercept(state: State, event: Json) -> list[Effect]:
    stopped = event["stopped"]
    caption = f"{event['name']}, point defence: needs {event['needed']} or less"
    throw = _throw(caption, event["roll"], 10, stopped, 0 if stopped else 0.15)
    missile = Fire(_piece(event, "source"), _piece(event), "missile", [False], 0.3)
    return [throw, missile, Callout(_piece(event), "Shot down", "good")] if stopped else [throw]


def _danger(state: State, event: Json) -> list[Effect]:
    mishap = bool(event["effect"])
    caption = f"{event['name']}, danger: a mishap on {event['mishap_on']} or less"
    throw = _throw(caption, event["roll"], 10, not mishap, 0.2)
    return [throw, Callout(_piece(event), f"Mishap: {event['effect']}", "bad")] if mishap else [throw]


def _ram(state: State, event: Json) -> list[Effect]:
    caption = f"{event['name']} rams: needs {event['needed']} or less"
    rush = Fire(_piece(event), _piece(event, "target"), "strike", [event["hit"]])
    return [_throw(caption, event["roll"], 10, event["hit"], 0.4), rush]


def _mine(state: State, event: Json) -> list[Effect]:
    caption = f"Mines attack {event['name']}: {event['accuracy']} or less"
    return [_throw(caption, event["roll"], 100, event["hit"], 0), Callout(_piece(event), "Mines!", "bad")]


def _mines_found(state: State, event: Json) -> list[Effect]:
    field = field_at(state.mines[event["field"]], from_label(event["hex"]))
    return [Redraw([minefield(event["field"], field)]), Callout(_point(event["hex"]), "Minefield", "bad")]


def _mines_laid(state: State, event: Json) -> list[Effect]:
    return [Callout(_point(event["hex"]), "Duds" if event["dud"] else "Mines laid")]


def _mines_cleared(state: State, event: Json) -> list[Effect]:
    return [Redraw(gone=[field_id(event["field"])]), Callout(_point(event["hex"]), "Path cleared", "good")]


def _strike(state: State, event: Json) -> list[Effect]:
    x, y = _point(event["hex"] or event["aimed"])
    accuracy = sum(amount for _, amount in event["accuracy"])
    throw = _throw(
        f"Strike, {event['munition']}: needs {accuracy} or less", event["roll"], 100, event["hit"], 0.3
    )
    return [throw, Fire((x - 90, y - 220), (x, y), "missile", [True] * 3), Blast((x, y))]


def _nuke(state: State, event: Json) -> list[Effect]:
    if from_label(event["hex"]) < 0:
        return []
    return [Blast(_point(event["hex"]), big=True), Banner(f"Nuclear burst, level {event['level']}")]


def _wildfire(state: State, event: Json) -> list[Effect]:
    return [Redraw([Piece(f"blaze-{event['hex']}", sprite("markers/fire"), *_point(event["hex"]))])]


def _doused(state: State, event: Json) -> list[Effect]:
    throw = _throw(f"{event['name']} fights a fire: needs 5 or less", event["roll"], 10, event["out"], 0.4)
    return [throw, Callout(_piece(event), "Fire out", "good")] if event["out"] else [throw]


SCENES: dict[str, Callable[[State, Json], list[Effect]]] = {
    "round": _round,
    "deployed": _deployed,
    "revealed": _appears,
    "set_down": _appears,
    "boarded": _vanishes,
    "overflew": _vanishes,
    "moves": _moves,
    "turrets": _turrets,
    "shot": _shot,
    "damage": _damage,
    "burned": _damage,
    "lost": _lost,
    "intercept": _intercept,
    "danger": _danger,
    "ram": _ram,
    "mine": _mine,
    "mines_found": _mines_found,
    "mines_laid": _mines_laid,
    "mines_cleared": _mines_cleared,
    "strike": _strike,
    "nuke": _nuke,
    "wildfire": _wildfire,
    "doused": _doused,
}
