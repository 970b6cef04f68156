"""The damage that outlasts a battle, counted by key. All of it is house rules."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from hardpoint.base.errors import InputError, unknown
from hardpoint.games.car_combat.play.decks import cards, faults
from hardpoint.games.car_combat.play.decks.cards import LOCATIONS, Card, Part
from hardpoint.games.car_combat.play.decks.vehicle import Layout, Vehicle, build

# These stay out of their decks. A chassis's other cards go back, and leave their faults behind.
WORN_CARDS = {cards.ARMOR: "armor", cards.REACTIVE: "reactive", cards.NOTHING: "bodywork"}
LASTING_FAULTS = [
    "engine destroyed", "undrivable", "tank destroyed", "steering locked", "steering wanders",
    "radiator leak", "tires destroyed", "losing fuel", "half acceleration", "fragile engine",
    "no special maneuvers", "smoking engine", "smoke trail",
]  # fmt: skip
LASTING_PART_FAULTS = {
    cards.MACHINEGUN: ["damaged mount"],
    cards.AUTOCANNON: ["damaged mount"],
    cards.CANNON: ["damaged mount", "damaged breech"],
    cards.TURRET: ["stuck for good", "stuck elevation"],
}
OIL_LEAKS, MOST_OIL_LEAKS = "oil leaks", 3


@dataclass(frozen=True)
class Wear:
    """Copies of a `card` that are out or, for Oil leak, added; a `fault` of that card's part; or, with no
    card, a fault of the vehicle. The `key` is stored.
    """

    key: str
    card: Card | None = None
    fault: str = ""
    most: int = 1

    def count(self, vehicle: Vehicle) -> int:
        card = self.card
        if card is None:
            return int(vehicle.has(faults.OF_VEHICLE[self.fault]))
        if isinstance(card, Part):
            return int(vehicle.part_has(card, faults.OF_PART[self.fault]))
        held = vehicle.decks[card.location].count(card)
        return min(held, self.most) if card.kind is cards.OIL_LEAK else self.most - held

    def inflict(self, vehicle: Vehicle, points: int) -> None:
        card = self.card
        if card is None:
            vehicle.faults |= faults.OF_VEHICLE[self.fault]
            if vehicle.has(faults.TANK_DESTROYED):
                vehicle.faults |= faults.OUT_OF_FUEL
        elif not isinstance(card, Part):
            for _ in range(points):
                (vehicle.add if card.kind is cards.OIL_LEAK else vehicle.take)(card)
        elif self.fault == "destroyed":
            vehicle.destroy(card)
            if card.kind is not cards.MISSILE:
                vehicle.take(card)
        else:
            vehicle.states[card.number] |= faults.OF_PART[self.fault]


def kinds_of_wear(layout: Layout) -> Iterator[Wear]:
    yield from (Wear(fault, fault=fault) for fault in LASTING_FAULTS)
    engines = [card for deck in layout.decks for card in deck if card.kind is cards.ENGINE]
    if engines:
        yield Wear(OIL_LEAKS, cards.plain(cards.OIL_LEAK, engines[0].location), most=MOST_OIL_LEAKS)
    for part in layout.parts:
        # The campaign settles what became of the driver, and only its turret's loss can take a missile.
        if part.kind is not cards.DRIVER and (part.kind is not cards.MISSILE or part.in_turret):
            for fault in ["destroyed", *LASTING_PART_FAULTS.get(part.kind, ())]:
                yield Wear(f"{part.name}: {fault}", part, fault)
    for place, deck in zip(LOCATIONS, layout.decks, strict=True):
        held = Counter(deck)
        for kind, word in WORN_CARDS.items():
            for card in (card for card in held if card.kind is kind):
                yield Wear(f"{place} {word}", card, most=held[card])


def worn(layout: Layout, damage: Mapping[str, int], where: str) -> Vehicle:
    """A vehicle with this damage, and otherwise ready for the road."""
    vehicle = build(layout)
    kinds = {wear.key: wear for wear in kinds_of_wear(layout)} if damage else {}
    for key, points in damage.items():
        if key not in kinds:
            raise InputError(f"{where}: {unknown('damage', key, kinds)}")
        if not 0 <= points <= kinds[key].most:
            raise InputError(f"{where}: {key}: must be from 0 to {kinds[key].most}, not {points}")
    for key, wear in kinds.items():
        if damage.get(key):
            wear.inflict(vehicle, damage[key])
    return vehicle
