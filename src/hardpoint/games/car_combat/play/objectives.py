"""A scenario's objectives. A unit is a vehicle, so one that arrives or leaves is a whole seat's."""

from typing import Final

from hardpoint.content.objectives.judging import judge
from hardpoint.content.objectives.model import Fate, Survey
from hardpoint.engine.steps import Flow
from hardpoint.games.car_combat.play import citations as cite
from hardpoint.games.car_combat.play import events, victory
from hardpoint.games.car_combat.play.decks.vehicle import Out
from hardpoint.games.car_combat.play.model.state import Car, State
from hardpoint.geometry.courses import CLEAR, blocker
from hardpoint.geometry.plane import Point
from hardpoint.geometry.shapes import circle, rectangle

ARRIVALS_APART: Final = 2.0  # cm between the places that are tried
ELBOW_ROOM: Final = 1.0


def fate_of(car: Car) -> Fate:
    if car.out is None:
        return Fate.PRESENT
    return Fate.WAITING if car.out is Out.WAITING else Fate.GONE if car.out is Out.GONE else Fate.LOST


def fates(state: State) -> list[Fate]:
    return [fate_of(car) for car in state.cars]


def places(state: State) -> list[Point]:
    return [car.at for car in state.cars]


def survey(state: State, conceded: list[int]) -> Survey:
    teams = range(max(state.mission.teams) + 1)
    alive = [car.team for car in state.cars if fate_of(car) is not Fate.LOST]
    willing = [car.team for car in state.cars if car.seat not in conceded]
    beaten = [team for team in teams if team not in alive or team not in willing]
    points = [state.points(team) for team in teams]
    return state.mission.stakes.survey(state.turn, fates(state), places(state), points, beaten)


def end_turn(state: State, flow: Flow) -> None:
    stakes = state.mission.stakes
    for seat in stakes.leaving(state.progress, fates(state), places(state)):
        car = state.cars[seat]
        car.take_off(Out.GONE)
        flow.emit(cite.LEAVING, events.Departed(car.id, car.name))
    judged = judge(stakes.objectives, state.progress, survey(state, flow.conceded), flow)
    state.progress = judged.progress
    for seat, area in judged.arrivals:
        _arrive(state, flow, state.cars[seat], area)
    if judged.over:
        victory.by_objective(state, flow, judged.winners, stakes.won_by(state.progress, judged.winners))
    else:
        victory.check_sides(state, flow)


def _arrive(state: State, flow: Flow, car: Car, area: str) -> None:
    """With the heading and the speed of its start. On a table with no room at all, it goes on waiting."""
    mission, design = state.mission, car.design
    taken = state.solids(car.id) + [one.shape for one in state.pedestrians if not one.out]
    taken += [circle(marker.at, marker.radius) for marker in state.hazards]

    def fits(place: Point) -> bool:
        body = rectangle(place, design.length + ELBOW_ROOM, design.width + ELBOW_ROOM, car.heading)
        return blocker(body, taken, mission.table) == CLEAR

    region = mission.stakes.regions[area]
    at = region.room(fits, region.at, ARRIVALS_APART, mission.stakes.table)
    if at is not None:
        car.out = None
        car.place(at, car.heading)
        car.speed = min(mission.starts[car.seat].speed, design.top_speed)
        flow.emit(cite.OBJECTIVES, events.Arrived(car.id, car.name, at))
