"""The ground that a move can reach, as a picture. The rules check the move itself."""

from hardpoint.games.frame_zero.play.model.field import BODY
from hardpoint.games.frame_zero.play.moving import Mover
from hardpoint.games.frame_zero.scene.marks import GO, clipped, discs, polyline, shaded, stroked
from hardpoint.geometry.angles import direction
from hardpoint.geometry.plane import Point, distance
from hardpoint.geometry.routes import COARSE, is_clear, rim
from hardpoint.geometry.shapes import Shape, circle
from hardpoint.geometry.sweep import slide_contact

RAYS = [direction(6.0 * step) for step in range(60)]


def reach_art(mover: Mover, allowance: float) -> str:
    """What can be seen from the start, and from each corner that the frame can get round."""
    whole = discs([mover.start], allowance)
    area = whole
    if mover.obstacles:
        corners = _corners_reached(mover, allowance)
        area = "".join(_seen_from(at, left, mover.obstacles) for at, left in corners.items() if left > 0.25)
    return clipped(mover.state.field, shaded(area, GO, 0.2) + stroked(whole, GO, 2, "2 7"))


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
    return polyline(edge) + "z"
