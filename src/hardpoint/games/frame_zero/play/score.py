"""Stations and the live score."""

from hardpoint.engine.steps import Flow
from hardpoint.games.frame_zero.play import citations as cite
from hardpoint.games.frame_zero.play import events
from hardpoint.games.frame_zero.play.measure import is_at
from hardpoint.games.frame_zero.play.model.state import Frame, State, Station
from hardpoint.geometry.plane import Point


def assets(state: State, seat: int) -> int:
    count = state.in_hand[seat]
    for frame in state.frames:
        if frame.seat == seat and frame.whites > 0:
            count += 1
    for station in state.stations:
        if station.owner == seat:
            count += 1
    return count


def score_of(state: State, seat: int) -> int:
    return assets(state, seat) * state.per_asset[seat] + state.points(seat)


def rescore(state: State) -> None:
    """Equal scores keep their order. The demo's first round is played in seating order."""
    scores = [score_of(state, seat) for seat in range(state.terms.players)]
    state.scores = scores
    if not (state.terms.demo and state.round <= 1):
        state.order = sorted(state.order, key=lambda seat: -scores[seat])


def holder(state: State, station: Station, mover: Frame | None = None, at: Point = (0.0, 0.0)) -> int | None:
    """Who owns the station, or who would with the `mover` standing `at`."""
    rival: int | None = None
    contested = False
    for frame in state.frames:
        if frame.active and is_at(station, at if frame is mover else frame.at):
            if frame.seat == station.owner:
                return station.owner
            contested = contested or (rival is not None and rival != frame.seat)
            rival = frame.seat
    if rival is None:
        return station.owner
    return None if contested else rival


def check_stations(state: State, flow: Flow) -> None:
    """Called whenever a frame stops somewhere new or is destroyed."""
    for station in state.stations:
        owner = holder(state, station)
        if owner != station.owner:
            state.stations = state.stations.copy()
            state.stations[station.index] = Station(station.index, station.at, owner)
            rescore(state)
            flow.emit(cite.STATIONS, events.StationChanged(station.index, station.owner, owner, state.scores))
