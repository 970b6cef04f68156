"""Finding a legal place when none of the usual ones will do, however narrow it is."""

import math
from typing import Final

from hardpoint.games.frame_zero.play.model.field import HAIR, Piece
from hardpoint.geometry.plane import GRAIN, Point, distance_to_segment
from hardpoint.geometry.shapes import Shape

HALF_DIAGONAL: Final = 0.7072
# These bound the work where a rule that has no margin, such as cover, fails over a wide area.
MOST_SQUARES: Final = 30_000
MOST_REFUSALS: Final = 300


class Region:
    """The places that a rule allows."""

    def allows(self, at: Point) -> bool:
        raise NotImplementedError

    def margin(self, at: Point) -> float:
        """If it is negative, no allowed place is nearer to `at` than that."""
        raise NotImplementedError

    def find(self, centre: Point, reach: float) -> Point | None:
        """Quarters a square down to single positions, and drops each part that its margin rules out."""
        side = 2
        while side <= 2.0 * reach * GRAIN:
            side *= 2
        squares = [(int(centre[0] * GRAIN) - side // 2, int(centre[1] * GRAIN) - side // 2)]
        refusals = 0
        while squares and len(squares) <= MOST_SQUARES and refusals <= MOST_REFUSALS:
            half = side // 2
            quarters: list[tuple[int, int]] = []
            for x, y in squares:
                at = ((x + half) / GRAIN, (y + half) / GRAIN)
                margin = self.margin(at)
                if margin >= 0.0 and refusals <= MOST_REFUSALS:
                    if self.allows(at):
                        return at
                    refusals += 1
                if half and margin >= -HALF_DIAGONAL * side / GRAIN:
                    quarters += [(x, y), (x + half, y), (x, y + half), (x + half, y + half)]
            squares, side = quarters, half
        return None


def clearance(shape: Shape, at: Point) -> float:
    """The distance to its outline, which is negative inside it."""
    outside = shape.distance_to(at)
    if outside > 0.0:
        return outside
    corners = shape.corners
    to_edge = min([distance_to_segment(at, corners[n - 1], corners[n]) for n in range(len(corners))])
    return to_edge - shape.radius if len(corners) == 1 else -to_edge


def room_beside(pieces: list[Piece], at: Point, radius: float) -> float:
    """How far a disc there is from the nearest of them."""
    least = math.inf
    for piece in pieces:
        gap = piece.clearance(at) - radius
        least = min(least, gap if abs(gap) > HAIR else clearance(piece.shape, at) - radius)
    return least
