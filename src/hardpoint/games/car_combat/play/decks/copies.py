"""Written by tools/write_copies.py from the fields that the classes declare. Do not edit it."""

from hardpoint.games.car_combat.play.decks.vehicle import Vehicle


def copy_vehicle(old: Vehicle) -> Vehicle:
    new = Vehicle(old.layout, [one.copy() for one in old.decks], old.states.copy(), old.ammo.copy())
    new.faults = old.faults
    new.fires = old.fires
    new.at_wheel = old.at_wheel
    new.last_weapon = old.last_weapon
    new.turret_facing = old.turret_facing
    new.nitro_used = old.nitro_used
    new.spare_fuel = old.spare_fuel
    return new


def conceal_vehicle(old: Vehicle, seat: int | None) -> Vehicle:
    return copy_vehicle(old)
