"""The veteran's choices in a frame's turn."""

from typing import Final

from hardpoint.engine.actions import Action
from hardpoint.games.frame_zero.play import measure
from hardpoint.games.frame_zero.play.actions import Declare, Defend, Move, Plain, Spot, Strike
from hardpoint.games.frame_zero.play.attack import Attack
from hardpoint.games.frame_zero.play.model.state import Aim, Frame, State, Turn
from hardpoint.games.frame_zero.play.model.systems import (
    ARTILLERY,
    ATTACK,
    DEFEND,
    DIRECT,
    HAND_TO_HAND,
    MOVE,
    SPOT,
    Die,
    Use,
)
from hardpoint.games.frame_zero.veteran import estimate
from hardpoint.games.frame_zero.veteran.errand import is_called_away, prize
from hardpoint.games.frame_zero.veteran.position import Survey
from hardpoint.geometry.plane import Point

ROCKET_PRICE: Final = 0.45
SPOT_PIP: Final = 0.14  # in points, for each pip of a spot that a friend may use


def shot_worth(state: State, frame: Frame, aim: Aim, attack: float, at: Point) -> float:
    if aim.at_cover:
        return 0.01 * attack
    target = state.frames[aim.target]
    margin = attack + target.spot - estimate.likely_defense(target)
    cover = measure.Footing(state, target.at, target).cover_from(at, frame)
    worth = estimate.damage_worth(
        state, target, estimate.likely_dice(margin), estimate.hit_chance(aim.band, cover)
    )
    guards = any(
        s.owner == target.seat and measure.station_gap(s, target.at) <= measure.CLOSE for s in state.stations
    )
    worth *= prize(state, frame, target)
    return worth * estimate.rivalry(state, frame.seat, target.seat) * (1.2 if guards else 1.0)


def errand(state: State, frame: Frame) -> float:
    """How much the frame has to gain by moving, from 0 to 1: most with a station in reach."""
    urge = 1.0 if is_called_away(state, frame) else 0.25
    for station in state.stations:
        gap = measure.station_gap(station, frame.at)
        if station.owner != frame.seat and gap > measure.CLOSE:
            guarded = any(
                f.active and f.seat == station.owner and measure.station_gap(station, f.at) <= measure.CLOSE
                for f in state.frames
            )
            urge = max(urge, 1.0 if gap <= 7.0 and not guarded else 0.45)
    return urge


def rate_declaration(state: State, frame: Frame, action: Action) -> float:
    if not isinstance(action, Declare):
        return -9.0  # it never jettisons
    aim = action.aim
    if aim is None:
        return 0.0
    attack = estimate.likely_attack(frame, aim.band, aim.rockets)
    worth = shot_worth(state, frame, aim, attack, frame.at)
    if not aim.at_cover and not measure.in_range(state, aim, frame.at):
        gap, ruler = measure.frame_gap(frame.at, state.frames[aim.target].at), state.field.ruler
        short = 1.0 - gap if gap <= measure.CLOSE and aim.band is DIRECT else abs(gap - ruler)
        if aim.band is HAND_TO_HAND:
            short = gap - 1.0
        worth *= max(0.02, min(0.85, 1.1 - short / (1.5 * estimate.likely_stride(frame))))
    return worth - aim.rockets * ROCKET_PRICE * min(1.0, (state.clock - 2) / 4.0)


def _spare(turn: Turn, use: Use, spent: Die | None) -> int:
    """The best value for an action without that die."""
    value = 0
    for die in turn.dice:
        if die is not spent and turn.may_use(die, use):
            value = max(value, die.value)
    return value


def rate_defense(state: State, frame: Frame, incoming: Attack | None, action: Action) -> float:
    """The damage that the die saves, and the best use of the whites that it leaves."""
    assert isinstance(action, Defend)
    turn, value = frame.in_turn(), 0 if action.die is None else action.die.value
    attacks = 0.0
    for enemy in state.enemies(frame.seat):
        if not enemy.acted or enemy.turn is not None:
            near = measure.frame_gap(frame.at, enemy.at) <= state.field.ruler + 4.0
            attacks += 0.45 if near or enemy.loadout.armed_at(ARTILLERY) else 0.1
    dice = min(1.3, attacks) * estimate.likely_dice(6.5 + frame.spot - value)
    if incoming is not None:
        dice += max(0, incoming.value + frame.spot - value)
    pips = {MOVE: 0.5 * errand(state, frame), ATTACK: 0.0, SPOT: SPOT_PIP}
    if (aim := turn.pending_aim()) is not None:
        with_a_six = shot_worth(state, frame, aim, 6.0, frame.at)
        pips[ATTACK] = with_a_six - shot_worth(state, frame, aim, 5.0, frame.at)
    return _best_use(turn, pips, action.die) - 0.33 * dice * estimate.hit_worth(state, frame) + 0.001 * value


def _best_use(turn: Turn, pips: dict[Use, float], spent: Die | None) -> float:
    values = {DEFEND: 0, MOVE: 0, ATTACK: 0, SPOT: 0}
    whites: list[int] = []
    for die in turn.dice:
        if die.use is not None:
            values[die.use] = max(values[die.use], die.value)
        elif die is not spent:
            whites.append(die.value)
    total = 0.0
    for white in sorted(whites, reverse=True):
        gains = [(white - values[use]) * pip for use, pip in pips.items()]
        if max(gains) > 0.0:
            total += max(gains)
            values[list(pips)[gains.index(max(gains))]] = 9
    return total


def move_or_attack(state: State, frame: Frame, options: list[Action]) -> Action:
    """Weighs each move with the attack from its end, against attacking first and then moving."""
    turn, survey = frame.in_turn(), Survey(state, frame)
    aim = turn.pending_aim()
    strikes = [option for option in options if isinstance(option, Strike)]
    best, most = options[-1], -1e9
    for option in options:
        if isinstance(option, Move):
            die: Die | None = option.die
            at = option.path[-1]
        elif isinstance(option, Plain) and option.kind == "stay":
            die, at = None, frame.at
        else:
            continue
        place = survey.value(at) + SPOT_PIP * 0.5 * _spare(turn, SPOT, die)
        after = 0.0
        if aim is not None and (attack := _spare(turn, ATTACK, die)) and measure.in_range(state, aim, at):
            after = shot_worth(state, frame, aim, float(attack), at)
        if place + after > most:
            best, most = option, place + after
        for strike in strikes:
            if strike.die is not die:
                before = shot_worth(state, frame, turn.declared(), float(strike.die.value), frame.at) + 0.001
                if place + before > most:
                    best, most = strike, place + before
                break
    return strikes[0] if not turn.is_open(MOVE) and strikes else best


def rate_spot(state: State, frame: Frame, action: Action) -> float:
    """A spot is worth most on a frame that a friend has yet to shoot at."""
    if not isinstance(action, Spot):
        return 0.0
    target, chance = state.frames[action.target], 0.01
    for friend in state.frames:
        if friend.active and friend.seat == frame.seat and not friend.acted:
            gap = measure.frame_gap(friend.at, target.at)
            for band in (measure.band_of(state, gap), measure.band_of(state, gap - 3.0)):
                if friend.loadout.armed_at(band):
                    chance = max(chance, estimate.hit_chance(band, measure.cover_of(state, target, friend)))
    gain = (action.die.value - target.spot) * (1.0 - 0.06 * estimate.likely_defense(target))
    return (
        gain * chance * estimate.hit_worth(state, target) * estimate.rivalry(state, frame.seat, target.seat)
    )
