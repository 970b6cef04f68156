"""Events as log lines. Stored records hold events of every release, so each kind must stay readable."""

from itertools import groupby
from typing import assert_never

from hardpoint.base.english import count, listed
from hardpoint.content.objectives.events import ObjectiveMet
from hardpoint.content.objectives.words import narrate_objective
from hardpoint.engine.events import Terms
from hardpoint.engine.log import Narration
from hardpoint.engine.modifiers import arithmetic
from hardpoint.games.fire_and_steel.play import citations as cite
from hardpoint.games.fire_and_steel.play import events
from hardpoint.games.fire_and_steel.play.model.counters import MELEE, MOVE_TYPE_NAMES, WEAPON_NAMES, WEB
from hardpoint.games.fire_and_steel.play.model.scenario import Scenario
from hardpoint.games.fire_and_steel.words.describe import edge_lines
from hardpoint.games.fire_and_steel.words.places import flag_name, place
from hardpoint.geometry.bearings import way
from hardpoint.geometry.hex_map import HexMap
from hardpoint.geometry.hexes import from_label

STEPS = {"opportunity": "The Hits scored during movement are resolved"}
STEPS |= {weapon: f"The {name} step begins" for weapon, name in WEAPON_NAMES.items()}
ENDINGS = {
    "destroyed": "No enemy unit is left",
    "points": "The winning score is reached",
    "captured": "Every flag is taken",
    "convoy through": "The convoy is through",
    "convoy stopped": "Too little of the convoy is left",
    "held out": "The last turn ends",
    "turn limit": "The last turn ends, and points decide",
    "objective": "Both sides meet their objectives",
}


def narrate(scenario: Scenario, event: events.AnyEvent) -> Narration:
    names, sides = {piece.tag: piece.name for piece in scenario.pieces}, scenario.names
    unit = names[event.unit] if isinstance(event, events.OfUnit) else ""
    match event:
        case events.TurnBegan():
            heading = f"Turn {event.turn}: {sides[event.seat]} has Initiative"
            return Narration(heading, _initiative(sides, event), heading=True)
        case events.OrderChosen():
            return Narration(f"{sides[event.seat]} moves first.")
        case events.MoveTypeChosen():
            return Narration(f"{unit} will move as {MOVE_TYPE_NAMES[event.use]}.")
        case events.Moved():
            return _move(scenario.field.land, event, unit)
        case events.Boarded():
            return Narration(f"{unit} boards {names[event.truck]}.")
        case events.Left():
            return Narration(f"{unit} leaves {names[event.truck]}.")
        case events.StepBegan():
            return Narration(f"{STEPS[event.step]}.")
        case events.Fired():
            return _shot(event, unit, names[event.target])
        case events.SilhouetteRolled():
            return _silhouette(event.rolls, unit)
        case events.ArmorRolled():
            return _armor(event, unit, names[event.by])
        case events.Damaged():
            return Narration(f"{unit} takes {event.damage} Damage, and has {count(event.left, 'step')} left.")
        case events.Webbed():
            helpless = ", and cannot act" if event.helpless else ""
            return Narration(f"{unit} loses {count(event.steps, 'step')} to Death Webs{helpless}.")
        case events.Freed():
            return Narration(f"{unit} shakes off {count(event.steps, 'step')} of Death Web.")
        case events.Destroyed():
            fate = "is lost with its Truck" if event.aboard else "is destroyed"
            return Narration(f"{unit} {fate}!", [f"The other side scores its cost of {event.points}."])
        case events.Transformed():
            return Narration(f"{unit} transforms to {event.mode}.")
        case events.ObjectiveTaken():
            return Narration(f"{sides[event.seat]} takes {flag_name(scenario, from_label(event.hex))}.")
        case events.Scored():
            held = count(event.held, "flag")
            return Narration(f"{sides[event.seat]} scores {event.points} for {held}, and has {event.total}.")
        case ObjectiveMet():
            return narrate_objective(event, sides[event.team])
        case events.Arrived():
            return Narration(f"{unit} arrives in {place(scenario.field.land, from_label(event.hex))}.")
        case events.Delivered(points=0):
            return Narration(f"{unit} leaves the map.")
        case events.Delivered():
            return Narration(f"{unit} gets through, for {event.points} points.")
        case events.Ended():
            scores = ", ".join(f"{name} {score}" for name, score in zip(sides, event.scores, strict=True))
            verdict = f"{sides[event.winners[0]]} wins" if event.winners else "it is a draw"
            told = f"{ENDINGS[event.reason]}: {verdict}."
            return Narration(
                f"{verdict} by an objective: {event.objective}." if event.objective else told,
                [f"Points: {scores}."],
                verdict=True,
            )
    assert_never(event)


def _initiative(sides: list[str], event: events.TurnBegan) -> list[str]:
    lines = []
    for dice in event.rolls:
        rolled = [
            f"{name} rolls {die}{' + 1 as Attacker' if seat == event.attacker else ''}"
            for seat, (name, die) in enumerate(zip(sides, dice, strict=True))
        ]
        lines.append(f"{', '.join(rolled)}.")
    return lines or ["Nobody rolls on turn 1: Initiative goes to the Attacker."]


def _move(land: HexMap, event: events.Moved, unit: str) -> Narration:
    start, route = from_label(event.start), list(map(from_label, event.route))
    stretches = groupby(zip((place(land, hex) for hex in route), event.costs, strict=True))
    paid = [f"{' + '.join(str(cost) for _ in hexes)} for {where}" for (where, cost), hexes in stretches]
    working = f"It has Speed {event.speed} as {MOVE_TYPE_NAMES[event.move_type]}, and pays {listed(paid)}."
    course = "out and back" if route[-1] == start else way(start, route[-1])
    edges = [f"{line}." for line in edge_lines("Speed", event.speed, event.edges)]
    return Narration(f"{unit} moves {course}, to {place(land, route[-1])}.", [*edges, working])


def _shot(event: events.Fired, unit: str, target: str) -> Narration:
    weapon = WEAPON_NAMES[event.weapon]
    plain = f"attacks {target} in Melee" if event.weapon is MELEE else f"fires its {weapon} at {target}"
    attack = {
        cite.KATA.name: f"attacks {target} by Kata",
        cite.POWERJUMP.name: f"{plain} from a Powerjump",
        cite.OPPORTUNITY.name: f"{plain} as Opportunity Fire",
    }.get(event.rule, plain)
    working = [f"Range {event.range}, cover +{event.cover}."]
    for attempt in event.rolls[:1]:
        working += [f"{line}." for line in edge_lines("To Hit", attempt.to_hit, event.edges)]
    for attempt in event.rolls:
        dice = attempt.dice
        roll = str(dice[0]) if len(dice) == 1 else f"{max(dice)} (the higher of {dice[0]} and {dice[1]})"
        roll += f" + {event.penalty} for range" if event.penalty else ""
        working.append(f"Needs under {attempt.to_hit}. Rolls {roll}: {'Hit' if attempt.hit else 'Miss'}.")
    outcome = f"scores {count(event.hits, 'Hit')}" if event.hits else "misses"
    return Narration(f"{unit} {attack}, and {outcome}.", working)


def _against(terms: Terms, roll: int | None) -> str:
    return f"{arithmetic(terms)}. {'No roll is needed' if roll is None else f'Rolls {roll}'}"


def _silhouette(rolls: list[events.SilhouetteRoll], unit: str) -> Narration:
    struck = sum(one.struck for one in rolls)
    working = [
        f"{_against(one.silhouette, one.roll)}: {'strikes' if one.struck else 'evaded'}." for one in rolls
    ]
    fate = f"is struck by {struck} of" if struck else "evades"
    return Narration(f"{unit} {fate} {count(len(rolls), 'Hit')}.", working)


def _armor(event: events.ArmorRolled, unit: str, firer: str) -> Narration:
    hit = f"{firer}'s {WEAPON_NAMES[event.weapon]}"
    working = [f"{_against(event.armor, event.roll)}: {event.damage or 'no'} Damage."]
    if event.red == "damage":
        working.append("The red number is used for two Damage.")
    if not event.damage:
        return Narration(f"{unit}'s Armor stops {hit}.", working)
    return Narration(f"{hit} {'catches' if event.weapon is WEB else 'gets through to'} {unit}.", working)
