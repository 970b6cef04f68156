"""Hexes, courses and facings in a player's words. The map's hex numbers are for files and programs."""

import re

from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.unit import Unit
from hardpoint.games.frozen_thunder.play.movement.ground import Ground
from hardpoint.games.frozen_thunder.play.movement.terrain import Terrain
from hardpoint.geometry.bearings import way as way
from hardpoint.geometry.hex_map import HexMap
from hardpoint.geometry.hexes import distance, from_label, label, row_of

COMPASS = ["north", "north-east", "south-east", "south", "south-west", "north-west"]  # by direction, from 0
_AREAS = [
    ["north-west", "north", "north-east"],
    ["west", "middle", "east"],
    ["south-west", "south", "south-east"],
]
_GROUND = {
    Terrain.OFF_MAP: "the ground off the map",
    Terrain.CLEAR: "open ground",
    Terrain.CRATER: "a crater",
}
NEAR = 4  # hexes, within which a unit serves as a landmark


def terrain(ground: Ground, hex: int) -> str:
    """Such as "open ground" or "the light woods"."""
    kind = ground.terrain[hex] if ground.map.contains(hex) else Terrain.OFF_MAP
    return _GROUND.get(kind) or f"the {kind.replace('-', ' ')}"


def area(chart: HexMap, hex: int) -> str:
    """Such as "the north-west of the map"."""
    hex = chart.nearest(hex)
    return (
        f"the {_AREAS[3 * row_of(hex) // chart.rows][3 * chart.column_of(hex) // chart.columns]} of the map"
    )


def seen_from(ground: Ground, start: int, hex: int) -> str:
    """From where a unit is: "the swamp 3 hexes north", or "its own hex"."""
    return "its own hex" if hex == start else f"{terrain(ground, hex)} {way(start, hex)}"


def on_map(ground: Ground, hex: int) -> str:
    """With no unit to go by: "the swamp in the north-west of the map"."""
    what = terrain(ground, hex)
    return f"{what} in {area(ground.map, hex)}" if ground.map.contains(hex) else what


def place(state: State, hex: int) -> str:
    """By a unit that is near, as in "the swamp 2 hexes north of Hayden", or else by the map.

    Give it a view's state, in which hidden enemies are nowhere.
    """
    near = [unit for unit in state.units if unit.on_map() and distance(unit.hex, hex) <= NEAR]
    if not near:
        return on_map(state.ground, hex)
    unit = min(near, key=lambda each: distance(each.hex, hex))
    return (
        f"{unit.name}'s hex"
        if unit.hex == hex
        else f"{seen_from(state.ground, unit.hex, hex)} of {unit.name}"
    )


def without_numbers(state: State, refusal: str, unit: Unit | None) -> str:
    """The rules refuse by hex number, which a program needs. This tells each as seen from the unit."""

    def told(found: re.Match[str]) -> str:
        if not found["hex"]:
            return found[0]
        hex = from_label(found["hex"])
        words = (
            seen_from(state.ground, unit.hex, hex) if unit and unit.on_map() else on_map(state.ground, hex)
        )
        return words if found.start() else words.capitalize()

    if unit and unit.on_map():
        refusal = refusal.replace(f"{unit.name} in {label(unit.hex)}", unit.name)
    names = [re.escape(each.name) for each in state.units if re.search(r"\d{4}", each.name)]
    return re.sub("|".join([*names, r"\b(?P<hex>\d{4})\b"]), told, refusal)
