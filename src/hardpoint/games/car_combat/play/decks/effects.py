"""What the rows of tables.py do, where it is more than a fault."""

from hardpoint.games.car_combat.play.decks import cards, faults
from hardpoint.games.car_combat.play.decks.cards import CENTER, Card, Part
from hardpoint.games.car_combat.play.decks.hit import INSIDE, ORDINARY, Effect, Hit, Manner, past_armor


def holds_ammo(hit: Hit, part: Part) -> bool:
    """What is empty has nothing to spill, burn or explode."""
    if hit.vehicle.ammo[part.number] == 0:
        hit.note("empty")
    return hit.vehicle.ammo[part.number] > 0


def _holds_fuel(hit: Hit) -> bool:
    if hit.vehicle.has(faults.OUT_OF_FUEL):
        hit.note("empty")
    return not hit.vehicle.has(faults.OUT_OF_FUEL)


def draw_center(hit: Hit, card: Card) -> None:
    hit.draw(CENTER, 1, INSIDE if past_armor(hit.manner) else ORDINARY)


def draw_side_and_center(hit: Hit, card: Card) -> None:
    draw_center(hit, card)
    hit.draw(card.location, 1, INSIDE if past_armor(hit.manner) else ORDINARY)


def add_oil_leak(hit: Hit, card: Card) -> None:
    hit.add(cards.OIL_LEAK, card.location)


def overheat(hit: Hit, nitro: Part) -> None:
    if hit.vehicle.nitro_used:
        hit.note("overheats")
        hit.seize_engine()


def wound(hit: Hit, person: Part) -> None:
    vehicle = hit.vehicle
    if vehicle.part_has(person, faults.INJURED) or hit.flip(person):
        hit.note("killed")
        vehicle.destroy(person)
    else:
        hit.note("injured")
        vehicle.states[person.number] |= faults.INJURED
        if person.kind is not cards.DRIVER:
            hit.put_back(person)
    if vehicle.at_wheel is person:
        hit.lose_control()


def lock_last_weapon(hit: Hit, computer: Part) -> None:
    weapon = hit.vehicle.last_weapon
    if weapon is not None and hit.vehicle.intact(weapon):
        hit.note("locks out")
        hit.vehicle.states[weapon.number] |= faults.LOCKED_OUT


def hit_inside(hit: Hit, weapon: Part) -> None:
    """A hit of its own where it is mounted, with any armor re-drawn."""
    hit.draw(weapon.location, weapon.damage, INSIDE)


def cook_off(hit: Hit, gun: Part) -> None:
    hit.vehicle.spend(gun, gun.ammo)
    hit_inside(hit, gun)


def explode(hit: Hit, gun: Part) -> None:
    hit.note("explodes")
    hit.vehicle.destroy(gun)
    hit_inside(hit, gun)


def may_explode(hit: Hit, gun: Part) -> None:
    if hit.flip(gun):
        explode(hit, gun)


def inferno(hit: Hit, gun: Part) -> None:
    hit.cause(Effect.INFERNO, gun.location)
    hit.catch_in_inferno(gun.location)


def start_fire(hit: Hit, card: Card) -> None:
    hit.start_fire(card.location)


def dump_mines(hit: Hit, layer: Part) -> None:
    hit.cause(Effect.MINE_PILE, layer.location, layer.damage)


def scatter_spikes(hit: Hit, dispenser: Part) -> None:
    hit.cause(Effect.SCATTERED_SPIKES, CENTER, hit.vehicle.ammo[dispenser.number])
    hit.vehicle.spend(dispenser, dispenser.ammo)


def spikes_inside(hit: Hit, dispenser: Part) -> None:
    hit.draw(CENTER, 2)


def shed_spikes(hit: Hit, dispenser: Part) -> None:
    """It is destroyed, but keeps its spikes until they fall out."""
    leaking = faults.LEAKING if holds_ammo(hit, dispenser) else 0
    hit.vehicle.states[dispenser.number] = faults.DESTROYED | leaking


def huge_smoke(hit: Hit, generator: Part) -> None:
    hit.cause(Effect.HUGE_SMOKE, generator.location)


def leak_or_seize(hit: Hit, radiator: Card) -> None:
    if hit.vehicle.has(faults.RADIATOR_LEAK):
        hit.note("boils dry")
        hit.vehicle.faults &= ~faults.RADIATOR_LEAK
        hit.seize_engine()
    else:
        hit.vehicle.faults |= faults.RADIATOR_LEAK
        hit.put_back(radiator)


def burst_tank(hit: Hit, tank: Card) -> None:
    if _holds_fuel(hit):
        hit.cause(Effect.PUDDLE, tank.location)
    hit.vehicle.lose_tank()


def ignite_tank(hit: Hit, tank: Card) -> None:
    if _holds_fuel(hit):
        hit.cause(Effect.INFERNO, CENTER)
        hit.catch_in_inferno(CENTER)
    hit.vehicle.lose_tank()


def fuel_fire(hit: Hit, tank: Card) -> None:
    if _holds_fuel(hit):
        hit.start_fire(tank.location)


def trail_fuel(hit: Hit, tank: Card) -> None:
    if _holds_fuel(hit):
        hit.vehicle.faults |= faults.FUEL_TRAIL


def spread_fire(hit: Hit, fire: Card) -> None:
    manner = Manner.SPREADING_INSIDE if past_armor(hit.manner) else Manner.SPREADING
    hit.draw(fire.location, 1, manner, fire.location)


def may_spray(hit: Hit, extinguisher: Part) -> None:
    if hit.flip(extinguisher):
        hit.note("sprays")
        hit.lose_control()


def spin_turret(hit: Hit, turret: Part) -> None:
    clockwise = hit.flip(turret)
    hit.note("clockwise" if clockwise else "anticlockwise")
    hit.vehicle.states[turret.number] &= ~faults.SPINNING
    hit.vehicle.states[turret.number] |= faults.SPINS_RIGHT if clockwise else faults.SPINS_LEFT


def destroy_turret_guns(hit: Hit, turret: Part) -> None:
    for gun in hit.vehicle.layout.guns:
        if gun.in_turret and hit.vehicle.intact(gun):
            hit.vehicle.destroy(gun)


def destroy_turret_guns_and_draw(hit: Hit, turret: Part) -> None:
    destroy_turret_guns(hit, turret)
    hit.draw(turret.location, 3, Manner.GUNNERS_ONLY)
