"""The veteran's bid and deployment."""

from hardpoint.engine.actions import Action
from hardpoint.games.frame_zero.play.actions import AddFrame, Deploy, Numbered
from hardpoint.games.frame_zero.play.measure import CLOSE, Footing, frame_gap, station_gap
from hardpoint.games.frame_zero.play.model.state import Frame, State
from hardpoint.games.frame_zero.play.model.systems import ARTILLERY, DIRECT, HAND_TO_HAND, System
from hardpoint.games.frame_zero.play.set_up import placing
from hardpoint.games.frame_zero.play.set_up.placing import Placing
from hardpoint.games.frame_zero.veteran.worth import likely_stride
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


def rate_site(state: State, seat: int, step: Placing, action: Action) -> float:
    assert isinstance(action, Deploy)
    at, home = action.at, placing.home_stations(state)
    if step is Placing.HOME_STATION:
        shelter = 0.5 * min(2, len(Footing(state, at).nearby))
        if home:  # close together, so that one frame guards two
            return shelter - sum([distance(at, other) for other in home])
        return shelter + 0.1 * distance(at, state.field.centre)
    if step is Placing.FIELD_STATION:
        return _distance_from(state.enemies(seat), home, at) - 0.3 * _nearest_own(state, seat, at)
    assert action.frame is not None
    frame = state.frames[action.frame]
    if seat == state.defender:
        return _post(state, frame, at) + _shelter(state, frame, at) + 0.2 * frame.loadout.blue_d6
    gap = min([station_gap(state.stations[index], at) for index in range(len(home))])
    if step is Placing.POINT:  # it will be shot at first
        return frame.loadout.blue_d6 + (0.5 if frame.loadout.armed_at(DIRECT) else 0.0) - 0.3 * gap
    haste = 0.1 if frame.loadout.armed_at(ARTILLERY) else 0.5 if frame.loadout.armed_at(HAND_TO_HAND) else 0.3
    return (
        _shelter(state, frame, at) - haste * (gap - state.field.ruler) - 0.04 * _nearest_own(state, seat, at)
    )


def _distance_from(enemies: list[Frame], home: list[Point], at: Point) -> float:
    return min([distance(at, enemy.at) for enemy in enemies] + [distance(at, station) for station in home])


def _nearest_own(state: State, seat: int, at: Point) -> float:
    gaps = [frame_gap(at, frame.at) for frame in state.frames if frame.active and frame.seat == seat]
    return min(gaps) if gaps else 0.0


def _shelter(state: State, frame: Frame, at: Point) -> float:
    footing, enemies = Footing(state, at), state.enemies(frame.seat)
    if not enemies:
        return 0.3 * min(2, len(footing.nearby))
    return len([enemy for enemy in enemies if footing.cover_from(enemy.at, enemy)]) / len(enemies)


def _post(state: State, frame: Frame, at: Point) -> float:
    """A defender guards a station that has no guard, or lies in wait by an attacker's."""
    worth = 0.0
    for station in state.stations:
        gap = station_gap(station, at)
        watched = any(f.active and station_gap(station, f.at) <= CLOSE for f in state.frames)
        if station.owner == frame.seat:
            worth += (0.3 if watched else 2.0) if gap <= CLOSE else 0.0
        elif not watched and gap <= likely_stride(frame):
            worth += 3.0 if gap <= CLOSE else 1.8
    return worth
