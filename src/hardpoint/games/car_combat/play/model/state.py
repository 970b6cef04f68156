"""Everything on the table. None of it is secret, because decks are drawn at random, never shuffled."""

from __future__ import annotations

from enum import StrEnum
from typing import Final

from hardpoint.engine.fields import Fixed, Public, Shared, Stateful, Transient
from hardpoint.engine.rules import OpenView
from hardpoint.games.car_combat.play.decks.copies import copy_vehicle
from hardpoint.games.car_combat.play.decks.vehicle import Out, Vehicle, Way
from hardpoint.games.car_combat.play.model.mission import Design, Mission
from hardpoint.geometry.plane import Point
from hardpoint.geometry.shapes import Shape, circle, rectangle

PEDESTRIAN_RADIUS: Final = 0.8
NOWHERE: Final = circle((-999.0, -999.0), 0.0)


class Phase(StrEnum):
    SPEED = "speed"
    MOVE = "move"
    ACTION = "action"
    BOOK_KEEPING = "book-keeping"
    OVER = "over"


class MarkerKind(StrEnum):
    MINE = "mine"
    MINE_PILE = "mine pile"
    SPIKES = "spikes"
    OIL = "oil"
    SMOKE = "smoke"
    TRAIL = "fuel trail"
    PUDDLE = "fuel puddle"


class Marker:
    """A disc on the road. Immutable. A mine has its `damage`, and smoke lasts `until` that turn's end."""

    def __init__(self, kind: MarkerKind, at: Point, radius: float, damage: int = 0, until: int = 0) -> None:
        self.kind = kind
        self.at = at
        self.radius = radius
        self.damage = damage
        self.until = until


class Unit(Stateful):
    """A vehicle's `id` is its seat, and pedestrians are numbered on from there."""

    def __init__(self, id: int, seat: int, team: int, name: str, at: Point, shape: Shape) -> None:
        self.id: Fixed[int] = id
        self.seat: Fixed[int] = seat
        self.team: Fixed[int] = team
        self.name: Fixed[str] = name
        self.at: Public[Point] = at
        self.shape: Public[Transient[Shape]] = shape
        self.out: Public[Out | None] = None


class Car(Unit):
    def __init__(
        self, seat: int, team: int, name: str, design: Design, vehicle: Vehicle, at: Point, shape: Shape
    ) -> None:
        super().__init__(seat, seat, team, name, at, shape)
        self.design: Fixed[Design] = design
        self.vehicle: Public[Vehicle] = vehicle
        self.heading: Public[float] = 0.0
        self.speed: Public[int] = 0
        self.last_way: Public[Way] = Way.STRAIGHT
        self.wander: Public[Transient[Way | None]] = None  # where damaged steering goes this turn
        self.moved: Public[Transient[bool]] = False
        self.used: Public[Transient[int]] = 0  # a bit for each part used this turn
        self.slipping: Public[Transient[bool]] = False  # control is lost, and the slide is still to come

    def place(self, at: Point, heading: float) -> None:
        self.at = at
        self.heading = heading
        self.shape = rectangle(at, self.design.length, self.design.width, heading)

    def take_off(self, why: Out) -> None:
        """With no body on the table, it is in nobody's way."""
        self.out = why
        self.speed = 0
        self.shape = NOWHERE

    def away(self) -> bool:
        return self.out is Out.WAITING or self.out is Out.GONE


class Pedestrian(Unit):
    def __init__(
        self, id: int, seat: int, team: int, name: str, at: Point, shape: Shape, injured: bool
    ) -> None:
        super().__init__(id, seat, team, name, at, shape)
        self.injured: Public[bool] = injured

    def place(self, at: Point) -> None:
        self.at = at
        self.shape = circle(at, PEDESTRIAN_RADIUS)


class State(Stateful):
    def __init__(self, mission: Mission, cars: list[Car], pedestrians: list[Pedestrian]) -> None:
        self.mission: Fixed[Mission] = mission
        self.cars: Public[list[Car]] = cars
        self.pedestrians: Public[list[Pedestrian]] = pedestrians
        self.hazards: Public[Shared[list[Marker]]] = []
        self.smoke: Public[Shared[list[Marker]]] = []
        self.fuel: Public[Shared[list[Marker]]] = []
        self.order: Public[Shared[list[int]]] = []  # this turn's seats, from the first to move
        self.turn: Public[int] = 0
        self.phase: Public[Phase] = Phase.SPEED
        self.first: Public[int] = 0  # the seat that sets its speed first this turn
        self.deadlocked: Public[Transient[bool]] = False  # as the turn began, and nobody has stirred since
        self.progress: Public[Shared[list[int]]] = []  # of the objectives, and empty if there are none

    def points(self, team: int) -> int:
        """From objectives."""
        return self.mission.stakes.earned(self.progress, team) if self.progress else 0

    def unit(self, id: int) -> Unit:
        return self.cars[id] if id < len(self.cars) else self.pedestrian(id)

    def name_of(self, unit: Unit) -> str:
        """For players to read. What is stored takes the unit's own `name`."""
        return self.mission.seat_names[unit.id] if isinstance(unit, Car) else self.mission.called(unit.name)

    def pedestrian(self, id: int) -> Pedestrian:
        return self.pedestrians[id - len(self.cars)]

    def fighters(self) -> list[Unit]:
        """The vehicles and pedestrians that are not out."""
        found: list[Unit] = [car for car in self.cars if not car.out]
        for one in self.pedestrians:
            if not one.out:
                found.append(one)
        return found

    def enemies_of(self, team: int) -> list[Car]:
        """The other sides' vehicles that are not out."""
        return [car for car in self.cars if car.team != team and not car.out]

    def solids(self, but: int) -> list[Shape]:
        """The obstacles, and then each vehicle other than this one, wrecks too."""
        shapes = self.mission.walls.copy()
        for car in self.cars:
            if car.id != but:
                shapes.append(car.shape)
        return shapes

    def car_among_solids(self, index: int, but: int) -> Car | None:
        seat = index - len(self.mission.walls)
        return None if seat < 0 else self.cars[seat + 1 if seat >= but else seat]

    def on_table(self, at: Point, margin: float) -> Point:
        width, height = self.mission.table
        return (min(max(at[0], margin), width - margin), min(max(at[1], margin), height - margin))

    def add_pedestrian(self, seat: int, name: str, at: Point, *, injured: bool = False) -> Pedestrian:
        id = len(self.cars) + len(self.pedestrians)
        one = Pedestrian(id, seat, self.mission.teams[seat], name, at, circle(at, PEDESTRIAN_RADIUS), injured)
        self.pedestrians.append(one)
        return one


View = OpenView[State]


def initial_state(mission: Mission) -> State:
    state = State(mission, [], [])
    for seat, design in enumerate(mission.designs):
        start, team = mission.starts[seat], mission.teams[seat]
        shape = rectangle(start.at, design.length, design.width, start.heading)
        car = Car(seat, team, mission.names[seat], design, copy_vehicle(start.vehicle), start.at, shape)
        car.heading = start.heading
        car.speed = min(start.speed, design.top_speed)
        state.cars.append(car)
    objectives = mission.stakes.objectives
    if objectives.listed:
        state.progress = objectives.start()
        for seat in objectives.reserves():
            state.cars[seat].take_off(Out.WAITING)
    for number, (seat, at) in enumerate(mission.gunmen):
        state.add_pedestrian(seat, f"Gunman {number + 1}", at)
    return state
