"""The cards of what is dropped on the road."""

from hardpoint.games.car_combat.play.decks import faults
from hardpoint.games.car_combat.play.decks.cards import CENTER, Card
from hardpoint.games.car_combat.play.decks.hit import HUGE_SMOKE, INSIDE, MINE_PILE, SCATTERED_SPIKES, Hit
from hardpoint.games.car_combat.play.decks.weapons import holds_ammo, start_running


def mine(hit: Hit, card: Card, roll: int) -> None:
    if roll == 1:
        hit.mark(card, faults.JAMMED)
        return
    if roll == 2 and holds_ammo(hit, card):
        hit.cause(MINE_PILE, card.location, card.damage)
    elif roll >= 5 and holds_ammo(hit, card):
        hit.draw(card.location, card.damage, INSIDE)
    hit.vehicle.destroy(card)


def spikes(hit: Hit, card: Card, roll: int) -> None:
    vehicle = hit.vehicle
    if roll == 1:
        hit.mark(card, faults.JAMMED)
    elif roll == 2:
        if holds_ammo(hit, card):
            hit.cause(SCATTERED_SPIKES, CENTER, vehicle.ammo[card.part])
        vehicle.ammo[card.part] = 0
    elif roll == 4 and holds_ammo(hit, card):
        vehicle.states[card.part] = faults.DESTROYED | faults.LEAKING
    else:
        if roll == 3 and holds_ammo(hit, card):
            hit.draw(CENTER, 2)
        vehicle.destroy(card)


def oil_dispenser(hit: Hit, card: Card, roll: int) -> None:
    if roll == 1:
        hit.mark(card, faults.JAMMED)
    elif roll == 4:
        start_running(hit, card, faults.LEAKING)
    else:
        burning = roll <= 3 and holds_ammo(hit, card)
        hit.vehicle.destroy(card)
        if burning and roll == 2:
            hit.vehicle.states[card.part] |= faults.SMOULDERING
        elif burning:
            hit.start_fire(card.location)


def smoke_generator(hit: Hit, card: Card, roll: int) -> None:
    if roll == 1:
        hit.mark(card, faults.JAMMED)
    elif roll == 2:
        start_running(hit, card, faults.LEAKING)
    elif roll == 3:
        hit.mark(card, faults.FILLING_CABIN)
        hit.lose_control()
    elif roll == 4:
        start_running(hit, card, faults.STUCK_ON)
    else:
        if roll == 5 and holds_ammo(hit, card):
            hit.cause(HUGE_SMOKE, card.location)
        hit.vehicle.destroy(card)
