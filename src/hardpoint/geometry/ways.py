"""How far any place is from a goal, going round obstacles."""

from hardpoint.geometry.plane import Point, distance, path_length
from hardpoint.geometry.routes import COARSE, is_clear, route
from hardpoint.geometry.shapes import Shape


class Way:
    """One route for a disc, which other places join at the farthest waypoint that they can see."""

    def __init__(self, start: Point, goal: Point, obstacles: list[Shape], radius: float, room: Shape) -> None:
        limit = 2.0 * (room.right - room.left + room.bottom - room.top)
        ends = min([radius] + [0.9 * min(it.distance_to(start), it.distance_to(goal)) for it in obstacles])
        self._obstacles = [it for it in obstacles if not (it.contains(start) or it.contains(goal))]
        path = route(start, goal, self._obstacles, ends, room, limit, COARSE)
        self._radius = 0.5 * ends
        self._path = [start, goal] if path is None else path

    def onward(self, at: Point) -> tuple[Point, float]:
        """The waypoint to head for from there, and the whole distance that is left."""
        path = self._path
        index = len(path) - 1
        while index > 1 and not is_clear(at, path[index], self._obstacles, self._radius):
            index -= 1
        return (path[index], distance(at, path[index]) + path_length(path[index:]))
