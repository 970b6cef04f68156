"""Where a frame may stand, and by which paths it may get there."""

from typing import Final

from mypy_extensions import mypyc_attr

from hardpoint.base.errors import IllegalAction
from hardpoint.games.frame_zero.play import citations as cite
from hardpoint.games.frame_zero.play.measure import can_be_climbed, far_apart, perch
from hardpoint.games.frame_zero.play.model.field import (
    BODY,
    FRAME_RADIUS,
    SLACK,
    STATION_RADIUS,
    STOREY,
    Piece,
)
from hardpoint.games.frame_zero.play.model.state import Frame, State
from hardpoint.games.frame_zero.play.model.systems import Loadout
from hardpoint.games.frame_zero.play.search import clearance, room_beside
from hardpoint.geometry.plane import Point, distance, path_length
from hardpoint.geometry.routes import first_in_the_way, is_clear, route
from hardpoint.geometry.shapes import Shape

OFF_THE_TABLE: Final = "That is off the table."
ON_A_STATION: Final = "A station is standing there."
ON_TERRAIN: Final = "That is on top of cover."
ON_A_FRAME: Final = "Another frame is standing there."
ON_DIFFICULT_GROUND: Final = "That is difficult ground."


def ground_fault(state: State, at: Point, radius: float, *, mounts: bool = False) -> str:
    """Why a disc cannot be set down there, or nothing. One that `mounts` may stand on cover."""
    if not state.field.holds(at, radius):
        return OFF_THE_TABLE
    touching = radius + STATION_RADIUS
    for station in state.stations:
        if not far_apart(station.at, at, touching) and distance(station.at, at) < touching:
            return ON_A_STATION
    if mounts:
        return ""
    for piece in state.standing:
        if piece.near(at, radius):
            return ON_TERRAIN
    if _on_a_frame(state, at, radius, None):
        return ON_A_FRAME
    for zone in state.field.difficult:
        if zone.near(at, radius):
            return ON_DIFFICULT_GROUND
    return ""


def _on_a_frame(state: State, at: Point, radius: float, own: Frame | None) -> bool:
    touching = radius + FRAME_RADIUS
    return any(
        not far_apart(frame.at, at, touching)
        and frame.active
        and frame is not own
        and distance(frame.at, at) <= touching
        for frame in state.frames
    )


def ground_margin(state: State, at: Point, radius: float) -> float:
    """How far a disc there is from the edge, and from all that it may not be set down on."""
    least = state.field.margin(at, 0.0)
    for frame in state.frames:
        if frame.active:
            least = min(least, distance(at, frame.at) - FRAME_RADIUS)
    for zone in state.field.difficult:
        least = min(least, clearance(zone, at))
    for station in state.stations:
        least = min(least, distance(station.at, at) - STATION_RADIUS)
    return min(least - radius, room_beside(state.standing, at, radius))


@mypyc_attr(acyclic=True)
class Mover:
    """A frame about to move, and all that is within `reach` of it. What it already stands on is no bar."""

    def __init__(self, state: State, frame: Frame, loadout: Loadout, reach: float) -> None:
        self.state = state
        self.frame = frame
        self.loadout = loadout
        self.start = frame.at
        self.perch = perch(state, frame.at)
        sweep, start = reach + FRAME_RADIUS + SLACK, frame.at
        self.pieces = [it for it in state.standing if it.near(start, sweep) and not it.near(start, BODY)]
        self.zones: list[Shape] = []
        self.obstacles: list[Shape] = []
        if not loadout.stands_on_cover:
            self.zones = [zone for zone in state.field.difficult if self._ahead(zone, reach)]
            self.obstacles = self.zones.copy()
        if not loadout.crosses_cover:
            self.obstacles += [piece.shape for piece in self.pieces]
            self.obstacles += [it.shape for it in state.frames if it.active and self._ahead(it.shape, reach)]

    def _ahead(self, shape: Shape, reach: float) -> bool:
        return shape.near(self.start, reach + FRAME_RADIUS + SLACK) and not shape.near(self.start, BODY)

    def climbs(self, piece: Piece) -> bool:
        return can_be_climbed(self.state, piece) and (self.loadout.crosses_cover or piece.build.stairs)

    def stop_fault(self, at: Point, *, mounts: bool = False) -> str:
        fault = ground_fault(self.state, at, BODY, mounts=True)
        if fault or mounts:
            return fault
        for piece in self.pieces:
            if piece.near(at, BODY) and not (self.climbs(piece) and piece.near(at, 0.0)):
                return ON_TERRAIN
        if _on_a_frame(self.state, at, BODY, self.frame):
            return ON_A_FRAME
        for zone in self.zones:
            if zone.near(at, BODY):
                return ON_DIFFICULT_GROUND
        return ""

    def obstacles_to(self, goal: Point) -> list[Shape]:
        """A structure is no obstacle to a frame that is taking its stairs."""
        onto = perch(self.state, goal)
        if onto is None or not onto.build.stairs:
            return self.obstacles
        return [shape for shape in self.obstacles if shape is not onto.shape]

    def drop(self, goal: Point) -> int:
        """The bricks that it falls, by stepping off a structure that it has no way to climb down."""
        if self.perch is None or self.climbs(self.perch) or perch(self.state, goal) is self.perch:
            return 0
        return self.state.height(self.perch)

    def climb_cost(self, goal: Point) -> int:
        onto = perch(self.state, goal)
        if onto is self.perch:
            return 0
        down = 0 if self.perch is None or self.drop(goal) else self.state.height(self.perch) // STOREY
        return down + (0 if onto is None else self.state.height(onto) // STOREY)

    def cost(self, path: list[Point]) -> float:
        return path_length(path) + self.climb_cost(path[-1])

    def way(self, start: Point, goal: Point, limit: float, bend: float) -> list[Point] | None:
        return route(start, goal, self.obstacles_to(goal), BODY, self.state.field.room, limit, bend)

    def goes_straight(self, goal: Point) -> bool:
        return len(self.obstacles) == 0 or is_clear(self.start, goal, self.obstacles_to(goal), BODY)

    def blocked(self, path: list[Point]) -> bool:
        return first_in_the_way(path, self.obstacles_to(path[-1]), BODY) is not None

    def refusal(self, path: list[Point], allowance: float) -> IllegalAction | None:
        """Why it cannot take this path with a die of that value, or None."""
        if any(not self.state.field.holds(point, BODY) for point in path):
            return cite.MOVING.refuse("That path goes off the table.")
        climb, cost = self.climb_cost(path[-1]), self.cost(path)
        if cost > allowance + SLACK:
            climbing = f", with {climb} for the climb" if climb else ""
            cause = f"That move is too long: {cost:.2f} units{climbing}, and the limit is {allowance:g}."
            return (cite.CLIMBING if climb else cite.MOVING).refuse(cause)
        if fault := self.stop_fault(path[-1], mounts=self.loadout.stands_on_cover):
            rule = cite.DIFFICULT_GROUND if fault == ON_DIFFICULT_GROUND else cite.MOVING
            return rule.refuse(f"The move is blocked. {fault}")
        blocker = first_in_the_way(path, self.obstacles_to(path[-1]), BODY)
        if blocker is None:
            return None
        names = [piece.label() for piece in self.pieces if piece.shape is blocker]
        names += [other.name for other in self.state.frames if other.shape is blocker]
        if names:
            return cite.MOVING.refuse(f"That path is blocked by {names[0]}.")
        return cite.DIFFICULT_GROUND.refuse("That path is blocked by difficult ground.")
