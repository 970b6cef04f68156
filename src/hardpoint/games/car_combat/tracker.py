"""The damage decks alone, for use beside a real table. See docs/games/car-combat-decks.md.

`DamageDecks` and `Report` are public. Nothing here depends on the house driving rules.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from msgspec import to_builtins

from hardpoint.base.errors import IllegalAction, InputError, unknown
from hardpoint.base.json_types import Json
from hardpoint.base.models import Stored, validate
from hardpoint.content.sources import Source
from hardpoint.engine.battle import whole_number
from hardpoint.engine.dice import Dice, seeded
from hardpoint.engine.record_reader import Word, check_version
from hardpoint.games.car_combat.content.blueprint import Blueprint
from hardpoint.games.car_combat.content.catalogue import catalogue, embedded
from hardpoint.games.car_combat.content.specs import ChassisSpec, PartSpec, UnitSpec, spelling
from hardpoint.games.car_combat.play.decks import book_keeping, cards, drawing, faults, using
from hardpoint.games.car_combat.play.decks.book_keeping import Chore
from hardpoint.games.car_combat.play.decks.cards import LOCATIONS, Card, Location, Part
from hardpoint.games.car_combat.play.decks.copies import copy_vehicle
from hardpoint.games.car_combat.play.decks.hit import Hit
from hardpoint.games.car_combat.play.decks.vehicle import Vehicle, build
from hardpoint.games.car_combat.stored import vehicle_json
from hardpoint.games.car_combat.stored.vehicle_json import StoredVehicle, dump_vehicle
from hardpoint.games.car_combat.words import card_text
from hardpoint.plugin.opening import choose_seed

__all__ = ["DamageDecks", "Report"]

VERSION = 1
MOST_CARDS = 20


@dataclass(frozen=True)
class Report:
    """`lines` are the cards and chores in order, and `to_do` is what the players must do on the table."""

    lines: list[Json]
    to_do: list[str]


class _Saved(Stored):
    version: int
    unit: UnitSpec
    chassis: ChassisSpec
    parts: list[PartSpec]
    dice: tuple[Word, Word, Word, Word]
    vehicle: StoredVehicle


class DamageDecks:
    """One vehicle's five decks. The design need not be legal under the house rules."""

    def __init__(self, unit: Source, seed: int | None = None) -> None:
        self._set_up(catalogue().blueprint(unit), seeded(choose_seed(seed)))

    def _set_up(self, plan: Blueprint, dice: Dice) -> None:
        self._plan = plan
        self._vehicle = build(plan.layout())
        self._dice = dice
        self._name = plan.unit.name

    def decks(self) -> dict[str, list[str]]:
        """What each deck holds, in alphabetical order."""
        return {place: sorted(names) for place, names in dump_vehicle(self._vehicle)["decks"].items()}

    def troubles(self) -> list[str]:
        """All that is wrong with the vehicle."""
        return card_text.troubles(self._vehicle)

    def reminders(self) -> list[str]:
        """What the next book-keeping will do."""
        return [card_text.reminder(self._vehicle, *chore) for chore in self._chores()]

    def hit(
        self,
        facing: str,
        damage: int,
        *,
        flame: bool = False,
        draw: int | None = None,
        choose: Callable[[list[list[str]]], int] | None = None,
    ) -> Report:
        """Draw and resolve a hit. A `flame` also starts a fire.

        For "draw x, choose y", `draw` is x and `damage` is y. If there is a choice, `choose` is given the
        sets of cards that may be kept and returns the index of one. Without it the first is taken.
        """
        location, damage = _location(facing), _count(damage, 1, "damage")
        vehicle, dice = copy_vehicle(self._vehicle), self._dice
        self._dice = Dice(dice.words())  # kept if the choice is bad, so that nothing changes
        hit = Hit(vehicle, dice, telling=True, who=self._name)
        if draw is None:
            drawing.strike(hit, location, damage, flame=bool(flame))
        else:
            hand = drawing.draw_hand(vehicle, dice, location, _count(draw, damage, "draw"), damage)
            ways = drawing.choices(hand, damage)
            index = 0
            if choose and len(ways) > 1:
                index = whole_number(choose(_named(ways, location)), "the choice")
            if not 0 <= index < len(ways):
                raise InputError(f"the choice must be from 0 to {len(ways) - 1}, not {index}")
            drawing.strike_with(hit, location, hand, ways[index], flame=bool(flame))
        self._vehicle, self._dice = vehicle, dice
        return _report(hit)

    def book_keeping(self) -> Report:
        """Do all that `reminders` lists, and begin the next turn."""
        hit = book_keeping.keep_books(
            Hit(self._vehicle, self._dice, telling=True, who=self._name), self._chores()
        )
        book_keeping.begin_turn(self._vehicle)
        return _report(hit)

    def use(self, part: str, *, by: str | None = None) -> Report:
        """Spend a round of a gun, a dispenser or the nitro. Some cards depend on what was used.

        A gun is fired `by` that person, or else by a driver or gunner who is unhurt, if there is one.
        """
        vehicle, card, firer = self._vehicle, self._part(part), self._firer(by)
        if not using.ready(vehicle, card):
            why = ", ".join(card_text.part_troubles(vehicle, card)) or "it holds no rounds"
            raise IllegalAction(f"{card.name} cannot be used: {why}.")
        if card.kind == cards.NITRO:
            using.boost(vehicle)
            return Report([], [])
        breech = using.discharge(vehicle, self._dice, card, self._name, telling=True)
        report = Report([], []) if breech is None else _report(breech)
        if card.kind in cards.GUNS and vehicle.intact(card):
            report.to_do.extend(card_text.flips_due(vehicle, card, firer))
        return report

    def repair(self, part: str) -> None:
        """Make a quick repair."""
        card = self._part(part)
        if not using.repairable(self._vehicle, card):
            raise IllegalAction(f"Nothing is wrong with {card.name} that a quick repair can put right.")
        using.quick_repair(self._vehicle, card)

    def push_to(self, speed: int) -> None:
        """Drive the engine at this speed, which destroys a fragile one if it is over 8."""
        self._vehicle.push_to(whole_number(speed, "the speed"))

    def refuel(self) -> None:
        """Fill an empty tank. Any leak remains."""
        if not self._vehicle.can_take_fuel():
            raise IllegalAction("Only a tank that is empty and still whole can be refuelled.")
        using.refuel(self._vehicle)

    def to_json(self) -> Json:
        """All that `from_json` needs, the design and the dice too."""
        return saved_decks(self._plan, self._vehicle, self._dice)

    @classmethod
    def from_json(cls, data: Json) -> DamageDecks:
        if isinstance(data, dict):
            check_version(data.get("version"), VERSION, "saved decks")
        saved = validate(_Saved, data, "saved decks")
        decks = cls.__new__(cls)
        decks._set_up(embedded(saved.unit, [saved.chassis], saved.parts, "saved decks"), Dice(saved.dice))
        try:
            decks._vehicle = vehicle_json.restore_vehicle(decks._vehicle.layout, saved.vehicle)
        except KeyError as name:
            raise InputError(f"saved decks: the vehicle and its design disagree about {name}") from None
        if broken := list(vehicle_json.vehicle_faults(decks._vehicle)):
            raise InputError(f"saved decks: the vehicle {broken[0]}")
        return decks

    def _chores(self) -> list[tuple[Chore, Card]]:
        return book_keeping.chores(self._vehicle) + book_keeping.driving_chores(self._vehicle)

    def _firer(self, name: str | None) -> Part | None:
        vehicle = self._vehicle
        if name is None:
            able = vehicle.firers() or vehicle.aboard()
            return min(able, key=lambda one: vehicle.part_has(one, faults.INJURED), default=None)
        person = self._part(name)
        if person not in vehicle.aboard():
            raise IllegalAction(f"{person.name} is not a living member of the crew.")
        return person

    def _part(self, name: str) -> Part:
        parts = self._vehicle.layout.parts
        for part in parts:
            if spelling(part.name) == spelling(str(name)):
                return part
        raise unknown("part", name, [part.name for part in parts])


def saved_decks(plan: Blueprint, vehicle: Vehicle, dice: Dice) -> Json:
    return {
        "version": VERSION,
        "unit": plan.unit.model_dump(mode="json"),
        "chassis": plan.chassis.model_dump(mode="json"),
        "parts": [part.model_dump(mode="json") for part in plan.parts_used()],
        "dice": list(dice.words()),
        "vehicle": dump_vehicle(vehicle),
    }


def vehicle_of(decks: DamageDecks) -> Vehicle:
    """The inside of the decks, for the rest of this package."""
    return decks._vehicle


def with_dice(decks: DamageDecks, dice: Dice, name: str) -> DamageDecks:
    """Those who roll the dice know the vehicle by this name."""
    decks._dice, decks._name = dice, name
    return decks


def _location(facing: str) -> Location:
    if spelling(str(facing)) not in LOCATIONS:
        raise unknown("facing", facing, LOCATIONS)
    return Location(LOCATIONS.index(spelling(str(facing))))


def _count(value: object, least: int, what: str) -> int:
    number = whole_number(value, what)
    if not least <= number <= MOST_CARDS:
        raise InputError(f"{what} must be from {least} to {MOST_CARDS}, not {number}")
    return number


def _named(ways: list[list[Card]], location: Location) -> list[list[str]]:
    """Where two ways would read alike, the center's cards say so."""
    named = [[card.name for card in way] for way in ways]
    if len({tuple(sorted(names)) for names in named}) == len(named):
        return named
    return [[card.name + ("" if card.location is location else " (center)") for card in way] for way in ways]


def _report(hit: Hit) -> Report:
    to_do = [card_text.instruction(consequence) for consequence in hit.consequences]
    to_do += [card_text.outcome(it) for it in hit.lines if it.chore in (Chore.WANDERING, Chore.CRUISING)]
    if hit.vehicle.gutted():
        to_do.append("A draw found the center deck empty: the vehicle is a wreck.")
    return Report([{**to_builtins(line), "text": card_text.outcome(line)} for line in hit.lines], to_do)
