"""For the adviser: how a side stands with the objectives, as numbers."""

from typing import Final

from hardpoint.content.objectives.model import Condition
from hardpoint.games.car_combat.play.decks.vehicle import Out
from hardpoint.games.car_combat.play.model.state import State
from hardpoint.games.car_combat.play.victory import condition
from hardpoint.games.car_combat.veteran.errand import orders_of
from hardpoint.games.car_combat.veteran.outlook import FAR, Scales, flags, whose

SIDE: Final[Scales] = {
    "points": 30.0, "on foot": 2.0, "to come": 1.0, "way to go": 40.0,
    **flags("in place, nearly won, nearly won in time"),
}  # fmt: skip
PROSPECTS: Final[Scales] = {"objectives": 1.0, **whose("side", SIDE), **whose("rival", SIDE)}


def prospects(state: State, team: int) -> list[float]:
    """The rival has, of each measure, the most that any other side has."""
    rival = [0.0] * len(SIDE)
    for other in range(max(state.mission.teams) + 1):
        if other != team:
            for at, value in enumerate(_side(state, other)):
                rival[at] = max(rival[at], value)
    return [1.0 if state.progress else 0.0, *_side(state, team), *rival]


def _side(state: State, team: int) -> list[float]:
    on_foot = float(len([one for one in state.pedestrians if one.team == team and one.out is None]))
    if not state.progress:
        return [0.0, on_foot, 0.0, 0.0, 0.0, 0.0, 0.0]
    to_come = nearly = in_time = 0.0
    gaps: list[float] = []
    for car in state.cars:
        if car.team == team and car.out is Out.WAITING:
            to_come += 1.0
        elif car.team == team and car.out is None and (orders := orders_of(state, car.seat)).errand:
            gaps.append(orders.gap(car.at))
    for objective in state.mission.stakes.objectives.pending(state.progress):
        if objective.wins and objective.team == team:
            if _timed(objective.when):
                in_time = max(in_time, _done(state, objective.when))
            else:
                nearly = max(nearly, _done(state, objective.when))
    way, there = (min(FAR, min(gaps)), float(min(gaps) == 0.0)) if gaps else (0.0, 0.0)
    return [float(state.points(team)), on_foot, to_come, way, there, nearly, in_time]


def _timed(when: Condition) -> bool:
    return when.test == "round" or any(_timed(part) for part in when.parts)


def _done(state: State, when: Condition) -> float:
    """Roughly how much of a condition is met, from 0 to 1."""
    test, number, stakes = when.test, max(1, when.number), state.mission.stakes
    if test == "not":
        return 1.0 if _done(state, when.parts[0]) < 1.0 else 0.0
    if when.parts:
        parts = [_done(state, part) for part in when.parts]
        return min(parts) if test == "all" else max(parts)
    if test == "round":
        shares = [float(state.turn)]
    elif test == "score":
        shares = [float(max([state.points(team) for team in when.teams]))]
    elif test == "held":
        shares = [float(max([stakes.objectives.streak(state.progress, when.area, it) for it in when.teams]))]
    else:
        shares = sorted([_share(state, when, unit) for unit in when.units])[-number:]
    return max(0.0, min(1.0, sum(shares) / number))


def _share(state: State, when: Condition, unit: int) -> float:
    """How near one unit is to being lost, gone or in the area."""
    car, stakes = state.cars[unit], state.mission.stakes
    if when.test == "lost":
        return 1.0 - condition(car) / 100
    if car.out is not None:
        return 1.0 if car.out is Out.GONE and when.test == "gone" else 0.0
    gap = stakes.regions[when.area].shape.distance_to(car.at) if when.area else stakes.to_exit(car.at)
    return max(0.0, 1.0 - gap / FAR)
