"""Giving ground, on the table: where the frame may step, and the step that a click stands for."""

from hardpoint.games.frame_zero.art.bricks import OUTLINE, UNIT
from hardpoint.games.frame_zero.play.damage import ChooseLoss
from hardpoint.games.frame_zero.play.giving_ground import STEP, Retreat
from hardpoint.games.frame_zero.play.model.field import FRAME_RADIUS
from hardpoint.games.frame_zero.play.model.state import State
from hardpoint.games.frame_zero.scene.marks import GO, discs, on_board, polyline, shaded, stroked, tag
from hardpoint.geometry.angles import ahead
from hardpoint.geometry.plane import Point, distance, snapped, towards

SNAP = 2.5  # a click this near to a legal step means that step
CLOSE_UP = 11  # units across the map, while the owner chooses


def _steps(state: State, decision: ChooseLoss) -> list[Point]:
    frame = state.frames[decision.frame]
    retreat, all_round = Retreat(state, frame), (snapped(ahead(frame.at, 3.0 * n, STEP)) for n in range(120))
    return [*decision.retreats, *filter(retreat.allows, all_round)]


def retreat_art(state: State, decision: ChooseLoss) -> str:
    """Green over the places where its base may end, with an arrow to the plainest of them."""
    start, to = state.frames[decision.frame].at, decision.retreats[0]
    band = shaded(discs(_steps(state, decision), FRAME_RADIUS), GO, 0.55)
    tip, neck = towards(start, to, 1.35), towards(start, to, 1.05)
    dx, dy = neck[0] - tip[0], neck[1] - tip[1]
    barbs = [(neck[0] - dy, neck[1] + dx), tip, (neck[0] + dy, neck[1] - dx)]
    arrow = polyline([towards(start, to, 0.65), tip]) + polyline(barbs)
    label = tag("Give ground", (start[0] + 3.0 * (to[0] - start[0]), start[1] + 2.0 * (to[1] - start[1])), GO)
    return band + stroked(arrow, OUTLINE, 5) + label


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
    x, y = state.frames[decision.frame].at
    return (*on_board((x - CLOSE_UP / 2, y - CLOSE_UP / 2)), CLOSE_UP * UNIT, CLOSE_UP * UNIT)
