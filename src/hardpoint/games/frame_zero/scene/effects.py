"""How each event is animated."""

from hardpoint.base.english import count
from hardpoint.content.objectives.events import ObjectiveMet
from hardpoint.games.frame_zero.art.dice import DICE_COLOURS
from hardpoint.games.frame_zero.play import events
from hardpoint.games.frame_zero.play.damage_table import DAMAGE_TABLE, Hit, Row, lands_on
from hardpoint.games.frame_zero.play.model.state import View
from hardpoint.games.frame_zero.play.model.systems import ARTILLERY, HAND_TO_HAND
from hardpoint.games.frame_zero.scene.board import frame_id, piece_id, station_id
from hardpoint.games.frame_zero.scene.marks import on_board
from hardpoint.geometry.plane import path_length
from hardpoint.scene.effects import Banner, Blast, Callout, Die, Effect, Fire, Throw, Travel


def effects(view: View, event: events.AnyEvent) -> list[Effect]:
    names = view.state.terms.names
    frame = frame_id(event.frame) if isinstance(event, events.FrameEvent) else ""
    match event:
        case events.RoundBegan():
            return [Banner(f"Round {event.round}")]
        case events.RolesSettled():
            return [Banner(f"{names[event.order[0]]} defends")]
        case events.ClockRan(int(seat), clock):
            return [Banner(f"{names[seat]} drops it 1 more, to {clock}")]
        case events.ClockRan(_, clock):
            return [Banner(f"The round ends: doomsday drops to {clock}")]
        case events.RolledOff():
            return [Throw("Roll-off", [Die(roll, 6) for roll in event.rolls])]
        case events.Rolled() if event.dice:
            dice = [Die(die.face(), die.sides, colour=DICE_COLOURS[die.colour]) for die in event.dice]
            return [Throw(event.name, dice)]
        case events.Moved():
            poses = [(*on_board(at), 0) for at in event.path[1:]]
            return [Travel({frame: poses}, round(0.3 + 0.08 * path_length(event.path), 2))]
        case events.GaveGround():
            return [Travel({frame: [(*on_board(event.to), 0)]}, 0.3), Callout(frame, "Gives ground")]
        case events.DamageRolled():
            return _volley(event)
        case events.Fell():
            return [Callout(frame, "Falls", "bad"), Throw("Fall", _damage_dice(event.faces, Row.FALLING))]
        case events.CoverHit():
            piece = piece_id(event.piece)
            return [Blast(piece), Callout(piece, "Razed" if event.razed else "−6 bricks")]
        case events.Lost() | events.Jettisoned():
            return [Callout(frame, f"− {event.system}", "bad")]
        case ObjectiveMet() if event.name:
            return [Banner(f"Objective for {names[event.team]}")]
        case events.Departed():
            return [Callout(frame, "Leaves the table")]
        case events.Shielded():
            return [Callout(frame, "Shielded", "good")]
        case events.Destroyed():
            return [Blast(frame, big=True)]
        case events.Spotted():
            return [Callout(frame_id(event.target), f"Spotted: {event.die.value}")]
        case events.StationChanged():
            return [Callout(station_id(event.station), "Contested" if event.to is None else "Seized", "good")]
    return []


def _damage_dice(faces: list[int], row: Row) -> list[Die]:
    return [Die(face, 6, "good" if lands_on(face, row) is Hit.TARGET else "plain") for face in faces]


def _volley(event: events.DamageRolled) -> list[Effect]:
    target = frame_id(event.target or 0) if event.piece is None else piece_id(event.piece)
    hits = [lands_on(face, event.row) is not None for face in event.faces[-6:]] or [False]
    lobbed = event.rockets or event.range is ARTILLERY
    melee, source = event.range is HAND_TO_HAND, frame_id(event.frame)
    fire = Fire(source, target, "strike" if melee else "missile" if lobbed else "shell", hits)
    if not event.faces:
        return [fire, Callout(target, "Defended", "good")]
    spot = f" + {event.spot} spot" if event.spot else ""
    dice = count(len(event.faces), "die", "dice")
    landed = sum(lands_on(face, event.row) is not None for face in event.faces)
    outcome = count(landed, "hit") if landed else "No hits"
    if landed and event.row in (Row.BEHIND_TERRAIN, Row.BEHIND_A_FRAME):
        outcome += " on it or its cover"
    caption = f"{event.attack} attack{spot} − {event.defense} defense = {dice}. "
    caption += f"{outcome}: each needs {min(DAMAGE_TABLE[event.row])} or more"
    missed = [] if landed else [Callout(target, "Missed")]
    return [Throw(caption, _damage_dice(event.faces, event.row)), fire, *missed]
