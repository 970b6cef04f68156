"""The veteran's choices before the first round."""

import math

from hardpoint.engine.actions import Action
from hardpoint.games.frame_zero.play.actions import AddFrame, Deploy, Numbered
from hardpoint.games.frame_zero.play.measure import CLOSE, Footing, frame_gap, is_at, station_gap
from hardpoint.games.frame_zero.play.model.state import Frame, State
from hardpoint.games.frame_zero.play.model.systems import ARTILLERY, DIRECT, HAND_TO_HAND, System
from hardpoint.games.frame_zero.play.set_up import placing
from hardpoint.games.frame_zero.play.set_up.deployment import Place
from hardpoint.games.frame_zero.play.set_up.placing import Placing
from hardpoint.games.frame_zero.veteran.errand import orders_of
from hardpoint.games.frame_zero.veteran.estimate import likely_stride
from hardpoint.geometry.plane import Point, distance


def rate_adjustment(state: State, action: Action) -> float:
    """A lead is worth more than a frame, so it drops its weakest; failing that, the rival must act."""
    if isinstance(action, AddFrame):
        loadout = action.design.loadout
        return 0.1 * (loadout.count(System.DIRECT) + loadout.blue_d6 + len(loadout.kinds))
    assert isinstance(action, Numbered)
    if action.kind == "defer":
        return 1.0
    frame = state.frames[action.number]
    return 9.0 - len(frame.loadout.systems) - 0.5 * frame.rockets


def rate_sites(state: State, decision: Place, options: list[Action]) -> list[float]:
    seat, step, home = decision.seat, decision.step, placing.home_stations(state)
    if step is Placing.HOME_STATION:
        return [_rate_home(state, home, at) for at in decision.places]
    if step is Placing.FIELD_STATION:
        return [
            min(nearest_enemy(state, seat, at) + 1.0, _nearest(home, at))
            - 0.3 * nearest_friend(state, seat, at)
            for at in decision.places
        ]
    shelters = [shelter(state, seat, at, None) for at in decision.places]
    ratings: list[float] = []
    for number, option in enumerate(options):  # each frame has every place in turn
        assert isinstance(option, Deploy) and option.frame is not None
        frame = state.frames[option.frame]
        rating = _rate_site(state, step, frame, option.at, shelters[number % len(shelters)], len(home))
        trespasses = len(state.progress) > 0 and orders_of(state, frame).trespasses(option.at)
        ratings.append(rating - 9.0 if trespasses else rating)
    return ratings


def _rate_home(state: State, home: list[Point], at: Point) -> float:
    rating = 0.5 * min(2, len(Footing(state, at).nearby))
    for other in home:  # close together, so that one frame guards two
        rating -= distance(at, other)
    return rating if home else rating + 0.1 * distance(at, state.field.centre)


def _rate_site(state: State, step: Placing, frame: Frame, at: Point, sheltered: float, homes: int) -> float:
    loadout = frame.loadout
    if frame.seat == state.defender:
        return _post(state, frame, at) + sheltered + 0.2 * loadout.blue_d6
    gap = math.inf
    for index in range(homes):
        gap = min(gap, station_gap(state.stations[index], at))
    if step is Placing.POINT:  # it will be shot at first
        return loadout.blue_d6 + (0.5 if loadout.armed_at(DIRECT) else 0.0) - 0.3 * gap
    haste = 0.1 if loadout.armed_at(ARTILLERY) else 0.5 if loadout.armed_at(HAND_TO_HAND) else 0.3
    return sheltered - haste * (gap - state.field.ruler) - 0.04 * nearest_friend(state, frame.seat, at)


def _nearest(places: list[Point], at: Point) -> float:
    least = math.inf
    for place in places:
        least = min(least, distance(at, place))
    return least


def nearest_enemy(state: State, seat: int, at: Point) -> float:
    """The gap to it, which is infinite if there is none."""
    least = math.inf
    for frame in state.frames:
        if frame.active and frame.seat != seat:
            least = min(least, frame_gap(at, frame.at))
    return least


def nearest_friend(state: State, seat: int, at: Point, own: Frame | None = None) -> float:
    """The gap to it, which is 0 if there is none."""
    least = math.inf
    for frame in state.frames:
        if frame.active and frame.seat == seat and frame is not own:
            least = min(least, frame_gap(at, frame.at))
    return 0.0 if least == math.inf else least


def shelter(state: State, seat: int, at: Point, own: Frame | None) -> float:
    """The share of the enemies that it has cover from."""
    footing, enemies = Footing(state, at, own), state.enemies(seat)
    if not enemies:
        return 0.3 * min(2, len(footing.nearby))
    return sum(footing.is_covered(enemy.at, enemy) for enemy in enemies) / len(enemies)


def _post(state: State, frame: Frame, at: Point) -> float:
    """A defender guards a station that has no guard, or lies in wait by an attacker's."""
    worth, stride = 0.0, likely_stride(frame)
    for station in state.stations:
        gap = station_gap(station, at)
        if gap <= (CLOSE if station.owner == frame.seat else stride):
            watched = any(it.active and is_at(station, it.at) for it in state.frames)
            if station.owner == frame.seat:
                worth += 0.3 if watched else 2.0
            elif not watched:
                worth += 3.0 if gap <= CLOSE else 1.8
    return worth
