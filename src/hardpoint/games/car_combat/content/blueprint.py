"""A unit with the chassis and parts that it names: its price, its faults as a design, and its decks."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from hardpoint.base.english import count
from hardpoint.base.errors import unknown
from hardpoint.content.problems import Problem, merged
from hardpoint.games.car_combat.content.specs import ChassisSpec, PartSpec, UnitSpec, spelling
from hardpoint.games.car_combat.play.decks import cards
from hardpoint.games.car_combat.play.decks.cards import CENTER, LOCATIONS, CardKind, Location, Part
from hardpoint.games.car_combat.play.decks.vehicle import Layout

ALWAYS_NEEDED = [cards.ARMOR, cards.REACTIVE, cards.TURRET, cards.FLAME_THROWER]
OUTSIDE_ONLY = [*cards.GUNS, *cards.DISPENSERS, cards.REACTIVE]


@dataclass(frozen=True)
class Fitting:
    part: PartSpec
    location: Location
    in_turret: bool = False

    @property
    def place(self) -> str:
        deck = "turret" if self.in_turret else LOCATIONS[self.location]
        plates = {cards.ARMOR: "armor", cards.REACTIVE: "reactive"}.get(CardKind(self.part.card))
        return f"{plates}.{deck}" if plates else f"{deck}.{self.part.card}"


@dataclass(frozen=True)
class Blueprint:
    """`parts` is keyed by `spelling`, and holds at least the unit's own and those `ALWAYS_NEEDED`."""

    unit: UnitSpec
    chassis: ChassisSpec
    parts: Mapping[str, PartSpec]

    def part(self, name: str) -> PartSpec:
        if spelling(name) not in self.parts:
            raise unknown("part", name, [part.name for part in self.parts.values()])
        return self.parts[spelling(name)]

    def fittings(self) -> list[Fitting]:
        unit = self.unit
        fitted = []
        for location, place in zip(Location, LOCATIONS, strict=True):
            names = [cards.ARMOR] * getattr(unit.armor, place)
            names += [cards.REACTIVE] * getattr(unit.reactive, place)
            fitted += [Fitting(self.part(name), location) for name in names + getattr(unit, place)]
        if unit.turret and not any(fitting.part.card == cards.TURRET for fitting in fitted):
            fitted.append(Fitting(self.part(cards.TURRET), CENTER))
        return fitted + [Fitting(self.part(name), CENTER, in_turret=True) for name in unit.turret]

    def cost(self) -> int:
        return self.chassis.cost + sum(fitting.part.cost for fitting in self.fittings())

    def load(self) -> int:
        return sum(fitting.part.load for fitting in self.fittings())

    def summary(self) -> str:
        layout = self.layout()
        weapons = ", ".join(part.name for part in layout.guns + layout.dispensers) or "unarmed"
        return f"{self.chassis.name}: {weapons}. {self.unit.note}".strip()

    def problems(self, budget: int | None) -> list[str]:
        """Each begins with the name of the rule that it breaks."""
        chassis, load = self.chassis, self.load()
        found = [*self._crew_problems(), *self._mounting_problems()]
        if load > chassis.capacity:
            most = f"a {chassis.name} carries no more than {chassis.capacity}"
            found.append(Problem(f"Overloaded: the load is {load}, and {most}.", "load"))
        if budget is not None and self.cost() > budget:
            found.append(Problem(f"Budget: it costs {self.cost()}, and the budget is {budget}.", "cost"))
        return merged(found)

    def _places(self, *kinds: str) -> list[str]:
        return [fitting.place for fitting in self.fittings() if fitting.part.card in kinds]

    def _crew_problems(self) -> Iterator[Problem]:
        drivers, people = self._places(cards.DRIVER), self._places(*cards.CREW)
        if len(drivers) != 1:
            text = f"Driver: a vehicle needs exactly one driver, and this has {len(drivers) or 'none'}."
            yield Problem(text, *(drivers or ["center"]))
        if len(people) > self.chassis.seats:
            most = f"a {self.chassis.name} seats {self.chassis.seats}"
            yield Problem(f"Seats: it carries {len(people)} people, and {most}.", *people, "seats")
        for kind in cards.EQUIPMENT:
            if len(places := self._places(kind)) > 1:
                text = f"Equipment: a vehicle takes one {kind} at most, and this has {len(places)}."
                yield Problem(text, *places)

    def _mounting_problems(self) -> Iterator[Problem]:
        chassis = self.chassis
        plates = Counter[str]()
        for fitting in self.fittings():
            kind, name, inside = fitting.part.card, fitting.part.name, fitting.location == CENTER
            if fitting.in_turret and kind not in cards.GUNS:
                yield Problem(f"Turret: it holds only guns, and not {name}.", fitting.place)
            elif inside and not fitting.in_turret and kind in OUTSIDE_ONLY:
                text = f"Mounting: {name} must be on one of the four sides, and not in the center."
                yield Problem(text, fitting.place)
            elif kind == cards.TURRET and not (inside and self.unit.turret):
                yield Problem("Turret: it goes in the center, and needs a gun in `turret`.", fitting.place)
            plates[LOCATIONS[fitting.location]] += kind in (cards.ARMOR, cards.REACTIVE)
        if len(self.unit.turret) > chassis.turret_guns:
            room = f"one with {count(chassis.turret_guns, 'gun')}" if chassis.turret_guns else "none"
            text = f"Turret: it has {count(len(self.unit.turret), 'gun')}, and a {chassis.name} takes {room}."
            yield Problem(text, "turret")
        for deck, number in plates.items():
            if number > chassis.armor_limit:
                most = f"a {chassis.name} takes {chassis.armor_limit} in each deck"
                text = f"Armor: the {deck} has {number} cards of it, and {most}."
                yield Problem(text, f"armor.{deck}", f"reactive.{deck}")

    def layout(self, further: int = 0) -> Layout:
        """Its guns reach so much `further` than usual."""
        others = [
            cards.plain(CardKind(kind), location)
            for location, place in zip(Location, LOCATIONS, strict=True)
            for kind in self.chassis.cards_in(place)
        ]
        fitted = self.fittings()
        totals = Counter(fitting.part.name for fitting in fitted)
        parts: list[Part] = []
        for fitting in fitted:
            spec, kind = fitting.part, CardKind(fitting.part.card)
            if kind in (cards.ARMOR, cards.REACTIVE):
                others.append(cards.plain(kind, fitting.location))
                continue
            name = _free_name(spec.name, totals[spec.name] > 1, [part.name for part in parts])
            figures = spec.damage, spec.range + further * (kind in cards.GUNS), spec.ammo
            parts.append(Part(len(parts), kind, fitting.location, name, *figures, fitting.in_turret))
        return Layout(parts, others, self.part(cards.FLAME_THROWER).damage)

    def parts_used(self) -> list[PartSpec]:
        specs = [fitting.part for fitting in self.fittings()] + [self.part(name) for name in ALWAYS_NEEDED]
        return list({spec.name: spec for spec in specs}.values())


def _free_name(name: str, numbered: bool, taken: list[str]) -> str:
    """Actions and checkpoints name a part, so no two of a vehicle's cards may be confused."""
    reserved = [*taken, *cards.PLAIN_KINDS, CardKind.SIDEARM]
    if not numbered and name not in reserved:
        return name
    return next(f"{name} {n}" for n in range(1, len(reserved) + 2) if f"{name} {n}" not in reserved)
