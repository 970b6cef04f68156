"""How a company stands, between one frame's turn and the next."""

import math
from typing import Final

from mypy_extensions import mypyc_attr

from hardpoint.games.frame_zero.play.measure import CLOSE, Footing, band_of, frame_gap, station_gap
from hardpoint.games.frame_zero.play.model.state import Frame, State, Station
from hardpoint.games.frame_zero.play.model.systems import ARTILLERY, BANDS, DIRECT, HAND_TO_HAND, Band
from hardpoint.games.frame_zero.veteran import estimate

# Each with its usual size, and that of the difference between two companies.
FEATURES: Final = {
    "score": (20.0, 12.0),
    "frames": (10.0, 5.0),
    "health": (8.0, 4.0),
    "frail": (1.0, 1.2),
    "arms": (20.0, 10.0),
    "fire this round": (3.0, 4.0),
    "fire next round": (4.0, 4.0),
    "turns in hand": (2.0, 1.5),
    "open station, this round": (5.0, 5.0),
    "open station, later": (4.0, 3.0),
    "open station, sooner than its owner": (3.0, 3.0),
    "guarded station, alongside": (8.0, 8.0),
    "guarded station, in reach": (8.0, 8.0),
    "guarded station, weak guard": (4.0, 4.0),
}


def features(state: State, team: int) -> list[float]:
    """All in points. A lead counts for more as doomsday nears."""
    health = frail = arms = in_hand = count = 0.0
    for frame in state.frames:
        if frame.active and frame.seat == team:
            hits = float(frame.hits_left())
            count += 1.0
            health += hits / 6.0
            frail += 1.0 / (hits * hits)
            arms += math.sqrt(float(frame.loadout.blue_d6)) + 0.3 * frame.rockets + firepower(frame) / 4.0
            in_hand += 0.0 if frame.acted else 1.0
    now, later = _fire(state, team)
    race, rate = Race(state, team), haste(state)
    worth = rate * state.per_asset[team] * min(1.0, 0.4 * estimate.rounds_left(state))
    return [
        rate * state.scores[team],
        worth * count,
        worth * health,
        worth * frail,
        worth * arms,
        rate * now,
        rate * later,
        rate * in_hand,
        rate * race.now,
        rate * race.later,
        rate * race.sooner,
        rate * race.alongside,
        rate * race.in_reach,
        rate * race.weakly_guarded,
    ]


def firepower(frame: Frame) -> float:
    return max(estimate.likely_attack(frame, DIRECT, 0), estimate.likely_attack(frame, ARTILLERY, 0))


def share_acted(state: State) -> float:
    acted = active = 0
    for frame in state.frames:
        if frame.active:
            active += 1
            acted += 1 if frame.acted else 0
    return acted / max(1, active)


def haste(state: State) -> float:
    return 1.0 / math.sqrt(max(0, estimate.rounds_left(state)) + 1.5 - share_acted(state))


def _fire(state: State, team: int) -> tuple[float, float]:
    """The damage to expect from each frame's best shot, in what is left of this round and in the next."""
    targets = [Target(state, enemy) for enemy in state.enemies(team)]
    now = later = 0.0
    for frame in state.frames:
        if frame.active and frame.seat == team:
            best_now, best_later = _best_shots(state, frame, targets)
            now += best_now
            later += best_later
    return now, later


@mypyc_attr(acyclic=True)
class Target:
    def __init__(self, state: State, frame: Frame) -> None:
        self.at = frame.at
        self.footing = Footing(state, frame.at, frame)
        self.margin = max(0.7, float(frame.spot)) - estimate.likely_defense(frame)
        self.most = estimate.most_damage(frame)
        self.hit = estimate.hit_worth(state, frame)


def _best_shots(state: State, frame: Frame, targets: list[Target]) -> tuple[float, float]:
    now = later = 0.0
    stride, lasts = estimate.likely_stride(frame), estimate.rounds_left(state) > 0
    for band in BANDS:
        attack = estimate.likely_attack(frame, band, min(1, frame.rockets) if band is DIRECT else 0)
        if attack == 0.0:
            continue
        for target in targets:
            ease = _ease(state, band, frame_gap(frame.at, target.at), stride)
            if ease == 0.0:
                continue
            covered = band is not HAND_TO_HAND and target.footing.is_covered(frame.at, frame)
            chance, worth = estimate.hit_chance(band, covered), ease * target.hit
            if not frame.acted:
                now = max(
                    now, worth * min(target.most, chance * estimate.likely_dice(attack + target.margin))
                )
            if lasts:
                later = max(later, worth * min(target.most, chance * estimate.likely_dice(attack - 2.5)))
    return now, later


def _ease(state: State, band: Band, gap: float, stride: float) -> float:
    if band_of(state, gap) is band:
        return 1.0
    if band is HAND_TO_HAND:
        return _reach(gap - CLOSE, stride)
    return 0.9 * _reach(abs(gap - state.field.ruler) if gap > CLOSE else CLOSE, stride)


def _reach(way: float, stride: float) -> float:
    """Roughly the chance of covering this distance, where `stride` is the move to expect."""
    return min(1.0, max(0.0, 0.55 + (stride - way) / (2.5 + 0.35 * stride)))


@mypyc_attr(acyclic=True)
class Race:
    """The swing in the score from the stations that a company might take, by how it stands to take them."""

    def __init__(self, state: State, team: int) -> None:
        self.now = 0.0  # these three are of stations that have no guard
        self.later = 0.0
        self.sooner = 0.0  # than its owner can come back
        self.alongside = 0.0
        self.in_reach = 0.0
        self.weakly_guarded = 0.0
        for station in state.stations:
            if station.owner != team:
                self._add(state, team, station)

    def _add(self, state: State, team: int, station: Station) -> None:
        rounds = max(0, estimate.rounds_left(state))
        swing = float(
            state.per_asset[team] + (0 if station.owner is None else state.per_asset[station.owner])
        )
        now = later = alongside = guard = 0.0
        soonest = relief = 9.0  # in turns
        for frame in state.frames:
            if not frame.active or (frame.seat != team and frame.seat != station.owner):
                continue
            way, stride = max(0.0, station_gap(station, frame.at) - CLOSE), estimate.likely_stride(frame)
            turns = way / stride + (0.5 if frame.acted else 0.0)
            if frame.seat != team:
                guard += float(frame.hits_left()) if way == 0.0 else 0.0
                relief = min(relief, turns)
                continue
            moves = rounds + (0 if frame.acted else 1)
            if not frame.acted:
                now += (1.0 - now) * _reach(way, stride)
            if moves:
                later += (1.0 - later) * _reach(way / moves, stride) / (1.5 + way / stride)
            alongside = 1.0 if way == 0.0 else alongside
            soonest = min(soonest, turns)
        if guard == 0.0:
            self.now += swing * now
            self.later += swing * later * (1.0 - now)
            self.sooner += swing * min(1.0, max(0.0, 0.5 + relief - soonest)) * later
        else:
            self.alongside += swing * alongside * min(1.0, 0.3 + rounds)
            self.in_reach += swing * later
            self.weakly_guarded += swing * max(alongside, later) / guard
