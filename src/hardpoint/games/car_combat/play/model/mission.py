"""What is fixed for a whole battle: the designs and the ground."""

from dataclasses import dataclass

from hardpoint.content.objectives.measured import Stakes
from hardpoint.games.car_combat.play.decks.vehicle import Layout, Vehicle
from hardpoint.games.car_combat.play.model.edges import Edge
from hardpoint.geometry.plane import Point
from hardpoint.geometry.shapes import Shape


@dataclass(eq=False)
class Design:
    """Its figures, and its guns' reach, include its driver's `edges`."""

    name: str
    chassis: str
    look: str
    layout: Layout
    starting_cards: int  # those of the layout, less any that are out as the battle begins
    length: float
    width: float
    weight: int
    top_speed: int
    acceleration: int
    maneuverability: int
    grip: int
    pilot: str
    edges: list[Edge]


@dataclass(eq=False)
class Obstacle:
    """It stops vehicles, pedestrians and shots."""

    kind: str
    at: Point
    length: float
    width: float
    heading: float
    shape: Shape


@dataclass(eq=False)
class Start:
    at: Point
    heading: float
    speed: int
    vehicle: Vehicle  # with the damage that it brings. A battle takes a copy


@dataclass(eq=False, kw_only=True)
class Mission:
    """With a `finish`, seat 0 wins for its side by getting its centre that far east."""

    names: list[str]  # the vehicles', as events and checkpoints hold them
    teams: list[int]
    designs: list[Design]
    ground: str
    table: Point
    obstacles: list[Obstacle]
    starts: list[Start]
    gunmen: list[tuple[int, Point]]  # pedestrians who are there from the start, each with a seat
    first_seat: int | None
    coached: bool
    finish: float
    turn_limit: int
    stakes: Stakes

    def __post_init__(self) -> None:
        self.walls = [obstacle.shape for obstacle in self.obstacles]
        self.seat_names = self.names.copy()  # the list that `Rules.rename` changes

    def side_names(self) -> list[str]:
        """By team, for players to read."""
        seats = range(len(self.teams))
        return [
            " and ".join([self.seat_names[seat] for seat in seats if self.teams[seat] == team])
            for team in range(max(self.teams) + 1)
        ]

    def called(self, name: str) -> str:
        """What players read for a unit's stored name: a vehicle goes by its seat's, and so do its crew."""
        if name in self.names:
            return self.seat_names[self.names.index(name)]
        for seat, own in enumerate(self.names):
            if name.startswith(f"{own}'s "):
                return self.seat_names[seat] + name[len(own) :]
        return name
