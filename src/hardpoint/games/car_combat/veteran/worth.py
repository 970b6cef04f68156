"""What cards, decks and shots are worth, in about the cost of one average point of damage."""

from typing import Final

from hardpoint.games.car_combat.play.decks import cards
from hardpoint.games.car_combat.play.decks.cards import CENTER, Card, Location, Part
from hardpoint.games.car_combat.play.decks.using import flips_to_hit, ready
from hardpoint.games.car_combat.play.decks.vehicle import Vehicle
from hardpoint.games.car_combat.play.shooting import damage_at

# Even armor is worth something, because a deck that runs out lets every shot into the center.
CARD_VALUES: Final = {
    cards.NOTHING: 0.4,
    cards.ARMOR: 0.45,
    cards.REACTIVE: 0.1,
    cards.BLOW_THROUGH: 2.0,
    cards.DRIVER: 4.0,
    cards.GUNNER: 2.5,
    cards.ENGINE: 1.6,
    cards.STEERING: 2.0,
    cards.FUEL_TANK: 2.0,
    cards.TIRES: 1.5,
    cards.FIRE: 1.8,
    cards.TURRET: 2.0,
    cards.CANNON: 2.0,
    cards.AUTOCANNON: 1.7,
    cards.FLAME_THROWER: 1.8,
    cards.MACHINEGUN: 1.3,
    cards.RADIO: 0.7,
}
USUAL_VALUE: Final = 1.0
FIRE_STARTED: Final = 1.0


def card_value(vehicle: Vehicle, card: Card) -> float:
    if isinstance(card, Part) and not vehicle.intact(card):
        return CARD_VALUES[cards.NOTHING]
    return CARD_VALUES.get(card.kind, USUAL_VALUE)


def softness(vehicle: Vehicle, facing: Location) -> float:
    """The value of one point of damage on this side."""
    deck = vehicle.decks[facing]
    if not deck:
        return 2.0 + 3.0 / (1 + len(vehicle.decks[CENTER]))
    total = 0.0
    reactive = 0
    for card in deck:
        total += card_value(vehicle, card)
        if card.kind is cards.REACTIVE:
            reactive += 1
    thin = 1.5 / len(deck)
    return (total / len(deck) + thin) * (1.0 - min(0.5, 1.5 * reactive / len(deck)))


def punch(vehicle: Vehicle, gun: Part, target_speed: int) -> float:
    """The damage to expect from a shot."""
    damage = damage_at(gun, target_speed) + (FIRE_STARTED if gun.kind is cards.FLAME_THROWER else 0.0)
    return damage / (1 << len(flips_to_hit(vehicle, gun, None)))


def working_guns(vehicle: Vehicle) -> list[Part]:
    """Those that can fire, the hardest hitting first."""
    guns: list[Part] = []
    for gun in vehicle.layout.guns:
        if ready(vehicle, gun):
            place = len(guns)
            while place and guns[place - 1].damage < gun.damage:
                place -= 1
            guns.insert(place, gun)
    return guns
