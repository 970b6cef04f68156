"""Saying where a hex is by what lies there, and by its bearing."""

from hardpoint.base.english import listed
from hardpoint.games.fire_and_steel.play.actions import Move
from hardpoint.games.fire_and_steel.play.model.scenario import Scenario
from hardpoint.games.fire_and_steel.play.model.state import State
from hardpoint.games.fire_and_steel.play.model.terrain import CLEAR, TERRAIN
from hardpoint.geometry.bearings import compass, way
from hardpoint.geometry.hex_map import HexMap
from hardpoint.geometry.hexes import centre

PLACES = {CLEAR: "open ground", "town": "a Town", "city": "the City"}


def place(land: HexMap, hex: int) -> str:
    kind = land.terrain[hex]
    level = f" at level {land.level[hex]}" if land.level[hex] else ""
    return PLACES.get(kind, TERRAIN[kind].name) + level


def flag_name(scenario: Scenario, hex: int) -> str:
    """One of several is named by where it lies among them."""
    spots = [centre(flag, 1) for flag in scenario.flags]
    if len(spots) < 2:
        return "the flag"
    x, y = centre(hex, 1)
    east = x - sum(across for across, _ in spots) / len(spots)
    south = y - sum(down for _, down in spots) / len(spots)
    is_middle = len(spots) > 2 and abs(east) + abs(south) < 2
    return "the middle flag" if is_middle else f"the {compass(east, south)}ern flag"


def move_words(state: State, move: Move) -> str:
    unit, scenario = state.units[move.unit.index], state.scenario
    if move.to == unit.hex:
        return f"Move {move.unit.name} out and back"
    enemies = [
        other.piece.name for other in state.sides[1 - unit.seat] if other.exposed and other.hex == move.to
    ]
    if enemies:
        where = f"into the hex of {listed(enemies)}"
    elif move.to in scenario.flags:
        where = f"to {flag_name(scenario, move.to)}"
    else:
        where = f"to {place(scenario.field.land, move.to)}"
    return f"Move {move.unit.name} {way(unit.hex, move.to)}, {where}"
