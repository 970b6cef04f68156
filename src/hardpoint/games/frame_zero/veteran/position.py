"""How good a place is for a frame: the stations that it takes or guards, and the fire that it draws."""

from typing import Final

from mypy_extensions import mypyc_attr

from hardpoint.games.frame_zero.play.measure import CLOSE, Footing, frame_gap, is_at, station_gap
from hardpoint.games.frame_zero.play.model.field import SLACK
from hardpoint.games.frame_zero.play.model.state import Frame, State, Station
from hardpoint.games.frame_zero.play.model.systems import ARTILLERY, DIRECT, HAND_TO_HAND, Band
from hardpoint.games.frame_zero.play.score import holder
from hardpoint.games.frame_zero.play.turn import whites_rolled
from hardpoint.games.frame_zero.veteran.errand import Errand
from hardpoint.games.frame_zero.veteran.estimate import (
    hit_chance,
    hit_worth,
    is_guarded,
    likely_attack,
    likely_defense,
    likely_dice,
    likely_stride,
    most_damage,
    rivalry,
    rounds_left,
)
from hardpoint.geometry.plane import Point, distance

PULL: Final = 0.65  # of a station's swing, for standing just short of it
GUARD: Final = 0.6
CAUTION: Final = 0.6
EAGERNESS: Final = 1.3
PRECIOUS: Final = 4.0


@mypyc_attr(acyclic=True)
class Fire:
    """What one frame's attack on another would be worth at each range, if its dice counted `margin` more."""

    def __init__(
        self, state: State, frame: Frame, target: Frame, margin: float, rockets: int, least_ease: float
    ) -> None:
        worth, most = hit_worth(state, target), most_damage(target)
        direct, far = _dice(frame, DIRECT, rockets, margin), _dice(frame, ARTILLERY, 0, margin)
        bare, covered = hit_chance(DIRECT, covered=False), hit_chance(DIRECT, covered=True)
        self.ruler = state.field.ruler
        self.stride = likely_stride(frame)
        self.least_ease = least_ease
        self.close = worth * min(
            most, _dice(frame, HAND_TO_HAND, 0, margin) * hit_chance(HAND_TO_HAND, covered=False)
        )
        self.direct = worth * min(most, direct * bare)
        self.direct_at_cover = worth * min(most, direct * covered)
        self.far = worth * min(most, far * bare)
        self.far_at_cover = worth * min(most, far * covered)

    def across(self, gap: float, covered: bool) -> float:
        """The best of them, each for less as it needs a longer move."""
        close, beyond = gap <= CLOSE, gap > self.ruler + SLACK
        best = self.close * (1.0 if close else self._ease(gap, gap - 1.0))
        if self.direct > 0.0:
            ease = self._ease(gap, max(gap - self.ruler, 1.0 - gap)) if close or beyond else 1.0
            best = max(best, ease * (self.direct_at_cover if covered else self.direct))
        if self.far > 0.0:
            ease = 1.0 if beyond else self._ease(gap, self.ruler - gap)
            best = max(best, ease * (self.far_at_cover if covered else self.far))
        return best

    def _ease(self, gap: float, short: float) -> float:
        return max(max(0.0, self.least_ease - gap / 100.0), 0.95 - short / (1.8 * self.stride))


def _dice(frame: Frame, band: Band, rockets: int, margin: float) -> float:
    attack = likely_attack(frame, band, rockets)
    return likely_dice(attack + margin) if attack > 0.0 else 0.0


@mypyc_attr(acyclic=True)
class Foe:
    """An enemy: what it can do to a frame, and what the frame can hope to do to it next turn."""

    def __init__(self, state: State, frame: Frame, enemy: Frame) -> None:
        margin = max(1.5, float(frame.spot)) - likely_defense(frame)
        self.frame = enemy
        self.rivalry = rivalry(state, frame.seat, enemy.seat)
        self.threat = Fire(state, enemy, frame, margin, min(1, enemy.rockets), 0.0)
        self.hope = Fire(state, frame, enemy, -2.0, 0, 0.3)


@mypyc_attr(acyclic=True)
class Post:
    """A station, and what it is worth to be near it: to guard one's own, or to take another's."""

    def __init__(self, station: Station, prize: float, frame: Frame) -> None:
        self.station = station
        self.prize = prize
        self.draw = prize * (0.4 if station.owner == frame.seat else 0.9)  # from just out of its range
        self.manned = is_at(station, frame.at)


@mypyc_attr(acyclic=True)
class Survey:
    """All that stays the same while one frame weighs places to stand."""

    def __init__(self, state: State, frame: Frame) -> None:
        rounds = rounds_left(state)
        foes = [Foe(state, frame, it) for it in state.enemies(frame.seat) if rounds or not it.acted]
        errand = Errand(state, frame) if state.progress else None
        self.state = state
        self.frame = frame
        self.stride = likely_stride(frame)
        self.rounds = float(rounds)
        self.foes = foes  # those that have a turn to come
        self.posts = [Post(station, _prize(state, frame, station, foes), frame) for station in state.stations]
        self.errand = errand
        self.caution = CAUTION * PRECIOUS if errand is not None and errand.orders.precious else CAUTION

    def stations(self, at: Point) -> float:
        state, frame = self.state, self.frame
        total = best = 0.0
        for post in self.posts:
            station = post.station
            gap = station_gap(station, at)
            if gap <= CLOSE or post.manned:
                owner = holder(state, station, frame, at)
                total += _held(state, frame.seat, owner) - _held(state, frame.seat, station.owner)
            if gap <= CLOSE:
                total += post.prize
            elif post.draw > best and gap - 1.0 <= self.stride * (self.rounds + 0.3):
                best = max(best, post.draw / (1.0 + (gap - 1.0) / (2.0 * self.stride)))
        return total + best

    def objectives(self, at: Point) -> float:
        return 0.0 if self.errand is None else self.errand.value(at)

    def hope(self, at: Point) -> float:
        """The best shot that it can hope for next turn."""
        best = 0.0
        if self.rounds > 0.0:
            for foe in self.foes:
                best = max(best, foe.rivalry * foe.hope.across(frame_gap(at, foe.frame.at), covered=False))
        return EAGERNESS * best

    def danger(self, at: Point) -> float:
        footing, total = Footing(self.state, at, self.frame), 0.0
        for foe in self.foes:
            enemy = foe.frame
            total += foe.threat.across(frame_gap(at, enemy.at), footing.is_covered(enemy.at, enemy))
        return self.caution * total + 0.6 * (self.frame.whites - whites_rolled(self.state, self.frame, at))

    def least_danger(self, at: Point) -> float:
        """As if it had cover from everybody, which is much quicker to work out."""
        total = 0.0
        for foe in self.foes:
            total += foe.threat.across(frame_gap(at, foe.frame.at), covered=True)
        return self.caution * total


def _held(state: State, seat: int, owner: int | None) -> float:
    if owner is None:
        return 0.0
    worth = float(state.per_asset[owner])
    return worth if owner == seat else -worth * rivalry(state, seat, owner)


def _prize(state: State, frame: Frame, station: Station, foes: list[Foe]) -> float:
    seat, rounds = frame.seat, rounds_left(state)
    own = _held(state, seat, seat)
    if station.owner == seat:
        if is_guarded(state, station, frame):
            return 0.0
        danger = 0.0
        for foe in foes:
            enemy = foe.frame
            turns = max(0.0, station_gap(station, enemy.at) - 1.0) / foe.threat.stride
            if turns <= rounds + (0.0 if enemy.acted else 1.3):
                danger = max(danger, (own - _held(state, seat, enemy.seat)) / (1.0 + turns * turns))
        return GUARD * danger
    if not rounds:
        return 0.0
    prize = PULL * (own - _held(state, seat, station.owner)) * (0.45 if is_guarded(state, station) else 1.0)
    here = distance(station.at, frame.at)
    for friend in state.frames:
        if friend.seat == seat and friend.active and distance(station.at, friend.at) < here:
            prize *= 0.7
    return prize
