"""A vehicle as the cards know it: five decks, its parts, and what is wrong with them."""

from __future__ import annotations

from enum import StrEnum
from typing import Final

from hardpoint.engine.fields import Fixed, Public, Stateful, Transient
from hardpoint.games.car_combat.play.decks import cards, faults
from hardpoint.games.car_combat.play.decks.cards import Card, CardKind, Location, Part

FRAGILE_SPEED: Final = 8


class Way(StrEnum):
    LEFT = "left"
    STRAIGHT = "straight"
    RIGHT = "right"


class Out(StrEnum):
    """Why a unit is out of the fight."""

    GUTTED = "gutted"
    CREW_DEAD = "crew dead"
    DISABLED = "disabled"
    KILLED = "killed"  # of a pedestrian
    WAITING = "waiting"  # off the table, until an objective brings it on
    GONE = "gone"  # off the table for good, but whole


class Layout:
    """A vehicle as it was built. `flame_damage` is the size of a hit "like a flame thrower"."""

    def __init__(self, parts: list[Part], others: list[Card], flame_damage: int) -> None:
        self.parts = parts
        self.flame_damage = flame_damage
        dealt = [card for card in [*others, *parts] if card.kind is not cards.MISSILE]
        self.decks = [[card for card in dealt if card.location is at] for at in Location]
        self.size = len(dealt)
        self.crew = [part for kind in cards.CREW for part in parts if part.kind is kind]
        self.gun_crew = [person for person in self.crew if person.kind is not cards.PASSENGER]
        self.guns = [part for part in parts if part.kind in cards.GUNS]
        self.dispensers = [part for part in parts if part.kind in cards.DISPENSERS]
        self.driver = _first(parts, cards.DRIVER)
        self.turret = _first(parts, cards.TURRET)
        self.nitro = _first(parts, cards.NITRO)
        self.radio = _first(parts, cards.RADIO)
        self.computer = _first(parts, cards.COMPUTER)
        self.extinguisher = _first(parts, cards.EXTINGUISHER)


def _first(parts: list[Part], kind: CardKind) -> Part | None:
    return next((part for part in parts if part.kind is kind), None)


class Vehicle(Stateful):
    def __init__(self, layout: Layout, decks: list[list[Card]], states: list[int], ammo: list[int]) -> None:
        self.layout: Fixed[Layout] = layout
        self.decks: Public[list[list[Card]]] = decks
        self.states: Public[list[int]] = states  # each part's faults
        self.ammo: Public[list[int]] = ammo
        self.faults: Public[int] = 0
        self.fires: Public[Transient[int]] = 0  # how many Fire cards the decks hold
        self.at_wheel: Public[Part | None] = layout.driver
        self.last_weapon: Public[Part | None] = None
        self.turret_facing: Public[Location] = cards.FRONT
        self.nitro_used: Public[bool] = False
        self.spare_fuel: Public[bool] = True

    def has(self, fault: int) -> bool:
        return self.faults & fault != 0

    def part_has(self, part: Part | None, fault: int) -> bool:
        return part is not None and self.states[part.number] & fault != 0

    def intact(self, part: Part | None) -> bool:
        """True if the vehicle has this part, or this person aboard and alive."""
        return part is not None and self.states[part.number] & faults.ABSENT == 0

    def any_part_has(self, fault: int) -> bool:
        for state in self.states:  # noqa: SIM110 (a generator is slow when compiled)
            if state & fault:
                return True
        return False

    def destroy(self, part: Part) -> None:
        """Its rounds and its faults go with it, but smoke that is in the cabin stays."""
        self.states[part.number] = faults.DESTROYED | self.states[part.number] & faults.FILLING_CABIN
        self.ammo[part.number] = 0

    def spend(self, part: Part, rounds: int) -> None:
        """A part that runs empty stops leaking and running."""
        self.ammo[part.number] = max(0, self.ammo[part.number] - rounds)
        if self.ammo[part.number] == 0:
            self.states[part.number] &= ~(faults.STUCK_ON | faults.LEAKING)

    def lose_tank(self) -> None:
        self.faults |= faults.OUT_OF_FUEL | faults.TANK_DESTROYED
        self.faults &= ~(faults.LOSING_FUEL | faults.FUEL_TRAIL)

    def add(self, card: Card) -> None:
        self.decks[card.location].append(card)
        if card.kind is cards.FIRE:
            self.fires += 1

    def take(self, card: Card) -> Card:
        self.decks[card.location].remove(card)
        if card.kind is cards.FIRE:
            self.fires -= 1
        return card

    def aboard(self) -> list[Part]:
        return [person for person in self.layout.crew if self.intact(person)]

    def firers(self) -> list[Part]:
        """Those aboard who can work a mounted gun."""
        return [person for person in self.layout.gun_crew if self.intact(person)]

    def engine_runs(self) -> bool:
        return not self.has(faults.ENGINE_DESTROYED | faults.OUT_OF_FUEL)

    def acceleration(self, as_built: int) -> int:
        if not self.engine_runs():
            return 0
        full = as_built + 1 if self.has(faults.NO_CONVERTER) else as_built
        return max(1, full // 2) if self.has(faults.HALF_ACCELERATION) else full

    def maneuverability(self, as_built: int) -> int:
        return as_built // 2 if self.part_has(self.at_wheel, faults.INJURED) else as_built

    def wanders(self) -> bool:
        """True if a die picks its way each turn. Locked steering cannot wander."""
        return self.has(faults.STEERING_WANDERS) and not self.has(faults.STEERING_LOCKED)

    def fails_at(self, speed: int) -> bool:
        """True if being pushed to this speed would destroy the engine."""
        return speed > FRAGILE_SPEED and self.has(faults.FRAGILE_ENGINE) and self.engine_runs()

    def push_to(self, speed: int) -> None:
        if self.fails_at(speed):
            self.faults |= faults.ENGINE_DESTROYED

    def trails_fuel(self) -> bool:
        if self.has(faults.FUEL_TRAIL):
            return True
        for gun in self.layout.guns:  # noqa: SIM110
            if self.states[gun.number] & faults.LEAKING:
                return True
        return False

    def can_take_fuel(self) -> bool:
        return self.has(faults.OUT_OF_FUEL) and not self.has(faults.TANK_DESTROYED)

    def can_refuel(self) -> bool:
        return self.spare_fuel and self.can_take_fuel()

    def gutted(self) -> bool:
        return self.has(faults.GUTTED)

    def can_drive(self) -> bool:
        """Now, or after something that the crew can do."""
        if self.has(faults.UNDRIVABLE | faults.ENGINE_DESTROYED):
            return False
        return not self.has(faults.OUT_OF_FUEL) or self.can_refuel()

    def can_fire(self) -> bool:
        """Now, or after a quick repair."""
        for gun in self.layout.guns:
            if self.ammo[gun.number] > 0:
                return bool(self.firers())
        return False

    def why_out(self) -> Out | None:
        """None while the vehicle is still in the fight."""
        if self.gutted():
            return Out.GUTTED
        if not self.intact(self.at_wheel) and not self.aboard():
            return Out.CREW_DEAD
        return None if self.can_drive() or self.can_fire() else Out.DISABLED


def build(layout: Layout) -> Vehicle:
    decks = [deck.copy() for deck in layout.decks]
    return Vehicle(layout, decks, [0] * len(layout.parts), [part.ammo for part in layout.parts])
