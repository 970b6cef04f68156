"""How each event is animated."""

from hardpoint.base.json_types import Json
from hardpoint.games.frame_zero.art.bricks import DICE_COLOURS
from hardpoint.games.frame_zero.play import damage_table as table
from hardpoint.games.frame_zero.play.model.systems import COLOUR_NAMES
from hardpoint.games.frame_zero.play.model.view import View
from hardpoint.games.frame_zero.scene.board import frame_id, piece_id, station_id
from hardpoint.games.frame_zero.scene.marks import on_board
from hardpoint.geometry.plane import path_length
from hardpoint.scene.effects import Banner, Blast, Callout, Die, Effect, Fire, Throw, Tone, Travel

TONES: dict[int, Tone] = {table.MISS: "plain", table.COVER: "plain", table.TARGET: "good"}


def effects(view: View, event: Json) -> list[Effect]:
    names, frame = view.state.terms.names, frame_id(event.get("frame", 0))
    match event["kind"]:
        case "round":
            return [Banner(f"Round {event['round']}")]
        case "roles":
            return [Banner(f"{names[event['order'][0]]} defends")]
        case "clock" if event["seat"] is not None:
            return [Banner(f"{names[event['seat']]} runs the clock to {event['clock']}")]
        case "roll-off":
            return [Throw("Roll-off", [Die(roll, 6) for roll in event["rolls"]])]
        case "roll" if event["dice"]:
            colours = [DICE_COLOURS[COLOUR_NAMES.index(die["colour"])] for die in event["dice"]]
            dice = [
                Die(d["value"], d["sides"], colour=colour)
                for d, colour in zip(event["dice"], colours, strict=True)
            ]
            return [Throw(event["name"], dice)]
        case "move":
            return [_walk(event)]
        case "give-ground":
            x, y = on_board((event["to"][0], event["to"][1]))
            return [Travel({frame: [(x, y, 0)]}, 0.3), Callout(frame, "Gives ground")]
        case "damage":
            return _volley(event)
        case "fall":
            return [
                Callout(frame, "Falls", "bad"),
                Throw("Fall", _damage_dice(event["faces"], table.FALLING)),
            ]
        case "cover-hit":
            piece = piece_id(event["piece"])
            return [Blast(piece), Callout(piece, "Razed" if event["razed"] else "−6 bricks")]
        case "loss" | "jettison":
            return [Callout(frame, f"− {event['system']}", "bad")]
        case "shielded":
            return [Callout(frame, "Shielded", "good")]
        case "destroyed":
            return [Blast(frame, big=True)]
        case "spot":
            return [Callout(frame_id(event["target"]), f"Spotted: {event['die']['value']}")]
        case "station":
            return [
                Callout(
                    station_id(event["station"]), "Contested" if event["to"] is None else "Seized", "good"
                )
            ]
    return []


def _walk(event: Json) -> Travel:
    path = [(float(x), float(y)) for x, y in event["path"]]
    poses = [(*on_board(at), 0) for at in path[1:]]
    return Travel({frame_id(event["frame"]): poses}, round(0.3 + 0.08 * path_length(path), 2))


def _damage_dice(faces: list[int], row: int) -> list[Die]:
    return [Die(face, 6, TONES[table.lands_on(face, row)]) for face in faces]


def _volley(event: Json) -> list[Effect]:
    source, row = frame_id(event["frame"]), table.ROW_NAMES.index(event["row"])
    target = frame_id(event["target"]) if "target" in event else piece_id(event["piece"])
    hits = [table.lands_on(face, row) != table.MISS for face in event["faces"][-6:]] or [False]
    lobbed = event["rockets"] or event["range"] == "artillery"
    fire = Fire(
        source,
        target,
        "strike" if event["range"] == "hand-to-hand" else "missile" if lobbed else "shell",
        hits,
    )
    if not event["faces"]:
        return [fire, Callout(target, "Defended", "good")]
    spot = f" + {event['spot']} spot" if event["spot"] else ""
    caption = f"{event['attack']} attack{spot} − {event['defense']} defense"
    return [Throw(caption, _damage_dice(event["faces"], row)), fire]
