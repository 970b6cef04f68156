"""Actions as players read them."""

from hardpoint.engine.actions import Action
from hardpoint.games.car_combat.play.actions import Shoot, Walk
from hardpoint.games.car_combat.play.model.state import State, Unit, View
from hardpoint.games.car_combat.play.walking import Stroll
from hardpoint.geometry.angles import bearing, turn_between
from hardpoint.geometry.plane import Point, distance

COMPASS = ["east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"]
ROUGHLY = 30  # degrees


def label(view: View, action: Action) -> str:
    state = view.state
    if isinstance(action, Shoot):
        target = state.name_of(state.unit(action.target))
        return Shoot(action.gun, action.target, target, aimed=action.aimed).label()
    if isinstance(action, Walk) and isinstance(view.decision, Stroll):
        return _walk(state, state.unit(view.decision.unit), action.to)
    return action.label()


def _walk(state: State, one: Unit, to: Point) -> str:
    cm, way = round(distance(one.at, to), 1), bearing(one.at, to)
    if not cm:
        return "Stay put"
    words = f"Walk {cm:g} cm {COMPASS[round(way / 45) % 8]}"
    if enemy := min(state.enemies_of(one.team), key=lambda car: distance(one.at, car.at), default=None):
        off = abs(turn_between(way, bearing(one.at, enemy.at)))
        if off <= ROUGHLY or off >= 180 - ROUGHLY:
            return f"{words}, {'toward' if off <= ROUGHLY else 'away from'} {state.name_of(enemy)}"
    return words
