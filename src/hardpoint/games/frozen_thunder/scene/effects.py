"""What each event looks like. `timeline` puts them together in time."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from hardpoint.base.english import listed
from hardpoint.content.objectives.events import ObjectiveMet
from hardpoint.games.frozen_thunder.art.dat import WIDTH, Marks, template
from hardpoint.games.frozen_thunder.art.looks import sprite
from hardpoint.games.frozen_thunder.play import events
from hardpoint.games.frozen_thunder.play.combat.rolls import MISS
from hardpoint.games.frozen_thunder.play.model.copies import copy_unit
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.template import FACES
from hardpoint.games.frozen_thunder.play.model.unit import ACTIVE, CRIPPLED, DESTROYED, LOW, Unit
from hardpoint.games.frozen_thunder.play.model.variants import field_at
from hardpoint.games.frozen_thunder.play.model.view import View
from hardpoint.games.frozen_thunder.play.movement.danger_tables import Mishap
from hardpoint.games.frozen_thunder.scene import tokens
from hardpoint.games.frozen_thunder.scene.board import field_id, minefield, wreck
from hardpoint.games.frozen_thunder.words.narration import is_miss
from hardpoint.geometry.hexes import from_label
from hardpoint.scene.effects import (
    Banner,
    Blast,
    Callout,
    Die,
    Fire,
    Inset,
    Pose,
    Redraw,
    Single,
    Throw,
    Tone,
    Travel,
)
from hardpoint.scene.hex_shapes import Point, spot
from hardpoint.scene.model import Piece

PHASE_SECONDS = 0.2
MOST_DICE = 8
STYLES: dict[str, Literal["shell", "missile", "beam", "strike"]] = {
    "beam": "beam",
    "missile": "missile",
    "plasma": "missile",
    "melee": "strike",
}
CALLOUTS: dict[type[events.AnyEvent], tuple[str, Tone]] = {
    events.Slowed: ("Losing power", "bad"),
    events.Breached: ("Hull breach", "bad"),
    events.Irradiated: ("Irradiated", "bad"),
    events.Halted: ("Halted", "bad"),
    events.Grappling: ("Taking hold", "plain"),
    events.Resupplied: ("Reloads", "good"),
    events.TaskFailed: ("Cannot be done", "bad"),
}


def effects(view: View, event: events.AnyEvent) -> list[Single]:
    state = view.state
    match event:
        case events.RoundBegan():
            return [Throw("", [], 0), Banner(f"Round {event.round}")]
        case events.Deployed():
            return _appears(state, event, event.aimed)  # the next scene slides it to where it scattered
        case events.Revealed(hex=str(hex)):
            return [*_appears(state, event, hex), Callout(_piece(event), "Revealed", "bad")]
        case events.SetDown(hex=str(hex)):
            return _appears(state, event, hex)
        case events.Boarded() | events.Overflew():
            return [Redraw(gone=tokens.piece_ids(event.unit))]
        case events.Moved():
            return _moves(state, event)
        case events.TurretsTurned():
            return _turrets(state, event)
        case events.ShotFired():
            return volley(state, [event])
        case events.Damaged() | events.Burned():
            return _damage(state, event)
        case events.Lost(hex=str(hex)):
            return _lost(state, event, hex)
        case ObjectiveMet() if event.name:
            return [Banner(f"{state.scenario.team_names()[event.team]}: {event.name}")]
        case events.PointDefenceFired():
            return _intercept(event)
        case events.DangerRolled():
            return _danger(event)
        case events.Rammed():
            return _ram(event)
        case events.MinesAttacked():
            return _mine(event)
        case events.MinesFound():
            return _mines_found(state, event)
        case events.MinesLaid():
            return [Callout(_point(event.hex), "Duds" if event.dud else "Mines laid")]
        case events.MinesCleared():
            return [Redraw(gone=[field_id(event.field)]), Callout(_point(event.hex), "Path cleared", "good")]
        case events.MinesRecovered():
            return [Redraw(gone=[field_id(event.field)]), Callout(_piece(event), "Mines recovered", "good")]
        case events.BarrageLanded():
            return _barrage(event)
        case events.StrikeLanded():
            return _strike(event)
        case events.NuclearBurst() if from_label(event.hex) >= 0:
            return [Blast(_point(event.hex), big=True), Banner(f"Nuclear burst, level {event.level}")]
        case events.WoodsIgnited():
            return [Redraw([Piece(f"blaze-{event.hex}", sprite("markers/fire"), *_point(event.hex))])]
        case events.FireFought():
            return _doused(event)
        case events.DataCopied(unit=int(unit)):
            return [Callout(tokens.hull_id(unit), "Has the data", "good")]
        case events.OfUnit() if type(event) in CALLOUTS:
            return [Callout(_piece(event), *CALLOUTS[type(event)])]
    return []


def _piece(event: events.OfUnit) -> str:
    return tokens.hull_id(event.unit)


def _point(label: str) -> Point:
    return spot(from_label(label))


def _moves(state: State, event: events.Moved) -> list[Single]:
    routes: dict[str, list[Pose]] = {}
    for move in event.moves:
        design = state.units[move.unit].design
        for label in move.path or [move.start]:
            poses = tokens.poses(design, _point(label), move.facing - 1, move.turret)
            for id, pose in zip(tokens.piece_ids(move.unit), poses, strict=True):
                routes.setdefault(id, []).append(pose)
    return [Throw(f"Phase {event.phase} of 12", [], 0), Travel(routes, PHASE_SECONDS)]


def _turrets(state: State, event: events.TurretsTurned) -> list[Single]:
    routes: dict[str, list[Pose]] = {}
    for turn in event.turrets:
        poses = tokens.poses(state.units[turn.unit].design, _point(turn.hex), turn.facing - 1, turn.turret)
        routes |= {id: [pose] for id, pose in zip(tokens.piece_ids(turn.unit), poses, strict=True)}
    return [Travel(routes, PHASE_SECONDS / 2)]


def _as_it_was(state: State, event: events.OfUnit, hex: str) -> Unit:
    """The view is from after the whole move, by when the unit may be elsewhere, or gone."""
    unit = copy_unit(state.units[event.unit])
    unit.status, unit.height, unit.hex = ACTIVE, LOW, from_label(hex)
    if isinstance(event, events.Deployed | events.Revealed):
        unit.facing = event.facing - 1
    return unit


def _appears(state: State, event: events.OfUnit, hex: str) -> list[Single]:
    return [Redraw(tokens.token(_as_it_was(state, event, hex), _point(hex), 1, []))]


def _throw(caption: str, value: int, sides: int, good: bool, seconds: float) -> Throw:
    return Throw(caption, [Die(value, sides, "good" if good else "bad")], seconds)


def volley(state: State, shots: list[events.ShotFired]) -> list[Single]:
    """One unit's shots at another."""
    first = shots[0]
    shooter, target = _piece(first), tokens.hull_id(first.target)
    dice = [Die(shot.roll, 100, "bad" if shot.outcome is MISS else "good") for shot in shots[:MOST_DICE]]
    if len(shots) == 1:
        dice += [Die(value, sides) for purpose, sides, value in first.dice if purpose.startswith("lane")][-2:]
    least, *more = sorted({sum(amount for _, amount in shot.accuracy) for shot in shots})
    needs = f"{least} to {more[-1]}" if more else str(least)
    shown: list[Single] = [Throw(f"{first.name} at {first.target_name}: needs {needs} or less", dice, 0)]
    styles = [STYLES.get(shot.family, "shell") for shot in shots]
    for style in dict.fromkeys(styles):
        hits = [not is_miss(shot) for shot, its in zip(shots, styles, strict=True) if its == style]
        shown.append(Fire(shooter, target, style, hits))
    landed = [shot for shot in shots if shot.cells or shot.lanes]
    if not landed:
        return shown
    face = max(landed, key=lambda shot: shot.points).face - 1
    if points := sum(shot.points for shot in shots):
        caption = f"{first.name} hits {first.target_name} on the {FACES[face]}, for {points}"
        lanes = sorted({lane for shot in landed if shot.face == face + 1 for lane in shot.lanes})
        if state.scenario.coached and lanes:
            caption += f", down {'lane' if len(lanes) == 1 else 'lanes'} {listed(list(map(str, lanes)))}"
    elif any(shot.cells for shot in landed):
        caption = f"{first.name} hits {first.target_name}, and its armour holds"
    else:
        caption = f"{first.name} misses {first.target_name}: the lane is empty"
    return [*shown, _picture(state.units[first.target], landed, face, caption, [target, shooter])]


def _damage(state: State, event: events.Damaged | events.Burned) -> list[Single]:
    piece = _piece(event)
    if not event.cells and not event.lanes:
        return [Blast(piece)]
    cause, face = (event.cause, event.face - 1) if isinstance(event, events.Damaged) else ("the fire", None)
    caption = f"{event.name} {f'takes {event.points}' if event.points else 'is unharmed'} from {cause}"
    return [Blast(piece), _picture(state.units[event.unit], [event], face, caption, [piece])]


def _picture(
    target: Unit, blows: Sequence[events.WithDamage], face: int | None, caption: str, pieces: list[str]
) -> Inset:
    """Lanes are numbered from one face, so only those that came from it are drawn."""
    struck: Counter[int] = Counter()
    for cell, points in (pair for blow in blows for pair in blow.cells):
        struck[cell] += points
    lanes = [
        lane for blow in blows if face is None or getattr(blow, "face", 0) == face + 1 for lane in blow.lanes
    ]
    art, height = template(target.design, Marks(blows[-1].hits, blows[-1].turret, (), face, lanes, struck))
    return Inset(art, WIDTH, height, caption, clear_of=pieces)


def _lost(state: State, event: events.Lost, hex: str) -> list[Single]:
    piece, status = _piece(event), event.status
    if status is CRIPPLED:
        return [Blast(piece), Callout(piece, "Crippled", "bad")]
    if status is not DESTROYED:
        return [Callout(piece, status.capitalize()), Redraw(gone=tokens.piece_ids(event.unit))]
    unit = _as_it_was(state, event, hex)
    remains = [wreck(unit, unit.hex)] if unit.design.move_type.vehicle or unit.design.move_type.fixed else []
    return [
        Callout(piece, "Destroyed", "bad"),
        Redraw(remains, tokens.piece_ids(unit.id)),
        Blast(spot(unit.hex), big=bool(unit.design.cells)),
    ]


def _intercept(event: events.PointDefenceFired) -> list[Single]:
    stopped = event.stopped
    caption = f"{event.name}, point defence: needs {event.needed} or less"
    throw = _throw(caption, event.roll, 10, stopped, 0 if stopped else 0.15)
    missile = Fire(tokens.hull_id(event.source), _piece(event), "missile", [False], 0.3)
    return [throw, missile, Callout(_piece(event), "Shot down", "good")] if stopped else [throw]


def _danger(event: events.DangerRolled) -> list[Single]:
    mishap = event.effect is not Mishap.NONE
    caption = f"{event.name}, danger: a mishap on {event.mishap_on} or less"
    throw = _throw(caption, event.roll, 10, not mishap, 0.2)
    return [throw, Callout(_piece(event), f"Mishap: {event.effect}", "bad")] if mishap else [throw]


def _ram(event: events.Rammed) -> list[Single]:
    caption = f"{event.name} rams: needs {event.needed} or less"
    rush = Fire(_piece(event), tokens.hull_id(event.target), "strike", [event.hit])
    return [_throw(caption, event.roll, 10, event.hit, 0.4), rush]


def _mine(event: events.MinesAttacked) -> list[Single]:
    caption = f"Mines attack {event.name}: {event.accuracy} or less"
    return [_throw(caption, event.roll, 100, event.hit, 0), Callout(_piece(event), "Mines!", "bad")]


def _mines_found(state: State, event: events.MinesFound) -> list[Single]:
    field = field_at(state.mines[event.field], from_label(event.hex))
    return [Redraw([minefield(event.field, field)]), Callout(_point(event.hex), "Minefield", "bad")]


def _strike(event: events.StrikeLanded) -> list[Single]:
    x, y = _point(event.hex or event.aimed)
    accuracy = sum(amount for _, amount in event.accuracy)
    throw = _throw(f"Strike, {event.munition}: needs {accuracy} or less", event.roll, 100, event.hit, 0.3)
    return [throw, Fire((x - 90, y - 220), (x, y), "missile", [True] * 3), Blast((x, y))]


def _barrage(event: events.BarrageLanded) -> list[Single]:
    place = _point(event.landed or event.aimed)
    caption = f"{event.name}, barrage: needs {event.accuracy} or less"
    throw = _throw(caption, event.roll, 100, event.landed == event.aimed, 0.3)
    return [throw, Fire(_piece(event), place, "shell", [True]), Blast(place)]


def _doused(event: events.FireFought) -> list[Single]:
    throw = _throw(f"{event.name} fights a fire: needs 5 or less", event.roll, 10, event.out, 0.4)
    return [throw, Callout(_piece(event), "Fire out", "good")] if event.out else [throw]
