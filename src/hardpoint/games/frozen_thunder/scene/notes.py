"""A unit, an order and the weather in a few words each."""

from collections import Counter

from hardpoint.base.english import capitalised, count, listed
from hardpoint.games.frozen_thunder.play.combat import gunnery
from hardpoint.games.frozen_thunder.play.damage import shields
from hardpoint.games.frozen_thunder.play.model import commanders
from hardpoint.games.frozen_thunder.play.model.design import Weapon
from hardpoint.games.frozen_thunder.play.model.orders import (
    AMBUSH,
    AT_WILL,
    DOING,
    HOLD,
    NOWHERE,
    Order,
)
from hardpoint.games.frozen_thunder.play.model.parts import ALL_ROUND, EXTREME, FIXED, Profile
from hardpoint.games.frozen_thunder.play.model.scenario import ON_CALL, Entry, Weather
from hardpoint.games.frozen_thunder.play.model.state import State
from hardpoint.games.frozen_thunder.play.model.template import FACES
from hardpoint.games.frozen_thunder.play.model.unit import ACTIVE, FAULTS, POPPED_UP, RESERVE, SUBMERGED, Unit
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.games.frozen_thunder.play.movement.course import top_speed
from hardpoint.games.frozen_thunder.words import places

FIRE_ORDERS = {AT_WILL: "fires at will", AMBUSH: "asks before firing", HOLD: "holds fire"}


def whereabouts(state: State, unit: Unit) -> str:
    if unit.status is RESERVE and unit.carrier is None:
        if unit.arrives == ON_CALL:
            return "Waits for an objective"
        return f"Arrives in round {unit.arrives}" if unit.arrives > state.round else "To be deployed"
    if unit.status not in (ACTIVE, RESERVE):
        return unit.status.value.capitalize()
    if unit.carrier is not None:
        return f"Aboard {state.units[unit.carrier].name}"
    if unit.hex == NOWHERE:
        return "Hidden"
    if unit.design.move_type.fixed:
        return f"In {places.terrain(state.ground, unit.hex)}"
    return f"Speed {unit.speed}" + f", facing {places.COMPASS[unit.facing]}" * unit.design.move_type.vehicle


def conditions(unit: Unit) -> list[str]:
    flags = {
        "popped up": unit.height == POPPED_UP,
        "submerged": unit.height == SUBMERGED,
        "hidden": unit.hidden and unit.hex != NOWHERE,
        "dug in": unit.dug_in,
        "on fire": bool(unit.burning),
        "half power": unit.status is ACTIVE and unit.at_half_power(),
        "shields off": unit.status is ACTIVE and unit.saving,
        "short of control": unit.status is ACTIVE and unit.control < unit.design.least_control,
    }
    faults = [f"fault: {name}" for bit, name in enumerate(FAULTS) if unit.faults >> bit & 1]
    return [name for name, holds in flags.items() if holds] + faults


def strength_of(state: State, unit: Unit, weapon: Weapon) -> str:
    feed = gunnery.feed_for(state, unit, weapon)
    if not unit.working(weapon.cells):
        return "out of action"
    if not weapon.feeds:
        return "launches drones"
    if feed is None:
        nuclear = any(gunnery.rounds_of(state, unit, each) for each in weapon.feeds)
        return "nuclear" if nuclear else "no ammunition"
    return damage_in_words(unit.working(weapon.cells) * feed.ammo.damage, feed.profiles[0])


def damage_in_words(points: int, profile: Profile) -> str:
    is_verb = profile in (Profile.SWEEP, Profile.DRILL, Profile.SCATTER, Profile.EXPLODE, Profile.ENVELOP)
    return f"{points} damage, {profile}{'s' * is_verb}"


def range_of(weapon: Weapon) -> str:
    """Each that its ammunition gives it."""
    ranges = sorted({feed.range for feed in weapon.feeds}) or [weapon.range]
    return " or ".join("extreme" if each == EXTREME else str(each) for each in ranges)


def arc_of(weapon: Weapon) -> str:
    if weapon.arc == ALL_ROUND:
        return "all round"
    side = "turret" if weapon.turret and weapon.direction == 0 else FACES[weapon.direction]
    return f"fixed {side}" if weapon.arc == FIXED else side


def armament(state: State, unit: Unit) -> list[str]:
    """Like weapons share a line."""
    lines: Counter[str] = Counter()
    for index, weapon in enumerate(unit.design.weapons):
        words = [strength_of(state, unit, weapon)]
        if weapon.attacks and unit.working(weapon.cells):
            words += [f"range {range_of(weapon)}", arc_of(weapon)]
            if unit.ready[index] > state.tick() + 1:
                words.append("cooling")
        name = unit.design.cells[weapon.cells[0]].part.name if unit.design.cells else weapon.name
        lines[f"{capitalised(name)}: {', '.join(words)}"] += 1
    return [line if number == 1 else f"{number} × {line}" for line, number in lines.items()]


def _commander(entry: Entry) -> list[str]:
    edges = [edge for edge, bit in commanders.BITS.items() if entry.edges & bit]
    told = [f"{edge.capitalize()} (house rule). {commanders.EFFECTS[edge]}" for edge in edges]
    return [f"Commanded by {entry.commander}."] * bool(entry.commander) + told


def describe(state: State, unit: Unit) -> list[str]:
    design = unit.design
    lines = [f"{design.name}, {state.entries[unit.id].value} CP. {whereabouts(state, unit)}."]
    lines += _commander(state.entries[unit.id])
    if states := conditions(unit):
        lines.append(f"{listed(states).capitalize()}.")
    facts = [] if design.move_type.fixed else [f"top speed {top_speed(state, unit)}"]
    if design.cells:
        facts += [
            f"control spaces {unit.control} of {len(design.controls)}",
            f"drives {unit.drives} of {len(design.drives)}",
        ]
    elif design.move_type is not move_types.OBJECT:
        facts.append(f"{unit.points_left()} of {count(design.points, 'point')} left")
    if design.generators:
        strengths = [shields.strength(unit, face) for face in range(6)]
        least, most = min(strengths), max(strengths)
        facts.append(f"shields {most}" if least == most else f"shields {least} to {most}")
    if design.batteries:
        facts.append(f"point defence {unit.working(design.batteries)}")
    if design.stores:
        facts.append(f"ammunition {sum(unit.ammo)}")
    if facts:
        lines.append(" · ".join(facts).capitalize())
    if riders := [rider.name for rider in state.aboard(unit)]:
        lines.append(f"Carries {listed(riders)}.")
    return lines


def markings(unit: Unit) -> list[str]:
    """What the pictures on its piece mean."""
    marks = {
        "A violet ring is its shields.": shields.strength(unit, face=None) > 0,
        "A violet arc is a deflector.": unit.working(unit.design.generators[: unit.design.deflectors]) > 0,
        "▲ is popped up.": unit.height == POPPED_UP,
        "▼ is submerged.": unit.height == SUBMERGED,
        "The bar shows how much of it is left.": unit.wounds > 0 or any(unit.hits),
    }
    said = " ".join(words for words, shown in marks.items() if shown)
    return [said] if said else []


def order_summary(order: Order) -> str:
    move = "leaves the map" if order.leaves else f"speed {order.speed}" if order.speed else "stays"
    return ", ".join([move, DOING[order.task] if order.task else FIRE_ORDERS[order.fire]]).capitalize()


def weather_words(weather: Weather) -> list[tuple[str, str]]:
    """Each with its effect."""
    effects = (
        (weather.night, "Night", "Base accuracy is 40."),
        (
            weather.fog and not weather.storm,
            "Fog",
            "Each hex of range takes 10 from accuracy. Indirect fire loses 10 in all.",
        ),
        (weather.storm, "Storm", "Nothing is seen beyond range 1. Accuracy is −20 at range 0 and −40 at 1."),
        (
            weather.wind is not None,
            f"Wind to the {places.COMPASS[weather.wind or 0]}",
            "Smoke and fire drift this way.",
        ),
        (weather.cold, "Extreme cold", "Water bears ground units, and ships are frozen in."),
        (weather.vacuum, "Vacuum", "No aircraft, drones or air-breathing engines work."),
        (weather.toxic, "Toxic air", "A breach beside the crew costs a unit its next round."),
        (weather.low_gravity, "Low gravity", "Ground units are one faster, and crashes do half damage."),
        (
            weather.radiation > 0,
            f"Radiation {weather.radiation}",
            "It spoils aim, and kills the unprotected.",
        ),
        (weather.jamming, "Jamming", "Missiles lose 40 accuracy."),
    )
    return [(name, effect) for holds, name, effect in effects if holds]
