"""The table as JSON. Every seat sees all of it."""

from hardpoint.base.json_types import Json
from hardpoint.games.frame_zero.content.notation import notation
from hardpoint.games.frame_zero.play.assigning import placement
from hardpoint.games.frame_zero.play.events import aim_json
from hardpoint.games.frame_zero.play.measure import elevation
from hardpoint.games.frame_zero.play.model.field import Piece, Zone
from hardpoint.games.frame_zero.play.model.state import Frame, State, Turn, View
from hardpoint.games.frame_zero.play.model.systems import EDGE_FOR, Crew
from hardpoint.games.frame_zero.play.objectives import survey
from hardpoint.games.frame_zero.play.score import assets


def view_json(view: View) -> Json:
    state, field = view.state, view.state.field
    return {
        "seat": view.seat,
        "stage": state.stage.value,
        "round": state.round,
        "clock": state.clock,
        "defender": state.defender,
        "order": state.order.copy(),
        "deciding_frame": getattr(view.decision, "frame", None),
        "companies": [
            {
                "name": name,
                "per_asset": state.per_asset[seat],
                "assets": assets(state, seat),
                "score": state.scores[seat],
                "stations_to_place": state.in_hand[seat],
            }
            for seat, name in enumerate(state.terms.force_names)
        ],
        "field": {
            "shape": "round" if field.is_round else "square",
            "size": field.size,
            "ruler": field.ruler,
            "layout": field.layout or None,
            "pieces": [_piece(state, piece) for piece in field.pieces],
            "zones": [{"kind": zone.kind.value, **_outline(zone)} for zone in field.zones],
        },
        "stations": [{"id": s.index, "at": list(s.at), "owner": s.owner} for s in state.stations],
        "frames": [_frame(state, frame) for frame in state.frames],
        "initiative": [{"frame": slot.frame, "roll": slot.roll} for slot in state.initiative],
        **(_objectives(state) if state.progress else {}),
    }


def _objectives(state: State) -> Json:
    points = [state.points(seat) for seat in range(state.terms.players)]
    return {**state.terms.stakes.view_json(state.progress, survey(state, [])), "points": points}


def _outline(thing: Piece | Zone) -> Json:
    corners = [[round(x, 3), round(y, 3)] for x, y in thing.shape.corners]
    return {"at": list(thing.at), "corners": corners, "radius": thing.shape.radius}


def _piece(state: State, piece: Piece) -> Json:
    return {
        "id": piece.index,
        "name": piece.label(),
        **_outline(piece),
        "height": state.height(piece),
        "bricks": state.bricks[piece.index],
        "cover": piece in state.standing,
        "stairs": piece.build.stairs,
        "roofed": piece.build.roofed,
    }


def _frame(state: State, frame: Frame) -> Json:
    return {
        "id": frame.index,
        "seat": frame.seat,
        "name": frame.name,
        **({} if frame.design.crew is None else {"crew": _crew(frame.design.crew)}),
        "systems": frame.loadout.names(),
        "whites": frame.whites,
        "rockets": frame.rockets,
        "notation": notation(frame.loadout, frame.rockets, frame.whites) if frame.whites else "",
        "at": list(frame.at) if frame.placed and not frame.gone else None,
        "elevation": elevation(state, frame.at),
        "destroyed": frame.whites == 0,
        "acted": frame.acted,
        "defense": frame.defense,
        "spot": frame.spot,
        "turn": None if frame.turn is None else _turn(state, frame.turn),
    }


def _crew(crew: Crew) -> Json:
    return {"design": crew.model, "pilot": crew.pilot, "edges": [EDGE_FOR[colour] for colour in crew.edges]}


def _turn(state: State, turn: Turn) -> Json:
    return {
        **aim_json(state, turn.aim),
        "dice": [{"colour": die.colour.value, "sides": die.sides, "value": die.value} for die in turn.dice],
        "actions": {
            use.value: {"die": None if die is None else die.index, "settled": not turn.is_open(use)}
            for use, die in placement(turn).items()
        },
    }
