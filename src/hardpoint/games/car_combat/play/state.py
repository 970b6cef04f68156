"""Everything on the table. None of it is secret, because decks are drawn at random, never shuffled."""

from __future__ import annotations

from typing import Any, Final

from hardpoint.engine.steps import Decision
from hardpoint.games.car_combat.decks.vehicle import Vehicle, build
from hardpoint.games.car_combat.play.mission import Design, Mission
from hardpoint.geometry.plane import Point
from hardpoint.geometry.shapes import Shape, circle, rectangle

MINE: Final = "mine"
MINE_PILE: Final = "mine pile"
SPIKES: Final = "spikes"
OIL: Final = "oil"
SMOKE: Final = "smoke"
TRAIL: Final = "fuel trail"
PUDDLE: Final = "fuel puddle"

PEDESTRIAN_RADIUS: Final = 0.8
ANY_WAY: Final = 2  # beside -1, 0 and 1 for left, straight and right


class Marker:
    """A disc on the road. Immutable. A mine has its `damage`, and smoke lasts `until` that turn's end."""

    def __init__(self, kind: str, at: Point, radius: float, damage: int = 0, until: int = 0) -> None:
        self.kind = kind
        self.at = at
        self.radius = radius
        self.damage = damage
        self.until = until


class Unit:
    """A vehicle's `id` is its seat, and pedestrians are numbered on from there."""

    def __init__(self, id: int, seat: int, team: int, name: str, at: Point, shape: Shape) -> None:
        self.id = id
        self.seat = seat
        self.team = team
        self.name = name
        self.at = at
        self.shape = shape
        self.out = ""  # why it is out of the fight


class Car(Unit):
    def __init__(
        self, seat: int, team: int, name: str, design: Design, vehicle: Vehicle, at: Point, shape: Shape
    ) -> None:
        super().__init__(seat, seat, team, name, at, shape)
        self.design = design
        self.vehicle = vehicle
        self.heading = 0.0
        self.speed = 0
        self.last_way = 0
        self.wander = ANY_WAY  # where damaged steering goes this turn
        self.moved = False
        self.used = 0  # a bit for each part used this turn
        self.slipping = False  # control is lost, and the slide is still to come

    def place(self, at: Point, heading: float) -> None:
        self.at = at
        self.heading = heading
        self.shape = rectangle(at, self.design.length, self.design.width, heading)

    def copy(self) -> Car:
        twin = Car(self.seat, self.team, self.name, self.design, self.vehicle.copy(), self.at, self.shape)
        twin.out = self.out
        twin.heading = self.heading
        twin.speed = self.speed
        twin.last_way = self.last_way
        twin.wander = self.wander
        twin.moved = self.moved
        twin.used = self.used
        return twin


class Pedestrian(Unit):
    def __init__(
        self, id: int, seat: int, team: int, name: str, at: Point, shape: Shape, injured: bool
    ) -> None:
        super().__init__(id, seat, team, name, at, shape)
        self.injured = injured

    def place(self, at: Point) -> None:
        self.at = at
        self.shape = circle(at, PEDESTRIAN_RADIUS)

    def copy(self) -> Pedestrian:
        twin = Pedestrian(self.id, self.seat, self.team, self.name, self.at, self.shape, self.injured)
        twin.out = self.out
        return twin


class State:
    def __init__(self, mission: Mission, cars: list[Car], pedestrians: list[Pedestrian]) -> None:
        self.mission = mission
        self.cars = cars
        self.pedestrians = pedestrians
        # These four lists are replaced and never changed, so copies share them.
        self.hazards: list[Marker] = []
        self.smoke: list[Marker] = []
        self.fuel: list[Marker] = []
        self.order: list[int] = []  # this turn's seats, from the first to move
        self.turn = 0
        self.phase = "speed"
        self.first = 0  # the seat that sets its speed first this turn

    def copy(self) -> State:
        twin = State(
            self.mission, [car.copy() for car in self.cars], [one.copy() for one in self.pedestrians]
        )
        twin.hazards = self.hazards
        twin.smoke = self.smoke
        twin.fuel = self.fuel
        twin.order = self.order
        twin.turn = self.turn
        twin.phase = self.phase
        twin.first = self.first
        return twin

    def unit(self, id: int) -> Unit:
        return self.cars[id] if id < len(self.cars) else self.pedestrian(id)

    def pedestrian(self, id: int) -> Pedestrian:
        return self.pedestrians[id - len(self.cars)]

    def fighters(self) -> list[Unit]:
        """The vehicles and pedestrians that are not out."""
        found: list[Unit] = [car for car in self.cars if not car.out]
        for one in self.pedestrians:
            if not one.out:
                found.append(one)
        return found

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

    def add_pedestrian(self, seat: int, name: str, at: Point, injured: bool) -> Pedestrian:
        id = len(self.cars) + len(self.pedestrians)
        one = Pedestrian(id, seat, self.mission.teams[seat], name, at, circle(at, PEDESTRIAN_RADIUS), injured)
        self.pedestrians.append(one)
        return one


class View:
    """What a seat knows, which is all of the state, and what is being asked."""

    def __init__(self, state: State, seat: int | None, decision: Decision[Any] | None) -> None:
        self.state = state.copy()
        self.seat = seat
        self.decision = decision


def initial_state(mission: Mission) -> State:
    state = State(mission, [], [])
    for seat, design in enumerate(mission.designs):
        start = mission.starts[seat]
        shape = rectangle(start.at, design.length, design.width, start.heading)
        car = Car(
            seat, mission.teams[seat], mission.names[seat], design, build(design.layout), start.at, shape
        )
        car.heading = start.heading
        car.speed = min(mission.start_speed, design.top_speed)
        state.cars.append(car)
    for number, (seat, at) in enumerate(mission.gunmen):
        state.add_pedestrian(seat, f"Gunman {number + 1}", at, False)
    return state
