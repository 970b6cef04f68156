"""`hardpoint odds car-combat`."""

from enum import StrEnum
from typing import Annotated

import typer

from hardpoint.base.errors import unknown
from hardpoint.games.car_combat.content.catalogue import catalogue
from hardpoint.games.car_combat.content.specs import spelling
from hardpoint.games.car_combat.play.decks import cards
from hardpoint.games.car_combat.play.decks.cards import Card, CardKind, Location
from hardpoint.games.car_combat.play.decks.vehicle import build
from hardpoint.games.car_combat.play.shooting import SIDEARM, damage_at
from hardpoint.games.car_combat.tools.odds import hit_odds
from hardpoint.games.car_combat.words.card_text import deck_list
from hardpoint.plugin.odds import Odds

MOST_POSITIONS = 500_000
SAMPLES = 100_000


class Facing(StrEnum):
    FRONT = "front"
    LEFT = "left"
    RIGHT = "right"
    REAR = "rear"


def odds_command(
    weapon: Annotated[str, typer.Option(help="A gun, Mine or Sidearm.")],
    target: Annotated[str, typer.Option(help="A stock id, or a unit file.")],
    facing: Annotated[Facing, typer.Option(case_sensitive=False, help="The side that is hit.")],
    speed: Annotated[int, typer.Option(min=-3, max=30, help="The target's: see the Shooting rule.")] = 5,
) -> Odds:
    """What one hit does to an undamaged vehicle. "Damage" is the number of cards that take effect."""
    gun, plan = _weapon(weapon), catalogue().blueprint(target)
    vehicle, location = build(plan.layout()), Location[facing.name]
    damage = gun.damage if gun.kind == cards.MINE else damage_at(gun, speed)
    flame = gun.kind is cards.FLAME_THROWER
    found = hit_odds(vehicle, location, damage, MOST_POSITIONS, SAMPLES, flame=flame)
    working = [
        f"{damage} damage. {deck_list(vehicle, location)}.",
        "Damage counts the cards that take effect: not armor, Nothing happens or Blow-through.",
    ]
    if found.samples:
        working.append(f"It can go too many ways to count, so these are from {found.samples:,} hits.")
    title = f"{gun.name} on the {facing.value} of {plan.unit.name}"
    return Odds(title, found.cards, working, exact=not found.samples, chances=found.outcomes)


def _weapon(name: str) -> Card:
    specs = [spec for spec in catalogue().parts.values() if spec.card in (*cards.GUNS, cards.MINE)]
    known = [*(Card(CardKind(it.card), cards.FRONT, it.name, damage=it.damage) for it in specs), SIDEARM]
    for gun in known:
        if spelling(gun.name) == spelling(name):
            return gun
    raise unknown("weapon", name, [gun.name for gun in known])
