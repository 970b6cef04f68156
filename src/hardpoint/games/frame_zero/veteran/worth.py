"""What things are worth, in points of the score. Only plain arithmetic, so both builds agree."""

from typing import Final

from hardpoint.games.frame_zero.play.measure import Cover
from hardpoint.games.frame_zero.play.model import systems as kinds
from hardpoint.games.frame_zero.play.model.state import NONE, Frame, State
from hardpoint.games.frame_zero.play.model.systems import HAND_TO_HAND, Loadout

BEST_OF: Final = [0.0, 3.5, 4.5, 5.0, 5.2, 5.4, 5.6]  # the mean of the best of that many d6
DICE_LUCK: Final = 1.0  # how far a margin of unrolled dice tends to stray


def rivalry(state: State, seat: int, other: int) -> float:
    """How much it matters to take a point from `other`: fully only for the strongest rival."""
    best = max([state.scores[each] for each in range(state.terms.players) if each != seat])
    return 1.0 if state.scores[other] >= best else 0.55


def hit_worth(state: State, frame: Frame) -> float:
    """One damage is a step to a kill, and blunts the frame on the way."""
    return state.per_asset[frame.seat] * (0.14 + 0.6 / max(1, frame.hits_left()))


def likely_attack(loadout: Loadout, band: int, rockets: int) -> float:
    """The attack value to expect, with one white die to spare."""
    if band != HAND_TO_HAND and not loadout.armed_at(band) and not rockets:
        return 0.0
    return BEST_OF[min(6, loadout.red_d6(band) + 1)] + 0.9 * min(2, loadout.red_d8(band) + rockets)


def likely_defense(frame: Frame) -> float:
    if frame.defense != NONE:
        return float(frame.defense)
    return BEST_OF[min(6, frame.loadout.counts[kinds.DEFENSE] + frame.whites)] - 0.3


def likely_stride(frame: Frame) -> float:
    return BEST_OF[min(6, frame.loadout.counts[kinds.MOVEMENT] + 1)] + (1.2 if frame.loadout.sprints else 0.0)


def likely_dice(margin: float) -> float:
    """A smooth max(0, margin), since the dice behind the margin may fall either way."""
    if margin >= 2.0 * DICE_LUCK:
        return margin
    reach = max(0.0, margin + 2.0 * DICE_LUCK)
    return reach * reach / (8.0 * DICE_LUCK)


def hit_chance(band: int, cover: list[Cover]) -> float:
    if band == HAND_TO_HAND:
        return 0.5
    return 0.2 if cover else 0.333


def harm(state: State, target: Frame, dice: float, chance: float) -> float:
    return min(dice * chance, target.hits_left() + 0.3) * hit_worth(state, target)


def system_worth(frame: Frame, system: int, gap: float) -> float:
    """For choosing what to lose. `gap` is to the nearest enemy."""
    if system == NONE:
        return 4.5
    second = frame.loadout.counts[system] > 1
    if system == kinds.DEFENSE:
        return 2.6 if second else 5.0
    if system == kinds.MOVEMENT:
        return 0.8 if second or frame.loadout.sprints else 2.2
    if system == kinds.SPOTTING:
        return 2.0 if second else 2.4
    if system == kinds.ENVIRONMENTAL:
        return 0.5
    useless = (system == kinds.ARTILLERY and gap < 4.0) or (system == HAND_TO_HAND and gap > 12.0)
    return (2.5 if second else 4.0) - (2.1 if useless else 0.0)
