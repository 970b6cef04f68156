"""Each vehicle's panel, and the tray of things to choose from."""

from hardpoint.games.car_combat.art import cards as pictures
from hardpoint.games.car_combat.play.decks import cards
from hardpoint.games.car_combat.play.decks.book_keeping import chores
from hardpoint.games.car_combat.play.model.state import Car, View
from hardpoint.games.car_combat.play.victory import condition
from hardpoint.games.car_combat.words import card_text
from hardpoint.games.car_combat.words.narration import AWAY, OUT
from hardpoint.scene.model import Card, Panel, Row, Stat


def car_panel(view: View, car: Car) -> Panel:
    design, vehicle, name = car.design, car.vehicle, view.state.name_of(car)
    art, height = pictures.decks_art(vehicle)
    notes = ["Each row is a deck: how many cards it has left, and an icon for each kind of them."]
    notes += [card_text.deck_list(vehicle, location) for location in pictures.DECK_ORDER]
    notes += [f"Book-keeping: {card_text.reminder(vehicle, chore, card)}" for chore, card in chores(vehicle)]
    decks = Card(f"decks-{car.id}", art, pictures.DECKS_WIDE, height, f"{name}'s damage decks", notes)
    acceleration = vehicle.acceleration(design.acceleration)
    speed = f"{-car.speed} in reverse" if car.speed < 0 else f"{car.speed} of {design.top_speed}"
    stats = [
        Stat("Speed", speed, "Its speed now, and its top speed."),
        Stat("Accel", str(acceleration), "How much its speed can rise in a turn."),
        Stat(
            "Turn",
            f"{vehicle.maneuverability(design.maneuverability)}°",
            "Its maneuverability: the most that it can turn in one move.",
        ),
        Stat("Grip", str(design.grip), "Speed plus 1 for each 15° of turn is safe up to this."),
    ]
    stats += [Stat("Edge", edge.name, edge.text) for edge in design.edges]
    make = design.chassis if name == car.name and not design.pilot else design.name
    make = f"{design.pilot}'s {make}" if design.pilot else make
    rounds = [f"{it.name} ×{left}" for it in design.layout.parts if (left := vehicle.ammo[it.number])]
    return Panel(
        f"panel-{car.id}",
        name,
        "own" if car.seat == view.seat else "other",
        car.team,
        (AWAY.get(car.out) or f"Out: {OUT[car.out]}") if car.out else f"{make}, condition {condition(car)}%",
        [] if car.out else stats,
        [] if car.out else [Row(f"row-decks-{car.id}", "", [decks], "large")],
        f"Rounds: {', '.join(rounds)}" if rounds and not car.out else "",
        active=view.decision is not None and view.decision.seat == car.seat,
        out=bool(car.out) and not car.away(),
    )


def part_id(part: cards.Part) -> str:
    return f"part-{part.number}"


def part_tile(car: Car, part: cards.Part) -> Card:
    troubles, rounds = card_text.part_troubles(car.vehicle, part), car.vehicle.ammo[part.number]
    stock = "+1 card to pick" if part.kind == cards.COMPUTER else f"{part.place()} · {rounds} left"
    under = troubles[0] if troubles else "used" if car.used >> part.number & 1 else stock
    facts = [f"{part.place().capitalize()}, with {rounds} of {part.ammo} rounds"] if part.ammo else []
    if part.damage:
        facts.append(f"Damage {part.damage}{f', range {part.reach} cm' if part.reach else ''}")
    art = pictures.tile_art(part.kind, part.name, under, bool(troubles))
    return Card(part_id(part), art, *pictures.TILE, part.name, [*facts, *map(str.capitalize, troubles)])
