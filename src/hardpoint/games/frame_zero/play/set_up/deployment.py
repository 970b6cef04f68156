"""Deployment: who places what, in which order."""

from typing import Final

from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action
from hardpoint.engine.steps import Decision, Flow, Step
from hardpoint.games.frame_zero.play import events
from hardpoint.games.frame_zero.play.actions import Deploy, only_keys, read_index
from hardpoint.games.frame_zero.play.destinations import nearest_frame
from hardpoint.games.frame_zero.play.model.state import Frame, State, Station
from hardpoint.games.frame_zero.play.model.terms import Position
from hardpoint.games.frame_zero.play.score import check_stations
from hardpoint.games.frame_zero.play.set_up.placing import (
    RULES,
    Placing,
    footing_fault,
    is_station,
    step_fault,
)
from hardpoint.games.frame_zero.play.set_up.sites import any_sites, sites
from hardpoint.games.frame_zero.play.turn import face
from hardpoint.geometry.plane import Point
from hardpoint.geometry.reading import read_point

FIRST_DEFENDERS: Final = 2


def deploy(state: State, flow: Flow) -> None:
    for step, seat in reversed(_demo_sequence(state) if state.terms.demo else _sequence(state)):
        flow.push(NextPlacement(step, seat))


def take_position(state: State, flow: Flow, position: Position) -> None:
    """Each frame faces the nearest enemy."""
    for seat in range(state.terms.players):
        for at in position.stations[seat]:
            state.stations = [*state.stations, Station(len(state.stations), at, seat)]
    state.in_hand = [0] * state.terms.players
    for frame in state.frames:
        if frame.index not in state.terms.waiting:
            frame.put(position.frames[frame.index])
    for frame in state.frames:
        enemy = nearest_frame(state.enemies(frame.seat), frame.at)
        face(frame, frame.at, frame.at if enemy is None else enemy.at)
    check_stations(state, flow)


def _sequence(state: State) -> list[tuple[Placing, int]]:
    defender, attackers, point = state.order[0], state.order[1:], state.order[-1]
    left = [len(unplaced(state, seat)) for seat in range(state.terms.players)]
    left[point] -= 1
    steps = [(Placing.HOME_STATION, defender)] * state.terms.stations
    steps += [(Placing.GARRISON, defender)] * min(FIRST_DEFENDERS, left[defender]) + [(Placing.POINT, point)]
    for number in range(max(left)):
        steps += [(Placing.ATTACKER, seat) for seat in attackers if number < left[seat]]
    steps += [(Placing.FIELD_STATION, seat) for seat in attackers] * state.terms.stations
    return steps + [(Placing.RESERVE, defender)] * (left[defender] - FIRST_DEFENDERS)


def _demo_sequence(state: State) -> list[tuple[Placing, int]]:
    seconds = [(Placing.DEMO_SECOND, seat) for seat in state.order if len(unplaced(state, seat)) > 1]
    return [(Placing.DEMO_FIRST, seat) for seat in state.order] + seconds


def unplaced(state: State, seat: int) -> list[Frame]:
    """Those that are still to be deployed. Reinforcements are not."""
    waiting = state.terms.waiting
    return [f for f in state.frames if f.seat == seat and not f.placed and f.index not in waiting]


class NextPlacement(Step[State]):
    def __init__(self, step: Placing, seat: int) -> None:
        self.step = step
        self.seat = seat

    def run(self, state: State, flow: Flow) -> None:
        places = sites(state, self.step, self.seat)
        flow.push(Place(self.seat, self.step, places or any_sites(state, self.step), not places))


class Place(Decision[State]):
    """If the table has no room that meets the step's conditions, they are `waived`."""

    def __init__(self, seat: int, step: Placing, places: list[Point], waived: bool) -> None:
        super().__init__(seat)
        self.step = step
        self.places = places
        self.waived = waived

    def options(self, state: State, seat: int) -> list[Action]:
        if is_station(self.step):
            return [Deploy(None, "a station", at) for at in self.places]
        return [Deploy(frame.index, frame.name, at) for frame in unplaced(state, seat) for at in self.places]

    def takes_unlisted(self) -> bool:
        return True

    def accept(self, state: State, seat: int, data: Json) -> Action | None:
        station, rule = is_station(self.step), RULES[self.step]
        if data["type"] != ("place-station" if station else "place-frame"):
            return None
        only_keys(data, ["at"] if station else ["frame", "at"])
        at = read_point(data.get("at"), "The place")
        action, mounts = Deploy(None, "a station", at), False
        if not station:
            frame = state.frames[read_index(data, "frame", len(state.frames))]
            if frame not in unplaced(state, seat):
                raise rule.refuse(f"{frame.name} is not waiting for you to place it.")
            action, mounts = Deploy(frame.index, frame.name, at), frame.loadout.stands_on_cover
        fault = footing_fault(state, self.step, at, mounts=mounts)
        if fault or (fault := "" if self.waived else step_fault(state, self.step, at)):
            raise rule.refuse(fault)
        return action

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        assert isinstance(action, Deploy)
        if action.frame is None:
            index = len(state.stations)
            state.stations = [*state.stations, Station(index, action.at, seat)]
            state.in_hand = state.in_hand.copy()
            state.in_hand[seat] -= 1
            flow.emit(RULES[self.step], events.StationPlaced(seat, index, action.at))
        else:
            frame = state.frames[action.frame]
            frame.put(action.at)
            face(frame, frame.at, state.field.centre if seat == state.defender else state.stations[0].at)
            flow.emit(RULES[self.step], events.FramePlaced(*frame.who(), action.at))
        check_stations(state, flow)
