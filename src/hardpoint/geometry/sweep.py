"""When a moving shape first touches a still one, as a fraction of its move."""

import math
from typing import Final

from hardpoint.geometry.plane import Point, side
from hardpoint.geometry.shapes import Shape

NEVER: Final = 2.0  # later than the end of any move, so `min` picks the first contact


def slide_contact(shape: Shape, dx: float, dy: float, obstacle: Shape) -> float:
    """For a straight move: from 0, if they touch already, to 1. `NEVER` if they do not meet."""
    if shape.left + min(dx, 0.0) > obstacle.right or shape.right + max(dx, 0.0) < obstacle.left:
        return NEVER
    if shape.top + min(dy, 0.0) > obstacle.bottom or shape.bottom + max(dy, 0.0) < obstacle.top:
        return NEVER
    if shape.overlaps(obstacle):
        return 0.0
    return min(_corner_contact(shape, dx, dy, obstacle), _corner_contact(obstacle, -dx, -dy, shape))


def _corner_contact(shape: Shape, dx: float, dy: float, obstacle: Shape) -> float:
    reach = shape.radius + obstacle.radius
    first = NEVER
    for start in shape.corners:
        before = obstacle.corners[-1]
        for corner in obstacle.corners:
            first = min(first, _meets_edge(start, dx, dy, before, corner, reach))
            if reach > 0.0:
                first = min(first, _meets_circle(start, dx, dy, corner, reach))
            before = corner
    return first


def _meets_edge(start: Point, dx: float, dy: float, a: Point, b: Point, reach: float) -> float:
    """When the point comes within `reach` of the edge's outer face."""
    ex, ey = b[0] - a[0], b[1] - a[1]
    closing = ex * dy - ey * dx
    if closing <= 0.0:
        return NEVER
    square = ex * ex + ey * ey
    when = (-side(a, b, start) - reach * math.sqrt(square)) / closing
    along = ((start[0] + dx * when - a[0]) * ex + (start[1] + dy * when - a[1]) * ey) / square
    return when if 0.0 <= when <= 1.0 and -1e-12 <= along <= 1.0 + 1e-12 else NEVER


def _meets_circle(start: Point, dx: float, dy: float, centre: Point, radius: float) -> float:
    ox, oy = centre[0] - start[0], centre[1] - start[1]
    closing = ox * dx + oy * dy
    square = dx * dx + dy * dy
    spare = closing * closing - square * (ox * ox + oy * oy - radius * radius)
    if closing <= 0.0 or spare < 0.0:
        return NEVER
    when = (closing - math.sqrt(spare)) / square
    return max(0.0, when) if when <= 1.0 else NEVER
