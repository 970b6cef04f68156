"""A damaged vehicle as plain data, for checkpoints, views and saved decks."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

from pydantic import NonNegativeInt

from hardpoint.base.json_types import Json
from hardpoint.base.models import Stored
from hardpoint.games.car_combat.play.decks import cards, faults
from hardpoint.games.car_combat.play.decks.book_keeping import LEAKS
from hardpoint.games.car_combat.play.decks.cards import LOCATIONS, Location
from hardpoint.games.car_combat.play.decks.vehicle import Layout, Vehicle


class StoredPart(Stored):
    faults: list[str]
    ammo: NonNegativeInt


class StoredVehicle(Stored):
    decks: dict[str, list[str]]
    faults: list[str]
    parts: dict[str, StoredPart]
    at_wheel: str | None
    last_weapon: str | None
    turret_facing: Literal["front", "right", "rear", "left"]
    nitro_used: bool
    spare_fuel: bool


def dump_vehicle(vehicle: Vehicle) -> Json:
    parts = vehicle.layout.parts
    return {
        "decks": {LOCATIONS[at]: [card.name for card in deck] for at, deck in enumerate(vehicle.decks)},
        "faults": faults.named(vehicle.faults, faults.OF_VEHICLE),
        "parts": {
            part.name: {"faults": faults.named(state, faults.OF_PART), "ammo": ammo}
            for part, state, ammo in zip(parts, vehicle.states, vehicle.ammo, strict=True)
        },
        "at_wheel": None if vehicle.at_wheel is None else vehicle.at_wheel.name,
        "last_weapon": None if vehicle.last_weapon is None else vehicle.last_weapon.name,
        "turret_facing": LOCATIONS[vehicle.turret_facing],
        "nitro_used": vehicle.nitro_used,
        "spare_fuel": vehicle.spare_fuel,
    }


def restore_vehicle(layout: Layout, stored: StoredVehicle) -> Vehicle:
    """Raises `KeyError` for a name that the layout lacks."""
    parts = {part.name: part for part in layout.parts}
    kept = [stored.parts[name] for name in parts]
    states = [sum(faults.OF_PART[name] for name in dict.fromkeys(part.faults)) for part in kept]
    vehicle = Vehicle(layout, [[] for _ in LOCATIONS], states, [part.ammo for part in kept])
    for location, place in zip(Location, LOCATIONS, strict=True):
        known = {card.name: card for card in layout.decks[location]}
        known |= {kind: cards.plain(kind, location) for kind in (cards.FIRE, cards.OIL_LEAK)}
        for name in stored.decks[place]:
            vehicle.add(known[name])
    vehicle.faults = sum(faults.OF_VEHICLE[name] for name in dict.fromkeys(stored.faults))
    vehicle.at_wheel = None if stored.at_wheel is None else parts[stored.at_wheel]
    vehicle.last_weapon = None if stored.last_weapon is None else parts[stored.last_weapon]
    vehicle.turret_facing = Location(LOCATIONS.index(stored.turret_facing))
    vehicle.nitro_used = stored.nitro_used
    vehicle.spare_fuel = stored.spare_fuel
    return vehicle


def vehicle_faults(vehicle: Vehicle) -> Iterator[str]:
    """The invariants that a vehicle breaks."""
    layout = vehicle.layout
    for deck, built in zip(vehicle.decks, layout.decks, strict=True):
        if any(card.kind not in (cards.FIRE, cards.OIL_LEAK) for card in Counter(deck) - Counter(built)):
            yield "has a card that it was not built with"
    if vehicle.fires != sum(card.kind == cards.FIRE for deck in vehicle.decks for card in deck):
        yield "has miscounted its Fire cards"
    for part in layout.parts:
        if not 0 <= vehicle.ammo[part.number] <= part.ammo:
            yield f"has more in its {part.name} than fits"
        if vehicle.part_has(part, faults.LEAKING) and part.kind not in LEAKS:
            yield f"has a leak in its {part.name}, which cannot leak"
    if vehicle.at_wheel is not None and vehicle.at_wheel.kind not in cards.CREW:
        yield "has something other than a person at the wheel"
