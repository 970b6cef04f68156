"""Moving a pedestrian."""

from typing import Final

from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action, Pass
from hardpoint.engine.steps import Decision, Flow, Step
from hardpoint.games.car_combat.play import citations as cite
from hardpoint.games.car_combat.play import events
from hardpoint.games.car_combat.play.actions import Walk
from hardpoint.games.car_combat.play.decks import cards
from hardpoint.games.car_combat.play.model.state import PEDESTRIAN_RADIUS, Car, Pedestrian, State
from hardpoint.games.car_combat.play.sight import beside
from hardpoint.geometry.angles import direction
from hardpoint.geometry.courses import CLEAR, blocker
from hardpoint.geometry.plane import Point, distance, snapped
from hardpoint.geometry.reading import read_point
from hardpoint.geometry.shapes import circle

WALK_CM: Final = 8.0
STAY: Final = Pass("Stay put")
WAYS: Final = [direction(45.0 * eighth) for eighth in range(8)]


def hindrance(state: State, one: Pedestrian, to: Point) -> str:
    """Why a pedestrian cannot walk there, if there is a reason. They can crawl out from under a vehicle."""
    if distance(one.at, to) > WALK_CM + 0.01:
        return f"That is {distance(one.at, to):.1f} cm away."
    if state.on_table(to, PEDESTRIAN_RADIUS) != to:
        return "That is off the table."
    for wall in state.mission.walls:
        if wall.near_segment(one.at, to) or wall.near(to, PEDESTRIAN_RADIUS):
            return "An obstacle is in the way."
    for car in state.cars:
        if car.shape.near(to, PEDESTRIAN_RADIUS) or (
            car.shape.near_segment(one.at, to) and not car.shape.contains(one.at)
        ):
            return f"{state.name_of(car)} is in the way."
    return ""


def _in_the_open(state: State, one: Pedestrian) -> bool:
    """True if nothing is near enough to hinder any walk."""
    reach = WALK_CM + PEDESTRIAN_RADIUS + 0.01
    for solid in state.solids(one.id):
        if solid.near(one.at, reach):
            return False
    return state.on_table(one.at, reach) == one.at


def door(state: State, car: Car) -> Point:
    """The first free spot beside the vehicle."""
    taken = state.solids(car.id) + [one.shape for one in state.pedestrians if not one.out]
    for gap in (1.2, 3.2):
        for side in (cards.LEFT, cards.RIGHT, cards.REAR, cards.FRONT):
            at = snapped(beside(car, side, gap))
            if blocker(circle(at, PEDESTRIAN_RADIUS), taken, state.mission.table) == CLEAR:
                return at
    return car.at


class Stroll(Decision[State]):
    def __init__(self, seat: int, unit: int) -> None:
        super().__init__(seat)
        self.unit = unit

    def options(self, state: State, seat: int) -> list[Action]:
        one = state.pedestrian(self.unit)
        options: list[Action] = [STAY]
        in_the_open = _in_the_open(state, one)
        for dx, dy in WAYS:
            to = snapped((one.at[0] + dx * WALK_CM, one.at[1] + dy * WALK_CM))
            if in_the_open or not hindrance(state, one, to):
                options.append(Walk(to))
        return options

    def takes_unlisted(self) -> bool:
        return True

    def accept(self, state: State, seat: int, data: Json) -> Action | None:
        if data["type"] != "walk" or len(data) != 2 or "to" not in data:
            return None
        to = read_point(data["to"], "The goal")
        cause = hindrance(state, state.pedestrian(self.unit), to)
        if cause:
            raise cite.PEDESTRIANS.refuse(cause)
        return Walk(to)

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        if isinstance(action, Walk):
            one = state.pedestrian(self.unit)
            cm = round(distance(one.at, action.to), 1)
            flow.emit(cite.PEDESTRIANS, events.Walked(one.id, one.name, action.to, cm))
            one.place(action.to)
            state.deadlocked = False


class WalkTurn(Step[State]):
    def __init__(self, unit: int) -> None:
        self.unit = unit

    def run(self, state: State, flow: Flow) -> None:
        one = state.pedestrian(self.unit)
        if not one.out:
            flow.push(Stroll(one.seat, self.unit))
