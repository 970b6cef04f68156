"""Dragging things to any point of the table: where they may go, and the actions that a point stands for."""

from collections.abc import Sequence

from hardpoint.base.errors import IllegalAction
from hardpoint.base.json_types import Json
from hardpoint.games.frame_zero.art.bricks import OUTLINE, RED, UNIT
from hardpoint.games.frame_zero.play.actions import Deploy, GiveGround, Move, move_along
from hardpoint.games.frame_zero.play.assigning import placement
from hardpoint.games.frame_zero.play.damage import ChooseLoss
from hardpoint.games.frame_zero.play.giving_ground import STEP, Retreat
from hardpoint.games.frame_zero.play.model.field import BODY, FRAME_RADIUS, STATION_RADIUS
from hardpoint.games.frame_zero.play.model.state import Frame, State, Turn, View
from hardpoint.games.frame_zero.play.model.systems import MOVE, Die, Use
from hardpoint.games.frame_zero.play.moving import Mover
from hardpoint.games.frame_zero.play.set_up import placing
from hardpoint.games.frame_zero.play.set_up.deployment import Place, unplaced
from hardpoint.games.frame_zero.play.set_up.placing import Placing, Room
from hardpoint.games.frame_zero.play.turn import MoveOrAttack
from hardpoint.games.frame_zero.scene import marks
from hardpoint.games.frame_zero.scene.board import frame_id
from hardpoint.geometry.angles import ahead, direction
from hardpoint.geometry.plane import Point, cut_short, distance, snapped, towards
from hardpoint.geometry.reading import read_point
from hardpoint.geometry.routes import COARSE, FINE, is_clear, rim
from hardpoint.geometry.shapes import Shape, circle
from hardpoint.geometry.sweep import slide_contact
from hardpoint.scene.model import Pointer

OVERSHOOT = 0.5  # a drag this far past the limit means "as far as I can"
RAYS = [direction(6.0 * step) for step in range(60)]
SNAP = 2.5  # a click this near to a legal step means that step
CLOSE_UP = 11  # units across the map, while the owner chooses


def die_for(turn: Turn, use: Use) -> Die:
    """The die that lies on the action, or else the best that could."""
    return placement(turn)[use] or turn.usable(use)[0]


def _pointer(name: str, label: str, piece: str, overlay: str, *, ruler: bool = False) -> Pointer:
    return Pointer(name, label, piece, overlay, UNIT * ruler, "units", name.startswith("move"), UNIT / 4)


def pointers(view: View) -> list[Pointer]:
    state, decision = view.state, view.decision
    if isinstance(decision, Place):
        overlay = "" if decision.waived else marks.clipped(state.field, _allowed(state, decision))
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
    perimeter = marks.discs(home, ruler + STATION_RADIUS + FRAME_RADIUS)
    a_ruler_off = marks.discs([frame.at for frame in placing.defenders(state)], ruler + 2 * FRAME_RADIUS)
    if step is Placing.HOME_STATION:
        return marks.shaded(marks.discs(home, ruler + 2 * STATION_RADIUS), marks.GO, 0.14)
    if step in (Placing.GARRISON, Placing.RESERVE):
        return marks.shaded(perimeter, marks.GO, 0.14)
    if step is Placing.POINT:
        rings = [at for frame in placing.defenders(state) for at in placing.point_ring(state, frame.at)]
        legal = [*filter(Room(state, step).allows, rings)] or place.places
        return marks.stroked(a_ruler_off, marks.GO, 2, "3 8") + marks.shaded(
            marks.discs(legal, 0.3), marks.GO, 0.75
        )
    if step is Placing.ATTACKER:
        return marks.shaded(perimeter + a_ruler_off, RED, 0.2)
    if step is Placing.FIELD_STATION:
        return ""
    edge = STATION_RADIUS + FRAME_RADIUS
    too_near = marks.shaded(marks.discs(home, placing.DEMO_NEAREST + edge), RED, 0.16)
    middle = (placing.DEMO_NEAREST + placing.DEMO_FARTHEST) / 2
    band = marks.stroked(marks.discs(home, middle + edge), marks.GO, UNIT, opacity=0.3)
    return too_near + (band if step is Placing.DEMO_FIRST else "")


def draft(view: View, pointer: str, points: Sequence[Point]) -> Json:
    state, decision = view.state, view.decision
    stops = [snapped(marks.on_field(read_point(point, "The point"))) for point in points]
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
        room = Room(state, place.step)
        at = min(near, key=lambda spot: (not room.allows(spot), distance(spot, at)), default=at)
    return Deploy(frame.index, frame.name, at)


def _move(state: State, frame: Frame, stops: list[Point]) -> Move:
    """The shortest way through the stops. If there is none, a straight one, whose refusal says why."""
    turn = frame.in_turn()
    die = die_for(turn, MOVE)
    mover, path = Mover(state, frame, turn.loadout, die.value + OVERSHOOT), [frame.at]
    for stop in stops[-8:]:
        barred = mover.stop_fault(stop, mounts=True)
        leg = None if barred else mover.way(path[-1], stop, die.value + 4.0, FINE)
        path += [stop] if leg is None else leg[1:]
    if 0 < mover.cost(path) - die.value <= OVERSHOOT:
        path = [snapped(at) for at in cut_short(path, float(die.value - mover.climb_cost(path[-1])))]
    return move_along(die, path)


def reach_art(mover: Mover, allowance: float) -> str:
    """What can be seen from the start and from each corner in reach. The rules check the move itself."""
    whole = marks.discs([mover.start], allowance)
    area = whole
    if mover.obstacles:
        corners = _corners_reached(mover, allowance)
        area = "".join(_seen_from(at, left, mover.obstacles) for at, left in corners.items() if left > 0.25)
    return marks.clipped(
        mover.state.field, marks.shaded(area, marks.GO, 0.2) + marks.stroked(whole, marks.GO, 2, "2 7")
    )


def _corners_reached(mover: Mover, allowance: float) -> dict[Point, float]:
    """Each with the length of move that is left there."""
    room = mover.state.field.room
    waiting = {at: -1.0 for shape in mover.obstacles for at in rim(shape, BODY, COARSE) if room.contains(at)}
    reached: dict[Point, float] = {}
    here, left = mover.start, allowance
    while left > 0:
        reached[here] = left
        for at, best in waiting.items():
            if left - distance(here, at) > max(best, 0) and is_clear(here, at, mover.obstacles, BODY):
                waiting[at] = left - distance(here, at)
        if not waiting:
            break
        here = max(waiting, key=waiting.__getitem__)
        left = waiting.pop(here)
    return reached


def _seen_from(at: Point, length: float, obstacles: list[Shape]) -> str:
    body, near = circle(at, BODY), [shape for shape in obstacles if shape.near(at, length + BODY)]
    edge = []
    for x, y in RAYS if length > 2 else RAYS[::3]:
        share = min([1.0, *(slide_contact(body, x * length, y * length, shape) for shape in near)])
        edge.append((at[0] + x * length * share, at[1] + y * length * share))
    return marks.polyline(edge) + "z"


def _steps(state: State, decision: ChooseLoss) -> list[Point]:
    frame = state.frames[decision.frame]
    retreat, all_round = Retreat(state, frame), (snapped(ahead(frame.at, 3.0 * n, STEP)) for n in range(120))
    return [*decision.retreats, *filter(retreat.allows, all_round)]


def retreat_art(state: State, decision: ChooseLoss) -> str:
    """Green over the places where its base may end, with an arrow to the plainest of them."""
    start, to = state.frames[decision.frame].at, decision.retreats[0]
    band = marks.shaded(marks.discs(_steps(state, decision), FRAME_RADIUS), marks.GO, 0.55)
    tip, neck = towards(start, to, 1.35), towards(start, to, 1.05)
    dx, dy = neck[0] - tip[0], neck[1] - tip[1]
    barbs = [(neck[0] - dy, neck[1] + dx), tip, (neck[0] + dy, neck[1] - dx)]
    arrow = marks.polyline([towards(start, to, 0.65), tip]) + marks.polyline(barbs)
    label = marks.tag(
        "Give ground", (start[0] + 3.0 * (to[0] - start[0]), start[1] + 2.0 * (to[1] - start[1])), marks.GO
    )
    return band + marks.stroked(arrow, OUTLINE, 5) + label


def step_for(state: State, decision: ChooseLoss, clicked: Point) -> Point:
    """The legal step nearest to a click. A click far from any is left as it is, to be refused."""
    frame = state.frames[decision.frame]
    straight = snapped(towards(frame.at, clicked, STEP))
    steps = [straight] if Retreat(state, frame).allows(straight) else _steps(state, decision)
    nearest = min(steps, key=lambda step: distance(step, straight), default=clicked)
    if distance(nearest, straight) > 1:  # the click is on a side that is closed
        return straight
    return nearest if distance(nearest, clicked) <= SNAP else clicked


def close_up(state: State, decision: ChooseLoss) -> tuple[float, float, float, float]:
    return marks.round_about([state.frames[decision.frame].at], CLOSE_UP / 2)
