"""The cards, their faults and their chores, in words. None of it depends on the driving rules."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from msgspec.structs import asdict

from hardpoint.base.file_text import read_table
from hardpoint.base.json_types import Json
from hardpoint.games.car_combat.play.decks import cards, faults, flips, hit
from hardpoint.games.car_combat.play.decks.book_keeping import Chore
from hardpoint.games.car_combat.play.decks.cards import LOCATIONS
from hardpoint.games.car_combat.play.decks.events import Line
from hardpoint.games.car_combat.play.decks.using import flips_to_hit, repairable
from hardpoint.games.car_combat.play.decks.vehicle import Vehicle

INSTEAD = {
    "unchosen": "Not chosen.",
    "cancelled": "Cancelled by the reactive armor.",
    "ignored": "Ignored.",
    "no further": "There is nowhere further to go.",
    "already gone": "It was lost already.",
    "added": "A Fire card joins this deck.",
    "killed": "Killed.",
    "overheats": "The nitro was in use: the engine seizes, and control is lost.",
    "boils dry": "The radiator boils dry: the engine seizes, and control is lost.",
    "sprays": "It is wrecked, and sprays the cabin. Control is lost.",
    "explodes": "The gun blows up: a hit of its own here, past all armor.",
}
FOR_CARD = {
    (cards.DRIVER, "killed"): "Killed. Control is lost.",
    (cards.DRIVER, "injured"): "Hurt: turns are halved, and attacks need a flip. Control is lost.",
    (cards.GUNNER, "injured"): "Injured: each attack needs a flip, and the next wound kills.",
    (cards.PASSENGER, "injured"): "Injured: the next wound kills.",
    (cards.NITRO, ""): "The nitro is wrecked.",
    (cards.COMPUTER, ""): "The computer is wrecked.",
    (cards.EXTINGUISHER, ""): "The extinguisher is wrecked.",
}
ALSO = {
    "empty": "It was empty, so nothing spills, burns or runs on.",
    "clockwise": "It goes clockwise.",
    "anticlockwise": "It goes anticlockwise.",
}
# For each chore: what to do, what to say when it carries on, and what to say when it ends.
CHORES = {
    Chore.SMOKING: ("Lay smoke behind the vehicle.", "It smokes.", ""),
    Chore.LOSING_FUEL: (
        "Roll a D10: on a 1 the fuel is gone.",
        "The fuel tank still drips.",
        "The fuel is gone.",
    ),
    Chore.FUEL_TRAIL: (
        "Mark the fuel trail, and roll a D10: on a 1 it stops.",
        "The fuel trail goes on.",
        "The fuel trail stops.",
    ),
    Chore.STUCK_GUN: (
        "{name} fires by itself. Roll a D{sides}: on a 1 it is empty.",
        "{name} keeps firing.",
        "{name} runs empty.",
    ),
    Chore.FLAME_LEAK: (
        "Mark the fuel trail from {name}, and roll a D10: on a 1 it stops.",
        "{name} still leaks fuel.",
        "{name} stops leaking.",
    ),
    Chore.FALLING_SPIKES: (
        "Flip: on heads a spike falls out, and on tails none does.",
        "No spike falls.",
        "A spike falls out.",
    ),
    Chore.BURNING_OIL: (
        "Roll a D10: on a 1 the burning oil stops smoking.",
        "The oil still smoulders.",
        "The oil burns out.",
    ),
    Chore.LEAKING_OIL: ("Lay an oil slick, and use up one round.", "{name} leaks a slick.", ""),
    Chore.LEAKING_SMOKE: ("{name} loses D10 rounds.", "{name} loses up to {roll} rounds.", ""),
    Chore.STUCK_SMOKE: ("Lay smoke from {name}, and use up one round.", "{name} runs on.", ""),
    Chore.SPINNING_TURRET: ("Turn the turret one facing.", "", "The turret spins to the {note}."),
    Chore.RADIATOR: (
        "Draw a front card: if it is the Radiator the engine seizes.",
        "The radiator leaks: a front card is drawn.",
        "",
    ),
    Chore.BURNING: (
        "Draw a {deck} card: if it is Fire, resolve it.",
        "The {deck} burns: a card is drawn there.",
        "",
    ),
    Chore.EXTINGUISHER: (
        "Take out one Fire card.",
        "The extinguisher does nothing.",
        "The extinguisher removes a {note} Fire card.",
    ),
    Chore.WANDERING: (
        "Roll a D6 for next turn's steering: 1–2 is left, 3–4 straight and 5–6 right.",
        "",
        "Next turn the vehicle must go {note}.",
    ),
    Chore.CRUISING: (
        "If the vehicle is moving, it loses 1 speed.",
        "If the vehicle is moving, it loses 1 speed.",
        "",
    ),
    Chore.BREECH: ("", "The cracked breech holds.", "The cracked breech bursts!"),
}
INSTRUCTIONS = {
    hit.Effect.LOSE_CONTROL: "The vehicle loses control.",
    hit.Effect.SHRAPNEL: f"Each pedestrian within {hit.SHRAPNEL_CM} cm of {{place}} takes 1 damage.",
    hit.Effect.INFERNO: f"Everyone else within {hit.INFERNO_CM} cm of {{place}} takes a flame thrower hit.",
    hit.Effect.MINE_PILE: f"Put a pile of mines at {{place}}. It hits like {hit.MINES_IN_PILE} mines.",
    hit.Effect.SCATTERED_SPIKES: "Scatter the spikes ({count}), each D10 cm away in a random direction.",
    hit.Effect.FALLEN_SPIKE: "Put a spike at {place}.",
    hit.Effect.OIL_SLICK: "Put an oil slick at {place}.",
    hit.Effect.SMOKE: "Put smoke at {place}.",
    hit.Effect.HUGE_SMOKE: f"Put a cloud of smoke, {hit.HUGE_SMOKE_CM} cm in radius, on the vehicle.",
    hit.Effect.PUDDLE: f"Put a puddle of fuel, {hit.PUDDLE_CM} cm in radius, under {{place}}.",
}


@cache
def _book() -> Json:
    return read_table(Path(__file__).parent.parent / "data" / "cards.toml")


def rows(kind: str) -> list[str]:
    """A card's six rows, or its one line."""
    entry = _book()[kind]
    return list(entry["rows"]) if "rows" in entry else [entry["text"]]


def by_roll(kind: str) -> list[str]:
    """The same, with the rolls for each. Rows that are alike are told once."""
    if len(table := rows(kind)) == 1:
        return table
    rolls = {row: [roll for roll, same in enumerate(table, 1) if same == row] for row in table}
    return [f"{it[0]}{f'–{it[-1]}' if it[1:] else ''}: {row}" for row, it in rolls.items()]


def outcome(line: Line) -> str:
    """What came of a card or a chore."""
    kind, note = line.card, line.note
    if line.chore:
        return CHORES[Chore(line.chore)][2 if note else 1].format_map(asdict(line))
    if (kind, note) in FOR_CARD:
        return FOR_CARD[kind, note]
    if note in INSTEAD:
        return INSTEAD[note]
    if line.flips == [False] and kind in (cards.AUTOCANNON, cards.CANNON):
        return "The gun is wrecked, but does not blow up."
    return f"{rows(kind)[max(0, line.roll - 1)]} {ALSO.get(note, '')}".strip()


def drawn(line: Line) -> str:
    """A card with its deck, the card that set it off, and what came of it."""
    chained = f", set off by {line.set_off_by}" if line.set_off_by else ""
    return f"{line.name} ({line.deck}){chained}: {outcome(line)}"


def flipped(flip: flips.Flip, heads: bool, why: str = "") -> str:
    return f"The flip{f' ({why})' if why else ''} is {'heads' if heads else 'tails'}. {flip.meaning()}"


def working(line: Line) -> list[str]:
    shown = [f"D{line.sides}: {line.roll}."] if line.roll else []
    shown += [flipped(flips.OF_CARD[line.card], heads) for heads in line.flips]
    if not line.chore and line.note != "added":
        fate = f"goes back into the {line.deck} deck" if line.returned else "stays out"
        shown.append(f"The card {fate}.")
    return shown


def reminder(vehicle: Vehicle, chore: Chore, card: cards.Card) -> str:
    sides = 6 if card.kind is cards.AUTOCANNON else 10
    text = CHORES[chore][0].format(name=card.name, deck=LOCATIONS[card.location], sides=sides)
    return " ".join([text, *(flips_due(vehicle, card, None) if chore is Chore.STUCK_GUN else [])])


def flips_due(vehicle: Vehicle, gun: cards.Card, firer: cards.Part | None) -> list[str]:
    return [
        f"Flip to hit: {reason}. Heads hits, and tails misses."
        for reason in flips_to_hit(vehicle, gun, firer)
    ]


def instruction(consequence: hit.Consequence) -> str:
    side = consequence.location
    place = "the vehicle" if side == cards.CENTER else f"the {LOCATIONS[side]} side"
    return INSTRUCTIONS[consequence.effect].format(place=place, count=consequence.count)


def tallied(names: Iterable[str]) -> str:
    """Each name once, with how many there are of it."""
    return ", ".join(name if number == 1 else f"{name} ×{number}" for name, number in Counter(names).items())


def deck_list(vehicle: Vehicle, location: int) -> str:
    held = tallied(sorted(card.name for card in vehicle.decks[location]))
    return f"{LOCATIONS[location].capitalize()}: {held or 'empty'}"


def vehicle_troubles(vehicle: Vehicle) -> list[str]:
    hidden = faults.ENGINE_DESTROYED if vehicle.has(faults.ENGINE_SEIZED) else 0
    return [name.capitalize() for name in faults.named(vehicle.faults & ~hidden, faults.OF_VEHICLE)]


def troubles(vehicle: Vehicle) -> list[str]:
    """All that is wrong with a vehicle, a few words for each."""
    found = vehicle_troubles(vehicle)
    for place, deck in zip(LOCATIONS, vehicle.decks, strict=True):
        if fires := sum(card.kind == cards.FIRE for card in deck):
            found.append(f"Fire in the {place}{f' ×{fires}' if fires > 1 else ''}")
    for part in vehicle.layout.parts:
        if names := part_troubles(vehicle, part):
            mendable = " (repairable)" if repairable(vehicle, part) else ""
            found.append(f"{part.name}: {', '.join(names)}{mendable}")
    return found


def part_troubles(vehicle: Vehicle, part: cards.Part) -> list[str]:
    names = faults.named(vehicle.states[part.number], faults.OF_PART)
    if part.kind in cards.CREW:
        return ["dead" if name == "destroyed" else name for name in names]
    empty = part.ammo and not vehicle.ammo[part.number] and vehicle.intact(part)
    return [*names, "empty"] if empty else names
