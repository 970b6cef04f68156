"""Counters, hexes and aims in words."""

from hardpoint.base.english import count, listed
from hardpoint.games.fire_and_steel.play.model.counters import (
    MOVE_TYPE_NAMES,
    WEAPON_NAMES,
    Counter,
    Mode,
    Ratings,
)
from hardpoint.games.fire_and_steel.play.model.scenario import Scenario
from hardpoint.games.fire_and_steel.play.model.terrain import TERRAIN
from hardpoint.geometry.hex_map import HexMap
from hardpoint.geometry.hexes import label


def weapons_line(ratings: Ratings) -> str:
    arms = [f"{WEAPON_NAMES[arm.weapon]} {arm.to_hit}{' (red)' * arm.red}" for arm in ratings.arms]
    return ", ".join(arms) or "Unarmed"


def ratings_line(mode: Mode, ratings: Ratings) -> str:
    speed = f"{ratings.speed} {'/'.join(mode.move_types)}"
    return f"Speed {speed}, Silhouette {ratings.silhouette}, Armor {ratings.armor}"


def kind_of(counter: Counter, mode: Mode) -> str:
    moves = "/".join(MOVE_TYPE_NAMES[letter] for letter in mode.move_types)
    if counter.battleframe and not moves.startswith("BattleFrame"):
        return f"BattleFrame, {moves}"
    return f"{moves} Truck" if counter.truck else moves


def counter_summary(counter: Counter) -> str:
    mode = counter.modes[0]
    flips = f" Transforms to {counter.modes[1].name}." if len(counter.modes) > 1 else ""
    return (
        f"{kind_of(counter, mode)}, {count(counter.dots, 'step')}. "
        f"{ratings_line(mode, mode.steps[0])}. {weapons_line(mode.steps[0])}.{flips}"
    )


def hex_words(land: HexMap, hex: int) -> str:
    level = f", level {land.level[hex]}" if land.level[hex] else ""
    return f"{label(hex)} ({TERRAIN[land.terrain[hex]].name}{level})"


def aim_words(scenario: Scenario, seat: int) -> str:
    aim = scenario.aims[seat]
    ways = []
    if aim.points:
        ways.append(f"reaching {aim.points} points")
    if aim.capture:
        ways.append("holding every objective")
    if aim.deliver:
        ways.append(f"getting {aim.deliver} of the convoy off the map")
    if scenario.aims[1 - seat].deliver:
        ways.append("stopping the convoy")
    if aim.holds_out:
        ways.append(f"lasting {count(scenario.turns, 'turn')}")
    return f"Wins by {listed([*ways, 'destroying the enemy'], 'or')}."
