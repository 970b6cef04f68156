"""Where each listed move ends, as its driver sees it. That is worked out once for all battles."""

from typing import Final

from hardpoint.games.car_combat.play import steering
from hardpoint.games.car_combat.play.actions import Drive
from hardpoint.games.car_combat.play.model.state import Car
from hardpoint.games.car_combat.play.steering import STRAIGHT, Wheel, course_from, speed_after, tightest
from hardpoint.geometry.angles import direction
from hardpoint.geometry.plane import between, distance

COARSE: Final = 30  # degrees


class Arc:
    """`end` and `nose` are ahead and to the right. It strays `bulge` from the straight line to its end."""

    def __init__(self, speed: int, move: Drive) -> None:
        origin = (0.0, 0.0)
        course = course_from(origin, 0.0, speed, move)
        end = course.point(1.0)
        self.move = move
        self.speed = speed
        self.after = speed_after(speed, move)
        self.end = end
        self.nose = direction(course.facing(1.0))
        self.bulge = distance(course.point(0.5), between(origin, end, 0.5))


_ARCS: Final[dict[tuple[Wheel, int, bool], list[Arc]]] = {}


def arcs(car: Car, speed: int, *, coarse: bool) -> list[Arc]:
    """The list is shared."""
    key = (steering.wheel(car, speed), speed, coarse)
    found = _ARCS.get(key)
    if found is None:
        listed = thinned(car, speed, drives(car, speed)) if coarse else drives(car, speed)
        found = _ARCS[key] = [Arc(speed, move) for move in listed]
    return found


def drives(car: Car, speed: int) -> list[Drive]:
    return [move for move in steering.moves(car, speed) if isinstance(move, Drive)] if speed else [STRAIGHT]


def thinned(car: Car, speed: int, listed: list[Drive]) -> list[Drive]:
    """Enough of these moves to judge a speed by."""
    edge = tightest(car, speed)
    coarse = [move for move in listed if move.special or move.turn % COARSE == 0 or abs(move.turn) == edge]
    return coarse or listed
