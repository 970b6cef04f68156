"""The cards of the crew and their equipment."""

from hardpoint.games.car_combat.play.decks import faults
from hardpoint.games.car_combat.play.decks.cards import Card
from hardpoint.games.car_combat.play.decks.hit import Hit


def driver(hit: Hit, card: Card, roll: int) -> None:
    if hit.flip("Flip: is the driver killed?"):
        hit.note("killed")
        hit.vehicle.destroy(card)
    else:
        hit.note("injured")
        hit.vehicle.states[card.part] |= faults.INJURED
    hit.lose_control()


def gunner_or_passenger(hit: Hit, card: Card, roll: int) -> None:
    vehicle = hit.vehicle
    if vehicle.part_has(card.part, faults.INJURED) or hit.flip(f"Flip: is the {card.kind.lower()} killed?"):
        hit.note("killed")
        vehicle.destroy(card)
    else:
        hit.note("injured")
        hit.mark(card, faults.INJURED)
    if vehicle.at_wheel == card.part:
        hit.lose_control()


def radio(hit: Hit, card: Card, roll: int) -> None:
    hit.vehicle.destroy(card)
    if roll == 5:
        hit.vehicle.states[card.part] |= faults.OWN_STATIC
    elif roll == 6:
        hit.vehicle.states[card.part] |= faults.ALL_STATIC


def targeting_computer(hit: Hit, card: Card, roll: int) -> None:
    vehicle = hit.vehicle
    vehicle.destroy(card)
    if vehicle.intact(vehicle.last_weapon):
        hit.note("locks out")
        vehicle.states[vehicle.last_weapon] |= faults.LOCKED_OUT


def fire_extinguisher(hit: Hit, card: Card, roll: int) -> None:
    hit.vehicle.destroy(card)
    if hit.flip("Flip: does the extinguisher spray the cabin?"):
        hit.note("sprays")
        hit.lose_control()
