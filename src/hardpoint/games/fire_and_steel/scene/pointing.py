"""From a point of the map to a move."""

from collections.abc import Sequence

from hardpoint.base.json_types import Json
from hardpoint.games.fire_and_steel.play import citations as cite
from hardpoint.games.fire_and_steel.play.actions import Move
from hardpoint.games.fire_and_steel.play.model.state import View
from hardpoint.games.fire_and_steel.words.refusals import cheapest_route, unit_tagged
from hardpoint.scene.hex_shapes import Point, hex_under


def draft(view: View, pointer: str, points: Sequence[Point]) -> Json:
    """A unit's pointer bears its tag. Each leg between waypoints goes the cheapest way."""
    state = view.state
    unit = unit_tagged(state, pointer)
    stops = [hex_under(point) for point in points]
    if not all(state.scenario.field.land.contains(hex) for hex in stops):
        raise cite.MOVEMENT.refuse("That is off the map.")
    route: list[int] = []
    if len(stops) > 1:
        for hex in stops:
            route += cheapest_route(state, unit, route[-1] if route else unit.hex, hex)
    return Move(unit.piece, stops[-1], route or None).to_json()
