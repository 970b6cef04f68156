"""What a frame's attack on one target is worth."""

from mypy_extensions import mypyc_attr

from hardpoint.games.frame_zero.play.measure import CLOSE, Footing, frame_gap, in_range, is_at
from hardpoint.games.frame_zero.play.model.state import Aim, Frame, State
from hardpoint.games.frame_zero.play.model.systems import DIRECT, HAND_TO_HAND, Band
from hardpoint.games.frame_zero.veteran import estimate
from hardpoint.games.frame_zero.veteran.errand import prize
from hardpoint.geometry.plane import Point


@mypyc_attr(acyclic=True)
class Shot:
    """All that stays the same whatever the range, the die and the place that it is fired from."""

    def __init__(self, state: State, frame: Frame, target: Frame) -> None:
        self.frame = frame
        self.target = target
        self.footing = Footing(state, target.at, target)
        self.guards = any(it.owner == target.seat and is_at(it, target.at) for it in state.stations)
        self.margin = target.spot - estimate.likely_defense(target)
        self.most = estimate.most_damage(target)
        self.weight = prize(state, frame, target) * estimate.rivalry(state, frame.seat, target.seat)
        self.hit = estimate.hit_worth(state, target) * self.weight * (1.2 if self.guards else 1.0)

    def is_covered(self, band: Band, at: Point) -> bool:
        return band is not HAND_TO_HAND and self.footing.is_covered(at, self.frame)

    def damage(self, band: Band, attack: float, covered: bool) -> float:
        return min(estimate.likely_dice(attack + self.margin) * estimate.hit_chance(band, covered), self.most)

    def worth(self, band: Band, attack: float, at: Point) -> float:
        return self.damage(band, attack, self.is_covered(band, at)) * self.hit


def shot_at(state: State, frame: Frame, aim: Aim | None) -> Shot | None:
    """None unless the target is a frame."""
    return None if aim is None or aim.at_cover else Shot(state, frame, state.frames[aim.target])


def shot_worth(shot: Shot | None, aim: Aim, attack: float, at: Point) -> float:
    """Shooting at cover is just better than nothing."""
    return 0.01 * attack if shot is None else shot.worth(aim.band, attack, at)


def chance_of_range(state: State, frame: Frame, aim: Aim) -> float:
    """That its move will bring it to the range that it declares."""
    if aim.at_cover or in_range(state, aim, frame.at):
        return 1.0
    gap = frame_gap(frame.at, state.frames[aim.target].at)
    short = 1.0 - gap if gap <= CLOSE and aim.band is DIRECT else abs(gap - state.field.ruler)
    if aim.band is HAND_TO_HAND:
        short = gap - 1.0
    return max(0.02, min(0.85, 1.1 - short / (1.5 * estimate.likely_stride(frame))))
