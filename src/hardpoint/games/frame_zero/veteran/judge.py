"""For the ace: who is ahead, judged between one frame's turn and the next."""

import math
from typing import Any, Final

from hardpoint.ai.judge import Judge
from hardpoint.engine.actions import Action
from hardpoint.engine.steps import Decision, Step
from hardpoint.games.frame_zero.play.actions import GiveGround
from hardpoint.games.frame_zero.play.damage import ChooseLoss
from hardpoint.games.frame_zero.play.measure import CLOSE, Footing, band_of, frame_gap, station_gap
from hardpoint.games.frame_zero.play.model.state import Frame, State, Station
from hardpoint.games.frame_zero.play.model.systems import ARTILLERY, BANDS, DIRECT, HAND_TO_HAND, Band
from hardpoint.games.frame_zero.play.order import CountUp, TacticalOrder
from hardpoint.games.frame_zero.play.terrain import ChooseBricks
from hardpoint.games.frame_zero.veteran import estimate

WEIGHTS: Final = {
    "score": 0.251,
    "frames": -0.287,
    "health": -0.00431,
    "frail": 0.424,
    "arms": -0.0113,
    "fire this round": 0.0439,
    "fire next round": 0.292,
    "turns in hand": 0.208,
    "open station, this round": 0.108,
    "open station, later": 0.127,
    "open station, sooner than its owner": 0.0728,
    "guarded station, alongside": -0.0122,
    "guarded station, in reach": 0.125,
    "guarded station, weak guard": 0.0407,
}


class FrameZeroJudge(Judge[State]):
    def __init__(self) -> None:
        super().__init__(WEIGHTS, iterations=64, looks=3)

    def looks_before(self, step: Step[Any]) -> bool:
        return isinstance(step, TacticalOrder | CountUp)

    def rivals(
        self, state: State, decision: Decision[Any], seat: int, options: list[Action], usual: Action
    ) -> list[Action]:
        """Which system to lose tells only in later rounds, and the veteran knows their worth better."""
        if state.progress:
            return []  # the weights know nothing of objectives, and the veteran does
        if isinstance(decision, ChooseLoss) and not isinstance(usual, GiveGround):
            return [option for option in options if isinstance(option, GiveGround)]
        return [] if isinstance(decision, ChooseBricks) else options  # the usual bricks uncover soonest

    def features(self, state: State, team: int) -> list[float]:
        """All in points. A lead counts for more as doomsday nears."""
        company = [frame for frame in state.frames if frame.active and frame.seat == team]
        rounds, worth = (state.clock - 1) // 2, float(state.per_asset[team])
        health = frail = arms = in_hand = 0.0
        for frame in company:
            health += frame.hits_left() / 6.0
            frail += 1.0 / (frame.hits_left() * frame.hits_left())
            arms += math.sqrt(frame.loadout.blue_d6) + 0.3 * frame.rockets
            arms += max([estimate.likely_attack(frame, band, 0) for band in (DIRECT, ARTILLERY)]) / 4.0
            in_hand += float(not frame.acted)
        to_come = min(1.0, 0.4 * rounds)
        features = [
            *[float(state.scores[team]), worth * len(company) * to_come, worth * health * to_come],
            *[worth * frail * to_come, worth * arms * to_come, *_fire(state, company, team, rounds)],
            *[in_hand, *_stations(state, company, team, rounds)],
        ]
        acted = [frame.acted for frame in state.frames if frame.active]
        haste = 1.0 / math.sqrt(rounds + 1.5 - sum(acted) / max(1, len(acted)))
        return [haste * feature for feature in features]


def _fire(state: State, company: list[Frame], team: int, rounds: int) -> list[float]:
    """The damage to expect from each frame's best shot, in what is left of this round and in the next."""
    enemies = state.enemies(team)
    footings = [Footing(state, enemy.at, enemy) for enemy in enemies]
    now = later = 0.0
    for frame in company:
        best_now = best_later = 0.0
        stride = estimate.likely_stride(frame)
        for enemy, footing in zip(enemies, footings):  # noqa: B905 (`strict` is slow when compiled)
            gap = frame_gap(frame.at, enemy.at)
            cover = footing.cover_from(frame.at, frame)
            for band in BANDS:
                rockets = min(1, frame.rockets) if band is DIRECT else 0
                attack = estimate.likely_attack(frame, band, rockets)
                ease = _ease(state, band, gap, stride) if attack > 0.0 else 0.0
                if ease == 0.0:
                    continue
                chance = estimate.hit_chance(band, cover)
                if not frame.acted:
                    dice = estimate.likely_dice(
                        attack + max(0.7, float(enemy.spot)) - estimate.likely_defense(enemy)
                    )
                    best_now = max(best_now, ease * estimate.damage_worth(state, enemy, dice, chance))
                if rounds:
                    dice = estimate.likely_dice(attack - 2.5)
                    best_later = max(best_later, ease * estimate.damage_worth(state, enemy, dice, chance))
        now += best_now
        later += best_later
    return [now, later]


def _ease(state: State, band: Band, gap: float, stride: float) -> float:
    if band_of(state, gap) is band:
        return 1.0
    if band is HAND_TO_HAND:
        return _reach(gap - CLOSE, stride)
    return 0.9 * _reach(abs(gap - state.field.ruler) if gap > CLOSE else CLOSE, stride)


def _reach(way: float, stride: float) -> float:
    """Roughly the chance of covering this distance, where `stride` is the move to expect."""
    return min(1.0, max(0.0, 0.55 + (stride - way) / (2.5 + 0.35 * stride)))


def _stations(state: State, company: list[Frame], team: int, rounds: int) -> list[float]:
    """The swing in the score from each station that it might take, by how it stands to take it."""
    totals = [0.0] * 6
    for station in state.stations:
        if station.owner == team:
            continue
        taken = 0 if station.owner is None else state.per_asset[station.owner]
        swing = float(state.per_asset[team] + taken)
        now = later = alongside = 0.0
        soonest = 9.0
        for frame in company:
            way, stride = max(0.0, station_gap(station, frame.at) - CLOSE), estimate.likely_stride(frame)
            moves = rounds + int(not frame.acted)
            if not frame.acted:
                now += (1.0 - now) * _reach(way, stride)
            if moves:
                later += (1.0 - later) * _reach(way / moves, stride) / (1.5 + way / stride)
            alongside = max(alongside, float(way == 0.0))
            soonest = min(soonest, way / stride + 0.5 * frame.acted)
        guard, relief = _defence(state, station)
        if guard == 0:
            ahead = min(1.0, max(0.0, 0.5 + relief - soonest)) * later
            terms = [now, later * (1.0 - now), ahead, 0.0, 0.0, 0.0]
        else:
            terms = [0.0, 0.0, 0.0, alongside * min(1.0, 0.3 + rounds), later, max(alongside, later) / guard]
        for at in range(len(terms)):
            totals[at] += swing * terms[at]
    return totals


def _defence(state: State, station: Station) -> tuple[int, float]:
    """The hits left to its guards, and the turns that its owner needs to bring one up."""
    guard, relief = 0, 9.0
    for frame in state.frames:
        if frame.active and frame.seat == station.owner:
            way = station_gap(station, frame.at) - CLOSE
            if way <= 0.0:
                guard += frame.hits_left()
            relief = min(relief, max(0.0, way) / estimate.likely_stride(frame) + 0.5 * frame.acted)
    return guard, relief
