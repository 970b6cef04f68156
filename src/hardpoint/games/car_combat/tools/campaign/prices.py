"""What each kind of wear takes off a vehicle's value, and what the garage calls it."""

from hardpoint.games.car_combat.content.blueprint import Blueprint
from hardpoint.games.car_combat.content.wear import WORN_CARDS, Wear
from hardpoint.games.car_combat.play.decks import cards
from hardpoint.games.car_combat.play.decks.cards import CENTER, LOCATIONS
from hardpoint.plugin.campaigns.designs import Part

REPAIR = 0.5  # of the value that it restores
RUNNING_GEAR, WEAPONS, CREW_AND_KIT = "Running gear", "Weapons", "Crew and kit"
# A fault's label, and the share of the vehicle's cost that it takes.
FAULTS = {
    "engine destroyed": ("Engine block", 0.16),
    "undrivable": ("Steering linkage", 0.10),
    "tank destroyed": ("Fuel tank", 0.10),
    "steering locked": ("Locked steering", 0.08),
    "steering wanders": ("Wandering steering", 0.08),
    "radiator leak": ("Radiator leak", 0.06),
    "tires destroyed": ("Tires", 0.06),
    "losing fuel": ("Fuel leak", 0.06),
    "half acceleration": ("Lost power", 0.04),
    "fragile engine": ("Fragile engine", 0.04),
    "no special maneuvers": ("Bent linkage", 0.02),
    "smoking engine": ("Smoking engine", 0.02),
    "smoke trail": ("Smoke trail", 0.02),
}
SCARS = ("engine destroyed", "undrivable", "tank destroyed")
OIL_LEAK = 0.02  # likewise, for each card
# A part's fault's label, and the share of the part's cost that it takes.
PART_FAULTS = {
    "destroyed": ("", 1.0),
    "damaged mount": (" mount", 0.5),
    "damaged breech": (" breech", 0.3),
    "stuck for good": (" ring", 0.5),
    "stuck elevation": (" elevation", 0.5),
}
SIDE_BODYWORK, CENTER_BODYWORK = 0.5, 1.0


def priced(plan: Blueprint, wear: Wear, costs: dict[str, int]) -> Part:
    """`costs` are those of the vehicle's parts, by their names in its decks."""
    card, scars = wear.card, False
    if card is None:
        label, share = FAULTS[wear.fault]
        group, worth, scars = RUNNING_GEAR, share * plan.cost(), wear.fault in SCARS
    elif isinstance(card, cards.Part):
        suffix, share = PART_FAULTS[wear.fault]
        armed = card.kind in (*cards.GUNS, *cards.DISPENSERS, cards.TURRET)
        label, group = card.name + suffix, WEAPONS if armed else CREW_AND_KIT
        worth = share * max(1, costs[card.name])
        scars = not suffix and card.kind in (*cards.GUNS, *cards.CREW, cards.TURRET)
    elif card.kind is cards.OIL_LEAK:
        label, group, worth = "Oil leaks", RUNNING_GEAR, OIL_LEAK * plan.cost()
    else:
        group = LOCATIONS[card.location].capitalize()
        label = f"{group} {WORN_CARDS[card.kind]}{' armor' * (card.kind is cards.REACTIVE)}"
        bodywork = CENTER_BODYWORK if card.location is CENTER else SIDE_BODYWORK
        worth = max(1, plan.part(card.kind).cost) if card.is_armor else bodywork
    return Part(wear.key, label, group, wear.most, REPAIR * worth, worth, scars)
