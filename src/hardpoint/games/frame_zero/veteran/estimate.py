"""What things are worth, in points of the score. Only plain arithmetic, so both builds agree."""

from typing import Final

from hardpoint.games.frame_zero.play.measure import is_at
from hardpoint.games.frame_zero.play.model.state import Frame, State, Station
from hardpoint.games.frame_zero.play.model.systems import BLUE, GREEN, HAND_TO_HAND, RED, Band, Colour, System

BEST_OF: Final = [0.0, 3.5, 4.5, 5.0, 5.2, 5.4, 5.6]  # the mean of the best of that many d6
DICE_LUCK: Final = 1.0  # how far a margin of unrolled dice tends to stray
EDGE: Final = 0.5  # what a pilot's edge adds to the best of its colour and a white


def rivalry(state: State, seat: int, other: int) -> float:
    """How much it matters to take a point from `other`: fully only for the strongest rival."""
    scores = state.scores
    if len(scores) > 2:
        for each in range(len(scores)):
            if each != seat and scores[each] > scores[other]:
                return 0.55
    return 1.0


def rounds_left(state: State) -> int:
    """After this one, if one company runs the clock."""
    return (state.clock - 1) // 2


def is_guarded(state: State, station: Station, without: Frame | None = None) -> bool:
    return any(
        it.seat == station.owner and it.active and it is not without and is_at(station, it.at)
        for it in state.frames
    )


def hit_worth(state: State, frame: Frame) -> float:
    """One damage is a step to a kill, and blunts the frame on the way."""
    return state.per_asset[frame.seat] * (0.14 + 0.6 / max(1, frame.hits_left()))


def _edge(frame: Frame, colour: Colour, dice: int) -> float:
    return EDGE if dice and frame.design.has_edge(colour) else 0.0


def likely_attack(frame: Frame, band: Band, rockets: int) -> float:
    """The attack value to expect, with one white die to spare."""
    d6s, d8s = frame.loadout.reds(band)
    if band is not HAND_TO_HAND and not d6s and not rockets:
        return 0.0
    return BEST_OF[min(6, d6s + 1)] + 0.9 * min(2, d8s + rockets) + _edge(frame, RED, d6s + rockets)


def likely_defense(frame: Frame) -> float:
    if frame.defense is not None:
        return float(frame.defense)
    blues = frame.loadout.blue_d6
    return BEST_OF[min(6, blues + frame.whites)] - 0.3 + _edge(frame, BLUE, blues)


def likely_stride(frame: Frame) -> float:
    greens, sprints = frame.loadout.green_d6, frame.loadout.sprints
    return (
        BEST_OF[min(6, greens + 1)] + (1.2 if sprints else 0.0) + _edge(frame, GREEN, greens + int(sprints))
    )


def likely_dice(margin: float) -> float:
    """A smooth max(0, margin), since the dice behind the margin may fall either way."""
    if margin >= 2.0 * DICE_LUCK:
        return margin
    reach = max(0.0, margin + 2.0 * DICE_LUCK)
    return reach * reach / (8.0 * DICE_LUCK)


def hit_chance(band: Band, covered: bool) -> float:
    if band is HAND_TO_HAND:
        return 0.5
    return 0.2 if covered else 0.333


def most_damage(target: Frame) -> float:
    """More than it takes to destroy it counts for a little, since the dice may fall short."""
    return target.hits_left() + 0.3


def system_worth(frame: Frame, system: System | None, gap: float) -> float:
    """For choosing what to lose. `gap` is to the nearest enemy."""
    if system is None:
        return 4.5
    second = frame.loadout.count(system) > 1
    if system is System.DEFENSE:
        return 2.6 if second else 5.0
    if system is System.MOVEMENT:
        return 0.8 if second or frame.loadout.sprints else 2.2
    if system is System.SPOTTING:
        return 2.0 if second else 2.4
    if system is System.ENVIRONMENTAL:
        return 0.5
    useless = (system is System.ARTILLERY and gap < 4.0) or (system is System.HAND_TO_HAND and gap > 12.0)
    return (2.5 if second else 4.0) - (2.1 if useless else 0.0)
