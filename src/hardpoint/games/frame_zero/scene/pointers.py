"""Dragging things to any point of the table, and the actions that such a point stands for."""

from collections.abc import Sequence

from hardpoint.base.errors import IllegalAction
from hardpoint.base.json_types import Json
from hardpoint.games.frame_zero.art.bricks import RED, UNIT
from hardpoint.games.frame_zero.play.actions import Deploy, GiveGround, Move
from hardpoint.games.frame_zero.play.assigning import placement
from hardpoint.games.frame_zero.play.damage import ChooseLoss
from hardpoint.games.frame_zero.play.model.field import FRAME_RADIUS, STATION_RADIUS
from hardpoint.games.frame_zero.play.model.state import Frame, State, Turn, View
from hardpoint.games.frame_zero.play.model.systems import MOVE, Die, Use
from hardpoint.games.frame_zero.play.moving import Mover
from hardpoint.games.frame_zero.play.set_up import placing
from hardpoint.games.frame_zero.play.set_up.deployment import Place, unplaced
from hardpoint.games.frame_zero.play.set_up.placing import Placing, Room
from hardpoint.games.frame_zero.play.turn import MoveOrAttack
from hardpoint.games.frame_zero.scene.board import frame_id
from hardpoint.games.frame_zero.scene.marks import GO, clipped, discs, on_field, shaded, stroked
from hardpoint.games.frame_zero.scene.reach import reach_art
from hardpoint.games.frame_zero.scene.retreats import retreat_art, step_for
from hardpoint.geometry.plane import Point, cut_short, distance, snapped, towards
from hardpoint.geometry.reading import read_point
from hardpoint.geometry.routes import FINE
from hardpoint.scene.model import Pointer

OVERSHOOT = 0.5  # a drag this far past the limit means "as far as I can"


def die_for(turn: Turn, use: Use) -> Die:
    """The die that lies on the action, or else the best that could."""
    return placement(turn)[use] or turn.usable(use)[0]


def _pointer(name: str, label: str, piece: str, overlay: str, *, ruler: bool = False) -> Pointer:
    return Pointer(name, label, piece, overlay, UNIT * ruler, "units", name.startswith("move"), UNIT / 4)


def pointers(view: View) -> list[Pointer]:
    state, decision = view.state, view.decision
    if isinstance(decision, Place):
        overlay = "" if decision.waived else clipped(state.field, _allowed(state, decision))
        if placing.is_station(decision.step):
            return [_pointer("station", "Place a station", "", overlay)]
        waiting = unplaced(state, decision.seat)
        each = [_pointer(f"deploy-{f.index}", f"Place {f.name}", frame_id(f.index), overlay) for f in waiting]
        return [_pointer("deploy", f"Place {waiting[0].name}", "", overlay), *each]
    if isinstance(decision, MoveOrAttack):
        frame = state.frames[decision.frame]
        turn = frame.in_turn()
        if turn.is_open(MOVE):
            die = die_for(turn, MOVE)
            overlay = reach_art(Mover(state, frame, turn.loadout, float(die.value)), float(die.value))
            label = f"Move up to {die.value}"
            ways = {"move": frame_id(frame.index), "move-to": ""}  # by a drag, or by one click
            return [_pointer(name, label, piece, overlay, ruler=True) for name, piece in ways.items()]
    if isinstance(decision, ChooseLoss) and decision.retreats:
        overlay, label = retreat_art(state, decision), "Click a green place to step there"
        ways = {"give-ground": frame_id(decision.frame), "give-ground-to": ""}
        return [_pointer(name, label, piece, overlay) for name, piece in ways.items()]
    return []


def _allowed(state: State, place: Place) -> str:
    """Green where a centre may go, or red where it may not."""
    step, ruler, home = place.step, state.field.ruler, placing.home_stations(state)
    perimeter = discs(home, ruler + STATION_RADIUS + FRAME_RADIUS)
    a_ruler_off = discs([frame.at for frame in placing.defenders(state)], ruler + 2 * FRAME_RADIUS)
    if step is Placing.HOME_STATION:
        return shaded(discs(home, ruler + 2 * STATION_RADIUS), GO, 0.14)
    if step in (Placing.GARRISON, Placing.RESERVE):
        return shaded(perimeter, GO, 0.14)
    if step is Placing.POINT:
        rings = [at for frame in placing.defenders(state) for at in placing.point_ring(state, frame.at)]
        legal = [*filter(Room(state, step).allows, rings)] or place.places
        return stroked(a_ruler_off, GO, 2, "3 8") + shaded(discs(legal, 0.3), GO, 0.75)
    if step is Placing.ATTACKER:
        return shaded(perimeter + a_ruler_off, RED, 0.2)
    if step is Placing.FIELD_STATION:
        return ""
    edge = STATION_RADIUS + FRAME_RADIUS
    too_near = shaded(discs(home, placing.DEMO_NEAREST + edge), RED, 0.16)
    band = stroked(
        discs(home, (placing.DEMO_NEAREST + placing.DEMO_FARTHEST) / 2 + edge), GO, UNIT, opacity=0.3
    )
    return too_near + (band if step is Placing.DEMO_FIRST else "")


def draft(view: View, pointer: str, points: Sequence[Point]) -> Json:
    state, decision = view.state, view.decision
    stops = [snapped(on_field(read_point(point, "The point"))) for point in points]
    if stops and view.deciding():
        if isinstance(decision, Place):
            return _deploy(state, decision, pointer, stops[-1]).to_json()
        if isinstance(decision, MoveOrAttack) and pointer.startswith("move"):
            frame = state.frames[decision.frame]
            if frame.in_turn().is_open(MOVE):
                return _move(state, frame, stops).to_json()
        if isinstance(decision, ChooseLoss) and pointer.startswith("give-ground"):
            return GiveGround(step_for(state, decision, stops[-1])).to_json()
    raise IllegalAction("There is nothing to place or move now.")


def _deploy(state: State, place: Place, pointer: str, at: Point) -> Deploy:
    if placing.is_station(place.step):
        return Deploy(None, "", at)
    waiting = unplaced(state, place.seat)
    frame = next((frame for frame in waiting if pointer == f"deploy-{frame.index}"), waiting[0])
    if place.step is Placing.POINT and not place.waived:  # nobody can drag to exactly one ruler
        radius = state.field.ruler + 2 * FRAME_RADIUS - 0.002
        on_rings = [snapped(towards(other.at, at, radius)) for other in placing.defenders(state)]
        near = [spot for spot in on_rings + place.places if distance(spot, at) <= 2]
        at = min(
            near,
            key=lambda spot: (not Room(state, place.step).allows(spot), distance(spot, at)),
            default=at,
        )
    return Deploy(frame.index, frame.name, at)


def _move(state: State, frame: Frame, stops: list[Point]) -> Move:
    """The shortest way through the stops. If there is none, a straight one, whose refusal says why."""
    turn = frame.in_turn()
    die = die_for(turn, MOVE)
    mover, path = Mover(state, frame, turn.loadout, die.value + OVERSHOOT), [frame.at]
    for stop in stops[-8:]:
        leg = (
            None if mover.stop_fault(stop, mounts=True) else mover.way(path[-1], stop, die.value + 4.0, FINE)
        )
        path += [stop] if leg is None else leg[1:]
    if 0 < mover.cost(path) - die.value <= OVERSHOOT:
        path = [snapped(at) for at in cut_short(path, float(die.value - mover.climb_cost(path[-1])))]
    return Move(die, path)
