"""The veteran's choices of a target, a defense and a spot."""

from typing import Final

from mypy_extensions import mypyc_attr

from hardpoint.engine.actions import Action
from hardpoint.games.frame_zero.play import measure
from hardpoint.games.frame_zero.play.actions import Declare, Defend, Spot
from hardpoint.games.frame_zero.play.attack import Attack
from hardpoint.games.frame_zero.play.model.state import Frame, State
from hardpoint.games.frame_zero.play.model.systems import (
    ARTILLERY,
    ATTACK,
    HAND_TO_HAND,
    MOVE,
    SPOT,
    Band,
    Die,
)
from hardpoint.games.frame_zero.veteran import estimate
from hardpoint.games.frame_zero.veteran.errand import is_called_away
from hardpoint.games.frame_zero.veteran.shots import Shot, chance_of_range, shot_at, shot_worth

ROCKET_PRICE: Final = 0.45
SPOT_PIP: Final = 0.14  # in points, for each pip of a spot that a friend may use
NEVER: Final = -1e9


def errand(state: State, frame: Frame) -> float:
    """How much the frame has to gain by moving, from 0 to 1: most with a station in reach."""
    if is_called_away(state, frame):
        return 1.0
    urge = 0.25
    for station in state.stations:
        if station.owner != frame.seat:
            gap = measure.station_gap(station, frame.at)
            if gap > measure.CLOSE:
                urge = max(urge, 1.0 if gap <= 7.0 and not estimate.is_guarded(state, station) else 0.45)
    return urge


def rate_declarations(state: State, frame: Frame, options: list[Action]) -> list[float]:
    ratings: list[float] = []
    shot: Shot | None = None
    rocket = ROCKET_PRICE * min(1.0, (state.clock - 2) / 4.0)
    for option in options:
        aim = option.aim if isinstance(option, Declare) else None
        if aim is None:
            ratings.append(0.0 if isinstance(option, Declare) else NEVER)  # it never jettisons
            continue
        if shot is None or aim.at_cover or shot.target.index != aim.target:
            shot = shot_at(state, frame, aim)
        worth = shot_worth(shot, aim, estimate.likely_attack(frame, aim.band, aim.rockets), frame.at)
        ratings.append(worth * chance_of_range(state, frame, aim) - aim.rockets * rocket)
    return ratings


@mypyc_attr(acyclic=True)
class Guard:
    """Weighs the damage that a die saves against the best use of the whites that it leaves."""

    def __init__(self, state: State, frame: Frame, incoming: Attack | None) -> None:
        turn = frame.in_turn()
        attacks = attack_pip = 0.0
        for enemy in state.frames:
            if enemy.active and enemy.seat != frame.seat and (not enemy.acted or enemy.turn is not None):
                near = measure.frame_gap(frame.at, enemy.at) <= state.field.ruler + 4.0
                attacks += 0.45 if near or enemy.loadout.armed_at(ARTILLERY) else 0.1
        if (aim := turn.pending_aim()) is not None:
            shot = shot_at(state, frame, aim)
            attack_pip = shot_worth(shot, aim, 6.0, frame.at) - shot_worth(shot, aim, 5.0, frame.at)
        self.frame = frame
        self.incoming = incoming
        self.attacks = min(1.3, attacks)  # to expect in the rest of the round
        self.hit = estimate.hit_worth(state, frame)
        self.attack_pip = attack_pip
        self.move_pip = 0.5 * errand(state, frame)

    def dice_now(self, value: int) -> int:
        return 0 if self.incoming is None else max(0, self.incoming.value + self.frame.spot - value)

    def dice_later(self, value: int) -> float:
        return self.attacks * estimate.likely_dice(6.5 + self.frame.spot - value)

    def use_of_whites(self, spent: Die | None) -> float:
        """The higher white goes where it adds most, and then the lower."""
        move = attack = spot = high = low = 0
        for die in self.frame.in_turn().dice:
            if die.use is MOVE:
                move = max(move, die.value)
            elif die.use is ATTACK:
                attack = max(attack, die.value)
            elif die.use is SPOT:
                spot = max(spot, die.value)
            elif die.use is None and die is not spent:
                high, low = max(high, die.value), max(low, min(high, die.value))
        total = 0.0
        for turn in range(2):
            white = low if turn else high
            moving, attacking = (white - move) * self.move_pip, (white - attack) * self.attack_pip
            gain = max(max(moving, attacking), (white - spot) * SPOT_PIP)
            if gain <= 0.0 or not white:
                break
            total += gain
            if gain == moving:
                move = white
            elif gain == attacking:
                attack = white
            else:
                spot = white
        return total

    def rate(self, action: Action) -> float:
        assert isinstance(action, Defend)
        value = 0 if action.die is None else action.die.value
        dice = self.dice_later(value) + self.dice_now(value)
        return self.use_of_whites(action.die) - 0.33 * dice * self.hit + 0.001 * value


def rate_spot(state: State, frame: Frame, action: Action) -> float:
    """A spot is worth most on a frame that a friend has yet to shoot at."""
    if not isinstance(action, Spot):
        return 0.0
    target, chance = state.frames[action.target], 0.01
    for friend in state.frames:
        if friend.active and friend.seat == frame.seat and not friend.acted:
            gap = measure.frame_gap(friend.at, target.at)
            now, nearer = measure.band_of(state, gap), measure.band_of(state, gap - 3.0)
            chance = max(chance, _hit_chance(state, friend, target, now))
            if nearer is not now:
                chance = max(chance, _hit_chance(state, friend, target, nearer))
    gain = (action.die.value - target.spot) * (1.0 - 0.06 * estimate.likely_defense(target))
    return (
        gain * chance * estimate.hit_worth(state, target) * estimate.rivalry(state, frame.seat, target.seat)
    )


def _hit_chance(state: State, frame: Frame, target: Frame, band: Band) -> float:
    if not frame.loadout.armed_at(band):
        return 0.0
    ranged = band is not HAND_TO_HAND
    return estimate.hit_chance(
        band, ranged and measure.Footing(state, target.at, target).is_covered(frame.at, frame)
    )
