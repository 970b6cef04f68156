"""Playing for a scenario's objectives."""

from typing import Final

from hardpoint.content.objectives.measured_orders import Orders, orders_for
from hardpoint.games.frame_zero.play.measure import frame_gap
from hardpoint.games.frame_zero.play.model.field import BODY, FRAME_RADIUS
from hardpoint.games.frame_zero.play.model.state import Frame, State
from hardpoint.games.frame_zero.play.model.systems import ARTILLERY, DIRECT
from hardpoint.games.frame_zero.play.moving import ground_fault
from hardpoint.games.frame_zero.play.objectives import PLACES_APART, fates, places, survey
from hardpoint.geometry.plane import Point
from hardpoint.geometry.ways import Way

MOST_WORTH: Final = 40.0  # a win is worth no more than this, or a frame would ignore every danger on the way
PULL: Final = 0.07  # of an errand's worth, for each unit that is left
LEAST_PULL: Final = 0.8
HUNT: Final = 1.2  # for each unit short of a shot at its prey
PRIZE: Final = 4.0


def orders_of(state: State, frame: Frame) -> Orders:
    return orders_for(state.terms.stakes, state.progress, fates(state), places(state), frame.index)


def prize(state: State, frame: Frame, target: Frame) -> float:
    """What harm to the target is worth to this frame, against harm to any other."""
    if not state.progress:
        return 1.0
    orders = orders_of(state, frame)
    return PRIZE if target.index in orders.prey else -1.0 if target.index in orders.spared else 1.0


def is_called_away(state: State, frame: Frame) -> bool:
    return len(state.progress) > 0 and orders_of(state, frame).gap(frame.at) > 0.0


def needs_time(state: State, seat: int) -> bool:
    """True if it can still win by an objective, and no enemy is under way with one, or has one of its own."""
    if not state.progress:
        return False
    winning = [each for each in state.terms.stakes.objectives.pending(state.progress) if each.wins]
    own = [each.entry for each in winning if each.team == seat]
    theirs = [each.entry for each in winning if each.team != seat]
    inside = [index for indexes in survey(state, []).inside.values() for index in indexes]
    raced = bool(theirs) and any(state.frames[index].seat != seat for index in inside)
    return bool(own) and not raced and all(entry in own for entry in theirs)


class Errand:
    def __init__(self, state: State, frame: Frame) -> None:
        self.orders = orders_of(state, frame)
        self.prey = [state.frames[index].at for index in self.orders.prey]
        armed = frame.loadout.armed_at
        self.range = 99.0 if armed(ARTILLERY) else state.field.ruler - 1.0 if armed(DIRECT) else 0.9
        aim = self.orders.errand
        self.worth = 0.0 if aim is None else min(MOST_WORTH, float(aim.worth))
        self.way: Way | None = None
        if aim is not None:
            goal = self.orders.goal(frame.at, lambda at: not ground_fault(state, at, BODY), PLACES_APART)
            solids = [] if frame.loadout.crosses_cover else [piece.shape for piece in state.standing]
            self.way = Way(frame.at, goal, solids, FRAME_RADIUS, state.field.room)

    def value(self, at: Point) -> float:
        """In points of the score."""
        value = -MOST_WORTH if self.orders.trespasses(at) else 0.0
        if self.way is not None:
            if self.orders.gap(at) > 0.0:
                return value - max(LEAST_PULL, PULL * self.worth) * self.way.onward(at)[1]
            value += 0.6 * self.worth
        if self.prey:
            value -= HUNT * max(0.0, min([frame_gap(at, prey) for prey in self.prey]) - self.range)
        return value
