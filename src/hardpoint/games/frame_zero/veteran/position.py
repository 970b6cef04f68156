"""How good a place is for a frame: the stations that it takes or guards, and the fire that it draws."""

from typing import Final

from hardpoint.games.frame_zero.play.measure import CLOSE, Footing, band_of, frame_gap, station_gap
from hardpoint.games.frame_zero.play.model.state import Frame, State, Station
from hardpoint.games.frame_zero.play.model.systems import ARTILLERY, BANDS, DIRECT, HAND_TO_HAND, Band
from hardpoint.games.frame_zero.play.score import holder
from hardpoint.games.frame_zero.play.turn import whites_rolled
from hardpoint.games.frame_zero.veteran.errand import Errand
from hardpoint.games.frame_zero.veteran.estimate import (
    damage_worth,
    hit_chance,
    likely_attack,
    likely_defense,
    likely_dice,
    likely_stride,
    rivalry,
)
from hardpoint.geometry.plane import Point, distance

PULL: Final = 0.65  # of a station's swing, for standing just short of it
GUARD: Final = 0.6
CAUTION: Final = 0.6
EAGERNESS: Final = 1.3
PRECIOUS: Final = 4.0


class Survey:
    """All that stays the same while one frame weighs places to stand."""

    def __init__(self, state: State, frame: Frame) -> None:
        self.state = state
        self.frame = frame
        self.enemies = state.enemies(frame.seat)
        self.friends = [f for f in state.frames if f.active and f.seat == frame.seat and f is not frame]
        self.stride = likely_stride(frame)
        self.rivalries = [rivalry(state, frame.seat, seat) for seat in range(state.terms.players)]
        self.rounds_left = (state.clock - 1) // 2
        self.prizes = [self._prize(station) for station in state.stations]
        self.errand = Errand(state, frame) if state.progress else None

    def _held(self, owner: int | None) -> float:
        if owner is None:
            return 0.0
        worth = float(self.state.per_asset[owner])
        return worth if owner == self.frame.seat else -worth * self.rivalries[owner]

    def _prize(self, station: Station) -> float:
        """What it is worth to be near a station: to guard one's own, or to take another's."""
        own = self._held(self.frame.seat)
        if station.owner == self.frame.seat:
            if any(station_gap(station, friend.at) <= CLOSE for friend in self.friends):
                return 0.0
            danger = 0.0
            for enemy in self.enemies:
                turns = max(0.0, station_gap(station, enemy.at) - 1.0) / likely_stride(enemy)
                if turns <= self.rounds_left + (0.0 if enemy.acted else 1.3):
                    danger = max(danger, (own - self._held(enemy.seat)) / (1.0 + turns * turns))
            return GUARD * danger
        prize = PULL * (own - self._held(station.owner)) if self.rounds_left else 0.0
        if any(e.seat == station.owner and station_gap(station, e.at) <= CLOSE for e in self.enemies):
            prize *= 0.45
        here = distance(station.at, self.frame.at)
        for friend in self.friends:
            if distance(station.at, friend.at) < here:
                prize *= 0.7
        return prize

    def stations(self, at: Point) -> float:
        total = best = 0.0
        for station in self.state.stations:
            gap, prize = station_gap(station, at), self.prizes[station.index]
            if gap <= CLOSE or station_gap(station, self.frame.at) <= CLOSE:
                owner = holder(self.state, station, self.frame, at)
                total += self._held(owner) - self._held(station.owner)
            if gap <= CLOSE:
                total += prize
            elif gap - 1.0 <= self.stride * (self.rounds_left + 0.3):
                near = 0.4 if station.owner == self.frame.seat else 0.9
                best = max(best, near * prize / (1.0 + (gap - 1.0) / (2.0 * self.stride)))
        return total + best

    def objectives(self, at: Point) -> float:
        return 0.0 if self.errand is None else self.errand.value(at)

    def fighting(self, at: Point) -> float:
        """The best shot that it can hope for next turn, less the damage that it can expect."""
        state, frame = self.state, self.frame
        footing = Footing(state, at, frame)
        defense = likely_defense(frame)
        danger = hope = 0.0
        for enemy in self.enemies:
            gap = frame_gap(at, enemy.at)
            if self.rounds_left or not enemy.acted:
                danger += self._threat(enemy, gap, defense, footing)
            if self.rounds_left:
                hope = max(hope, self._hope(enemy, gap))
        hazard = frame.whites - whites_rolled(state, frame, at)
        if self.errand is not None and self.errand.orders.precious:
            danger *= PRECIOUS
        return EAGERNESS * hope - CAUTION * danger - 0.6 * hazard

    def _threat(self, enemy: Frame, gap: float, defense: float, footing: Footing) -> float:
        worst = 0.0
        cover = footing.cover_from(enemy.at, enemy)
        for band in BANDS:
            attack = likely_attack(enemy, band, min(1, enemy.rockets) if band is DIRECT else 0)
            ease = self._ease(band, gap, likely_stride(enemy)) if attack > 0.0 else 0.0
            if ease > 0.0:
                dice = likely_dice(attack + max(1.5, float(self.frame.spot)) - defense)
                worst = max(worst, ease * damage_worth(self.state, self.frame, dice, hit_chance(band, cover)))
        return worst

    def _hope(self, enemy: Frame, gap: float) -> float:
        best = 0.0
        for band in BANDS:
            attack = likely_attack(self.frame, band, 0)
            if attack > 0.0:
                dice = likely_dice(attack - 2.0)
                ease = max(self._ease(band, gap, self.stride), 0.3 - gap / 100.0)
                best = max(best, ease * damage_worth(self.state, enemy, dice, hit_chance(band, [])))
        return best * self.rivalries[enemy.seat]

    def _ease(self, band: Band, gap: float, stride: float) -> float:
        """1 if the gap is at that range already, falling to 0 as it takes a longer move."""
        if band_of(self.state, gap) is band:
            return 1.0
        ruler = self.state.field.ruler
        if band is HAND_TO_HAND:
            short = gap - 1.0
        else:
            short = ruler - gap if band is ARTILLERY else max(gap - ruler, 1.0 - gap)
        return max(0.0, 0.95 - short / (1.8 * stride))

    def value(self, at: Point) -> float:
        return self.stations(at) + self.fighting(at) + self.objectives(at)
