"""What is fixed for a whole battle: the designs and the ground."""

from hardpoint.games.car_combat.play.decks.vehicle import Layout
from hardpoint.geometry.plane import Point
from hardpoint.geometry.shapes import Shape


class Design:
    def __init__(
        self,
        name: str,
        chassis: str,
        look: str,
        layout: Layout,
        length: float,
        width: float,
        weight: int,
        top_speed: int,
        acceleration: int,
        maneuverability: int,
        grip: int,
    ) -> None:
        self.name = name
        self.chassis = chassis
        self.look = look
        self.layout = layout
        self.length = length
        self.width = width
        self.weight = weight
        self.top_speed = top_speed
        self.acceleration = acceleration
        self.maneuverability = maneuverability
        self.grip = grip


class Obstacle:
    """It stops vehicles, pedestrians and shots."""

    def __init__(
        self, kind: str, at: Point, length: float, width: float, heading: float, shape: Shape
    ) -> None:
        self.kind = kind
        self.at = at
        self.length = length
        self.width = width
        self.heading = heading
        self.shape = shape


class Start:
    def __init__(self, at: Point, heading: float) -> None:
        self.at = at
        self.heading = heading


class Mission:
    """With a `finish`, seat 0 wins for its side by getting its centre that far east."""

    def __init__(
        self,
        names: list[str],
        teams: list[int],
        designs: list[Design],
        ground: str,
        table: Point,
        obstacles: list[Obstacle],
        starts: list[Start],
        gunmen: list[tuple[int, Point]],
        start_speed: int,
        finish: float,
        turn_limit: int,
    ) -> None:
        self.names = names
        self.teams = teams
        self.designs = designs
        self.ground = ground
        self.table = table
        self.obstacles = obstacles
        self.walls = [obstacle.shape for obstacle in obstacles]
        self.starts = starts
        self.gunmen = gunmen  # pedestrians who are there from the start, each with a seat
        self.start_speed = start_speed
        self.finish = finish
        self.turn_limit = turn_limit
